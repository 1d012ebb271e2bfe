//! The questions that stand for `set`.

use std::path::Path;

use warledger::{Edit, Setting, SettingKind};

use super::task::{self, Asked};
use crate::cli::{output, prompt};

/// Of a value, in the list of settings.
const CHARACTERS_SHOWN: usize = 40;

pub fn menu(file: &Path) -> Asked {
    let row = |setting: Setting| {
        let now = spoken(&setting.value, setting.kind)
            .lines()
            .next()
            .unwrap_or_default();
        let now: String = now.chars().take(CHARACTERS_SHOWN).collect();
        (format!("{}: {now}", setting.label), Some(setting))
    };
    let settings = task::open(file)?.settings().into_iter().map(row);
    match prompt::pick(
        "Which setting?",
        settings.chain([("Another house rule, by its key".to_owned(), None)]),
    )? {
        Some(setting) => change(file, &setting),
        None => {
            let key = task::text("Its key, as in house.kinds.plain.score:")?;
            let value = task::optional("Its value:", "Enter alone restores the default")?;
            task::change(file, Edit::Set { key, value })
        }
    }
}

/// Asks for the setting with this key.
pub fn ask_for(file: &Path, key: &str) -> Asked {
    let mut settings = task::open(file)?.settings().into_iter();
    settings
        .find(|setting| setting.key == key)
        .map_or(Ok(()), |setting| change(file, &setting))
}

fn spoken(value: &str, kind: SettingKind) -> &str {
    match (value, kind) {
        ("true", SettingKind::Switch) => "yes",
        ("false", SettingKind::Switch) => "no",
        ("", _) | ("false", SettingKind::OptionalNumber) => "none",
        _ => value,
    }
}

fn change(file: &Path, setting: &Setting) -> Asked {
    output::say(&setting.sentence);
    let question = format!("{}:", setting.label);
    let value = match setting.kind {
        _ if setting.key == "story" => paragraphs()?,
        SettingKind::Choice | SettingKind::Switch => {
            let choices = setting
                .choices
                .iter()
                .map(|choice| (spoken(choice, setting.kind), choice.clone()));
            Some(prompt::pick(&question, choices)?)
        }
        SettingKind::OptionalNumber => {
            task::optional(&question, "Enter alone for none")?.or(Some("false".to_owned()))
        }
        _ => task::optional(&question, "Enter alone restores the default")?,
    };
    task::change(
        file,
        Edit::Set {
            key: setting.key.clone(),
            value,
        },
    )
}

fn paragraphs() -> Asked<Option<String>> {
    let mut paragraphs = Vec::new();
    while let Some(paragraph) = task::optional(
        &format!("Paragraph {}:", paragraphs.len() + 1),
        "Enter alone ends the story",
    )? {
        paragraphs.push(paragraph);
    }
    Ok(Some(paragraphs.join("\n\n")).filter(|story| !story.is_empty()))
}
