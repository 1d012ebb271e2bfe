//! `warledger rename`

use warledger::{Edit, NameKind};

use super::target::Target;
use crate::cli::Done;

/// Rename a player, side, world, army or unit, everywhere but in comments and notes
#[derive(clap::Args)]
#[command(after_help = "Example:\n  warledger rename war.toml Ann Annika\n  \
    warledger rename war.toml First \"Ashen Guard\" --player Bo")]
pub struct Args {
    #[command(flatten)]
    target: Target,
    /// Its name now
    old: String,
    /// Its new name
    new: String,
    /// What it is, if two kinds of thing have that name
    #[arg(long, ignore_case = true)]
    what: Option<NameKind>,
    /// Whose army or unit it is, if two players have one of that name
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
}

pub fn run(
    Args {
        target,
        old,
        new,
        what,
        player,
    }: Args,
) -> Done {
    target.change(&Edit::Rename {
        old,
        new,
        what,
        player,
    })
}
