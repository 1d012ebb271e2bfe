//! `warledger record`
//!
//! The questions are straight-line code over a draft of the file, and hold no rule: `play` lists the choices and says
//! which dice are missing. Going back drops an answer and runs the questions again with the rest.

mod autosave;
mod battle;
mod closing;
mod conquest;
mod dice;
mod draft;
mod interview;
mod newcomers;
mod pools;
mod stellar;
mod units;

use std::path::{Path, PathBuf};

use self::autosave::Autosave;
use self::draft::Draft;
use self::interview::{Answers, Halt, Interview};
use super::loaded::{self, Loaded, Strictness};
use super::{Done, next, output, print, prompt};
use crate::campaign::{Campaign, edit};
use crate::dice::Dice;
use crate::play::{self, Missing, Until};
use crate::problem::{Problem, Problems};
use crate::words::{Wording, status};

/// Enter a game night by answering questions, in the order of the paper
#[derive(clap::Args, Default)]
#[command(after_help = "Example:\n  warledger record war.toml")]
pub struct Args {
    /// The campaign
    pub file: PathBuf,
    /// Make the dice repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

pub fn run(args: &Args) -> Done {
    let loaded = Loaded::open(&args.file)?;
    if !prompt::is_possible() {
        let (next, resolve) = (
            output::command("next", &args.file),
            output::command("resolve", &args.file),
        );
        return Err(Problem::error("record asks questions, and there is no terminal to ask them in")
            .hint(format!("run it in a terminal; or run {next}, fill the turn in with an editor, and run {resolve}"))
            .into());
    }
    let outcome = play::replay(&loaded.campaign, Until::End, None);
    loaded.judge(&outcome, Strictness::Viewing)?;
    let state = outcome.state;
    if !state.open {
        next::refuse_after_the_end(&state)?;
    }
    let turn = state.rules.turn_label(state.turn);
    output::say(format!(
        "{}, {turn}. Each answer is saved as you go.",
        loaded.campaign.name
    ));

    let first = Draft::of(&loaded, &state)?;
    let mut autosave = Autosave::new(&loaded, format!("record {turn}"));
    let (mut answers, mut dice) = (Answers::default(), Dice::new(args.seed));
    let (draft, is_closed) = loop {
        let mut interview = Interview::new(first.clone(), &mut answers, &mut autosave, &mut dice);
        let (asked, draft) = (interview.night(), interview.draft);
        match asked {
            Err(Halt::Back) if answers.take_back() => {}
            Err(Halt::Back | Halt::Stop) => break (draft, false),
            Err(Halt::Failed(problems)) => return Err(problems),
            Ok(()) => break (draft, true),
        }
    };
    autosave.keep(&draft.entered.source.text)?;
    let summary = if is_closed {
        settle(&loaded, &draft.campaign, &mut autosave, &mut dice)?
    } else {
        stopped(&draft.entered)
    };
    output::say(format!("\n{summary}"));
    if !autosave.finish()? {
        output::say(format!(
            "\nNothing was entered, so {} is unchanged.",
            args.file.display()
        ));
        return Ok(());
    }
    let resume = format!(
        " {} goes on from here.",
        output::command("record", &args.file)
    );
    output::say(format!(
        "\nSaved {}.{}",
        args.file.display(),
        if is_closed { "" } else { &resume }
    ));
    if is_closed {
        offer_kit(&args.file)
    } else {
        Ok(())
    }
}

fn offer_kit(file: &Path) -> Done {
    let labels = ["yes, and open it", "just write the PDF", "no"].map(str::to_owned);
    match prompt::choose("Print the next kit?", &labels, "Enter picks") {
        Ok(picked @ (0 | 1)) => print::run(&print::Args {
            file: file.into(),
            open: picked == 0,
            ..Default::default()
        }),
        _ => Ok(()),
    }
}

/// Does what `resolve` would, within the same entry of the history.
fn settle(
    loaded: &Loaded,
    campaign: &Campaign,
    autosave: &mut Autosave<'_>,
    dice: &mut Dice,
) -> Result<String, Problems> {
    let outcome = play::replay(campaign, Until::End, Some(dice));
    let resolved = loaded::judge(&[], &outcome, Strictness::Checking).and_then(|_| {
        let text = edit::apply(campaign, &outcome.edits())?;
        loaded.rehearse(&text, Strictness::Checking).map(|_| text)
    });
    match resolved {
        Ok(text) => autosave.keep(&text)?,
        Err(Problems(mut problems)) => {
            problems.push(
                Problem::error(format!(
                    "the night is saved in {}, but has no result yet",
                    autosave.path().display()
                ))
                .hint(format!(
                    "mend what is shown above, and run {}",
                    output::command("resolve", autosave.path())
                )),
            );
            return Err(Problems(problems));
        }
    }
    Ok(status::summary(&outcome))
}

/// What is left to enter, without the remedies, which are for an editor.
fn stopped(campaign: &Campaign) -> String {
    let outcome = play::replay(campaign, Until::End, None);
    let wording = Wording::new(campaign, outcome.state.turn);
    let missing = outcome
        .missing
        .iter()
        .filter(|missing| !matches!(missing, Missing::KeptOpen | Missing::Play));
    let lines: String = missing
        .map(|missing| format!("\n  {}", wording.missing(missing)))
        .collect();
    let title = if lines.is_empty() {
        ""
    } else {
        "\nStill to enter:"
    };
    format!("{}{title}{lines}", status::headline(&outcome.state))
}
