//! `warledger status`

use std::path::PathBuf;

use super::opened::Opened;
use super::{Done, output, resolve};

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
    let opened = Opened::open(&args.file)?;
    let position = opened.position(args.turn)?;
    output::say(if args.json {
        position.status_json()
    } else {
        position.status_text()
    });
    if position.awaits_closing() && !args.json {
        output::say(format!("\n{}", resolve::how_to_close(&args.file)));
    }
    Ok(())
}
