//! The state as stellar's rules see it.

use std::ops::Deref;

use super::sector::Sector;
use crate::map::SpaceId;
use crate::play::bookkeeping::Replay;
use crate::play::state::State;
use crate::rules::stellar::{KindRules, Settings};

const ONLY_STELLAR: &str = "stellar's steps are read only under its rules";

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
    /// What the space's kind means.
    pub fn powers(self, space: SpaceId) -> &'a KindRules {
        &self.settings.kinds[self.spaces[space].kind]
    }
}

impl Replay<'_, '_> {
    pub(super) fn stellar(&self) -> Stellar<'_> {
        self.out.state.stellar().expect(ONLY_STELLAR)
    }

    pub(super) fn sector(&mut self) -> &mut Sector {
        self.out.state.sector_mut().expect(ONLY_STELLAR)
    }
}
