//! A turn that is all comments: the legal choices, and examples that are legal together.

use serde_json::{Value, json};

use super::text::{self, Target};
use super::{Wording, band, capitalised};
use crate::army::{ArmyId, Unit};
use crate::campaign::{AssaultKind, PlayerId};
use crate::input::names;
use crate::play::State;
use crate::play::conquest::storm;
use crate::problem::Problem;

/// What follows the `[[turn]]` header of the turn that `state` is about to play.
pub fn body(state: &State<'_>) -> Result<String, Problem> {
    let (template, mut data) = if state.rules.is_conquest() {
        (
            include_str!("../../templates/text/turn-conquest.toml"),
            conquest(state),
        )
    } else {
        (
            include_str!("../../templates/text/turn-stellar.toml"),
            stellar(state),
        )
    };
    data["turn"] = capitalised(&state.rules.turn_label(state.turn)).into();
    text::render(template, Target::Line, &data)
}

fn wording<'c>(state: &State<'c>) -> Wording<'c> {
    Wording::new(state.campaign, state.turn)
}

fn ready<'u>(units: impl Iterator<Item = &'u Unit>) -> String {
    names::some_of(
        &units
            .filter(|unit| unit.is_ready())
            .map(Unit::name)
            .collect::<Vec<_>>(),
        "and",
    )
}

fn conquest(state: &State<'_>) -> Value {
    let (wording, map) = (wording(state), &state.campaign.map);
    let storm = storm::firsts(map).find_map(|first| {
        let eye = *storm::eyes(map, first).first()?;
        Some(vec![first, eye, *storm::thirds(map, first, eye).first()?])
    });
    let unclaimed = state.playing().filter(|&player| {
        let setup = &state.campaign.players[player];
        setup.joins == state.turn && setup.claims.is_empty() && state.rules.starting_claims > 0
    });
    let mut example = state.clone();
    example.phase.storm.clone_from(&storm);
    let player = |player: PlayerId| {
        let claim = example.claimable(player).first().copied();
        claim
            .into_iter()
            .for_each(|world| example.spaces[world].owner = Some(player));
        let spoils = |loser| json!({ "from": wording.who(loser), "worlds": wording.worlds(&state.capturable(player, loser), "or") });
        json!({
            "name": wording.who(player),
            "opponent": state.opponents(player).next().map(|opponent| wording.who(opponent)),
            "war_master": state.war_master(player).map(Unit::name),
            "claim": claim.map(|world| wording.world(world)),
            "claimable": wording.worlds(&state.claimable(player), "or"),
            "capturable": state.opponents(player).map(spoils).collect::<Vec<_>>(),
            "units": ready(state.units(player)),
        })
    };
    json!({
        "players": state.playing().map(player).collect::<Vec<_>>(),
        "unclaimed": wording.players(&unclaimed.collect::<Vec<_>>(), "and"),
        "attacking": state.rules.attacking,
        "defending": state.rules.defending,
        "storm": storm.unwrap_or_default().into_iter().map(|world| wording.world(world)).collect::<Vec<_>>(),
    })
}

fn stellar(state: &State<'_>) -> Value {
    let (wording, mut example) = (wording(state), state.clone());
    let player = |player: PlayerId| {
        let armies = 0..state.campaign.players[player].armies.len();
        let postponed = state
            .postponed
            .iter()
            .filter(|battle| battle.attacker == player);
        let budget = &state.night.budgets[player];
        json!({
            "name": wording.who(player),
            "ap": state.ap_left(player),
            "armies": armies.map(|id| army(state, player, id)).collect::<Vec<_>>(),
            "saves": budget.saves.iter().map(|kind| kind.key()).collect::<Vec<_>>(),
            "guests": budget.guests,
            "explorations": budget.explorations,
            "usable": state.usable(player).into_iter().map(|rule| wording.start(rule)).collect::<Vec<_>>(),
            "replaceable": state.units_that(player, |unit| state.can_replace(unit)),
            "upgradable": state.units_that(player, |unit| state.can_upgrade(unit)),
            "postponed": postponed.map(|battle| wording.battle(battle)).collect::<Vec<_>>(),
            "example": stellar_example(&mut example, player),
        })
    };
    json!({ "players": state.playing().map(player).collect::<Vec<_>>() })
}

fn army(state: &State<'_>, player: PlayerId, army: ArmyId) -> Value {
    let (wording, at) = (wording(state), state.army_at(player, army));
    let moves = state.moves(player, army, state.ap_left(player));
    let moves: Vec<String> = moves
        .iter()
        .filter(|way| way.to != at)
        .map(|way| format!("{} ({} AP)", wording.world(way.to), way.cost))
        .collect();
    let attack = |kind: AssaultKind| {
        let sized = |world| match state.band(kind, world) {
            Some(points) => format!("{} ({} points)", wording.world(world), band(points)),
            None => wording.world(world).to_owned(),
        };
        (
            if kind == AssaultKind::Assassinate {
                "assassinate at"
            } else {
                kind.key()
            },
            names::some_of(
                &state
                    .targets(player, (army, at), kind)
                    .into_iter()
                    .map(sized)
                    .collect::<Vec<_>>(),
                "or",
            ),
        )
    };
    let claim = state
        .can_claim_from(army, at, at)
        .map(|()| wording.world(at).to_owned())
        .unwrap_or_default();
    let jump = if state.kind(at).rift {
        wording.worlds(&state.other_rifts(at), "or")
    } else {
        String::new()
    };
    let deeds = [
        ("move to", names::some_of(&moves, "or")),
        ("claim", claim),
        ("jump to", jump),
    ];
    let deeds = deeds
        .into_iter()
        .chain(AssaultKind::ALL.map(attack))
        .filter(|(_, choices)| !choices.is_empty());
    json!({
        "name": state.campaign.army(player, army),
        "at": wording.world(at),
        "deeds": deeds.map(|(verb, choices)| format!("{verb} {choices}")).collect::<Vec<_>>(),
        "units": ready(state.pool(player, army)),
    })
}

/// The first army's invasion, move and claim, as far as they are legal after the examples already in `state`.
fn stellar_example(state: &mut State<'_>, player: PlayerId) -> Value {
    let (wording, costs, army) = (wording(state), state.rules.costs, 0);
    let Some(&at) = state.players[player].armies_at.get(army) else {
        return Value::Null;
    };
    let mut ap = state.ap_left(player);
    let target = state
        .targets(player, (army, at), AssaultKind::Invade)
        .first()
        .copied()
        .filter(|_| ap >= costs.attack);
    let invasion = target.map(|world| {
        ap -= costs.attack;
        state
            .battles
            .push(state.declare(player, army, AssaultKind::Invade, world));
        json!({
            "world": wording.world(world),
            "points": state.band(AssaultKind::Invade, world).map_or(1000, |band| band.0),
        })
    });
    let way = state
        .moves(player, army, ap)
        .into_iter()
        .find(|way| way.to != at);
    let (at, ap) = way.as_ref().map_or((at, ap), |way| (way.to, ap - way.cost));
    let claims = ap >= costs.claim && state.can_claim_from(army, at, at).is_ok();
    if claims {
        state.spaces[at].owner = Some(player);
    }
    json!({
        "army": state.campaign.army(player, army),
        "invasion": invasion,
        "path": way.iter().flat_map(|way| &way.path).map(|&space| wording.world(space)).collect::<Vec<_>>(),
        "claim": claims.then(|| wording.world(at)),
    })
}
