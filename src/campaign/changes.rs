//! Setting a unit's keys, at set-up or by an adjustment.

use crate::input::names;
use indexmap::IndexMap;

use crate::army::{Held, Stat, Unit};
use crate::dice::D66;
use crate::input::field::At;
use crate::problem::Problem;
use crate::rules::{ChartId, Rules, UnitKind};

/// What was chosen for each of some traits.
pub type Choices = Vec<At<(D66, String)>>;

/// A trait or an injury, by its number or by its name on the chart.
#[derive(Clone, Debug)]
pub enum RowName {
    Roll(D66),
    Name(String),
}

/// New values for a unit's keys.
#[derive(Debug, Default)]
pub struct UnitChanges {
    pub name: Option<At<String>>,
    pub kind: Option<UnitKind>,
    pub points: Option<u32>,
    pub models: Option<u32>,
    pub wargear: Option<String>,
    pub stats: Option<IndexMap<String, Stat>>,
    pub armour: Option<[u32; 3]>,
    pub tags: Option<Vec<String>>,
    pub traits: Option<At<Vec<RowName>>>,
    pub protected: Option<At<Vec<RowName>>>,
    pub injuries: Option<At<Vec<RowName>>>,
    pub choices: Choices,
    pub out: Option<u32>,
    pub dead: Option<bool>,
    pub warlord_trait: Option<String>,
    pub relic: Option<String>,
}

/// A change that the unit cannot take.
#[derive(Clone, Debug)]
pub enum UnfitChange {
    NoChart {
        injuries: bool,
    },
    /// The row is not one that a unit keeps.
    Passing(D66),
    NotHeld(D66),
    UnknownRow {
        typed: String,
        among: Vec<String>,
    },
}

impl UnitChanges {
    pub fn is_empty(&self) -> bool {
        self.keys().is_empty()
    }

