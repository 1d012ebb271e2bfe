//! The answers so far, which are all that a recording needs to be run again.

use serde::{Deserialize, Serialize};

use super::answer::{Answer, Origin};
use super::question::{Part, Question};

/// Which question an answer was for. It holds nothing that an earlier answer could change, such as the AP left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    part: Part,
    heading: String,
    prompt: String,
}

impl Label {
    pub fn of(question: &Question) -> Self {
        Self {
            part: question.topic.part,
            heading: question.topic.heading.clone(),
            prompt: question.prompt.clone(),
        }
    }
}

/// A roll is stored as the face that came up, so running again never rolls afresh.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stored {
    pub label: Label,
    pub answer: Answer,
    pub origin: Origin,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Script {
    /// One for each question that has been passed, in order.
    pub given: Vec<Stored>,
    /// Those that came after a changed answer. Each is given again if its question comes up and it still fits.
    pub kept: Vec<Stored>,
    /// The position of a question that is asked even if its answer could be assumed or is kept.
    pub insists_at: Option<usize>,
}

impl Script {
    /// The position of the last answer that was not assumed.
    pub fn last_given(&self) -> Option<usize> {
        self.given
            .iter()
            .rposition(|stored| stored.origin != Origin::Assumed)
    }

    /// Forgets the answer at `position`, and keeps those after it.
    pub fn reopen(&mut self, position: usize) {
        self.keep_from(position + 1);
        self.given.truncate(position);
        self.insists_at = Some(position);
    }

    pub fn keep_from(&mut self, position: usize) {
        let later = self.given.split_off(position.min(self.given.len()));
        self.keep(later);
    }

    pub fn keep(&mut self, mut answers: Vec<Stored>) {
        answers.retain(|stored| stored.origin != Origin::Assumed);
        self.kept.splice(..0, answers);
    }

    pub fn take_kept(&mut self, label: &Label) -> Option<Stored> {
        let position = self.kept.iter().position(|kept| kept.label == *label)?;
        Some(self.kept.remove(position))
    }
}
