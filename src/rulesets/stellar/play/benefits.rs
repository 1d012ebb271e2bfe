//! What each player's worlds give for a turn: AP, saves, guests and explorations.

use super::refusal::StellarRefusal;
use super::sector::Budget;
use super::view::{AsStellar, Stellar};
use crate::army::Unit;
use crate::campaign::{PlayerId, Step};
use crate::input::names;
use crate::map::SpaceId;
use crate::play::{Battle, Replay, Unready};

impl<'a> Stellar<'a> {
    /// The worlds whose benefit is the player's in this turn.
    pub fn benefits_of(self, player: PlayerId) -> impl Iterator<Item = SpaceId> + use<'a> {
        self.map
            .ids()
            .filter(move |&world| self.sector.benefits[world] == Some(player))
    }

    pub fn budget(self, player: PlayerId) -> &'a Budget {
        &self.sector.budgets[player]
    }

    pub fn ap_left(self, player: PlayerId) -> u32 {
        let budget = self.budget(player);
        budget.ap.saturating_sub(budget.spent)
    }

    /// Whether a save may be spent on this unit, which has just been destroyed in `battle`.
    pub fn can_save(self, battle: &Battle, player: PlayerId, unit: &Unit) -> Result<(), Unready> {
        let target = battle.assault().and_then(|assault| assault.target.as_ref());
        let is_target = battle.defender == Some(player)
            && target.is_some_and(|target| names::same(target, unit.name()));
        if is_target {
            Err(Unready::AssassinsTarget)
        } else if !self.budget(player).saves.contains(&unit.profile.kind) {
            Err(Unready::NoSaveLeft(unit.profile.kind))
        } else if unit.traits.is_empty() {
            Err(Unready::NoTraitToSave)
        } else {
            Ok(())
        }
    }

    fn full_budget(self, player: PlayerId) -> Budget {
        let mut budget = Budget::default();
        if self.is_playing(player) {
            budget.ap = self.settings.ap;
        }
        for powers in self.benefits_of(player).map(|world| self.powers(world)) {
            budget.ap = budget.ap.saturating_add(powers.ap);
            budget.guests = budget.guests.saturating_add(powers.guests);
            budget.explorations = budget.explorations.saturating_add(powers.explorations);
            budget.saves.extend(&powers.saves);
        }
        budget
    }
}

pub fn fix_benefits(replay: &mut Replay<'_, '_>) {
    let owners = replay.out.state.owners();
    let sector = replay.sector();
    sector.benefits = owners;
    sector.raided = std::mem::take(&mut sector.raids);
    for &(world, raider) in &sector.raided {
        sector.benefits[world] = Some(raider);
    }
    let stellar = replay.stellar();
    let players = stellar.campaign.player_ids();
    replay.sector().budgets = players.map(|player| stellar.full_budget(player)).collect();
}

pub(super) fn spend(replay: &mut Replay<'_, '_>, step: &Step, needed: u32) {
    let player = step.player;
    let left = replay.stellar().ap_left(player);
    replay.sector().budgets[player].spent += needed.min(left);
    if needed > left {
        replay.refuse(
            step.span,
            StellarRefusal::NoAp {
                player,
                needed,
                left,
            },
        );
    }
}
