//! What stellar refuses.

use crate::army::ArmyId;
use crate::campaign::PlayerId;
use crate::map::SpaceId;
use crate::play::{Battle, NotFree};
use crate::rules::StartId;
use crate::rulesets::stellar::{AssaultKind, Band};

/// Why a world cannot be claimed or attacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    NotFree(NotFree),
    Unowned,
    NotOn { army: ArmyId, at: SpaceId },
    OutOfReach { army: ArmyId, at: SpaceId },
    AlreadyAttacked,
    Postponed,
    Unraidable,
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
    /// The steps contradict the turn's `order`.
    AgainstRollOff {
        player: PlayerId,
        after: PlayerId,
    },
    NotARift {
        space: SpaceId,
        /// It is the rift that the army stands on.
        is_here: bool,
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
    ResumedDiffers {
        battle: Box<Battle>,
        army: ArmyId,
    },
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
