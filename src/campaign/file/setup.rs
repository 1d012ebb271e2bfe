//! The keys of the set-up.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{TurnKeys, schema};
use crate::campaign::marks::MarkShape;
use crate::campaign::print::{BlipShape, Colour, Ink, Paper};
use crate::input::field::{Field, List, LongText};
use crate::input::length::Length;
use crate::rules::UnitKind;

/// A warledger campaign: the set-up, and then what happened, turn by turn.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(title = schema::SCHEMA_TITLE, extend("required" = ["format", "name", "rules", "player"]))]
pub struct File {
    /// The version of the file format: 1.
    pub format: Field<u32>,
    /// The campaign's name, printed on every page.
    pub name: Field<String>,
    /// The organiser's introduction, in plain paragraphs, for the book.
    #[schemars(with = "String")]
    pub story: Field<LongText>,
    /// "conquest", "stellar", "league", "fronts", "sieges", "empires", or the path of a rule pack in the campaign's folder.
    #[schemars(schema_with = "schema::rule_set")]
    pub rules: Field<String>,
    /// House rules, laid over the rule pack key by key.
    #[schemars(schema_with = "schema::house")]
    pub house: Field<IgnoredAny>,
    /// How the kit is printed, unless the command says otherwise.
    pub print: Field<PrintKeys>,
    /// The spaces, and the lanes between them.
    pub map: Field<MapKeys>,
    /// League: from two to six sides, if the players have any.
    pub side: List<SideKeys>,
    /// From two to ten players, or to forty in a league.
    pub player: List<PlayerKeys>,
    /// What happened, in order. Only the last turn may be open.
    pub turn: List<TurnKeys>,
    /// Players' own emblems, each a PNG or JPEG as base64.
    #[schemars(with = "IndexMap<String, String>")]
    pub pictures: Field<IndexMap<String, Field<LongText>>>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct PrintKeys {
    /// The paper size.
    pub paper: Field<Paper>,
    /// How much ink to use.
    pub ink: Field<Ink>,
    /// The sheets of the usual kit.
    pub only: List<String>,
    /// How many blank order forms to add.
    pub spare: Field<u32>,
    /// A folder, inside the campaign's, whose templates replace the built-in ones.
    pub templates: Field<String>,
    /// The width of a small blip, as in "32mm" or "1.25in".
    #[schemars(schema_with = "schema::text_or_number")]
    pub small: Field<Length>,
    /// The width of a large blip.
    #[schemars(schema_with = "schema::text_or_number")]
    pub large: Field<Length>,
    /// How far a blip's colour runs past its cut line.
    #[schemars(schema_with = "schema::text_or_number")]
    pub bleed: Field<Length>,
    /// The shape of a blip.
    pub shape: Field<BlipShape>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["spaces"]))]
pub struct MapKeys {
    /// Every space. Those that touch are adjacent, unless there are lanes.
    pub spaces: List<SpaceKeys>,
    /// The pairs of spaces that are adjacent. With lanes, the map is drawn as a star chart.
    #[schemars(extend("names" = "space"))]
    pub lanes: List<PairKeys>,
    /// Pairs of spaces that are made adjacent.
    #[schemars(extend("names" = "space"))]
    pub link: List<PairKeys>,
    /// Pairs of spaces that are parted.
    #[schemars(extend("names" = "space"))]
    pub unlink: List<PairKeys>,
}

pub type LevelKeys = Field<IndexMap<String, Field<u32>>>;

pub type PairKeys = (Field<String>, Field<String>);

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct MapChangeKeys {
    /// New spaces, or a new kind or rule for the space at that hex.
    pub spaces: List<SpaceKeys>,
    /// Pairs of spaces that are parted.
    #[schemars(extend("names" = "space"))]
    pub unlink: List<PairKeys>,
    /// Pairs of spaces that are made adjacent.
    #[schemars(extend("names" = "space"))]
    pub link: List<PairKeys>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["at"]))]
pub struct SpaceKeys {
    /// Its hex: a column letter and a row number, as in "C4".
    #[schemars(extend("names" = "space"))]
    pub at: Field<String>,
    /// Its name. A space needs none.
    #[schemars(extend("names" = "space"))]
    pub name: Field<String>,
    /// Conquest: throne, terra, forge, hive or plain. Stellar: moon, system, forge, agri, death, hive, station, hulk,
    /// home, core, rift or void. League: plain, key, home, foundry, city, fortress, port or relay.
    #[schemars(schema_with = "schema::kind_of_space")]
    pub kind: Field<String>,
    /// The player, or the side, who holds it at the start.
    #[schemars(extend("names" = "player"))]
    pub owner: Field<String>,
    /// League: the level that a side or a player starts with here, as in { Chaos = 2 }.
    #[schemars(extend("keys name" = "player"))]
    pub levels: LevelKeys,
    /// Stellar: the owner's army that defends it.
    pub garrison: Field<String>,
    /// Stellar: a home's starting-world rule, S1 to S10.
    pub rule: Field<String>,
    /// A line about it, for the book.
    pub note: Field<String>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["name"]))]
