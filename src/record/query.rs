//! A question, together with what the file has for it and the reading of its answer.

use super::answer::Answer;
use super::question::{Choice, Die, Input, Need, Question};
use crate::dice::Dice;
use crate::input::date::Date;
use crate::input::{names, numbers};
use crate::limits;
use crate::problem::Problem;

/// Choices, each with what it stands for.
pub type Choices<T> = Vec<(Choice, T)>;
/// What an answer stands for, and the answer in words.
pub type Reading<T> = Result<(T, String), Problem>;
type Reader<'q, T> = Box<dyn Fn(&Answer) -> Reading<T> + 'q>;
type Roller<'q> = Box<dyn Fn(&mut Dice) -> Option<Answer> + 'q>;

pub struct Query<'q, T> {
    pub(super) question: Question,
    /// The legal choices, and then the others.
    choices: Choices<T>,
    /// For any answer but a choice.
    reader: Reader<'q, T>,
    pub(super) roll: Option<Roller<'q>>,
    /// It is rolled without being asked.
    pub(super) rolls_at_once: bool,
    /// The file says that its answer was rolled for the table.
    pub(super) was_rolled: bool,
    /// The file tells a box that was left empty from one that was never reached.
    pub(super) is_blank_written: bool,
    /// It is asked even with one choice.
    insists: bool,
}

