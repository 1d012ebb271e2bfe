//! Orders are secret until they are all in.
//!
//! This is the only place that keeps them so. It takes them out of the replay's outcome, from which every output is
//! made, so that no output can give one away.

use super::facts::ConquestEvent;
use super::phase::Plan;
use super::view::AsConquest;
use crate::campaign::Duty;
use crate::play::{Event, Replay};

/// Leaves of each order only that it is in. A step that is entered was taken in the open, and stays.
pub fn seal_early_orders(replay: &mut Replay<'_, '_>) {
    let is_past = replay.is_settled() || replay.out.state.ending.is_some();
    if is_past || replay.conquest().awaited().is_empty() {
        return;
    }
    let phase = replay.phase();
    phase.pairs.clear();
    for plan in &mut phase.plans {
        *plan = Plan {
            player: plan.player,
            attack: None,
            absent: false,
            duty: Duty::Defend,
            attacking: None,
            defending: None,
        };
    }
    let number = replay.number;
    let events = &mut replay.out.events;
    events.retain(|event| event.turn != number || !tells_an_order(event));
}

fn tells_an_order(event: &Event) -> bool {
    use ConquestEvent::{Absent, Bye, Passed};
    matches!(event.what.special(), Some(Passed | Absent | Bye))
}
