//! Stellar's own settings, and what shuts a home in.

use super::{Rulebook, Stellar};
use crate::map::SpaceId;
use crate::organise::Setting;
use crate::play::State;
use crate::rules::Rules;
use crate::traits::Edits;

impl Edits for Rulebook {
    fn offered_settings(&self, _: &Rules, _: usize) -> Vec<Setting> {
        vec![Setting::number(
            "house.ap",
            "Action points",
            "What a player has each turn, before benefits.",
        )]
    }

    fn is_dead_end(&self, state: &State<'_>, reach: &[SpaceId]) -> bool {
        let rifts = Stellar::of(state).rifts();
        let (near, far): (Vec<_>, Vec<_>) = rifts.partition(|rift| reach.contains(rift));
        near.is_empty() || far.is_empty()
    }
}
