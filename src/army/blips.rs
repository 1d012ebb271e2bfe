//! What the fog of war makes of a unit.

use super::Profile;
use crate::rules::{Rules, find};

pub fn is_large(unit: &Profile, rules: &Rules) -> bool {
    unit.models > rules.fog.large_over || rules.fog.large_kinds.contains(&unit.kind)
}

/// The unit's sweep range, as in "2d6 + 8". `leadership` is its present value, if known.
pub fn sweep(unit: &Profile, leadership: Option<i32>, rules: &Rules) -> String {
    let by_tag = &rules.fog.sweep_dice_by_tag;
    let dice = unit
        .tags
        .iter()
        .filter_map(|tag| Some(by_tag[find(by_tag, tag)?]))
        .max()
        .unwrap_or(rules.fog.sweep_dice);
    format!(
        "{dice}d6 + {}",
        leadership.map_or("Ld".to_owned(), |value| value.to_string())
    )
}
