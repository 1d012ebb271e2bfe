//! The players and the spaces, as they are before play.

use std::sync::Arc;

use super::print::Colour;
use crate::army::{ArmyId, Unit};
use crate::id::id;
use crate::input::field::At;
use crate::map::SpaceId;
use crate::problem::Span;
use crate::rules::{KindId, StartId};

id! {
    /// One of a campaign's players.
    PlayerId
}

#[derive(Clone, Debug)]
pub struct SpaceSetup {
    pub kind: KindId,
    pub owner: Option<PlayerId>,
    pub garrison: ArmyId,
    pub rule: Option<StartId>,
}

#[derive(Clone, Debug)]
pub struct Player {
    pub span: Span,
    pub name: String,
    pub faction: String,
    pub colour: Option<Colour>,
    pub letter: Option<String>,
    /// A built-in emblem, or a key of the campaign's pictures.
    pub emblem: Option<At<String>>,
    pub home: At<SpaceId>,
    pub claims: Vec<At<SpaceId>>,
    /// Turn numbers, from 1.
    pub joins: usize,
    pub leaves: Option<usize>,
    pub score: i64,
    pub armies: Vec<Army>,
    pub units: Vec<Arc<Unit>>,
}

#[derive(Clone, Debug)]
pub struct Army {
    /// `None` for a default army, which is not in the file.
    pub span: Option<Span>,
    pub name: String,
    pub at: Option<At<SpaceId>>,
}
