//! A side's secret blip list.

use serde::Serialize;

use crate::army::characteristics::Characteristics;
use crate::army::{Unit, blips};
use crate::dice::Dice;
use crate::rules::Rules;
use crate::sheets::kit::Sheet;

pub struct Side<'a> {
    /// Its position among the kit's players.
    pub player: usize,
    pub name: &'a str,
    pub lists: Vec<List>,
}

#[derive(Serialize)]
struct ListSheet<'a> {
    player: usize,
    name: Option<&'a str>,
    units: &'a [Listed],
}

pub struct List {
    name: Option<String>,
    pub units: Vec<Listed>,
}

#[derive(Serialize)]
pub struct Listed {
    pub name: String,
    pub large: bool,
    /// Only ever set for a private sheet.
    pub number: Option<usize>,
    sweep: String,
    out: bool,
}

impl List {
    pub fn new<'a>(
        name: Option<&str>,
        units: impl Iterator<Item = &'a Unit>,
        rules: &Rules,
    ) -> Self {
        let listed = |unit: &Unit| {
            let leadership = Characteristics::of(unit, rules).stats.get("Ld").copied();
            let large = blips::is_large(&unit.profile, rules);
            let sweep = blips::sweep(&unit.profile, leadership, rules);
            Listed {
                name: unit.name().to_owned(),
                large,
                number: None,
                sweep,
                out: !unit.is_ready(),
            }
        };
        Self {
            name: name.map(str::to_owned),
            units: units.filter(|unit| !unit.dead).map(listed).collect(),
        }
    }

    pub fn sheet(&self, player: usize) -> Sheet {
        Sheet::new(
            "blip-list",
            "Blip list",
            &ListSheet {
                player,
                name: self.name.as_deref(),
                units: &self.units,
            },
        )
        .about(self.name.as_deref().as_slice())
    }
}

/// Small blips are numbered from 1, and large ones go on from there.
pub fn shuffle(lists: &mut [List], [small, large]: [usize; 2], dice: &mut Dice) {
    for (is_large, numbers) in [(false, 1..=small), (true, small + 1..=small + large)] {
        let units: Vec<&mut Listed> = lists
            .iter_mut()
            .flat_map(|list| &mut list.units)
            .filter(|unit| unit.large == is_large)
            .collect();
        let mut numbers: Vec<usize> = numbers.collect();
        dice.shuffle(&mut numbers);
        // With only two units, ruling out list order would itself tell which is which.
        while units.len() > 2 && numbers[..units.len()].is_sorted() {
            dice.shuffle(&mut numbers);
        }
        units
            .into_iter()
            .zip(numbers)
            .for_each(|(unit, number)| unit.number = Some(number));
    }
}
