//! What a stellar campaign keeps track of.

use std::sync::Arc;

use crate::army::{Held, Unit};
use crate::campaign::PlayerId;
use crate::map::SpaceId;
use crate::play::battle::Battle;
use crate::rules::UnitKind;

#[derive(Clone, Debug, Default)]
pub struct Sector {
    /// For each space, whose its benefit is in this turn.
    pub benefits: Vec<Option<PlayerId>>,
    /// The worlds whose benefit is a raider's in this turn.
    pub raided: Vec<(SpaceId, PlayerId)>,
    /// Worlds raided in this turn, whose benefit moves in the next.
    pub raids: Vec<(SpaceId, PlayerId)>,
    pub budgets: Vec<Budget>,
    pub postponed: Vec<Battle>,
    pub(in crate::play) falls: Vec<Fall>,
}

/// What a player has to spend in this turn.
#[derive(Clone, Debug, Default)]
pub struct Budget {
    /// The whole turn's.
    pub ap: u32,
    pub spent: u32,
    /// These three are what is left.
    pub saves: Vec<UnitKind>,
    pub guests: u32,
    pub explorations: u32,
}

/// A unit's latest destruction, in case it is undone.
#[derive(Clone, Debug)]
pub(in crate::play) struct Fall {
    pub player: PlayerId,
    pub name: String,
    pub turn: usize,
    pub before: Arc<Unit>,
    pub after: Arc<Unit>,
    /// The traits of its earned roll, which owe nothing to the fall.
    pub earned: Vec<Held>,
}

impl Sector {
    /// A new unit with this name has no fall to undo.
    pub(in crate::play) fn forget_fall(&mut self, player: PlayerId, name: &str) {
        self.falls
            .retain(|fall| fall.player != player || fall.name != name);
    }

    /// A fall and a postponed assassination know the unit by its name.
    pub(in crate::play) fn follow_rename(&mut self, player: PlayerId, old: &str, new: &str) {
        let falls = self.falls.iter_mut().filter(|fall| fall.player == player);
        let against = self
            .postponed
            .iter_mut()
            .filter(|battle| battle.defender == Some(player));
        let targets = against.filter_map(|battle| battle.assault_mut()?.target.as_mut());
        for name in falls.map(|fall| &mut fall.name).chain(targets) {
            if name == old {
                new.clone_into(name);
            }
        }
    }
}
