//! Who has held a world.

use super::{Story, with_causes};
use crate::map::SpaceId;
use crate::play::{Event, EventKind, Outcome};
use crate::words::Wording;

pub fn story(outcome: &Outcome<'_>, space: SpaceId) -> Story {
    let concerns = |_, event: &Event| match &event.what {
        EventKind::Joined { home: world, .. }
        | EventKind::HeldFromStart(world)
        | EventKind::Claimed(world)
        | EventKind::Captured { world, .. }
        | EventKind::Raided { world, .. }
        | EventKind::Handed { world, .. }
        | EventKind::Garrisoned { world, .. } => *world == space,
        EventKind::Left { released: worlds } | EventKind::Storm(worlds) => worlds.contains(&space),
        EventKind::Fought(battle) | EventKind::Lapsed(battle) => battle.world() == Some(space),
        EventKind::MapChanged(change) => change.spaces().contains(&space),
        _ => false,
    };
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
    if let Some(owner) = state.owner(space).filter(|_| state.stellar().is_some()) {
        now.push(format!(
            "{} defends it.",
            wording.army(owner, state.spaces[space].garrison)
        ));
    }
    let raid = state
        .stellar()
        .into_iter()
        .flat_map(|stellar| &stellar.sector.raided)
        .find(|&&(world, _)| world == space);
    now.extend(raid.map(|&(_, raider)| {
        format!(
            "{} has its benefit in this turn, after a raid.",
            wording.who(raider)
        )
    }));
    let title = format!("{}, {}", state.map.label_and_hex(space), kind.name);
    Story::new(
        outcome,
        title,
        with_causes(outcome, concerns).into_iter(),
        |wording, event| wording.told(event),
        now,
    )
}
