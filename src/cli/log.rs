//! `warledger log`

use std::path::PathBuf;

use super::loaded::Loaded;
use super::{Done, output};
use crate::words::log;
use crate::words::text::Target;

/// Tell the story so far, or why a player, world or unit stands as it does
#[derive(clap::Args, Default)]
#[command(
    after_help = "Example:\n  warledger log war.toml --format markdown\n  warledger log war.toml \"Captain Oru\""
)]
pub struct Args {
    /// The campaign
    pub file: PathBuf,
    /// A player, a world or a unit
    pub name: Option<String>,
    /// How to write it
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub format: Format,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    /// For a terminal
    #[default]
    Text,
    /// For a club's chat or forum
    #[value(alias = "md")]
    Markdown,
}

pub fn run(args: &Args) -> Done {
    let loaded = Loaded::open(&args.file)?;
    let outcome = loaded.view(None)?;
    let stories = match &args.name {
        Some(name) => log::about(&outcome, name)?,
        None => vec![log::whole(&outcome)],
    };
    if let Some(name) = args.name.as_ref().filter(|_| stories.len() > 1) {
        output::notice(format!(
            "{} things have gone by the name \"{name}\", so each is told",
            stories.len()
        ));
    }
    let target = match args.format {
        Format::Text => Target::Line,
        Format::Markdown => Target::Markdown,
    };
    output::say(log::render(&stories, target)?);
    Ok(())
}
