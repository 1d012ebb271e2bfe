//! `warledger next`

use std::path::PathBuf;

use super::loaded::{Loaded, Strictness};
use super::{Done, output};
use crate::campaign::edit;
use crate::play::State;
use crate::problem::Problem;
use crate::words::{blank_turn, status};

/// Add a blank turn to fill in with an editor, with its legal choices in comments
#[derive(clap::Args)]
#[command(after_help = "Example:\n  warledger next war.toml")]
pub struct Args {
    /// The campaign
    file: PathBuf,
}

pub fn run(args: &Args) -> Done {
    let loaded = Loaded::open(&args.file)?;
    let state = loaded.view(None)?.state;
    let (file, turn) = (args.file.display(), state.rules.turn_label(state.turn));
    let then = format!(
        "Fill it in with an editor, and then run {}.",
        output::command("resolve", &args.file)
    );
    let (text, done) = if !state.open {
        refuse_after_the_end(&state)?;
        (
            edit::append_turn(&loaded.campaign, &blank_turn::body(&state)?)?,
            format!("Added {turn} at the end of {file}."),
        )
    } else if let Some(text) = commented_if_only_tidied(&state)? {
        (
            text,
            format!("{file} already has {turn} open. Its choices were added to it, as comments."),
        )
    } else {
        output::say(format!(
            "{file} already has {turn} open, so nothing was added.\n{then}"
        ));
        return Ok(());
    };
    loaded.rehearse(&text, Strictness::Viewing)?;
    loaded.save(&text, &format!("next {turn}"))?;
    output::say(format!("{done}\n{then}"));
    Ok(())
}

fn commented_if_only_tidied(state: &State<'_>) -> Result<Option<String>, Problem> {
    if state
        .campaign
        .turns
        .last()
        .is_none_or(|turn| turn.has_play() || turn.steps.is_empty())
    {
        return Ok(None);
    }
    Ok(edit::comment_last_turn(
        state.campaign,
        &blank_turn::body(state)?,
    ))
}

pub fn refuse_after_the_end(state: &State<'_>) -> Result<(), Problem> {
    if state.ending.is_none() {
        return Ok(());
    }
    Err(Problem::error(format!("there is no {} to enter", state.rules.turn_label(state.turn)))
        .hint(status::headline(state))
        .hint("to play on, change what ended it: remove last = true, or raise house.victory_points or house.turns"))
}
