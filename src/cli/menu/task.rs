//! What the menu's entries share.

use std::path::Path;

use clap::ValueEnum;
use warledger::{Edit, Journal, NameKind, Problems, Remedy};

use crate::cli::edit::target::Target;
use crate::cli::opened::Opened;
use crate::cli::output;
use crate::cli::prompt::{self, Unanswered};

/// Why an entry did nothing.
pub enum Unfinished {
    /// The organiser went back to the menu.
    Left,
    Failed(Problems),
}

pub type Asked<T = ()> = Result<T, Unfinished>;
/// Asks what it needs, and then runs a command on the campaign.
pub type Task = fn(&Path) -> Asked;

impl From<Unanswered> for Unfinished {
    fn from(_: Unanswered) -> Self {
        Self::Left
    }
}

impl From<Problems> for Unfinished {
    fn from(problems: Problems) -> Self {
        Self::Failed(problems)
    }
}

pub fn open(file: &Path) -> Asked<Journal> {
    Ok(Opened::open(file)?.journal)
}

/// Runs the entry that is picked.
pub fn submenu(question: &str, tasks: &[(&str, Task)], file: &Path) -> Asked {
    prompt::pick(question, tasks.iter().copied())?(file)
}

pub fn text(question: &str) -> Asked<String> {
    Ok(prompt::line(question, "Esc goes back")?)
}

/// `None` for Enter alone.
pub fn optional(question: &str, help: &str) -> Asked<Option<String>> {
    let typed = prompt::line(question, &format!("{help}; Esc goes back"))?;
    Ok(Some(typed).filter(|typed| !typed.is_empty()))
}

pub fn player(question: &str, journal: &Journal) -> Asked<String> {
    Ok(prompt::pick(
        question,
        journal
            .players()
            .into_iter()
            .map(|name| (name, name.to_owned())),
    )?)
}

/// Gives its hex.
pub fn space(question: &str, journal: &Journal) -> Asked<String> {
    Ok(prompt::pick(
        question,
        journal
            .spaces()
            .into_iter()
            .map(|(hex, label)| (label, hex)),
    )?)
}

/// Makes the change, and asks for whatever would let a refused one through.
pub fn change(file: &Path, mut edit: Edit) -> Asked {
    let mut target = Target {
        file: file.into(),
        ..Target::default()
    };
    loop {
        let Err(problems) = target.change(&edit) else {
            return Ok(());
        };
        let remedy = problems
            .0
            .iter()
            .flat_map(|problem| &problem.remedies)
            .next();
        let named = |names: &[String]| {
            names
                .iter()
                .map(|name| (name.clone(), name.clone()))
                .collect::<Vec<_>>()
        };
        match (remedy, &mut edit) {
            (Some(Remedy::ChooseWhat { kinds }), Edit::Rename { what, .. }) => {
                *what =
                    NameKind::from_str(&prompt::pick("Which of them?", named(kinds))?, true).ok()
            }
            (Some(Remedy::ChoosePlayer { players }), Edit::Rename { player, .. }) => {
                *player = Some(prompt::pick("Whose?", named(players))?)
            }
            (Some(Remedy::FromStart), _) if !target.from_start => {
                problems.0.iter().for_each(output::object);
                target.from_start = prompt::pick(
                    "Rewrite the past all the same?",
                    [("no", false), ("yes", true)],
                )?;
                if !target.from_start {
                    return Ok(());
                }
            }
            _ => return Err(problems.into()),
        }
    }
}
