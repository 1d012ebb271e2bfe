//! A unit's equipment as one short line.

use indexmap::IndexMap;

use super::words::{self, Words};
use crate::input::names;

const LONGEST: usize = 200;
const MORE: &str = ", …";

#[derive(Default)]
pub struct Wargear(IndexMap<String, (String, u64)>);

impl Wargear {
    pub fn add(&mut self, name: &str, count: u64) {
        let name = words::tidy(name);
        let (each, name) = words::counted(&name);
        if name.is_empty() || count == 0 || Words::of(name).is_any(&["warlord", "none"]) {
            return;
        }
        // The line is a comma list, so an item cannot hold one.
        let item = self
            .0
            .entry(names::fold(name))
            .or_insert_with(|| (name.replace(", ", " "), 0));
        item.1 = item
            .1
            .saturating_add(count.saturating_mul(each.unwrap_or(1)));
    }

    pub fn remove(&mut self, name: &str) {
        self.0.shift_remove(&names::fold(name));
    }

    pub fn line(&self) -> String {
        line(self.0.values().map(|(name, count)| {
            if *count > 1 {
                format!("{count}x {name}")
            } else {
                name.clone()
            }
        }))
    }
}

/// Joins as many whole items as fit.
pub fn line(mut items: impl Iterator<Item = String>) -> String {
    let mut line = words::shorten(
        &items.next().unwrap_or_default(),
        LONGEST - MORE.chars().count(),
    );
    for item in items {
        let longer = format!("{line}, {item}");
        if longer.chars().count() + MORE.chars().count() > LONGEST {
            return line + MORE;
        }
        line = longer;
    }
    line
}
