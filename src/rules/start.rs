//! The rules that a home may carry.

use schemars::JsonSchema;
use serde::Deserialize;

use super::chart::Change;
use super::pack::UnitKind;
use crate::id::id;
use crate::input::names;

id! {
    /// One of a pack's starting-world rules.
    StartId
}

/// A starting world's rule.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Start {
    /// Its name, as printed.
    pub name: String,
    /// What it does.
    pub effect: String,
    /// It is printed on the slip of a battle at the world.
    pub at_world: bool,
    /// It is printed on the slip of an attack that its owner makes from the world.
    pub from_world: bool,
    /// Extra points for one of the owner's armies.
    pub pool_points: u32,
    /// It is a `use` step, once for each player.
    pub once: bool,
    /// Using it adds AP to the turn.
    pub ap: u32,
    /// Using it undoes a unit's latest destruction, in that turn or while the unit is dead or sitting out.
    pub restores: bool,
    /// Using it gives a unit a trait roll.
    pub trait_roll: bool,
    /// Using it gives a unit this rule until it is destroyed.
    pub mark: Option<String>,
    /// What the mark does to the unit's characteristics. `facing` is the armour facing that the player picks.
    pub changes: Vec<Change>,
    /// The unit must be of this kind.
    pub unit_kind: Option<UnitKind>,
    /// The unit must have this tag.
    pub unit_tag: Option<String>,
}

impl Start {
    pub fn takes_unit(&self) -> bool {
        self.restores || self.trait_roll || self.mark.is_some()
    }

    pub fn takes_facing(&self) -> bool {
        self.changes
            .iter()
            .any(|change| names::same_keyword(&change.stat, "facing"))
    }
}
