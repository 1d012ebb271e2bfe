//! The templates and rule packs that a group may make its own.

use crate::{press, rules};

/// The path and content of each built-in template and rule pack.
pub fn built_in_files() -> impl Iterator<Item = (String, Vec<u8>)> {
    let templates = press::built_in_templates()
        .map(|(name, text)| (format!("templates/{name}"), text.to_vec()));
    let packs = rules::built_in_packs().map(|pack| {
        (
            format!("rules/{}.toml", pack.name),
            (pack.text)().into_bytes(),
        )
    });
    templates.chain(packs)
}

/// The names of the built-in rule sets.
pub fn rule_sets() -> Vec<&'static str> {
    rules::built_in_packs().map(|pack| pack.name).collect()
}