pub struct SideKeys {
    /// The side's name.
    #[schemars(extend("names" = "player"))]
    pub name: Field<String>,
    /// A code such as "#0072B2", or a plain name such as "red".
    #[schemars(with = "String")]
    pub colour: Field<Colour>,
    /// One or two characters that mark the side on paper.
    pub letter: Field<String>,
    /// The shape that the letter stands on. Each has its own pattern on the map.
    pub shape: Field<MarkShape>,
    /// A built-in emblem, or a key of [pictures].
    pub emblem: Field<String>,
    /// Its home world, by name or hex.
    #[schemars(extend("names" = "space"))]
    pub home: Field<String>,
    /// The round at whose start it enters.
    pub joins: Field<u32>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["name"]))]
pub struct PlayerKeys {
    /// The player's name.
    #[schemars(extend("names" = "player"))]
    pub name: Field<String>,
    /// League: the side that the player starts on.
    #[schemars(extend("names" = "player"))]
    pub side: Field<String>,
    /// Printed beside the name.
    pub faction: Field<String>,
    /// A code such as "#0072B2", or a plain name such as "red".
    #[schemars(with = "String")]
    pub colour: Field<Colour>,
    /// One or two characters that mark the player on paper.
    pub letter: Field<String>,
    /// The shape that the letter stands on. Each has its own pattern on the map.
    pub shape: Field<MarkShape>,
    /// A built-in emblem, or a key of [pictures].
    pub emblem: Field<String>,
    /// The home world, by name or hex. Only in a league may a player have none.
    #[schemars(extend("names" = "space"))]
    pub home: Field<String>,
    /// Conquest: the worlds claimed before the first phase.
    #[schemars(extend("names" = "space"))]
    pub claims: List<String>,
    /// The turn at whose start the player enters.
    pub joins: Field<u32>,
    /// The turn at whose start the player concedes. One who does so more than once has a list.
    #[schemars(schema_with = "schema::number_or_list")]
    pub leaves: List<u32>,
    /// The turn at whose start a player who left comes back, or a list of them.
    #[schemars(schema_with = "schema::number_or_list")]
    pub returns: List<u32>,
    /// The score so far, in a campaign that is already under way.
    pub score: Field<i32>,
    /// Conquest: the player's War Master.
    pub war_master: Field<UnitKeys>,
    /// The player's army pools.
    pub army: List<ArmyKeys>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["name"]))]
pub struct ArmyKeys {
    /// The army's name.
    #[schemars(extend("names" = "army"))]
    pub name: Field<String>,
    /// Stellar: where it stands at the start, if not at home.
    #[schemars(extend("names" = "space"))]
    pub at: Field<String>,
    /// Its pool.
    pub units: List<UnitKeys>,
}

/// A unit needs a name, a kind and points. A War Master needs only a name.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("required" = ["name"]))]
pub struct UnitKeys {
    /// Its name, which differs from that of the player's other units.
    #[schemars(extend("names" = "own unit"))]
    pub name: Field<String>,
    /// Its kind, which decides its charts.
    pub kind: Field<UnitKind>,
    /// Its cost.
    pub points: Field<u32>,
    /// How many models it has, if more than one.
    pub models: Field<u32>,
    /// Its wargear, which is locked.
    #[schemars(schema_with = "schema::text_or_list")]
    pub wargear: List<String>,
    /// Its characteristics, as in { WS = 5, T = 4, Sv = "3+" }.
    #[schemars(schema_with = "schema::stats")]
    pub stats: Field<IndexMap<String, Field<String>>>,
    /// Its front, side and rear armour.
    pub armour: Field<[u32; 3]>,
    /// What the charts need to know: unique, tank, walker, transport, assault, multi-wound, leaderless, no-grenades,
    /// no-guns, keen-senses.
    #[schemars(schema_with = "schema::tags")]
    pub tags: List<String>,
    /// The traits that it already has.
    #[schemars(schema_with = "schema::chart_rows")]
    pub traits: List<String>,
    /// Those of its traits that are lost only when it is destroyed.
    #[schemars(schema_with = "schema::chart_rows")]
    pub protected: List<String>,
    /// The injuries that it already has.
    #[schemars(schema_with = "schema::chart_rows")]
    pub injuries: List<String>,
    /// What was chosen for a trait, as in { 35 = "bolters" }.
    pub choices: Field<IndexMap<String, Field<String>>>,
    /// How many games it has to sit out.
    pub out: Field<u32>,
    /// A War Master's warlord trait.
    pub warlord_trait: Field<String>,
    /// A War Master's relic.
    pub relic: Field<String>,
}
