//! Armies, units and leaders.

use std::collections::HashSet;
use std::sync::Arc;

use indexmap::IndexMap;

use super::binder::{Binder, twice};
use crate::army::{ArmyId, Leader, Profile, Stat, Unit};
use crate::campaign::file::{PlayerKeys, StepKeys, UnitKeys};
use crate::campaign::{Army, Choices, RowName, UnitChanges};
use crate::dice::D66;
use crate::input::field::{At, Field, List};
use crate::input::{names, numbers};
use crate::limits;
use crate::problem::Problem;
use crate::rules::{self, Rules, UnitKind};

type Table = Field<IndexMap<String, Field<String>>>;

/// The keys that a unit and an `adjust` step have in common.
pub struct SharedKeys<'f> {
    name: &'f Field<String>,
    kind: &'f Field<UnitKind>,
    numbers: [&'f Field<u32>; 3],
    wargear: &'f List<String>,
    stats: &'f Table,
    armour: &'f Field<[u32; 3]>,
    tags: &'f List<String>,
    record: [&'f List<String>; 3],
    choices: &'f Table,
    gear: [&'f Field<String>; 2],
}

macro_rules! shared_keys_of {
    ($keys:ty, $name:ident) => {
        impl<'f> From<&'f $keys> for SharedKeys<'f> {
            fn from(keys: &'f $keys) -> Self {
                Self {
                    name: &keys.$name,
                    kind: &keys.kind,
                    numbers: [&keys.points, &keys.models, &keys.out],
                    wargear: &keys.wargear,
                    stats: &keys.stats,
                    armour: &keys.armour,
                    tags: &keys.tags,
                    record: [&keys.traits, &keys.protected, &keys.injuries],
                    choices: &keys.choices,
                    gear: [&keys.warlord_trait, &keys.relic],
                }
            }
        }
    };
}

shared_keys_of!(UnitKeys, name);
shared_keys_of!(StepKeys, rename);

impl Binder {
    pub fn forces(&mut self, player: &At<PlayerKeys>) -> (Vec<Army>, Vec<Arc<Unit>>) {
        let rules = self.campaign.rules.clone();
        let leader = self.get(&player.value.war_master);
        let leader_name = leader
            .and_then(|leader| leader.value.name.given())
            .map(|name| name.value.as_str());
        let mut armies = Vec::<Army>::new();
        let mut units = Vec::new();
        let mut taken = HashSet::new();
        for (id, table) in ArmyId::each(self.items(&player.value.army)) {
            if id.index() == rules.armies as usize {
                let most = numbers::grouped(rules.armies);
                let problem = Problem::error(format!(
                    "this army is one too many: a player has at most {most}"
                ));
                self.report(table.span, problem.hint("remove it, or raise house.armies"));
            }
            self.only_if_known("army.at", &table.value.at);
            let name = self
                .need(
                    &table.value.name,
                    table.with("army"),
                    "name = \"the army's name\"",
                )
                .and_then(|name| self.new_name(name));
            if let Some(name) = name.as_ref().filter(|name| {
                armies
                    .iter()
                    .any(|army| names::same(&army.name, &name.value))
            }) {
                self.report(
                    name.span,
                    twice(
                        "an army called",
                        &name.value,
                        "rename one of this player's armies",
                    ),
                );
            }
            let at = self
                .get(&table.value.at)
                .and_then(|at| self.space_of_any_turn(at));
            armies.push(Army {
                span: Some(table.span),
                name: name.map(|name| name.value).unwrap_or_default(),
                at,
            });
            for unit in self.pool(&table.value.units, Some(id), leader_name, &rules) {
                if !taken.insert(names::fold(unit.value.name())) {
                    self.report(unit.span, repeated(&unit.value));
                }
                units.push(unit.value);
            }
        }
        let defaults = rules.rule_set.default_armies();
        if armies.is_empty() {
            let defaults = defaults.iter().take(rules.armies as usize);
            armies.extend(defaults.map(|name| Army {
                span: None,
                name: (*name).to_owned(),
                at: None,
            }));
        }
        if let Some(leader) = leader {
            let in_pool = units.iter().position(|unit| unit.leader.is_some());
            let made = self
                .leader(
                    leader.with(&leader.value),
                    in_pool.map(|index| units[index].clone()),
                    &rules,
                )
                .map(|leader| leader.value);
            match (in_pool, made) {
                (Some(index), Some(made)) => units[index] = made,
                (_, made) => units.extend(made),
            }
        }
        (armies, units.into_iter().map(Arc::new).collect())
    }

    /// The unit called `leader` is the leader, and its traits come from the leader's charts.
    pub fn pool(
        &mut self,
        list: &List<UnitKeys>,
        army: Option<ArmyId>,
        leader: Option<&str>,
        rules: &Rules,
    ) -> Vec<At<Unit>> {
        let listed = self.items(list);
        let span = list.given().map(|list| list.span).unwrap_or_default();
        if !self.within_limit(
            span,
            listed.len(),
            limits::UNITS_IN_ARMY,
            "units in this army",
        ) {
            return Vec::new();
        }
        let unit = |table: &At<UnitKeys>| {
            let keys = &table.value;
            let name = self.need(&keys.name, table.with("unit"), "name = \"the unit's name\"");
            let kind = self.need(
                &keys.kind,
                table.with("unit"),
                "kind = \"character\", \"infantry\", \"other\", \"vehicle\", \"monster\" or \"titanic\"",
            );
            let points = self.need(
                &keys.points,
                table.with("unit"),
                "points = 100, or whatever it costs",
            );
            let changes = self.changes(keys.into(), rules);
            let mut unit = Unit::new(
                Profile::new(name?.value.clone(), kind?.value, points?.value),
                army,
            );
            unit.leader = leader
                .filter(|leader| names::same(leader, unit.name()))
                .map(founder);
            for gear in [&keys.warlord_trait, &keys.relic]
                .into_iter()
                .filter_map(Field::given)
                .filter(|_| unit.leader.is_none())
            {
                self.report(
                    gear.span,
                    Problem::error(format!("only a {} has this key", rules.leader_title()))
                        .hint("list it under wargear"),
                );
            }
            self.set(&mut unit, &changes, rules);
            Some(table.with(unit))
        };
        listed.into_iter().filter_map(unit).collect()
    }

    pub fn leader(
        &mut self,
        table: At<&UnitKeys>,
        in_pool: Option<Unit>,
        rules: &Rules,
    ) -> Option<At<Unit>> {
        let title = rules.leader_title();
        let example = format!("name = \"the {title}'s name\"");
        let name = self.need(&table.value.name, table.with(title), &example);
        let changes = self.changes(table.value.into(), rules);
        let name = &name?.value;
        let mut unit = in_pool
            .unwrap_or_else(|| Unit::new(Profile::new(name.clone(), UnitKind::Character, 0), None));
        unit.leader.get_or_insert_with(|| founder(name));
        self.set(&mut unit, &changes, rules);
        if !unit.profile.can_lead() {
            let problem = Problem::error(format!(
                "{name} cannot be the {title}, who is a character but not a unique, named one"
            ));
            self.report(
                table.span,
                problem.hint("choose another, or check this unit's kind and tags"),
            );
        }
        Some(table.with(unit))
    }

    fn set(&mut self, unit: &mut Unit, changes: &UnitChanges, rules: &Rules) {
        for unfit_change in changes.apply(unit, rules) {
            self.report(unfit_change.span, unfit_change.value.problem(unit.name()));
        }
    }

    pub fn changes(&mut self, keys: SharedKeys<'_>, rules: &Rules) -> UnitChanges {
        let [points, models, out] = keys.numbers.map(|field| self.value(field));
        if let Some(models) = keys.numbers[1].given().filter(|models| models.value == 0) {
            self.report(
                models.span,
                Problem::error("a unit has at least one model")
                    .hint("give its starting number of models"),
            );
        }
        let [traits, protected, injuries] = keys.record.map(|list| {
            let rolls = self
                .each(list, Self::row_name)
                .map(|rolls| rolls.value)
                .unwrap_or_default();
            list.given().map(|list| list.with(rolls))
        });
        let [warlord_trait, relic] = keys.gear.map(|field| self.value(field));
        let tags = self
            .each(keys.tags, |binder, tag| Some(binder.tag(tag, rules)))
            .map(|tags| tags.value);
        UnitChanges {
            name: self.get(keys.name).and_then(|name| self.new_name(name)),
            kind: self.value(keys.kind),
            wargear: self
                .get(keys.wargear)
                .is_some()
                .then(|| self.texts(keys.wargear).join(", ")),
            stats: self.stats(keys.stats, rules),
            armour: self.value(keys.armour),
            tags: keys.tags.given().map(|_| tags.unwrap_or_default()),
            choices: self.choices(keys.choices),
            dead: None,
            points,
            models,
            out,
            traits,
            protected,
            injuries,
            warlord_trait,
            relic,
        }
    }

    fn row_name(&mut self, typed: &At<String>) -> Option<RowName> {
        match typed.value.trim().parse() {
            Ok(number) => self.d66(&typed.with(number)).map(RowName::Roll),
            Err(_) => Some(RowName::Name(typed.value.clone())),
        }
    }

    /// A tag that looks like a typo is refused. One that the rules simply do not know is kept, with a warning.
    fn tag(&mut self, tag: &At<String>, rules: &Rules) -> String {
        if !rules.knows_tag(&tag.value) {
            let meaningless = || {
                Problem::warning(format!(
                    "the tag \"{}\" means nothing to these rules",
                    tag.value
                ))
                .hint(Rules::how_to_list(&tag.value))
            };
            self.report(
                tag.span,
                rules.misspelt_tag(&tag.value).unwrap_or_else(meaningless),
            );
        }
        tag.value.clone()
    }

    fn stats(&mut self, table: &Table, rules: &Rules) -> Option<IndexMap<String, Stat>> {
        let table = self.get(table)?;
        let stat = |(key, field): (&String, &Field<String>)| {
            let typed = self.get(field)?;
            let index = self.check(
                typed.span,
                rules::lookup(&rules.stats, "characteristic", key),
            )?;
            let unreadable = || {
                Problem::error(format!("{key} cannot be \"{}\"", typed.value))
                    .hint("write it as 4 or \"3+\", or leave it out")
            };
            let stat = self.check(typed.span, Stat::parse(&typed.value).ok_or_else(unreadable))?;
            rules
                .stats
                .get_index(index)
                .map(|(key, _)| (key.clone(), stat))
        };
        Some(table.value.iter().filter_map(stat).collect())
    }

    pub fn choices(&mut self, table: &Table) -> Choices {
        let Some(table) = self.get(table) else {
            return Vec::new();
        };
        let choice = |(key, field): (&String, &Field<String>)| {
            let choice = self.get(field)?;
            let not_a_trait = || {
                Problem::error(format!("{key} is not a trait's number"))
                    .hint("write choices = { 35 = \"bolters\" }")
            };
            let roll = self.check(
                choice.span,
                key.trim()
                    .parse()
                    .ok()
                    .and_then(D66::new)
                    .ok_or_else(not_a_trait),
            )?;
            Some(choice.with((roll, choice.value.clone())))
        };
        table.value.iter().filter_map(choice).collect()
    }
}

fn founder(name: &str) -> Leader {
    Leader {
        warlord_trait: String::new(),
        relic: String::new(),
        founder: name.to_owned(),
        generation: 1,
        untried: false,
    }
}

fn repeated(unit: &Unit) -> Problem {
    if unit.profile.has_tag("unique") {
        Problem::error(format!(
            "{} is unique, and may appear only once in a player's armies",
            unit.name()
        ))
        .hint("remove one")
    } else {
        twice(
            "a unit of this player called",
            unit.name(),
            &format!("tell them apart, as in \"{} 2\"", unit.name()),
        )
    }
}
