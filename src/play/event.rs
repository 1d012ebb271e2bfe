//! What happened, as facts. `words` makes sentences of them.

use super::battle::Battle;
use super::state::Ending;
use crate::army::aftermath::Happening;
use crate::army::{ArmyId, Facing, Held};
use crate::campaign::{MapChange, PlayerId};
use crate::dice::D66;
use crate::map::SpaceId;
use crate::rules::StartId;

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
        home: SpaceId,
        score: i64,
    },
    HeldFromStart(SpaceId),
    Left {
        released: Vec<SpaceId>,
    },
    HouseRules(Vec<String>),
    MapChanged(MapChange),
    Order(Vec<PlayerId>),
    Storm(Vec<SpaceId>),
    Passed,
    Absent,
    /// The player ordered an attack, and nobody was left to fight.
    Bye,
    Claimed(SpaceId),
    Fought(Box<Battle>),
    Captured {
        world: SpaceId,
        from: Option<PlayerId>,
    },
    Declined,
    Raided {
        world: SpaceId,
        from: Option<PlayerId>,
    },
    Lapsed(Box<Battle>),
    Guest {
        name: String,
        points: u32,
    },
    Moved {
        army: ArmyId,
        path: Vec<SpaceId>,
        cost: u32,
    },
    Jumped {
        army: ArmyId,
        roll: u32,
        to: SpaceId,
        exit: SpaceId,
        only_exit_rolled: bool,
    },
    Used {
        rule: StartId,
        unit: Option<String>,
        facing: Option<Facing>,
    },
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
}

/// What happened to a unit.
#[derive(Clone, Debug)]
pub enum Subject {
    Underwent(Happening),
    Saved {
        roll: u32,
        kept: bool,
    },
    Explored(u32),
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
