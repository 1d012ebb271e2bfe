//! Stellar's steps.

use super::binder::Binder;
use super::given::Given;
use crate::campaign::file::{FieldedKeys, GuestKeys, StepKeys};
use crate::campaign::{Action, Assault, AssaultKind, ChartDice, Guest};
use crate::input::field::At;
use crate::input::names;
use crate::problem::Problem;
use crate::rules::{self, Edition, StartId};

impl Binder {
    pub(super) fn claim_with_army(&mut self, given: Given<'_>) -> Option<Action> {
        let world = self.world_of(given);
        Some(Action::ClaimWith {
            army: self.acting_army(given)?,
            world: world?,
        })
    }

    pub(super) fn march(&mut self, given: Given<'_>) -> Option<Action> {
        let listed = self.need(
            &given.keys.path,
            given.table,
            "path = [\"each space entered\"]",
        );
        if let Some(path) = listed.filter(|path| path.value.is_empty()) {
            self.report(
                path.span,
                Problem::error("this path is empty")
                    .hint("list each space entered, or delete the step"),
            );
        }
        let path = self.each(&given.keys.path, Self::space);
        Some(Action::Move {
            army: self.acting_army(given)?,
            path: path?.value,
        })
    }

    pub(super) fn jump(&mut self, given: Given<'_>) -> Option<Action> {
        let Given { keys, table, .. } = given;
        let to = self
            .need(&keys.to, table, "to = \"the rift that was chosen\"")
            .and_then(|to| self.space(to));
        let roll = self.roll_in(&keys.roll, 2);
        let exit = self.space_in(&keys.exit);
        Some(Action::Jump {
            army: self.acting_army(given)?,
            to: to?,
            roll,
            exit,
        })
    }

    pub(super) fn explore(&mut self, given: Given<'_>) -> Option<Action> {
        let roll = self.roll_in(&given.keys.roll, 1);
        let dice = self.step_dice(given.keys);
        Some(Action::Explore {
            unit: self.unit_of(given)?,
            roll,
            dice,
        })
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
            mission: self.mission(given),
            target: self.get(&keys.target).cloned(),
            world: self.world_of(given)?,
        })))
    }

    /// 10th edition takes any core mission by its name. So does a settled turn, which may have been played in it.
    fn mission(&mut self, given: Given<'_>) -> Option<String> {
        let typed = self.get(&given.keys.mission)?;
        let rules = given.rules;
        let unknown = match rules.find_mission(&typed.value) {
            Ok(known) => return Some(known.to_owned()),
            Err(unknown) => unknown,
        };
        let is_typo = rules
            .known_missions()
            .any(|known| names::is_typo_for(&typed.value, known));
        if self.is_turn_settled || (rules.edition == Edition::Tenth && !is_typo) {
            return self.new_name(typed).map(|name| name.value);
        }
        self.report(typed.span, unknown);
        None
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

    fn step_dice(&mut self, keys: &StepKeys) -> ChartDice {
        ChartDice {
            rolls: self.each(&keys.rolls, Self::d66),
            lost: None,
            choices: self.choices(&keys.choices),
        }
    }

    pub(super) fn use_rule(&mut self, given: Given<'_>) -> Option<Action> {
        let Given {
            keys, table, rules, ..
        } = given;
        let typed = self.need(&keys.rule, table, "rule = \"S3\", or whichever was used")?;
        let rule = self
            .check(
                typed.span,
                rules::lookup(rules.starts(), "starting-world rule", &typed.value),
            )
            .map(StartId::new)?;
        let start = &rules.starts()[rule];
        let unit = if start.takes_unit() {
            self.unit_of(given)
        } else {
            None
        };
        // A settled turn may have been played in an edition with no facings.
        if start.takes_facing() && rules.edition.terms().has_armour && !self.is_turn_settled {
            self.need(
                &keys.facing,
                table,
                "facing = \"front\", \"side\" or \"rear\"",
            );
        }
        let given_keys = [
            ("unit", !start.takes_unit() && !keys.unit.is_absent()),
            ("facing", !start.takes_facing() && !keys.facing.is_absent()),
            ("rolls", !start.trait_roll && !keys.rolls.is_absent()),
            ("choices", !start.trait_roll && !keys.choices.is_absent()),
        ];
        for (key, _) in given_keys.into_iter().filter(|&(_, is_spare)| is_spare) {
            self.report(
                typed.span,
                Problem::error(format!("{} takes no {key}", typed.value))
                    .hint(format!("remove {key}")),
            );
        }
        Some(Action::Use {
            rule: typed.with(rule),
            unit,
            facing: self.value(&keys.facing),
            dice: self.step_dice(keys),
        })
    }
}
