//! What toml_edit would lose of a user's layout: the order of dotted keys, and comments inside a replaced value.

use toml_edit::{Decor, Item, RawString, TableLike, Value};

use crate::input::names;

const MASK: &str = "warledger-mask-";
const MASK_DIGITS: usize = 8;
/// The tables that edits must still find.
const EDITED: [&str; 3] = ["result", "scores", "owners"];

/// toml_edit gathers dotted keys that start alike. So each starts differently until `unmasked` puts it back.
/// `tables` are those that the edits go into.
pub fn masked(text: &str, tables: &[&str]) -> String {
    let mask = |(number, line): (usize, &str)| {
        let (indent, rest) = line.split_at(line.len() - line.trim_start().len());
        let first = rest.split_once('.').map_or("", |(first, _)| first);
        let is_key =
            !first.is_empty() && first.chars().all(|c| c.is_ascii_alphabetic() || c == '_');
        if is_key
            && !EDITED
                .iter()
                .chain(tables)
                .any(|edited| names::same_keyword(edited, first))
        {
            format!("{indent}{MASK}{number:0MASK_DIGITS$}{rest}")
        } else {
            line.to_owned()
        }
    };
    if text.contains(MASK) {
        text.to_owned()
    } else {
        text.split_inclusive('\n').enumerate().map(mask).collect()
    }
}

/// `original` is the text that was masked.
pub fn unmasked(text: &str, original: &str) -> String {
    if original.contains(MASK) {
        return text.to_owned();
    }
    let mut pieces = text.split(MASK);
    let first = pieces.next();
    first
        .into_iter()
        .chain(pieces.map(|piece| piece.get(MASK_DIGITS..).unwrap_or(piece)))
        .collect()
}

/// The comments inside an item, a line each. A value's own, which follows it, is not among them.
pub fn comments_in(item: &Item) -> String {
    match item {
        Item::None => String::new(),
        Item::Value(value) => in_value(value),
        Item::Table(table) => around(table.decor()) + &in_keys(table),
        Item::ArrayOfTables(tables) => tables
            .iter()
            .map(|table| around(table.decor()) + &in_keys(table))
            .collect(),
    }
}

fn in_value(value: &Value) -> String {
    match value {
        Value::Array(items) => {
            let inside: String = items
                .iter()
                .map(|item| around(item.decor()) + &in_value(item))
                .collect();
            inside + &lines(Some(items.trailing()))
        }
        Value::InlineTable(table) => in_keys(table) + &lines(Some(table.trailing())),
        _ => String::new(),
    }
}

fn in_keys(table: &dyn TableLike) -> String {
    table
        .iter()
        .map(|(key, _)| comments_of(table, key))
        .collect()
}

/// Those above a key, inside its value and beside it.
pub fn comments_of(table: &dyn TableLike, key: &str) -> String {
    let Some((key, item)) = table.get_key_value(key) else {
        return String::new();
    };
    let beside = item.as_value().map(|value| around(value.decor()));
    around(key.leaf_decor()) + &comments_in(item) + &beside.unwrap_or_default()
}

fn around(decor: &Decor) -> String {
    lines(decor.prefix()) + &lines(decor.suffix())
}

fn lines(blank_or_comments: Option<&RawString>) -> String {
    let lines = blank_or_comments
        .and_then(RawString::as_str)
        .unwrap_or_default()
        .lines()
        .map(str::trim);
    lines
        .filter(|line| !line.is_empty())
        .map(|line| format!("{line}\n"))
        .collect()
}
