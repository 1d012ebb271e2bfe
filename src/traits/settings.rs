//! A rule set's packs, and the keys that it adds to them.

use indexmap::IndexMap;
use schemars::{Schema, SchemaGenerator};

use super::Extra;
use crate::input::tree::Node;
use crate::problem::Problem;
use crate::rules::{Checker, Rules, Start};

pub type Keys = &'static [&'static str];

pub struct BuiltInPack {
    /// What a campaign's `rules` says.
    pub name: &'static str,
    /// The whole pack, as `eject` writes it.
    pub text: fn() -> String,
}

pub trait Settings {
    /// What a pack's `shape` says. Its conversion to each edition is the file of this name in that edition's folder.
    fn shape(&self) -> &'static str;

    fn packs(&self) -> &'static [BuiltInPack];

    /// The keys that it adds to a pack.
    fn setting_keys(&self) -> Keys;

    /// The keys that it adds to a kind of space.
    fn kind_keys(&self) -> Keys;

    /// The schemas of those two sets of keys.
    fn schemas(&self, generator: &mut SchemaGenerator) -> (Schema, Schema);

    /// Reads them. `rules.settings` then holds the result.
    fn read_settings(
        &self,
        settings: &Node,
        kinds: &[Node],
        problems: &mut Vec<Problem>,
    ) -> Option<Extra>;

    /// Reports what must hold of them beyond their types.
    fn check_settings(&self, checker: &mut Checker<'_>);

    /// The rules that a home may carry.
    fn starts<'r>(&self, _: &'r Rules) -> Option<&'r IndexMap<String, Start>> {
        None
    }

    /// Whether the campaign plays the mission with this card.
    fn plays_mission(&self, _: &Rules, _name: &str) -> bool {
        false
    }
}
