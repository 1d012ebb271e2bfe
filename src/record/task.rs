//! The night as a list of small jobs. Each asks a few questions and writes their answers, and may add more jobs.

use super::question::Topic;
use crate::campaign::PlayerId;

#[derive(Clone, Copy, Debug)]
pub enum Task {
    Start,
    FirstWarMaster(PlayerId),
    StartingClaim(PlayerId),
    HasBegun,
    Open,
    /// These two are for the step in hand, or else for the turn.
    Date,
    Note,
    Pools,

    Absent,
    Orders(PlayerId),
    TurnOrder,
    Storm,
    /// Everyone's claim and battle, once the turn order is known.
    Games,
    Claim(PlayerId),
    Attack(PlayerId),

    RollOff,
    /// The actions of those who are still to act, once the roll-off is known.
    Actors,
    Actions(PlayerId),
    /// The slip of each battle that lacks anything.
    Slips,

    Closing,
    Adjust,
    Corrections,

    /// From here on, each is about the step in hand.
    Slip,
    Terms,
    Result,
    /// `true` asks even if nothing is missing.
    Capture(bool),
    /// All that follows a result and a capture.
    Aftermath,
    WarMaster(PlayerId),
    Units,
    /// For an entry of its `units`.
    Save(usize),
    /// For an entry of the step's `units`, or else for the step itself.
    Dice(Option<usize>),
    Guests,
}

/// A task, with the paper that it is about.
#[derive(Clone, Debug)]
pub struct Job {
    pub task: Task,
    pub topic: Topic,
    /// The position of the step in hand.
    pub step: Option<usize>,
}
