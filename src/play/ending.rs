//! The close of a turn, and the end of the campaign.

use super::bookkeeping::Replay;
use super::event::EventKind;

use super::refusal::{FaultLevel, Refusal};
use super::results::Baseline;
use super::state::{Cause, Ending, State};
use crate::campaign::{PlayerId, Turn};
use crate::rules::Recovery;

impl State<'_> {
    fn rank(&self, player: PlayerId) -> (i64, (i64, i64)) {
        (
            self.score(player),
            self.rules.rule_set.tie_break(self, player),
        )
    }

    pub fn best_of(&self, players: impl Iterator<Item = PlayerId> + Clone) -> Vec<PlayerId> {
        let best = players.clone().map(|player| self.rank(player)).max();
        players
            .filter(|&player| Some(self.rank(player)) == best)
            .collect()
    }

    /// The first of these standings, unless the tie-break leaves them level with the second.
    pub fn front_runner(&self, standings: &[PlayerId]) -> Option<PlayerId> {
        let top = standings.iter().copied().take(2);
        match self.best_of(top.filter(|&player| self.is_playing(player)))[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    pub fn has_won(&self, player: PlayerId) -> bool {
        self.ending
            .as_ref()
            .is_some_and(|ending| ending.winners.contains(&player))
    }

    /// The contenders, in their order.
    pub fn standings(&self) -> Vec<PlayerId> {
        self.ranked(self.contenders())
    }

    /// From the highest score down. Those who have left come last.
    pub fn ranked(&self, players: impl Iterator<Item = PlayerId>) -> Vec<PlayerId> {
        let mut players: Vec<PlayerId> = players.collect();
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
            let gain = if self.rules.rule_set.adds_up_scores(self.rules) {
                self.worth(player).unsigned_abs()
            } else {
                0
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
    pub fn end(&mut self, cause: Cause, winners: Vec<PlayerId>) {
        // After an outright win, no game could change the result.
        if let Some(turn) = self
            .turn
            .filter(|_| !self.is_settled() && !matches!(cause, Cause::Outright(_)))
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
    pub fn close(&mut self, turn: &Turn, baseline: &Baseline, earlier: Option<Ending>) {
        self.rule_set().before_scoring(self);
        let contenders: Vec<PlayerId> = self.out.state.in_contention().collect();
        for player in PlayerId::all(self.out.state.players.len()) {
            if self.out.state.ending.is_none() && contenders.contains(&player) {
                self.score(player);
            }
            if turn.rules.recovery == Recovery::NextTurn && self.out.state.is_playing(player) {
                self.serve_absence(player, |_| true);
            }
        }
        self.record_result(turn, baseline);
        self.rule_set().after_scoring(self);
        if earlier.is_some() {
            contenders
                .iter()
                .for_each(|&player| self.check_for_outright_win(player));
        }
        let state = &self.out.state;
        match self.cause_to_end(turn, earlier.as_ref()) {
            _ if state.ending.is_some() => {}
            Some(_) if contenders.is_empty() && earlier.is_some() => {
                self.out.state.ending = earlier
            }
            Some(cause) => self.end(cause, state.best_of(contenders.iter().copied())),
            None => {}
        }
    }

    pub fn check_for_outright_win(&mut self, player: PlayerId) {
        let state = &self.out.state;
        if state.ending.is_none()
            && state.is_playing(player)
            && let Some(cause) = self.rule_set().outright_win(state, player)
        {
            self.end(cause, vec![player]);
        }
    }

    fn cause_to_end(&self, turn: &Turn, earlier: Option<&Ending>) -> Option<Cause> {
        let state = &self.out.state;
        let is_reached = |&goal: &u32| {
            state
                .in_contention()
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
        if state.rules.rule_set.adds_up_scores(state.rules) {
            state.players[player].accrued += gained;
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
