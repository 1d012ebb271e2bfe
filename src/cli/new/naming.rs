//! What a new campaign is called.

use std::path::Path;

use warledger::text;

/// "Cinder Marches" for `cinder-marches.toml`.
pub fn name_from(file: &Path) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let capitalised = |word: &str| -> String {
        let mut letters = word.chars();
        letters
            .next()
            .into_iter()
            .flat_map(char::to_uppercase)
            .chain(letters)
            .collect()
    };
    let words = stem
        .split(['-', '_', '.', ' '])
        .filter(|word| !word.is_empty());
    let name = words.map(capitalised).collect::<Vec<_>>().join(" ");
    if text::check_name(&name).is_ok() {
        name
    } else {
        "Campaign".to_owned()
    }
}

pub fn campaign_name(typed: &str) -> Result<String, String> {
    text::check_name(typed)
        .map(|()| typed.trim().to_owned())
        .map_err(|problem| problem.message)
}
