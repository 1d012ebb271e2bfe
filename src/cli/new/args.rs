//! The arguments of `new`.

use std::path::PathBuf;

use warledger::{Edition, NewSide, Size};

use super::naming::campaign_name;

pub const EXAMPLE: &str = "warledger new war.toml --rules conquest --players Ann,Bo,Cy";
const WITH_SIDES: &str =
    r#"warledger new front.toml --rules fronts --side "Imperium: Ann, Bo" --side "Chaos: Cy, Dee""#;

/// Start a campaign with a fair map, ready to print
///
/// In a terminal it asks for a file, rules or players that you leave out. It never overwrites a file. Beside the
/// campaign it writes a schema, with which a TOML editor completes keys.
#[derive(clap::Args, Default)]
#[command(
    after_help = format!("Example:\n  {EXAMPLE}\n  {WITH_SIDES}")
)]
pub struct Args {
    /// The campaign file to write
    pub file: Option<PathBuf>,
    /// The kind of campaign
    #[arg(long, value_parser = warledger::rule_sets(), ignore_case = true)]
    pub rules: Option<String>,
    /// Names, with commas between them: up to ten, or forty in a league
    #[arg(long, value_name = "A,B,C")]
    pub players: Option<String>,
    /// Leagues: a side and its players. Any --players are shared out among the sides
    #[arg(long = "side", value_name = "NAME: A,B")]
    pub sides: Vec<NewSide>,
    /// The campaign's name [default: from the file's name]
    #[arg(long, value_parser = campaign_name)]
    pub name: Option<String>,
    /// How many worlds each player has room for [default: medium]
    #[arg(long, ignore_case = true)]
    pub size: Option<Size>,
    /// The edition of the game that the kit is printed for [default: 11th]
    #[arg(long, ignore_case = true)]
    pub edition: Option<Edition>,
    /// Conquest: whether every ordered attack is played, or nobody has more than one game a night [default: all]
    #[arg(long, value_parser = ["all", "one-each"], ignore_case = true)]
    pub games: Option<String>,
    /// Conquest: whether a score is the worlds held now, or is added up each night [default: held with --nights]
    #[arg(long, value_parser = ["held", "added"], ignore_case = true)]
    pub scoring: Option<String>,
    /// End after this many nights or rounds [default: at a points target, or 6 rounds in a league]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub nights: Option<u32>,
    /// Play with fog of war, which adds blips to the kit
    #[arg(long)]
    pub fog: bool,
    /// Make the map repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}
