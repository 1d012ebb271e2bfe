//! Who has held a world.

use super::{Story, with_causes};
use crate::map::SpaceId;
use crate::play::{Event, Outcome, What};
use crate::words::Voice;

pub fn story(outcome: &Outcome<'_>, space: SpaceId) -> Story {
    let concerns = |_, event: &Event| match &event.what {
        What::Joined { home: world, .. }
        | What::HeldFromStart(world)
        | What::Claimed(world)
        | What::Captured { world, .. }
        | What::Raided { world, .. }
        | What::Handed { world, .. }
        | What::Garrisoned { world, .. } => *world == space,
        What::Left { released: worlds } | What::Storm(worlds) => worlds.contains(&space),
        What::Fought(battle) | What::Lapsed(battle) => battle.world == Some(space),
        _ => false,
    };
    let state = &outcome.state;
    let voice = Voice::new(state.campaign, state.turn);
    let (name, kind) = (voice.world(space), state.kind(space));
    let mut now = vec![match state.owner(space) {
        None if kind.unownable => format!("Nobody can own {name}."),
        None => format!("{name} is unowned. It is worth {}.", kind.score),
        Some(owner) => format!("{} holds {name}. It is worth {}.", voice.who(owner), kind.score),
    }];
    if let Some(owner) = state.owner(space).filter(|_| !state.rules.is_conquest()) {
        now.push(format!("{} defends it.", voice.army(owner, state.spaces[space].garrison)));
    }
    let raid = state.night.raided.iter().find(|&&(world, _)| world == space);
    now.extend(raid.map(|&(_, raider)| format!("{} has its benefit in this turn, after a raid.", voice.who(raider))));
    let title = format!("{}, {}", state.campaign.map.label_and_hex(space), kind.name);
    Story::new(outcome, title, with_causes(outcome, concerns).into_iter(), |voice, event| voice.event(event), now)
}
