//! `warledger player`

use warledger::{Edit, PlayerDetails};

use super::marks::Marks;
use super::target::Target;
use crate::cli::Done;

/// Add a player, change one, or let one leave
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  warledger player add war.toml Dee --colour teal\n  \
    warledger player set war.toml Ann --war-master \"Captain Oru\"\n  \
    warledger player leave war.toml Bo"
)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Add a player, or bring back one who left
    Add(Detailed),
    /// Change a player. An empty value removes what was there
    Set(Detailed),
    /// Let a player concede. One who has not played yet is removed
    Leave(Named),
}

#[derive(clap::Args)]
struct Named {
    #[command(flatten)]
    target: Target,
    /// The player
    name: String,
}

#[derive(clap::Args)]
struct Detailed {
    #[command(flatten)]
    player: Named,
    #[command(flatten)]
    marks: Marks,
    /// Printed beside the name
    #[arg(long)]
    faction: Option<String>,
    /// League: the player's side. Without it, a newcomer gets the smallest
    #[arg(long)]
    side: Option<String>,
    /// Stellar: the home's starting-world rule. Without it, a newcomer gets an unused one
    #[arg(long)]
    rule: Option<String>,
    /// Conquest: the War Master's name
    #[arg(long, value_name = "NAME")]
    war_master: Option<String>,
    /// The War Master's wargear
    #[arg(long)]
    wargear: Option<String>,
    /// The War Master's warlord trait
    #[arg(long, value_name = "TRAIT")]
    warlord_trait: Option<String>,
    /// The War Master's relic
    #[arg(long)]
    relic: Option<String>,
}

impl Detailed {
    fn change(self, edit: fn(String, PlayerDetails) -> Edit) -> Done {
        let mut details = self.marks.details()?;
        details.faction = self.faction;
        details.side = self.side;
        details.rule = self.rule;
        details.war_master = self.war_master;
        details.wargear = self.wargear;
        details.warlord_trait = self.warlord_trait;
        details.relic = self.relic;
        self.player.target.change(&edit(self.player.name, details))
    }
}

pub fn run(args: Args) -> Done {
    match args.command {
        Command::Add(given) => given.change(|name, details| Edit::AddPlayer { name, details }),
        Command::Set(given) => given.change(|name, details| Edit::SetPlayer { name, details }),
        Command::Leave(Named { target, name }) => target.change(&Edit::Leave { name }),
    }
}
