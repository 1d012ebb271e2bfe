//! The close of a turn, and the end of the campaign.

use super::replay::Replay;
use super::results::Baseline;
use super::{EventKind, State};
use crate::campaign::{PlayerId, Turn};
use crate::rules::Recovery;

#[derive(Clone, Debug)]
pub struct Ending {
    /// The number of the last turn played.
    pub turn: usize,
    pub cause: Cause,
    pub winners: Vec<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    VictoryPoints(u32),
    /// The turn said `last = true`.
    Called,
    /// `house.turns` was reached.
    Time,
    EveryWorld,
    Conceded,
}

impl State<'_> {
    /// Score, then the centre, then the number of worlds.
    pub(super) fn rank(&self, player: PlayerId) -> (i64, bool, usize) {
        (
            self.score(player),
            self.held_by(player).any(|world| self.kind(world).centre),
            self.held_by(player).count(),
        )
    }

    pub(super) fn best_of(&self, players: impl Iterator<Item = PlayerId> + Clone) -> Vec<PlayerId> {
        let best = players.clone().map(|player| self.rank(player)).max();
        players
            .filter(|&player| Some(self.rank(player)) == best)
            .collect()
    }
}

impl Replay<'_, '_> {
    pub(super) fn end(&mut self, cause: Cause, winners: Vec<PlayerId>) {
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
        let rules = self.out.state.rules;
        let players: Vec<PlayerId> = self.out.state.playing().collect();
        for &player in &players {
            if self.out.state.ending.is_none() {
                self.score(player);
            }
            if rules.recovery == Recovery::NextTurn {
                self.serve_absence(player, |_| true);
            }
        }
        self.record_result(turn, baseline);
        players
            .iter()
            .for_each(|&player| self.crown_successor(player));
        let state = &self.out.state;
        let reached = rules.victory_points.filter(|&goal| {
            players
                .iter()
                .any(|&player| state.score(player) >= goal.into())
        });
        let cause = reached
            .map(Cause::VictoryPoints)
            .or(turn.last.then_some(Cause::Called))
            .or(rules
                .turns
                .is_some_and(|turns| self.number >= turns as usize)
                .then_some(Cause::Time))
            .or(earlier
                .as_ref()
                .map(|ending| ending.cause)
                .filter(|cause| matches!(cause, Cause::Called | Cause::Conceded)));
        let conqueror = players
            .iter()
            .find(|&&player| earlier.is_some() && state.holds_every_world(player));
        match (cause, conqueror) {
            _ if state.ending.is_some() => {}
            (_, Some(&conqueror)) => self.end(Cause::EveryWorld, vec![conqueror]),
            (Some(_), _) if players.is_empty() => self.out.state.ending = earlier,
            (Some(cause), _) => self.end(cause, state.best_of(players.iter().copied())),
            (None, None) => {}
        }
    }

    fn score(&mut self, player: PlayerId) {
        let state = &mut self.out.state;
        let tally = state.tally(player);
        let gained = state.worth_of(&tally);
        if state.rules.is_conquest() {
            state.players[player].banked += gained;
        }
        let scored = EventKind::Scored {
            tally,
            gained,
            total: state.score(player),
        };
        self.tell(player, scored);
    }
}
