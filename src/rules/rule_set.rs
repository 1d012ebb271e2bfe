//! A pack's keys lie in one flat table. This sorts them into what every pack has, and what its rule set adds.

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::DeserializeOwned;

use super::pack::{Kind, Pack, Shape};
use super::{conquest, stellar};
use crate::input::names;
use crate::input::reader::{self, keys_of};
use crate::input::tree::{Entry, Node, Value};
use crate::problem::Problem;

/// The shape of a turn, with the settings that only it has.
#[derive(Clone, Debug)]
pub enum RuleSet {
    Conquest(conquest::Settings),
    Stellar(stellar::Settings),
}

type Keys = &'static [&'static str];

impl Shape {
    fn setting_keys(self) -> Keys {
        match self {
            Self::Conquest => keys_of::<conquest::Settings>(),
            Self::Stellar => keys_of::<stellar::Settings>(),
        }
    }

    fn kind_keys(self) -> Keys {
        match self {
            Self::Conquest => keys_of::<conquest::KindRules>(),
            Self::Stellar => keys_of::<stellar::KindRules>(),
        }
    }
}

pub(super) fn read(tree: &Node, problems: &mut Vec<Problem>) -> Option<(Pack, RuleSet)> {
    let typed = tree.get("shape").map(Node::text).unwrap_or_default();
    let shape = Shape::ALL
        .into_iter()
        .find(|shape| names::same_keyword(&typed, shape.key()));
    let mut common = tree.clone();
    let settings = split_off::<Pack>(&mut common, shape, Shape::setting_keys, problems);
    let kinds: Vec<Node> = entries(&mut common)
        .iter_mut()
        .filter(|entry| names::same_keyword(&entry.key, "kinds"))
        .flat_map(|kinds| entries(&mut kinds.node))
        .map(|kind| split_off::<Kind>(&mut kind.node, shape, Shape::kind_keys, problems))
        .collect();
    let pack = reader::read::<Pack>(&common, problems);
    let set = match shape? {
        Shape::Conquest => {
            let (settings, kinds) = read_own(&settings, &kinds, problems)?;
            RuleSet::Conquest(conquest::Settings { kinds, ..settings })
        }
        Shape::Stellar => {
            let (settings, kinds) = read_own(&settings, &kinds, problems)?;
            RuleSet::Stellar(stellar::Settings { kinds, ..settings })
        }
    };
    Some((pack?, set))
}

fn read_own<S: DeserializeOwned, K: DeserializeOwned>(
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
    shape: Option<Shape>,
    keys: fn(Shape) -> Keys,
    problems: &mut Vec<Problem>,
) -> Node {
    let is_among =
        |entry: &Entry, keys: Keys| names::find_keyword(&entry.key, keys.iter().copied()).is_some();
    let common = keys_of::<Common>();
    let own = shape.map_or(&[][..], keys);
    let is_own = |entry: &Entry| {
        let nearest = || names::nearest(&entry.key, common.iter().chain(own).copied());
        is_among(entry, own) || nearest().is_some_and(|key| own.contains(&key))
    };
    let mut taken = Vec::new();
    if let Value::Table(entries) = &mut table.value {
        for entry in std::mem::take(entries) {
            match Shape::ALL
                .into_iter()
                .find(|&owner| is_among(&entry, keys(owner)))
            {
                // Without a shape, which is reported, nothing can be said of these keys.
                Some(_) if shape.is_none() => {}
                Some(owner) if Some(owner) != shape => {
                    let message =
                        format!("{} is a setting of the {} rules", entry.key, owner.key());
                    problems.push(Problem::error(message).hint("remove it").at(entry.place));
                }
                _ if !is_among(&entry, common) && is_own(&entry) => taken.push(entry),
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

/// The keys of a pack of either rule set. The generator must inline its subschemas.
pub fn pack_schema(generator: &mut SchemaGenerator) -> Schema {
    fn add<T: JsonSchema>(schema: &mut Schema, table: &str, generator: &mut SchemaGenerator) {
        let more = generator.subschema_for::<T>();
        let keys = schema
            .pointer_mut(table)
            .and_then(serde_json::Value::as_object_mut);
        if let Some((keys, more)) = keys.zip(
            more.get("properties")
                .and_then(serde_json::Value::as_object),
        ) {
            keys.extend(more.clone());
        }
    }
    const OF_A_KIND: &str = "/properties/kinds/additionalProperties/properties";
    let mut schema = generator.subschema_for::<Pack>();
    add::<conquest::Settings>(&mut schema, "/properties", generator);
    add::<stellar::Settings>(&mut schema, "/properties", generator);
    add::<conquest::KindRules>(&mut schema, OF_A_KIND, generator);
    add::<stellar::KindRules>(&mut schema, OF_A_KIND, generator);
    schema
}
