//! The papers of a rule set's night, as `record` and the page ask for them.

use crate::army::Unit;
use crate::campaign::PlayerId;
use crate::campaign::edit::Key;
use crate::play::State;
use crate::record::{Adjusting, Night, Tidying};
use crate::rules::Rules;

pub trait Record {
    /// The names of the night's parts, between its start and its close.
    fn parts(&self, rules: &Rules) -> &'static [&'static str];

    /// Lays out each form that can be entered now, from `night.start_form()` on. The one that ends the night follows.
    fn lay_out(&self, night: &mut Night<'_>);

    /// The keys that a step can do without if they no longer hold, each with a phrase such as "the capture".
    fn detachable_keys(&self) -> &'static [(Key, &'static str)] {
        &[]
    }

    /// What is done to this unit in place of replacing or upgrading it.
    fn special_tidying(&self, _: &State<'_>, _: PlayerId, _: &Unit) -> Option<Tidying> {
        None
    }

    /// What an adjustment can change, beyond a world's owner, a score and a unit.
    fn special_adjustments(&self, _: &Rules) -> Vec<(&'static str, Adjusting)> {
        Vec::new()
    }

    /// What would be lost if the turn closed now, in sentences. The organiser is asked first.
    fn lost_by_closing(&self, _: &State<'_>) -> Vec<String> {
        Vec::new()
    }
}
