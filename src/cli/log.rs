//! `warledger log`

use std::path::PathBuf;

use warledger::LogFormat;

use super::opened::Opened;
use super::{Done, delivery, output};

/// Tell the story so far, or why a player, world or unit stands as it does
#[derive(clap::Args, Default)]
#[command(
    after_help = "Example:\n  warledger log war.toml --turn 3 --brief --format markdown -o story.md\n  warledger log war.toml \"Captain Oru\""
)]
pub struct Args {
    /// The campaign
    pub file: PathBuf,
    /// A player, a world or a unit
    pub name: Option<String>,
    /// Only this turn's news
    #[arg(long, value_name = "N", conflicts_with = "name")]
    pub turn: Option<usize>,
    /// The news in one chat message: of the latest turn, unless --turn names another
    #[arg(long, conflicts_with = "name")]
    pub brief: bool,
    /// How to write it
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: LogFormat,
    /// Write it to this file, and not to the screen
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

pub fn run(args: &Args) -> Done {
    let opened = Opened::open(&args.file)?;
    let position = opened.position(None)?;
    let text = if args.turn.is_some() || args.brief {
        position.news(args.turn, args.brief, args.format)?
    } else {
        let name = args.name.as_deref();
        let (text, stories) = position.log(name, args.format)?;
        if let Some(name) = name.filter(|_| stories > 1) {
            output::notice(format!(
                "{stories} things have gone by the name \"{name}\", so each is told"
            ));
        }
        text
    };
    Ok(delivery::deliver_text(
        &text,
        args.output.as_deref(),
        &opened.inputs(),
    )?)
}
