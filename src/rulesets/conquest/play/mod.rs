//! The conquest phase: orders, turn order and storm, and then the claims and the battles.

mod attack;
mod facts;
mod orders;
mod pairing;
mod phase;
mod refusal;
pub mod storm;
mod territory;
mod turn_order;
mod view;
mod war_master;

pub(super) use attack::attack;
pub use facts::{ConquestEvent, ConquestMissing};
pub use refusal::{Barrier, ConquestRefusal};
pub(super) use territory::claim_in_turn;
pub use view::Conquest;
pub(super) use war_master::name_heir;

use super::Rulebook;
use super::steps::storm_of;
use crate::campaign::{Campaign, Duty, PlayerId, Turn};
use crate::play::{Battle, Cause, Force, Replay, State};
use crate::rules::Rules;
use crate::traits::{Extra, Play};
use phase::Phase;

impl Play for Rulebook {
    fn first_progress(&self, _: &Campaign) -> Extra {
        Extra::new(Phase::default())
    }

    fn clear_turn(&self, state: &mut State<'_>) {
        *state.progress.get_mut() = Phase::default();
    }

    fn welcome(&self, replay: &mut Replay<'_, '_>, newcomers: &[PlayerId]) {
        for &player in newcomers {
            territory::make_starting_claims(replay, player);
        }
    }

    fn open_turn(&self, replay: &mut Replay<'_, '_>, turn: &Turn) {
        orders::open_phase(replay, turn);
    }

    fn after_steps(&self, replay: &mut Replay<'_, '_>, turn: &Turn) {
        attack::want_ordered_attacks(replay, turn);
    }

    fn after_scoring(&self, replay: &mut Replay<'_, '_>) {
        for player in replay.out.state.playing().collect::<Vec<_>>() {
            war_master::crown_successor(replay, player);
        }
    }

    fn adds_up_scores(&self, _: &Rules) -> bool {
        true
    }

    fn outright_win(&self, state: &State<'_>, player: PlayerId) -> Option<Cause> {
        let cause = Cause::Outright("one player held every world but the other homes");
        Conquest::of(state)
            .holds_every_world(player)
            .then_some(cause)
    }

    fn leavers_keep_home(&self) -> bool {
        true
    }

    fn awaits_orders(&self, state: &State<'_>) -> bool {
        !Conquest::of(state).awaited().is_empty()
    }

    fn lacks_opening_roll(&self, turn: &Turn) -> bool {
        storm_of(turn).is_none() || turn.order.is_none()
    }

    fn games(&self, state: &State<'_>) -> Vec<Battle> {
        Conquest::of(state).ordered_games()
    }

    fn force(&self, state: &State<'_>, battle: &Battle, player: PlayerId) -> Force {
        let role = if player == battle.attacker {
            Duty::Attack
        } else {
            Duty::Defend
        };
        Force {
            war_master: Conquest::of(state).duty(player) == role,
            ..Force::whole(player)
        }
    }
}
