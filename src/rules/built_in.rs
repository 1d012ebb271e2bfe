//! The rule data that is embedded in the program.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use include_dir::{Dir, include_dir};

use super::edition::Edition;
use crate::input::tree::{Node, Value};
use crate::problem::Source;
use crate::rulesets;
use crate::traits::{BuiltInPack, RuleSet};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/campaigns/rules");

pub(super) fn rule_sets() -> impl Iterator<Item = &'static dyn RuleSet> + Clone {
    rulesets::ALL.iter().copied()
}

pub fn built_in_packs() -> impl Iterator<Item = &'static BuiltInPack> + Clone {
    rule_sets().flat_map(|rule_set| rule_set.packs())
}

/// Those of these files of `campaigns/rules/` that exist, as one text.
pub fn joined_files(paths: &[&str]) -> String {
    let text = |path| FILES.get_file(path)?.contents_utf8();
    let texts: Vec<&str> = paths.iter().filter_map(text).collect();
    texts.join("\n")
}

/// A rule set's texts in another edition, and those that they take the place of.
pub(super) struct Conversion {
    pub converted: Node,
    /// The built-in packs, and then what earlier versions of them said.
    pub originals: Vec<Node>,
}

pub(super) fn conversion(rule_set: &dyn RuleSet, edition: Edition) -> Arc<Conversion> {
    type Parsed = HashMap<(&'static str, &'static str), Arc<Conversion>>;
    static PARSED: LazyLock<Mutex<Parsed>> = LazyLock::new(Mutex::default);
    let in_folder = |folder: &str| {
        let of_shape = format!("{folder}/{}.toml", rule_set.shape());
        let [armies, missions] = ["armies", "missions"].map(|part| format!("{folder}/{part}.toml"));
        parse(joined_files(&[&of_shape, &armies, &missions]))
    };
    let read = || {
        let packs = rule_set.packs().iter().map(|pack| parse((pack.text)()));
        let mut converted = parse(String::new());
        for layer in edition.layers() {
            super::conversion::lay_over(&mut converted, &in_folder(layer.key()));
        }
        Arc::new(Conversion {
            converted,
            originals: packs.chain([in_folder("earlier")]).collect(),
        })
    };
    let mut parsed = PARSED.lock().unwrap_or_else(PoisonError::into_inner);
    Arc::clone(
        parsed
            .entry((rule_set.shape(), edition.key()))
            .or_insert_with(read),
    )
}

/// Gives our missions to a group's own pack that has none.
pub(super) fn supply_missions(pack: &mut Node) {
    if pack.get("mission_cards").is_some() {
        return;
    }
    let mut ours = missions().entries().to_vec();
    ours.retain(|entry| pack.get(&entry.key).is_none());
    if let Value::Table(entries) = &mut pack.value {
        entries.extend(ours);
    }
}

/// Whether `source` is that of the missions that `supply_missions` gives.
pub(super) fn is_supplied(source: &Arc<Source>) -> bool {
    Arc::ptr_eq(source, &missions().place.source)
}

pub fn has_mission(name: &str) -> bool {
    missions().at(["mission_cards", name]).is_some()
}

fn missions() -> &'static Node {
    static MISSIONS: LazyLock<Node> = LazyLock::new(|| parse(joined_files(&["missions.toml"])));
    &MISSIONS
}

fn parse(text: String) -> Node {
    Node::parse(&Source::new("the built-in rules", text)).expect("the built-in rules are TOML")
}
