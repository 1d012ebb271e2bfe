//! The steps that change a pool once play has begun.

use toml_edit::{InlineTable, Value};

use super::{Mode, Pool, Remark, Request};
use crate::army::{Profile, Unit};
use crate::campaign::edit;
use crate::import::Listed;
use crate::input::names;

pub fn replacement(pool: Pool<'_>, old: &Unit, recruits: &[Listed], remarks: &mut Vec<Remark>) -> Vec<InlineTable> {
    remarks.push(Remark::Replaced { name: old.name().to_owned(), out: old.out });
    vec![step(pool, "replace", [("unit", old.name().into()), ("with", rows(recruits))])]
}

/// Under `Mode::Replace`, a veteran whose name is in the list stays, and takes the list's points and wargear.
pub fn adjustments(
    pool: Pool<'_>,
    request: &Request<'_>,
    recruits: &[Listed],
    remarks: &mut Vec<Remark>,
) -> Vec<InlineTable> {
    let adjust = |keys: Vec<(&str, Value)>| {
        let reason = ("reason", format!("imported from {}", request.list_name).into());
        step(pool, "adjust", [reason].into_iter().chain(keys))
    };
    let (mut veterans, mut removed) = (Vec::new(), Vec::new());
    for old in pool.units().filter(|_| request.mode == Mode::Replace) {
        match recruits.iter().find(|new| names::same(&new.profile.name, old.name())) {
            Some(new) => veterans.push(Veteran { old, points: new.profile.points, changes: changes(old, new) }),
            None => removed.push(old.name().to_owned()),
        }
    }
    let is_new = |new: &&Listed| !veterans.iter().any(|veteran| names::same(veteran.old.name(), &new.profile.name));
    let added: Vec<Listed> = recruits.iter().filter(is_new).cloned().collect();
    let lists = [
        (!removed.is_empty()).then(|| ("remove", edit::list(&removed))),
        (!added.is_empty()).then(|| ("add", rows(&added))),
    ];
    let army: Vec<_> = [("army", pool.name.into())].into_iter().chain(lists.into_iter().flatten()).collect();
    let exchange = (army.len() > 1).then(|| adjust(army));

    remarks.extend(remarks_on(&veterans));
    remarks.extend((!removed.is_empty()).then_some(Remark::Removed(removed)));
    // Each step is held to the limit, so whatever frees points comes first.
    let changed = veterans.into_iter().filter(|veteran| !veteran.changes.is_empty());
    let (dearer, cheaper): (Vec<_>, Vec<_>) = changed.partition(|veteran| veteran.points > veteran.old.profile.points);
    let update = |veteran: Veteran<'_>| adjust([vec![("unit", veteran.old.name().into())], veteran.changes].concat());
    cheaper.into_iter().map(update).chain(exchange).chain(dearer.into_iter().map(update)).collect()
}

struct Veteran<'s> {
    old: &'s Unit,
    /// What it costs in the list.
    points: u32,
    changes: Vec<(&'static str, Value)>,
}

fn remarks_on(veterans: &[Veteran<'_>]) -> impl Iterator<Item = Remark> {
    let those = |test: fn(&Veteran<'_>) -> bool| {
        let names = veterans.iter().filter(|veteran| test(veteran)).map(|veteran| veteran.old.name().to_owned());
        Some(names.collect::<Vec<_>>()).filter(|names| !names.is_empty())
    };
    let remarks = [
        those(|veteran| !veteran.old.dead).map(Remark::Kept),
        those(|veteran| !veteran.changes.is_empty()).map(Remark::Updated),
        those(|veteran| veteran.old.dead).map(Remark::StillDead),
    ];
    remarks.into_iter().flatten()
}

/// What the list guesses or leaves out never overrides the campaign. Nor does its kind, which a unit's traits hang on.
fn changes(veteran: &Unit, listed: &Listed) -> Vec<(&'static str, Value)> {
    let (old, new) = (&veteran.profile, &listed.profile);
    let tags = old.tags.iter().chain(new.tags.iter().filter(|tag| !old.has_tag(tag)));
    let merged = Profile { tags: tags.cloned().collect(), ..new.clone() };
    let differences = [
        ("points", new.points != old.points),
        ("models", new.models != old.models && !listed.models_guessed),
        ("wargear", new.wargear != old.wargear && veteran.war_master.is_none()),
        ("stats", new.stats.iter().any(|(key, stat)| old.stats.get(key) != Some(stat))),
        ("armour", new.armour != old.armour),
        ("tags", merged.tags != old.tags),
    ];
    let mut row = edit::unit(&merged);
    row.insert("models", i64::from(new.models).into());
    differences
        .into_iter()
        .filter(|&(_, differs)| differs)
        .filter_map(|(key, _)| Some((key, row.remove(key)?)))
        .collect()
}

fn step<'a>(pool: Pool<'_>, verb: &str, keys: impl IntoIterator<Item = (&'a str, Value)>) -> InlineTable {
    edit::table([("player", pool.who().into()), ("do", verb.into())].into_iter().chain(keys))
}

fn rows(recruits: &[Listed]) -> Value {
    edit::rows(recruits.iter().map(|unit| edit::unit(&unit.profile)))
}
