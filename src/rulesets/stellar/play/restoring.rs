//! Undoing a unit's destruction.

use super::view::{AsStellar, Stellar};
use crate::army::{Held, Unit};
use crate::campaign::PlayerId;
use crate::play::{Fall, Replay, Unready};

impl<'a> Stellar<'a> {
    fn fall_of(self, player: PlayerId, unit: &Unit) -> Option<&'a Fall> {
        self.sector
            .falls
            .iter()
            .find(|fall| fall.player == player && fall.name == unit.name())
    }

    /// In the turn of its fall, or for as long as it is dead or sitting out.
    pub(super) fn can_restore(self, player: PlayerId, unit: &Unit) -> Result<(), Unready> {
        match self.fall_of(player, unit) {
            Some(fall) if fall.turn == self.turn || !unit.is_ready() => Ok(()),
            _ => Err(Unready::NoFallToUndo),
        }
    }
}

/// Traits that it earned in that game, and traits and marks of a later turn, owed nothing to its fall, so they stay.
pub(super) fn restore(replay: &mut Replay<'_, '_>, player: PlayerId, index: usize) {
    let rules = replay.out.state.rules;
    let turn = replay.number;
    let fall = replay
        .stellar()
        .fall_of(player, &replay.out.state.players[player].units[index])
        .cloned();
    let unit = replay.out.state.unit_mut(player, index);
    unit.out = 0;
    unit.dead = false;
    let Some(fall) = fall else { return };
    let mut since = std::mem::replace(&mut unit.traits, fall.before.traits.clone());
    for held in &fall.after.traits {
        if let Some(position) = since.iter().position(|later| later.roll == held.roll) {
            since.remove(position);
        }
    }
    since.retain(|_| fall.turn < turn);
    let is_new = |held: &Held| {
        held.row(rules).stacks || fall.before.traits.iter().all(|old| old.roll != held.roll)
    };
    unit.traits
        .extend(fall.earned.iter().cloned().chain(since).filter(is_new));
    unit.injuries.clone_from(&fall.before.injuries);
    unit.marks.retain(|_| fall.turn < turn);
    unit.marks.splice(..0, fall.before.marks.iter().copied());
    replay.sector().forget_fall(player, &fall.name);
}
