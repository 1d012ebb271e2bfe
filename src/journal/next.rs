//! A blank turn, to fill in with an editor.

use super::change::Change;
use super::judge::Strictness;
use super::open::Journal;
use crate::campaign::edit;
use crate::play::{self, State, Until};
use crate::problem::{Problem, Problems};
use crate::words::{blank_turn, status};

impl Journal {
    /// Adds the coming turn, with its legal choices in comments.
    pub fn next(&self) -> Result<Change, Problems> {
        let (outcome, warnings) = self.judged(Strictness::Viewing)?;
        let state = outcome.state;
        let file = &self.campaign().source.name;
        let turn = state.rules.turn_label(state.turn);
        let change = |text| self.change(text, Strictness::Viewing, format!("next {turn}"));
        let change = if !state.open {
            refuse_after_the_end(&state)?;
            let text = edit::append_turn(self.campaign(), &blank_turn::body(&state)?)?;
            change(text)?.summarised(format!("Added {turn} at the end of {file}."))
        } else if let Some(text) = commented_if_unplayed(&state)? {
            change(text)?.summarised(format!(
                "{file} already has {turn} open. Its choices were added to it, as comments."
            ))
        } else {
            self.no_change().summarised(format!(
                "{file} already has {turn} open, so nothing was added."
            ))
        };
        Ok(change.warned(warnings))
    }

    /// Without the examples that `next` wrote in the turn of this number, as far as nobody has touched them.
    pub(crate) fn without_examples(&self, number: usize) -> Result<Self, Problems> {
        let campaign = self.campaign();
        let Some(turn) = campaign
            .turn(number)
            .filter(|_| edit::has_examples(campaign, number))
        else {
            return Ok(self.clone());
        };
        let step = turn
            .steps
            .iter()
            .take_while(|step| step.action.is_tidying())
            .count();
        let mut body = String::new();
        for until in [Until::Turn(number), Until::Step { turn: number, step }] {
            body += &blank_turn::body(&play::replay(campaign, until, None).state)?;
        }
        self.reread(edit::without_lines(campaign, number, |line| {
            blank_turn::is_ours(line, &body, &campaign.rules)
        }))
    }
}

fn commented_if_unplayed(state: &State<'_>) -> Result<Option<String>, Problem> {
    if state
        .campaign
        .turn(state.turn)
        .is_none_or(|turn| turn.has_play())
    {
        return Ok(None);
    }
    let body = blank_turn::body(state)?;
    Ok(edit::with_examples(state.campaign, state.turn, &body))
}

pub fn refuse_after_the_end(state: &State<'_>) -> Result<(), Problem> {
    if state.ending.is_none() {
        return Ok(());
    }
    let turn = state.rules.turn_label(state.turn);
    Err(Problem::error(format!("there is no {turn} to enter"))
        .hint(status::headline(state))
        .hint(
            "to play on, change what ended it: remove last = true, \
             or raise house.victory_points or house.turns",
        ))
}
