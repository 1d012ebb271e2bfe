//! What happened, as facts. `words` makes sentences of them.

use crate::traits::SpecialEvent;
use std::any::Any;
use std::sync::Arc;

use super::battle::Battle;
use super::state::Ending;
use crate::army::aftermath::Happening;
use crate::army::{ArmyId, Held};
use crate::campaign::{MapChange, PlayerId};
use crate::dice::D66;
use crate::map::SpaceId;

#[derive(Clone, Debug)]
pub struct Event {
    /// The turn's number, or 0 for the set-up.
    pub turn: usize,
    /// The step's position in the turn.
    pub step: Option<usize>,
    /// The player whom it is first about.
    pub player: Option<PlayerId>,
    pub what: EventKind,
    /// The resolver rolled its dice.
    pub rolled: bool,
}

#[derive(Clone, Debug)]
pub enum EventKind {
    Joined {
        home: Option<SpaceId>,
        score: i64,
    },
    HeldFromStart(SpaceId),
    Left {
        released: Vec<SpaceId>,
    },
    Returned {
        home: Option<SpaceId>,
    },
    HouseRules(Vec<String>),
    MapChanged(MapChange),
    Order(Vec<PlayerId>),
    Claimed(SpaceId),
    Fought(Box<Battle>),
    Captured {
        world: SpaceId,
        from: Option<PlayerId>,
    },
    Lapsed(Box<Battle>),
    /// `to` is the unit's name.
    Unit {
        name: String,
        to: Subject,
    },
    Replaced {
        old: String,
        new: Vec<String>,
    },
    Succeeded {
        old: Option<String>,
        new: String,
    },
    Handed {
        world: SpaceId,
        from: Option<PlayerId>,
        to: Option<PlayerId>,
    },
    Garrisoned {
        world: SpaceId,
        army: ArmyId,
    },
    Awarded {
        points: i64,
        total: i64,
    },
    Placed {
        army: ArmyId,
        at: SpaceId,
    },
    Adjusted {
        reason: String,
    },
    Allowed {
        reason: String,
    },
    Note(String),
    /// `tally` is the number of worlds of each kind.
    Scored {
        tally: Vec<u32>,
        gained: i64,
        total: i64,
    },
    Ended(Ending),
    Special(Arc<dyn SpecialEvent>),
}

impl<T: SpecialEvent> From<T> for EventKind {
    fn from(event: T) -> Self {
        Self::Special(Arc::new(event))
    }
}

impl EventKind {
    pub fn special<T: SpecialEvent>(&self) -> Option<&T> {
        match self {
            Self::Special(event) => (&**event as &dyn Any).downcast_ref(),
            _ => None,
        }
    }
}

/// What happened to a unit.
#[derive(Clone, Debug)]
pub enum Subject {
    Underwent(Happening),
    Saved {
        roll: u32,
        kept: bool,
    },

    Chose(D66, String),
    /// It served some of an absence, and has this much left.
    SatOut(u32),
    Upgraded {
        wargear: String,
        points: u32,
    },
    Added(ArmyId),
    Removed(ArmyId),
    Renamed(String),
    /// The keys that an adjustment set, other than those with a subject of their own.
    Set(Vec<&'static str>),
    /// An adjustment gave it other traits, or other injuries.
    Relisted {
        injuries: bool,
        old: Vec<Held>,
        new: Vec<Held>,
    },
    /// An adjustment set what it has to sit out, or whether it is dead.
    Readiness {
        out: u32,
        dead: bool,
    },
    Noted(String),
}
