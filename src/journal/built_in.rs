//! The templates and rule packs that a group may make its own.

use crate::{press, rules};

/// The path and content of each built-in template and rule pack.
pub fn built_in_files() -> impl Iterator<Item = (String, &'static [u8])> {
    let templates =
        press::built_in_templates().map(|(name, text)| (format!("templates/{name}"), text));
    let packs = rules::BUILT_IN
        .iter()
        .map(|(name, text)| (format!("rules/{name}.toml"), text.as_bytes()));
    templates.chain(packs)
}

/// The names of the built-in rule sets.
pub fn rule_sets() -> Vec<&'static str> {
    rules::BUILT_IN.iter().map(|&(name, _)| name).collect()
}
