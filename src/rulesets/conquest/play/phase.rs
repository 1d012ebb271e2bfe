//! What a conquest phase keeps track of.

use std::collections::HashMap;

use crate::army::Unit;
use crate::campaign::{Duty, PlayerId};
use crate::map::SpaceId;

#[derive(Clone, Debug, Default)]
pub struct Phase {
    /// The orders that are in.
    pub plans: Vec<Plan>,
    /// Each attacker and defender, in the attackers' order.
    pub pairs: Vec<(PlayerId, PlayerId)>,
    pub storm: Option<Vec<SpaceId>>,
    pub claims: Vec<(PlayerId, SpaceId)>,
    /// The War Masters chosen to take over when the phase closes.
    pub(super) heirs: HashMap<PlayerId, Unit>,
    /// The players furthest along the turn order to have claimed, and to have attacked.
    pub(super) last_claimer: Option<PlayerId>,
    pub(super) last_attacker: Option<PlayerId>,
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
