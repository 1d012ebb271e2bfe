//! The settings that only conquest has.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::pack::{number_or_false, number_or_false_schema};
use super::table::find;

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "ConquestSettings")]
pub struct Settings {
    /// Conquest: "all" plays every ordered attack, and "one-each" gives nobody more than one game a phase.
    pub games: Games,
    /// Conquest: the size of a game, printed if set.
    #[serde(deserialize_with = "number_or_false")]
    #[schemars(schema_with = "number_or_false_schema")]
    pub battle_points: Option<u32>,
    /// Conquest: whether a defender who won captures too.
    pub defender_captures: bool,
    /// Conquest: the most worlds that a player claims before the first phase.
    pub starting_claims: u32,
    /// Conquest: the attacking tactics.
    pub attacking: Vec<String>,
    /// Conquest: the defending tactics. The first is used by a player who passes.
    pub defending: Vec<String>,
    /// Conquest: the mission for each attacking tactic, then each defending tactic.
    pub missions: IndexMap<String, IndexMap<String, String>>,
    /// In the order of the pack's kinds.
    #[serde(skip)]
    pub kinds: Vec<KindRules>,
}

/// One cell of the mission table.
pub struct Cell<'a> {
    pub attacking: &'a str,
    pub defending: &'a str,
    pub mission: &'a str,
}

impl Settings {
    pub fn cells(&self) -> impl Iterator<Item = Cell<'_>> {
        let rows = self.attacking.iter().enumerate();
        rows.flat_map(move |(row, attacking)| {
            let columns = self.defending.iter().enumerate();
            columns.filter_map(move |(column, defending)| {
                Some(Cell {
                    attacking,
                    defending,
                    mission: self.mission(row, column)?,
                })
            })
        })
    }

    pub fn mission(&self, attacking: usize, defending: usize) -> Option<&str> {
        let row = &self.missions[find(&self.missions, self.attacking.get(attacking)?)?];
        Some(&row[find(row, self.defending.get(defending)?)?])
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Games {
    /// Every ordered attack is played.
    #[default]
    All,
    /// Players are paired, so that nobody has more than one game.
    OneEach,
}

/// What a kind of space means in conquest.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "ConquestKind")]
pub struct KindRules {
    /// Conquest: how many of its neighbours a player must hold to take it.
    pub needs_neighbours: u32,
    /// Conquest: a rule in battle for a player who holds enough of these.
    pub bonus: Option<Bonus>,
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
