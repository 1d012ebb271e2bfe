//! `warledger` alone, or with just a file: a whole campaign without a flag.

mod army_list;
mod paths;

use std::path::{Path, PathBuf};

use warledger::Problems;

use super::prompt::{self, Unanswered};
use super::{Done, log, new, output, print, record, resolve, status, undo};

/// Asks what it needs, and then runs a command on the campaign.
type Task = fn(&Path) -> Result<Done, Unanswered>;

#[derive(Clone)]
enum Item {
    Task(Task),
    Open(PathBuf),
    Elsewhere,
    Start,
    Switch,
    Quit,
}

const TASKS: &[(&str, Task)] = &[
    ("Print the kit", |file| {
        Ok(print::run(&print::Args {
            file: file.into(),
            open: true,
            ..Default::default()
        }))
    }),
    ("Record a night", |file| {
        Ok(record::run(&record::Args {
            file: file.into(),
            ..Default::default()
        }))
    }),
    ("Standings", |file| {
        Ok(status::run(&status::Args {
            file: file.into(),
            ..Default::default()
        }))
    }),
    ("Tell the story", story),
    ("Import an army list", army_list::import),
    ("Finish a turn typed in an editor", |file| {
        Ok(resolve::run(&resolve::Args {
            file: file.into(),
            ..Default::default()
        }))
    }),
    ("Undo the last change", undo_last),
];

/// Whether there is no argument, or just a file. Any other lone word is left to be reported as a mistyped command.
pub fn is_meant(args: &[PathBuf], commands: &clap::Command) -> bool {
    match args {
        [] => true,
        [only] => {
            commands.find_subcommand(only).is_none()
                && (only.is_file() || paths::has_toml_extension(only))
        }
        _ => false,
    }
}

/// A problem is shown and the menu stays, since a window opened by a double-click closes when the program ends.
pub fn run(given: Option<PathBuf>) {
    let mut file = given.or_else(|| {
        <[PathBuf; 1]>::try_from(paths::campaigns_here())
            .ok()
            .map(|[only]| only)
    });
    loop {
        let (question, items) = items(file.as_deref());
        let done = match choose(&question, items) {
            Ok(Item::Quit) | Err(Unanswered::Stop) => return,
            Ok(Item::Switch) | Err(Unanswered::Back) if file.is_some() => {
                file = None;
                continue;
            }
            Ok(Item::Switch) | Err(Unanswered::Back) => return,
            Ok(Item::Open(path)) => {
                file = Some(path);
                continue;
            }
            Ok(Item::Elsewhere) => {
                file = paths::ask("Campaign file:").ok();
                continue;
            }
            Ok(Item::Start) => new::create(&new::Args::default()).map(|path| file = Some(path)),
            Ok(Item::Task(task)) => file
                .as_deref()
                .and_then(|file| task(file).ok())
                .unwrap_or(Ok(())),
        };
        if let Err(Problems(problems)) = done {
            output::complain(&problems);
        }
        output::say("");
    }
}

fn items(file: Option<&Path>) -> (String, Vec<(String, Item)>) {
    let item = |label: &str, item| (label.to_owned(), item);
    let (start, quit) = (item("New campaign", Item::Start), item("Quit", Item::Quit));
    let Some(file) = file else {
        let found = paths::campaigns_here()
            .into_iter()
            .map(|path| (path.display().to_string(), Item::Open(path)));
        let others = [
            start,
            item("Open a campaign in another folder", Item::Elsewhere),
            quit,
        ];
        return ("Which campaign?".to_owned(), found.chain(others).collect());
    };
    let tasks = TASKS
        .iter()
        .map(|&(label, task)| item(label, Item::Task(task)));
    (
        format!("{}: what now?", file.display()),
        tasks
            .chain([item("Open another campaign", Item::Switch), start, quit])
            .collect(),
    )
}

fn choose<T>(question: &str, choices: Vec<(String, T)>) -> Result<T, Unanswered> {
    prompt::pick(question, choices)
}

fn story(file: &Path) -> Result<Done, Unanswered> {
    let name = prompt::line("Of which player, world or unit?", "Enter tells it all")?;
    Ok(log::run(&log::Args {
        file: file.into(),
        name: (!name.is_empty()).then_some(name),
        ..Default::default()
    }))
}

fn undo_last(file: &Path) -> Result<Done, Unanswered> {
    let choices = vec![("no".to_owned(), false), ("yes".to_owned(), true)];
    let is_sure = choose(
        "Put the file back as it was before the last change?",
        choices,
    )?;
    Ok(if is_sure {
        undo::run(&undo::Args { file: file.into() })
    } else {
        Ok(())
    })
}
