//! What a recording is told, and what a box shows of that.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The answer to a [`Question`](super::Question), whose `input` says which kind it takes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", content = "value", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Answer {
    /// The name of a choice or of a face.
    One(String),
    /// The names of choices.
    Several(Vec<String>),
    Number(i64),
    Text(String),
    Units(Vec<UnitReport>),
    /// The box is left empty, or emptied.
    Skip,
    /// "Roll it for me".
    Roll,
    /// "Something else happened". Only for [`Recording::answer`](super::Recording::answer), whose next question asks what.
    SomethingElse,
}

impl Answer {
    /// Whether the box has nothing in it.
    pub(super) fn is_blank(&self) -> bool {
        match self {
            Self::Skip => true,
            Self::Text(text) => text.trim().is_empty(),
            Self::Several(names) => names.is_empty(),
            Self::Units(reports) => !reports.iter().any(UnitReport::has_tick),
            _ => false,
        }
    }
}

/// One line of a battle's table of units.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct UnitReport {
    pub player: String,
    pub name: String,
    /// It earned a roll for a trait.
    #[serde(default)]
    pub earned: bool,
    /// It lost more than half of its models. Beside `destroyed`, this counts for nothing.
    #[serde(default)]
    pub halved: bool,
    #[serde(default)]
    pub destroyed: bool,
}

impl UnitReport {
    /// With nothing ticked.
    pub fn new(player: impl Into<String>, name: impl Into<String>) -> Self {
        Self {
            player: player.into(),
            name: name.into(),
            ..Self::default()
        }
    }

    pub(super) fn has_tick(&self) -> bool {
        self.earned || self.halved || self.destroyed
    }
}

/// What is in a box.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Answered {
    pub answer: Answer,
    /// As in "Anvil (C2)".
    pub words: String,
    pub origin: Origin,
}

/// Where an answer came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Origin {
    Given,
    /// "Roll it for me".
    Rolled,
    /// It was the only legal one, so it was not asked for.
    Assumed,
}
