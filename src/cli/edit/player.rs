//! `warledger player`

use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use warledger::{Edit, PICTURE_BYTES, PlayerDetails};

use super::target::Target;
use crate::cli::Done;
use crate::cli::disk::files;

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
    /// Add a player, who joins with the coming turn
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
    /// An unowned world, or an empty hex. Without it, a newcomer gets the fairest
    #[arg(long, value_name = "SPACE")]
    home: Option<String>,
    /// Printed beside the name
    #[arg(long)]
    faction: Option<String>,
    /// A plain name such as red, or a code such as #0072B2
    #[arg(long, alias = "color")]
    colour: Option<String>,
    /// One or two characters that mark the player on paper
    #[arg(long)]
    letter: Option<String>,
    /// A built-in emblem, such as wolf or tower, or a PNG or JPEG file
    #[arg(long, value_name = "NAME|FILE")]
    emblem: Option<String>,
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
        let mut details = PlayerDetails::default();
        details.home = self.home;
        details.faction = self.faction;
        details.colour = self.colour;
        details.letter = self.letter;
        if let Some(typed) = &self.emblem {
            set_emblem(&mut details, typed)?;
        }
        details.rule = self.rule;
        details.war_master = self.war_master;
        details.wargear = self.wargear;
        details.warlord_trait = self.warlord_trait;
        details.relic = self.relic;
        self.player.target.change(&edit(self.player.name, details))
    }
}

/// A name with an extension is a file's.
pub fn set_emblem(details: &mut PlayerDetails, typed: &str) -> Done {
    let path = Path::new(typed);
    if path.extension().is_some() {
        let picture = files::read(path, PICTURE_BYTES, "picture")?;
        details.picture = Some(BASE64_STANDARD.encode(picture));
    } else {
        details.emblem = Some(typed.to_owned());
    }
    Ok(())
}

pub fn run(args: Args) -> Done {
    match args.command {
        Command::Add(given) => given.change(|name, details| Edit::AddPlayer { name, details }),
        Command::Set(given) => given.change(|name, details| Edit::SetPlayer { name, details }),
        Command::Leave(Named { target, name }) => target.change(&Edit::Leave { name }),
    }
}
