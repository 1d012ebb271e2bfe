//! The pool that a list goes into, and what it may take.

use std::sync::Arc;

use super::intake::ImportMode;
use crate::army::{ArmyId, Unit};
use crate::campaign::{PlayerId, Turn};
use crate::import::Listed;
use crate::input::numbers::{counted, grouped};
use crate::play::{Presence, State};
use crate::problem::{Problem, Remedy};

/// One pool as it stands now. A new army's is empty.
#[derive(Clone, Copy)]
pub struct Pool<'s> {
    pub state: &'s State<'s>,
    pub player: PlayerId,
    pub army: ArmyId,
    pub name: &'s str,
}

impl<'s> Pool<'s> {
    pub fn units(self) -> impl Iterator<Item = &'s Unit> + Clone {
        self.state.pool(self.player, self.army)
    }

    pub fn who(self) -> &'s str {
        self.state.campaign.player(self.player)
    }

    pub fn goes_in_setup(self, mode: &ImportMode) -> bool {
        let campaign = self.state.campaign;
        let at_first = campaign.players[self.player]
            .units
            .iter()
            .filter(|unit| unit.army == Some(self.army));
        let is_played =
            |turn: &Arc<Turn>| turn.has_play() || !turn.steps.is_empty() || turn.result.is_some();
        let has_begun = campaign.turns.iter().any(is_played);
        let is_awaited = self.state.players[self.player].presence == Presence::Awaited;
        let is_untouched = at_first.clone().map(|unit| &**unit).eq(self.units());
        !matches!(mode, ImportMode::For(_))
            && is_untouched
            && (!has_begun || is_awaited || at_first.count() == 0)
    }

    pub fn check_open_to(self, mode: &ImportMode, in_setup: bool) -> Result<(), Problem> {
        let who = self.who();
        let army = self.name;
        let count = self.units().count();
        if !in_setup && self.state.ending.is_some() {
            return Err(Problem::error(format!(
                "the campaign is over, so {who}'s {army} cannot change"
            ))
            .hint("to play on, first take back what ended it, such as last = true"));
        }
        if *mode == ImportMode::Fill && count > 0 {
            return Err(Problem::error(format!(
                "{who}'s {army} already has {}",
                counted(count, "unit")
            ))
            .remedy(Remedy::ReplacePool)
            .remedy(Remedy::AddToPool));
        }
        Ok(())
    }

    /// The new total and the limit. A pool that is over its limit already may still shrink.
    pub fn check_limit(
        self,
        staying: &[&Unit],
        recruits: &[Listed],
    ) -> Result<(i64, i64), Problem> {
        let kept: i64 = staying
            .iter()
            .map(|unit| i64::from(unit.profile.points))
            .sum();
        let listed: i64 = recruits
            .iter()
            .map(|unit| i64::from(unit.profile.points))
            .sum();
        let total = kept + listed;
        let limit = self.state.pool_limit(self.player, self.army);
        if total <= limit.max(self.state.pool_total(self.player, self.army)) {
            return Ok((total, limit));
        }
        let sum = if kept == 0 {
            String::new()
        } else {
            format!("{} + {} = ", grouped(kept), grouped(listed))
        };
        let who = self.who();
        let army = self.name;
        let message = format!(
            "{who}'s {army} would total {sum}{} points, and its limit is {}",
            grouped(total),
            grouped(limit)
        );
        Err(Problem::error(message)
            .hint(format!(
                "take {} out of the list",
                counted(total - limit, "point")
            ))
            .hint(format!(
                "or raise the limit for everyone: under [house], write pool_points = {total}"
            )))
    }
}
