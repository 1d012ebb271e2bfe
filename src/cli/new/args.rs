//! The arguments of `new`.

use std::path::PathBuf;

use warledger::{Edition, Games, Players, Size};

use super::naming::campaign_name;
use crate::cli::keyword;

/// Start a campaign with a fair map, ready to print
///
/// In a terminal it asks for a file, rules or players that you leave out. It never overwrites a file. Beside the
/// campaign it writes a schema, with which a TOML editor completes keys.
#[derive(clap::Args, Default)]
#[command(
    after_help = "Example:\n  warledger new war.toml --rules conquest --players Ann,Bo,Cy\n  \
    warledger new deeps.toml --rules stellar --players \"Ann K, Bo\" --name \"The Lantern Deeps\" --size small --fog"
)]
pub struct Args {
    /// The campaign file to write
    pub file: Option<PathBuf>,
    /// The rule set
    #[arg(long, value_parser = warledger::rule_sets(), ignore_case = true)]
    pub rules: Option<String>,
    /// From two to ten names, with commas between them
    #[arg(long, value_name = "A,B,C")]
    pub players: Option<Players>,
    /// The campaign's name [default: from the file's name]
    #[arg(long, value_parser = campaign_name)]
    pub name: Option<String>,
    /// How many worlds each player has room for [default: medium]
    #[arg(long, value_parser = keyword::parser::<Size>(), ignore_case = true)]
    pub size: Option<Size>,
    /// The edition of the game that the kit is printed for [default: original]
    #[arg(long, value_parser = keyword::parser::<Edition>(), ignore_case = true)]
    pub edition: Option<Edition>,
    /// Conquest: whether every ordered attack is played, or nobody has more than one game a night [default: all]
    #[arg(long, value_parser = keyword::parser::<Games>(), ignore_case = true)]
    pub games: Option<Games>,
    /// End after this many nights, and not at a points target
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub nights: Option<u32>,
    /// Play with fog of war, which adds blips to the kit
    #[arg(long)]
    pub fog: bool,
    /// Make the map repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}
