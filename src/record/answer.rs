//! What a recording is told, and what it remembers of that.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::question::Topic;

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
    /// The box was left empty.
    Skip,
    /// "Roll it for me".
    Roll,
    /// "Something else happened". The next question asks what.
    SomethingElse,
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
}

/// An earlier question, with its answer in words.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Answered {
    pub topic: Topic,
    pub prompt: String,
    /// As in "Anvil (C2)".
    pub words: String,
    pub answer: Answer,
    pub origin: Origin,
    /// What followed from it, as sentences.
    pub effects: Vec<String>,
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

/// As in "Whom I attack: Bo".
impl fmt::Display for Answered {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prompt = self.prompt.trim_end_matches('?');
        write!(f, "{prompt}: {}", self.words)
    }
}
