//! An army list that has been read, and has yet to go into a pool.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::input::{names, numbers};
use crate::problem::Problem;
use crate::rules::UnitKind;
use crate::words::army_list;
use crate::{import, limits};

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
}

/// What a person says of a listed unit. A value that is given is no longer a guess, and the others stay.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Correction {
    pub kind: Option<String>,
    pub models: Option<u32>,
    pub points: Option<u32>,
}

/// The units of one army list.
#[derive(Debug)]
pub struct ArmyList {
    /// Without its folder, which has no place in a campaign that gets passed around.
    pub(super) name: String,
    pub(super) list: import::ArmyList,
}

impl ArmyList {
    /// Reads a list of any format. The content decides which: `name` is only what to call it.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let file_name = name.rsplit(['/', '\\']).next().unwrap_or(name);
        Ok(Self {
            name: file_name.replace(char::is_control, " "),
            list: import::read(name, bytes)?,
        })
    }

    /// What was read, with its guesses marked.
    pub fn table(&self) -> String {
        army_list::table(&self.name, &self.list)
    }

    pub fn warnings(&self) -> &[Problem] {
        &self.list.warnings
    }

    /// In the order of the list.
    pub fn units(&self) -> Vec<ListedUnit> {
        let listed = |unit: &import::Listed| ListedUnit {
            name: unit.profile.name.clone(),
            kind: unit.profile.kind.key().to_owned(),
            kind_guessed: unit.kind_guessed,
            models: unit.profile.models,
            models_guessed: unit.models_guessed,
            points: unit.profile.points,
            wargear: unit.profile.wargear.clone(),
        };
        self.list.units.iter().map(listed).collect()
    }

    /// The kinds that a unit may be corrected to.
    pub fn kinds() -> Vec<&'static str> {
        UnitKind::ALL.map(UnitKind::key).into()
    }

    /// Corrects the unit at `index` in [`units`](Self::units). A correction that is refused changes nothing.
    pub fn correct(&mut self, index: usize, correction: &Correction) -> Result<(), Problem> {
        let Some(unit) = self.list.units.get_mut(index) else {
            return Err(Problem::error(format!("{} has no such unit", self.name)));
        };
        let find = |typed: &str| {
            let found = names::find_keyword(typed, Self::kinds().into_iter());
            found
                .map(|index| UnitKind::ALL[index])
                .ok_or_else(|| names::unknown("kind", typed, Self::kinds()))
        };
        let kind = correction.kind.as_deref().map(find).transpose()?;
        check_range(correction.models, 1, "models")?;
        check_range(correction.points, 0, "points")?;
        if let Some(kind) = kind {
            unit.set_kind(kind);
        }
        if let Some(models) = correction.models {
            unit.profile.models = models;
            unit.models_guessed = false;
        }
        unit.profile.points = correction.points.unwrap_or(unit.profile.points);
        Ok(())
    }

    /// The names of the units whose kind or size is a guess.
    pub fn guessed(&self) -> Vec<&str> {
        let units = self.list.units.iter();
        units
            .filter(|unit| unit.kind_guessed || unit.models_guessed)
            .map(|unit| unit.profile.name.as_str())
            .collect()
    }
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
