//! The state as JSON. Programs read it, so a key is never removed or given a new meaning.

use serde_json::{Value, json};

use super::Wording;
use crate::army::{Held, Unit};
use crate::campaign::PlayerId;
use crate::map::SpaceId;
use crate::play::{Battle, Outcome, State};

pub fn status(outcome: &Outcome<'_>) -> Value {
    let state = &outcome.state;
    let (campaign, wording) = (state.campaign, Wording::new(state.campaign, state.turn));
    let names = |players: &[PlayerId]| -> Vec<&str> {
        players
            .iter()
            .map(|&player| campaign.player(player))
            .collect()
    };
    let game = |battle: &Battle| {
        json!({
            "attacker": campaign.player(battle.attacker),
            "defender": battle.defender.map(|defender| campaign.player(defender)),
            "do": battle.kind.map_or("attack", |kind| kind.key()),
            "world": battle.world.map(|world| hex(state, world)),
            "mission": battle.mission,
            "points": battle.points,
            "postponed": battle.result.is_some(),
        })
    };
    let in_open_turn =
        |list: &Option<Vec<usize>>| list.clone().filter(|_| state.open).unwrap_or_default();
    json!({
        "name": campaign.name,
        "rules": state.rules.shape,
        "turn": state.turn,
        "open": state.open,
        "over": state.ending.is_some(),
        "winners": state.ending.as_ref().map(|ending| names(&ending.winners)).unwrap_or_default(),
        "order": names(&in_open_turn(&state.phase.order)),
        "storm": in_open_turn(&state.phase.storm).into_iter().map(|world| hex(state, world)).collect::<Vec<_>>(),
        "games": state.games().iter().map(game).collect::<Vec<_>>(),
        "missing": outcome.missing.iter().map(|missing| wording.missing(missing)).collect::<Vec<_>>(),
        "resolve_due": outcome.is_resolve_due(),
        "players": state.joined().map(|id| player(state, id)).collect::<Vec<_>>(),
    })
}

fn hex(state: &State<'_>, space: SpaceId) -> String {
    state.campaign.map.hex(space).to_string()
}

fn player(state: &State<'_>, id: PlayerId) -> Value {
    let mut worlds: Vec<_> = state
        .held_by(id)
        .map(|world| state.campaign.map.hex(world))
        .collect();
    worlds.sort_unstable();
    let army = |(army, &at): (usize, &SpaceId)| {
        json!({
            "name": state.campaign.army(id, army),
            "at": (!state.rules.is_conquest()).then(|| hex(state, at)),
            "points": state.pool_total(id, army),
            "units": state.pool(id, army).map(unit).collect::<Vec<_>>(),
        })
    };
    let mut player = json!({
        "name": state.campaign.player(id),
        "score": state.score(id),
        "left": !state.is_playing(id),
        "worlds": worlds.iter().map(ToString::to_string).collect::<Vec<_>>(),
        "armies": state.players[id].armies_at.iter().enumerate().map(army).collect::<Vec<_>>(),
    });
    if state.rules.is_conquest() {
        player["war_master"] = state.war_master(id).map(unit).into();
    } else {
        player["ap"] = state.night.budgets[id].ap.into();
    }
    player
}

fn unit(unit: &Unit) -> Value {
    let numbers =
        |held: &[Held]| -> Vec<u32> { held.iter().map(|held| held.roll.number()).collect() };
    json!({
        "name": unit.name(),
        "kind": unit.profile.kind,
        "points": unit.profile.points,
        "models": unit.profile.models,
        "traits": numbers(&unit.traits),
        "injuries": numbers(&unit.injuries),
        "out": unit.out,
        "dead": unit.dead,
    })
}
