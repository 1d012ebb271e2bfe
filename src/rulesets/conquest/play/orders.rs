//! The start of a phase: the orders, and only then the turn order and the storm.

use super::facts::{ConquestEvent, ConquestMissing};
use super::phase::Plan;
use super::refusal::ConquestRefusal;
use super::storm;
use super::turn_order::agree_with_steps;
use super::view::AsConquest;
use crate::campaign::edit::{self, Key};
use crate::campaign::{Duty, PlayerId, Step, Turn};
use crate::input::field::At;
use crate::input::names;
use crate::play::{EventKind, Refusal, Replay};
use crate::rulesets::conquest::orders_of;
use crate::rulesets::conquest::steps::{Orders, fresh_attack, storm_of};

pub fn open_phase(replay: &mut Replay<'_, '_>, turn: &Turn) {
    for orders in orders_of(turn) {
        take_orders(replay, orders);
    }
    let awaited = replay.conquest().awaited();
    if turn.has_play() || turn.open.is_none_or(|open| open.value) {
        for &player in &awaited {
            replay.want(turn.span, ConquestMissing::Orders(player));
        }
    }
    settle_order(replay, turn, awaited.is_empty());
    settle_storm(replay, turn, awaited.is_empty());
    settle_pairs(replay, turn);
}

fn take_orders(replay: &mut Replay<'_, '_>, orders: &Orders) {
    let player = orders.player;
    if replay.conquest().plan(player).is_some() {
        return replay.refuse(orders.span, ConquestRefusal::OrdersTwice(player));
    }
    let state = &replay.out.state;
    let lacks = [
        (Key::Attacking, orders.attacking.is_none()),
        (Key::Defending, orders.defending.is_none()),
        (
            Key::WarMaster,
            orders.duty.is_none() && replay.conquest().needs_duty(player),
        ),
    ];
    let lacks = lacks.into_iter().find(|&(_, is_lacking)| is_lacking);
    match (orders.attack, lacks) {
        _ if !state.is_playing(player) => replay.refuse(orders.span, Refusal::NotPlaying(player)),
        (Some(attack), _) if attack.value == player => {
            replay.refuse(attack.span, ConquestRefusal::AttacksSelf(player))
        }
        (Some(attack), _) if !state.is_playing(attack.value) => {
            replay.refuse(attack.span, Refusal::NotPlaying(attack.value))
        }
        (Some(_), Some((key, _))) => {
            replay.refuse(orders.span, ConquestRefusal::OrdersLack(player, key))
        }
        (Some(_), None) => {}
        (None, _) if orders.absent => replay.tell(player, ConquestEvent::Absent),
        (None, _) => replay.tell(player, ConquestEvent::Passed),
    }
    let attacking = orders.attacking.as_ref();
    let defending = orders.defending.as_ref();
    let plan = Plan {
        player,
        attack: orders.attack.map(|attack| attack.value),
        absent: orders.absent,
        duty: orders.duty.unwrap_or(Duty::Defend),
        attacking: attacking.and_then(|typed| tactic(replay, typed, Duty::Attack)),
        defending: defending.map_or(Some(0), |typed| tactic(replay, typed, Duty::Defend)),
    };
    replay.phase().plans.push(plan);
}

fn tactic(replay: &mut Replay<'_, '_>, typed: &At<String>, side: Duty) -> Option<usize> {
    let settings = replay.conquest().settings;
    let among = match side {
        Duty::Attack => &settings.attacking,
        Duty::Defend => &settings.defending,
    };
    let found = names::find_keyword(&typed.value, among.iter().map(String::as_str));
    if found.is_none() {
        let refusal = ConquestRefusal::UnknownTactic {
            typed: typed.value.clone(),
            side,
        };
        replay.refuse(typed.span, refusal);
    }
    found
}

fn settle_order(replay: &mut Replay<'_, '_>, turn: &Turn, orders_are_in: bool) {
    let campaign = replay.out.state.campaign;
    let mut order: Vec<PlayerId> = replay.out.state.playing().collect();
    if let Some(typed) = &turn.order {
        replay.check_order(typed);
        order.clone_from(&typed.value);
    } else if let Some(dice) = replay.dice() {
        dice.shuffle(&mut order);
        agree_with_steps(&mut order, turn, replay.conquest().settings.games);
        let names = order.iter().map(|&player| campaign.player(player));
        replay.write_roll(replay.address(), Key::Order, edit::list(names));
    } else if orders_are_in {
        return replay.want(turn.span, ConquestMissing::Order);
    } else {
        return;
    }
    let is_rolled = turn.order.is_none() || replay.is_rolled(Key::Order);
    replay.tell_rolled(None, EventKind::Order(order.clone()), is_rolled);
    replay.out.state.order = Some(order);
}

fn settle_storm(replay: &mut Replay<'_, '_>, turn: &Turn, orders_are_in: bool) {
    let map = replay.out.state.map;
    let worlds = if let Some(typed) = storm_of(turn) {
        if let Err(refusal) = storm::check(map, &typed.value) {
            replay.refuse(typed.span, refusal);
        }
        typed.value.clone()
    } else if !orders_are_in || storm::firsts(map).next().is_none() {
        return;
    } else if let Some(worlds) = replay.dice().and_then(|dice| storm::roll(map, dice)) {
        let hexes = worlds.map(|world| map.hex(world).to_string());
        replay.write_roll(replay.address(), Key::Storm, edit::list(hexes));
        worlds.to_vec()
    } else {
        return replay.want(turn.span, ConquestMissing::Storm);
    };
    let is_rolled = storm_of(turn).is_none() || replay.is_rolled(Key::Storm);
    replay.tell_rolled(None, ConquestEvent::Storm(worlds.clone()), is_rolled);
    replay.phase().storm = Some(worlds);
}

/// Until the order is rolled, the steps that are typed in stand for it.
fn settle_pairs(replay: &mut Replay<'_, '_>, turn: &Turn) {
    let conquest = replay.conquest();
    let mut order = conquest.acting_order();
    if conquest.order.is_none() {
        agree_with_steps(&mut order, turn, conquest.settings.games);
    }
    let named = |step: &Step| Some((step.player, fresh_attack(&step.action)?.opponent?.value));
    let pairs = conquest.pair_off(&order, turn.steps.iter().filter_map(named).collect());
    replay.phase().ordered_pairs = conquest.pair_off(&order, Vec::new());
    replay.phase().pairs = pairs;
    for player in order {
        if replay.conquest().are_pairs_known() && replay.conquest().has_bye(player) {
            replay.tell(player, ConquestEvent::Bye);
        }
    }
}
