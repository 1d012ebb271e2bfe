//! Rolling what is absent, and closing each complete turn.

use super::change::Change;
use super::judge::Strictness;
use super::open::Journal;
use crate::campaign::edit;
use crate::dice::Dice;
use crate::play::{self, Until};
use crate::problem::{Problem, Problems};
use crate::words::status;

impl Journal {
    /// Checks the entries, rolls any absent dice, and stores the result of each complete turn.
    ///
    /// With `accept`, settled turns that no longer hold are let stand, and get their new results.
    pub fn resolve(&self, accept: bool, dice: &mut Dice) -> Result<Change, Problems> {
        let campaign = self.campaign();
        let outcome = play::replay(campaign, Until::End, Some(dice));
        let strictness = if accept {
            Strictness::Accepting
        } else {
            Strictness::Checking
        };
        let warnings = self.judge(&outcome, strictness)?;
        let mut tidied = self.clone();
        for closed in outcome.closed.iter().filter(|closed| !closed.was_settled) {
            tidied = tidied.without_examples(closed.number)?;
        }
        let text = edit::apply(tidied.campaign(), &outcome.edits())?;
        let turn = outcome
            .state
            .rules
            .turn_label(campaign.turns.len().min(outcome.state.turn));
        self.check_size(&text)?;
        let change = self.change(text, Strictness::Checking, format!("resolve {turn}"));
        Ok(change
            .map_err(unreadable)?
            .summarised(status::summary(&outcome))
            .warned(warnings)
            .rolled(!outcome.rolled.is_empty()))
    }
}

fn unreadable(Problems(problems): Problems) -> Problems {
    let cause = Problem::error("the resolved file would not read back, so nothing was written")
        .hint("what follows is about that text, not about your file");
    Problems([cause].into_iter().chain(problems).collect())
}
