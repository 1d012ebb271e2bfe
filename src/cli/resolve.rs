//! `warledger resolve`

use std::path::PathBuf;

use super::loaded::{Loaded, Strictness};
use super::{Done, output};
use crate::campaign::edit::{self, Address, Edit};
use crate::dice::Dice;
use crate::play::{self, Outcome, Refusal, Standing, Until, What};
use crate::problem::{Problem, Problems};
use crate::words::{Voice, capitalised, status};

const ACCEPTED: &str = "stood before a correction";

/// Check the entries, roll any absent dice, close each complete turn, and say what changed
#[derive(clap::Args, Default)]
#[command(after_help = "Example:\n  warledger resolve war.toml --dry-run\n  warledger resolve war.toml")]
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
    loaded.judge(&outcome, if args.accept { Strictness::Accepting } else { Strictness::Checking })?;
    let edits = edits(&outcome);
    if !edits.is_empty() {
        let text = edit::apply(campaign, &edits)?;
        loaded.rehearse(&text, Strictness::Checking).map_err(|Problems(problems)| {
            let problem = Problem::error("the resolved file would not read back, so nothing was written");
            Problems([vec![problem.hint("what follows is about that text, not about your file")], problems].concat())
        })?;
        if !args.dry_run {
            let turn = outcome.state.rules.turn_label(campaign.turns.len());
            loaded.save(&text, &format!("resolve {turn}"))?;
        }
    }
    output::say(summary(&outcome));
    let file = args.file.display();
    output::say(match (edits.is_empty(), args.dry_run) {
        (true, _) => format!("\nThere was nothing to write, so {file} is unchanged."),
        (false, true) if outcome.rolled.is_empty() || args.seed.is_some() => {
            format!("\nThis was a dry run: {file} is unchanged.")
        }
        (false, true) => format!("\nThis was a dry run: {file} is unchanged, and the dice will be rolled afresh."),
        (false, false) => format!("\nSaved {file}. {} gives the kit.", output::command("print", &args.file)),
    });
    Ok(())
}

pub fn edits(outcome: &Outcome<'_>) -> Vec<Edit> {
    let drifted = outcome
        .faults
        .iter()
        .filter(|fault| fault.standing == Standing::Drift && !matches!(fault.refusal, Refusal::Differs(_)));
    let allows = drifted.map(|fault| {
        let turn = Address::turn(fault.turn - 1);
        Edit::Set(fault.step.map_or(turn.clone(), |step| turn.then("step", step)), "allow", ACCEPTED.into())
    });
    let results = outcome.closed.iter().filter(|closed| !closed.was_settled || closed.differs);
    // `rolled` reads best after all the dice that it names.
    let (marks, dice): (Vec<Edit>, Vec<Edit>) =
        outcome.rolled.iter().cloned().partition(|edit| matches!(edit, Edit::Push(..)));
    dice.into_iter()
        .chain(marks)
        .chain(allows)
        .chain(results.map(|closed| closed.edit(outcome.state.campaign)))
        .collect()
}

pub fn summary(outcome: &Outcome<'_>) -> String {
    let (state, campaign) = (&outcome.state, outcome.state.campaign);
    let mut text = String::new();
    for fault in outcome.faults.iter().filter(|fault| fault.standing == Standing::Drift) {
        let told = Voice::new(campaign, fault.turn).fault(fault).message;
        text += &format!("Accepted in {}: {told}.\n", state.rules.turn_label(fault.turn));
    }
    let is_news = |number: usize| number > 0 && campaign.turns.get(number - 1).is_none_or(|turn| turn.result.is_none());
    let news: Vec<_> =
        outcome.events.iter().filter(|event| is_news(event.turn) && !matches!(event.what, What::Ended(_))).collect();
    for events in news.chunk_by(|one, other| one.turn == other.turn) {
        let voice = Voice::new(campaign, events[0].turn);
        text += &format!("{}\n", capitalised(&voice.rules.turn_label(events[0].turn)));
        text.extend(events.iter().map(|event| format!("  {}\n", voice.event(event))));
    }
    let gap = if text.is_empty() { "" } else { "\n" };
    format!("{text}{gap}{}\n{}{}", status::headline(state), status::standings(state), status::outstanding(outcome))
}
