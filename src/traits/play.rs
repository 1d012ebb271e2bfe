//! A rule set's part in the replay. The moments come in the order of a turn.

use std::any::Any;
use std::fmt::Debug;

use super::Extra;
use crate::army::{ArmyId, Unit};
use crate::campaign::{Adjustment, Campaign, PlayerId, Turn};
use crate::input::field::At;
use crate::map::SpaceId;
use crate::play::{Battle, Cause, Excuse, Fall, Force, Replay, State, Unready};
use crate::problem::Problem;
use crate::rules::Rules;
use crate::words::Wording;

pub trait Play {
    /// What it keeps track of, before anyone has joined. `state.progress` then holds it.
    fn first_progress(&self, campaign: &Campaign) -> Extra;

    /// A turn begins, and nothing has changed in it yet.
    fn clear_turn(&self, _: &mut State<'_>) {}

    /// The turn's rules and map are in force. Nobody has come or gone yet.
    fn adopt_changes(&self, _: &mut Replay<'_, '_>, _: &Turn) {}

    /// A player has left, and given up their worlds.
    fn see_off(&self, _: &mut Replay<'_, '_>, _leaver: PlayerId) {}

    /// A player who left has come back.
    fn welcome_back(&self, _: &mut Replay<'_, '_>, _: PlayerId) {}

    /// These have joined, in the set-up or as a turn begins, and have their homes.
    fn welcome(&self, _: &mut Replay<'_, '_>, _newcomers: &[PlayerId]) {}

    /// The turn's rules, map and players are in place. It may not be in the file yet.
    fn prepare_turn(&self, _: &mut Replay<'_, '_>) {}

    /// Before the turn's steps.
    fn open_turn(&self, _: &mut Replay<'_, '_>, _: &Turn) {}

    /// After them: the moment to say what the turn lacks.
    fn after_steps(&self, _: &mut Replay<'_, '_>, _: &Turn) {}

    /// The turn closes, and is about to be scored.
    fn before_scoring(&self, _: &mut Replay<'_, '_>) {}

    /// Its result has been taken.
    fn after_scoring(&self, _: &mut Replay<'_, '_>) {}

    /// Whether the worth of the worlds is added to a score each turn. Otherwise it counts while they are held.
    fn adds_up_scores(&self, _: &Rules) -> bool {
        false
    }

    fn score(&self, state: &State<'_>, player: PlayerId) -> i64 {
        let banked = state.players[player].banked;
        if self.adds_up_scores(state.rules) {
            banked + state.players[player].accrued
        } else {
            banked + state.worth(player)
        }
    }

    /// What decides between equal scores, the weightier first.
    fn tie_break(&self, state: &State<'_>, player: PlayerId) -> (i64, i64) {
        let worlds = state.held_by(player);
        let has_centre = worlds.clone().any(|world| state.kind(world).centre);
        (has_centre.into(), worlds.count() as i64)
    }

    /// Why the player wins at once, whatever the scores.
    fn outright_win(&self, _: &State<'_>, _: PlayerId) -> Option<Cause> {
        None
    }

    fn ends_without_opponents(&self) -> bool {
        true
    }

    fn leavers_keep_home(&self) -> bool {
        false
    }

    /// Whether some of the turn's secret orders are still to come. Until they are in, nothing is rolled.
    fn awaits_orders(&self, _: &State<'_>) -> bool {
        false
    }

    /// Whether the turn lacks a roll that its steps may turn out to contradict.
    fn lacks_opening_roll(&self, _: &Turn) -> bool {
        false
    }

    /// The battles that are declared and have no result yet, postponed ones included.
    fn games(&self, _: &State<'_>) -> Vec<Battle> {
        Vec::new()
    }

    /// What one of a battle's players brings to it.
    fn force(&self, _: &State<'_>, _: &Battle, player: PlayerId) -> Force {
        Force::whole(player)
    }

    /// Uses up a save for a unit that was destroyed in this battle.
    fn spend_save(
        &self,
        _: &mut State<'_>,
        _: &Battle,
        _: PlayerId,
        unit: &Unit,
    ) -> Result<(), Unready> {
        Err(Unready::NoSaveLeft(unit.profile.kind))
    }

    /// Points beyond the limit of a pool, each amount for one of the player's armies.
    fn pool_surpluses(&self, _: &State<'_>, _: PlayerId) -> Vec<u32> {
        Vec::new()
    }

    /// Where an army stands, if armies stand on the map.
    fn army_place(&self, _: &State<'_>, _: PlayerId, _: ArmyId) -> Option<SpaceId> {
        None
    }

    fn world_changes_hands(&self, _: &mut State<'_>, _: SpaceId) {}

    /// The organiser has adjusted this world. Its new owner, if any, is in place.
    fn world_adjusted(&self, _: &mut Replay<'_, '_>, _: At<SpaceId>, _: &Adjustment) {}

    fn unit_fell(&self, _: &mut State<'_>, _: Fall) {}

    /// `new` is `None` for a unit that leaves the campaign.
    fn unit_renamed(&self, _: &mut State<'_>, _: PlayerId, _old: &str, _new: Option<&str>) {}
}

/// A refusal that only one rule set makes.
pub trait SpecialRefusal: Debug + Send + Sync {
    /// The rule in words, and the legal choices.
    fn problem(&self, wording: Wording<'_>) -> Problem;

    fn excuse(&self) -> Excuse {
        Excuse::Always
    }

    /// Whether other dice at the start of the turn might have avoided it.
    fn may_be_caused_by_roll(&self) -> bool {
        false
    }
}

/// Why a world cannot be taken or attacked.
pub trait Barrier: Debug + Send + Sync {
    /// As in "it is not next to any of Ann's worlds".
    fn reason(&self, wording: Wording<'_>, player: PlayerId) -> String;

    /// Whether it holds even under `allow`.
    fn is_absolute(&self) -> bool;

    fn may_be_caused_by_roll(&self) -> bool {
        false
    }
}

/// Something that a turn lacks under only one rule set.
pub trait SpecialMissing: Any + Debug + Send + Sync {
    /// As in "Ann's orders".
    fn phrase(&self, wording: Wording<'_>) -> String;

    /// What to type.
    fn remedy(&self, wording: Wording<'_>) -> String;

    /// The position of the step that lacks it.
    fn step(&self) -> Option<usize> {
        None
    }

    fn is_die(&self) -> bool {
        false
    }

    /// Whether the turn can be closed without its being entered.
    fn may_be_skipped(&self, _turn_has_play: bool) -> bool {
        self.is_die()
    }
}
