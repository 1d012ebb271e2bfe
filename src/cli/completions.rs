//! `warledger completions`

use std::path::PathBuf;

use clap_complete::Shell;

use super::{Done, delivery};

/// Print a script with which a shell completes these commands
#[derive(clap::Args)]
#[command(after_help = "Example:\n  \
    warledger completions bash > ~/.local/share/bash-completion/completions/warledger\n  \
    warledger completions fish > ~/.config/fish/completions/warledger.fish\n  \
    warledger completions powershell -o $HOME/warledger.ps1\n\n\
    For PowerShell, then add this line to your profile:\n  . $HOME/warledger.ps1")]
pub struct Args {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
    /// Write it to this file, and not to the screen
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args, mut commands: clap::Command) -> Done {
    // Written straight to standard output, the script would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(
        args.shell,
        &mut commands,
        env!("CARGO_PKG_NAME"),
        &mut script,
    );
    let script = String::from_utf8_lossy(&script);
    Ok(delivery::deliver_text(
        &script,
        args.output.as_deref(),
        &[],
    )?)
}
