//! The machine: an answer goes into a box, and the forms come out as they then are.

use super::answer::{Answer, Origin};
use super::draft::Draft;
use super::guide::{Guide, Place};
use super::night::{self, CLOSE, START};
use super::pencil::Pencil;
use super::question::{Form, Input, Need, Question};
use super::writing::{End, Turnout};
use crate::dice::Dice;
use crate::journal::{Change, Journal};
use crate::problem::{Problem, Problems};

/// A night that is being entered, or a settled turn that is being corrected.
pub struct Recording {
    pub(super) now: Moment,
    /// Before each answer to [`question`](Self::question).
    pub(super) earlier: Vec<Moment>,
    pub(super) forms: Vec<Form>,
    pub(super) guide: Guide,
    dice: Dice,
}

/// All that the forms and the next question follow from.
#[derive(Clone)]
pub(super) struct Moment {
    pub draft: Draft,
    pub pencil: Pencil,
    pub place: Place,
    pub end: Option<End>,
}

impl Journal {
    /// Begins entering the open turn, or else the next.
    pub fn record(&self, dice: Dice) -> Result<Recording, Problems> {
        Recording::new(Draft::of_night(self)?, None, dice)
    }

    /// Begins correcting the settled turn of this number.
    pub fn correct(&self, turn: usize, dice: Dice) -> Result<Recording, Problems> {
        Recording::new(Draft::of_settled(self, turn)?, None, dice)
    }
}

impl Recording {
    pub(super) fn new(draft: Draft, pencil: Option<Pencil>, dice: Dice) -> Result<Self, Problems> {
        let is_new = pencil.is_none();
        let mut recording = Self {
            now: Moment {
                draft,
                pencil: pencil.unwrap_or_default(),
                place: Place::default(),
                end: None,
            },
            earlier: Vec::new(),
            forms: Vec::new(),
            guide: Guide::default(),
            dice,
        };
        recording.lay_out(None)?;
        if is_new {
            recording.pass_over_what_is_behind()?;
        }
        Ok(recording)
    }

    /// As in "The Cinder Marches, phase 4".
    pub fn title(&self) -> String {
        format!("{}, {}", self.now.draft.campaign.name, self.turn_label())
    }

    /// As in "phase 4".
    pub fn turn_label(&self) -> String {
        self.now.draft.turn_label()
    }

