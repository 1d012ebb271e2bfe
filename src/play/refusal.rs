//! Why something is refused, with the facts and the legal choices. `words` makes sentences of them.

use super::{Difference, Ending, Missing, Wanted};
use crate::army::aftermath::Again;
use crate::army::{ArmyId, Held};
use crate::campaign::{AssaultKind, PlayerId, UnfitChange};
use crate::dice::D66;
use crate::map::SpaceId;
use crate::problem::Span;
use crate::rules::{Band, StartId, UnitKind};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Claim,
    Capture,
    Assault(AssaultKind),
}

/// Why a world cannot be taken or attacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    Unownable,
    OwnedBy(PlayerId),
    Unowned,
    NotOf(PlayerId),
    Home,
    InStorm,
    NotAdjacent,
    OnlyFromStorm,
    Neighbours { held: usize, needed: u32 },
    NoPath,
    NotOn { army: ArmyId, at: SpaceId },
    OutOfReach { army: ArmyId, at: SpaceId },
    AlreadyAttacked,
    Postponed,
    Unraidable,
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
    /// The name is that of another War Master of the line.
    Succeeded(String),
    NotKind(UnitKind),
    NotTagged(String),
    NotDestroyedThisTurn,
    /// It is neither dead nor sitting out, so it cannot be replaced.
    Locked,
    IsWarMaster,
    NotWarMaster,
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
        by: PlayerId,
    },
    TooManyClaims(PlayerId),
    BadOrder {
        absent: Vec<PlayerId>,
        repeated: Vec<PlayerId>,
        /// Those who have left, or have not joined yet.
        strangers: Vec<PlayerId>,
    },

    OrdersTwice(PlayerId),
    AttacksSelf(PlayerId),
    OrdersLack(PlayerId, &'static str),
    UnknownTactic {
        typed: String,
        attacking: bool,
    },
    StormSize,
    StormBroken {
        world: SpaceId,
        eye: SpaceId,
    },
    OutOfOrder {
        player: PlayerId,
        after: PlayerId,
    },
    ClaimAfterBattle(PlayerId),
    Again(PlayerId, &'static str),
    NoAttackOrdered(PlayerId),
    World {
        player: PlayerId,
        deed: Deed,
        world: SpaceId,
        why: Barrier,
        legal: Vec<SpaceId>,
    },
    CaptureWithoutWin,
    ForfeitWithoutWinner,
    NoGame,
    CasualtiesWithoutResult,
    /// An adjustment gives it an owner.
    Unownable(SpaceId),

    Stellar(StellarRefusal),
    Unit(UnitRefusal),
}

#[derive(Clone, Debug)]
pub enum StellarRefusal {
    NoAp {
        player: PlayerId,
        needed: u32,
        left: u32,
    },
    NoLane {
        from: SpaceId,
        to: SpaceId,
    },
    NotOnRift {
        player: PlayerId,
        army: ArmyId,
        at: SpaceId,
    },
    NotARift {
        space: SpaceId,
        legal: Vec<SpaceId>,
    },
    ExitWithoutStraying(Option<u32>),
    OutsideBand {
        kind: AssaultKind,
        world: SpaceId,
        points: u32,
        band: Band,
    },
    NotPostponed {
        player: PlayerId,
        world: SpaceId,
    },
    ResumedDiffers(Box<super::Battle>),
    ResumedTooSoon,
    OverFielded {
        player: PlayerId,
        total: i64,
        points: u32,
    },
    NoGuest {
        player: PlayerId,
        name: String,
    },
    NoExploration(PlayerId),
    RollsWithoutRoll,
    RuleNotHeld {
        player: PlayerId,
        rule: StartId,
        legal: Vec<StartId>,
    },
    RuleSpent(PlayerId, StartId),
    RuleNotUsable(StartId),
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
        key: &'static str,
        spare: Vec<D66>,
    },
    CannotLose {
        name: String,
        roll: D66,
        among: Vec<Held>,
    },
    NewUnitHasRecord(String),
    WarMasterLives(String),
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

impl From<StellarRefusal> for Refusal {
    fn from(refusal: StellarRefusal) -> Self {
        Self::Stellar(refusal)
    }
}

impl From<UnitRefusal> for Refusal {
    fn from(refusal: UnitRefusal) -> Self {
        Self::Unit(refusal)
    }
}

/// When `allow` lets a refusal pass.
#[derive(PartialEq, Eq)]
pub(super) enum Excuse {
    Always,
    /// Only because a settled turn must keep opening.
    IfSettled,
    Never,
}

impl Refusal {
    pub(super) fn excuse(&self) -> Excuse {
        match self {
            Self::World {
                why: Barrier::Unownable,
                ..
            }
            | Self::Unownable(_)
            | Self::Unit(
                UnitRefusal::UnknownUnit { .. }
                | UnitRefusal::Ambiguous { .. }
                | UnitRefusal::NameTaken(_)
                | UnitRefusal::TooManyUnits(..),
            ) => Excuse::Never,
            Self::Unfinished(_)
            | Self::AbsentRoll(_)
            | Self::HomeTaken { .. }
            | Self::UnknownTactic { .. }
            | Self::Unit(UnitRefusal::UnknownArmy { .. }) => Excuse::IfSettled,
            _ => Excuse::Always,
        }
    }

    pub(super) fn may_be_caused_by_storm(&self) -> bool {
        matches!(
            self,
            Self::World {
                why: Barrier::InStorm | Barrier::OnlyFromStorm | Barrier::NoPath,
                ..
            }
        )
    }

    /// Whether `allow` would let it pass in a turn that is not settled.
    pub fn can_be_allowed(&self) -> bool {
        self.excuse() == Excuse::Always
    }
}
