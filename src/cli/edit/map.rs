//! `warledger map`

use warledger::{Edit, SpaceDetails};

use super::target::Target;
use crate::cli::Done;

/// Add, change, link, move or remove a space, or deal the map
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  warledger map add war.toml H4 --name Nova --kind forge\n  \
    warledger map link war.toml Nova D4\n  \
    warledger map fill war.toml"
)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Add a space
    Add {
        #[command(flatten)]
        target: Target,
        /// An empty hex, as in H4
        hex: String,
        #[command(flatten)]
        details: Details,
    },
    /// Change a space. An empty value removes what was there
    Set {
        #[command(flatten)]
        target: Target,
        /// Its name or hex
        space: String,
        #[command(flatten)]
        details: Details,
    },
    /// Make two spaces adjacent
    Link(Pair),
    /// Part two spaces
    Unlink(Pair),
    /// Move a space, with its lanes, home and armies. Before play only
    Move {
        #[command(flatten)]
        target: Target,
        /// Its name or hex
        space: String,
        /// An empty hex
        hex: String,
    },
    /// Remove a space. Before play only
    Remove {
        #[command(flatten)]
        target: Target,
        /// Its name or hex
        space: String,
    },
    /// Deal names, kinds and homes over the map's shape, and show the balance. Before play only
    Fill(Target),
}

#[derive(clap::Args)]
struct Pair {
    #[command(flatten)]
    target: Target,
    /// A space's name or hex
    #[arg(value_name = "A")]
    one: String,
    /// The other's
    #[arg(value_name = "B")]
    other: String,
}

#[derive(clap::Args)]
struct Details {
    /// Its name
    #[arg(long)]
    name: Option<String>,
    /// Its kind, such as forge
    #[arg(long)]
    kind: Option<String>,
    /// A line about it, for the book
    #[arg(long)]
    note: Option<String>,
    /// Stellar: a home's starting-world rule
    #[arg(long)]
    rule: Option<String>,
}

impl From<Details> for SpaceDetails {
    fn from(given: Details) -> Self {
        let mut details = Self::default();
        details.name = given.name;
        details.kind = given.kind;
        details.note = given.note;
        details.rule = given.rule;
        details
    }
}

pub fn run(args: Args) -> Done {
    match args.command {
        Command::Add {
            target,
            hex,
            details,
        } => target.change(&Edit::AddSpace {
            hex,
            details: details.into(),
        }),
        Command::Set {
            target,
            space,
            details,
        } => target.change(&Edit::SetSpace {
            space,
            details: details.into(),
        }),
        Command::Link(Pair { target, one, other }) => target.change(&Edit::Link { one, other }),
        Command::Unlink(Pair { target, one, other }) => target.change(&Edit::Unlink { one, other }),
        Command::Move { target, space, hex } => target.change(&Edit::MoveSpace { space, hex }),
        Command::Remove { target, space } => target.change(&Edit::RemoveSpace { space }),
        Command::Fill(target) => target.change(&Edit::FillMap),
    }
}
