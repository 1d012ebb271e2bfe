//! The dice that pick one of a map's spaces: a number in each space, or on a large map a column and a row.

use std::collections::BTreeMap;

use serde::Serialize;

use super::overlay::Overlay;
use crate::dice::PickTable;
use crate::map::{Map, SpaceId};

/// Any more would need a third die, and so twice the room in each space.
const MOST_NUMBERED: usize = 36;
/// With more gaps than this for each space, a column and a row would miss too often.
const MOST_GAPS: usize = 2;

/// The names of the columns and of the rows to pick from, unless each space has its own number.
fn axes(map: &Map, spaces: &[SpaceId]) -> Option<[Vec<String>; 2]> {
    let mut columns = BTreeMap::new();
    let mut rows = BTreeMap::new();
    for hex in spaces.iter().map(|&space| map.hex(space)) {
        let code = hex.to_string();
        columns.insert(hex.column, code.replace(char::is_numeric, ""));
        rows.insert(hex.row, code.replace(char::is_alphabetic, ""));
    }
    let is_dense = columns.len() * rows.len() <= (1 + MOST_GAPS) * spaces.len();
    (spaces.len() > MOST_NUMBERED && is_dense)
        .then(|| [columns, rows].map(|names| names.into_values().collect()))
}

/// The spaces that show their own throws.
pub fn numbered<'a>(map: &Map, overlay: &'a Overlay) -> &'a [SpaceId] {
    match axes(map, &overlay.numbered) {
        Some(_) => &[],
        None => &overlay.numbered,
    }
}

/// For the legend, if there are dice.
pub fn explanation(map: &Map, overlay: &Overlay) -> Option<String> {
    let purpose = overlay.roll_for;
    if axes(map, &overlay.numbered).is_some() {
        let missed = "both again if no world is there";
        return Some(format!("for {purpose}, roll a column and a row: {missed}"));
    }
    let table = PickTable::among(overlay.numbered.len());
    let again = table
        .again()
        .map(|throws| format!(" ({throws}: roll again)"));
    let again = again.unwrap_or_default();
    (!overlay.numbered.is_empty())
        .then(|| format!("{} for {purpose}, as in each space{again}", table.name()))
}

/// The table that picks a column, or a row.
#[derive(Serialize)]
pub struct Axis {
    title: String,
    /// Each name with its throws.
    pub entries: Vec<(String, String)>,
}

pub fn tables(map: &Map, overlay: &Overlay) -> Vec<Axis> {
    let axis = |(names, title): (Vec<String>, &str)| {
        let table = PickTable::among(names.len());
        let entry = |(index, name)| (name, table.range(index));
        let again = table.again().map(|throws| ("again".to_owned(), throws));
        let entries = names.into_iter().enumerate().map(entry);
        Axis {
            title: format!("{title} {}", table.name()),
            entries: entries.chain(again).collect(),
        }
    };
    let axes = axes(map, &overlay.numbered).into_iter().flatten();
    axes.zip(["Column", "Row"]).map(axis).collect()
}
