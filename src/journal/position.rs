//! The campaign as it stands, or as it stood.

use super::judge::Strictness;
use super::open::Journal;
use crate::play::{self, Outcome, State, Until};
use crate::problem::{Problem, Problems, Remedy};
use crate::words::{json, status};

/// A campaign replayed up to some moment, with no error on the way.
pub struct Position<'j> {
    pub(super) journal: &'j Journal,
    pub(super) outcome: Outcome<'j>,
    pub(super) warnings: Vec<Problem>,
    pub(super) is_resolve_due: bool,
}

impl Journal {
    /// The campaign as it stands, or as it stood when `turn` began. Rolls nothing.
    pub fn position(&self, turn: Option<usize>) -> Result<Position<'_>, Problems> {
        let mut position = self.present(Strictness::Viewing)?;
        let Some(turn) = turn else {
            return Ok(position);
        };
        let latest = position.outcome.state.turn;
        let rules = position.outcome.state.rules;
        if !(1..=latest).contains(&turn) {
            let problem = Problem::error(format!(
                "there is no {}: the campaign has reached {}",
                rules.turn_label(turn),
                rules.turn_label(latest)
            ));
            return Err(problem.remedy(Remedy::ChooseTurn { latest }).into());
        }
        position.outcome = play::replay(self.campaign(), Until::Turn(turn), None);
        Ok(position)
    }

    /// The campaign as the turn of this number left it. The set-up is 0.
    pub fn position_after(&self, turn: usize) -> Result<Position<'_>, Problems> {
        Ok(Position {
            outcome: play::replay(self.campaign(), Until::After(turn), None),
            ..self.present(Strictness::Viewing)?
        })
    }

    pub(super) fn present(&self, strictness: Strictness) -> Result<Position<'_>, Problems> {
        let (outcome, warnings) = self.judged(strictness)?;
        Ok(Position {
            journal: self,
            is_resolve_due: outcome.is_resolve_due(),
            outcome,
            warnings,
        })
    }
}

impl Position<'_> {
    /// About the whole journal.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }

    /// Whether [`Journal::resolve`] has a turn to close or a die to roll.
    pub fn is_resolve_due(&self) -> bool {
        self.is_resolve_due
    }

    /// Whether the turn is open, and stays so until [`Journal::close`] closes it.
    pub fn awaits_closing(&self) -> bool {
        self.state().open && self.journal.closes_on_request()
    }

    pub(crate) fn state(&self) -> &State<'_> {
        &self.outcome.state
    }

    /// One sentence, such as "Phase 4 is next."
    pub fn headline(&self) -> String {
        status::headline(&self.outcome.state)
    }

    /// In columns, for a terminal.
    pub fn standings(&self) -> String {
        status::standings(&self.outcome.state)
    }

    /// The standings, the games still to play, and what else is missing.
    pub fn status_text(&self) -> String {
        let state = &self.outcome.state;
        format!(
            "{}\n{}{}\n\n{}{}{}",
            self.journal.name(),
            self.headline(),
            status::outlook(state)
                .map(|outlook| format!(" {outlook}"))
                .unwrap_or_default(),
            status::standings(state),
            status::conditions(state),
            status::outstanding(&self.outcome.state, &self.outcome.missing),
        )
    }

    /// The same for a program. A key is never removed, or given a new meaning.
    pub fn status_json(&self) -> String {
        serde_json::to_string_pretty(&json::status(&self.outcome)).unwrap_or_default()
    }

    /// The open or coming turn, as in "phase 4". `None` once the campaign is over.
    pub fn turn_label(&self) -> Option<String> {
        let state = &self.outcome.state;
        let is_on = state.ending.is_none();
        is_on.then(|| state.rules.turn_label(state.turn))
    }
}
