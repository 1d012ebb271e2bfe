//! What conquest refuses.

use crate::campaign::edit::Key;
use crate::campaign::{Duty, PlayerId};
use crate::map::SpaceId;
use crate::play::{Deed, NotFree};

pub const CAPTURE: Deed = Deed {
    verb: "capture",
    remedy: "write capture = false",
};

/// Why a world cannot be claimed or captured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    NotFree(NotFree),
    NotOf(PlayerId),
    Home,
    InStorm,
    NotAdjacent,
    OnlyFromStorm,
    Neighbours { held: usize, needed: u32 },
    NoPath,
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
    /// The step names an `opponent` whom the orders do not give it.
    NotPaired {
        player: PlayerId,
        opponent: PlayerId,
    },
    CaptureWithoutWin,
    NothingToResume {
        player: PlayerId,
        opponent: Option<PlayerId>,
    },
}
