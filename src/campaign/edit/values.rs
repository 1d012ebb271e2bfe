//! The values that an edit can write.

use super::key::Key;
use crate::army::{Profile, Stat};
use crate::dice::D66;
use crate::input::date::Date;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    Number(i64),
    Bool(bool),
    Date(Date),
    /// On one line.
    List(Vec<Value>),
    Table(Table),
    /// A list with each table on a line of its own.
    Rows(Vec<Table>),
}

/// Keys with their values, in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table(pub(super) Vec<(String, Value)>);

impl Table {
    pub fn get(&self, key: Key) -> Option<&Value> {
        let entry = self.0.iter().find(|(other, _)| other == key.word());
        entry.map(|(_, value)| value)
    }

    pub fn set(&mut self, key: Key, value: impl Into<Value>) {
        self.0.retain(|(other, _)| other != key.word());
        self.0.push((key.word().to_owned(), value.into()));
    }
}

macro_rules! value_from {
    ($($type:ty: $convert:expr,)*) => {
        $(impl From<$type> for Value {
            fn from(value: $type) -> Self {
                $convert(value)
            }
        })*
    };
}

value_from! {
    String: Self::Text,
    &String: |text: &String| Self::Text(text.clone()),
    &str: |text: &str| Self::Text(text.to_owned()),
    i64: Self::Number,
    u32: |number: u32| Self::Number(number.into()),
    D66: |roll: D66| Self::Number(roll.number().into()),
    bool: Self::Bool,
    Date: Self::Date,
    Table: Self::Table,
}

pub fn table(entries: impl IntoIterator<Item = (Key, Value)>) -> Table {
    by_name(entries.into_iter().map(|(key, value)| (key.word(), value)))
}

/// A table whose keys are the user's: players, hexes or characteristics.
pub fn by_name(entries: impl IntoIterator<Item = (impl Into<String>, Value)>) -> Table {
    Table(
        entries
            .into_iter()
            .map(|(name, value)| (name.into(), value))
            .collect(),
    )
}

pub fn list<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Value {
    Value::List(items.into_iter().map(Into::into).collect())
}

pub fn rows(tables: impl IntoIterator<Item = Table>) -> Value {
    Value::Rows(tables.into_iter().collect())
}

/// A unit as the file has it.
pub fn unit(profile: &Profile) -> Table {
    let stat = |stat: &Stat| {
        if stat.plus {
            stat.to_string().into()
        } else {
            Value::Number(stat.number.into())
        }
    };
    let mut unit = table([
        (Key::Name, profile.name.as_str().into()),
        (Key::Kind, profile.kind.key().into()),
        (Key::Points, profile.points.into()),
    ]);
    if profile.models > 1 {
        unit.set(Key::Models, profile.models);
    }
    if !profile.wargear.is_empty() {
        unit.set(Key::Wargear, &profile.wargear);
    }
    if !profile.stats.is_empty() {
        unit.set(
            Key::Stats,
            by_name(profile.stats.iter().map(|(key, value)| (key, stat(value)))),
        );
    }
    if let Some(facings) = profile.armour {
        unit.set(Key::Armour, list(facings));
    }
    if !profile.tags.is_empty() {
        unit.set(Key::Tags, list(&profile.tags));
    }
    unit
}
