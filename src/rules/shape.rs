//! A pack's keys lie in one flat table. This sorts them into what every pack has, and what its rule set adds.

use schemars::{Schema, SchemaGenerator, json_schema};
use serde::de::DeserializeOwned;

use super::built_in::rule_sets;
use super::pack::{Kind, Pack};
use crate::input::names;
use crate::input::reader::{self, keys_of};
use crate::input::tree::{Entry, Node, Value};
use crate::problem::Problem;
use crate::traits::{Extra, Keys, RuleSet};

/// The rule set that a pack's `shape` names.
pub(super) fn of(pack: &Node) -> Option<&'static dyn RuleSet> {
    let typed = pack.get("shape")?.text();
    rule_sets().find(|rule_set| names::same_keyword(&typed, rule_set.shape()))
}

pub(super) fn read(
    tree: &Node,
    problems: &mut Vec<Problem>,
) -> Option<(Pack, &'static dyn RuleSet, Extra)> {
    let rule_set = of(tree);
    if let Some(shape) = tree.get("shape").filter(|_| rule_set.is_none()) {
        let known = rule_sets().map(|rule_set| rule_set.shape());
        problems.push(names::unknown("shape", &shape.text(), known).at(shape.place.clone()));
    }
    let mut common = tree.clone();
    let settings = split_off::<Pack>(
        &mut common,
        rule_set,
        |set| set.added_keys().settings,
        problems,
    );
    let kinds: Vec<Node> = entries(&mut common)
        .iter_mut()
        .filter(|entry| names::same_keyword(&entry.key, "kinds"))
        .flat_map(|kinds| entries(&mut kinds.node))
        .map(|kind| {
            split_off::<Kind>(
                &mut kind.node,
                rule_set,
                |set| set.added_keys().kind,
                problems,
            )
        })
        .collect();
    let pack = reader::read::<Pack>(&common, problems);
    let settings = rule_set?.read_settings(&settings, &kinds, problems)?;
    Some((pack?, rule_set?, settings))
}

/// A rule set's settings, and what it adds to each kind of space.
pub fn read_settings<S: DeserializeOwned, K: DeserializeOwned>(
    settings: &Node,
    kinds: &[Node],
    problems: &mut Vec<Problem>,
) -> Option<(S, Vec<K>)> {
    let settings = reader::read(settings, problems);
    let kinds: Vec<Option<K>> = kinds
        .iter()
        .map(|kind| reader::read(kind, problems))
        .collect();
    settings.zip(kinds.into_iter().collect())
}

/// Leaves the keys of `Common` in `table`, and returns those of the rule set. Another rule set's are refused.
fn split_off<Common: DeserializeOwned>(
    table: &mut Node,
    rule_set: Option<&dyn RuleSet>,
    keys: fn(&dyn RuleSet) -> Keys,
    problems: &mut Vec<Problem>,
) -> Node {
    let is_among =
        |entry: &Entry, keys: Keys| names::find_keyword(&entry.key, keys.iter().copied()).is_some();
    let common = keys_of::<Common>();
    let added = rule_set.map_or(&[][..], keys);
    let is_added = |entry: &Entry| {
        let nearest = || names::nearest(&entry.key, common.iter().chain(added).copied());
        is_among(entry, added) || nearest().is_some_and(|key| added.contains(&key))
    };
    let mut taken = Vec::new();
    if let Value::Table(entries) = &mut table.value {
        for entry in std::mem::take(entries) {
            match rule_sets().find(|&owner| is_among(&entry, keys(owner))) {
                // Without a shape, which is reported, nothing can be said of these keys.
                Some(_) if rule_set.is_none() => {}
                Some(owner) if !is_among(&entry, added) => {
                    let message =
                        format!("{} is a setting of the {} rules", entry.key, owner.shape());
                    problems.push(Problem::error(message).hint("remove it").at(entry.place));
                }
                _ if !is_among(&entry, common) && is_added(&entry) => taken.push(entry),
                _ => entries.push(entry),
            }
        }
    }
    Node {
        place: table.place.clone(),
        value: Value::Table(taken),
    }
}

fn entries(table: &mut Node) -> &mut [Entry] {
    if let Value::Table(entries) = &mut table.value {
        entries
    } else {
        &mut []
    }
}

pub(super) fn schema(_: &mut SchemaGenerator) -> Schema {
    let shapes: Vec<&str> = rule_sets().map(|rule_set| rule_set.shape()).collect();
    json_schema!({ "type": "string", "enum": shapes })
}

/// The keys of a pack of any rule set. The generator must inline its subschemas.
pub fn pack_schema(generator: &mut SchemaGenerator) -> Schema {
    const OF_A_KIND: &str = "/properties/kinds/additionalProperties/properties";
    let mut schema = generator.subschema_for::<Pack>();
    for rule_set in rule_sets() {
        let (settings, kind) = (rule_set.added_keys().schemas)(generator);
        add_keys(&mut schema, "/properties", &settings);
        add_keys(&mut schema, OF_A_KIND, &kind);
    }
    schema
}

/// A key that two rule sets have takes the values of either.
fn add_keys(schema: &mut Schema, table: &str, more: &Schema) {
    let keys = schema
        .pointer_mut(table)
        .and_then(|keys| keys.as_object_mut());
    let more = more.get("properties").and_then(|keys| keys.as_object());
    let Some((keys, more)) = keys.zip(more) else {
        return;
    };
    for (key, added) in more {
        let merged = match keys.get(key) {
            Some(known) => {
                let descriptions =
                    [known, added].map(|key| key["description"].as_str().unwrap_or_default());
                serde_json::json!({ "description": descriptions.join(" "), "anyOf": [known, added] })
            }
            None => added.clone(),
        };
        keys.insert(key.clone(), merged);
    }
}
