//! What a stellar campaign keeps track of.

use crate::campaign::PlayerId;
use crate::map::SpaceId;
use crate::play::{Battle, Fall};
use crate::rules::{StartId, UnitKind};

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
    /// The one-off rules that have been used.
    pub used: Vec<(PlayerId, StartId)>,
    pub falls: Vec<Fall>,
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

impl Sector {
    /// A new unit with this name has no fall to undo.
    pub fn forget_fall(&mut self, player: PlayerId, name: &str) {
        self.falls
            .retain(|fall| fall.player != player || fall.name != name);
    }

    /// A fall and a postponed assassination know the unit by its name.
    pub fn follow_rename(&mut self, player: PlayerId, old: &str, new: &str) {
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
