//! The JSON Schema of a campaign file, made from the types that read it.

use std::sync::LazyLock;

use indexmap::IndexSet;
use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};

use super::{FieldedKeys, File};
use crate::rules::{Rules, built_in_packs, pack_schema};
use crate::traits::BuiltInPack;

/// Also how a file is known to be our schema.
pub const SCHEMA_TITLE: &str = "warledger campaign";

/// The notes with which a key says what it names, and what each adds to its path.
const NAME_NOTES: [(&str, &str); 3] = [("names", ""), ("keys name", ".#"), ("values name", ".*")];

pub fn schema() -> String {
    let mut schema = with_notes();
    RecursiveTransform(fit_for_toml).transform(&mut schema);
    format!("{:#}\n", schema.as_value())
}

fn with_notes() -> Schema {
    // Inline, because editors show a key's description only when it stands beside the key's type.
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<File>()
}

/// The path of each key that names a `what`, as in "turn.step.world" for "space".
pub fn paths_naming(what: &str) -> impl Iterator<Item = &'static str> {
    static PATHS: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
        let mut found = Vec::new();
        gather_paths(with_notes().as_value(), &[], &mut found);
        found
    });
    let paths = PATHS.iter().filter(move |(named, _)| named == what);
    paths.map(|(_, path)| path.as_str())
}

fn gather_paths(schema: &Value, path: &[&str], found: &mut Vec<(String, String)>) {
    for (note, ending) in NAME_NOTES {
        let named = schema[note].as_str();
        found.extend(named.map(|what| (what.to_owned(), path.join(".") + ending)));
    }
    for (key, inner) in schema["properties"].as_object().into_iter().flatten() {
        gather_paths(inner, &[path, &[key.as_str()]].concat(), found);
    }
    let forms = schema["anyOf"].as_array().into_iter().flatten();
    for inner in forms.chain(schema.get("items")) {
        gather_paths(inner, path, found);
    }
}

/// TOML has no null, and its editors know nothing of Rust's integers or of where a doc comment's lines ended.
fn fit_for_toml(schema: &mut Schema) {
    let Some(keys) = schema.as_object_mut() else {
        return;
    };
    if let Some([only, nothing]) = keys
        .get("anyOf")
        .and_then(Value::as_array)
        .map(Vec::as_slice)
        && nothing["type"] == "null"
    {
        for (key, value) in only.as_object().cloned().unwrap_or_default() {
            keys.entry(key).or_insert(value);
        }
        keys.shift_remove("anyOf");
    }
    if let Some(Value::Array(values)) = keys.get_mut("enum") {
        values.retain(|value| !value.is_null());
    }
    if let Some(Value::Array(types)) = keys.get_mut("type") {
        types.retain(|name| name != "null");
        if let [only] = types.as_slice() {
            keys["type"] = only.clone();
        }
    }
    for (note, _) in NAME_NOTES {
        keys.shift_remove(note);
    }
    // A type's default is not the rule pack's, so it would mislead.
    keys.shift_remove("default");
    if keys.get("type").is_some_and(|name| name == "integer") {
        keys.shift_remove("format");
    }
    if let Some(Value::String(description)) = keys.get_mut("description") {
        *description = description.replace('\n', " ");
    }
}

/// The schema of `Pack` with nothing required, since `[house]` gives only what it changes.
pub(super) fn house(generator: &mut SchemaGenerator) -> Schema {
    let mut schema = pack_schema(generator);
    RecursiveTransform(|schema: &mut Schema| drop(schema.remove("required")))
        .transform(&mut schema);
    schema
}

/// For a value that is read as text but may be typed as a number.
pub(super) fn text_or_number(_: &mut SchemaGenerator) -> Schema {
    json_schema!({ "type": ["string", "number"] })
}

/// Traits or injuries, each by its number or its name.
pub(super) fn chart_rows(_: &mut SchemaGenerator) -> Schema {
    json_schema!({ "type": "array", "items": { "type": ["integer", "string"] } })
}

pub(super) fn text_or_list(_: &mut SchemaGenerator) -> Schema {
    json_schema!({ "type": ["string", "array"], "items": { "type": "string" } })
}

pub(super) fn number_or_list(_: &mut SchemaGenerator) -> Schema {
    json_schema!({ "type": ["integer", "array"], "items": { "type": "integer" } })
}

/// Editors match a bare TOML date by its format. One in quotes can be written in many ways.
pub(super) fn date(_: &mut SchemaGenerator) -> Schema {
    json_schema!({ "anyOf": [{ "type": "string", "format": "date" }, { "type": "string" }] })
}

pub(super) fn fielded(generator: &mut SchemaGenerator) -> Schema {
    let with_owner = generator.subschema_for::<FieldedKeys>();
    json_schema!({ "type": "array", "items": { "anyOf": [{ "type": "string" }, with_owner] } })
}

pub(super) fn rule_set(_: &mut SchemaGenerator) -> Schema {
    suggesting(built_in_packs().map(|pack| pack.name.to_owned()))
}

pub(super) fn kind_of_space(_: &mut SchemaGenerator) -> Schema {
    suggesting(built_in().flat_map(|rules| rules.kinds.keys().cloned().collect::<Vec<_>>()))
}

pub(super) fn tags(_: &mut SchemaGenerator) -> Schema {
    let tags = built_in()
        .take(1)
        .flat_map(|rules| rules.tags.keys().cloned().collect::<Vec<_>>());
    json_schema!({ "type": "array", "items": suggesting(tags) })
}

pub(super) fn stats(generator: &mut SchemaGenerator) -> Schema {
    let stats = built_in().take(1).flat_map(|rules| rules.stats.clone());
    let known = stats.map(|(key, stat)| {
        (
            key,
            json!({ "description": stat.name, "type": ["string", "number"] }),
        )
    });
    let known: Value = known.collect();
    json_schema!({ "type": "object", "properties": known, "additionalProperties": text_or_number(generator) })
}

fn built_in() -> impl Iterator<Item = &'static Rules> {
    static RULES: LazyLock<Vec<Rules>> = LazyLock::new(|| {
        let read = |pack: &BuiltInPack| Rules::read(&Rules::built_in(pack.name)?, None).ok();
        built_in_packs().filter_map(read).collect()
    });
    RULES.iter()
}

/// An editor offers these words, but takes any other, since house rules can add to them.
fn suggesting(words: impl IntoIterator<Item = String>) -> Schema {
    json_schema!({ "anyOf": [{ "enum": words.into_iter().collect::<IndexSet<_>>() }, { "type": "string" }] })
}
