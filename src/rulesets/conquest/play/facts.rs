//! What happens in a phase, and what one can lack.

use crate::campaign::PlayerId;
use crate::map::SpaceId;

#[derive(Debug)]
pub enum ConquestEvent {
    Storm(Vec<SpaceId>),
    Passed,
    Absent,
    /// The player ordered an attack, and nobody was left to fight.
    Bye,
    /// The winner took no world.
    Declined,
}

#[derive(Debug)]
pub enum ConquestMissing {
    Orders(PlayerId),
    Order,
    Storm,
    Capture {
        step: usize,
        winner: PlayerId,
        legal: Vec<SpaceId>,
    },
}
