//! The state as a league's rules see it.

use std::ops::Deref;

use super::season::{Record, Season};
use crate::campaign::PlayerId;
use crate::play::{Replay, State};
use crate::rulesets::league::settings::{Round, Settings};

#[derive(Clone, Copy)]
pub struct League<'a> {
    pub state: &'a State<'a>,
    pub settings: &'a Settings,
    pub(super) season: &'a Season,
}

impl<'a> Deref for League<'a> {
    type Target = State<'a>;

    fn deref(&self) -> &State<'a> {
        self.state
    }
}

impl<'a> League<'a> {
    pub fn of(state: &'a State<'a>) -> Self {
        Self {
            state,
            settings: Settings::of(state.rules),
            season: state.progress.get(),
        }
    }

    /// The open round, or else the one to come.
    pub fn round(self) -> Round<'a> {
        self.settings.round(self.turn)
    }

    pub fn record(self, player: PlayerId) -> &'a Record {
        &self.season.records[player]
    }

    /// Whether this is a side, or a player where there are none.
    pub fn is_contender(self, player: PlayerId) -> bool {
        self.players[player].side.is_none()
    }

    /// Those who play for this contender now.
    pub fn members(self, contender: PlayerId) -> Vec<PlayerId> {
        self.playing()
            .filter(|&player| self.contender_of(player) == contender)
            .collect()
    }

    /// Everyone who has joined, from the highest score down.
    pub fn table(self) -> Vec<PlayerId> {
        self.ranked(self.joined())
    }
}

pub(super) trait AsLeague {
    fn league(&self) -> League<'_>;

    fn season(&mut self) -> &mut Season;
}

impl AsLeague for Replay<'_, '_> {
    fn league(&self) -> League<'_> {
        League::of(&self.out.state)
    }

    fn season(&mut self) -> &mut Season {
        self.out.state.progress.get_mut()
    }
}
