//! What happens in a stellar turn.

use crate::army::{ArmyId, Facing};
use crate::campaign::PlayerId;
use crate::map::SpaceId;
use crate::rules::StartId;

#[derive(Debug)]
pub enum StellarEvent {
    Raided {
        world: SpaceId,
        from: Option<PlayerId>,
    },
    Explored {
        unit: String,
        roll: u32,
    },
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
}
