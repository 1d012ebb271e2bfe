//! The settings that only conquest has.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Rulebook;
use crate::input::names;
use crate::input::tree::Node;
use crate::problem::Problem;
use crate::rules::{self, Checker, Rules, find, number_or_false, number_or_false_schema};
use crate::traits::{self, AddedKeys, BuiltInPack, Extra};

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "ConquestSettings")]
pub struct Settings {
    /// Conquest: "all" plays every ordered attack, and "one-each" gives nobody more than one game a phase.
    pub games: Games,
    /// Conquest: with one game each and an odd number present, who has no game.
    pub byes: Byes,
    /// Conquest: false has a War Master fight in every game, and orders name no duty.
    #[serde(default = "yes")]
    pub war_master_duty: bool,
    /// Conquest: "added" adds up the worlds' VP each phase, and "held" counts those held now.
    pub scoring: Scoring,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Byes {
    /// Whoever the pairing leaves over.
    #[default]
    LeftOver,
    /// Whoever has had fewest phases with no game.
    Rotate,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Scoring {
    /// Each phase adds the VP of the worlds held.
    #[default]
    Added,
    /// The score is the VP of the worlds held now.
    Held,
}

fn yes() -> bool {
    true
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

impl traits::Settings for Rulebook {
    fn shape(&self) -> &'static str {
        "conquest"
    }

    fn packs(&self) -> &'static [BuiltInPack] {
        &[BuiltInPack {
            name: "conquest",
            text: || rules::joined_files(&["conquest.toml", "armies.toml", "missions.toml"]),
        }]
    }

    fn added_keys(&self) -> AddedKeys {
        AddedKeys::of::<Settings, KindRules>()
    }

    fn read_settings(
        &self,
        settings: &Node,
        kinds: &[Node],
        problems: &mut Vec<Problem>,
    ) -> Option<Extra> {
        let (settings, kinds) = rules::read_settings(settings, kinds, problems)?;
        Some(Extra::new(Settings { kinds, ..settings }))
    }

    fn check_settings(&self, checker: &mut Checker<'_>) {
        check(checker, checker.rules.settings.get());
    }

    fn plays_mission(&self, rules: &Rules, name: &str) -> bool {
        let mut cells = rules.settings.get::<Settings>().cells();
        cells.any(|cell| names::same_keyword(cell.mission, name))
    }
}

/// Every pair of tactics has its mission.
fn check(checker: &mut Checker<'_>, settings: &Settings) {
    for (key, tactics) in [
        ("attacking", &settings.attacking),
        ("defending", &settings.defending),
    ] {
        let repeats = (0..tactics.len()).any(|n| {
            tactics[..n]
                .iter()
                .any(|other| names::same_keyword(other, &tactics[n]))
        });
        if !(1..=6).contains(&tactics.len()) || repeats {
            let problem = Problem::error(format!("{key} needs from one to six different tactics"));
            return checker.report(&[key], problem.hint("list each of them once"));
        }
    }
    for row in checker
        .house
        .and_then(|house| house.get("missions"))
        .map_or(&[][..], Node::entries)
    {
        let cells = row
            .node
            .entries()
            .iter()
            .map(|cell| (cell, &settings.defending, "defending tactic"));
        for (entry, tactics, what) in [(row, &settings.attacking, "attacking tactic")]
            .into_iter()
            .chain(cells)
        {
            if names::find_keyword(&entry.key, tactics.iter().map(String::as_str)).is_none() {
                checker.problems.push(
                    names::unknown(what, &entry.key, tactics.iter().map(String::as_str))
                        .at(entry.place.clone()),
                );
            }
        }
    }
    for (a, attacking) in settings.attacking.iter().enumerate() {
        for (_, defending) in settings
            .defending
            .iter()
            .enumerate()
            .filter(|&(d, _)| settings.mission(a, d).is_none())
        {
            let is_changed =
                |key: &&str| checker.house.is_some_and(|house| house.get(key).is_some());
            let key = ["attacking", "defending"]
                .into_iter()
                .find(is_changed)
                .unwrap_or("missions");
            let problem = Problem::error(format!(
                "there is no mission for {attacking} against {defending}"
            ));
            checker.report(
                &[key],
                problem.hint(format!(
                    "add missions.\"{attacking}\".\"{defending}\" = \"its name\""
                )),
            );
        }
    }
}
