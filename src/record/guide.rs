//! The boxes one at a time, for a front end that asks a question and waits. Menus lead to any other box.

use super::answer::{Answer, Origin};
use super::night::CLOSE;
use super::query::{Choices, Query};
use super::question::{Choice, Form, Input, Need, Question};
use super::recording::Recording;
use super::writing::End;
use crate::problem::{Problem, Problems};

/// What is asked next.
#[derive(Clone, Default)]
pub(super) enum Place {
    /// The first open box.
    #[default]
    Next,
    /// The same, but the entry with this key and the form with this heading are finished first.
    After {
        entry: String,
        form: String,
    },
    /// The box with this key, open or not.
    Box(String),
    /// What can be done in place of answering the box with this key.
    Instead(String),
    Forms,
    /// The boxes of the form with this heading.
    Boxes(String),
    /// The question that ends a correction.
    Storing,
}

/// Where a line of a menu leads.
#[derive(Clone)]
enum Lead {
    To(Place),
    Fill(String, Answer),
    DropCorrection,
}

#[derive(Default)]
pub(super) struct Guide {
    question: Option<Question>,
    /// Empty unless the question is a menu.
    leads: Choices<Lead>,
}

impl Guide {
    fn at(question: &Question) -> Self {
        Self {
            question: Some(question.clone()),
            leads: Vec::new(),
        }
    }

    fn menu(heading: &str, prompt: &str, warnings: &[String], leads: Choices<Lead>) -> Self {
        let query = Query::one_of(prompt, leads.clone()).warning(warnings.to_vec());
        let mut question = query.question;
        question.heading = heading.to_owned();
        question.can_be_something_else = false;
        Self {
            question: Some(question),
            leads,
        }
    }
}

fn line(name: impl Into<String>, place: Place) -> (Choice, Lead) {
    (Choice::named(name), Lead::To(place))
}

fn filling(question: &Question, choices: &[Choice]) -> Choices<Lead> {
    let lead = |choice: &Choice| Lead::Fill(question.key.clone(), Answer::One(choice.name.clone()));
    choices
        .iter()
        .map(|choice| (choice.clone(), lead(choice)))
        .collect()
}

fn boxes(form: &Form, questions: &[Question]) -> Choices<Lead> {
    let fillable = questions
        .iter()
        .filter(|question| !matches!(question.input, Input::Waiting));
    let named = |question: &Question| {
        let words = question.with_its_answer();
        let name = if question.heading == form.heading {
            words
        } else {
            format!("{}. {words}", question.heading)
        };
        line(name, Place::Box(question.key.clone()))
    };
    fillable.map(named).collect()
}

fn is_asked(question: &&Question) -> bool {
    question.is_open && question.need > Need::OnRequest
}

impl Recording {
    /// The next box in the order of the paper, or a menu. `None` once the recording has ended.
    pub fn question(&self) -> Option<&Question> {
        self.guide.question.as_ref()
    }

    /// The form that [`question`](Self::question) is on, unless that is a menu.
    pub fn form(&self) -> Option<&Form> {
        self.form_with(&self.question()?.key)
    }

    /// Answers [`question`](Self::question). Says what followed, and what was assumed on the way to the next.
    /// An error changes nothing.
    pub fn answer(&mut self, answer: Answer) -> Result<Vec<String>, Problems> {
        let question = self
            .question()
            .ok_or_else(|| Problem::error("there is no question left to answer"))?;
        let lead = match answer {
            Answer::SomethingElse if question.can_be_something_else => {
                Lead::To(Place::Instead(question.key.clone()))
            }
            _ if self.guide.leads.is_empty() => Lead::Fill(question.key.clone(), answer),
            _ => Query::one_of("", self.guide.leads.clone()).read(&answer)?.0,
        };
        let before = self.now.clone();
        let mut sentences = Vec::new();
        match lead {
            Lead::To(place) => self.now.place = place,
            Lead::DropCorrection => self.now.end = Some(End::Stopped),
            Lead::Fill(key, answer) => sentences = self.fill_and_go_on(&key, answer)?,
        }
        self.earlier.push(before);
        self.find_next_question();
        Ok(sentences)
    }

    /// Takes back the last [`answer`](Self::answer). False if there is none.
    pub fn back(&mut self) -> bool {
        let Some(earlier) = self.earlier.pop() else {
            return false;
        };
        self.now = earlier;
        self.lay_out(None).is_ok()
    }

