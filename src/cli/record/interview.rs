//! Asking, remembering the answers, and entering them in the draft.

use toml_edit::Value;

use super::autosave::Autosave;
use super::draft::Draft;
use crate::campaign::PlayerId;
use crate::campaign::edit::{self, Edit};
use crate::cli::output;
use crate::cli::prompt::{self, Unanswered};
use crate::dice::Dice;
use crate::input::{names, numbers};
use crate::limits;
use crate::map::SpaceId;
use crate::play::{Event, EventKind, Fault, FaultLevel, State};
use crate::problem::{Problem, Problems};
use crate::words::{Wording, capitalised};

const ELSE: &str = "something else happened";
const STOP: &str = "stop";
const LIST_HELP: &str = "type to narrow, Enter picks, Esc goes back, Ctrl-C stops";

/// Why the questions end early.
pub enum Halt {
    Back,
    Stop,
    Failed(Problems),
}

pub type Asked<T = ()> = Result<T, Halt>;
/// Labels, each with what it stands for.
pub type Choices<T> = Vec<(String, T)>;
pub type Keys = Vec<(&'static str, Value)>;

impl From<Problems> for Halt {
    fn from(problems: Problems) -> Self {
        Self::Failed(problems)
    }
}

impl From<Unanswered> for Halt {
    fn from(why: Unanswered) -> Self {
        if why == Unanswered::Back {
            Self::Back
        } else {
            Self::Stop
        }
    }
}

#[derive(Clone)]
enum Answer {
    Picked(usize),
    Typed(String),
    Rolled(Value),
}

#[derive(Default)]
pub struct Answers(Vec<Answer>);

impl Answers {
    /// Drops the last answer, with any dice that it rolled. False if there is none.
    pub fn take_back(&mut self) -> bool {
        std::iter::from_fn(|| self.0.pop()).any(|answer| !matches!(answer, Answer::Rolled(_)))
    }
}

pub struct Interview<'i, 'l> {
    pub draft: Draft,
    /// The step that the questions are about, if they are about one.
    pub step: Option<usize>,
    answers: &'i mut Answers,
    used: usize,
    /// Earlier answers are being run through again, and what they led to has been shown.
    is_quiet: bool,
    autosave: &'i mut Autosave<'l>,
    dice: &'i mut Dice,
}

impl<'i, 'l> Interview<'i, 'l> {
    pub fn new(
        draft: Draft,
        answers: &'i mut Answers,
        autosave: &'i mut Autosave<'l>,
        dice: &'i mut Dice,
    ) -> Self {
        Self {
            draft,
            step: None,
            is_quiet: !answers.0.is_empty(),
            answers,
            used: 0,
            autosave,
            dice,
        }
    }

    pub fn say(&self, text: impl AsRef<str>) {
        if !self.is_quiet {
            output::say(text);
        }
    }

    fn answer(&mut self, ask: impl FnOnce(&mut Dice) -> Asked<Answer>) -> Asked<Answer> {
        if self.used == self.answers.0.len() {
            self.is_quiet = false;
            self.autosave.keep(&self.draft.entered.source.text)?;
            self.answers.0.push(ask(self.dice)?);
        }
        self.used += 1;
        Ok(self.answers.0[self.used - 1].clone())
    }

    /// Dice are kept among the answers, so that going back does not roll earlier ones afresh.
    pub fn roll(&mut self, roll: impl FnOnce(&mut Dice) -> Option<Value>) -> Asked<Value> {
        match self.answer(|dice| roll(dice).map(Answer::Rolled).ok_or(Halt::Back))? {
            Answer::Rolled(value) => Ok(value),
            _ => Err(Halt::Back),
        }
    }

    /// One of `choices`, with no way round them.
    pub fn choose<T>(&mut self, question: &str, choices: Choices<T>) -> Asked<T> {
        let (mut labels, values): (Vec<String>, Vec<T>) = choices.into_iter().unzip();
        labels.push(STOP.to_owned());
        match self.answer(|_| {
            Ok(Answer::Picked(prompt::choose(
                question, &labels, LIST_HELP,
            )?))
        })? {
            Answer::Picked(position) => values.into_iter().nth(position).ok_or(Halt::Stop),
            _ => Err(Halt::Back),
        }
    }

    /// One of `legal`, or `None` if something else happened.
    pub fn choose_or_else<T>(&mut self, question: &str, legal: Choices<T>) -> Asked<Option<T>> {
        let choices = legal.into_iter().map(|(label, value)| (label, Some(value)));
        self.choose(question, choices.chain([(ELSE.to_owned(), None)]).collect())
    }

    /// One of `legal`, or of `others` if something else happened. `enter` then asks for the reason.
    pub fn pick<T: Clone>(
        &mut self,
        question: &str,
        legal: Choices<T>,
        others: Choices<T>,
    ) -> Asked<T> {
        loop {
            match self.choose_or_else(question, legal.clone())? {
                Some(value) => return Ok(value),
                None if others.is_empty() => self.allow_here()?,
                None => return self.choose("Against the rules, it was:", others),
            }
        }
    }

    /// As `pick`, among all of `choices`. Those that `is_legal` come first.
    pub fn pick_among<T: Clone>(
        &mut self,
        question: &str,
        choices: Choices<T>,
        is_legal: impl Fn(&T) -> bool,
    ) -> Asked<T> {
        let (legal, others) = choices.into_iter().partition(|(_, value)| is_legal(value));
        self.pick(question, legal, others)
    }

    /// A space of `legal` or, where there is a label for that, none.
    pub fn pick_space(
        &mut self,
        question: &str,
        state: &State<'_>,
        legal: &[SpaceId],
        none: Option<&str>,
    ) -> Asked<Option<SpaceId>> {
        let spaces = state
            .campaign
            .map
            .ids()
            .map(|space| (space_label(state, space), Some(space)));
        let choices = none
            .map(|label| (label.to_owned(), None))
            .into_iter()
            .chain(spaces)
            .collect();
        self.pick_among(question, choices, |space| {
            space.is_none_or(|space| legal.contains(&space))
        })
    }

    /// Asks until `read` accepts what is typed.
    pub fn typed<T>(
        &mut self,
        question: &str,
        help: &str,
        read: impl Fn(&str) -> Result<T, Problem>,
    ) -> Asked<T> {
        let help = format!("{help}; Esc goes back, Ctrl-C stops");
        let ask = |_: &mut Dice| loop {
            let line = prompt::line(question, &help)?;
            match read(&line) {
                Ok(_) => return Ok(Answer::Typed(line)),
                Err(problem) => output::say(sentence(&problem)),
            }
        };
        match self.answer(ask)? {
            Answer::Typed(line) => read(&line).map_err(|_| Halt::Back),
            _ => Err(Halt::Back),
        }
    }

    /// As `typed`, where Enter alone leaves it out.
    pub fn optional<T>(
        &mut self,
        question: &str,
        read: impl Fn(&str) -> Result<T, Problem>,
    ) -> Asked<Option<T>> {
        self.typed(question, "Enter leaves it out", |line| {
            (!line.is_empty()).then(|| read(line)).transpose()
        })
    }

    pub fn reason(&mut self) -> Asked<String> {
        self.typed(
            "What happened, and why does it stand?",
            "the log will show this",
            read_text,
        )
    }

    pub fn allow_here(&mut self) -> Asked {
        let reason = self.reason()?;
        self.set("allow", reason)
    }

    /// Sets a key of the step in hand, or else of the turn.
    pub fn set(&mut self, key: &'static str, value: impl Into<Value>) -> Asked {
        self.enter(vec![Edit::Set(
            self.draft.address(self.step),
            key,
            value.into(),
        )])
    }

    /// Puts a step at `position`, and makes it the one in hand.
    pub fn add_step(&mut self, position: usize, player: PlayerId, verb: &str, keys: Keys) -> Asked {
        let head = [
            ("player", self.draft.campaign.player(player).into()),
            ("do", verb.into()),
        ];
        let step = edit::table(head.into_iter().chain(keys));
        self.step = Some(position);
        self.enter(vec![Edit::Insert(
            self.draft.address(None),
            "step",
            Some(position),
            step,
        )])
    }

    /// Makes the edits and says what they led to. What the rules refuse stands only with a reason.
    pub fn enter(&mut self, edits: Vec<Edit>) -> Asked {
        let mut draft = self
            .draft
            .edited(&edits)
            .map_err(|Problems(problems)| self.reject(&problems))?;
        let faults = errors(&draft);
        if !faults.is_empty() {
            let told = |fault: &Fault| Problem {
                hints: Vec::new(),
                ..draft.wording().fault(fault)
            };
            let halt = self.reject(&faults.iter().map(told).collect::<Vec<_>>());
            if !faults
                .iter()
                .all(|fault| fault.turn == draft.number && fault.refusal.can_be_allowed())
            {
                return Err(halt);
            }
            let reason = self.reason()?;
            let allow = |fault: &Fault| {
                Edit::Set(draft.address(fault.step), "allow", reason.as_str().into())
            };
            draft = draft.edited(&faults.iter().map(allow).collect::<Vec<_>>())?;
        }
        if !self.is_quiet {
            news(&self.draft, &draft)
                .iter()
                .for_each(|line| self.say(format!("  {line}")));
        }
        self.draft = draft;
        Ok(())
    }

    fn reject(&self, problems: &[Problem]) -> Halt {
        problems
            .iter()
            .for_each(|problem| self.say(sentence(problem)));
        Halt::Back
    }
}

fn errors(draft: &Draft) -> Vec<Fault> {
    draft
        .outcome()
        .faults
        .into_iter()
        .filter(|fault| fault.level == FaultLevel::Error)
        .collect()
}

fn sentence(problem: &Problem) -> String {
    let hint = problem
        .hints
        .first()
        .map(|hint| format!(": {hint}"))
        .unwrap_or_default();
    format!("! {}{hint}.", capitalised(&problem.message))
}

/// The sentences that `new` has and `old` lacks, but for those that only repeat an answer.
fn news(old: &Draft, new: &Draft) -> Vec<String> {
    let is_news = |event: &&Event| match &event.what {
        EventKind::Fought(_)
        | EventKind::Note(_)
        | EventKind::Allowed { .. }
        | EventKind::Passed
        | EventKind::Declined => false,
        // The summary follows at once.
        EventKind::Scored { .. } => false,
        EventKind::Order(_) | EventKind::Storm(_) => event.rolled,
        _ => true,
    };
    // A later roll by the resolver marks the unit's earlier ones too, which does not make them new.
    let unmarked = |wording: Wording<'_>, event: &Event| {
        wording.event(&Event {
            rolled: false,
            ..event.clone()
        })
    };
    let mut known: Vec<String> = old
        .events()
        .iter()
        .map(|event| unmarked(old.wording(), event))
        .collect();
    let is_new = |event: &&Event| {
        let line = unmarked(new.wording(), event);
        known
            .iter()
            .position(|old| *old == line)
            .map(|position| known.swap_remove(position))
            .is_none()
    };
    new.events()
        .iter()
        .filter(is_news)
        .filter(is_new)
        .map(|event| new.wording().event(event))
        .collect()
}

