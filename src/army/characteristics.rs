//! A unit's characteristics after its traits, injuries and marks.

use indexmap::IndexMap;

use super::{Facing, Stat, Unit};
use crate::input::names;
use crate::rules::{Change, Characteristic, Rules, find};

/// A 1 always fails.
const BEST_ROLL: i32 = 2;

/// The present values that the edition prints, and how each trait, injury and mark moved them.
#[derive(Debug, Default)]
pub struct Characteristics {
    pub stats: IndexMap<String, Stat>,
    pub armour: Option<[u32; 3]>,
    /// One list for each trait, then each injury, then each mark, as in "Toughness 4 → 5" or "Toughness +1".
    pub shifts: Vec<Vec<String>>,
}

impl Characteristics {
    pub fn of(unit: &Unit, rules: &Rules) -> Self {
        let mut now = Self::in_full(unit, rules);
        let is_hidden =
            |key: &str| find(&rules.stats, key).is_some_and(|index| rules.stats[index].hidden);
        now.stats.retain(|key, _| !is_hidden(key));
        now.armour = now.armour.filter(|_| rules.edition.terms().has_armour);
        now
    }

    /// What the charts test. It is the same in every edition, printed or not.
    pub fn armour_of(unit: &Unit, rules: &Rules) -> Option<[u32; 3]> {
        Self::in_full(unit, rules).armour
    }

    fn in_full(unit: &Unit, rules: &Rules) -> Self {
        let mut now = Self {
            stats: unit.profile.stats.clone(),
            armour: unit.profile.armour,
            shifts: Vec::new(),
        };
        for held in unit.traits.iter().chain(&unit.injuries) {
            let row = held.row(rules);
            let mut shifts = now.apply_all(&row.changes, None, rules);
            shifts.extend(row.cancels.iter().filter_map(|key| now.cancel(key, rules)));
            now.shifts.push(shifts);
        }
        for mark in &unit.marks {
            let shifts = now.apply_all(&rules.starts()[mark.rule].changes, mark.facing, rules);
            now.shifts.push(shifts);
        }
        now
    }

    fn apply_all(
        &mut self,
        changes: &[Change],
        facing: Option<Facing>,
        rules: &Rules,
    ) -> Vec<String> {
        let apply = |change: &Change| match characteristic(&change.stat, rules) {
            Some((key, stat)) => self.apply(change, key, stat).filter(|_| !stat.hidden),
            None => {
                let is_of_one = names::same_keyword(&change.stat, "facing");
                let facing = if is_of_one { Some(facing?) } else { None };
                let shift = self.apply_to_armour(change, facing);
                rules.edition.terms().has_armour.then_some(shift)
            }
        };
        changes.iter().filter_map(apply).collect()
    }

    fn cancel(&mut self, key: &str, rules: &Rules) -> Option<String> {
        let (key, stat) = characteristic(key, rules)?;
        let before = self.stats.shift_remove(key)?;
        let before = Stat {
            plus: before.plus || stat.save,
            ..before
        };
        Some(format!("{} {before} → none", stat.name))
    }

    fn apply(&mut self, change: &Change, key: &str, stat: &Characteristic) -> Option<String> {
        let name = &stat.name;
        let Some(before) = self
            .stats
            .get(key)
            .filter(|typed| typed.plus || stat.save || !stat.roll)
        else {
            // A save that is not in `stats` may still be on the datasheet, so only the effect's words are safe.
            return (!stat.save).then(|| format!("{name} {}", amount(change.by, stat)));
        };
        let number = if stat.save {
            let improved = moved(before.number, -change.by, change.limit);
            change
                .grants
                .map_or(improved, |granted| granted.min(improved))
        } else if before.plus {
            // The row's own limit is for a value that counts upwards.
            let limit = if change.by > 0 {
                stat.best.or(Some(BEST_ROLL))
            } else {
                stat.worst
            };
            moved(before.number, -change.by, limit)
        } else {
            moved(before.number, change.by, change.limit)
        };
        let plus = before.plus || stat.save;
        let before = Stat { plus, ..*before };
        let after = Stat { number, plus };
        self.stats.insert(key.to_owned(), after);
        Some(format!("{name} {before} → {after}"))
    }

    fn apply_to_armour(&mut self, change: &Change, facing: Option<Facing>) -> String {
        let Some(armour) = &mut self.armour else {
            return format!(
                "Armour{} {}",
                facing.map_or(String::new(), |facing| format!(" ({})", facing.key())),
                signed(change.by)
            );
        };
        let shown = |[front, side, rear]: [u32; 3]| format!("{front}/{side}/{rear}");
        let before = shown(*armour);
        for (value, _) in armour
            .iter_mut()
            .zip(Facing::ALL)
            .filter(|&(_, side)| facing.is_none_or(|only| only == side))
        {
            *value = moved(value.cast_signed(), change.by, change.limit)
                .max(0)
                .cast_unsigned();
        }
        format!("Armour {before} → {}", shown(*armour))
    }
}

/// A value already beyond the limit stays where it is.
fn moved(value: i32, by: i32, limit: Option<i32>) -> i32 {
    let free = value.saturating_add(by);
    match limit {
        Some(limit) if by > 0 => free.min(limit).max(value),
        Some(limit) => free.max(limit).min(value),
        None => free,
    }
}

fn characteristic<'r>(typed: &str, rules: &'r Rules) -> Option<(&'r String, &'r Characteristic)> {
    rules.stats.get_index(find(&rules.stats, typed)?)
}

/// A sign would mislead where lower is better.
fn amount(by: i32, stat: &Characteristic) -> String {
    match (stat.roll, by > 0) {
        (false, _) => signed(by),
        (true, true) => format!("{by} better"),
        (true, false) => format!("{} worse", by.unsigned_abs()),
    }
}

fn signed(by: i32) -> String {
    format!("{by:+}").replace('-', "−")
}
