//! A league's entries: a result, a spreadsheet of them, and the close of the round.

use std::path::Path;

use warledger::{
    Contest, DateOrder, GameReport, Journal, LeagueOverview, Problem, Problems, Remedy, Verdict,
};

use super::paths;
use super::task::{self, Asked, Task};
use crate::cli::opened::Opened;
use crate::cli::{game, output, prompt, resolve};

const TASKS: &[(&str, Task)] = &[
    ("Enter a game", enter_game),
    ("Read games from a spreadsheet", read_sheet),
    ("Close the round", close_round),
];

/// The `usual` entries, or for a league its own and then those that apply, in its words.
pub fn tasks(file: &Path, usual: &[(&str, Task)]) -> Vec<(String, Task)> {
    let Some(journal) = task::open(file).ok().filter(Journal::is_league) else {
        let as_it_is = |&(label, task): &(&str, Task)| (label.to_owned(), task);
        return usual.iter().map(as_it_is).collect();
    };
    let has_map = !journal.spaces().is_empty();
    let all = TASKS.iter().chain(usual);
    all.filter(|(label, _)| has_map || !label.starts_with("Map"))
        .map(|&(label, task)| (label.replace("night", "round"), task))
        .collect()
}

fn enter_game(file: &Path) -> Asked {
    let opened = Opened::open(file)?;
    let Some(league) = opened.position(None)?.league() else {
        return Ok(());
    };
    let mut players: Vec<_> = league
        .players
        .iter()
        .filter(|row| !row.opponents.is_empty())
        .collect();
    players.sort_by_key(|row| &row.name);
    if players.is_empty() {
        let problem =
            Problem::error("nobody can play a game now").hint("choose \"Standings\" to see why");
        return Err(Problems::from(problem).into());
    }
    let player = prompt::pick(
        "Who won, or drew?",
        players.into_iter().map(|row| (&row.name, row)),
    )?;
    let opponent = prompt::pick(
        "Against whom?",
        player.opponents.iter().map(|name| (name, name)),
    )?;
    let results = [
        (format!("{} won", player.name), Verdict::Won),
        ("a draw".to_owned(), Verdict::Drawn),
    ];
    let result = prompt::pick("The result?", results)?;
    let mut report = GameReport::new(vec![player.name.clone()], result, vec![opponent.clone()]);
    match league.contest {
        Contest::Shift => report.world = Some(world("On which world?", &league)?),
        Contest::Tally => {
            report.world = Some(world(
                &format!("Where do {}'s points go?", player.name),
                &league,
            )?);
            let theirs = world(&format!("Where do {opponent}'s points go?"), &league)?;
            report.their_world =
                Some(theirs).filter(|theirs| Some(theirs) != report.world.as_ref());
        }
        Contest::None | Contest::Take => {}
    }
    opened.conclude(&opened.journal.add_game(&report)?, false)?;
    [&player.name, opponent]
        .into_iter()
        .try_for_each(|name| offer_claims(file, name))
}

fn world(question: &str, league: &LeagueOverview) -> Asked<String> {
    let worlds = league
        .worlds
        .iter()
        .map(|world| (&world.label, world.hex.clone()));
    Ok(prompt::pick(question, worlds)?)
}

fn offer_claims(file: &Path, player: &str) -> Asked {
    loop {
        let opened = Opened::open(file)?;
        let Some(league) = opened.journal.position(None)?.league() else {
            return Ok(());
        };
        let row = league.players.iter().find(|row| row.name == player);
        let Some(row) = row.filter(|row| !row.claimable.is_empty()) else {
            return Ok(());
        };
        let worlds = league
            .worlds
            .iter()
            .filter(|world| row.claimable.contains(&world.hex));
        let choices = worlds.map(|world| (world.label.as_str(), Some(&world.hex)));
        let question = format!("What does {player} claim?");
        let Some(hex) = prompt::pick(&question, choices.chain([("nothing for now", None)]))? else {
            return Ok(());
        };
        opened.conclude(&opened.journal.add_claim(player, hex)?, false)?;
    }
}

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
