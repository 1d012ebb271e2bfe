//! A list as it is being read. Every format's units pass the same checks here.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use super::doubts::{self, Row};
use super::vocabulary::KNOWN;
use super::words::{self, Words};
use super::{ArmyList, Doubt, Listed, StatedTotal, edition};
use crate::army::Profile;
use crate::input::{names, numbers};
use crate::limits;
use crate::problem::{Problem, Source};
use crate::rules::{Edition, UnitKind};

/// Nobody reads more, and each takes room.
const MOST_PROBLEMS: usize = limits::UNITS_IN_ARMY;

/// No model costs less.
const CHEAPEST_MODEL: f64 = 2.0;

/// Where something is in the file. JSON has no places.
pub type At = Option<Range<usize>>;

/// A value, and whether the file left it to be guessed.
#[derive(Clone, Copy, Debug)]
pub struct Reading<T> {
    pub value: T,
    pub guessed: bool,
}

impl<T> Reading<T> {
    pub fn sure(value: T) -> Self {
        Self {
            value,
            guessed: false,
        }
    }

    pub fn guess(value: T) -> Self {
        Self {
            value,
            guessed: true,
        }
    }
}

pub struct Unit<'a> {
    pub name: &'a str,
    pub at: At,
    pub points: f64,
    pub kind: Reading<UnitKind>,
    pub models: Reading<u64>,
    /// `None` in a roster, which has no rows to mistake.
    pub row: Option<Row>,
}

pub struct Draft<'a> {
    source: &'a Arc<Source>,
    list: ArmyList,
    /// What is in doubt unless the units add up to a stated total.
    suspicions: Vec<Doubt>,
    bare_rows: Vec<(usize, At)>,
    group_starts: Vec<usize>,
    /// All the points seen so far, unrounded, on units or not.
    points: f64,
}

impl<'a> Draft<'a> {
    pub fn new(source: &'a Arc<Source>, format: &'static str, title: Option<&str>) -> Self {
        let title = title.map(|title| words::shorten(&words::tidy(title), limits::NAME_CHARACTERS));
        let list = ArmyList {
            format,
            title: title.filter(|title| !title.is_empty()),
            editions: edition::fitting(&source.text),
            ..ArmyList::default()
        };
        Self {
            source,
            list,
            suspicions: Vec::new(),
            bare_rows: Vec::new(),
            group_starts: Vec::new(),
            points: 0.0,
        }
    }

