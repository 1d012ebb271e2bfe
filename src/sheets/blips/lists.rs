//! A side's secret blip list.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::Serialize;

use crate::army::characteristics::Characteristics;
use crate::army::{Unit, blips};
use crate::dice::Dice;
use crate::rules::Rules;
use crate::sheets::kit::{Kit, Sheet};

const TEMPLATE: &str = "blip-list";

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
    /// The heading of the column for damage.
    damage: &'static str,
}

pub struct List {
    name: Option<String>,
    pub units: Vec<Listed>,
    damage: &'static str,
}

#[derive(Serialize)]
pub struct Listed {
    pub name: String,
    pub large: bool,
    /// The army list left its size to a guess.
    pub guessed: bool,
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
                guessed: false,
                number: None,
                sweep,
                out: !unit.is_ready(),
            }
        };
        Self {
            name: name.map(str::to_owned),
            units: units.filter(|unit| !unit.dead).map(listed).collect(),
            damage: rules.edition.terms().blip_damage,
        }
    }

    pub fn sheet(&self, player: usize) -> Sheet {
        Sheet::new(
            TEMPLATE,
            "Blip list",
            &ListSheet {
                player,
                name: self.name.as_deref(),
                units: &self.units,
                damage: self.damage,
            },
        )
        .about(self.name.as_deref().as_slice())
    }
}

/// A mark that two secret kits share just if they give the same units the same numbers.
pub fn deal(kit: &Kit) -> Option<String> {
    kit.private_to.as_ref()?;
    let mut hasher = DefaultHasher::new();
    let lists = kit.sheets.iter().filter(|sheet| sheet.template == TEMPLATE);
    for unit in lists
        .filter_map(|sheet| sheet.data["units"].as_array())
        .flatten()
    {
        (unit["name"].as_str(), unit["number"].as_u64()).hash(&mut hasher);
    }
    Some(format!("{:x}", hasher.finish()))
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
