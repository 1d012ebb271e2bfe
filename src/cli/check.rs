//! `warledger check`

use std::path::PathBuf;

use super::loaded::{Loaded, Strictness};
use super::{Done, output, paper};
use crate::play::{self, Until};
use crate::problem::{Problem, Problems};
use crate::words::{balance, status};

/// Show every problem in a campaign, at once
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  warledger check war.toml\n  warledger check war.toml --balance"
)]
pub struct Args {
    /// The campaign
    file: PathBuf,
    /// Also show how fair the map is to each home
    #[arg(long)]
    balance: bool,
}

pub fn run(args: &Args) -> Done {
    let loaded = Loaded::open(&args.file)?;
    let outcome = play::replay(&loaded.campaign, Until::End, None);
    // Errors in the turns do not touch the map, so they do not hold the table back.
    if args.balance {
        output::say(balance::report(&loaded.campaign));
    }
    let templates = paper::own_templates(&loaded).err();
    let Problems(in_play) = loaded
        .judge(&outcome, Strictness::Checking)
        .err()
        .unwrap_or_default();
    let problems: Vec<Problem> = templates.into_iter().chain(in_play).collect();
    if !problems.is_empty() {
        return Err(Problems(problems));
    }
    output::say(format!(
        "{} has no errors. {}",
        args.file.display(),
        status::headline(&outcome.state)
    ));
    if outcome.is_resolve_due() {
        output::say(format!(
            "Run {} next: resolve is due.",
            output::command("resolve", &args.file)
        ));
    }
    Ok(())
}
