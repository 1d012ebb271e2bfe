//! What a rule set reads from a campaign file.

use std::any::Any;
use std::fmt::Debug;
use std::ops::RangeInclusive;

use super::Keys;
use crate::campaign::file::TurnKeys;
use crate::campaign::{Binder, Fight, PlayerId, Step, StepForm, UnitName};
use crate::input::field::At;
use crate::limits;
use crate::play::Replay;
use crate::rules::Rules;

pub trait Steps {
    /// Its own kinds of step. `replace`, `upgrade` and `adjust` are everyone's.
    fn step_forms(&self) -> &'static [StepForm];

    /// Of the file's keys that not every rule set has, those that this one has, as in "player.claims".
    fn file_keys(&self) -> Keys;

    fn has_key(&self, path: &str) -> bool {
        self.file_keys().contains(&path)
    }

    /// Binds the keys that it adds to a turn.
    fn bind_turn(&self, _: &mut Binder, _: &TurnKeys) -> Option<Box<dyn SpecialTurn>> {
        None
    }

    fn player_count(&self) -> RangeInclusive<usize> {
        limits::PLAYERS
    }

    fn has_map(&self, _: &Rules) -> bool {
        true
    }

    fn needs_homes(&self) -> bool {
        true
    }

    /// Whether a home can have another owner.
    fn homes_can_fall(&self) -> bool {
        false
    }

    /// The armies of a player who declares none.
    fn default_armies(&self) -> Keys {
        &[]
    }
}

/// A step that only one rule set has.
pub trait SpecialStep: Any + Debug + Send + Sync {
    fn take(&self, replay: &mut Replay<'_, '_>, step: &Step);

    fn fight(&self) -> Option<&Fight> {
        None
    }

    /// The units that it lists as fielded.
    fn fielded(&self) -> &[UnitName] {
        &[]
    }

    /// The defender's unit that it is aimed at.
    fn target(&self) -> Option<&At<String>> {
        None
    }

    /// Whether it costs no turn.
    fn is_tidying(&self) -> bool {
        false
    }

    /// Whether it only readies the turn, so that a setting or the map can still change from that turn's start.
    fn is_preparation(&self) -> bool {
        false
    }

    /// Whether this player has a part in it, though the step is another's.
    fn involves(&self, _: PlayerId) -> bool {
        false
    }
}

/// The keys that a rule set adds to a turn, where the turn has any.
pub trait SpecialTurn: Any + Debug + Send + Sync {
    fn has_play(&self) -> bool;

    fn involves(&self, player: PlayerId) -> bool;
}
