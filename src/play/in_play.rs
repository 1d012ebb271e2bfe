//! Which rule set is being played, and the questions that each answers in its own way.

use super::battle::Battle;
use super::conquest::Conquest;
use super::state::{RuleSetState, State};
use super::stellar::Stellar;
use crate::campaign::PlayerId;
use crate::rules::RuleSet;

/// The state, with its rule set's own settings and progress.
#[derive(Clone, Copy)]
pub enum InPlay<'a> {
    Conquest(Conquest<'a>),
    Stellar(Stellar<'a>),
}

impl State<'_> {
    pub fn rule_set(&self) -> InPlay<'_> {
        let state = self;
        match (&self.rules.set, &self.own) {
            (RuleSet::Conquest(settings), RuleSetState::Conquest(phase)) => {
                InPlay::Conquest(Conquest {
                    state,
                    settings,
                    phase,
                })
            }
            (RuleSet::Stellar(settings), RuleSetState::Stellar(sector)) => {
                InPlay::Stellar(Stellar {
                    state,
                    settings,
                    sector,
                })
            }
            _ => unreachable!("no house rule can change the shape of a turn"),
        }
    }

    pub fn conquest(&self) -> Option<Conquest<'_>> {
        match self.rule_set() {
            InPlay::Conquest(conquest) => Some(conquest),
            InPlay::Stellar(_) => None,
        }
    }

    pub fn stellar(&self) -> Option<Stellar<'_>> {
        match self.rule_set() {
            InPlay::Conquest(_) => None,
            InPlay::Stellar(stellar) => Some(stellar),
        }
    }

    pub fn score(&self, player: PlayerId) -> i64 {
        let banked = self.players[player].banked;
        match self.rule_set() {
            InPlay::Conquest(_) => banked,
            InPlay::Stellar(_) => banked + self.worth(player),
        }
    }

    /// The battles that are declared and have no result yet, postponed ones included.
    pub fn games(&self) -> Vec<Battle> {
        match self.rule_set() {
            _ if self.ending.is_some() => Vec::new(),
            InPlay::Conquest(conquest) => conquest.ordered_games(),
            InPlay::Stellar(stellar) => stellar.declared_games(),
        }
    }

    /// The players in this turn's order, or as listed until that is known.
    pub fn acting_order(&self) -> Vec<PlayerId> {
        let mut players: Vec<PlayerId> = self.playing().collect();
        players.sort_by_key(|&player| self.place_in_order(player));
        players
    }

    pub(super) fn place_in_order(&self, player: PlayerId) -> Option<usize> {
        let order = self.order.as_ref()?;
        let place = order.iter().position(|&listed| listed == player);
        Some(place.unwrap_or(order.len()))
    }
}
