//! `warledger resolve`

use std::path::PathBuf;

use super::loaded::{Loaded, Strictness};
use super::{Done, output};
use crate::campaign::edit::{self};
use crate::dice::Dice;
use crate::play::{self, Until};
use crate::problem::{Problem, Problems};
use crate::words::status;

/// Check the entries, roll any absent dice, close each complete turn, and say what changed
#[derive(clap::Args, Default)]
#[command(
    after_help = "Example:\n  warledger resolve war.toml --dry-run\n  warledger resolve war.toml"
)]
pub struct Args {
    /// The campaign
    pub file: PathBuf,
    /// Say what would happen, and write nothing
    #[arg(long)]
    pub dry_run: bool,
    /// Let settled turns stand after an edit, and store their new results
    #[arg(long)]
    pub accept: bool,
    /// Make the dice repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

pub fn run(args: &Args) -> Done {
    let loaded = Loaded::open(&args.file)?;
    let campaign = &loaded.campaign;
    let outcome = play::replay(campaign, Until::End, Some(&mut Dice::new(args.seed)));
    loaded.judge(
        &outcome,
        if args.accept {
            Strictness::Accepting
        } else {
            Strictness::Checking
        },
    )?;
    let edits = outcome.edits();
    if !edits.is_empty() {
        let text = edit::apply(campaign, &edits)?;
        loaded
            .rehearse(&text, Strictness::Checking)
            .map_err(|Problems(problems)| {
                let problem =
                    Problem::error("the resolved file would not read back, so nothing was written");
                Problems(
                    [
                        vec![problem.hint("what follows is about that text, not about your file")],
                        problems,
                    ]
                    .concat(),
                )
            })?;
        if !args.dry_run {
            let turn = outcome.state.rules.turn_label(campaign.turns.len());
            loaded.save(&text, &format!("resolve {turn}"))?;
        }
    }
    output::say(status::summary(&outcome));
    let file = args.file.display();
    output::say(match (edits.is_empty(), args.dry_run) {
        (true, _) => format!("\nThere was nothing to write, so {file} is unchanged."),
        (false, true) if outcome.rolled.is_empty() || args.seed.is_some() => {
            format!("\nThis was a dry run: {file} is unchanged.")
        }
        (false, true) => format!(
            "\nThis was a dry run: {file} is unchanged, and the dice will be rolled afresh."
        ),
        (false, false) => format!(
            "\nSaved {file}. {} gives the kit.",
            output::command("print", &args.file)
        ),
    });
    Ok(())
}
