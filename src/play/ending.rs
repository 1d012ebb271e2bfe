//! The close of a turn, and the end of the campaign.

use super::bookkeeping::Replay;
use super::event::EventKind;
use super::in_play::InPlay;
use super::refusal::{FaultLevel, Refusal};
use super::results::Baseline;
use super::state::{Cause, Ending, State};
use crate::campaign::{PlayerId, Turn};
use crate::rules::{Recovery, RuleSet};

impl State<'_> {
    /// Score, then the centre, then the number of worlds.
    fn rank(&self, player: PlayerId) -> (i64, bool, usize) {
        let has_centre = self.held_by(player).any(|world| self.kind(world).centre);
        (self.score(player), has_centre, self.held_by(player).count())
    }

    pub(super) fn best_of(&self, players: impl Iterator<Item = PlayerId> + Clone) -> Vec<PlayerId> {
        let best = players.clone().map(|player| self.rank(player)).max();
        players
            .filter(|&player| Some(self.rank(player)) == best)
            .collect()
    }

    pub fn has_won(&self, player: PlayerId) -> bool {
        self.ending
            .as_ref()
            .is_some_and(|ending| ending.winners.contains(&player))
    }

    /// Those who have joined, from the highest score down. Those who have left come last.
    pub fn standings(&self) -> Vec<PlayerId> {
        let mut players: Vec<PlayerId> = self.joined().collect();
        players.sort_by_cached_key(|&player| {
            std::cmp::Reverse((
                self.has_won(player),
                self.is_playing(player),
                self.rank(player),
            ))
        });
        players
    }

    /// The turn in which someone reaches the target, and who, if no world changes hands.
    pub fn pace(&self) -> Option<(usize, PlayerId)> {
        let goal = i64::from(
            self.rules
                .victory_points
                .filter(|_| self.ending.is_none())?,
        );
        let arrival = |player: PlayerId| {
            let lacking = u64::try_from(goal - self.score(player)).unwrap_or(0);
            let gain = match self.rule_set() {
                InPlay::Conquest(_) => self.worth(player).unsigned_abs(),
                InPlay::Stellar(_) => 0,
            };
            let further = match lacking {
                0 => 0,
                _ => (lacking - 1).checked_div(gain)?,
            };
            Some((self.turn + usize::try_from(further).ok()?, player))
        };
        self.standings()
            .into_iter()
            .filter(|&player| self.is_playing(player))
            .filter_map(arrival)
            .min_by_key(|&(turn, _)| turn)
    }

    /// The last turn, at the present pace or by `turns`, whichever is sooner.
    pub fn expected_end(&self) -> Option<usize> {
        let fixed = self.rules.turns.filter(|_| self.ending.is_none());
        let fixed = fixed.map(|turns| self.turn.max(turns as usize));
        fixed
            .into_iter()
            .chain(self.pace().map(|(turn, _)| turn))
            .min()
    }
}

impl Replay<'_, '_> {
    pub(super) fn end(&mut self, cause: Cause, winners: Vec<PlayerId>) {
        // Once one player holds every world, no game could change the result.
        if let Some(turn) = self
            .turn
            .filter(|_| !self.is_settled() && cause != Cause::EveryWorld)
        {
            for game in self.out.state.games() {
                self.fault(
                    turn.span,
                    Refusal::EndsWithGameOwed(Box::new(game)),
                    FaultLevel::Warning,
                );
            }
        }
        let turn = self.number - usize::from(cause == Cause::Conceded && !self.out.state.open);
        let ending = Ending {
            turn,
            cause,
            winners,
        };
        self.tell(None, EventKind::Ended(ending.clone()));
        self.out.state.ending = Some(ending);
    }

    /// `earlier` is an ending that this turn was played in spite of.
    pub(super) fn close(&mut self, turn: &Turn, baseline: &Baseline, earlier: Option<Ending>) {
        let players: Vec<PlayerId> = self.out.state.playing().collect();
        for &player in &players {
            if self.out.state.ending.is_none() {
                self.score(player);
            }
            if turn.rules.recovery == Recovery::NextTurn {
                self.serve_absence(player, |_| true);
            }
        }
        self.record_result(turn, baseline);
        for &player in &players {
            self.crown_successor(player);
        }
        let state = &self.out.state;
        let has_conquered = |&&player: &&PlayerId| {
            earlier.is_some()
                && state
                    .conquest()
                    .is_some_and(|conquest| conquest.holds_every_world(player))
        };
        match (
            self.cause_to_end(turn, earlier.as_ref()),
            players.iter().find(has_conquered),
        ) {
            _ if state.ending.is_some() => {}
            (_, Some(&conqueror)) => self.end(Cause::EveryWorld, vec![conqueror]),
            (Some(_), _) if players.is_empty() => self.out.state.ending = earlier,
            (Some(cause), _) => self.end(cause, state.best_of(players.iter().copied())),
            (None, None) => {}
        }
    }

    fn cause_to_end(&self, turn: &Turn, earlier: Option<&Ending>) -> Option<Cause> {
        let state = &self.out.state;
        let is_reached = |&goal: &u32| {
            state
                .playing()
                .any(|player| state.score(player) >= goal.into())
        };
        let is_time = turn
            .rules
            .turns
            .is_some_and(|turns| self.number >= turns as usize);
        let earlier = earlier.map(|ending| ending.cause);
        turn.rules
            .victory_points
            .filter(is_reached)
            .map(Cause::VictoryPoints)
            .or(turn.last.then_some(Cause::Called))
            .or(is_time.then_some(Cause::Time))
            .or(earlier.filter(|cause| matches!(cause, Cause::Called | Cause::Conceded)))
    }

    fn score(&mut self, player: PlayerId) {
        let state = &mut self.out.state;
        let tally = state.tally(player);
        let gained = state.worth_of(&tally);
        if let RuleSet::Conquest(_) = state.rules.set {
            state.players[player].banked += gained;
        }
        let total = state.score(player);
        self.tell(
            player,
            EventKind::Scored {
                tally,
                gained,
                total,
            },
        );
    }
}
