//! The players and the spaces, as they are before play.

use std::ops::Range;
use std::sync::Arc;

use super::marks::ChosenMarks;
use crate::army::{ArmyId, Unit};
use crate::id::id;
use crate::input::field::At;
use crate::map::SpaceId;
use crate::problem::Span;
use crate::rules::{KindId, StartId};

id! {
    /// One of a campaign's players, or one of its sides, which come after them.
    PlayerId
}

#[derive(Clone, Debug)]
pub struct SpaceSetup {
    pub kind: KindId,
    pub owner: Option<PlayerId>,
    pub garrison: ArmyId,
    pub rule: Option<StartId>,
}

/// How strong a hold a side or a player is given on a world.
#[derive(Clone, Copy, Debug)]
pub struct Level {
    pub span: Span,
    pub world: SpaceId,
    pub contender: PlayerId,
    pub level: u32,
}

/// A player, or a side: that has a name, marks and perhaps a home, and can own worlds and win, but takes no step.
#[derive(Clone, Debug)]
pub struct Player {
    pub span: Span,
    pub name: String,
    pub faction: String,
    pub marks: ChosenMarks,
    /// A built-in emblem, or a key of the campaign's pictures.
    pub emblem: Option<At<String>>,
    /// The side that a player starts on.
    pub side: Option<PlayerId>,
    pub home: Option<At<SpaceId>>,
    pub claims: Vec<At<SpaceId>>,
    /// Turn numbers, from 1.
    pub joins: usize,
    /// From the turn in which they leave to the one in which they come back.
    pub breaks: Vec<Range<usize>>,
    /// For good.
    pub leaves: Option<usize>,
    pub score: i64,
    pub armies: Vec<Army>,
    pub units: Vec<Arc<Unit>>,
}

impl Player {
    pub fn leaves_in(&self, turn: usize) -> bool {
        self.leaves == Some(turn) || self.breaks.iter().any(|away| away.start == turn)
    }

    pub fn is_away_in(&self, turn: usize) -> bool {
        self.leaves.is_some_and(|leaves| leaves <= turn)
            || self.breaks.iter().any(|away| away.contains(&turn))
    }

    pub fn returns_in(&self, turn: usize) -> bool {
        self.breaks.iter().any(|away| away.end == turn)
    }

    pub fn home(&self) -> Option<SpaceId> {
        self.home.map(|home| home.value)
    }

    pub fn lives_at(&self, space: SpaceId) -> bool {
        self.home() == Some(space)
    }
}

#[derive(Clone, Debug)]
pub struct Army {
    /// `None` for a default army, which is not in the file.
    pub span: Option<Span>,
    pub name: String,
    pub at: Option<At<SpaceId>>,
}
