//! The campaign file: its types, reading it with places, editing it, and writing it safely.

mod bind;
mod changes;
pub mod edit;
pub mod file;
pub mod history;
pub mod print;
mod result;
pub mod safe_write;
mod schema_file;
mod store;
mod turn;

use std::sync::Arc;

pub use changes::{UnfitChange, UnitChanges};
pub use result::{TurnResult, UnitResult};
pub use schema_file::SchemaFile;
pub use store::CampaignFile;
pub use turn::*;

use crate::army::{ArmyId, Unit};
use crate::input::field::At;
use crate::input::names;
use crate::map::{Map, SpaceId};
use crate::problem::{Place, Problem, Source, Span};
use crate::rules::{KindId, Rules, StartId};

/// The newest file format that this program reads, and the one that it writes.
pub const FORMAT: i64 = 1;

/// The armies of a stellar player who declares none.
pub const DEFAULT_ARMIES: [&str; 2] = ["First", "Second"];

/// An index into a campaign's players.
pub type PlayerId = usize;

/// A campaign whose names have all been found. Whether it keeps the rules is for `play` to say.
#[derive(Debug)]
pub struct Campaign {
    pub source: Arc<Source>,
    pub name: String,
    /// As they are before any turn changes them.
    pub rules: Arc<Rules>,
    pub print: print::Defaults,
    pub map: Map,
    pub spaces: Vec<SpaceSetup>,
    pub players: Vec<Player>,
    pub turns: Vec<Turn>,
}

#[derive(Clone, Debug)]
pub struct SpaceSetup {
    pub kind: KindId,
    pub owner: Option<PlayerId>,
    pub garrison: ArmyId,
    pub rule: Option<StartId>,
}

#[derive(Debug)]
pub struct Player {
    pub span: Span,
    pub name: String,
    pub faction: String,
    pub colour: Option<print::Colour>,
    pub home: At<SpaceId>,
    pub claims: Vec<At<SpaceId>>,
    /// Turn numbers, from 1.
    pub joins: usize,
    pub leaves: Option<usize>,
    pub score: i64,
    pub armies: Vec<Army>,
    pub units: Vec<Arc<Unit>>,
}

#[derive(Debug)]
pub struct Army {
    /// `None` for a default army, which is not in the file.
    pub span: Option<Span>,
    pub name: String,
    pub at: Option<SpaceId>,
}

impl Campaign {
    pub fn place(&self, span: Span) -> Place {
        self.source.place(span)
    }

    pub fn player_ids(&self) -> std::ops::Range<PlayerId> {
        0..self.players.len()
    }

    pub fn player(&self, id: PlayerId) -> &str {
        &self.players[id].name
    }

    pub fn army(&self, player: PlayerId, army: ArmyId) -> &str {
        self.players[player]
            .armies
            .get(army)
            .map_or("", |army| &army.name)
    }

    pub fn find_player(&self, typed: &str) -> Result<PlayerId, Problem> {
        names::pick(
            "player",
            typed,
            self.players.iter().map(|player| player.name.as_str()),
        )
    }

    /// Whether the turn of this number has a stored result. The set-up, which is 0, never has.
    pub fn is_settled(&self, number: usize) -> bool {
        self.turns
            .get(number.wrapping_sub(1))
            .is_some_and(|turn| turn.result.is_some())
    }

    /// Whether anyone keeps an army pool, or could.
    pub fn has_armies(&self) -> bool {
        self.players.iter().any(|player| !player.armies.is_empty())
    }
}
