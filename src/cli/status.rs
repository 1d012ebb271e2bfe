//! `warledger status`

use std::path::PathBuf;

use super::loaded::Loaded;
use super::{Done, output};
use crate::words::{json, status};

/// Show the standings, the games still to play, and what else is missing
#[derive(clap::Args, Default)]
#[command(
    after_help = "Example:\n  warledger status war.toml\n  warledger status war.toml --turn 2 --json"
)]
pub struct Args {
    /// The campaign
    pub file: PathBuf,
    /// Give it as JSON, for a program
    #[arg(long)]
    pub json: bool,
    /// As it stood when this turn began
    #[arg(long, value_name = "N")]
    pub turn: Option<usize>,
}

pub fn run(args: &Args) -> Done {
    let loaded = Loaded::open(&args.file)?;
    let outcome = loaded.view(args.turn)?;
    let state = &outcome.state;
    if args.json {
        output::say(format!("{:#}", json::status(&outcome)));
    } else {
        let details = [
            status::standings(state),
            status::conditions(state),
            status::outstanding(&outcome),
        ]
        .concat();
        output::say(format!(
            "{}\n{}\n\n{details}",
            loaded.campaign.name,
            status::headline(state)
        ));
    }
    Ok(())
}
