//! A rule set's packs, and the keys that it adds to them.

use indexmap::IndexMap;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::DeserializeOwned;

use super::Extra;
use crate::input::reader::keys_of;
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

/// The keys that a rule set adds to a pack, and to a kind of space.
pub struct AddedKeys {
    pub settings: Keys,
    pub kind: Keys,
    /// Of those two sets, in that order.
    pub schemas: fn(&mut SchemaGenerator) -> (Schema, Schema),
}

impl AddedKeys {
    pub fn of<S, K>() -> Self
    where
        S: DeserializeOwned + JsonSchema,
        K: DeserializeOwned + JsonSchema,
    {
        Self {
            settings: keys_of::<S>(),
            kind: keys_of::<K>(),
            schemas: |generator| {
                (
                    generator.subschema_for::<S>(),
                    generator.subschema_for::<K>(),
                )
            },
        }
    }
}

pub trait Settings {
    /// What a pack's `shape` says. Its conversion to each edition is the file of this name in that edition's folder.
    fn shape(&self) -> &'static str;

    fn packs(&self) -> &'static [BuiltInPack];

    fn added_keys(&self) -> AddedKeys;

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
