//! Dates as people write them.

use std::fmt;

use serde::Deserialize;

use super::syntax::problem_from;
use crate::problem::Problem;

/// A year with fewer digits is a slip of the finger.
const EARLIEST_YEAR: u16 = 1000;
const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Date(toml::value::Date);

impl Date {
    pub fn parse(typed: &str) -> Result<Self, Problem> {
        let date = Self::try_from(typed.to_owned()).map_err(|words| problem_from(&words))?;
        if date.0.year < EARLIEST_YEAR {
            let problem = Problem::error(format!("{date} lacks its full year"));
            return Err(problem.hint("write it as in 2026-03-06"));
        }
        Ok(date)
    }

    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        format!("{year:04}-{month:02}-{day:02}")
            .parse::<toml::value::Datetime>()
            .ok()?
            .date
            .map(Self)
    }
}

impl TryFrom<String> for Date {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        if let Some(date) = typed
            .trim()
            .parse::<toml::value::Datetime>()
            .ok()
            .and_then(|moment| moment.date)
        {
            return Ok(Self(date));
        }
        let lower = typed.to_lowercase();
        let words: Vec<&str> = lower
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let named = |word: &&str| {
            MONTHS
                .iter()
                .position(|month| word.len() >= 3 && month.starts_with(*word))
        };
        let month = words.iter().find_map(named).map(|index| index as u32 + 1);
        let digits = |word: &&str| {
            word.trim_end_matches(char::is_alphabetic)
                .parse::<u32>()
                .ok()
        };
        let numbers: Vec<u32> = words.iter().filter_map(digits).collect();
        let readings = match (month, numbers.as_slice()) {
            (Some(month), &[day, year @ 1000..=9999] | &[year @ 1000..=9999, day]) => {
                [Self::new(year, month, day), None]
            }
            (None, &[year @ 1000..=9999, month, day]) => [Self::new(year, month, day), None],
            (None, &[one, other, year @ 1000..=9999]) => {
                [Self::new(year, other, one), Self::new(year, one, other)]
            }
            _ => [None, None],
        };
        match readings {
            [Some(one), Some(other)] if one != other => Err(format!(
                "the date {typed} is ambiguous: either the day or the month could come first\nwrite {one} or {other}"
            )),
            [Some(date), _] | [_, Some(date)] => Ok(date),
            _ if numbers.iter().any(|&year| year >= EARLIEST_YEAR.into()) => Err(format!(
                "\"{typed}\" is not a day of the calendar\nwrite it as year-month-day: 2026-03-06"
            )),
            _ => Err(format!(
                "\"{typed}\" is not a date with its full year\nwrite it as year-month-day: 2026-03-06"
            )),
        }
    }
}

impl From<Date> for toml::value::Date {
    fn from(date: Date) -> Self {
        date.0
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
