//! Our values as toml_edit's.

use toml_edit::{Array, InlineTable};

use super::layout::push_row;
use super::values::{Table, Value};

pub(super) fn value(value: &Value) -> toml_edit::Value {
    match value {
        Value::Text(text) => text.into(),
        Value::Number(number) => (*number).into(),
        Value::Bool(truth) => (*truth).into(),
        Value::Date(date) => toml_edit::Date::from(*date).into(),
        Value::List(items) => items.iter().map(self::value).collect::<Array>().into(),
        Value::Table(entries) => table(entries).into(),
        Value::Rows(tables) => {
            let mut array = Array::new();
            for row in tables {
                push_row(&mut array, None, table(row));
            }
            array.into()
        }
    }
}

pub(super) fn table(table: &Table) -> InlineTable {
    table
        .0
        .iter()
        .map(|(key, inner)| (key, value(inner)))
        .collect()
}
