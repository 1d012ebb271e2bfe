//! The machine: answers in, the next question out.

use serde::{Deserialize, Serialize};

use super::answer::{Answer, Answered, Origin};
use super::bookmark::{Bookmark, End};
use super::draft::Draft;
use super::interview::{Halt, Interview};
use super::question::{Part, Question, Topic};
use super::script::Script;
use super::task::{Job, Task};
use crate::dice::Dice;
use crate::journal::{Change, Journal};
use crate::problem::{Problem, Problems};
use crate::words::capitalised;

/// "Something else happened", and then what.
const ANSWERS_OF_A_WAY_OUT: usize = 2;

/// A night that is being entered, or a settled turn that is being corrected.
pub struct Recording {
    start: Bookmark,
    /// At the start of the task that `question` belongs to.
    latest: Bookmark,
    /// At `question`.
    now: Bookmark,
    question: Option<Question>,
    script: Script,
    /// While an earlier question is asked again: its position, and the script to return to.
    revisited: Option<(usize, Script)>,
    dice: Dice,
}

/// All the answers of a recording, to be stored and given to [`Journal::resume`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Progress {
    turn: usize,
    is_correction: bool,
    script: Script,
}

impl Journal {
    /// Begins entering the open turn, or else the next.
    pub fn record(&self, dice: Dice) -> Result<Recording, Problems> {
        Recording::new(Draft::of_night(self)?, Script::default(), dice)
    }

    /// Begins correcting the settled turn of this number.
    pub fn correct(&self, turn: usize, dice: Dice) -> Result<Recording, Problems> {
        Recording::new(Draft::of_settled(self, turn)?, Script::default(), dice)
    }

    /// Goes on with a recording that was begun on this journal.
    pub fn resume(&self, progress: &Progress, dice: Dice) -> Result<Recording, Problems> {
        let draft = if progress.is_correction {
            Draft::of_settled(self, progress.turn)?
        } else {
            Draft::of_night(self)?
        };
        if draft.number != progress.turn {
            let turn = draft.wording().rules.turn_label(progress.turn);
            let message = format!("these answers are for {turn}, which is not the one to enter");
            return Err(Problem::error(message).into());
        }
        Recording::new(draft, progress.script.clone(), dice)
    }
}

impl Recording {
    fn new(draft: Draft, script: Script, dice: Dice) -> Result<Self, Problems> {
        let task = if draft.is_correction() {
            Task::Corrections
        } else {
            Task::Start
        };
        let first = Job {
            task,
            topic: Topic::default(),
            step: None,
        };
        let start = Bookmark {
            resumed_at: draft.last_played(),
            draft,
            agenda: vec![first],
            answered: Vec::new(),
            latest_trait: None,
            end: None,
        };
        let mut recording = Self {
            latest: start.clone(),
            now: start.clone(),
            start,
            question: None,
            script,
            revisited: None,
            dice,
        };
        recording.run(None)?;
        Ok(recording)
    }

    /// As in "The Cinder Marches, phase 4".
    pub fn title(&self) -> String {
        let draft = &self.start.draft;
        format!("{}, {}", draft.campaign.name, draft.turn_label())
    }

    /// As in "phase 4".
    pub fn turn_label(&self) -> String {
        self.start.draft.turn_label()
    }

    /// The parts that this night has, in their order.
    pub fn parts(&self) -> Vec<Part> {
        self.start.draft.parts()
    }

    /// `None` once there is nothing left but to [`finish`](Self::finish).
    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// Every question that has been passed, with the answers that were assumed.
    pub fn answered(&self) -> &[Answered] {
        &self.now.answered
    }

    /// Says what followed, and what was assumed on the way to the next question. An error changes nothing.
    pub fn answer(&mut self, answer: Answer) -> Result<Vec<String>, Problems> {
        if self.question.is_none() {
            return Err(Problem::error("there is no question left to answer").into());
        }
        let position = self.script.given.len();
        let script = self.script.clone();
        let revisited = self.revisited.take();
        self.script.insists_at = None;
        if let Err(problems) = self.run(Some(answer)) {
            self.script = script;
            self.revisited = revisited;
            self.run(None)?;
            return Err(problems);
        }
        let mut sentences = Vec::new();
        for (index, answered) in self.answered().iter().enumerate().skip(position) {
            if answered.origin == Origin::Assumed {
                sentences.push(format!(
                    "Assumed, in {}. {answered}.",
                    answered.topic.heading
                ));
            } else if index > position && answered.origin == Origin::Given {
                sentences.push(format!("Kept, in {}. {answered}.", answered.topic.heading));
            }
            sentences.extend(answered.effects.iter().cloned());
        }
        Ok(sentences)
    }

