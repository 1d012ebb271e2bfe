//! An army list that has been read, and its review. Every front end shows the same doubts, and settles them here.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::army::blips;
use crate::input::{names, numbers};
use crate::problem::{Problem, Problems, Remedy};
use crate::rules::{Edition, Rules, UnitKind};
use crate::words::army_list;
use crate::{import, limits};

/// It rolls on a character's charts, and takes a vehicle's blip.
const VEHICLE_CHARACTER: &str = "vehicle character";
/// Enough to show what is wrong, without burying the way on.
const MOST_DOUBTS: usize = 8;

/// One unit of a list, as it was read or corrected.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ListedUnit {
    pub name: String,
    /// One of [`ArmyList::kinds`].
    pub kind: String,
    pub kind_guessed: bool,
    pub models: u32,
    pub models_guessed: bool,
    pub points: u32,
    pub wargear: String,
    /// It is left out.
    pub dropped: bool,
    /// A doubt is about this row.
    pub in_doubt: bool,
}

/// What a person says of a listed unit. A value that is given is no longer a guess, and the others stay.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Correction {
    pub name: Option<String>,
    pub kind: Option<String>,
    pub models: Option<u32>,
    pub points: Option<u32>,
    /// True leaves the unit out, and false takes it back.
    pub dropped: Option<bool>,
}

/// The units of one army list. While it has [`doubts`](Self::doubts), nothing takes it in.
#[derive(Clone, Debug)]
pub struct ArmyList {
    /// Without its folder, which has no place in a campaign that gets passed around.
    pub(super) name: String,
    list: import::ArmyList,
    /// One for each unit.
    dropped: Vec<bool>,
    is_accepted: bool,
}

