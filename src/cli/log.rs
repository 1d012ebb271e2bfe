//! `warledger log`

use std::path::PathBuf;

use warledger::LogFormat;

use super::opened::Opened;
use super::{Done, keyword, output};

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
    #[arg(long, value_parser = keyword::parser::<LogFormat>(), default_value = "text", ignore_case = true)]
    pub format: LogFormat,
}

pub fn run(args: &Args) -> Done {
    let opened = Opened::open(&args.file)?;
    let name = args.name.as_deref();
    let (text, stories) = opened.position(None)?.log(name, args.format)?;
    if let Some(name) = name.filter(|_| stories > 1) {
        output::notice(format!(
            "{stories} things have gone by the name \"{name}\", so each is told"
        ));
    }
    output::say(text);
    Ok(())
}