/// "Anvil (C2), Forge world".
pub fn space_label(state: &State<'_>, space: SpaceId) -> String {
    format!(
        "{}, {}",
        state.campaign.map.label_and_hex(space),
        state.kind(space).name
    )
}

pub fn players(state: &State<'_>, players: impl Iterator<Item = PlayerId>) -> Choices<PlayerId> {
    players
        .map(|player| (state.campaign.player(player).to_owned(), player))
        .collect()
}

/// Choices that are their own labels.
pub fn words(words: impl IntoIterator<Item = impl Into<String>>) -> Choices<String> {
    words
        .into_iter()
        .map(Into::into)
        .map(|word| (word.clone(), word))
        .collect()
}

pub fn read_text(line: &str) -> Result<String, Problem> {
    match line.chars().count() {
        0 => Err(Problem::error("this needs a few words")),
        1..=limits::TEXT_CHARACTERS => Ok(line.to_owned()),
        _ => Err(Problem::error(format!(
            "the limit is {}",
            numbers::counted(limits::TEXT_CHARACTERS, "character")
        ))),
    }
}

pub fn read_name(line: &str) -> Result<String, Problem> {
    names::check(line)
        .map(|()| line.to_owned())
        .map_err(|problem| Problem::error(problem.message))
}

pub fn read_count(line: &str) -> Result<i64, Problem> {
    let number = numbers::parse(line).and_then(numbers::within_limit)?;
    if number < 0 {
        Err(Problem::error("this cannot be below 0"))
    } else {
        Ok(number)
    }
}
