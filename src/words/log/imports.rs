//! An import takes a step for each unit that it changes, but is one event to the players.

use crate::play::{Event, EventKind};
use crate::pool_import::IMPORTED_FROM;

/// Of each import, only the event that opens it. A unit's own story has the rest.
pub fn abridged(events: &[Event]) -> impl Iterator<Item = &Event> {
    let mut last_import = None;
    let steps = events.chunk_by(|one, other| (one.turn, one.step) == (other.turn, other.step));
    steps.flat_map(move |step| {
        let import = match &step[0].what {
            EventKind::Adjusted { reason } if reason.starts_with(IMPORTED_FROM) => {
                Some((step[0].turn, step[0].player, reason))
            }
            _ => None,
        };
        let goes_on = std::mem::replace(&mut last_import, import) == import;
        match import {
            Some(_) => &step[..usize::from(!goes_on)],
            None => step,
        }
    })
}
