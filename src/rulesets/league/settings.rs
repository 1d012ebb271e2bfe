//! The settings that only a league has.

use std::fmt;
use std::ops::RangeInclusive;

use indexmap::IndexMap;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};

use super::Rulebook;
use super::packs::PACKS;
use crate::input::tree::Node;
use crate::problem::Problem;
use crate::rules::{self, Checker, Rules, number_or_false, number_or_false_schema};
use crate::traits::{self, AddedKeys, BuiltInPack, Extra};

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "LeagueSettings")]
pub struct Settings {
    /// League: what a game does to the map. With "none" there is no map.
    pub contest: Contest,
    /// League: a score is the "points", the holdings on the "map", or "both".
    pub scoring: Scoring,
    /// League: how many of a player's games count in a round. false counts them all.
    #[serde(deserialize_with = "number_or_false")]
    #[schemars(schema_with = "number_or_false_schema")]
    pub games_counted: Option<u32>,
    /// League: the points for a game.
    pub earn: Earn,
    /// League: what else earns points, such as painting.
    pub extras: IndexMap<String, ExtraRule>,
    /// League: the hold that each side or player has on a world, under "shift" and "tally".
    pub levels: Levels,
    /// League: what buys worlds, under "take".
    pub spoils: Spoils,
    /// League: a row for each round. The last row's numbers go on.
    pub rounds: Vec<RoundRow>,
    /// League: a bigger army for whoever holds fewer worlds.
    pub underdog: Underdog,
    /// In the order of the pack's kinds.
    #[serde(skip)]
    pub kinds: Vec<KindRules>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Contest {
    /// There is no map.
    #[default]
    None,
    /// Each game moves the levels on its world.
    Shift,
    /// Points are tallied on worlds, and levels are given when the round closes.
    Tally,
    /// Games earn spoils, which buy worlds.
    Take,
}

impl Contest {
    /// Whether worlds have levels, and so whether a game names its world.
    pub fn has_levels(self) -> bool {
        matches!(self, Self::Shift | Self::Tally)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "LeagueScoring")]
pub enum Scoring {
    /// What the players earned.
    #[default]
    Points,
    /// The holdings.
    Map,
    /// The two added up.
    Both,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Earn {
    /// For a win.
    pub win: i32,
    /// For a draw.
    pub draw: i32,
    /// For a loss.
    pub loss: i32,
    /// Added for a winner who began the round with fewer points than each opponent.
    pub upset: i32,
    /// Other points for bigger games. The last row that a game's size reaches applies.
    pub by_size: Vec<SizeRow>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SizeRow {
    /// The smallest game that this row is for.
    pub from: u32,
    /// For a win.
    pub win: Option<i32>,
    /// For a draw.
    pub draw: Option<i32>,
    /// For a loss.
    pub loss: Option<i32>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ExtraRule {
    /// One of it, as in "painted unit". Without this, its key is printed.
    pub name: Option<String>,
    /// What it earns each time.
    #[serde(default = "one_point")]
    pub points: i32,
    /// How many times it earns for each player in a round. false means every time.
    #[serde(default, deserialize_with = "number_or_false")]
    #[schemars(schema_with = "count_or_false")]
    pub most: Option<u32>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Levels {
    /// The lowest level.
    pub least: u32,
    /// The highest level.
    pub most: u32,
    /// Everyone's level at first, unless the space says otherwise.
    pub start: u32,
    /// The lowest level that holds a world.
    pub holds_at: u32,
    /// Shift: what the winner gains.
    pub win: u32,
    /// Shift: what the loser drops.
    pub loss: u32,
    /// Shift: the most that a world's levels add up to. false means no limit.
    #[serde(deserialize_with = "number_or_false")]
    #[schemars(schema_with = "number_or_false_schema")]
    pub pool: Option<u32>,
    /// Tally: the levels gained for first place on a world, second place, and so on.
    pub placings: Vec<u32>,
    /// What each level scores, from level 0, on every world. The last entry goes on.
    pub scores: Vec<u32>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Spoils {
    /// For a win.
    pub win: u32,
    /// For a draw.
    pub draw: u32,
    /// For a loss.
    pub loss: u32,
    /// The most that a side or a player gets in a round. false means no limit.
    #[serde(deserialize_with = "number_or_false")]
    #[schemars(schema_with = "number_or_false_schema")]
    pub most: Option<u32>,
    /// Added to the price of a rival's world.
    pub surcharge: u32,
    /// How many of a rival's worlds each win over that rival allows.
    pub per_win: u32,
    /// Which worlds can be claimed.
    pub reach: Reach,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Reach {
    /// Only a world that touches one's own.
    Adjacent,
    /// That, or any world of a rival who has none but a home within reach.
    #[default]
    AdjacentFirst,
    /// Any world.
    Any,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RoundRow {
    /// The round's name.
    pub name: Option<String>,
    /// What is happening in it.
    pub story: Option<String>,
    /// A rule for its games.
    pub rule: Option<String>,
    /// The size of its games, in points.
    pub size: Option<u32>,
    /// What the points for its games are multiplied by.
    pub stakes: Option<u32>,
    /// Tally: its placings, in place of levels.placings.
    pub placings: Option<Vec<u32>>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Underdog {
    /// Added to an army for each world fewer than the opponent's.
    pub points: u32,
    /// The most points that are added. false means no limit.
    #[serde(deserialize_with = "number_or_false")]
    #[schemars(schema_with = "number_or_false_schema")]
    pub most: Option<u32>,
}

/// What a kind of space means in a league.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "LeagueKind")]
pub struct KindRules {
    /// League: the spoils that it costs.
    #[serde(default = "one")]
    pub price: u32,
    /// League: a rule in battle for whoever holds it.
    pub bonus: Option<Bonus>,
}

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "LeagueBonus")]
pub struct Bonus {
    /// The rule's name.
    pub name: String,
    /// What it does.
    #[serde(default)]
    pub effect: String,
    /// How many worlds of the kind it takes, if more than one.
    #[serde(default = "one")]
    pub worlds: u32,
}

impl fmt::Display for Bonus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        if self.worlds > 1 {
            write!(f, " (with {} of these)", self.worlds)?;
        }
        if !self.effect.is_empty() {
            write!(f, ": {}", self.effect)?;
        }
        Ok(())
    }
}

fn one() -> u32 {
    1
}

fn one_point() -> i32 {
    1
}

/// As `number_or_false_schema`, where 0 turns the thing off.
fn count_or_false(_: &mut SchemaGenerator) -> Schema {
    schemars::json_schema!({ "anyOf": [{ "type": "integer", "minimum": 0 }, { "const": false }] })
}

/// One round, with what it takes from the last row and from the other settings.
#[derive(Clone, Copy, Debug)]
pub struct Round<'s> {
    pub name: Option<&'s str>,
    pub story: Option<&'s str>,
    pub rule: Option<&'s str>,
    pub size: Option<u32>,
    pub stakes: u32,
    pub placings: &'s [u32],
}

impl Settings {
    pub fn of(rules: &Rules) -> &Self {
        rules.settings.get()
    }

    /// `number` is from 1.
    pub fn round(&self, number: usize) -> Round<'_> {
        let row = self.rounds.get(number.saturating_sub(1));
        let numbers = row.or(self.rounds.last());
        let placings = numbers.and_then(|row| row.placings.as_ref());
        Round {
            name: row.and_then(|row| row.name.as_deref()),
            story: row.and_then(|row| row.story.as_deref()),
            rule: row.and_then(|row| row.rule.as_deref()),
            size: numbers.and_then(|row| row.size),
            stakes: numbers.and_then(|row| row.stakes).unwrap_or(1),
            placings: placings.unwrap_or(&self.levels.placings),
        }
    }

    /// The key and the rule of each extra that has not been turned off with `most = 0`.
    pub fn offered_extras(&self) -> impl Iterator<Item = (&str, &ExtraRule)> {
        let offered = self.extras.iter().filter(|(_, rule)| rule.most != Some(0));
        offered.map(|(key, rule)| (key.as_str(), rule))
    }

    /// As in "painted unit".
    pub fn extra_name<'a>(&'a self, key: &'a str) -> &'a str {
        let name = self.extras.get(key).and_then(|rule| rule.name.as_deref());
        name.unwrap_or(key)
    }
}

impl Levels {
    pub fn range(&self) -> RangeInclusive<u32> {
        self.least..=self.most
    }

    pub fn first(&self) -> u32 {
        self.start.max(self.least)
    }

    pub fn score_of(&self, level: u32) -> u32 {
        let entry = self.scores.get(level as usize).or(self.scores.last());
        entry.copied().unwrap_or(0)
    }
}

impl traits::Settings for Rulebook {
    fn shape(&self) -> &'static str {
        "league"
    }

    fn packs(&self) -> &'static [BuiltInPack] {
        PACKS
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
        let levels = &Settings::of(checker.rules).levels;
        for (key, level) in [("least", levels.least), ("start", levels.start)] {
            if level > levels.most {
                let problem = Problem::error(format!(
                    "levels.{key} is {level}, but levels.most is only {}",
                    levels.most
                ));
                checker.report(
                    &["levels", key],
                    problem.hint("lower it, or raise levels.most"),
                );
            }
        }
    }
}
