//! A list as it is being read. Every format's units pass the same checks here.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use super::{ArmyList, Listed, words};
use crate::army::Profile;
use crate::input::{names, numbers};
use crate::limits;
use crate::problem::{Problem, Source};
use crate::rules::UnitKind;

const MOST_WARNINGS: usize = 30;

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
}

pub struct Draft<'a> {
    source: &'a Arc<Source>,
    units: Vec<Listed>,
    warnings: Vec<Problem>,
    unshown_warnings: usize,
    /// All the points seen so far, unrounded, on units or not.
    points: f64,
}

impl<'a> Draft<'a> {
    pub fn new(source: &'a Arc<Source>) -> Self {
        Self {
            source,
            units: Vec::new(),
            warnings: Vec::new(),
            unshown_warnings: 0,
            points: 0.0,
        }
    }

    pub fn file(&self) -> &'a str {
        &self.source.name
    }

    pub fn points(&self) -> f64 {
        self.points
    }

    pub fn units(&self) -> usize {
        self.units.len()
    }

    /// Gives a problem the file's name, and its place if there is one.
    pub fn locate(&self, mut problem: Problem, at: &At) -> Problem {
        problem.message = format!("{}: {}", self.file(), problem.message);
        problem.place = at.clone().map(|range| self.source.place(range));
        problem
    }

    pub fn warn(&mut self, warning: Problem, at: &At) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(self.locate(warning, at));
        } else {
            self.unshown_warnings += 1;
        }
    }

    /// Adds a unit, and lends its profile for the details.
    pub fn add(&mut self, unit: &Unit) -> Result<&mut Profile, Problem> {
        let name = words::tidy(unit.name);
        self.check(&name, unit)
            .map_err(|problem| self.locate(problem, &unit.at))?;
        if unit.points.round() < 0.0 {
            let warning = Problem::warning(format!(
                "{name} costs {} points, and is counted as 0",
                unit.points
            ));
            self.warn(
                warning.hint("correct its points in the campaign file"),
                &unit.at,
            );
        }
        self.points += unit.points;
        let mut profile = Profile::new(name, unit.kind.value, unit.points.round() as u32);
        profile.models = unit.models.value.max(1) as u32;
        let models_guessed = unit.models.guessed || unit.models.value == 0;
        Ok(&mut self
            .units
            .push_mut(Listed {
                profile,
                kind_guessed: unit.kind.guessed,
                models_guessed,
            })
            .profile)
    }

    fn check(&self, name: &str, unit: &Unit) -> Result<(), Problem> {
        let beyond = |what: &str| {
            let limit = numbers::grouped(limits::NUMBER);
            Err(Problem::error(format!(
                "the {what} of {name} are beyond the limit of {limit}"
            ))
            .hint("check for extra digits"))
        };
        if self.units.len() == limits::UNITS_IN_ARMY {
            return Err(Problem::error(format!(
                "the list has more than the limit of {} units",
                limits::UNITS_IN_ARMY
            ))
            .hint("split it into several armies"));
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
            let message = format!(
                "\"{}\" costs {points} points but is not a unit, and is left out",
                words::excerpt(name)
            );
            self.warn(
                Problem::warning(message).hint("if the points should count, add them to a unit"),
                at,
            );
        }
    }

    /// Says that a line was known for a total by its sum alone.
    pub fn report_total(&mut self, name: &str, at: &At) {
        let message = format!(
            "\"{}\" costs as much as the others together, so it is taken for a total",
            words::excerpt(name)
        );
        let hint = "if it is a unit, add a last line with the real total, and call that Total";
        self.warn(Problem::warning(message).hint(hint), at);
    }

    pub fn compare_total(&mut self, stated: f64, at: &At) {
        if (stated - self.points).abs() >= 0.5 {
            let doubt = if stated > self.points {
                "no unit is missing, and that the list is not cut short"
            } else {
                "every entry is a unit"
            };
            let [stated, read] =
                [stated, self.points].map(|points| numbers::grouped(points.round() as i64));
            let warning = Problem::warning(format!(
                "the stated total is {stated} points, but the entries add up to {read}"
            ))
            .hint(format!(
                "check that {doubt}: each unit's own points are used"
            ));
            self.warnings.push(self.locate(warning, at));
        }
    }

    pub fn finish(
        mut self,
        format: &'static str,
        title: Option<&str>,
    ) -> Result<ArmyList, Problem> {
        let file = self.file();
        if self.units.is_empty() {
            return Err(Problem::error(format!("{file} has no units"))
                .hint("add some to the list, and save it again"));
        }
        if self.units.iter().all(|unit| unit.profile.points == 0) {
            let warning = Problem::warning("no unit has any points")
                .hint("save the list with points, or type them in");
            self.warn(warning, &None);
        }
        if self.unshown_warnings > 0 {
            let more = numbers::counted(self.unshown_warnings, "more warning");
            self.warnings
                .push(Problem::warning(format!("{file}: {more} not shown")));
        }
        number_repeats(&mut self.units);
        let title = title.map(|title| words::shorten(&words::tidy(title), limits::NAME_CHARACTERS));
        Ok(ArmyList {
            format,
            title: title.filter(|title| !title.is_empty()),
            edition: super::edition::fitting(&self.source.text),
            units: self.units,
            warnings: self.warnings,
        })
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
