//! What a recording asks.

use schemars::JsonSchema;
use serde::Serialize;

use super::answer::{Answer, Answered};

/// One piece of paper.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Form {
    /// The part of the night that it belongs to, as in "Orders".
    pub part: &'static str,
    /// As in "Ann's orders". No two forms of a night share it.
    pub heading: String,
    /// As in the mission of a battle. It may be empty.
    pub detail: String,
    /// Whose paper it is.
    pub player: Option<String>,
    /// Its answers are to be shown only while it is the paper in hand.
    pub is_secret: bool,
    pub questions: Vec<Question>,
}

/// One box of the paper.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Question {
    /// What [`Recording::fill`](super::Recording::fill) knows it by.
    pub key: String,
    /// What some boxes in a row are about, as in "Ann's claim", or else the heading of their form.
    pub heading: String,
    /// The words beside the box, as in "Whom I attack".
    pub prompt: String,
    /// A short aid, as in "2 AP left". It may be empty.
    pub help: String,
    /// What to read first, such as the rules that an answer broke.
    pub warnings: Vec<String>,
    pub input: Input,
    /// The choices that the rules refuse. One that is given all the same leads to the rule, and needs a reason.
    pub others: Vec<Choice>,
    /// The label of [`Answer::Skip`], where the box may be left empty, as in "no claim".
    pub skip: Option<String>,
    /// Whether [`Answer::Roll`] is taken: "roll it for me".
    pub can_roll: bool,
    /// Whether [`Answer::SomethingElse`] is taken. It is, but in the questions that it leads to.
    pub can_be_something_else: bool,
    pub need: Need,
    pub answered: Option<Answered>,
    /// It has no answer yet, or only the start of an order.
    pub is_open: bool,
    /// What followed from its answer, as sentences.
    pub effects: Vec<String>,
    /// The key of the first of the boxes that are written together.
    #[serde(skip)]
    pub(super) entry: String,
    /// The answer that the file has.
    #[serde(skip)]
    pub(super) held: Option<Answer>,
}

/// How much a box is missed while it is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Need {
    /// It is not asked unless the organiser looks for it.
    OnRequest,
    /// It is asked, but its form is finished without it.
    Optional,
    /// It is to be answered, if only with "none". Once play has gone on, that is taken as said.
    Expected,
    /// It is asked whenever it is open.
    Required,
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
    /// Takes nothing yet, since its choices follow from another box. The help says which.
    Waiting,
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
    /// For a screen with buttons: the groups that it is found under, and then its own few words, as in
    /// "Lance", "move", "Brine (C2)". If it is empty, the name is shown.
    pub trail: Vec<String>,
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
            _ => &[],
        }
    }
}

impl Choice {
    pub(crate) fn named(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }

    pub(crate) fn with_detail(self, detail: impl Into<String>) -> Self {
        Self {
            detail: detail.into(),
            ..self
        }
    }

    pub(crate) fn with_trail(self, trail: &[&str]) -> Self {
        Self {
            trail: trail.iter().map(|&words| words.to_owned()).collect(),
            ..self
        }
    }
}

impl Form {
    /// Whether it has every answer that it should have.
    pub fn is_finished(&self) -> bool {
        let is_missed = |question: &Question| question.is_open && question.need >= Need::Expected;
        !self.questions.iter().any(is_missed)
    }
}

impl Question {
    /// The night fills in the rest as it asks.
    pub(super) fn new(prompt: impl Into<String>, input: Input) -> Self {
        Self {
            key: String::new(),
            heading: String::new(),
            prompt: prompt.into(),
            help: String::new(),
            warnings: Vec::new(),
            input,
            others: Vec::new(),
            skip: None,
            can_roll: false,
            can_be_something_else: true,
            need: Need::Required,
            answered: None,
            is_open: true,
            effects: Vec::new(),
            entry: String::new(),
            held: None,
        }
    }

    /// As in "Whom I attack: Bo".
    pub(super) fn with_its_answer(&self) -> String {
        let prompt = self.prompt.trim_end_matches('?');
        match &self.answered {
            Some(answered) => format!("{prompt}: {}", answered.words),
            None => prompt.to_owned(),
        }
    }
}
