//! What a league refuses, with the facts and the legal choices.

use crate::campaign::PlayerId;
use crate::map::SpaceId;

#[derive(Debug)]
pub enum LeagueRefusal {
    ListedTwice(PlayerId),
    SameSide {
        players: [PlayerId; 2],
        side: PlayerId,
        /// Whom the first of them could play.
        legal: Vec<PlayerId>,
    },
    NoWorld {
        legal: Vec<SpaceId>,
    },
    NoTallies,
    CasualtiesInFriendly,
    AlreadyOnSide {
        player: PlayerId,
        side: PlayerId,
    },
    NoClaims,
    NoLevels,
    LevelOutOfRange(u32),
    PoolOverfull {
        world: SpaceId,
        total: i64,
        pool: u32,
    },
    /// An adjustment gave the world to one whose level will not keep it.
    HoldTooWeak {
        world: SpaceId,
        owner: PlayerId,
    },
    BegunWithoutMap,
}

/// Why a world cannot be claimed, or fought over.
#[derive(Clone, Copy, Debug)]
pub enum Barrier {
    Unownable,
    HeldAlready(PlayerId),
    Home(PlayerId),
    Unbeaten {
        contender: PlayerId,
        rival: PlayerId,
    },
    WinsUsed {
        contender: PlayerId,
        rival: PlayerId,
    },
    OutOfReach(PlayerId),
    /// The rival has another world within reach.
    NearerWorld {
        contender: PlayerId,
        rival: PlayerId,
    },
    TooDear {
        contender: PlayerId,
        price: i64,
        unspent: i64,
    },
}
