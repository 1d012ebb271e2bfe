//! A d66 chart, and what each of its rows does to the ledger.

use crate::id::id;
use std::fmt;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::dice::D66;

id! {
/// One of a pack's charts. House rules only add charts, so it holds for a whole campaign.
ChartId
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Chart {
    /// Its name, as printed.
    pub name: String,
    /// When to roll on it.
    #[serde(default)]
    pub note: String,
    /// What a unit keeps from it is an injury, not a trait.
    #[serde(default)]
    pub injuries: bool,
    /// It is marked "house table" wherever it is printed.
    #[serde(default)]
    pub house: bool,
    /// The rows, by roll: `31` or `"11-16"`. Together they cover 11 to 66 once.
    #[schemars(with = "IndexMap<String, Row>")]
    pub rows: IndexMap<Rolls, Row>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Row {
    /// The result's name.
    pub name: String,
    /// What it does, in words.
    pub effect: String,
    /// It happens once, and the unit does not keep it as a trait or an injury.
    #[serde(default)]
    pub passing: bool,
    /// A unit can have it more than once. Otherwise a repeat is rolled again.
    #[serde(default)]
    pub stacks: bool,
    /// It is lost only when the unit is destroyed.
    #[serde(default)]
    pub protected: bool,
    /// The unit loses no traits when it is halved or destroyed in battle.
    #[serde(default)]
    pub keeps_traits: bool,
    /// Roll again if any of these holds.
    #[serde(default)]
    pub again_if: Conditions,
    /// It may stand in spite of `again_if`, if any of these holds.
    #[serde(default)]
    pub stands_if: Exceptions,
    /// It is of no use to a unit with one of these tags, so the resolver never rolls it for one.
    #[serde(default)]
    pub useless_for: Vec<String>,
    /// The unit loses these characteristics, as in `["FNP"]`.
    #[serde(default)]
    pub cancels: Vec<String>,
    /// Further rolls. A repeat of an earlier one of them is rolled again.
    pub more: Option<More>,
    /// The unit is dead.
    #[serde(default)]
    pub dies: bool,
    /// The unit sits out this many games in all.
    #[serde(default)]
    pub out: u32,
    /// The unit loses this many random traits.
    #[serde(default)]
    pub loses: u32,
    /// The unit gains this trait unless it has it. In a row of several rolls, each next roll gives the next trait.
    pub gains: Option<u32>,
    /// The unit loses these traits.
    #[serde(default)]
    pub removes: Vec<u32>,
    /// Changes to characteristics.
    #[serde(default)]
    pub changes: Vec<Change>,
    /// What the player must choose, as in "weapon".
    pub choice: Option<String>,
    /// In a unit of several models, the player must choose the one that has it.
    #[serde(default)]
    pub one_model: bool,
    /// It allows one `upgrade` step.
    #[serde(default)]
    pub upgrade: bool,
    /// A line for the order form of an army that has it.
    pub on_the_map: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Conditions {
    /// The unit has one of these tags.
    pub tagged: Vec<String>,
    /// The unit lacks one of these tags.
    pub not_tagged: Vec<String>,
    /// The unit has one of these injuries.
    pub injured: Vec<u32>,
    /// The unit has no trait yet.
    pub no_traits: bool,
    /// The unit's best armour facing is this or less.
    pub best_armour_at_most: Option<u32>,
    /// Every armour facing is this or more.
    pub all_armour_at_least: Option<u32>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Exceptions {
    /// The unit has one of these traits.
    pub traits: Vec<u32>,
    /// One of the unit's own `stats` is this or more, as in `{ W = 2 }`.
    pub at_least: IndexMap<String, i32>,
}

impl Row {
    /// The tags that it asks about.
    pub fn tags(&self) -> impl Iterator<Item = &String> {
        let Conditions {
            tagged, not_tagged, ..
        } = &self.again_if;
        tagged.iter().chain(not_tagged).chain(&self.useless_for)
    }
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct More {
    /// How many.
    pub rolls: u32,
    /// On which chart, if not this one.
    pub chart: Option<String>,
    /// Results that are rolled again among them: `66` or `"11-16"`.
    #[serde(default)]
    #[schemars(with = "Vec<String>", extend("items" = { "type": ["string", "integer"] }))]
    pub skip: Vec<Rolls>,
    /// The traits that they give are protected.
    #[serde(default)]
    pub protect: bool,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Change {
    /// A key of the pack's `stats`, or `armour` for every facing.
    pub stat: String,
    /// What is added. For a save, 1 makes it one better.
    pub by: i32,
    /// The cap or the floor.
    pub limit: Option<i32>,
    /// The save that a unit gains if it has none, or a worse one.
    pub grants: Option<i32>,
}

/// One d66 result, or a run of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Rolls {
    pub first: D66,
    pub last: D66,
}

impl Rolls {
    pub fn contains(self, roll: D66) -> bool {
        (self.first..=self.last).contains(&roll)
    }

    /// The unbroken runs among `rolls`, which are in order.
    pub fn runs(rolls: impl Iterator<Item = D66>) -> Vec<Self> {
        let mut runs: Vec<Self> = Vec::new();
        for roll in rolls {
            match runs.last_mut() {
                Some(run) if run.last.index() + 1 == roll.index() => run.last = roll,
                _ => runs.push(Self {
                    first: roll,
                    last: roll,
                }),
            }
        }
        runs
    }
}

impl TryFrom<String> for Rolls {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        let roll = |text: &str| D66::new(text.trim().parse().ok()?);
        let (first, last) = typed.split_once(['-', '–']).unwrap_or((&typed, &typed));
        match (roll(first), roll(last)) {
            (Some(first), Some(last)) if first <= last => Ok(Self { first, last }),
            _ => Err(format!(
                "{typed} is not a d66 result or a run of them\nwrite one as 31, and a run as \"11-16\""
            )),
        }
    }
}

impl fmt::Display for Rolls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.first == self.last {
            self.first.fmt(f)
        } else {
            write!(f, "{}–{}", self.first, self.last)
        }
    }
}

impl Chart {
    /// The row for a roll, and all the rolls that it covers.
    pub fn row(&self, roll: D66) -> (Rolls, &Row) {
        let found = self.rows.iter().find(|(rolls, _)| rolls.contains(roll));
        found
            .map(|(&rolls, row)| (rolls, row))
            .expect("a chart with a gap is refused when its pack is read")
    }
}
