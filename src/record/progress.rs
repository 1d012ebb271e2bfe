//! What a recording holds beyond the campaign's text, so that it can be stored and taken up again.

use serde::{Deserialize, Serialize};

use super::answer::Answer;
use super::draft::Draft;
use super::pencil::Pencil;
use super::question::{Need, Question};
use super::recording::Recording;
use crate::dice::Dice;
use crate::journal::Journal;
use crate::problem::{Problem, Problems};

/// To be given to [`Journal::resume`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Progress {
    turn: usize,
    is_correction: bool,
    /// The campaign with the correction so far, which is not saved until it is whole.
    corrected: Option<String>,
    pencil: Option<Pencil>,
    /// Browsers may still hold a night in this form: every answer, in order.
    #[serde(default, skip_serializing)]
    script: Script,
}

#[derive(Clone, Debug, Default, Deserialize)]
struct Script {
    given: Vec<Given>,
    /// Those that waited for their questions to come up again.
    kept: Vec<Given>,
}

#[derive(Clone, Debug, Deserialize)]
struct Given {
    label: Label,
    answer: Answer,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
struct Label {
    heading: String,
    prompt: String,
}

impl Label {
    /// A prompt that repeats has a number now, as in "Action 2", and the absences have no heading of their own.
    fn is_of(&self, question: &Question) -> bool {
        let is_number = |rest: &str| rest.trim().chars().all(|c| c.is_ascii_digit());
        let rest = question.prompt.strip_prefix(&self.prompt);
        rest.is_some_and(is_number)
            && [&question.heading, "Absences"].contains(&self.heading.as_str())
    }
}

impl Recording {
    pub fn progress(&self) -> Progress {
        let draft = &self.now.draft;
        Progress {
            turn: draft.number,
            is_correction: draft.is_correction(),
            corrected: draft.is_correction().then(|| draft.text().to_owned()),
            pencil: Some(self.now.pencil.clone()),
            script: Script::default(),
        }
    }

    /// Gives the answers that the text lacks: those of a correction, of an order form that is not whole, and all
    /// that came after one that was being changed.
    fn follow(&mut self, script: &Script, is_correction: bool) {
        let all: Vec<&Given> = script.given.iter().chain(&script.kept).collect();
        for (position, Given { label, answer }) in all.iter().enumerate() {
            let is_alike = |earlier: &&&Given| !is_correction && earlier.label == *label;
            let repeats = all[..position].iter().filter(is_alike).count();
            let lacks_it = |question: &&Question| {
                if is_correction {
                    question.held.is_some() || question.need == Need::Required
                } else {
                    question.is_open
                }
            };
            let key = self
                .questions()
                .filter(|question| label.is_of(question))
                .nth(repeats)
                .filter(lacks_it)
                .map(|question| question.key.clone());
            if let Some(key) = key {
                // One that no longer fits leaves its box open.
                _ = self.fill(&key, answer.clone());
            }
        }
    }
}

impl Journal {
    /// Goes on with a recording. The journal is its last [`draft`](Recording::draft), and may have been edited since,
    /// unless it is a correction.
    pub fn resume(&self, progress: &Progress, dice: Dice) -> Result<Recording, Problems> {
        let mut draft = if progress.is_correction {
            Draft::of_settled(self, progress.turn)?
        } else {
            Draft::of_night(self)?
        };
        if draft.number != progress.turn {
            let turn = draft.rules().turn_label(progress.turn);
            let message = format!("these answers are for {turn}, which is not the one to enter");
            return Err(Problem::error(message).into());
        }
        if let Some(text) = &progress.corrected {
            draft = draft.with_text(text.clone(), false)?;
        }
        let mut recording = Recording::new(draft, progress.pencil.clone(), dice)?;
        recording.follow(&progress.script, progress.is_correction);
        Ok(recording)
    }
}
