//! An error or warning, with its place, its hints and its remedies.

mod place;
mod remedy;

use std::fmt;

pub use place::{Place, Source, Span};
pub use remedy::Remedy;
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    Error,
    Warning,
}

/// Something that is wrong, and what to do about it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Problem {
    pub severity: Severity,
    /// Short, and in lower case.
    pub message: String,
    pub place: Option<Place>,
    /// Advice that holds in any front end, so it names no command and no flag.
    pub hints: Vec<String>,
    /// What a front end can offer to do.
    pub remedies: Vec<Remedy>,
}

impl Problem {
    pub fn error(message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            message: message.into(),
            place: None,
            hints: Vec::new(),
            remedies: Vec::new(),
        }
    }

    pub fn warning(message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::error(message)
        }
    }

    pub(crate) fn at(mut self, place: Place) -> Self {
        self.place = Some(place);
        self
    }

    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hints.push(hint.into());
        self
    }

    pub fn remedy(mut self, remedy: Remedy) -> Self {
        self.remedies.push(remedy);
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "{}:{}: ", place.source.name, place.line_number())?;
        }
        f.write_str(&self.message)?;
        let remedies = self.remedies.iter().map(Remedy::to_string);
        let mut advice = self.hints.iter().cloned().chain(remedies);
        advice.try_for_each(|line| write!(f, "\n  {line}"))
    }
}

impl std::error::Error for Problem {}

/// Why something failed: one error or more, and any warnings found on the way.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Problems(pub Vec<Problem>);

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|problem| writeln!(f, "{problem}"))
    }
}

impl std::error::Error for Problems {}
