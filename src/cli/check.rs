//! `warledger check`

use std::path::PathBuf;

use super::opened::Opened;
use super::{Done, output};

/// Show every problem in a campaign, at once
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  warledger check war.toml\n  warledger check war.toml --balance"
)]
pub struct Args {
    /// The campaign
    file: PathBuf,
    /// Also show how fair the map is to each home
    #[arg(long)]
    balance: bool,
}

pub fn run(args: &Args) -> Done {
    let journal = Opened::open(&args.file)?.journal;
    if args.balance {
        output::say(journal.balance());
    }
    let position = journal.check()?;
    output::complain(position.warnings());
    output::say(format!(
        "{} has no errors. {}",
        args.file.display(),
        position.headline()
    ));
    if position.is_resolve_due() {
        output::say(format!(
            "Run {} next: resolve is due.",
            output::command("resolve", &args.file)
        ));
    }
    Ok(())
}
