//! The stellar turn: benefits fixed at its start, and then each player's actions.

mod assault;
mod benefits;
mod choices;
mod detail;
mod facts;
mod fielding;
mod free_steps;
mod movement;
mod refusal;
mod restoring;
mod roll_off;
mod sector;
mod view;

pub(super) use assault::assault;
pub use choices::{Act, Choice};
pub use facts::StellarEvent;
pub(super) use free_steps::{explore, use_rule};
pub(super) use movement::{claim_with_army, jump, march};
pub use refusal::{Barrier, StellarRefusal};
pub use view::Stellar;

use super::Rulebook;
use crate::army::{ArmyId, Unit};
use crate::campaign::{Campaign, PlayerId, Turn};
use crate::map::SpaceId;
use crate::play::{Battle, Fall, Force, Replay, State, Unready};
use crate::traits::{Extra, Play};
use sector::Sector;

impl Play for Rulebook {
    fn first_progress(&self, _: &Campaign) -> Extra {
        Extra::new(Sector::default())
    }

    fn see_off(&self, replay: &mut Replay<'_, '_>, leaver: PlayerId) {
        assault::drop_affairs_of(replay, leaver);
    }

    fn prepare_turn(&self, replay: &mut Replay<'_, '_>) {
        benefits::fix_benefits(replay);
    }

    fn open_turn(&self, replay: &mut Replay<'_, '_>, turn: &Turn) {
        roll_off::note_roll_off(replay, turn);
    }

    fn games(&self, state: &State<'_>) -> Vec<Battle> {
        Stellar::of(state).declared_games()
    }

    fn force(&self, _: &State<'_>, battle: &Battle, player: PlayerId) -> Force {
        let place = usize::from(player != battle.attacker);
        Force {
            army: battle.assault().map(|assault| assault.armies[place]),
            ..Force::whole(player)
        }
    }

    fn spend_save(
        &self,
        state: &mut State<'_>,
        battle: &Battle,
        player: PlayerId,
        unit: &Unit,
    ) -> Result<(), Unready> {
        let allowed = Stellar::of(state).can_save(battle, player, unit);
        let saves = &mut sector_of(state).budgets[player].saves;
        if let Some(position) = saves.iter().position(|&kind| kind == unit.profile.kind) {
            saves.remove(position);
        }
        allowed
    }

    fn pool_surpluses(&self, state: &State<'_>, player: PlayerId) -> Vec<u32> {
        let starts = Stellar::of(state).starts_of(player).into_iter();
        let surpluses = starts.map(|rule| state.rules.starts()[rule].pool_points);
        surpluses.filter(|&points| points > 0).collect()
    }

    /// That ends a raid.
    fn army_place(&self, state: &State<'_>, player: PlayerId, army: ArmyId) -> Option<SpaceId> {
        Some(Stellar::of(state).army_at(player, army))
    }

    fn world_changes_hands(&self, state: &mut State<'_>, world: SpaceId) {
        sector_of(state)
            .raids
            .retain(|&(raided, _)| raided != world);
    }

    fn unit_fell(&self, state: &mut State<'_>, fall: Fall) {
        let sector = sector_of(state);
        sector.forget_fall(fall.player, &fall.name);
        sector.falls.push(fall);
    }

    fn unit_renamed(&self, state: &mut State<'_>, player: PlayerId, old: &str, new: Option<&str>) {
        match new {
            Some(new) => sector_of(state).follow_rename(player, old, new),
            None => sector_of(state).forget_fall(player, old),
        }
    }
}

fn sector_of<'s>(state: &'s mut State<'_>) -> &'s mut Sector {
    state.progress.get_mut()
}
