//! The state as conquest's rules see it.

use std::ops::Deref;

use super::phase::{Phase, Plan};
use crate::campaign::PlayerId;
use crate::play::{Replay, State};
use crate::rulesets::conquest::settings::Settings;

#[derive(Clone, Copy)]
pub struct Conquest<'a> {
    pub state: &'a State<'a>,
    pub settings: &'a Settings,
    pub phase: &'a Phase,
}

impl<'a> Deref for Conquest<'a> {
    type Target = State<'a>;

    fn deref(&self) -> &State<'a> {
        self.state
    }
}

impl<'a> Conquest<'a> {
    pub fn of(state: &'a State<'a>) -> Self {
        Self {
            state,
            settings: state.rules.settings.get(),
            phase: state.progress.get(),
        }
    }

    pub fn plan(self, player: PlayerId) -> Option<&'a Plan> {
        self.phase.plans.iter().find(|plan| plan.player == player)
    }

    pub fn is_absent(self, player: PlayerId) -> bool {
        self.plan(player).is_some_and(|plan| plan.absent)
    }

    /// The players whose orders are not in yet.
    pub fn awaited(self) -> Vec<PlayerId> {
        self.playing()
            .filter(|&player| self.plan(player).is_none())
            .collect()
    }
}

pub(super) trait AsConquest {
    fn conquest(&self) -> Conquest<'_>;

    fn phase(&mut self) -> &mut Phase;
}

impl AsConquest for Replay<'_, '_> {
    fn conquest(&self) -> Conquest<'_> {
        Conquest::of(&self.out.state)
    }

    fn phase(&mut self) -> &mut Phase {
        self.out.state.progress.get_mut()
    }
}
