//! `warledger completions`

use clap_complete::Shell;

use super::{Done, output};

/// Print a script with which a shell completes these commands
#[derive(clap::Args)]
#[command(after_help = "Example:\n  \
    warledger completions bash > ~/.local/share/bash-completion/completions/warledger\n  \
    warledger completions fish > ~/.config/fish/completions/warledger.fish\n  \
    warledger completions powershell >> $PROFILE")]
pub struct Args {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,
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
    output::say(String::from_utf8_lossy(&script));
    Ok(())
}
