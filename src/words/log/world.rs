//! Who has held a world.

use super::{Story, account, with_causes};
use crate::map::SpaceId;
use crate::play::{Event, Outcome};
use crate::words::Wording;

pub fn story(outcome: &Outcome<'_>, space: SpaceId) -> Story {
    let concerns = |_, event: &Event| account(outcome, event).worlds.contains(&space);
    let state = &outcome.state;
    let wording = Wording::new(state.campaign, state.turn);
    let name = wording.world(space);
    let kind = state.kind(space);
    let mut now = vec![match state.owner(space) {
        None if kind.unownable => format!("Nobody can own {name}."),
        None => format!("{name} is unowned. It is worth {}.", kind.score),
        Some(owner) => format!(
            "{} holds {name}. It is worth {}.",
            wording.who(owner),
            kind.score
        ),
    }];
    now.extend(state.rules.rule_set.explain_world(state, space));
    let title = format!("{}, {}", state.map.label_and_hex(space), kind.name);
    Story::new(
        outcome,
        title,
        with_causes(outcome, concerns).into_iter(),
        |wording, event| wording.told(event),
        now,
    )
}