impl<'q, T: Clone + 'q> Query<'q, T> {
    pub fn new(
        prompt: impl Into<String>,
        input: Input,
        reader: impl Fn(&Answer) -> Reading<T> + 'q,
    ) -> Self {
        Self {
            question: Question::new(prompt, input),
            choices: Vec::new(),
            reader: Box::new(reader),
            roll: None,
            rolls_at_once: false,
            was_rolled: false,
            is_blank_written: false,
            insists: false,
        }
    }

    /// On the map, if any of the choices is about a space.
    pub fn one_of(prompt: impl Into<String>, choices: Choices<T>) -> Self {
        Self::legal_or(prompt, choices, Vec::new())
    }

    /// `others` are for when something else happened.
    pub fn legal_or(prompt: impl Into<String>, mut legal: Choices<T>, others: Choices<T>) -> Self {
        let legal_count = legal.len();
        legal.extend(others);
        let all = distinct(legal);
        let mut choices = shown(&all);
        let is_on_map = choices.iter().any(|choice| choice.space.is_some());
        let others = choices.split_off(legal_count);
        let input = if is_on_map {
            Input::Space { choices }
        } else {
            Input::OneOf { choices }
        };
        let mut query = Self::new(prompt, input, |_| Err(wrong_kind("one of its choices")));
        query.question.others = others;
        query.choices = all;
        query
    }

    /// The legal ones of `choices`, with the rest as something else. With none legal, the organiser has already
    /// said that something else happened, so all are listed.
    pub fn among(
        prompt: impl Into<String>,
        choices: Choices<T>,
        is_legal: impl Fn(&T) -> bool,
    ) -> Self {
        let (legal, others): (Choices<T>, Choices<T>) =
            choices.into_iter().partition(|(_, value)| is_legal(value));
        if legal.is_empty() {
            Self::one_of(prompt, others).insisting()
        } else {
            Self::legal_or(prompt, legal, others)
        }
    }

    /// Its choices are the faces of this die.
    pub fn on_die(mut self, die: Die) -> Self {
        let faces = self.question.input.choices().to_vec();
        self.question.input = Input::Die { die, faces };
        self
    }

    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.question.help = help.into();
        self
    }

    pub fn warning(mut self, warnings: Vec<String>) -> Self {
        self.question.warnings = warnings;
        self
    }

    pub fn need(mut self, need: Need) -> Self {
        self.question.need = need;
        self
    }

    pub fn insisting(mut self) -> Self {
        self.insists = true;
        self
    }

    pub fn rolled_by(mut self, roll: impl Fn(&mut Dice) -> Option<Answer> + 'q) -> Self {
        self.roll = Some(Box::new(roll));
        self
    }

    pub fn rolled_at_once(mut self, at_once: bool) -> Self {
        self.rolls_at_once = at_once;
        self
    }

    pub fn never_rolled(mut self) -> Self {
        self.roll = None;
        self
    }

    pub fn marked_as_rolled(mut self, was_rolled: bool) -> Self {
        self.was_rolled = was_rolled;
        self
    }

    /// The file has this answer.
    pub fn holding_answer(mut self, held: Option<Answer>) -> Self {
        self.question.held = held;
        self
    }

    /// The file has the first choice that fits, if any does.
    pub fn holding_where(self, fits: impl Fn(&T) -> bool) -> Self {
        let held = self.choices.iter().find(|(_, value)| fits(value));
        let held = held.map(|(choice, _)| Answer::One(choice.name.clone()));
        self.holding_answer(held)
    }

    /// The file has this choice.
    pub fn holding(self, held: Option<T>) -> Self
    where
        T: PartialEq,
    {
        self.holding_where(|value| held.as_ref() == Some(value))
    }

    /// The file has this text, number or date.
    pub fn holding_typed(self, held: Option<impl ToString>) -> Self {
        self.holding_answer(held.map(|held| Answer::Text(held.to_string())))
    }

    /// For a box whose being left empty is written, as a pass is. `is_held` says whether the file has that.
    pub fn holding_blank(mut self, is_held: bool) -> Self {
        self.is_blank_written = true;
        if is_held {
            self.question.held = Some(Answer::Skip);
        }
        self
    }

    /// The box may be left empty, which `label` puts in words.
    pub fn or_skip(self, label: &str) -> Query<'q, Option<T>> {
        let words = label.to_owned();
        let reader = self.reader;
        let choices = self.choices.into_iter();
        Query {
            question: Question {
                skip: Some(label.to_owned()),
                need: Need::Expected,
                ..self.question
            },
            choices: choices
                .map(|(choice, value)| (choice, Some(value)))
                .collect(),
            reader: Box::new(move |answer| match answer {
                Answer::Skip => Ok((None, words.clone())),
                _ => reader(answer).map(|(value, words)| (Some(value), words)),
            }),
            roll: self.roll,
            rolls_at_once: self.rolls_at_once,
            was_rolled: self.was_rolled,
            is_blank_written: self.is_blank_written,
            insists: self.insists,
        }
    }

    pub(super) fn read(&self, answer: &Answer) -> Reading<T> {
        match answer {
            Answer::One(name) if !self.choices.is_empty() => find(&self.choices, name),
            _ => (self.reader)(answer),
        }
    }

    pub(super) fn is_irregular(&self, answer: &Answer) -> bool {
        let others = &self.question.others;
        matches!(answer, Answer::One(name) if others.iter().any(|other| other.name == *name))
    }

    /// The answer, if just one is legal.
    pub(super) fn only_answer(&self) -> Option<Answer> {
        let (Input::OneOf { choices } | Input::Space { choices }) = &self.question.input else {
            return None;
        };
        match (&choices[..], &self.question.skip) {
            _ if self.insists || self.question.need == Need::OnRequest => None,
            ([], Some(_)) => Some(Answer::Skip),
            ([only], None) => Some(Answer::One(only.name.clone())),
            _ => None,
        }
    }
}

impl<'q, T: Clone + 'q> Query<'q, Vec<T>> {
    pub fn several_of(prompt: impl Into<String>, choices: Choices<T>) -> Self {
        Self::several(prompt, choices, false)
    }

    /// The file has these of the choices.
    pub fn holding_names(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let names: Vec<String> = names.into_iter().map(Into::into).collect();
        self.holding_answer((!names.is_empty()).then_some(Answer::Several(names)))
    }

    /// All of `choices`, from first to last.
    pub fn order_of(prompt: impl Into<String>, choices: Choices<T>) -> Self {
        Self::several(prompt, choices, true)
    }

    fn several(prompt: impl Into<String>, choices: Choices<T>, ordered: bool) -> Self {
        let choices = distinct(choices);
        let input = Input::SeveralOf {
            choices: shown(&choices),
            ordered,
        };
        Self::new(prompt, input, move |answer| {
            let Answer::Several(picked) = answer else {
                return Err(wrong_kind("several of its choices"));
            };
            let mut values = Vec::new();
            let mut words: Vec<String> = Vec::new();
            for name in picked {
                let (value, name) = find(&choices, name)?;
                if words.contains(&name) {
                    return Err(Problem::error(format!("{name} is there twice")));
                }
                values.push(value);
                words.push(name);
            }
            let words = if words.is_empty() {
                "none".to_owned()
            } else {
                words.join(", ")
            };
            Ok((values, words))
        })
    }
}

