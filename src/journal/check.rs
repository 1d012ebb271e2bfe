//! Every problem in a campaign, at once.

use super::judge::Strictness;
use super::open::Journal;
use super::position::Position;
use crate::problem::Problems;
use crate::words::{balance, status};

impl Journal {
    /// Stricter than [`position`](Self::position): a settled turn that no longer holds is an error.
    pub fn check(&self) -> Result<Position<'_>, Problems> {
        let mut position = self.present(Strictness::Checking);
        if let Ok(position) = &mut position {
            position
                .warnings
                .extend(self.campaign().rules.rule_set.map_warnings(self.campaign()));
            position.warnings.extend(self.cut_off_homes());
            position
                .warnings
                .extend(status::early_end(&position.outcome.state));
        }
        let in_print = [self.usual_sheets().err(), self.own_templates().err()];
        if in_print.iter().all(Option::is_none) {
            return position;
        }
        let in_play = position.map_or_else(|Problems(errors)| errors, |sound| sound.warnings);
        Err(Problems(
            in_print.into_iter().flatten().chain(in_play).collect(),
        ))
    }

    /// How fair the map is to each home, as a table and in sentences. Errors in the turns do not hold it back.
    pub fn balance(&self) -> String {
        self.balance_table().to_string()
    }

    /// The same, for a front end to lay out.
    pub fn balance_table(&self) -> balance::Balance {
        let position = self.position(None).ok();
        let state = position.as_ref().map(|position| &position.outcome.state);
        balance::report(self.campaign(), state)
    }
}
