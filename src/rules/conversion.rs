//! Putting a pack into another edition's terms. Only our own words are replaced: whatever a club wrote, under `[house]`
//! or in its copy of a pack, stays as it is.

use std::sync::Arc;

use super::built_in::{self, Conversion};
use super::chart::Rolls;
use super::edition::Edition;
use super::shape;
use crate::input::names;
use crate::input::tree::{Entry, Node, Value};
use crate::problem::Source;

/// These describe one effect together, so a club that changes one of them keeps them all.
const EFFECT_KEYS: [&str; 3] = ["effect", "mark", "changes"];

/// `None` for a pack that is printed as it is. `pack` has the house rules laid over it already.
pub(super) fn for_edition(pack: &Node) -> Option<Node> {
    let says = |key, word| {
        pack.get(key)
            .is_some_and(|value| names::same_keyword(&value.text(), word))
    };
    let rule_set = shape::of(pack)?;
    let edition = Edition::ALL
        .into_iter()
        .find(|edition| says("edition", edition.key()))?;
    (edition != Edition::Original).then(|| convert(pack, &built_in::conversion(rule_set, edition)))
}

/// Lays a later edition's texts over an earlier one's: table by table, and paragraph by paragraph.
pub(super) fn lay_over(earlier: &mut Node, later: &Node) {
    match &mut earlier.value {
        Value::Table(entries) => {
            for entry in later.entries() {
                match entries.iter_mut().find(|old| old.key == entry.key) {
                    Some(old) => lay_over(&mut old.node, &entry.node),
                    None => entries.push(entry.clone()),
                }
            }
        }
        Value::List(paragraphs) if has_parts(later) => {
            for paragraph in later.items() {
                paragraphs.retain(|old| title_of(old) != title_of(paragraph));
                paragraphs.push(paragraph.clone());
            }
        }
        _ => *earlier = later.clone(),
    }
}

fn convert(pack: &Node, conversion: &Conversion) -> Node {
    let converter = Converter {
        pack_source: &pack.place.source,
    };
    let originals: Vec<&Node> = conversion.originals.iter().collect();
    let mut converted = pack.clone();
    converter.table(&mut converted, &conversion.converted, &originals);
    converted
}

struct Converter<'a> {
    pack_source: &'a Arc<Source>,
}

impl Converter<'_> {
    /// `new` and `originals` are the same table in the conversion, and in the versions of the built-in pack.
    fn table(&self, table: &mut Node, new: &Node, originals: &[&Node]) {
        let is_ours = |key: &str| self.is_ours(table, key, originals);
        let is_effect = new.get("effect").is_some();
        // An earlier version lists only the keys that it worded otherwise, so its gaps say nothing here.
        let is_deleted = |key: &str| {
            table.get(key).is_none() && originals.first().is_some_and(|now| now.get(key).is_some())
        };
        let is_the_clubs = |key: &&str| !is_ours(key) || is_deleted(key);
        if is_effect && EFFECT_KEYS.iter().any(is_the_clubs) {
            return;
        }
        let replaced: Vec<Entry> = new
            .entries()
            .iter()
            .map(with_target_key)
            .filter(|entry| !has_parts(&entry.node) && is_ours(&entry.key))
            .collect();
        let Value::Table(entries) = &mut table.value else {
            return;
        };
        for entry in entries.iter_mut() {
            if let Some(new) = counterpart(new, &entry.key).filter(|new| has_parts(new)) {
                let originals = counterparts(originals, &entry.key);
                self.part(&mut entry.node, new, &originals);
            }
        }
        for entry in replaced {
            set(table, &entry);
        }
    }

    fn part(&self, part: &mut Node, new: &Node, originals: &[&Node]) {
        let Value::List(paragraphs) = &mut part.value else {
            return self.table(part, new, originals);
        };
        for paragraph in paragraphs {
            let title = title_of(paragraph);
            let is_same = |other: &&Node| title_of(other) == title;
            let versions = originals.iter().flat_map(|list| list.items());
            let versions: Vec<&Node> = versions.filter(is_same).collect();
            if let Some(new) = new.items().iter().find(is_same) {
                self.table(paragraph, new, &versions);
            }
        }
    }

    /// Whether `key` is as some version of the built-in pack has it, or absent as it is there.
    fn is_ours(&self, table: &Node, key: &str, originals: &[&Node]) -> bool {
        let value = table.get(key);
        let is_house_rule = value
            .map(|value| &value.place.source)
            .is_some_and(|source| {
                !Arc::ptr_eq(source, self.pack_source) && !built_in::is_supplied(source)
            });
        let text = value.map(Node::text);
        let is_same = |original: &&Node| original.get(key).map(Node::text) == text;
        !is_house_rule && originals.iter().any(is_same)
    }
}

/// A paragraph is matched by its `title`, so one that is renamed has a `new_title` too.
fn with_target_key(entry: &Entry) -> Entry {
    let mut entry = entry.clone();
    if entry.key == "new_title" {
        "title".clone_into(&mut entry.key);
    }
    entry
}

/// A table, or a list of paragraphs. Anything else is replaced whole.
fn has_parts(node: &Node) -> bool {
    let has_paragraphs = node.items().iter().any(|item| title_of(item).is_some());
    matches!(node.value, Value::Table(_)) || has_paragraphs
}

fn title_of(paragraph: &Node) -> Option<String> {
    paragraph.get("title").map(Node::text)
}

/// A house row can split a run of rolls, so what is left of the run answers to the whole.
fn counterpart<'a>(table: &'a Node, key: &str) -> Option<&'a Node> {
    // Nearly every row is whole, and reading every other row's rolls for each would be slow.
    if let Some(entry) = table.entries().iter().find(|entry| entry.key == key) {
        return Some(&entry.node);
    }
    let rolls_of = |key: &str| Rolls::try_from(key.to_owned()).ok();
    let Some(part) = rolls_of(key) else {
        return table.get(key);
    };
    let covers = |whole: Rolls| whole.contains(part.first) && whole.contains(part.last);
    let mut rows = table.entries().iter();
    let row = rows.find(|row| rolls_of(&row.key).is_some_and(covers))?;
    Some(&row.node)
}

fn counterparts<'a>(tables: &[&'a Node], key: &str) -> Vec<&'a Node> {
    let found = tables.iter().filter_map(|table| counterpart(table, key));
    found.collect()
}

fn set(table: &mut Node, new: &Entry) {
    let old_key = table.entry(&new.key).map(|old| old.key.clone());
    if let Value::Table(entries) = &mut table.value {
        match entries
            .iter_mut()
            .find(|old| Some(&old.key) == old_key.as_ref())
        {
            Some(old) => old.node = new.node.clone(),
            None => entries.push(new.clone()),
        }
    }
}
