//! A unit's characteristics after its traits, injuries and marks.

use indexmap::IndexMap;

use super::{Facing, Stat, Unit};
use crate::input::names;
use crate::rules::{Change, Rules, find};

/// Present values, and how each trait, injury and mark moved them.
#[derive(Debug, Default)]
pub struct Characteristics {
    pub stats: IndexMap<String, Stat>,
    pub armour: Option<[u32; 3]>,
    /// One list for each trait, then each injury, then each mark, as in "Toughness 4 → 5" or "Toughness +1".
    pub shifts: Vec<Vec<String>>,
}

impl Characteristics {
    pub fn of(unit: &Unit, rules: &Rules) -> Self {
        let mut now = Self {
            stats: unit.profile.stats.clone(),
            armour: unit.profile.armour,
            shifts: Vec::new(),
        };
        let held = unit
            .traits
            .iter()
            .chain(&unit.injuries)
            .map(|held| (&held.row(rules).changes, None));
        for (changes, facing) in held.chain(
            unit.marks
                .iter()
                .map(|mark| (&rules.starts()[mark.rule].changes, mark.facing)),
        ) {
            let shifts = changes
                .iter()
                .filter_map(|change| now.apply(change, facing, rules))
                .collect();
            now.shifts.push(shifts);
        }
        now
    }

    fn apply(&mut self, change: &Change, facing: Option<Facing>, rules: &Rules) -> Option<String> {
        let Some((key, stat)) =
            find(&rules.stats, &change.stat).and_then(|index| rules.stats.get_index(index))
        else {
            return Some(self.apply_to_armour(
                change,
                facing.filter(|_| names::same_keyword(&change.stat, "facing")),
            ));
        };
        let name = &stat.name;
        let before = self.stats.get(key).copied();
        let after = match before {
            Some(before) if stat.save => {
                let improved = moved(before.number, -change.by, change.limit);
                Stat {
                    number: change
                        .grants
                        .map_or(improved, |granted| granted.min(improved)),
                    plus: true,
                }
            }
            Some(before) if !before.plus => Stat {
                number: moved(before.number, change.by, change.limit),
                plus: false,
            },
            // A save that is not in `stats` may still be on the datasheet, so only the effect's words are safe.
            None if stat.save => return None,
            _ => return Some(format!("{name} {}", signed(change.by))),
        };
        self.stats.insert(key.clone(), after);
        before.map(|before| {
            format!(
                "{name} {} → {after}",
                Stat {
                    plus: after.plus,
                    ..before
                }
            )
        })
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

fn signed(by: i32) -> String {
    format!("{by:+}").replace('-', "−")
}
