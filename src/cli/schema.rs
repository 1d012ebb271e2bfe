//! `warledger schema`

use std::path::PathBuf;

use super::{Done, delivery};

/// Print the JSON Schema of a campaign file, with which a TOML editor completes keys
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  warledger schema -o warledger.schema.json\n\n\
    Then make this the campaign's first line, as `warledger new` does:\n  #:schema ./warledger.schema.json"
)]
pub struct Args {
    /// Write it to this file, and not to the screen
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args) -> Done {
    Ok(delivery::deliver_text(
        &warledger::schema(),
        args.output.as_deref(),
        &[],
    )?)
}
