//! The values of a flag, taken from the schema of the library's enum, so that they are listed in one place.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// Other spellings that a flag takes, each after the word that it stands for.
const ALIASES: [(&str, &str); 4] = [
    ("full", "colour"),
    ("full", "color"),
    ("grey", "gray"),
    ("markdown", "md"),
];

pub fn parser<T>() -> impl TypedValueParser<Value = T>
where
    T: JsonSchema + DeserializeOwned + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(words::<T>())
        .try_map(|typed| find(&typed).ok_or("it is not one of the possible values"))
}

/// In any letter case.
pub fn find<T: JsonSchema + DeserializeOwned>(typed: &str) -> Option<T> {
    let words = words::<T>();
    let word = words.iter().find(|word| word.matches(typed, true))?;
    serde_json::from_value(word.get_name().into()).ok()
}

/// A schema lists plain variants under `enum`, and gives each documented one a `const` of its own.
fn words<T: JsonSchema>() -> Vec<PossibleValue> {
    let schema = schemars::schema_for!(T).to_value();
    let groups = schema["oneOf"].as_array();
    let mut words = Vec::new();
    for group in groups.map_or(std::slice::from_ref(&schema), Vec::as_slice) {
        let plain = group["enum"].as_array().into_iter().flatten();
        words.extend(plain.filter_map(Value::as_str).map(word));
        if let (Some(name), Some(help)) = (group["const"].as_str(), group["description"].as_str()) {
            words.push(word(name).help(help.trim_end_matches('.').to_owned()));
        }
    }
    words
}

fn word(name: &str) -> PossibleValue {
    let aliases = ALIASES.iter().filter(|(word, _)| *word == name);
    // clap keeps only names that live as long as the program.
    PossibleValue::new(&*name.to_owned().leak()).aliases(aliases.map(|(_, alias)| alias))
}
