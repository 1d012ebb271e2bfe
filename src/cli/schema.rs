//! `warledger schema`

use super::{Done, output};

/// Print the JSON Schema of a campaign file, with which a TOML editor completes keys
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  warledger schema > warledger.schema.json\n\n\
    Then make this the campaign's first line, as `warledger new` does:\n  #:schema ./warledger.schema.json"
)]
pub struct Args {}

pub fn run(_: &Args) -> Done {
    output::say(warledger::schema());
    Ok(())
}
