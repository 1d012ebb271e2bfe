//! The organiser's record of the night, with a dice table for every random choice.

use serde_json::{Value, json};

use super::{Sheet, View};
use crate::campaign::{BattleResult, PlayerId};
use crate::dice::PickTable;
use crate::input::numbers::grouped;
use crate::map::SpaceId;
use crate::play::conquest::storm;
use crate::play::{Battle, EventKind, Missing};

const MOST_LOG_LINES: u32 = 60;

pub fn sheet(view: &View<'_>) -> Sheet {
    let (template, mut data) = if view.rules.is_conquest() {
        ("night-conquest", conquest(view))
    } else {
        ("night-stellar", stellar(view))
    };
    let order = view
        .outcome
        .events
        .iter()
        .rev()
        .take_while(|event| event.turn == view.state.turn)
        .find_map(|event| match &event.what {
            EventKind::Order(order) if view.is_dated() => Some(order),
            _ => None,
        });
    data["players"] = json!(view.playing());
    data["order"] = json!(order);
    data["turn_name"] = json!(view.rules.turn_name);
    Sheet::new(template, "Game night", data)
}

fn conquest(view: &View<'_>) -> Value {
    let (state, rules) = (view.state, view.rules);
    let claims = |player: PlayerId| {
        let setup = &view.campaign.players[player];
        let is_new = setup.joins == state.turn && view.is_dated() && !view.orders_are_in();
        let made: Vec<String> = setup
            .claims
            .iter()
            .map(|claim| view.label_and_hex(claim.value))
            .collect();
        (is_new && made.len() < rules.starting_claims as usize).then(
            || json!({ "player": player, "made": made, "count": rules.starting_claims.min(6) }),
        )
    };
    let score = |player: PlayerId| {
        json!({
            "player": player,
            "before": view.is_dated().then(|| grouped(state.score(player))),
            "worth": view.is_dated().then(|| format!("+{}", state.worth(player))),
        })
    };
    let is_known = view.orders_are_in();
    let storm = state.phase.storm.as_ref().filter(|_| view.is_dated());
    json!({
        "starting_claims": state.playing().filter_map(claims).collect::<Vec<_>>(),
        "orders_in": state
            .playing()
            .filter(|&player| view.is_dated() && state.plan(player).is_some())
            .collect::<Vec<_>>(),
        "order_table": order_table(&view.playing()),
        "storm": storm.map(|storm| storm.iter().map(|&world| view.label_and_hex(world)).collect::<Vec<_>>()),
        "storm_table": storm.is_none().then(|| storm_table(view)).flatten(),
        "turns": state
            .acting_order()
            .into_iter()
            .map(|player| if is_known { player_turn(view, player) } else { json!(null) })
            .collect::<Vec<_>>(),
        "claim": rules.reminder("claim"),
        "scores": state.playing().map(score).collect::<Vec<_>>(),
    })
}

/// One d6 orders two or three players. More roll off.
fn order_table(players: &[PlayerId]) -> Option<Value> {
    let orders = match *players {
        [a, b] => vec![vec![a, b], vec![b, a]],
        [a, b, c] => [
            [a, b, c],
            [a, c, b],
            [b, a, c],
            [b, c, a],
            [c, a, b],
            [c, b, a],
        ]
        .map(Vec::from)
        .into(),
        _ => return None,
    };
    let table = PickTable::among(orders.len());
    Some(
        orders
            .iter()
            .enumerate()
            .map(|(index, order)| json!({ "roll": table.range(index), "order": order }))
            .collect(),
    )
}

fn storm_table(view: &View<'_>) -> Option<Value> {
    let map = &view.campaign.map;
    let firsts: Vec<SpaceId> = storm::firsts(map).collect();
    let neighbours = |space: SpaceId| json!({ "from": view.label_and_hex(space), "pick": view.pick(map.neighbours(space)) });
    let linked = || map.ids().filter(|&space| !map.neighbours(space).is_empty());
    let dead_ends: Vec<SpaceId> = linked()
        .filter(|&space| map.neighbours(space).len() == 1)
        .collect();
    (!firsts.is_empty()).then(|| {
        json!({
            "first": view.pick(&firsts),
            "neighbours": map.lanes().map(|_| linked().map(neighbours).collect::<Vec<_>>()),
            "dead_ends": view.list(&dead_ends, 80),
        })
    })
}

