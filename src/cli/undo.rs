//! `warledger undo`

use std::path::PathBuf;

use warledger::text::counted;

use super::disk::History;
use super::{Done, output};

/// Put the campaign back as it was before the last write
#[derive(clap::Args)]
#[command(after_help = "Example:\n  warledger undo war.toml")]
pub struct Args {
    /// The campaign
    pub file: PathBuf,
}

pub fn run(args: &Args) -> Done {
    let undone = History::undo(&args.file)?;
    output::say(format!("Undid {}.", undone.label));
    if let Some(kept) = undone.kept {
        output::say(format!(
            "The file as it was just now, hand edits included, is kept as {}.",
            kept.display()
        ));
    }
    if undone.earlier > 0 {
        output::say(format!(
            "{} can be undone too.",
            counted(undone.earlier, "earlier write")
        ));
    }
    Ok(())
}
