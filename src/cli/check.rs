//! `warledger check`

use std::path::PathBuf;

use super::loaded::{Loaded, Strictness};
use super::{Done, output};
use crate::play::{self, Until};
use crate::words::{balance, status};

/// Show every problem in a campaign, at once
#[derive(clap::Args)]
#[command(after_help = "Example:\n  warledger check war.toml\n  warledger check war.toml --balance")]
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
    loaded.judge(&outcome, Strictness::Checking)?;
    output::say(format!("{} has no errors. {}", args.file.display(), status::headline(&outcome.state)));
    if outcome.is_resolve_due() {
        output::say(format!("Run {} next: resolve is due.", output::command("resolve", &args.file)));
    }
    Ok(())
}
