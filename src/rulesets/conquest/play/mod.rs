//! The conquest phase: orders, turn order and storm, and then the claims and the battles.

mod attack;
mod facts;
mod orders;
mod pairing;
mod phase;
mod postponed;
mod refusal;
mod secrecy;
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

use super::steps::storm_of;
use super::{Rulebook, Scoring, Settings};
use crate::campaign::{Campaign, PlayerId, Turn};
use crate::play::{Battle, Cause, Force, Replay, State};
use crate::rules::Rules;
use crate::traits::{Extra, Play};
use phase::{Carried, Phase};
use war_master::OnDuty;

impl Play for Rulebook {
    fn first_progress(&self, campaign: &Campaign) -> Extra {
        let carried = Carried {
            byes: vec![0; campaign.players.len()],
            postponed: Vec::new(),
        };
        Extra::new(Phase {
            carried,
            ..Phase::default()
        })
    }

    fn clear_turn(&self, state: &mut State<'_>) {
        let phase: &mut Phase = state.progress.get_mut();
        *phase = Phase {
            carried: std::mem::take(&mut phase.carried),
            ..Phase::default()
        };
    }

    fn see_off(&self, replay: &mut Replay<'_, '_>, leaver: PlayerId) {
        postponed::lapse_games_of(replay, leaver);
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
        secrecy::seal_early_orders(replay);
        attack::want_ordered_attacks(replay, turn);
    }

    fn after_scoring(&self, replay: &mut Replay<'_, '_>) {
        pairing::count_byes(replay);
        for player in replay.out.state.playing().collect::<Vec<_>>() {
            war_master::crown_successor(replay, player);
        }
    }

    fn adds_up_scores(&self, rules: &Rules) -> bool {
        rules.settings.get::<Settings>().scoring == Scoring::Added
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
        let conquest = Conquest::of(state);
        [conquest.ordered_games(), conquest.owed_games()].concat()
    }

    fn force(&self, _: &State<'_>, battle: &Battle, player: PlayerId) -> Force {
        let on_duty = battle.detail.as_ref().map(Extra::get::<OnDuty>);
        let is_attacker = player == battle.attacker;
        Force {
            leader: on_duty.is_some_and(|on_duty| {
                if is_attacker {
                    on_duty.attacker
                } else {
                    on_duty.defender
                }
            }),
            ..Force::whole(player)
        }
    }
}
