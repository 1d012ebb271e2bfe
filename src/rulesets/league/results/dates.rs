//! A spreadsheet's dates. Whether the day or the month comes first is settled for a whole column, and never guessed.

use std::sync::LazyLock;

use regex::Regex;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::input::date::Date;
use crate::problem::{Problem, Remedy};

static TIME: LazyLock<Regex> = LazyLock::new(|| pattern(r"[T\s,]+(at )?\d{1,2}:\d\d.*$"));
static IN_FIGURES: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(\d{1,2})[-/. ]+(\d{1,2})(?:[-/. ]+(\d{4})|[/.] ?(\d\d))\.?$"));
/// As in "6-Mar-26".
static SHORT_YEAR: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(\d{1,2}[-/ ]\p{L}+[-/ ])(\d\d)$"));
/// A spreadsheet's own count of days, which shows when a column has lost its format.
static DAY_NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"^([4-6]\d{4})([.,]\d+)?$"));
/// The Julian day from which that counts.
const DAY_ZERO: i32 = 2_415_019;

/// How to read a date such as 06/03/2026.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum DateOrder {
    /// Day, month, year
    Dmy,
    /// Month, day, year
    Mdy,
}

/// What a cell would mean under each order.
struct Readings {
    day_first: Option<Date>,
    month_first: Option<Date>,
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is fixed")
}

fn readings(cell: &str) -> Result<Readings, Problem> {
    let day = TIME.replace(cell, "");
    let readings = match IN_FIGURES.captures(&day) {
        Some(parts) => {
            let number = |group: usize| {
                parts
                    .get(group)
                    .and_then(|part| part.as_str().parse::<u32>().ok())
            };
            let [one, other] = [1, 2].map(|group| number(group).unwrap_or(0));
            let year = number(3).or(number(4).map(|year| 2000 + year)).unwrap_or(0);
            Readings {
                day_first: Date::new(year, other, one),
                month_first: Date::new(year, one, other),
            }
        }
        None => {
            let date = from_day_number(&day)
                .or_else(|| Date::parse(&SHORT_YEAR.replace(&day, "${1}20$2")).ok());
            Readings {
                day_first: date,
                month_first: date,
            }
        }
    };
    if readings.day_first.or(readings.month_first).is_none() {
        let problem = Problem::error(format!("\"{cell}\" is not a date"));
        return Err(problem.hint("write it as year-month-day: 2026-03-06"));
    }
    Ok(readings)
}

fn from_day_number(cell: &str) -> Option<Date> {
    let days: i32 = DAY_NUMBER.captures(cell)?[1].parse().ok()?;
    let date = time::Date::from_julian_day(DAY_ZERO + days).ok()?;
    Date::new(
        date.year().try_into().ok()?,
        u8::from(date.month()).into(),
        date.day().into(),
    )
}

pub fn is_day_after(earlier: Date, later: Date) -> bool {
    let day = |date: Date| {
        let toml::value::Date { year, month, day } = date.into();
        time::Date::from_calendar_date(year.into(), month.try_into().ok()?, day).ok()
    };
    day(earlier).and_then(time::Date::next_day) == day(later)
}

/// The order that the first telling date shows.
pub fn order_of<'a>(mut cells: impl Iterator<Item = &'a str>) -> Option<DateOrder> {
    cells.find_map(|cell| match readings(cell).ok()? {
        Readings {
            month_first: None, ..
        } => Some(DateOrder::Dmy),
        Readings {
            day_first: None, ..
        } => Some(DateOrder::Mdy),
        _ => None,
    })
}

pub fn read(cell: &str, order: Option<DateOrder>) -> Result<Date, Problem> {
    let Readings {
        day_first,
        month_first,
    } = readings(cell)?;
    let misfit = |first: &str| {
        Problem::error(format!(
            "the date {cell} does not have its {first} first, as this column's are taken to"
        ))
        .hint("write every date in one order, or as year-month-day: 2026-03-06")
    };
    match (order, day_first, month_first) {
        (Some(DateOrder::Mdy), _, date) => date.ok_or_else(|| misfit("month")),
        (None, Some(one), Some(other)) if one != other => {
            let problem = Problem::error(format!(
                "the date {cell} is ambiguous: it could be {one} or {other}"
            ));
            Err(problem.remedy(Remedy::ChooseDateOrder))
        }
        (_, date, _) => date.ok_or_else(|| misfit("day")),
    }
}
