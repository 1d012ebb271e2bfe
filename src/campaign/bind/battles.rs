//! A battle's keys: its result, its units and their dice.

use super::Binder;
use super::steps::Given;
use crate::campaign::file::{EntryKeys, FieldedKeys, GuestKeys};
use crate::campaign::{
    Action, Assault, AssaultKind, BattleResult, ChartDice, Fight, Guest, UnitEntry, UnitName,
};
use crate::input::field::{At, Field};
use crate::input::{names, numbers};
use crate::problem::Problem;

impl Binder {
    pub(super) fn fight(&mut self, Given { keys, rules, .. }: Given<'_>) -> Fight {
        let result = self.get(&keys.result).copied();
        if let Some(result) =
            result.filter(|result| result.value == BattleResult::Postponed && rules.is_conquest())
        {
            let problem = Problem::error("a conquest battle cannot be postponed");
            self.report(
                result.span,
                problem.hint(
                    "leave result out to keep the phase open, or write result = \"unplayed\"",
                ),
            );
        }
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

    pub(super) fn assault(&mut self, kind: AssaultKind, given: Given<'_>) -> Option<Action> {
        let keys = given.keys;
        let resumed = self.flag(&keys.resumed);
        if kind == AssaultKind::Assassinate && !resumed {
            self.need(
                &keys.target,
                given.table,
                "target = \"the unit that must be fielded\"",
            );
        }
        let fielded = |binder: &mut Self, table: &At<FieldedKeys>| {
            binder.unit_name(table.with("entry"), &table.value.name, &table.value.player)
        };
        Some(Action::Assault(Box::new(Assault {
            kind,
            army: if resumed && keys.army.is_absent() {
                None
            } else {
                self.acting_army(given)
            },
            points: self.get(&keys.points).copied(),
            fight: self.fight(given),
            resumed,
            fielded: self
                .each(&keys.fielded, fielded)
                .map(|names| names.value)
                .unwrap_or_default(),
            guests: self
                .each(&keys.guests, Self::guest)
                .map(|guests| guests.value)
                .unwrap_or_default(),
            seize: self.roll_in(&keys.seize, 1),
            mission: self.value(&keys.mission),
            target: self.get(&keys.target).cloned(),
            world: self
                .need(&keys.world, given.table, "world = \"its name or hex\"")
                .and_then(|world| self.space(world))?,
        })))
    }

    fn unit_name(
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

    fn guest(&mut self, table: &At<GuestKeys>) -> Option<Guest> {
        let (keys, guest) = (&table.value, table.with("guest"));
        let player = self
            .need(&keys.player, guest, "player = \"who fielded it\"")
            .and_then(|name| self.player(name));
        let name = self
            .need(&keys.name, guest, "name = \"the unit's name\"")
            .and_then(|name| self.new_name(name));
        let points = self
            .need(&keys.points, guest, "points = 100, or whatever it costs")?
            .value;
        Some(Guest {
            span: table.span,
            player: player?,
            name: name?.value,
            points,
        })
    }
}