    fn fill_and_go_on(&mut self, key: &str, answer: Answer) -> Result<Vec<String>, Problems> {
        let place = Place::After {
            entry: self
                .find(key)
                .map(|question| question.entry.clone())
                .unwrap_or_default(),
            form: self
                .form_with(key)
                .map(|form| form.heading.clone())
                .unwrap_or_default(),
        };
        let told = self.assumptions();
        let mut sentences = self.fill(key, answer)?;
        self.now.place = place;
        sentences.extend(
            self.assumptions()
                .into_iter()
                .filter(|assumed| !told.contains(assumed)),
        );
        Ok(sentences)
    }

    /// Those above the first open box.
    fn assumptions(&self) -> Vec<String> {
        let passed = self.questions().take_while(|question| !is_asked(question));
        let assumed = passed.filter(|question| {
            question
                .answered
                .as_ref()
                .is_some_and(|answered| answered.origin == Origin::Assumed)
        });
        let sentence = |question: &Question| {
            format!(
                "Assumed, in {}. {}.",
                question.heading,
                question.with_its_answer()
            )
        };
        assumed.map(sentence).collect()
    }

    fn form_with(&self, key: &str) -> Option<&Form> {
        let has_it = |form: &&Form| form.questions.iter().any(|question| question.key == key);
        self.forms.iter().find(has_it)
    }

    pub(super) fn find_next_question(&mut self) {
        let guide = self.forms.last().filter(|_| !self.has_ended());
        self.guide = guide
            .and_then(|closing| self.guide_to_place(closing))
            .unwrap_or_default();
    }

    fn guide_to_place(&self, closing: &Form) -> Option<Guide> {
        // The first box of the last entry is the one that ends the recording.
        let last_entry = &closing.questions.last()?.entry;
        let last_at = closing
            .questions
            .iter()
            .position(|question| question.key == *last_entry)?;
        let last = &closing.questions[last_at];
        let extras = boxes(closing, &closing.questions[..last_at]);
        let change = line("change an answer, or add one", Place::Forms);
        let guide = match &self.now.place {
            Place::Box(key) if let Some(question) = self.find(key) => Guide::at(question),
            Place::Instead(key) if let Some(question) = self.find(key) => {
                let leads = [filling(question, &question.others), vec![change], extras].concat();
                Guide::menu(&question.heading, "What happened instead?", &[], leads)
            }
            Place::Forms => Guide::menu(&closing.heading, "Which paper?", &[], self.papers()),
            Place::Boxes(heading)
                if let Some(form) = self.forms.iter().find(|form| form.heading == *heading) =>
            {
                Guide::menu(heading, "Which box?", &[], boxes(form, &form.questions))
            }
            Place::Storing => {
                let go_on = line("no: go on correcting", Place::Next);
                let leads = [filling(last, last.input.choices()), vec![go_on]].concat();
                Guide::menu(&last.heading, &last.prompt, &last.warnings, leads)
            }
            _ => match self.next_open().filter(|question| question.key != last.key) {
                Some(question) => Guide::at(question),
                None if self.now.draft.is_correction() => self.corrections(extras),
                None => {
                    let leads =
                        [filling(last, last.input.choices()), vec![change], extras].concat();
                    Guide::menu(&last.heading, &last.prompt, &last.warnings, leads)
                }
            },
        };
        Some(guide)
    }

    /// A correction asks only about the form that was changed.
    fn next_open(&self) -> Option<&Question> {
        let mut open = self.questions().filter(is_asked);
        let is_correction = self.now.draft.is_correction();
        let Place::After { entry, form } = &self.now.place else {
            return open.next().filter(|_| !is_correction);
        };
        let is_on_form = |question: &&Question| {
            self.form_with(&question.key)
                .is_some_and(|on| on.heading == *form)
        };
        // If its first box is open again, it was written, and that is a new line.
        let is_rest = |question: &&Question| question.entry == *entry && question.key != *entry;
        let in_entry = open.clone().find(is_rest);
        in_entry.or_else(|| open.find(|question| !is_correction || is_on_form(question)))
    }

    fn papers(&self) -> Choices<Lead> {
        let papers = self.forms.iter().filter(|form| form.part != CLOSE);
        let named = |form: &Form| {
            let (choice, lead) = line(&form.heading, Place::Boxes(form.heading.clone()));
            (
                choice.with_detail(if form.is_finished() {
                    ""
                } else {
                    "not finished"
                }),
                lead,
            )
        };
        papers.map(named).collect()
    }

    fn corrections(&self, extras: Choices<Lead>) -> Guide {
        let done = self
            .has_unstored_correction()
            .then(|| line("done: see what follows", Place::Storing));
        let drop = (Choice::named("leave it as it was"), Lead::DropCorrection);
        let leads = [
            done.into_iter().collect(),
            self.papers(),
            extras,
            vec![drop],
        ]
        .concat();
        let heading = format!("Correcting {}", self.turn_label());
        Guide::menu(&heading, "What is to be corrected?", &[], leads)
    }
}
