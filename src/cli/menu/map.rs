//! The questions that stand for `map`.

use std::path::Path;

use warledger::{Edit, Journal, SpaceDetails};

use super::task::{self, Asked, Task};
use crate::cli::{output, prompt};

const TASKS: &[(&str, Task)] = &[
    ("Add a space", add),
    ("Change a space's name, kind or note", change),
    ("Link two spaces with a lane", |file| {
        pair(file, |one, other| Edit::Link { one, other })
    }),
    ("Unlink two spaces", |file| {
        pair(file, |one, other| Edit::Unlink { one, other })
    }),
    ("Move a space, before play", |file| {
        let space = task::space("Which space?", &task::open(file)?)?;
        task::change(file, Edit::MoveSpace { space, hex: hex()? })
    }),
    ("Remove a space, before play", |file| {
        let space = task::space("Which space?", &task::open(file)?)?;
        task::change(file, Edit::RemoveSpace { space })
    }),
    ("Deal kinds and homes afresh, before play", |file| {
        task::change(file, Edit::FillMap)
    }),
    ("See how fair it is", |file| {
        output::say(task::open(file)?.balance());
        Ok(())
    }),
];

pub fn menu(file: &Path) -> Asked {
    task::submenu("What about the map?", TASKS, file)
}

fn hex() -> Asked<String> {
    task::text("An empty hex, as in H4:")
}

fn kind(journal: &Journal) -> Asked<Option<String>> {
    Ok(Some(prompt::pick(
        "Kind:",
        journal.kinds().into_iter().map(|(key, name)| (name, key)),
    )?))
}

fn add(file: &Path) -> Asked {
    let journal = task::open(file)?;
    let hex = hex()?;
    let mut details = SpaceDetails::default();
    details.name = task::optional("Name:", "Enter leaves it out")?;
    details.kind = kind(&journal)?;
    task::change(file, Edit::AddSpace { hex, details })
}

fn change(file: &Path) -> Asked {
    let journal = task::open(file)?;
    let space = task::space("Which space?", &journal)?;
    let mut details = SpaceDetails::default();
    let typed = |question| {
        task::optional(question, "Enter alone removes it")
            .map(|typed| typed.or(Some(String::new())))
    };
    match prompt::pick(
        "What changes?",
        ["Name", "Kind", "Note"].map(|label| (label, label)),
    )? {
        "Name" => details.name = typed("Name:")?,
        "Kind" => details.kind = kind(&journal)?,
        _ => details.note = typed("Note:")?,
    }
    task::change(file, Edit::SetSpace { space, details })
}

fn pair(file: &Path, edit: fn(String, String) -> Edit) -> Asked {
    let journal = task::open(file)?;
    let one = task::space("One space:", &journal)?;
    let other = task::space("The other:", &journal)?;
    task::change(file, edit(one, other))
}
