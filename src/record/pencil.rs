//! The answers that the file has no place for: a box that was left empty, and an entry that is not whole yet.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::answer::{Answer, Origin};
use super::question::Question;

/// Between the parts of a question's key.
pub const SEPARATOR: &str = " | ";

/// By the keys of their questions.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Pencil(BTreeMap<String, Mark>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mark {
    pub answer: Answer,
    pub origin: Origin,
    /// What the file had at the time. If it has something else now, that is the later word.
    over: Option<Answer>,
}

impl Pencil {
    pub fn mark(&mut self, question: &Question, answer: Answer, origin: Origin) {
        let mark = Mark {
            answer,
            origin,
            over: question.held.clone(),
        };
        self.0.insert(question.key.clone(), mark);
    }

    /// Takes it out, so that one which no longer fits is forgotten.
    pub fn take(&mut self, question: &Question) -> Option<Mark> {
        let mark = self.0.remove(&question.key);
        mark.filter(|mark| mark.over == question.held)
    }

    pub fn has_answers(&self) -> bool {
        self.0.values().any(|mark| !mark.answer.is_blank())
    }

    /// `entry` is the key of its first box.
    pub fn erase_entry(&mut self, entry: &str) {
        let further = format!("{entry}{SEPARATOR}");
        self.0
            .retain(|key, _| key != entry && !key.starts_with(&further));
    }
}
