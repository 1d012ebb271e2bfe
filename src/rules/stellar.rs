//! The settings that only stellar has.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::chart::Change;
use super::pack::UnitKind;
use crate::id::id;
use crate::input::names;

id! {
    /// One of a pack's starting-world rules.
    StartId
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "StellarSettings")]
pub struct Settings {
    /// Stellar: a player's AP each turn, before benefits.
    pub ap: u32,
    /// Stellar: what each action costs in AP.
    pub costs: Costs,
    /// Stellar: the least and most points of a raid.
    pub raid_points: Option<Band>,
    /// Stellar: the least and most points of an assassination.
    pub assassination_points: Option<Band>,
    /// Stellar: the highest 2d6 on which a jump arrives where it chose.
    pub jump_arrives: u32,
    /// Stellar: the lowest d6 on which an exploration earns a trait roll.
    pub explore_earns: u32,
    /// Stellar: the highest d6 on which an exploration destroys the unit.
    pub explore_kills: u32,
    /// Stellar: the rules that a home may carry.
    pub starts: IndexMap<String, Start>,
    /// In the order of the pack's kinds.
    #[serde(skip)]
    pub kinds: Vec<KindRules>,
}

/// What a kind of space means in stellar.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "StellarKind")]
pub struct KindRules {
    /// Stellar: the least and most points of an invasion.
    pub invasion: Option<Band>,
    /// Stellar: it cannot be raided.
    pub unraidable: bool,
    /// Stellar: armies jump from one of these to another.
    pub rift: bool,
    /// Stellar benefit: extra AP.
    pub ap: u32,
    /// Stellar benefit: other players pay a toll to enter the spaces next to it.
    pub toll: bool,
    /// Stellar benefit: one save for each kind of unit listed.
    pub saves: Vec<UnitKind>,
    /// Stellar benefit: guest units.
    pub guests: u32,
    /// Stellar benefit: explorations.
    pub explorations: u32,
    /// Stellar benefit: a rule in each of the player's games.
    pub in_every_game: Option<String>,
    /// Stellar: a rule for a battle fought over it.
    pub battlefield: Option<String>,
}

/// The least and the most points of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
pub struct Band(pub u32, pub u32);

#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Costs {
    /// Entering a space.
    pub r#move: u32,
    /// Entering a space next to another player's toll world, in all.
    pub toll: u32,
    /// Claiming an unowned world.
    pub claim: u32,
    /// An invasion, a raid or an assassination.
    pub attack: u32,
    /// A jump from a rift.
    pub jump: u32,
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
