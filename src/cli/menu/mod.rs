//! `warledger` alone, or with just a file: a whole campaign without a flag.

mod army_list;
mod map;
mod paths;
mod players;
mod printing;
mod results;
mod settings;
mod task;

use std::path::{Path, PathBuf};

use task::{Asked, Task, Unfinished};
use warledger::{Problem, Problems};

use super::prompt::{self, Unanswered};
use super::{log, new, output, record, resolve, status, undo};

#[derive(Clone)]
enum Item {
    Task(Task),
    Open(PathBuf),
    Elsewhere,
    Start,
    Blips,
    Switch,
    Quit,
}

const PRINT: (&str, Task) = ("Print the kit", printing::kit);
const MAP: (&str, Task) = ("Map: spaces and lanes", map::menu);
const NIGHT_TASKS: &[(&str, Task)] = &[
    ("Record a night", |file| enter(file, None)),
    ("Correct a past night", correct),
];
const TASKS: &[(&str, Task)] = &[
    ("Standings", |file| {
        Ok(status::run(&status::Args {
            file: file.into(),
            ..Default::default()
        })?)
    }),
    ("Tell the story", story),
    (
        "Other printing: the book, a pad, a poster, paper and ink",
        printing::others,
    ),
    ("Import an army list", |file| Ok(army_list::import(file)??)),
    ("Players: someone joins, leaves or changes", players::menu),
    ("Rename a player, world, army or unit", players::rename),
    MAP,
    ("Settings and house rules", settings::menu),
    ("Finish a turn typed in an editor", |file| {
        Ok(resolve::run(&resolve::Args {
            file: file.into(),
            ..Default::default()
        })?)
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
    let given = given.map(|file| std::path::absolute(&file).unwrap_or(file));
    let mut file = given.or_else(|| {
        <[PathBuf; 1]>::try_from(paths::campaigns_here())
            .ok()
            .map(|[only]| only)
    });
    loop {
        let (question, items) = items(file.as_deref());
        let mut done = Ok(());
        match prompt::pick(&question, items) {
            Ok(Item::Switch) | Err(Unanswered::Back) if file.is_some() => file = None,
            Ok(Item::Quit | Item::Switch) | Err(_) => return,
            Ok(Item::Open(path)) => file = Some(path),
            Ok(Item::Elsewhere) => file = paths::ask("Campaign file:").ok(),
            Ok(Item::Start) => match new::create(&new::Args::default()) {
                Ok(path) => file = Some(path),
                Err(problems) => done = Err(problems.into()),
            },
            Ok(Item::Blips) => done = printing::pick_up_blips(),
            Ok(Item::Task(task)) => done = file.as_deref().map_or(Ok(()), task),
        }
        if let Err(Unfinished::Failed(Problems(problems))) = done {
            output::complain(&problems);
        }
        output::say("");
    }
}

fn items(file: Option<&Path>) -> (String, Vec<(String, Item)>) {
    let item = |label: &str, item| (label.to_owned(), item);
    let name = |path: &Path| {
        path.file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    };
    let start = item("New campaign", Item::Start);
    let last = [
        item("Blips for a pick-up game", Item::Blips),
        item("Quit", Item::Quit),
    ];
    let Some(file) = file else {
        let found = paths::campaigns_here()
            .into_iter()
            .map(|path| (name(&path), Item::Open(path)));
        let others = [
            start,
            item("Open a campaign in another folder", Item::Elsewhere),
        ];
        return (
            "Which campaign?".to_owned(),
            found.chain(others).chain(last).collect(),
        );
    };
    let tasks = tasks(file).map(|&(label, task)| item(label, Item::Task(task)));
    let others = [item("Open another campaign", Item::Switch), start];
    (
        format!("{}: what now?", name(file)),
        tasks.chain(others).chain(last).collect(),
    )
}

/// A campaign with a mistake in it gets the usual ones, each of which shows the mistake.
fn tasks(file: &Path) -> impl Iterator<Item = &'static (&'static str, Task)> {
    let journal = task::open(file).ok();
    let has_map = journal
        .as_ref()
        .is_none_or(|journal| !journal.spaces().is_empty());
    let entering = match journal {
        Some(journal) if journal.closes_on_request() => results::TASKS,
        _ => NIGHT_TASKS,
    };
    let all = [&PRINT].into_iter().chain(entering).chain(TASKS);
    all.filter(move |(label, _)| has_map || *label != MAP.0)
}

fn enter(file: &Path, turn: Option<usize>) -> Asked {
    Ok(record::run(&record::Args {
        file: file.into(),
        turn,
        ..Default::default()
    })?)
}

fn correct(file: &Path) -> Asked {
    let turns = task::open(file)?.settled_turns();
    if turns.is_empty() {
        let problem = Problem::error("nothing has been closed yet").hint("choose \"Record\"");
        return Err(Problems::from(problem).into());
    }
    let turns = turns
        .into_iter()
        .rev()
        .map(|(number, label)| (label, number));
    enter(file, Some(prompt::pick("Which one?", turns)?))
}

fn story(file: &Path) -> Asked {
    let name = task::optional("Of which player, world or unit?", "Enter tells it all")?;
    Ok(log::run(&log::Args {
        file: file.into(),
        name,
        ..Default::default()
    })?)
}

fn undo_last(file: &Path) -> Asked {
    let question = "Put the file back as it was before the last change?";
    if prompt::pick(question, [("no", false), ("yes", true)])? {
        undo::run(&undo::Args { file: file.into() })?;
    }
    Ok(())
}
