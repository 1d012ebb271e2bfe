//! The steps that change a pool once play has begun.

use super::comparison::{Comparison, Veteran};
use super::pool::Pool;
use crate::army::Unit;
use crate::campaign::edit::{self, Key, Table, Value};
use crate::import::Listed;

/// How the reason of an import's steps begins.
pub const IMPORTED_FROM: &str = "imported from ";

pub fn replacement(pool: Pool<'_>, old: &Unit, recruits: &[Listed]) -> Table {
    step(
        pool,
        "replace",
        [(Key::Unit, old.name().into()), (Key::With, rows(recruits))],
    )
}

pub fn adjustments(pool: Pool<'_>, comparison: &Comparison<'_>, list_name: &str) -> Vec<Table> {
    let adjust = |keys: Vec<(Key, Value)>| {
        let reason = (Key::Reason, format!("{IMPORTED_FROM}{list_name}").into());
        step(pool, "adjust", [reason].into_iter().chain(keys))
    };
    let lists = [
        (!comparison.removed.is_empty()).then(|| {
            (
                Key::Remove,
                edit::list(comparison.removed.iter().map(|(_, old)| old.name())),
            )
        }),
        (!comparison.added.is_empty()).then(|| (Key::Add, rows(&comparison.added))),
    ];
    let army: Vec<_> = [(Key::Army, pool.name.into())]
        .into_iter()
        .chain(lists.into_iter().flatten())
        .collect();
    let exchange = (army.len() > 1).then(|| adjust(army));
    // Each step is held to the limit, so whatever frees points comes first.
    let changed = comparison
        .veterans
        .iter()
        .filter(|veteran| !veteran.changes.is_empty());
    let (dearer, cheaper): (Vec<_>, Vec<_>) = changed.partition(|veteran| veteran.is_dearer);
    let update = |veteran: &Veteran<'_>| {
        adjust([&[(Key::Unit, veteran.old.name().into())], &*veteran.changes].concat())
    };
    cheaper
        .into_iter()
        .map(update)
        .chain(exchange)
        .chain(dearer.into_iter().map(update))
        .collect()
}

fn step(pool: Pool<'_>, verb: &str, keys: impl IntoIterator<Item = (Key, Value)>) -> Table {
    edit::table(
        [(Key::Player, pool.who().into()), (Key::Do, verb.into())]
            .into_iter()
            .chain(keys),
    )
}

fn rows(recruits: &[Listed]) -> Value {
    edit::rows(recruits.iter().map(|unit| edit::unit(&unit.profile)))
}
