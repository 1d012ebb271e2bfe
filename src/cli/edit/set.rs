//! `warledger set`

use warledger::Edit;

use super::target::Target;
use crate::cli::Done;

/// Change the campaign's name, its story, a house rule or a printing default
#[derive(clap::Args)]
#[command(after_help = "Example:\n  warledger set war.toml house.turns 8\n  \
    warledger set war.toml print.paper letter\n  \
    warledger set war.toml house.battle_points --unset")]
pub struct Args {
    #[command(flatten)]
    target: Target,
    /// name, story, or a setting such as house.turns or print.paper
    key: String,
    /// Its new value. Put commas between the items of a list
    #[arg(required_unless_present = "unset", allow_negative_numbers = true)]
    value: Option<String>,
    /// Restore the default
    #[arg(long, conflicts_with = "value")]
    unset: bool,
}

pub fn run(
    Args {
        target, key, value, ..
    }: Args,
) -> Done {
    target.change(&Edit::Set { key, value })
}
