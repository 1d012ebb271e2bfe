//! Values in the form that the file has them.

use toml_edit::{Array, InlineTable, Value};

use super::layout::push_row;
use crate::army::{Profile, Stat};

/// An inline table of these keys, in order.
pub fn table<'a>(entries: impl IntoIterator<Item = (&'a str, Value)>) -> InlineTable {
    entries.into_iter().collect()
}

/// A list on one line.
pub fn list<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Value {
    Value::Array(items.into_iter().collect())
}

/// A list with each table on a line of its own.
pub fn rows(tables: impl IntoIterator<Item = InlineTable>) -> Value {
    let mut array = Array::new();
    for table in tables {
        push_row(&mut array, None, table);
    }
    Value::Array(array)
}

/// A unit as the file has it.
pub fn unit(profile: &Profile) -> InlineTable {
    let stat = |stat: &Stat| {
        if stat.plus {
            stat.to_string().into()
        } else {
            i64::from(stat.number).into()
        }
    };
    let optional: [(&str, Option<Value>); 5] = [
        (
            "models",
            (profile.models > 1).then(|| i64::from(profile.models).into()),
        ),
        (
            "wargear",
            (!profile.wargear.is_empty()).then(|| profile.wargear.as_str().into()),
        ),
        (
            "stats",
            (!profile.stats.is_empty()).then(|| {
                table(
                    profile
                        .stats
                        .iter()
                        .map(|(key, value)| (key.as_str(), stat(value))),
                )
                .into()
            }),
        ),
        (
            "armour",
            profile.armour.map(|facings| list(facings.map(i64::from))),
        ),
        (
            "tags",
            (!profile.tags.is_empty()).then(|| list(&profile.tags)),
        ),
    ];
    let needed = [
        ("name", profile.name.as_str().into()),
        ("kind", profile.kind.key().into()),
        ("points", i64::from(profile.points).into()),
    ];
    table(
        needed.into_iter().chain(
            optional
                .into_iter()
                .filter_map(|(key, value)| Some((key, value?))),
        ),
    )
}
