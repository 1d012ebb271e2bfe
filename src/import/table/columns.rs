//! What each column of a spreadsheet holds, by its heading.

use crate::import::stats;
use crate::import::vocabulary::{Column, KNOWN};
use crate::import::words::Words;

/// The column that `heading` names, and a rank that is lower for a surer name.
pub fn named(heading: &str) -> Option<(Column, usize)> {
    let find = |heading: &str| {
        let key = stats::key(heading);
        let words = Words::of(heading);
        let listed = KNOWN.columns.iter().find_map(|(column, names)| {
            let rank = names.iter().position(|name| name.is_spelt_as(&words))?;
            Some((*column, rank))
        });
        let stat = stats::position(&key).map(Column::Stat);
        let facing = stats::facing_named(&key).map(Column::Facing);
        listed.or(stat.or(facing).map(|column| (column, 0)))
    };
    // "Cost (pts)" is the unit's cost, but "Cost (per model)" is not.
    let (before, remark) = heading.split_once(['(', '[']).unwrap_or((heading, ""));
    let is_for_one = ["per", "each", "model"]
        .iter()
        .any(|word| stats::key(remark).contains(word));
    find(heading).or_else(|| find(before).filter(|_| !is_for_one))
}
