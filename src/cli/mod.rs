//! The commands, a file for each. Nothing else prints or prompts.

mod blips;
mod chance;
mod check;
mod completions;
mod delivery;
mod disk;
mod done;
mod edit;
mod eject;
mod game;
mod import;
mod log;
mod menu;
mod new;
mod next;
mod opened;
mod output;
mod paper;
mod print;
mod print_job;
mod progress;
mod prompt;
mod record;
mod remedies;
mod resolve;
mod schema;
mod status;
mod undo;
mod watch;
mod watchdog;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use done::Done;
use warledger::{Problem, Problems};

/// Run a tabletop wargame campaign on paper: one file in, a printable kit out
#[derive(Parser)]
#[command(
    version,
    override_usage = "warledger <COMMAND>\n       warledger [FILE]    (in a terminal: a menu)",
    after_help = format!("Example:\n  {}\n  warledger print war.toml\n  warledger record war.toml", new::EXAMPLE)
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    New(new::Args),
    Import(import::Args),
    Print(print::Args),
    Record(record::Args),
    Game(game::Args),
    Next(next::Args),
    Resolve(resolve::Args),
    Set(edit::set::Args),
    Player(edit::player::Args),
    Side(edit::side::Args),
    Rename(edit::rename::Args),
    Map(edit::map::Args),
    Status(status::Args),
    Log(log::Args),
    Check(check::Args),
    Undo(undo::Args),
    Blips(blips::Args),
    Eject(eject::Args),
    Schema(schema::Args),
    Completions(completions::Args),
}

/// Exits with 0 when done, 1 for a problem in the user's files, and 2 for wrong usage.
pub fn main() -> ExitCode {
    if watchdog::is_child() {
        return exit_code(print_job::PrintJob::run_as_child());
    }
    let args: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    if menu::is_meant(&args, &Cli::command()) {
        if prompt::is_possible() {
            menu::run(args.into_iter().next());
        } else {
            output::say(Cli::command().render_help().to_string());
        }
        return ExitCode::SUCCESS;
    }
    let done = match Cli::parse().command {
        Command::New(args) => new::run(&args),
        Command::Import(args) => import::run(&args),
        Command::Print(args) => print::run(&args),
        Command::Blips(args) => blips::run(&args),
        Command::Eject(args) => eject::run(&args),
        Command::Record(args) => record::run(&args),
        Command::Game(args) => game::run(&args),
        Command::Next(args) => next::run(&args),
        Command::Resolve(args) => resolve::run(&args),
        Command::Set(args) => edit::set::run(args),
        Command::Player(args) => edit::player::run(args),
        Command::Side(args) => edit::side::run(args),
        Command::Rename(args) => edit::rename::run(args),
        Command::Map(args) => edit::map::run(args),
        Command::Status(args) => status::run(&args),
        Command::Log(args) => log::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Undo(args) => undo::run(&args),
        Command::Schema(args) => schema::run(&args),
        Command::Completions(args) => completions::run(&args, Cli::command()),
    };
    exit_code(done)
}

/// 1 promises that nothing was written, so a receipt that is lost after a write is only a warning.
fn exit_code(done: Done) -> ExitCode {
    let done = done.and_then(|()| match output::failure() {
        None => Ok(()),
        Some(failure) if disk::safe_write::has_written() => {
            let hint = "the command did its work and wrote its files; only its report is lost";
            output::complain(&[Problem::warning(failure).hint(hint)]);
            Ok(())
        }
        Some(failure) => Err(Problem::error(failure)
            .hint("what it printed is incomplete, and no file was changed")
            .into()),
    });
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(Problems(problems)) => {
            output::complain(&problems);
            ExitCode::FAILURE
        }
    }
}
