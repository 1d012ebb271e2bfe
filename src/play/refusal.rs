//! Why something is refused, with the facts and the legal choices. `words` makes sentences of them.

use super::battle::Battle;
use super::differences::Difference;
use super::missing::{Missing, Wanted};
use super::state::Ending;
use crate::army::aftermath::Again;
use crate::army::{ArmyId, Held};
use crate::campaign::edit::Key;
use crate::campaign::{AssaultKind, Duty, PlayerId, UnfitChange};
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
    NoFallToUndo,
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
        why: Barrier,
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
    HomeKindFixed(PlayerId),
    RuleOffHome(SpaceId),

    Conquest(ConquestRefusal),
    Stellar(StellarRefusal),
    Unit(UnitRefusal),
}

#[derive(Clone, Debug)]
pub enum ConquestRefusal {
    TooManyClaims {
        player: PlayerId,
        most: u32,
    },
    OrdersTwice(PlayerId),
    AttacksSelf(PlayerId),
    OrdersLack(PlayerId, Key),
    UnknownTactic {
        typed: String,
        side: Duty,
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
    AbsentClaims(PlayerId),
    NoClaimLeft {
        player: PlayerId,
        due: usize,
    },
    ClaimAfterBattle(PlayerId),
    /// With one game each, every claim comes before the first game.
    ClaimAfterGames(PlayerId),
    NoAttackOrdered(PlayerId),
    AttacksTwice(PlayerId),
    /// With one game each, the player defends against `attacker`, or was left with no game.
    Unpaired {
        player: PlayerId,
        attacker: Option<PlayerId>,
    },
    CaptureWithoutWin,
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

impl From<ConquestRefusal> for Refusal {
    fn from(refusal: ConquestRefusal) -> Self {
        Self::Conquest(refusal)
    }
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
            | Self::Conquest(ConquestRefusal::UnknownTactic { .. })
            | Self::Unit(UnitRefusal::UnknownArmy { .. }) => Excuse::IfSettled,
            _ => Excuse::Always,
        }
    }

    /// Whether another storm, or another turn order, might have avoided it.
    pub(super) fn may_be_caused_by_roll(&self) -> bool {
        matches!(
            self,
            Self::World {
                why: Barrier::InStorm
                    | Barrier::OnlyFromStorm
                    | Barrier::NoPath
                    | Barrier::NotOf(_),
                ..
            } | Self::Conquest(
                ConquestRefusal::OutOfOrder { .. }
                    | ConquestRefusal::Unpaired { .. }
                    | ConquestRefusal::NoClaimLeft { .. }
            )
        )
    }

    /// Whether a battle that could not be read, whoever declared it, might be its cause.
    pub(super) fn rests_on_past_games(&self) -> bool {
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
