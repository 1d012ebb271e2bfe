//! `warledger next`

use std::path::PathBuf;

use super::opened::Opened;
use super::{Done, output};

/// Add a blank turn to fill in with an editor, with its legal choices in comments
#[derive(clap::Args)]
#[command(after_help = "Example:\n  warledger next war.toml")]
pub struct Args {
    /// The campaign
    file: PathBuf,
}

pub fn run(args: &Args) -> Done {
    let opened = Opened::open(&args.file)?;
    opened.position(None)?;
    let change = opened.journal.next()?;
    opened.save(&change)?;
    output::say(format!(
        "{}\nFill it in with an editor, and then run {}.",
        change.summary(),
        output::command("resolve", &args.file)
    ));
    Ok(())
}
