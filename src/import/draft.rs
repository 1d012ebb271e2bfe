//! A list as it is being read. Every format's units pass the same checks here.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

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
    doubts: Vec<Doubt>,
    total: Option<StatedTotal>,
    editions: &'static [Edition],
    /// All the points seen so far, unrounded, on units or not.
    points: f64,
}

impl<'a> Draft<'a> {
    pub fn new(source: &'a Arc<Source>) -> Self {
        Self {
            source,
            units: Vec::new(),
            warnings: Vec::new(),
            doubts: Vec::new(),
            total: None,
            editions: edition::fitting(&source.text),
            points: 0.0,
        }
    }

    pub fn file(&self) -> &'a str {
        &self.source.name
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
        if self.warnings.len() < MOST_PROBLEMS {
            self.warnings.push(self.locate(warning, at));
        }
    }

    /// `unit` is the one whose dropping would settle it.
    pub fn doubt(&mut self, problem: Problem, at: &At, unit: Option<usize>) {
        if unit.is_some() || self.doubts.len() < MOST_PROBLEMS {
            let problem = self.locate(problem, at);
            self.doubts.push(Doubt { problem, unit });
        }
    }

    pub fn is_battlesuit(&self, name: &Words) -> bool {
        self.editions != [Edition::Original] && KNOWN.battlesuits.occur_in(name)
    }

    /// Adds a unit, and lends it for the details.
    pub fn add(&mut self, unit: &Unit) -> Result<&mut Listed, Problem> {
        let name = words::tidy(unit.name);
        self.check(&name, unit)
            .map_err(|problem| self.locate(problem, &unit.at))?;
        if unit.points.round() < 0.0 {
            let message = format!("{name} costs {} points, and is counted as 0", unit.points);
            let problem = Problem::error(message).hint("correct its points");
            self.doubt(problem, &unit.at, Some(self.units()));
        }
        self.points += unit.points;
        let kind = match unit.kind.value {
            UnitKind::Infantry if unit.kind.guessed && self.is_battlesuit(&Words::of(&name)) => {
                UnitKind::Vehicle
            }
            kind => kind,
        };
        let mut profile = Profile::new(name, kind, unit.points.round() as u32);
        profile.models = unit.models.value.max(1) as u32;
        Ok(self.units.push_mut(Listed {
            profile,
            kind_guessed: unit.kind.guessed,
            models_guessed: unit.models.guessed || unit.models.value == 0,
            may_be_vehicle: unit.kind.guessed,
        }))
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

    /// For text and CSV, once every unit is in. One that the units miss puts the list in doubt.
    pub fn hold_to_total(&mut self, stated: f64, at: &At) {
        self.total = Some(StatedTotal {
            points: stated.round() as i64,
            is_met: self.adds_up_to(stated),
            place: at.clone().map(|range| self.source.place(range)),
        });
    }

    /// A roster prices each unit, so its total can only be stale.
    pub fn note_stale_total(&mut self, stated: f64) {
        if !self.adds_up_to(stated) {
            let [stated, read] =
                [stated, self.points].map(|points| numbers::grouped(points.round() as i64));
            let message =
                format!("the stated total is {stated} points, but the entries add up to {read}");
            self.warn(
                Problem::warning(message).hint("each unit's own points are used"),
                &None,
            );
        }
    }

    pub fn adds_up_to(&self, stated: f64) -> bool {
        (stated - self.points).abs() < 0.5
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
        number_repeats(&mut self.units);
        let title = title.map(|title| words::shorten(&words::tidy(title), limits::NAME_CHARACTERS));
        Ok(ArmyList {
            format,
            title: title.filter(|title| !title.is_empty()),
            editions: self.editions,
            total: self.total,
            doubts: self.doubts,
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
