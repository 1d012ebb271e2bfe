//! What a recording asks.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// One box of the paper.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Question {
    pub topic: Topic,
    /// The words beside the box, as in "Whom I attack".
    pub prompt: String,
    /// A short aid, as in "2 AP left". It may be empty.
    pub help: String,
    /// What to read first: the rules that the last answer broke.
    pub warnings: Vec<String>,
    pub input: Input,
    /// The label of [`Answer::Skip`](super::Answer::Skip), where the box may be left empty, as in "no claim".
    pub skip: Option<String>,
    /// Whether [`Answer::Roll`](super::Answer::Roll) is taken: "roll it for me".
    pub can_roll: bool,
    /// Whether [`Answer::SomethingElse`](super::Answer::SomethingElse) is taken. It is, but in the questions
    /// that it leads to and in a correction's own.
    pub can_be_something_else: bool,
}

/// The piece of paper that some questions in a row are about.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Topic {
    pub part: Part,
    /// As in "Ann's orders".
    pub heading: String,
    /// As in the mission of a battle. It may be empty.
    pub detail: String,
    /// Whose paper it is.
    pub player: Option<String>,
    /// Which of how many in this part, from 1, as in the second battle of three.
    pub count: Option<[usize; 2]>,
}

/// The parts of a night, in their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Part {
    /// Newcomers, the date, and pools.
    #[default]
    Start,
    /// Conquest: who is absent, and the order forms.
    Orders,
    /// Conquest: the turn order and the storm.
    Storm,
    /// Conquest with one game each: the claims, which all come before the battles.
    Claims,
    /// Stellar: the roll-off, and what the AP were spent on.
    Actions,
    Battles,
    Close,
    /// Choosing what to correct in a settled turn.
    Correction,
}

impl Part {
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "Start",
            Self::Orders => "Orders",
            Self::Storm => "Storm",
            Self::Claims => "Claims",
            Self::Actions => "Actions",
            Self::Battles => "Battles",
            Self::Close => "Close",
            Self::Correction => "Correction",
        }
    }
}

/// What kind of answer a question takes. Only legal choices are listed.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Input {
    /// Takes `Answer::One`.
    #[non_exhaustive]
    OneOf { choices: Vec<Choice> },
    /// Takes `Answer::Several`: any of the choices or, if `ordered`, all of them from first to last.
    #[non_exhaustive]
    SeveralOf { choices: Vec<Choice>, ordered: bool },
    /// Takes `Answer::One`. The choices' spaces light up on a map. Several choices may share one.
    #[non_exhaustive]
    Space { choices: Vec<Choice> },
    /// Takes `Answer::One`. Each face is named by its number, and its detail says what it gives.
    #[non_exhaustive]
    Die { die: Die, faces: Vec<Choice> },
    /// Takes `Answer::Number`, or `Answer::Text` as it was typed.
    #[non_exhaustive]
    Number { least: i64, most: i64 },
    /// Takes `Answer::Text`, as in "2026-03-06" or "6 March 2026".
    Date,
    /// Takes `Answer::Text`.
    #[non_exhaustive]
    Text { longest: usize },
    /// A battle's table of units. Takes `Answer::Units`, with the lines that have a tick.
    #[non_exhaustive]
    Units { units: Vec<UnitLine> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub enum Die {
    #[serde(rename = "d6")]
    D6,
    /// The sum of two.
    #[serde(rename = "2d6")]
    TwoD6,
    /// Tens and ones.
    #[serde(rename = "d66")]
    D66,
}

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Choice {
    /// What is shown, and what an answer gives back. No two choices of a question share it.
    pub name: String,
    /// Shown after the name, as in "Forge world, 1 AP". It may be empty.
    pub detail: String,
    /// The hex of the space that it is about, as in "C2".
    pub space: Option<String>,
    /// The player that it is about.
    pub player: Option<String>,
}

/// A unit that could be on the table.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct UnitLine {
    pub player: String,
    pub name: String,
    /// Its number on the pool sheet.
    pub number: usize,
}

impl Input {
    /// The choices or faces. There are none where the answer is typed, or is a table.
    pub fn choices(&self) -> &[Choice] {
        match self {
            Self::OneOf { choices } | Self::SeveralOf { choices, .. } | Self::Space { choices } => {
                choices
            }
            Self::Die { faces, .. } => faces,
            Self::Number { .. } | Self::Date | Self::Text { .. } | Self::Units { .. } => &[],
        }
    }
}

impl Choice {
    pub(super) fn named(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }

    pub(super) fn with_detail(self, detail: impl Into<String>) -> Self {
        Self {
            detail: detail.into(),
            ..self
        }
    }
}

impl Question {
    /// The interview fills in the topic as it asks.
    pub(super) fn new(prompt: impl Into<String>, input: Input) -> Self {
        Self {
            topic: Topic::default(),
            prompt: prompt.into(),
            help: String::new(),
            warnings: Vec::new(),
            input,
            skip: None,
            can_roll: false,
            can_be_something_else: true,
        }
    }
}
