//! The steps that change a pool once play has begun.

use toml_edit::{InlineTable, Value};

use super::Pool;
use super::comparison::{Comparison, Veteran};
use crate::army::Unit;
use crate::campaign::edit;
use crate::import::Listed;

pub fn replacement(pool: Pool<'_>, old: &Unit, recruits: &[Listed]) -> InlineTable {
    step(
        pool,
        "replace",
        [("unit", old.name().into()), ("with", rows(recruits))],
    )
}

pub fn adjustments(pool: Pool<'_>, call: &Comparison<'_>, list_name: &str) -> Vec<InlineTable> {
    let adjust = |keys: Vec<(&str, Value)>| {
        let reason = ("reason", format!("imported from {list_name}").into());
        step(pool, "adjust", [reason].into_iter().chain(keys))
    };
    let lists = [
        (!call.removed.is_empty()).then(|| {
            (
                "remove",
                edit::list(call.removed.iter().map(|(_, old)| old.name())),
            )
        }),
        (!call.added.is_empty()).then(|| ("add", rows(&call.added))),
    ];
    let army: Vec<_> = [("army", pool.name.into())]
        .into_iter()
        .chain(lists.into_iter().flatten())
        .collect();
    let exchange = (army.len() > 1).then(|| adjust(army));
    // Each step is held to the limit, so whatever frees points comes first.
    let changed = call
        .veterans
        .iter()
        .filter(|veteran| !veteran.changes.is_empty());
    let (dearer, cheaper): (Vec<_>, Vec<_>) = changed.partition(|veteran| veteran.is_dearer);
    let update = |veteran: &Veteran<'_>| {
        adjust([&[("unit", veteran.old.name().into())], &*veteran.changes].concat())
    };
    cheaper
        .into_iter()
        .map(update)
        .chain(exchange)
        .chain(dearer.into_iter().map(update))
        .collect()
}

fn step<'a>(
    pool: Pool<'_>,
    verb: &str,
    keys: impl IntoIterator<Item = (&'a str, Value)>,
) -> InlineTable {
    edit::table(
        [("player", pool.who().into()), ("do", verb.into())]
            .into_iter()
            .chain(keys),
    )
}

fn rows(recruits: &[Listed]) -> Value {
    edit::rows(recruits.iter().map(|unit| edit::unit(&unit.profile)))
}