    pub fn file(&self) -> &'a str {
        &self.source.name
    }

    pub fn excerpt(&self, at: &Range<usize>) -> String {
        words::excerpt(self.source.text.get(at.clone()).unwrap_or_default())
    }

    pub fn units(&self) -> usize {
        self.list.units.len()
    }

    /// Gives a problem the file's name, and its place if there is one.
    pub fn locate(&self, mut problem: Problem, at: &At) -> Problem {
        problem.message = format!("{}: {}", self.file(), problem.message);
        problem.place = at.clone().map(|range| self.source.place(range));
        problem
    }

    pub fn warn(&mut self, message: String, hint: &str, at: &At) {
        if self.list.warnings.len() < MOST_PROBLEMS {
            let warning = self.locate(Problem::warning(message).hint(hint), at);
            self.list.warnings.push(warning);
        }
    }

    /// `unit` is the one whose dropping would settle it.
    pub fn doubt(&mut self, message: String, hint: &str, at: &At, unit: Option<usize>) {
        let problem = self.locate(Problem::error(message).hint(hint), at);
        self.list.doubts.push(Doubt { problem, unit });
    }

    /// As `doubt`, but a total that the units add up to settles it.
    pub fn suspect(&mut self, message: String, hint: &str, at: &At, unit: Option<usize>) {
        let problem = Problem::error(message).hint(hint);
        let problem = self.locate(
            problem.hint("or end the list with its total, as in Total: 1500"),
            at,
        );
        self.suspicions.push(Doubt { problem, unit });
    }

    pub fn is_battlesuit(&self, name: &Words) -> bool {
        self.list.editions != [Edition::Original] && KNOWN.battlesuits.occur_in(name)
    }

    /// Adds a unit, and lends it for the details.
    pub fn add(&mut self, unit: Unit) -> Result<&mut Listed, Problem> {
        let name = words::tidy(unit.name);
        self.check(&name, &unit)
            .map_err(|problem| self.locate(problem, &unit.at))?;
        self.note_doubts(&name, &unit);
        self.points += unit.points;
        let kind = match unit.kind.value {
            UnitKind::Infantry if unit.kind.guessed && self.is_battlesuit(&Words::of(&name)) => {
                UnitKind::Vehicle
            }
            kind => kind,
        };
        let mut profile = Profile::new(name, kind, unit.points.round() as u32);
        profile.models = unit.models.value.max(1) as u32;
        Ok(self.list.units.push_mut(Listed {
            profile,
            kind_guessed: unit.kind.guessed,
            models_guessed: unit.models.guessed || unit.models.value == 0,
            may_be_vehicle: unit.kind.guessed,
        }))
    }

    fn note_doubts(&mut self, name: &str, unit: &Unit) {
        let Unit {
            at, points, models, ..
        } = unit;
        let index = self.units();
        let hint = "give each unit a line of its own, with its whole cost";
        if points.round() < 0.0 {
            self.doubt(
                format!("{name} costs {points} points, and is counted as 0"),
                hint,
                at,
                Some(index),
            );
        }
        let Some(row) = &unit.row else { return };
        self.group_starts.extend(row.opens_group.then_some(index));
        self.bare_rows
            .extend(row.is_bare.then(|| (index, at.clone())));
        if let Some(words) = &row.multiplier {
            let message = format!(
                "the \"{words}\" beside {name} is not used, so it is one unit at the points shown"
            );
            self.doubt(message, hint, at, Some(index));
        } else if models.value > 1 && *points < CHEAPEST_MODEL * models.value as f64 {
            self.suspect(
                format!("the {points} points of {name} look like the price of one model"),
                hint,
                at,
                Some(index),
            );
        }
    }

    fn check(&self, name: &str, unit: &Unit) -> Result<(), Problem> {
        let beyond = |what: &str| {
            let limit = numbers::grouped(limits::NUMBER);
            Err(Problem::error(format!(
                "the {what} of {name} are beyond the limit of {limit}"
            ))
            .hint("check for extra digits"))
        };
        if self.units() == limits::UNITS_IN_ARMY {
            let message = format!("the list has more than the limit of {} units", self.units());
            return Err(Problem::error(message).hint("split it into several armies"));
        }
        if names::fold(name).is_empty() {
            return Err(Problem::error("a unit has no name").hint("name it in the list"));
        }
        names::check(name)?;
        if !unit.points.is_finite() || unit.points.abs() > limits::NUMBER as f64 {
            beyond("points")
        } else if unit.models.value > limits::NUMBER as u64 {
            beyond("models")
        } else {
            Ok(())
        }
    }

    /// Notes an entry that is no unit. Its points would otherwise vanish unseen.
    pub fn leave_out(&mut self, name: &str, points: f64, at: &At) {
        if points != 0.0 {
            self.points += points;
            let name = words::excerpt(name);
            let message =
                format!("\"{name}\" costs {points} points but is not a unit, and is left out");
            self.warn(
                message,
                "if the points should count, add them to a unit",
                at,
            );
        }
    }

    pub fn points(&self) -> f64 {
        self.points
    }

    /// `total` is what text or a spreadsheet says that it costs, and where.
    pub fn finish(mut self, total: Option<(f64, At)>) -> Result<ArmyList, Problem> {
        if self.units() == 0 {
            let problem = Problem::error(format!("{} has no units", self.file()));
            return Err(problem.hint("add some to the list, and save it again"));
        }
        let points: Vec<f64> = self
            .list
            .units
            .iter()
            .map(|unit| unit.profile.points.into())
            .collect();
        if points.iter().all(|&points| points == 0.0) {
            self.warn(
                "no unit has any points".into(),
                "save the list with points, or type them in",
                &None,
            );
        }
        for (index, at) in std::mem::take(&mut self.bare_rows) {
            let name = &self.list.units[index].profile.name;
            if doubts::could_be_total(name, index, &points, &self.group_starts) {
                let message = format!(
                    "\"{name}\" costs enough to be the sum of other units, so it could be a unit or a total"
                );
                self.suspect(message, "if it is a total, leave it out", &at, Some(index));
            }
        }
        self.list.total = total.map(|(stated, at)| StatedTotal {
            points: stated.round() as i64,
            is_met: (stated - self.points).abs() < 0.5,
            place: at.map(|range| self.source.place(range)),
        });
        if !self.list.total.as_ref().is_some_and(|total| total.is_met) {
            self.list
                .doubts
                .extend(self.suspicions.into_iter().take(MOST_PROBLEMS));
        }
        number_repeats(&mut self.list.units);
        Ok(self.list)
    }
}

/// "Boyz", "Boyz 2". A name that the list itself gave is never handed to another unit.
fn number_repeats(units: &mut [Listed]) {
    let mut taken: HashSet<String> = units
        .iter()
        .map(|unit| names::fold(&unit.profile.name))
        .collect();
    let mut seen = HashSet::new();
    for name in units.iter_mut().map(|unit| &mut unit.profile.name) {
        if seen.insert(names::fold(name)) {
            continue;
        }
        let stem = words::shorten(name, limits::NAME_CHARACTERS - " 1000".len());
        let folded = names::fold(&stem);
        let number = (2_u32..)
            .find(|number| taken.insert(format!("{folded}{number}")))
            .unwrap_or_default();
        *name = format!("{stem} {number}");
    }
}
