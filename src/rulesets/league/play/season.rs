//! What a league keeps track of. Lists by player have the sides too, after the players.

use std::collections::BTreeMap;

use super::view::League;
use crate::campaign::{Campaign, PlayerId};
use crate::map::SpaceId;

#[derive(Clone, Debug)]
pub struct Season {
    pub records: Vec<Record>,
    /// How often each player has faced each other.
    pub meetings: Vec<Vec<u32>>,
    /// By world, and then by contender.
    pub levels: Vec<Vec<u32>>,
    /// The wins from furthest behind. There are several only in a tie.
    pub greatest_upsets: Vec<Upset>,
    pub round: ThisRound,
}

/// What a player has done. A side's has only the points that its players earned for it.
#[derive(Clone, Debug, Default)]
pub struct Record {
    pub from_games: i64,
    pub from_extras: i64,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// How many of each extra, whether or not they earned anything.
    pub extras: BTreeMap<String, i64>,
}

#[derive(Clone, Debug)]
pub struct Upset {
    pub winner: PlayerId,
    pub losers: Vec<PlayerId>,
    /// How many points behind the winner began the round.
    pub gap: i64,
    pub round: usize,
}

#[derive(Clone, Debug, Default)]
pub struct ThisRound {
    /// How each player stood when it began, and who had met by then.
    pub openings: Vec<Opening>,
    pub earlier_meetings: Vec<Vec<u32>>,
    /// Each player's games in it, friendlies aside.
    pub games: Vec<u32>,
    pub extras: BTreeMap<(PlayerId, String), i64>,
    /// The points on each world for each contender.
    pub tallies: BTreeMap<(SpaceId, PlayerId), i64>,
    pub purses: Vec<Purse>,
}

#[derive(Clone, Copy, Debug)]
pub struct Opening {
    pub contender: PlayerId,
    pub points: i64,
    pub games: u32,
    /// Those that the contender held.
    pub worlds: usize,
}

/// A contender's spoils in one round.
#[derive(Clone, Debug, Default)]
pub struct Purse {
    pub earned: i64,
    pub unspent: i64,
    /// For each rival that it has beaten, how many more of their worlds it may take.
    pub allowances: BTreeMap<PlayerId, i64>,
}

impl Season {
    pub fn new(campaign: &Campaign) -> Self {
        let count = campaign.players.len();
        Self {
            records: vec![Record::default(); count],
            meetings: vec![vec![0; count]; count],
            levels: vec![vec![0; count]; campaign.spaces.len()],
            greatest_upsets: Vec::new(),
            round: ThisRound::default(),
        }
    }
}

impl Record {
    pub fn games(&self) -> u32 {
        self.won + self.drawn + self.lost
    }
}

impl ThisRound {
    pub fn begin(league: League<'_>) -> Self {
        let count = league.players.len();
        let opening = |player: PlayerId| Opening {
            contender: league.contender_of(player),
            points: league.points(player),
            games: league.record(player).games(),
            worlds: league.held_by(league.contender_of(player)).count(),
        };
        Self {
            openings: PlayerId::all(count).map(opening).collect(),
            earlier_meetings: league.season.meetings.clone(),
            games: vec![0; count],
            purses: vec![Purse::default(); count],
            ..Self::default()
        }
    }
}
