//! A question together with the reading of its answer.

use super::answer::Answer;
use super::question::{Choice, Die, Input, Question};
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
    pub question: Question,
    pub read: Reader<'q, T>,
    pub roll: Option<Roller<'q>>,
    /// What "something else happened" offers here.
    pub others: Choices<T>,
    /// It is asked even with one choice.
    pub insists: bool,
}

impl<'q, T: Clone + 'q> Query<'q, T> {
    pub fn new(
        prompt: impl Into<String>,
        input: Input,
        read: impl Fn(&Answer) -> Reading<T> + 'q,
    ) -> Self {
        Self {
            question: Question::new(prompt, input),
            read: Box::new(read),
            roll: None,
            others: Vec::new(),
            insists: false,
        }
    }

    /// On the map, if any of the choices is about a space.
    pub fn one_of(prompt: impl Into<String>, choices: Choices<T>) -> Self {
        let choices = distinct(choices);
        let shown = shown(&choices);
        let input = if shown.iter().any(|choice| choice.space.is_some()) {
            Input::Space { choices: shown }
        } else {
            Input::OneOf { choices: shown }
        };
        Self::new(prompt, input, move |answer| match answer {
            Answer::One(name) => find(&choices, name),
            _ => Err(wrong_kind("one of its choices")),
        })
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
            Self::one_of(prompt, legal).or_else(others)
        }
    }

    pub fn die(prompt: impl Into<String>, die: Die, faces: Choices<T>) -> Self {
        let mut query = Self::one_of(prompt, faces);
        let faces = query.question.input.choices().to_vec();
        query.question.input = Input::Die { die, faces };
        query
    }

    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.question.help = help.into();
        self
    }

    pub fn or_else(mut self, others: Choices<T>) -> Self {
        self.others.extend(others);
        self
    }

    /// For a question that is itself a way out.
    pub fn with_nothing_else(mut self) -> Self {
        self.question.can_be_something_else = false;
        self.insisting()
    }

    pub fn insisting(mut self) -> Self {
        self.insists = true;
        self
    }

    pub fn rolled_by(mut self, roll: impl Fn(&mut Dice) -> Option<Answer> + 'q) -> Self {
        self.roll = Some(Box::new(roll));
        self
    }

    pub fn map<U: Clone + 'q>(self, change: impl Fn(T) -> U + 'q) -> Query<'q, U> {
        let others = self.others.into_iter();
        let others = others
            .map(|(choice, value)| (choice, change(value)))
            .collect();
        let read = self.read;
        Query {
            question: self.question,
            read: Box::new(move |answer| read(answer).map(|(value, words)| (change(value), words))),
            roll: self.roll,
            others,
            insists: self.insists,
        }
    }

    /// The box may be left empty, which `label` puts in words.
    pub fn or_skip(self, label: &str) -> Query<'q, Option<T>> {
        let mut query = self.map(Some);
        let words = label.to_owned();
        let read = query.read;
        query.question.skip = Some(label.to_owned());
        query.read = Box::new(move |answer| match answer {
            Answer::Skip => Ok((None, words.clone())),
            Answer::Text(text) if text.trim().is_empty() => Ok((None, words.clone())),
            _ => read(answer),
        });
        query
    }

    /// The answer, if just one is legal.
    pub fn only_answer(&self) -> Option<Answer> {
        let choices = match &self.question.input {
            Input::OneOf { choices } | Input::Space { choices } => choices,
            Input::Units { units } if units.is_empty() => return Some(Answer::Units(Vec::new())),
            _ => return None,
        };
        match (&choices[..], &self.question.skip) {
            ([], Some(_)) => Some(Answer::Skip),
            ([only], None) if !self.insists => Some(Answer::One(only.name.clone())),
            _ => None,
        }
    }
}

impl<'q, T: Clone + 'q> Query<'q, Vec<T>> {
    pub fn several_of(prompt: impl Into<String>, choices: Choices<T>) -> Self {
        Self::several(prompt, choices, false)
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
            if ordered && values.len() < choices.len() {
                return Err(Problem::error("the order must have everyone in it"));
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
        Self::die(prompt, die, faces.collect()).rolled_by(move |dice| {
            let sum: u32 = (0..count).map(|_| dice.d6()).sum();
            Some(Answer::One(sum.to_string()))
        })
    }
}

impl Query<'_, Date> {
    pub fn date(prompt: impl Into<String>) -> Self {
        Self::new(prompt, Input::Date, |answer| {
            let date = Date::try_from(typed(answer)?.to_owned()).map_err(Problem::error)?;
            let words = date.to_string();
            Ok((date, words))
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
    let (choice, value) = &choices[names::pick("choice", name, listed)?];
    Ok((value.clone(), choice.name.clone()))
}
