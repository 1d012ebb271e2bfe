//! The state as conquest's rules see it.

use std::ops::Deref;

use super::phase::{Phase, Plan};
use crate::campaign::PlayerId;
use crate::play::bookkeeping::Replay;
use crate::play::state::{RuleSetState, State};
use crate::rules::conquest::Settings;

const ONLY_CONQUEST: &str = "conquest's steps are read only under its rules";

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

impl Replay<'_, '_> {
    pub(super) fn conquest(&self) -> Conquest<'_> {
        self.out.state.conquest().expect(ONLY_CONQUEST)
    }

    pub(super) fn phase(&mut self) -> &mut Phase {
        match &mut self.out.state.own {
            RuleSetState::Conquest(phase) => phase,
            RuleSetState::Stellar(_) => unreachable!("{ONLY_CONQUEST}"),
        }
    }
}
