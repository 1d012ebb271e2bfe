//! Laying out the forms of a night, box by box.

use std::collections::HashSet;

use super::answer::{Answer, Answered, Origin};
use super::draft::Draft;
use super::entry::Entry;
use super::pencil::{Pencil, SEPARATOR};
use super::query::Query;
use super::question::{Form, Input, Need, Question};
use super::writing::Turnout;
use crate::campaign::PlayerId;
use crate::campaign::edit::Key;
use crate::dice::Dice;
use crate::play::{Missing, Outcome, State};
use crate::problem::{Problem, Problems};
use crate::rules::Roller;
use crate::words::capitalised;

/// The parts that every night has. A rule set's own come between the first and the last.
pub const START: &str = "Start";
pub const BATTLES: &str = "Battles";
pub const CLOSE: &str = "Close";

/// One pass over the forms. It ends early if an entry is written, since what follows may then differ.
pub struct Night<'n> {
    pub draft: &'n Draft,
    pub outcome: &'n Outcome<'n>,
    /// How things stand after the last step.
    pub state: &'n State<'n>,
    pub(super) pencil: &'n mut Pencil,
    dice: &'n mut Dice,
    /// The key of the box that has just been filled. Only its faults are the organiser's to hear of.
    fresh: Option<&'n str>,
    forms: Vec<Form>,
    heading: String,
    keys: HashSet<String>,
    pub(super) in_hand: EntryInHand,
    pub(super) turnout: Option<Turnout>,
}

/// What is known of the boxes that are written together.
#[derive(Default)]
pub(super) struct EntryInHand {
    /// The key of the first.
    pub key: Option<String>,
    /// One of them differs from the file.
    pub is_changed: bool,
    pub has_fresh_answer: bool,
    pub was_rolled: bool,
    /// What is changed stood against the rules, so its reason goes with it.
    pub replaces_irregular: bool,
}

/// The forms of `draft`, unless something comes of an entry.
pub fn lay_out(
    draft: &Draft,
    pencil: &mut Pencil,
    dice: &mut Dice,
    fresh: Option<&str>,
) -> Result<Vec<Form>, Turnout> {
    let outcome = draft.outcome();
    let state = draft.before(draft.steps().len());
    let mut night = Night {
        draft,
        outcome: &outcome,
        state: &state,
        pencil,
        dice,
        fresh,
        forms: Vec::new(),
        heading: String::new(),
        keys: HashSet::new(),
        in_hand: EntryInHand::default(),
        turnout: None,
    };
    state.rules.rule_set.lay_out(&mut night);
    night.closing_form();
    night.forms.retain(|form| !form.questions.is_empty());
    night.turnout.map_or(Ok(night.forms), Err)
}

impl<'n> Night<'n> {
    /// Begins a piece of paper. One that gets no boxes is left out.
    pub fn form(&mut self, part: &'static str, heading: impl Into<String>) -> &mut Form {
        let heading = self.unique(heading.into());
        self.heading.clone_from(&heading);
        self.forms.push(Form {
            part,
            heading,
            detail: String::new(),
            player: None,
            is_secret: false,
            questions: Vec::new(),
        });
        self.form_in_hand()
    }

    /// As in "Ann's orders".
    pub fn form_of(&mut self, part: &'static str, player: PlayerId, paper: &str) -> &mut Form {
        let who = self.who(player);
        let form = self.form(part, format!("{who}'s {paper}"));
        form.player = Some(who.to_owned());
        form
    }

    /// The form with the date, and the changes to pools.
    pub fn start_form(&mut self) {
        self.form(START, capitalised(&self.draft.turn_label()));
        let held = self.draft.turn().and_then(|turn| turn.date);
        self.entry(|night| {
            let query = Query::date("Date").holding_typed(held);
            let date = night.ask(query.or_skip("not recorded").need(Need::Optional))?;
            Some(Entry::of_turn().with_any(night.draft, Key::Date, date))
        });
        self.pools_before_play();
    }

    /// The next boxes are about this.
    pub fn section(&mut self, heading: impl Into<String>) {
        self.heading = heading.into();
    }

    pub fn end_section(&mut self) {
        self.heading = self.form_in_hand().heading.clone();
    }

