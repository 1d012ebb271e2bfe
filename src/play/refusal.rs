//! Why something is refused, with the facts and the legal choices. `words` makes sentences of them.

use crate::traits::{Barrier, SpecialRefusal};
use std::sync::Arc;

use super::battle::Battle;
use super::differences::Difference;
use super::missing::{Missing, Wanted};
use super::state::Ending;
use crate::army::aftermath::Again;
use crate::army::{ArmyId, Held};
use crate::campaign::edit::Key;
use crate::campaign::{PlayerId, UnfitChange};
use crate::dice::D66;
use crate::map::SpaceId;
use crate::problem::Span;
use crate::rules::UnitKind;

#[derive(Clone, Debug)]
pub struct Fault {
    /// The turn's number, or 0 for the set-up.
    pub turn: usize,
    pub step: Option<usize>,
    pub span: Span,
    pub refusal: Refusal,
    pub level: FaultLevel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultLevel {
    /// It stops every command.
    Error,
    /// It is in a settled turn, and `resolve --accept` lets it stand.
    Drift,
    /// It stops only `check` and `resolve`.
    Due,
    Warning,
}

/// What a player tries to do to a world.
#[derive(Clone, Copy, Debug)]
pub struct Deed {
    pub verb: &'static str,
    /// What to do where no world allows it.
    pub remedy: &'static str,
}

impl Deed {
    pub const CLAIM: Self = Self::new("claim");

    pub const fn new(verb: &'static str) -> Self {
        Self {
            verb,
            remedy: "check the steps above, or remove it",
        }
    }
}

/// Why nobody can claim a world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotFree {
    Unownable,
    OwnedBy(PlayerId),
}

/// Why a unit cannot do something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unready {
    Dead,
    SittingOut,
    Elsewhere,
    NotInArmy,
    OffDuty,
    ListedTwice,
    NotFielded,
    TargetNotFielded,
    /// The name is that of another leader of the line.
    Succeeded(String),
    NotKind(UnitKind),
    NotTagged(String),
    NoFallToUndo,
    /// It is neither dead nor sitting out, so it cannot be replaced.
    Locked,
    IsLeader,
    NotLeader,
    /// It is not a character, or is a named one.
    CannotLead,
    NoUpgrade,
    NotDestroyed,
    NoTraitToSave,
    AssassinsTarget,
    NoSaveLeft(UnitKind),
}

#[derive(Clone, Debug)]
pub enum Refusal {
    AfterTheEnd(Ending),
    /// A turn that must be complete is not.
    Unfinished(Missing),
    /// The table rolls its own dice, and this one is absent.
    AbsentRoll(Missing),
    Differs(Vec<Difference>),
    NotPlaying(PlayerId),
    HomeTaken {
        player: PlayerId,
        home: SpaceId,
        by: PlayerId,
    },
    /// The player seems to have been added after play began, and would join in this turn.
    Backdated {
        player: PlayerId,
        joins: usize,
    },
    EndsWithGameOwed(Box<Battle>),
    BadOrder {
        absent: Vec<PlayerId>,
        repeated: Vec<PlayerId>,
        /// Those who have left, or have not joined yet.
        strangers: Vec<PlayerId>,
    },

    World {
        player: PlayerId,
        deed: Deed,
        world: SpaceId,
        why: Arc<dyn Barrier>,
        legal: Vec<SpaceId>,
    },

    ForfeitWithoutWinner,
    NoGame,
    CasualtiesWithoutResult,
    /// An adjustment gives it an owner.
    Unownable(SpaceId),

    OwnedMadeUnownable {
        world: SpaceId,
        owner: PlayerId,
    },
    HomeKindFixed {
        home: SpaceId,
        player: PlayerId,
    },
    RuleOffHome(SpaceId),

    Special(Arc<dyn SpecialRefusal>),
    Unit(UnitRefusal),
}

#[derive(Clone, Debug)]
pub enum UnitRefusal {
    UnknownUnit {
        typed: String,
        among: Vec<String>,
    },
    UnknownArmy {
        typed: String,
        world: SpaceId,
        owner: Option<PlayerId>,
    },
    Ambiguous {
        name: String,
        sides: [PlayerId; 2],
    },
    NameTaken(String),
    Unready {
        name: String,
        why: Unready,
        legal: Vec<String>,
    },
    UnfitChange(String, UnfitChange),
    RanOut {
        name: String,
        wanted: Wanted,
        last: Option<(D66, Again)>,
    },
    LeftOver {
        name: String,
        key: Key,
        spare: Vec<D66>,
    },
    CannotLose {
        name: String,
        roll: D66,
        among: Vec<Held>,
    },
    NewUnitHasRecord(String),
    LeaderLives(String),
    UniqueTwice {
        name: String,
        other: String,
    },
    OverLimit {
        player: PlayerId,
        army: ArmyId,
        total: i64,
        limit: i64,
    },
    TooManyUnits(PlayerId, ArmyId),
}

impl<T: SpecialRefusal + 'static> From<T> for Refusal {
    fn from(refusal: T) -> Self {
        Self::Special(Arc::new(refusal))
    }
}

impl From<UnitRefusal> for Refusal {
    fn from(refusal: UnitRefusal) -> Self {
        Self::Unit(refusal)
    }
}

/// When `allow` lets a refusal pass.
#[derive(PartialEq, Eq)]
pub enum Excuse {
    Always,
    /// Only because a settled turn must keep opening.
    IfSettled,
    Never,
}

impl Refusal {
    pub fn excuse(&self) -> Excuse {
        match self {
            Self::Special(refusal) => refusal.excuse(),
            Self::World { why, .. } if why.is_absolute() => Excuse::Never,
            Self::Unownable(_)
            | Self::OwnedMadeUnownable { .. }
            | Self::Unit(
                UnitRefusal::UnknownUnit { .. }
                | UnitRefusal::Ambiguous { .. }
                | UnitRefusal::NameTaken(_)
                | UnitRefusal::TooManyUnits(..),
            ) => Excuse::Never,
            Self::Unfinished(_)
            | Self::AbsentRoll(_)
            | Self::HomeTaken { .. }
            | Self::Unit(UnitRefusal::UnknownArmy { .. }) => Excuse::IfSettled,
            _ => Excuse::Always,
        }
    }

    /// Whether other dice at the start of the turn might have avoided it.
    pub fn may_be_caused_by_roll(&self) -> bool {
        match self {
            Self::World { why, .. } => why.may_be_caused_by_roll(),
            Self::Special(refusal) => refusal.may_be_caused_by_roll(),
            _ => false,
        }
    }

    /// Whether a battle that could not be read, whoever declared it, might be its cause.
    pub fn rests_on_past_games(&self) -> bool {
        matches!(
            self,
            Self::Unit(UnitRefusal::Unready {
                why: Unready::SittingOut
                    | Unready::Locked
                    | Unready::NoFallToUndo
                    | Unready::NoTraitToSave
                    | Unready::NoUpgrade
                    | Unready::Elsewhere,
                ..
            })
        )
    }

    /// Whether `allow` would let it pass in a turn that is not settled.
    pub fn can_be_allowed(&self) -> bool {
        self.excuse() == Excuse::Always
    }
}