impl ArmyList {
    /// Reads a list of any format. The content decides which: `name` is only what to call it.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let file_name = name.rsplit(['/', '\\']).next().unwrap_or(name);
        let list = import::read(name, bytes)?;
        Ok(Self {
            name: file_name.replace(|c: char| c.is_control() || names::turns_text(c), " "),
            dropped: vec![false; list.units.len()],
            list,
            is_accepted: false,
        })
    }

    /// What was read, with its guesses marked.
    pub fn table(&self) -> String {
        let units = self.units();
        let rows = units
            .iter()
            .filter(|unit| !unit.dropped)
            .map(|unit| army_list::Row {
                name: &unit.name,
                kind: (&unit.kind, unit.kind_guessed),
                models: (unit.models, unit.models_guessed),
                points: unit.points,
                wargear: &unit.wargear,
            });
        army_list::table(&self.name, &self.list, &self.sum(), rows)
    }

    /// As in "3 units, 295 points of a stated 300".
    pub fn sum(&self) -> String {
        let stated = self.list.total.as_ref().map(|total| total.points);
        army_list::sum(self.kept().count(), self.points(), stated)
    }

    /// What is worth knowing, though the units are right.
    pub fn warnings(&self) -> &[Problem] {
        &self.list.warnings
    }

    /// What may have been read wrongly. Dropping or correcting a row settles some, and [`accept`](Self::accept) all.
    pub fn doubts(&self) -> Vec<Problem> {
        let missed = (self.list.total.as_ref())
            .filter(|total| !total.is_met && total.points != self.points())
            .map(|total| army_list::missed_total(&self.name, total, self.points()));
        let open = (self.list.doubts.iter())
            .filter(|doubt| doubt.unit.is_none_or(|unit| !self.dropped[unit]))
            .map(|doubt| doubt.problem.clone());
        let all = missed.into_iter().chain(open);
        all.filter(|_| !self.is_accepted).collect()
    }

    /// Takes the list as it is shown, whatever is in doubt.
    pub fn accept(&mut self) {
        self.is_accepted = true;
    }

    /// In the order of the list, with those that are dropped.
    pub fn units(&self) -> Vec<ListedUnit> {
        let listed = |(index, unit): (usize, &import::Listed)| ListedUnit {
            name: unit.profile.name.clone(),
            kind: match unit.profile.kind {
                UnitKind::Character if unit.profile.is_vehicle() => VEHICLE_CHARACTER.to_owned(),
                kind => kind.key().to_owned(),
            },
            kind_guessed: unit.kind_guessed,
            models: unit.profile.models,
            models_guessed: unit.models_guessed,
            points: unit.profile.points,
            wargear: unit.profile.wargear.clone(),
            dropped: self.dropped[index],
            in_doubt: self
                .list
                .doubts
                .iter()
                .any(|doubt| doubt.unit == Some(index)),
        };
        self.list.units.iter().enumerate().map(listed).collect()
    }

    /// The kinds that a unit may be corrected to.
    pub fn kinds() -> Vec<&'static str> {
        let kinds = UnitKind::ALL.map(UnitKind::key).into_iter();
        kinds.chain([VEHICLE_CHARACTER]).collect()
    }

    /// The index in [`units`](Self::units) of the one with that name.
    pub fn find(&self, name: &str) -> Result<usize, Problem> {
        names::pick(&format!("unit in {}", self.name), name, self.names())
    }

    /// Corrects the unit at `index` in [`units`](Self::units). A correction that is refused changes nothing.
    pub fn correct(&mut self, index: usize, correction: &Correction) -> Result<(), Problem> {
        if index >= self.list.units.len() {
            return Err(Problem::error(format!("{} has no such unit", self.name)));
        }
        let name = correction.name.as_deref().map(str::trim);
        if let Some(name) = name {
            names::check(name)
                .map_err(|problem| Problem::error(problem.message).hint("type another name"))?;
        }
        let kind = correction.kind.as_deref().map(|typed| {
            names::find_keyword(typed, Self::kinds().into_iter())
                .ok_or_else(|| names::unknown("kind", typed, Self::kinds()))
        });
        let kind = kind.transpose()?;
        check_range(correction.models, 1, "models")?;
        check_range(correction.points, 0, "points")?;

        let unit = &mut self.list.units[index];
        match kind.map(|index| UnitKind::ALL.get(index)) {
            Some(Some(&kind)) => unit.set_kind(kind, false),
            Some(None) => unit.set_kind(UnitKind::Character, true),
            None => {}
        }
        if let Some(name) = name {
            name.clone_into(&mut unit.profile.name);
        }
        if let Some(models) = correction.models {
            unit.profile.models = models;
            unit.models_guessed = false;
        }
        unit.profile.points = correction.points.unwrap_or(unit.profile.points);
        self.dropped[index] = correction.dropped.unwrap_or(self.dropped[index]);
        Ok(())
    }

    /// The names of the units whose kind or size is a guess.
    pub fn guessed(&self) -> Vec<&str> {
        let units = self
            .kept()
            .filter(|unit| unit.kind_guessed || unit.models_guessed);
        units.map(|unit| unit.profile.name.as_str()).collect()
    }

    /// The names of the units whose blip could be of the other size.
    pub fn guessed_blips(&self) -> Vec<&str> {
        let Ok(rules) = Rules::for_pickup(Edition::NEWEST) else {
            return Vec::new();
        };
        let units = self.kept().filter(|unit| is_blip_guessed(unit, &rules));
        units.map(|unit| unit.profile.name.as_str()).collect()
    }

    /// The units to take in, or why none may be.
    pub(super) fn settled(&self) -> Result<import::ArmyList, Problems> {
        let name = &self.name;
        let mut doubts = self.doubts();
        if !doubts.is_empty() {
            let problem = Problem::error(format!("{name} is in doubt, so nothing is written"));
            doubts.truncate(MOST_DOUBTS);
            doubts.push(problem.remedy(Remedy::ReviewList));
            return Err(Problems(doubts));
        }
        let units: Vec<import::Listed> = self.kept().cloned().collect();
        if units.is_empty() {
            return Err(Problem::error(format!("every unit of {name} is left out"))
                .hint("keep at least one")
                .into());
        }
        let mut seen = std::collections::HashSet::new();
        let mut unit_names = units.iter().map(|unit| &unit.profile.name);
        if let Some(twin) = unit_names.find(|name| !seen.insert(names::fold(name))) {
            return Err(
                Problem::error(format!("two units of {name} are called {twin}"))
                    .hint("rename one")
                    .into(),
            );
        }
        Ok(import::ArmyList {
            units,
            ..self.list.clone()
        })
    }

    fn kept(&self) -> impl Iterator<Item = &import::Listed> {
        let units = self.list.units.iter().zip(&self.dropped);
        units
            .filter(|&(_, &dropped)| !dropped)
            .map(|(unit, _)| unit)
    }

    fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.list
            .units
            .iter()
            .map(|unit| unit.profile.name.as_str())
    }

    fn points(&self) -> i64 {
        self.kept().map(|unit| i64::from(unit.profile.points)).sum()
    }
}

pub(super) fn is_blip_guessed(unit: &import::Listed, rules: &Rules) -> bool {
    let is_squad = matches!(unit.profile.kind, UnitKind::Infantry | UnitKind::Other);
    let is_count_unsure = unit.models_guessed && is_squad;
    // Vehicles do not come in such numbers.
    let is_kind_unsure = unit.may_be_vehicle && unit.profile.models < 5;
    let is_large_anyway = !unit.kind_guessed && blips::is_large_by_kind(&unit.profile, rules);
    (is_count_unsure || is_kind_unsure) && !is_large_anyway
}

fn check_range(number: Option<u32>, least: i64, what: &str) -> Result<(), Problem> {
    match number.map(i64::from) {
        Some(number) if !(least..=limits::NUMBER).contains(&number) => {
            let [number, most] = [number, limits::NUMBER].map(numbers::grouped);
            Err(
                Problem::error(format!("a unit cannot have {number} {what}"))
                    .hint(format!("give from {least} to {most}")),
            )
        }
        _ => Ok(()),
    }
}
