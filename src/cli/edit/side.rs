//! `warledger side`

use warledger::{Edit, PlayerDetails};

use super::marks::Marks;
use super::target::Target;
use crate::cli::Done;

/// Add a side to a league, or change one
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  warledger side add war.toml Xenos --colour green\n  \
    warledger player set war.toml Ann --side Xenos\n  \
    warledger side set war.toml Chaos --emblem eye"
)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Add a side, with no players yet
    Add(Detailed),
    /// Change a side. An empty value removes what was there
    Set(Detailed),
    /// Remove a side that has no players, and has not been in play
    Remove(Named),
}

#[derive(clap::Args)]
struct Named {
    #[command(flatten)]
    target: Target,
    /// The side
    name: String,
}

#[derive(clap::Args)]
struct Detailed {
    #[command(flatten)]
    side: Named,
    #[command(flatten)]
    marks: Marks,
}

impl Detailed {
    fn change(self, edit: fn(String, PlayerDetails) -> Edit) -> Done {
        let edit = edit(self.side.name, self.marks.details()?);
        self.side.target.change(&edit)
    }
}

pub fn run(args: Args) -> Done {
    match args.command {
        Command::Add(given) => given.change(|name, details| Edit::AddSide { name, details }),
        Command::Set(given) => given.change(|name, details| Edit::SetSide { name, details }),
        Command::Remove(Named { target, name }) => target.change(&Edit::RemoveSide { name }),
    }
}