    /// The keys that are given, as the file has them.
    pub fn keys(&self) -> Vec<&'static str> {
        let given = [
            ("name", self.name.is_some()),
            ("kind", self.kind.is_some()),
            ("points", self.points.is_some()),
            ("models", self.models.is_some()),
            ("wargear", self.wargear.is_some()),
            ("stats", self.stats.is_some()),
            ("armour", self.armour.is_some()),
            ("tags", self.tags.is_some()),
            ("traits", self.traits.is_some()),
            ("protected", self.protected.is_some()),
            ("injuries", self.injuries.is_some()),
            ("choices", !self.choices.is_empty()),
            ("out", self.out.is_some()),
            ("dead", self.dead.is_some()),
            ("warlord_trait", self.warlord_trait.is_some()),
            ("relic", self.relic.is_some()),
        ];
        given
            .into_iter()
            .filter(|&(_, is_given)| is_given)
            .map(|(key, _)| key)
            .collect()
    }

    /// Makes every change that fits, and returns those that do not.
    pub fn apply(&self, unit: &mut Unit, rules: &Rules) -> Vec<At<UnfitChange>> {
        fn set<T: Clone>(old: &mut T, new: &Option<T>) {
            if let Some(new) = new {
                old.clone_from(new);
            }
        }
        let profile = &mut unit.profile;
        set(
            &mut profile.name,
            &self.name.as_ref().map(|name| name.value.clone()),
        );
        set(&mut profile.kind, &self.kind);
        set(&mut profile.points, &self.points);
        set(&mut profile.models, &self.models);
        set(&mut profile.wargear, &self.wargear);
        set(&mut profile.tags, &self.tags);
        profile.stats.extend(
            self.stats
                .iter()
                .flatten()
                .map(|(key, stat)| (key.clone(), *stat)),
        );
        profile.armour = self.armour.or(profile.armour);
        set(&mut unit.out, &self.out);
        set(&mut unit.dead, &self.dead);
        if let Some(leader) = &mut unit.leader {
            set(&mut leader.warlord_trait, &self.warlord_trait);
            set(&mut leader.relic, &self.relic);
            if self.name.is_some() {
                leader.founder = unit.profile.name.clone();
                leader.generation = 1;
            }
        }
        self.apply_to_record(unit, rules)
    }

    fn apply_to_record(&self, unit: &mut Unit, rules: &Rules) -> Vec<At<UnfitChange>> {
        let mut unfit_changes = Vec::new();
        for (rolls, injuries) in [(&self.traits, false), (&self.injuries, true)] {
            let Some(rolls) = rolls else { continue };
            let chart = if injuries {
                unit.injury_chart(rules)
            } else {
                unit.trait_chart(rules)
            };
            let list = if injuries {
                &mut unit.injuries
            } else {
                &mut unit.traits
            };
            let mut old = std::mem::take(list);
            for roll in rolls_of(rolls, chart, rules, &mut unfit_changes) {
                match (old.iter().position(|held| held.roll == roll), chart) {
                    (Some(index), _) => list.push(old.remove(index)),
                    (None, None) => {
                        unfit_changes.push(rolls.with(UnfitChange::NoChart { injuries }))
                    }
                    (None, Some(chart)) if rules.row(chart, roll).passing => {
                        unfit_changes.push(rolls.with(UnfitChange::Passing(roll)))
                    }
                    (None, Some(chart)) => list.push(Held::new(chart, roll)),
                }
            }
        }
        if let Some(protected) = &self.protected {
            unit.traits
                .iter_mut()
                .for_each(|held| held.protected = false);
            for roll in rolls_of(
                protected,
                unit.trait_chart(rules),
                rules,
                &mut unfit_changes,
            ) {
                match unit
                    .traits
                    .iter_mut()
                    .find(|held| held.roll == roll && !held.protected)
                {
                    Some(held) => held.protected = true,
                    None => unfit_changes.push(protected.with(UnfitChange::NotHeld(roll))),
                }
            }
        }
        let unmatched = self
            .choices
            .iter()
            .filter(|choice| !unit.choose(choice.value.0, &choice.value.1, rules));
        unfit_changes
            .extend(unmatched.map(|choice| choice.with(UnfitChange::NotHeld(choice.value.0))));
        unfit_changes
    }
}

/// Finds each name on the chart.
fn rolls_of(
    list: &At<Vec<RowName>>,
    chart: Option<ChartId>,
    rules: &Rules,
    unfit_changes: &mut Vec<At<UnfitChange>>,
) -> Vec<D66> {
    let rows = chart.iter().flat_map(|&chart| &rules.charts[chart].rows);
    let kept = rows.filter(|(_, row)| !row.passing);
    let mut rolls = Vec::new();
    for row_name in &list.value {
        match row_name {
            RowName::Roll(roll) => rolls.push(*roll),
            RowName::Name(typed) => match kept
                .clone()
                .find(|(_, row)| names::same_keyword(&row.name, typed))
            {
                Some((range, _)) => rolls.push(range.first),
                None => unfit_changes.push(list.with(UnfitChange::UnknownRow {
                    typed: typed.clone(),
                    among: kept.clone().map(|(_, row)| row.name.clone()).collect(),
                })),
            },
        }
    }
    rolls
}

impl UnfitChange {
    pub fn problem(&self, unit: &str) -> Problem {
        match self {
            Self::UnknownRow { typed, among } => names::unknown(
                &format!("result on the chart of {unit}"),
                typed,
                among.iter().map(String::as_str),
            ),
            Self::NoChart { injuries } => {
                let chart = if *injuries { "injury" } else { "trait" };
                Problem::error(format!("{unit} is of a kind that has no {chart} chart"))
                    .hint("remove the list, or check its kind")
            }
            Self::Passing(roll) => {
                Problem::error(format!("{roll} is not a result that {unit} keeps"))
                    .hint("list only what it left behind")
            }
            Self::NotHeld(roll) => Problem::error(format!("{unit} does not have trait {roll}"))
                .hint("give the number of one of its traits, or remove this"),
        }
    }
}