    /// The parts of this night in their order, with those that have no form yet.
    pub fn parts(&self) -> Vec<&'static str> {
        let rules = self.now.draft.rules();
        [&[START], rules.rule_set.parts(rules), &[CLOSE]].concat()
    }

    /// The papers that can be entered now. More come as they become known. The last is the one that ends the night.
    pub fn forms(&self) -> &[Form] {
        &self.forms
    }

    /// Puts an answer in any box, in place of what is there, and says what followed. An error changes nothing.
    pub fn fill(&mut self, key: &str, answer: Answer) -> Result<Vec<String>, Problems> {
        let question = self
            .find(key)
            .filter(|question| !matches!(question.input, Input::Waiting));
        let Some(question) = question.filter(|_| !self.has_ended()).cloned() else {
            return Err(Problem::error("that box is no longer there").into());
        };
        let before = self.now.clone();
        // Only an answer about the end itself may end the night.
        let ending = self.questions().next_back().map(|last| last.entry.clone());
        if let Some(ending) = ending.filter(|ending| *ending != question.entry) {
            self.now.pencil.erase_entry(&ending);
        }
        self.now
            .pencil
            .mark(&question, answer.clone(), Origin::Given);
        if let Err(problems) = self.lay_out(Some(key)) {
            self.now = before;
            return Err(problems);
        }
        // A box that has been emptied is not asked again.
        let is_emptied = |question: &&Question| question.is_open && question.held.is_none();
        let was_cleared = answer.is_blank() && question.held.is_some();
        if let Some(emptied) = self
            .find(key)
            .filter(is_emptied)
            .filter(|_| was_cleared)
            .cloned()
        {
            self.now.pencil.mark(&emptied, answer, Origin::Given);
            self.lay_out(None)?;
        }
        Ok(self.now.draft.news_since(&before.draft))
    }

    /// The campaign with every entry so far, as an open turn. It costs little, and can be saved after every answer.
    /// A correction changes nothing until it is finished.
    pub fn draft(&self) -> Change {
        self.now.draft.change()
    }

    /// The campaign as the answers so far leave it, to draw the map from. In a correction it ends with that turn.
    pub fn journal(&self) -> Journal {
        self.now.draft.journal()
    }

    /// Whether there is nothing left but to [`finish`](Self::finish).
    pub fn has_ended(&self) -> bool {
        self.now.end.is_some()
    }

    /// Whether the last answer closed the turn, or stored the correction.
    pub fn is_closed(&self) -> bool {
        matches!(self.now.end, Some(End::Closed | End::Corrected(_)))
    }

    /// Whether there are answers that only [`progress`](Self::progress) holds: a correction, or half a form.
    pub fn has_unwritten_answers(&self) -> bool {
        self.has_unstored_correction() || self.now.pencil.has_answers()
    }

    pub(super) fn has_unstored_correction(&self) -> bool {
        let draft = &self.now.draft;
        draft.is_correction() && draft.text() != draft.original.text()
    }

    /// Resolves the turn if it was closed. At any other moment it stays open, with all that was entered.
    pub fn finish(mut self) -> Result<Change, Problems> {
        let draft = self.now.draft;
        match self.now.end {
            Some(End::Closed) => draft.resolved(&mut self.dice),
            Some(End::Corrected(change)) => Ok(*change),
            Some(End::Stopped) | None => Ok(draft.stopped()),
        }
    }

    pub(super) fn questions(&self) -> impl DoubleEndedIterator<Item = &Question> + Clone {
        self.forms.iter().flat_map(|form| &form.questions)
    }

    pub(super) fn find(&self, key: &str) -> Option<&Question> {
        self.questions().find(|question| question.key == key)
    }

    /// Writes each entry that is whole. Each pass that does so erases an answer, so this ends.
    pub(super) fn lay_out(&mut self, mut fresh: Option<&str>) -> Result<(), Problems> {
        let now = &mut self.now;
        while now.end.is_none() {
            match night::lay_out(&now.draft, &mut now.pencil, &mut self.dice, fresh.take()) {
                Ok(forms) => {
                    self.forms = forms;
                    break;
                }
                Err(Turnout::Changed(draft)) => now.draft = draft,
                Err(Turnout::Ended(draft, end)) => {
                    now.draft = draft;
                    now.end = Some(end);
                }
                Err(Turnout::Refused(problems)) => return Err(problems),
            }
        }
        self.find_next_question();
        Ok(())
    }

    /// The file cannot say that a box was left empty. Those above its last answer are taken to have been.
    fn pass_over_what_is_behind(&mut self) -> Result<(), Problems> {
        let draft = &self.now.draft;
        let papers = self.forms.iter().filter(|form| form.part != CLOSE);
        let questions: Vec<&Question> = papers.flat_map(|form| &form.questions).collect();
        let is_entered =
            |question: &&Question| question.held.is_some() && question.need != Need::OnRequest;
        let behind = match questions.iter().rposition(is_entered) {
            _ if draft.is_correction() => questions.len(),
            Some(last) if draft.has_play() => last,
            _ => return Ok(()),
        };
        for question in &questions[..behind] {
            if question.is_open && matches!(question.need, Need::Optional | Need::Expected) {
                let blank = match question.input {
                    Input::SeveralOf { .. } => Answer::Several(Vec::new()),
                    _ => Answer::Skip,
                };
                self.now.pencil.mark(question, blank, Origin::Given);
            }
        }
        self.lay_out(None)
    }
}