    pub fn who(&self, player: PlayerId) -> &'n str {
        self.draft.campaign.player(player)
    }

    /// What the step at this position lacks.
    pub fn gaps(&self, step: usize) -> impl Iterator<Item = &'n Missing> + use<'n> {
        let missing = self.outcome.missing.iter();
        missing.filter(move |missing| missing.step() == Some(step))
    }

    /// `boxes` asks its questions, and gives what is to be written once it has all their answers.
    /// That is done if one of them differs from the file.
    pub fn entry(&mut self, boxes: impl FnOnce(&mut Self) -> Option<Entry>) {
        if self.turnout.is_some() {
            return;
        }
        let entry = boxes(self);
        if let Some(entry) = entry.filter(|_| self.is_changed() && self.turnout.is_none()) {
            self.write(entry);
        }
        self.in_hand = EntryInHand::default();
    }

    /// Whether a box of the entry in hand differs from the file.
    pub fn is_changed(&self) -> bool {
        self.in_hand.is_changed
    }

    /// Whether a box of the entry in hand has just been rolled for the table.
    pub fn was_rolled(&self) -> bool {
        self.in_hand.was_rolled
    }

    /// Puts a box on the form, and gives what is in it. It belongs inside an [`entry`](Self::entry).
    pub fn ask<'q, T: Clone + 'q>(&mut self, mut query: Query<'q, T>) -> Option<T> {
        self.place(&mut query.question);
        query.question.can_roll = query.roll.is_some() && self.state.rules.dice == Roller::Resolver;
        let found = self.pencilled(&query).or_else(|| self.unpencilled(&query));
        let mut question = query.question;
        let value = found.and_then(|(value, answered)| {
            let is_whole = is_whole(&question.input, &answered.answer);
            question.answered = Some(answered);
            is_whole.then_some(value)
        });
        question.is_open = value.is_none();
        self.form_in_hand().questions.push(question);
        value
    }

    /// Shows a box whose choices are not known yet. `until` is as in "after the result".
    pub fn wait(&mut self, prompt: &str, until: &str) {
        let mut question = Question::new(prompt, Input::Waiting);
        question.help = until.to_owned();
        question.is_open = false;
        question.heading.clone_from(&self.heading);
        question.key = self.unique(format!("{}{SEPARATOR}{prompt}, {until}", self.heading));
        self.form_in_hand().questions.push(question);
    }

    /// Tells what followed from the last box.
    pub fn tell(&mut self, sentence: String) {
        if let Some(last) = self.form_in_hand().questions.last_mut() {
            last.effects.push(sentence);
        }
    }

    /// The forms so far.
    pub(super) fn forms(&self) -> &[Form] {
        &self.forms
    }

    fn form_in_hand(&mut self) -> &mut Form {
        self.forms.last_mut().expect("a box is on a form")
    }

    /// Gives it its heading, and a key that other answers do not change.
    fn place(&mut self, question: &mut Question) {
        let within = self.in_hand.key.as_ref().unwrap_or(&self.heading);
        question.key = self.unique(format!("{within}{SEPARATOR}{}", question.prompt));
        question.heading.clone_from(&self.heading);
        question.entry = self.in_hand.key.get_or_insert(question.key.clone()).clone();
    }

    fn unique(&mut self, name: String) -> String {
        let mut unique = name.clone();
        let mut copy = 1;
        while !self.keys.insert(unique.clone()) {
            copy += 1;
            unique = format!("{name} ({copy})");
        }
        unique
    }

    fn pencilled<'q, T: Clone + 'q>(&mut self, query: &Query<'q, T>) -> Option<(T, Answered)> {
        let question = &query.question;
        let (answer, origin) = match self.pencil.take(question) {
            Some(mark) => (mark.answer, mark.origin),
            None if query.rolls_at_once && question.can_roll => (Answer::Roll, Origin::Given),
            None => return None,
        };
        let is_fresh = self.fresh == Some(&question.key);
        self.in_hand.has_fresh_answer |= is_fresh;
        let (value, answered) = match self.read(query, answer, origin) {
            Ok(read) => read,
            Err(problem) => {
                if is_fresh {
                    self.turnout = Some(Turnout::Refused(Problems::from(problem)));
                }
                return None;
            }
        };
        let Answered { answer, origin, .. } = &answered;
        if question.held.as_ref() == Some(answer) && *origin == Origin::Given {
            return None;
        }
        self.pencil.mark(question, answer.clone(), *origin);
        self.in_hand.is_changed |=
            !answer.is_blank() || question.held.is_some() || query.is_blank_written;
        self.in_hand.was_rolled |= *origin == Origin::Rolled;
        self.in_hand.replaces_irregular |=
            question.held.iter().any(|held| query.is_irregular(held));
        Some((value, answered))
    }

    /// What the file has, or else the only legal answer.
    fn unpencilled<'q, T: Clone + 'q>(&mut self, query: &Query<'q, T>) -> Option<(T, Answered)> {
        // An answer that a change to an earlier box has made illegal is asked for again.
        let holds = |held: &Answer| !(self.is_changed() && query.is_irregular(held));
        let (answer, origin) = match query.question.held.clone().filter(holds) {
            Some(held) if query.was_rolled => (held, Origin::Rolled),
            Some(held) => (held, Origin::Given),
            None => (query.only_answer()?, Origin::Assumed),
        };
        self.read(query, answer, origin).ok()
    }

    /// A roll becomes the face that came up, so that it is never made again.
    fn read<'q, T: Clone + 'q>(
        &mut self,
        query: &Query<'q, T>,
        answer: Answer,
        origin: Origin,
    ) -> Result<(T, Answered), Problem> {
        let (answer, origin) = match answer {
            Answer::Roll => {
                let roll = query.roll.as_ref().filter(|_| query.question.can_roll);
                let face = roll.and_then(|roll| roll(self.dice));
                let face = face.ok_or_else(|| Problem::error("this cannot be rolled for you"))?;
                (face, Origin::Rolled)
            }
            blank if blank.is_blank() && query.question.skip.is_some() => (Answer::Skip, origin),
            answer => (answer, origin),
        };
        let (value, words) = query.read(&answer)?;
        Ok((
            value,
            Answered {
                answer,
                words,
                origin,
            },
        ))
    }
}

/// An order may be picked a place at a time.
fn is_whole(input: &Input, answer: &Answer) -> bool {
    match (input, answer) {
        (
            Input::SeveralOf {
                choices,
                ordered: true,
            },
            Answer::Several(names),
        ) => names.len() == choices.len(),
        _ => true,
    }
}
