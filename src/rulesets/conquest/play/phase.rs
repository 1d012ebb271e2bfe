//! What a conquest phase keeps track of.

use std::collections::HashMap;

use crate::army::Unit;
use crate::campaign::{Duty, PlayerId};
use crate::map::SpaceId;
use crate::play::Battle;

/// An attacker and a defender.
pub type Pair = (PlayerId, PlayerId);

#[derive(Clone, Debug, Default)]
pub struct Phase {
    pub carried: Carried,
    /// The orders that are in.
    pub plans: Vec<Plan>,
    pub pairs: Vec<Pair>,
    /// What the pairs would be if no step named an `opponent`.
    pub(super) ordered_pairs: Vec<Pair>,
    pub storm: Option<Vec<SpaceId>>,
    pub claims: Vec<(PlayerId, SpaceId)>,
    /// The War Masters chosen to take over when the phase closes.
    pub(super) heirs: HashMap<PlayerId, Unit>,
    /// The players furthest along the turn order to have claimed, and to have attacked.
    pub(super) last_claimer: Option<PlayerId>,
    pub(super) last_attacker: Option<PlayerId>,
}

/// What passes from one phase to the next.
#[derive(Clone, Debug, Default)]
pub struct Carried {
    /// For each player, the phases in which they were present and had no game.
    pub byes: Vec<u32>,
    /// The games that are owed, oldest first.
    pub postponed: Vec<Battle>,
}

/// One player's orders, with the defaults of a pass filled in.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub player: PlayerId,
    pub attack: Option<PlayerId>,
    pub absent: bool,
    pub duty: Duty,
    /// Positions among the rules' tactics.
    pub attacking: Option<usize>,
    pub defending: Option<usize>,
}
