//! The settings of a rule pack. `[house]` takes the same keys.

use indexmap::IndexMap;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Deserializer, Error};
use serde::{Deserialize, Serialize};

use super::chart::Chart;
use super::edition::Edition;
use super::mission::{EveryMission, MissionCard};
use crate::id::id;
use crate::input::numbers;

id! {
/// One of a pack's kinds of space.
KindId
}

/// The numbers, tables and reminders that every set of rules has. In the texts of `sequence`, `rulings` and `reminders`,
/// `{victory_points}` or `{costs.toll}` stands for that setting's value.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    /// The shape of a turn.
    #[schemars(schema_with = "super::shape::schema")]
    #[expect(dead_code, reason = "`shape::of` has read it already")]
    shape: String,
    /// The name of the rule set, as printed.
    pub name: String,
    /// What a turn is called, in lower case.
    pub turn_name: String,
    /// Who wrote the rules.
    pub credit: String,
    /// The edition of the game that effects, characteristics and missions are printed for.
    #[serde(default)]
    pub edition: Edition,
    /// Who rolls a die that was not typed in.
    #[serde(default)]
    pub dice: Roller,
    /// The campaign ends when a player has this score. false means that there is no target.
    #[serde(default, deserialize_with = "number_or_false")]
    #[schemars(schema_with = "number_or_false_schema")]
    pub victory_points: Option<u32>,
    /// The campaign is called when this turn closes. false means that it has no fixed length.
    #[serde(default, deserialize_with = "number_or_false")]
    #[schemars(schema_with = "number_or_false_schema")]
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
    /// Missions that are printed in full, by name.
    #[serde(default)]
    pub mission_cards: IndexMap<String, MissionCard>,
    /// What those missions share.
    #[serde(default)]
    pub every_mission: EveryMission,
    /// The fog-of-war add-on.
    pub fog: Fog,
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
        match self {
            Self::Character => "character",
            Self::Infantry => "infantry",
            Self::Other => "other",
            Self::Vehicle => "vehicle",
            Self::Monster => "monster",
            Self::Titanic => "titanic",
        }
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
    /// It is always a roll to beat, so a value with no + is left as it is.
    #[serde(default)]
    pub roll: bool,
    /// The best that it can become as a roll to beat. The default is 2.
    pub best: Option<i32>,
    /// The worst that it can become as a roll to beat.
    pub worst: Option<i32>,
    /// It is not printed.
    #[serde(default)]
    pub hidden: bool,
}

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Paragraph {
    /// Its heading.
    pub title: String,
    /// Its words.
    pub text: String,
    /// It is printed only if these settings have these values, as in `{ games = "one-each" }`.
    #[serde(default, skip_serializing)]
    pub when: IndexMap<String, String>,
    /// It is not printed if one of these settings has this value.
    #[serde(default, skip_serializing)]
    pub except: IndexMap<String, String>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ruling {
    /// The ruling.
    pub text: String,
    /// A setting, such as `kinds.plain.score`. The ruling is not printed when `[house]` changes it.
    pub unless: Option<String>,
    /// It is printed only if these settings have these values, as in `{ games = "one-each" }`.
    #[serde(default)]
    pub when: IndexMap<String, String>,
    /// It is not printed if one of these settings has this value.
    #[serde(default)]
    pub except: IndexMap<String, String>,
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
    /// A Leadership that is a roll to beat is taken from this number, and the rest is added to the dice.
    pub sweep_from: Option<i32>,
    /// The d6 of a sweep for a unit with one of these tags.
    pub sweep_dice_by_tag: IndexMap<String, u32>,
    /// The one-page reference.
    pub reference: Vec<Paragraph>,
}

pub fn number_or_false<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<u32>, D::Error> {
    let typed = match serde_json::Value::deserialize(deserializer)? {
        serde_json::Value::String(text) => text,
        other => other.to_string(),
    };
    if ["false", "no"].contains(&typed.trim().to_lowercase().as_str()) {
        return Ok(None);
    }
    let refuse =
        |message: &str| D::Error::custom(format!("{message}\ngive a number, or false for none"));
    let number = numbers::parse(&typed).map_err(|problem| refuse(&problem.message))?;
    u32::try_from(number)
        .map(Some)
        .map_err(|_| refuse("this must be 1 or more"))
}

pub fn number_or_false_schema(_: &mut SchemaGenerator) -> Schema {
    json_schema!({ "anyOf": [{ "type": "integer", "minimum": 1 }, { "const": false }] })
}
