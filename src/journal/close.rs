//! Closing a turn that is kept open.

use super::change::Change;
use super::judge::Strictness;
use super::next::refuse_after_the_end;
use super::open::Journal;
use crate::campaign::edit::{self, Address, Edit, Key};
use crate::dice::Dice;
use crate::input::names;
use crate::play::{self, Missing, Outcome, Until};
use crate::problem::{Problem, Problems, Remedy};
use crate::words::{Wording, status};

impl Journal {
    /// Whether a turn stays open while results come in, until [`close`](Self::close) ends it.
    pub fn closes_on_request(&self) -> bool {
        self.campaign().rules.rule_set.closes_on_request()
    }

    /// As [`resolve`](Self::resolve), and closes the open turn, even one in which nothing was played.
    ///
    /// If closing it would lose something, such as spoils that could be spent, that needs `accept`.
    pub fn close(&self, accept: bool, dice: &mut Dice) -> Result<Change, Problems> {
        let (before, _) = self.judged(Strictness::Viewing)?;
        let number = turn_to_close(&before)?;
        if !accept {
            self.refuse_losses(number)?;
        }
        let resolved = self.reread(self.released(number)?)?.resolve(accept, dice)?;
        let after = resolved.journal().replay();
        let wording = Wording::new(resolved.journal().campaign(), number);
        let label = wording.rules.turn_label(number);
        if !wording.campaign.is_settled(number) {
            let lacking: Vec<String> = after
                .missing
                .iter()
                .map(|missing| wording.missing(missing))
                .collect();
            let problem = Problem::error(format!(
                "{label} cannot close: it lacks {}",
                names::some_of(&lacking, "and")
            ));
            return Err(problem
                .hint("enter what it lacks, and then close it")
                .into());
        }
        let summary = status::closing(&after, number);
        Ok(resolved
            .labelled(format!("closing {label}"))
            .summarised(summary))
    }

    fn refuse_losses(&self, number: usize) -> Result<(), Problem> {
        let step = self
            .campaign()
            .turn(number)
            .map_or(0, |turn| turn.steps.len());
        let state = play::replay(self.campaign(), Until::Step { turn: number, step }, None).state;
        let losses = state.rules.rule_set.lost_by_closing(&state);
        if losses.is_empty() {
            return Ok(());
        }
        let label = state.rules.turn_label(number);
        let problem = Problem::error(format!(
            "what is not spent will be lost when {label} closes"
        ));
        Err(losses
            .into_iter()
            .fold(problem, Problem::hint)
            .remedy(Remedy::CloseAnyway))
    }

    /// The text, with nothing that keeps this turn open.
    fn released(&self, number: usize) -> Result<String, Problems> {
        let Some(turn) = self.campaign().turn(number) else {
            return self
                .reread(edit::append_turn(self.campaign(), "")?)?
                .released(number);
        };
        let address = Address::turn(number - 1);
        let edit = if turn.has_play() {
            Edit::Remove(address, Key::Open)
        } else {
            Edit::Set(address, Key::Open, false.into())
        };
        Ok(edit::apply(self.campaign(), &[edit])?)
    }
}

/// One that is complete and not resolved yet comes before one in which nothing has been played.
fn turn_to_close(outcome: &Outcome<'_>) -> Result<usize, Problem> {
    let state = &outcome.state;
    let is_untouched = !state.open || matches!(outcome.missing[..], [Missing::Play]);
    match outcome
        .closed
        .last()
        .filter(|closed| is_untouched && !closed.was_settled)
    {
        Some(closed) => Ok(closed.number),
        None => refuse_after_the_end(state).map(|()| state.turn),
    }
}
