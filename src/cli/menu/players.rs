//! The questions that stand for `player` and `rename`.

use std::path::Path;

use warledger::{Edit, PlayerDetails};

use super::task::{self, Asked};
use crate::cli::prompt;

pub fn menu(file: &Path) -> Asked {
    task::submenu(
        "What happens?",
        &[
            ("Someone joins", join),
            ("Someone leaves", leave),
            ("Change a player", change),
        ],
        file,
    )
}

fn join(file: &Path) -> Asked {
    let journal = task::open(file)?;
    let name = task::text("The newcomer's name:")?;
    let mut details = PlayerDetails::default();
    details.faction = task::optional("Faction:", "Enter leaves it out")?;
    let spaces = journal
        .spaces()
        .into_iter()
        .map(|(hex, label)| (label, Some(hex)));
    details.home = prompt::pick(
        "Home:",
        [("the fairest free space".to_owned(), None)]
            .into_iter()
            .chain(spaces),
    )?;
    let rules = journal.unused_rules();
    if !rules.is_empty() {
        details.rule = Some(prompt::pick(
            "Starting-world rule:",
            rules
                .into_iter()
                .map(|(key, name)| (format!("{key} {name}"), key)),
        )?);
    }
    task::change(file, Edit::AddPlayer { name, details })
}

fn leave(file: &Path) -> Asked {
    let name = task::player("Who leaves?", &task::open(file)?)?;
    task::change(file, Edit::Leave { name })
}

fn change(file: &Path) -> Asked {
    type Field = fn(&mut PlayerDetails) -> &mut Option<String>;
    let journal = task::open(file)?;
    let name = task::player("Which player?", &journal)?;
    let mut fields: Vec<(&str, &str, Field)> = vec![
        ("Faction", "printed beside the name", |details| {
            &mut details.faction
        }),
        (
            "Colour",
            "a plain name such as red, or a code such as #0072B2",
            |details| &mut details.colour,
        ),
        ("Letter", "one or two characters", |details| {
            &mut details.letter
        }),
        (
            "Emblem",
            "a built-in emblem, or a PNG or JPEG file",
            |details| &mut details.emblem,
        ),
        ("Home", "an unowned world, or an empty hex", |details| {
            &mut details.home
        }),
    ];
    if journal.has_war_masters() {
        fields.push((
            "War Master",
            "a character, but not a named one",
            |details| &mut details.war_master,
        ));
        fields.push(("Wargear", "the War Master's", |details| {
            &mut details.wargear
        }));
        fields.push(("Warlord trait", "the War Master's", |details| {
            &mut details.warlord_trait
        }));
        fields.push(("Relic", "the War Master's", |details| &mut details.relic));
    } else {
        fields.push(("Starting-world rule", "as in S3", |details| {
            &mut details.rule
        }));
    }
    let (label, help, field) = prompt::pick(
        "What changes?",
        fields.into_iter().map(|field| (field.0, field)),
    )?;
    let mut details = PlayerDetails::default();
    let typed = task::optional(
        &format!("{label}:"),
        &format!("{help}; Enter alone removes it"),
    )?;
    *field(&mut details) = Some(typed.unwrap_or_default());
    if let Some(typed) = details.emblem.take() {
        crate::cli::edit::player::set_emblem(&mut details, &typed)?;
    }
    task::change(file, Edit::SetPlayer { name, details })
}

pub fn rename(file: &Path) -> Asked {
    let old = task::text("The player, world, army or unit:")?;
    let new = task::text("Its new name:")?;
    task::change(
        file,
        Edit::Rename {
            old,
            new,
            what: None,
            player: None,
        },
    )
}