/// What is known of one player's turn, once the orders are in.
fn player_turn(view: &View<'_>, player: PlayerId) -> Value {
    let state = view.state;
    let (attack, claim) = (
        state.attack_by(player),
        state.phase.claims.iter().find(|claim| claim.0 == player),
    );
    let is_capture_due = |battle: &Battle| {
        view.outcome
            .missing
            .iter()
            .any(|missing| matches!(missing, Missing::Capture { step, .. } if Some(*step) == battle.step))
    };
    let capture = attack
        .as_ref()
        .filter(|battle| battle.result.is_some() && !is_capture_due(battle))
        .map(|battle| {
            battle
                .captured
                .map_or("none".to_owned(), |world| view.label_and_hex(world))
        });
    json!({
        "player": player,
        "claim": claim
            .map(|claim| view.label_and_hex(claim.1))
            .or_else(|| state.can_claim_now(player).is_err().then(|| "none".to_owned())),
        "attack": attack.as_ref().map(|battle| json!({
            "defender": battle.defender,
            "mission": view.wording.particulars(battle).join(", "),
            "result": battle.result.map(BattleResult::key),
            "forfeit": battle.forfeit,
            "capture": capture,
        })),
    })
}

fn stellar(view: &View<'_>) -> Value {
    let (state, rules) = (view.state, view.rules);
    let ap = |player: PlayerId| {
        if view.is_dated() {
            state.ap_left(player)
        } else {
            rules.ap + 1
        }
    };
    let battle = |battle: &Battle| {
        json!({
            "attacker": battle.attacker,
            "defender": battle.defender,
            "what": view.wording.battle(battle),
            "particulars": view.wording.particulars(battle).join(", "),
            "postponed": battle.result.map(|_| rules.turn_label(battle.declared)),
        })
    };
    let is_action = |what: &What| {
        matches!(
            what,
            EventKind::Moved { .. }
                | EventKind::Claimed(_)
                | EventKind::Jumped { .. }
                | EventKind::Used { .. }
        ) || matches!(what, EventKind::Fought(battle) if battle.result.is_some())
    };
    let done = view
        .outcome
        .events
        .iter()
        .filter(|event| view.is_dated() && event.turn == state.turn && is_action(&event.what));
    let rifts: Vec<SpaceId> = state.rifts().collect();
    let exits = |(index, &rift): (usize, &SpaceId)| {
        json!({
            "from": format!("{} {}", index + 1, view.label_and_hex(rift)),
            "pick": view.pick(&state.other_rifts(rift)),
        })
    };
    // A table for each rift grows with the square of their number, so many rifts share one.
    let rift_tables: Vec<Value> = match rifts.len() {
        0 | 1 => Vec::new(),
        2..=7 => rifts.iter().enumerate().map(exits).collect(),
        _ => {
            vec![json!({ "from": "any (roll again for the one left)", "pick": view.pick(&rifts) })]
        }
    };
    json!({
        "ap": state.playing().map(|player| view.is_dated().then(|| ap(player))).collect::<Vec<_>>(),
        "done": done.map(|event| view.wording.event(event)).collect::<Vec<_>>(),
        "lines": state.playing().map(ap).fold(2, u32::saturating_add).min(MOST_LOG_LINES),
        "games": state.games().iter().filter(|_| view.is_dated()).map(battle).collect::<Vec<_>>(),
        "rifts": rift_tables,
        "jump": rules.reminder("jump"),
        "explore": view
            .campaign
            .map
            .ids()
            .any(|space| state.kind(space).explorations > 0)
            .then(|| rules.reminder("explore")),
        "free_lines": (state.playing().count() / 2).clamp(3, 5),
    })
}
