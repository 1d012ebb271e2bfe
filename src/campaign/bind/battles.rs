//! A battle's keys: its result, its units and their dice.

use super::binder::Binder;
use super::given::Given;
use crate::campaign::file::EntryKeys;
use crate::campaign::{ChartDice, Fight, UnitEntry, UnitName};
use crate::input::field::{At, Field};
use crate::input::{names, numbers};
use crate::problem::Problem;

impl Binder {
    pub fn fight(&mut self, Given { keys, .. }: Given<'_>) -> Fight {
        let result = self.get(&keys.result).copied();
        let units = self
            .each(&keys.units, Self::entry)
            .map(|units| units.value)
            .unwrap_or_default();
        Fight {
            result,
            forfeit: self.flag(&keys.forfeit),
            units,
        }
    }

    pub fn unit_name(
        &mut self,
        table: At<&str>,
        name: &Field<String>,
        player: &Field<String>,
    ) -> Option<UnitName> {
        let player = self.player_in(player);
        Some(UnitName {
            name: self
                .need(name, table, "name = \"the unit's name\"")?
                .clone(),
            player,
        })
    }

    fn entry(&mut self, table: &At<EntryKeys>) -> Option<UnitEntry> {
        let keys = &table.value;
        let save = self.get(&keys.save).map(|save| save.with(self.save(save)));
        let dice = ChartDice {
            rolls: self.each(&keys.rolls, Self::d66),
            lost: self.each(&keys.lost, Self::d66),
            choices: self.choices(&keys.choices),
        };
        Some(UnitEntry {
            fate: self.value(&keys.fate).unwrap_or_default(),
            earned: self.flag(&keys.earned),
            note: self.value(&keys.note),
            rolled: self.texts(&keys.rolled),
            unit: self.unit_name(table.with("entry"), &keys.name, &keys.player)?,
            save,
            dice,
        })
    }

    fn save(&mut self, typed: &At<String>) -> Option<u32> {
        if names::same(&typed.value, "roll") {
            return None;
        }
        let number = numbers::parse(&typed.value)
            .ok()
            .and_then(|number| u32::try_from(number).ok());
        let unreadable = || {
            Problem::error(format!("save cannot be \"{}\"", typed.value))
                .hint("give the d6, or \"roll\"")
        };
        let number = self.check(typed.span, number.ok_or_else(unreadable))?;
        self.roll(&typed.with(number), 1)
    }
}
