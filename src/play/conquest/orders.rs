//! The start of a phase: the orders, and only then the turn order and the storm.

use super::phase::Plan;
use super::storm;
use super::turn_order::agree_with_steps;
use crate::campaign::edit::{self, Key};
use crate::campaign::{Duty, Orders, PlayerId, Turn};
use crate::input::field::At;
use crate::input::names;
use crate::play::bookkeeping::Replay;
use crate::play::event::EventKind;
use crate::play::missing::Missing;
use crate::play::refusal::{ConquestRefusal, Refusal};

impl Replay<'_, '_> {
    pub(in crate::play) fn open_phase(&mut self, turn: &Turn) {
        for orders in &turn.orders {
            self.take_orders(orders);
        }
        let awaited = self.conquest().awaited();
        if turn.has_play() || turn.open.is_none_or(|open| open.value) {
            for &player in &awaited {
                self.want(turn.span, Missing::Orders(player));
            }
        }
        self.settle_order(turn, awaited.is_empty());
        self.settle_storm(turn, awaited.is_empty());
        self.settle_pairs(turn);
    }

    fn take_orders(&mut self, orders: &Orders) {
        let player = orders.player;
        if self.conquest().plan(player).is_some() {
            return self.refuse(orders.span, ConquestRefusal::OrdersTwice(player));
        }
        let state = &self.out.state;
        let lacks = [
            (Key::Attacking, orders.attacking.is_none()),
            (Key::Defending, orders.defending.is_none()),
            (
                Key::WarMaster,
                orders.duty.is_none() && state.war_master(player).is_some(),
            ),
        ];
        let lacks = lacks.into_iter().find(|&(_, is_lacking)| is_lacking);
        match (orders.attack, lacks) {
            _ if !state.is_playing(player) => self.refuse(orders.span, Refusal::NotPlaying(player)),
            (Some(attack), _) if attack.value == player => {
                self.refuse(attack.span, ConquestRefusal::AttacksSelf(player))
            }
            (Some(attack), _) if !state.is_playing(attack.value) => {
                self.refuse(attack.span, Refusal::NotPlaying(attack.value))
            }
            (Some(_), Some((key, _))) => {
                self.refuse(orders.span, ConquestRefusal::OrdersLack(player, key))
            }
            (Some(_), None) => {}
            (None, _) if orders.absent => self.tell(player, EventKind::Absent),
            (None, _) => self.tell(player, EventKind::Passed),
        }
        let attacking = orders.attacking.as_ref();
        let defending = orders.defending.as_ref();
        let plan = Plan {
            player,
            attack: orders.attack.map(|attack| attack.value),
            absent: orders.absent,
            duty: orders.duty.unwrap_or(Duty::Defend),
            attacking: attacking.and_then(|typed| self.tactic(typed, Duty::Attack)),
            defending: defending.map_or(Some(0), |typed| self.tactic(typed, Duty::Defend)),
        };
        self.phase().plans.push(plan);
    }

    fn tactic(&mut self, typed: &At<String>, side: Duty) -> Option<usize> {
        let settings = self.conquest().settings;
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
            self.refuse(typed.span, refusal);
        }
        found
    }

    fn settle_order(&mut self, turn: &Turn, orders_are_in: bool) {
        let campaign = self.out.state.campaign;
        let mut order: Vec<PlayerId> = self.out.state.playing().collect();
        if let Some(typed) = &turn.order {
            self.check_order(typed);
            order.clone_from(&typed.value);
        } else if let Some(dice) = self.dice() {
            dice.shuffle(&mut order);
            agree_with_steps(&mut order, turn, self.conquest().settings.games);
            let names = order.iter().map(|&player| campaign.player(player));
            self.write_roll(self.address(), Key::Order, edit::list(names));
        } else if orders_are_in {
            return self.want(turn.span, Missing::Order);
        } else {
            return;
        }
        let is_rolled = turn.order.is_none() || self.is_rolled(Key::Order);
        self.tell_rolled(None, EventKind::Order(order.clone()), is_rolled);
        self.out.state.order = Some(order);
    }

    fn settle_storm(&mut self, turn: &Turn, orders_are_in: bool) {
        let map = self.out.state.map;
        let worlds = if let Some(typed) = &turn.storm {
            if let Err(refusal) = storm::check(map, &typed.value) {
                self.refuse(typed.span, refusal);
            }
            typed.value.clone()
        } else if !orders_are_in || storm::firsts(map).next().is_none() {
            return;
        } else if let Some(worlds) = self.dice().and_then(|dice| storm::roll(map, dice)) {
            let hexes = worlds.map(|world| map.hex(world).to_string());
            self.write_roll(self.address(), Key::Storm, edit::list(hexes));
            worlds.to_vec()
        } else {
            return self.want(turn.span, Missing::Storm);
        };
        let is_rolled = turn.storm.is_none() || self.is_rolled(Key::Storm);
        self.tell_rolled(None, EventKind::Storm(worlds.clone()), is_rolled);
        self.phase().storm = Some(worlds);
    }

    /// Until the order is rolled, the steps that are typed in stand for it.
    fn settle_pairs(&mut self, turn: &Turn) {
        let conquest = self.conquest();
        let mut order = conquest.acting_order();
        if conquest.order.is_none() {
            agree_with_steps(&mut order, turn, conquest.settings.games);
        }
        self.phase().pairs = conquest.pair_off(&order);
        for player in order {
            if self.conquest().are_pairs_known() && self.conquest().has_bye(player) {
                self.tell(player, EventKind::Bye);
            }
        }
    }
}
