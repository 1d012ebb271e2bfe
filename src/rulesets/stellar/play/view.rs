//! The state as stellar's rules see it.

use std::ops::Deref;

use super::sector::Sector;
use crate::map::SpaceId;
use crate::play::{Replay, State};
use crate::rulesets::stellar::settings::{KindRules, Settings};

#[derive(Clone, Copy)]
pub struct Stellar<'a> {
    pub state: &'a State<'a>,
    pub settings: &'a Settings,
    pub sector: &'a Sector,
}

impl<'a> Deref for Stellar<'a> {
    type Target = State<'a>;

    fn deref(&self) -> &State<'a> {
        self.state
    }
}

impl<'a> Stellar<'a> {
    pub fn of(state: &'a State<'a>) -> Self {
        Self {
            state,
            settings: state.rules.settings.get(),
            sector: state.progress.get(),
        }
    }

    /// What the space's kind means.
    pub fn powers(self, space: SpaceId) -> &'a KindRules {
        &self.settings.kinds[self.spaces[space].kind]
    }
}

pub(super) trait AsStellar {
    fn stellar(&self) -> Stellar<'_>;

    fn sector(&mut self) -> &mut Sector;
}

impl AsStellar for Replay<'_, '_> {
    fn stellar(&self) -> Stellar<'_> {
        Stellar::of(&self.out.state)
    }

    fn sector(&mut self) -> &mut Sector {
        self.out.state.progress.get_mut()
    }
}