    /// Takes back the last answer, or gives up a [`revisit`](Self::revisit). False if there is neither.
    pub fn back(&mut self) -> bool {
        if let Some((_, script)) = self.revisited.take() {
            self.script = script;
            self.latest = self.start.clone();
        } else if let Some(position) = self.script.last_given() {
            self.script.given.truncate(position);
            self.script.insists_at = Some(position);
        } else {
            return false;
        }
        self.run(None).is_ok()
    }

    /// Asks the question at this position of [`answered`](Self::answered) again. Once it has its new answer, the
    /// later ones are given again wherever they still fit. False if there is no such question.
    pub fn revisit(&mut self, position: usize) -> bool {
        if position >= self.script.given.len() {
            return false;
        }
        self.reopen(position);
        self.run(None).is_ok()
    }

    /// The answer that the question had, if it is being revisited.
    pub fn previous(&self) -> Option<&Answer> {
        let (position, script) = self.revisited.as_ref()?;
        script.given.get(*position).map(|stored| &stored.answer)
    }

    pub fn progress(&self) -> Progress {
        let revisited = self.revisited.as_ref();
        Progress {
            turn: self.start.draft.number,
            is_correction: self.start.draft.is_correction(),
            script: revisited.map_or(&self.script, |(_, script)| script).clone(),
        }
    }

    /// The campaign with the night so far, as an open turn. It costs little, and can be saved after every answer.
    /// A correction changes nothing until it is finished.
    pub fn draft(&self) -> Change {
        self.now.draft.change()
    }

    /// The campaign as the present question finds it, to draw the map from. In a correction it ends with that turn.
    pub fn journal(&self) -> Journal {
        self.now.draft.journal()
    }

    /// Whether the last answer closed the turn, or stored the correction.
    pub fn is_closed(&self) -> bool {
        matches!(self.now.end, Some(End::Closed | End::Corrected(_)))
    }

    /// Resolves the turn if it was closed. At any other moment it stays open, with all that was entered.
    pub fn finish(mut self) -> Result<Change, Problems> {
        if self.revisited.is_some() {
            self.back();
        }
        let draft = self.now.draft;
        match self.now.end {
            Some(End::Closed) => draft.resolved(&mut self.dice),
            Some(End::Corrected(change)) => Ok(*change),
            Some(End::Stopped) | None => Ok(draft.stopped()),
        }
    }

    fn reopen(&mut self, position: usize) {
        let script = match self.revisited.take() {
            Some((_, script)) => script,
            None => self.script.clone(),
        };
        self.script = script.clone();
        // The organiser sees what the change did before the night ends again.
        if self.now.end.is_some() {
            self.script.given.pop();
        }
        self.script.reopen(position);
        self.revisited = Some((position, script));
    }

    /// Runs tasks until one has a question, or none is left.
    fn run(&mut self, mut fresh: Option<Answer>) -> Result<(), Problems> {
        let fresh_at = fresh.as_ref().map(|_| self.script.given.len());
        let mut warnings = Vec::new();
        let mut latest = self.latest.clone();
        loop {
            if self.script.given.len() < latest.answered.len() {
                latest = self.start.clone();
            }
            let mut at = latest.clone();
            let Some(job) = at.agenda.pop().filter(|_| at.end.is_none()) else {
                self.question = None;
                self.now = at;
                break;
            };
            let mut interview = Interview {
                at,
                topic: job.topic,
                step: job.step,
                script: &mut self.script,
                fresh: &mut fresh,
                dice: &mut self.dice,
                rolls_on: false,
            };
            let done = interview.perform(job.task);
            let Interview { at, topic, .. } = interview;
            match done {
                Ok(()) => latest = at,
                Err(Halt::Ask(mut question)) => {
                    question.warnings.append(&mut warnings);
                    self.question = Some(*question);
                    self.now = at;
                    break;
                }
                Err(Halt::Refused(problems)) => {
                    // An answer that was kept or assumed is asked for, with the reason.
                    let last = self.script.given.len().min(at.answered.len() + 1);
                    let last = last.checked_sub(1).filter(|&last| Some(last) != fresh_at);
                    let Some(last) = last else {
                        return Err(problems);
                    };
                    let sentence =
                        |problem: &Problem| format!("{}.", capitalised(&problem.message));
                    warnings = problems.0.iter().map(sentence).collect();
                    self.script.reopen(last);
                }
                Err(Halt::Detour(task)) => {
                    if self.script.given.len() == at.answered.len() {
                        let before = at.answered.len() - ANSWERS_OF_A_WAY_OUT;
                        let begun = self.script.given[latest.answered.len()..before].to_vec();
                        self.script.keep(begun);
                    }
                    let step = job.step;
                    latest.agenda.push(Job { task, topic, step });
                    latest.answered = at.answered;
                }
                Err(Halt::Revisit(position)) => {
                    let before = at.answered.len() - ANSWERS_OF_A_WAY_OUT;
                    self.script.given.truncate(before);
                    self.reopen(position);
                }
            }
        }
        self.latest = latest;
        Ok(())
    }
}
