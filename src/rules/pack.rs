//! The settings of a rule pack. `[house]` takes the same keys.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::chart::{Change, Chart};
use crate::input::names;

/// Every number, table and reminder of one set of rules. In the texts of `sequence`, `rulings` and `reminders`,
/// `{victory_points}` or `{costs.toll}` stands for that setting's value.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    /// The shape of a turn.
    pub shape: Shape,
    /// The name of the rule set, as printed.
    pub name: String,
    /// What a turn is called, in lower case.
    pub turn_name: String,
    /// Who wrote the rules.
    pub credit: String,
    /// Who rolls a die that was not typed in.
    #[serde(default)]
    pub dice: Roller,
    /// The campaign ends when a player has this score.
    pub victory_points: Option<u32>,
    /// The campaign is called when this turn closes.
    pub turns: Option<u32>,
    /// Whether the kit has blips.
    #[serde(default)]
    pub fog_of_war: bool,
    /// The most armies that a player has.
    pub armies: u32,
    /// The most points in one army.
    pub pool_points: u32,
    /// Whether an absence is counted in games or in turns.
    #[serde(default)]
    pub recovery: Recovery,
    /// How many games a destroyed unit sits out.
    pub absence: u32,
    /// The lowest d6 on which a save keeps a unit's traits.
    pub save_on: u32,
    /// The kind of a space that names none.
    pub default_kind: String,
    /// The kind that a player's home becomes.
    pub home_kind: String,

    /// Conquest: the size of a game, printed if set.
    pub battle_points: Option<u32>,
    /// Conquest: whether a defender who won captures too.
    #[serde(default)]
    pub defender_captures: bool,
    /// Conquest: the most worlds that a player claims before the first phase.
    #[serde(default)]
    pub starting_claims: u32,
    /// Conquest: the attacking tactics.
    #[serde(default)]
    pub attacking: Vec<String>,
    /// Conquest: the defending tactics. The first is used by a player who passes.
    #[serde(default)]
    pub defending: Vec<String>,
    /// Conquest: the mission for each attacking tactic, then each defending tactic.
    #[serde(default)]
    pub missions: IndexMap<String, IndexMap<String, String>>,

    /// Stellar: a player's AP each turn, before benefits.
    #[serde(default)]
    pub ap: u32,
    /// Stellar: what each action costs in AP.
    #[serde(default)]
    pub costs: Costs,
    /// Stellar: the least and most points of a raid.
    pub raid_points: Option<Band>,
    /// Stellar: the least and most points of an assassination.
    pub assassination_points: Option<Band>,
    /// Stellar: the highest 2d6 on which a jump arrives where it chose.
    #[serde(default)]
    pub jump_arrives: u32,
    /// Stellar: the lowest d6 on which an exploration earns a trait roll.
    #[serde(default)]
    pub explore_earns: u32,
    /// Stellar: the highest d6 on which an exploration destroys the unit.
    #[serde(default)]
    pub explore_kills: u32,
    /// Stellar: the rules that a home may carry.
    #[serde(default)]
    pub starts: IndexMap<String, Start>,

    /// The kinds of space.
    pub kinds: IndexMap<String, Kind>,
    /// For each kind of unit, and for `war_master`, the charts that it rolls on.
    pub units: IndexMap<String, UnitRules>,
    /// The characteristics that a unit's `stats` may hold.
    pub stats: IndexMap<String, Characteristic>,
    /// The tags that mean something to the rules, each with its meaning.
    pub tags: IndexMap<String, String>,
    /// The d66 charts.
    pub charts: IndexMap<String, Chart>,
    /// The turn in order, for the rules sheet.
    pub sequence: Vec<Paragraph>,
    /// Rulings where the rule text is silent or unclear, for the rules sheet.
    #[serde(default)]
    pub rulings: IndexMap<String, Ruling>,
    /// Short texts that the sheets print, by name.
    #[serde(default)]
    pub reminders: IndexMap<String, String>,
    /// The fog-of-war add-on.
    pub fog: Fog,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    Conquest,
    Stellar,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Roller {
    /// The resolver rolls it, and writes it into the file.
    #[default]
    Resolver,
    /// An absent roll is an error.
    Table,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Recovery {
    /// An absence counts the games that the unit's army plays.
    #[default]
    NextGame,
    /// An absence counts the turns that close.
    NextTurn,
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

/// A kind of space.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Kind {
    /// Its name, as printed.
    pub name: String,
    /// Its picture on the map.
    pub icon: Icon,
    /// What holding it is worth.
    pub score: u32,
    /// Nobody can own it.
    pub unownable: bool,
    /// It is the middle of the map, and its holder wins a tie.
    pub centre: bool,
    /// Conquest: how many of its neighbours a player must hold to take it.
    pub needs_neighbours: u32,
    /// Conquest: a rule in battle for a player who holds enough of these.
    pub bonus: Option<Bonus>,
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
    /// A rule for a battle fought over it.
    pub battlefield: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Icon {
    #[default]
    Planet,
    Moon,
    Flag,
    Star,
    Cog,
    Spire,
    Wheat,
    Skull,
    Station,
    Wreck,
    Rift,
    Dot,
}

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    /// How many worlds of the kind it takes.
    pub worlds: u32,
    /// The rule's name.
    pub name: String,
    /// What it does.
    pub effect: String,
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
    /// Using it undoes a unit's destruction in this turn.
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

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum UnitKind {
    /// An independent character.
    Character,
    Infantry,
    /// Bikes, beasts and artillery.
    Other,
    Vehicle,
    Monster,
    /// Super-heavy or gargantuan.
    Titanic,
}

impl UnitKind {
    pub const ALL: [Self; 6] = [
        Self::Character,
        Self::Infantry,
        Self::Other,
        Self::Vehicle,
        Self::Monster,
        Self::Titanic,
    ];

    /// The word for it in a file.
    pub fn key(self) -> &'static str {
        [
            "character",
            "infantry",
            "other",
            "vehicle",
            "monster",
            "titanic",
        ][self as usize]
    }
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct UnitRules {
    /// The heading over these units on a pool sheet.
    pub name: String,
    /// The chart for an earned roll.
    pub traits: Option<String>,
    /// The chart for being destroyed. Such a unit keeps its traits unless the chart says otherwise.
    pub injuries: Option<String>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Characteristic {
    /// Its name, as printed.
    pub name: String,
    /// It is a roll to beat, as in 3+, so lower is better.
    #[serde(default)]
    pub save: bool,
}

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Paragraph {
    /// Its heading.
    pub title: String,
    /// Its words.
    pub text: String,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ruling {
    /// The ruling.
    pub text: String,
    /// A setting, such as `kinds.plain.score`. The ruling is not printed when `[house]` changes it.
    pub unless: Option<String>,
    /// It is printed only for a campaign with army pools.
    #[serde(default)]
    pub armies: bool,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fog {
    /// Who wrote the add-on.
    pub credit: String,
    /// A unit of more models than this takes a large blip.
    pub large_over: u32,
    /// Units of these kinds take a large blip.
    pub large_kinds: Vec<UnitKind>,
    /// The d6 added to Leadership for a sweep.
    pub sweep_dice: u32,
    /// The same for a unit with one of these tags.
    pub sweep_dice_by_tag: IndexMap<String, u32>,
    /// The one-page reference.
    pub reference: Vec<Paragraph>,
}
