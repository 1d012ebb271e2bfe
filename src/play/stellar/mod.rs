//! The stellar turn: benefits fixed at its start, and then each player's actions.

mod assault;
mod free_steps;
mod movement;

use std::sync::Arc;

pub use movement::Move;

use super::replay::Replay;
use super::{State, StellarRefusal};
use crate::army::{Held, Unit};
use crate::campaign::{PlayerId, Step};
use crate::map::SpaceId;
use crate::rules::UnitKind;

#[derive(Clone, Debug, Default)]
pub struct Night {
    /// For each space, whose its benefit is in this turn.
    pub benefits: Vec<Option<PlayerId>>,
    /// The worlds whose benefit is a raider's in this turn.
    pub raided: Vec<(SpaceId, PlayerId)>,
    pub budgets: Vec<Budget>,
    pub(super) fallen: Vec<Fallen>,
}

/// What a player has to spend in this turn.
#[derive(Clone, Debug, Default)]
pub struct Budget {
    /// The whole turn's.
    pub ap: u32,
    pub spent: u32,
    /// These three are what is left.
    pub saves: Vec<UnitKind>,
    pub guests: u32,
    pub explorations: u32,
}

/// A unit destroyed in this turn, in case that is undone.
#[derive(Clone, Debug)]
pub(super) struct Fallen {
    pub player: PlayerId,
    pub before: Arc<Unit>,
    pub earned: Vec<Held>,
}

impl Night {
    /// The unit has left the pool, and a new one with its name has no fall to undo.
    pub(super) fn forget_falls(&mut self, player: PlayerId, name: &str) {
        self.fallen
            .retain(|fallen| fallen.player != player || fallen.before.name() != name);
    }
}

impl State<'_> {
    pub(super) fn fix_benefits(&mut self) {
        let mut benefits: Vec<Option<PlayerId>> =
            self.spaces.iter().map(|space| space.owner).collect();
        let raided = std::mem::take(&mut self.raids);
        raided
            .iter()
            .for_each(|&(world, raider)| benefits[world] = Some(raider));
        let base = |player| Budget {
            ap: if self.is_playing(player) {
                self.rules.ap
            } else {
                0
            },
            ..Budget::default()
        };
        let mut budgets: Vec<Budget> = self.campaign.player_ids().map(base).collect();
        for (world, player) in benefits
            .iter()
            .enumerate()
            .filter_map(|(world, player)| Some((world, (*player)?)))
        {
            let (kind, budget) = (self.kind(world), &mut budgets[player]);
            budget.ap = budget.ap.saturating_add(kind.ap);
            budget.guests = budget.guests.saturating_add(kind.guests);
            budget.explorations = budget.explorations.saturating_add(kind.explorations);
            budget.saves.extend(&kind.saves);
        }
        self.night = Night {
            benefits,
            raided,
            budgets,
            fallen: Vec::new(),
        };
    }

    /// The worlds whose benefit is the player's in this turn.
    pub fn benefits_of(&self, player: PlayerId) -> impl Iterator<Item = SpaceId> + '_ {
        self.campaign
            .map
            .ids()
            .filter(move |&world| self.night.benefits[world] == Some(player))
    }

    pub fn ap_left(&self, player: PlayerId) -> u32 {
        let budget = &self.night.budgets[player];
        budget.ap.saturating_sub(budget.spent)
    }
}

impl Replay<'_, '_> {
    fn spend(&mut self, step: &Step, needed: u32) {
        let (player, left) = (step.player, self.out.state.ap_left(step.player));
        self.out.state.night.budgets[player].spent += needed.min(left);
        if needed > left {
            self.refuse(
                step.span,
                StellarRefusal::NoAp {
                    player,
                    needed,
                    left,
                },
            );
        }
    }
}
