//! `warledger check`

use std::path::PathBuf;

use super::loaded::{Loaded, Strictness};
use super::{Done, output};
use crate::play::{self, Until};
use crate::words::status;

/// Show every problem in a campaign, at once
#[derive(clap::Args)]
#[command(after_help = "Example:\n  warledger check war.toml")]
pub struct Args {
    /// The campaign
    file: PathBuf,
}

pub fn run(args: &Args) -> Done {
    let loaded = Loaded::open(&args.file)?;
    let outcome = play::replay(&loaded.campaign, Until::End, None);
    loaded.judge(&outcome, Strictness::Checking)?;
    output::say(format!("{} has no errors. {}", args.file.display(), status::headline(&outcome.state)));
    if outcome.is_resolve_due() {
        output::say(format!("Run {} next: resolve is due.", output::command("resolve", &args.file)));
    }
    Ok(())
}