impl Query<'_, String> {
    /// Choices that stand for their own names.
    pub fn word(
        prompt: impl Into<String>,
        words: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        let words = words.into_iter().map(Into::into);
        let choices = words.map(|word: String| (Choice::named(&word), word));
        Self::one_of(prompt, choices.collect())
    }

    pub fn text(prompt: impl Into<String>) -> Self {
        let longest = limits::TEXT_CHARACTERS;
        Self::new(prompt, Input::Text { longest }, move |answer| {
            let text = typed(answer)?;
            if text.chars().count() > longest {
                let limit = numbers::counted(longest, "character");
                return Err(Problem::error(format!("the limit is {limit}")));
            }
            Ok((text.to_owned(), text.to_owned()))
        })
    }

    pub fn name(prompt: impl Into<String>) -> Self {
        let longest = limits::NAME_CHARACTERS;
        Self::new(prompt, Input::Text { longest }, |answer| {
            let name = typed(answer)?;
            // Its hints are about quotes in a file.
            names::check(name).map_err(|problem| Problem::error(problem.message))?;
            Ok((name.to_owned(), name.to_owned()))
        })
    }
}

impl Query<'_, i64> {
    pub fn count(prompt: impl Into<String>) -> Self {
        Self::number(prompt, 0)
    }

    pub fn number(prompt: impl Into<String>, least: i64) -> Self {
        let most = limits::NUMBER;
        Self::new(prompt, Input::Number { least, most }, move |answer| {
            let number = match answer {
                Answer::Number(number) => *number,
                Answer::Text(text) if !text.trim().is_empty() => numbers::parse(text)?,
                _ => return Err(wrong_kind("a number")),
            };
            if number < least {
                let least = numbers::grouped(least);
                return Err(Problem::error(format!("this cannot be below {least}")));
            }
            Ok((numbers::within_limit(number)?, numbers::grouped(number)))
        })
    }

    /// One d6, or the sum of two.
    pub fn d6(prompt: impl Into<String>, count: i64) -> Self {
        let die = if count == 1 { Die::D6 } else { Die::TwoD6 };
        let faces = (count..=6 * count).map(|sum| (Choice::named(sum.to_string()), sum));
        Self::one_of(prompt, faces.collect())
            .on_die(die)
            .rolled_by(move |dice| {
                let sum: u32 = (0..count).map(|_| dice.d6()).sum();
                Some(Answer::One(sum.to_string()))
            })
    }
}

impl Query<'_, Date> {
    pub fn date(prompt: impl Into<String>) -> Self {
        Self::new(prompt, Input::Date, |answer| {
            let date = Date::parse(typed(answer)?)?;
            Ok((date, date.to_string()))
        })
        .help("as in 2026-03-06")
    }
}

pub fn wrong_kind(wanted: &str) -> Problem {
    Problem::error(format!("this question takes {wanted}"))
}

fn typed(answer: &Answer) -> Result<&str, Problem> {
    match answer {
        Answer::Text(text) if !text.trim().is_empty() => Ok(text.trim()),
        _ => Err(Problem::error("this needs a few words")),
    }
}

fn shown<T>(choices: &Choices<T>) -> Vec<Choice> {
    choices.iter().map(|(choice, _)| choice.clone()).collect()
}

/// An answer gives back a name, so a name that comes again gets a number.
fn distinct<T>(mut choices: Choices<T>) -> Choices<T> {
    let mut seen = std::collections::HashSet::new();
    for (choice, _) in &mut choices {
        let plain = choice.name.clone();
        let mut copy = 1;
        while !seen.insert(choice.name.clone()) {
            copy += 1;
            choice.name = format!("{plain} ({copy})");
        }
    }
    choices
}

fn find<T: Clone>(choices: &Choices<T>, name: &str) -> Reading<T> {
    let listed = choices.iter().map(|(choice, _)| choice.name.as_str());
    let exact = listed.clone().position(|listed| listed == name);
    let position = exact.map_or_else(|| names::pick("choice", name, listed), Ok)?;
    let (choice, value) = &choices[position];
    Ok((value.clone(), choice.name.clone()))
}
