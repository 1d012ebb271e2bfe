//! `warledger resolve`

use std::path::{Path, PathBuf};

use super::opened::Opened;
use super::{Done, chance, output};

/// Check the entries, roll any absent dice, close each complete turn, and say what changed
#[derive(clap::Args, Default)]
#[command(
    after_help = "Example:\n  warledger resolve war.toml --dry-run\n  warledger resolve war.toml\n  warledger resolve war.toml --close"
)]
pub struct Args {
    /// The campaign
    pub file: PathBuf,
    /// Say what would happen, and write nothing
    #[arg(long)]
    pub dry_run: bool,
    /// Close the open round too, which otherwise stays open for more games
    #[arg(long)]
    pub close: bool,
    /// Let settled turns stand after an edit, and store their new results. With --close, let unspent spoils be lost
    #[arg(long)]
    pub accept: bool,
    /// Make the dice repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

pub fn run(args: &Args) -> Done {
    let opened = Opened::open(&args.file)?;
    let dice = &mut chance::dice(args.seed);
    let change = if args.close {
        opened.journal.close(args.accept, dice)?
    } else {
        opened.journal.resolve(args.accept, dice)?
    };
    output::complain(change.warnings());
    if !args.dry_run {
        opened.save(&change)?;
    }
    output::say(change.summary());
    // It costs another replay, so it is only worked out where it is told.
    let is_told = args.close || change.journal().closes_on_request();
    let position = is_told
        .then(|| change.journal().position(None).ok())
        .flatten();
    if let Some(position) = position.as_ref().filter(|_| args.close) {
        output::say(position.standings());
    }
    let file = args.file.display();
    output::say(match (change.is_empty(), args.dry_run) {
        (true, _) => format!("\nThere was nothing to write, so {file} is unchanged."),
        (false, true) if !change.has_rolled() || args.seed.is_some() => {
            format!("\nThis was a dry run: {file} is unchanged.")
        }
        (false, true) => format!(
            "\nThis was a dry run: {file} is unchanged, and the dice will be rolled afresh."
        ),
        (false, false) => format!(
            "\nSaved {file}. {} gives the kit.",
            output::command("print", &args.file)
        ),
    });
    if !args.close && position.is_some_and(|position| position.awaits_closing()) {
        output::say(how_to_close(&args.file));
    }
    Ok(())
}

pub fn how_to_close(file: &Path) -> String {
    format!(
        "{} with --close ends the round.",
        output::command("resolve", file)
    )
}
