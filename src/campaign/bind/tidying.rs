//! The steps that cost no turn: `replace`, `upgrade` and `adjust`.

use super::binder::Binder;
use super::given::Given;
use crate::army::ArmyId;
use crate::campaign::{Action, Adjustment};
use crate::problem::Problem;

impl Binder {
    pub fn replace(&mut self, given: Given<'_>) -> Option<Action> {
        let Given {
            keys, table, rules, ..
        } = given;

        let unit = self.unit_of(given);
        let listed = self.need(
            &keys.with,
            table,
            "with = [{ name = \"...\", kind = \"infantry\", points = 100 }]",
        )?;
        if listed.value.is_empty() {
            let problem = Problem::error("a unit is replaced by one or more new ones");
            self.report(
                listed.span,
                problem.hint("list them; to drop a unit, use an adjust step with remove"),
            );
        }
        Some(Action::Replace {
            with: self.pool(&keys.with, None, None, rules),
            unit: unit?,
        })
    }

    pub fn upgrade(&mut self, given: Given<'_>) -> Option<Action> {
        let Given { keys, table, .. } = given;
        self.need(&keys.wargear, table, "wargear = \"what was bought\"");
        let points = self.need(&keys.points, table, "points = 10, or whatever it added");
        let wargear = self.texts(&keys.wargear).join(", ");
        Some(Action::Upgrade {
            unit: self.unit_of(given)?,
            wargear,
            points: points?.value,
        })
    }

    pub fn adjust(&mut self, given: Given<'_>) -> Option<Action> {
        let Given {
            keys, table, rules, ..
        } = given;
        self.need(&keys.reason, table, "reason = \"why\"");
        self.only_if_known("step.garrison", &keys.garrison);
        self.only_if_known("step.at", &keys.at);
        let mut changes = self.changes(keys.into(), rules);
        changes.dead = self.value(&keys.dead);
        let sets_world =
            !(keys.owner.is_absent() && keys.garrison.is_absent() && keys.levels.is_absent());
        let optional = [("step.garrison", " or garrison"), ("levels", " or levels")];
        let known = optional
            .iter()
            .filter(|(key, _)| rules.rule_set.has_key(key));
        let of_a_world = known.fold("owner".to_owned(), |all, (_, words)| all + words);
        let sets_army = !(keys.at.is_absent() && keys.add.is_absent() && keys.remove.is_absent());
        let subjects = [
            ("world", &keys.world, sets_world, of_a_world.as_str()),
            ("army", &keys.army, sets_army, "at, add or remove"),
            (
                "unit",
                &keys.unit,
                !changes.is_empty(),
                "a new value such as traits, out or rename",
            ),
        ];
        for (key, subject, is_set, settings) in subjects {
            if let Some(subject) = self.get(subject).filter(|_| !is_set) {
                self.report(
                    subject.span,
                    Problem::error(format!("this step sets nothing on the {key}"))
                        .hint(format!("add {settings}")),
                );
            } else if is_set && key != "army" {
                self.need(subject, table, &format!("{key} = \"its name\""));
            }
        }
        if keys.score.is_absent()
            && subjects
                .iter()
                .all(|(_, subject, is_set, _)| subject.is_absent() && !is_set)
        {
            self.report(
                table.span,
                Problem::error("this step adjusts nothing").hint("add score, world, army or unit"),
            );
        }
        let army = if sets_army {
            self.acting_army(given)?
        } else {
            ArmyId::FIRST
        };
        let world = self.space_in(&keys.world);
        Some(Action::Adjust(Box::new(Adjustment {
            world,
            levels: world.map_or_else(Vec::new, |world| self.levels(world.value, &keys.levels)),
            owner: self
                .get(&keys.owner)
                .and_then(|owner| self.contender_or_none(owner)),
            garrison: self.get(&keys.garrison).cloned(),
            score: self.value(&keys.score),
            army,
            at: self.space_in(&keys.at).map(|at| at.value),
            add: self.pool(&keys.add, Some(army), None, rules),
            remove: self.items(&keys.remove).into_iter().cloned().collect(),
            unit: self.get(&keys.unit).map(|unit| (unit.clone(), changes)),
            reason: self.reason(&keys.reason)?,
        })))
    }
}
