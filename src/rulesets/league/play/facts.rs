//! What happens in a round.

use crate::campaign::PlayerId;
use crate::map::SpaceId;
use crate::rulesets::league::steps::Verdict;

/// Each is first about a player or a contender. `side` is whom that player earned for.
#[derive(Debug)]
pub enum LeagueEvent {
    Earned {
        earning: Earning,
        side: Option<PlayerId>,
        total: i64,
    },
    /// The player's game is past the number that count in a round.
    Uncounted {
        limit: u32,
    },
    Extra {
        key: String,
        count: u32,
        /// How many of them were within the round's limit.
        counted: i64,
        points: i64,
        side: Option<PlayerId>,
        total: i64,
    },
    Defected {
        from: PlayerId,
        to: PlayerId,
    },
    FirstLevel {
        world: SpaceId,
        level: u32,
    },
    Level {
        world: SpaceId,
        from: u32,
        to: u32,
    },
    /// Nobody holds it now.
    LostHold(SpaceId),
    Tallied {
        world: SpaceId,
        points: i64,
        total: i64,
    },
    /// `place` is from 1.
    Placed {
        world: SpaceId,
        points: i64,
        place: usize,
        is_tied: bool,
    },
    SpoilsGained {
        gained: i64,
        unspent: i64,
    },
    SpoilsSpent {
        by: PlayerId,
        price: i64,
        unspent: i64,
    },
    SpoilsLost(i64),
}

/// How a game's points add up for one player.
#[derive(Clone, Copy, Debug)]
pub struct Earning {
    pub verdict: Verdict,
    pub for_result: i64,
    pub for_upset: i64,
    pub stakes: i64,
}

impl Earning {
    pub fn points(self) -> i64 {
        (self.for_result + self.for_upset) * self.stakes
    }
}
