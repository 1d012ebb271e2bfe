//! What the fog of war makes of a unit.

use super::{Profile, Stat};
use crate::rules::{Rules, UnitKind, find};

pub fn is_large(unit: &Profile, rules: &Rules) -> bool {
    unit.models > rules.fog.large_over || is_large_by_kind(unit, rules)
}

pub fn is_large_by_kind(unit: &Profile, rules: &Rules) -> bool {
    let kinds = &rules.fog.large_kinds;
    kinds.contains(&unit.kind) || (unit.is_vehicle() && kinds.contains(&UnitKind::Vehicle))
}

/// The unit's sweep range, as in "2d6 + 8". `leadership` is its present value, if known.
pub fn sweep(unit: &Profile, leadership: Option<Stat>, rules: &Rules) -> String {
    let by_tag = &rules.fog.sweep_dice_by_tag;
    let dice = unit
        .tags
        .iter()
        .filter_map(|tag| Some(by_tag[find(by_tag, tag)?]))
        .max()
        .unwrap_or(rules.fog.sweep_dice);
    match (leadership, rules.fog.sweep_from) {
        (
            Some(Stat {
                number,
                plus: false,
            }),
            _,
        ) => format!("{dice}d6 + {number}"),
        (Some(roll), Some(from)) => format!("{dice}d6 + {}", (from - roll.number).max(0)),
        (None, Some(from)) => format!("{dice}d6 + {from} − Ld"),
        (_, None) => format!("{dice}d6 + Ld"),
    }
}
