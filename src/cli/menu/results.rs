//! The entries for a turn that stays open while results come in: a spreadsheet of them, and its close.

use std::path::Path;

use warledger::{DateOrder, Problem, Problems, Remedy};

use super::paths;
use super::task::{self, Asked, Task};
use crate::cli::{game, output, prompt, resolve};

pub const TASKS: &[(&str, Task)] = &[
    ("Record games, claims and extras", |file| {
        super::enter(file, None)
    }),
    ("Read games from a spreadsheet", read_sheet),
    ("Close the round", close_round),
    ("Correct a closed round", super::correct),
];

fn read_sheet(file: &Path) -> Asked {
    let mut args = game::Args {
        file: file.into(),
        from: Some(paths::ask("The spreadsheet, saved as CSV:")?),
        ..Default::default()
    };
    if let Some(problem) = remedied_by(game::run(&args), &Remedy::ChooseDateOrder)? {
        output::object(&problem);
        let orders = [("the day", DateOrder::Dmy), ("the month", DateOrder::Mdy)];
        args.dates = Some(prompt::pick("Which comes first in its dates?", orders)?);
        game::run(&args)?;
    }
    Ok(())
}

fn close_round(file: &Path) -> Asked {
    let no_or_yes = [("no", false), ("yes", true)];
    let round = task::open(file)?.position(None)?.turn_label();
    if round.map_or(Ok(true), |round| {
        prompt::pick(&format!("Close {round}?"), no_or_yes)
    })? {
        let mut args = resolve::Args {
            file: file.into(),
            close: true,
            ..Default::default()
        };
        if let Some(problem) = remedied_by(resolve::run(&args), &Remedy::CloseAnyway)? {
            output::say(problem.hints.join("\n"));
            args.accept = true;
            if prompt::pick("Close it all the same?", no_or_yes)? {
                resolve::run(&args)?;
            }
        }
    }
    Ok(())
}

/// The problem that has this remedy, if that is why it failed.
fn remedied_by(done: Result<(), Problems>, remedy: &Remedy) -> Result<Option<Problem>, Problems> {
    let Err(problems) = done else {
        return Ok(None);
    };
    let found = problems
        .0
        .iter()
        .find(|problem| problem.remedies.contains(remedy));
    found.cloned().map(Some).ok_or(problems)
}
