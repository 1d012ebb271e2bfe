//! The start of a phase: the orders, and only then the turn order and the storm.

use super::storm;
use crate::campaign::{Action, Duty, Orders, PlayerId, Turn, edit};
use crate::input::field::At;
use crate::input::names;
use crate::play::replay::Replay;
use crate::play::{EventKind, Missing, Refusal, State};

/// One player's orders, with the defaults of a pass filled in.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub player: PlayerId,
    pub attack: Option<PlayerId>,
    pub duty: Duty,
    /// Positions among the rules' tactics.
    pub attacking: Option<usize>,
    pub defending: Option<usize>,
}

impl State<'_> {
    pub fn plan(&self, player: PlayerId) -> Option<&Plan> {
        self.phase.plans.iter().find(|plan| plan.player == player)
    }

    /// The players whose orders are not in yet.
    pub(in crate::play) fn awaited(&self) -> impl Iterator<Item = PlayerId> + '_ {
        self.playing()
            .filter(|&player| self.rules.is_conquest() && self.plan(player).is_none())
    }

    pub fn opponents(&self, player: PlayerId) -> impl Iterator<Item = PlayerId> + '_ {
        self.playing().filter(move |&other| other != player)
    }
}

impl Replay<'_, '_> {
    pub(in crate::play) fn open_phase(&mut self, turn: &Turn) {
        turn.orders
            .iter()
            .for_each(|orders| self.take_orders(orders));
        let awaited: Vec<PlayerId> = self.out.state.awaited().collect();
        if turn.has_play() || turn.open.is_none_or(|open| open.value) {
            awaited
                .iter()
                .for_each(|&player| self.want(turn.span, Missing::Orders(player)));
        }
        self.settle_order(turn, awaited.is_empty());
        self.settle_storm(turn, awaited.is_empty());
    }

    fn take_orders(&mut self, orders: &Orders) {
        let (state, player) = (&self.out.state, orders.player);
        if state.plan(player).is_some() {
            return self.refuse(orders.span, Refusal::OrdersTwice(player));
        }
        let absent = [
            ("attacking", orders.attacking.is_none()),
            ("defending", orders.defending.is_none()),
            (
                "war_master",
                orders.duty.is_none() && state.war_master(player).is_some(),
            ),
        ];
        let lacks = absent.into_iter().find(|&(_, is_absent)| is_absent);
        match (orders.attack, lacks) {
            _ if !state.is_playing(player) => self.refuse(orders.span, Refusal::NotPlaying(player)),
            (Some(attack), _) if attack.value == player => {
                self.refuse(attack.span, Refusal::AttacksSelf(player))
            }
            (Some(attack), _) if !state.is_playing(attack.value) => {
                self.refuse(attack.span, Refusal::NotPlaying(attack.value))
            }
            (Some(_), Some((key, _))) => self.refuse(orders.span, Refusal::OrdersLack(player, key)),
            (Some(_), None) => {}
            (None, _) => self.tell(player, EventKind::Passed),
        }
        let plan = Plan {
            player,
            attack: orders.attack.map(|attack| attack.value),
            duty: orders.duty.unwrap_or(Duty::Defend),
            attacking: orders
                .attacking
                .as_ref()
                .and_then(|typed| self.tactic(typed, true)),
            defending: orders
                .defending
                .as_ref()
                .map_or(Some(0), |typed| self.tactic(typed, false)),
        };
        self.out.state.phase.plans.push(plan);
    }

    fn tactic(&mut self, typed: &At<String>, attacking: bool) -> Option<usize> {
        let rules = self.out.state.rules;
        let tactics = if attacking {
            &rules.attacking
        } else {
            &rules.defending
        };
        let found = names::find_keyword(&typed.value, tactics.iter().map(String::as_str));
        if found.is_none() {
            self.refuse(
                typed.span,
                Refusal::UnknownTactic {
                    typed: typed.value.clone(),
                    attacking,
                },
            );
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
            agree_with_steps(&mut order, turn);
            self.write_roll(
                self.address(),
                "order",
                edit::list(order.iter().map(|&player| campaign.player(player))),
            );
        } else if orders_are_in {
            return self.want(turn.span, Missing::Order);
        } else {
            return;
        }
        self.tell_rolled(
            None,
            EventKind::Order(order.clone()),
            turn.order.is_none() || self.is_rolled("order"),
        );
        self.out.state.phase.order = Some(order);
    }

    fn settle_storm(&mut self, turn: &Turn, orders_are_in: bool) {
        let map = &self.out.state.campaign.map;
        let worlds = if let Some(typed) = &turn.storm {
            if let Err(refusal) = storm::check(map, &typed.value) {
                self.refuse(typed.span, refusal);
            }
            typed.value.clone()
        } else if !orders_are_in || storm::firsts(map).next().is_none() {
            return;
        } else if let Some(worlds) = self.dice().and_then(|dice| storm::roll(map, dice)) {
            self.write_roll(
                self.address(),
                "storm",
                edit::list(worlds.map(|world| map.hex(world).to_string())),
            );
            worlds.to_vec()
        } else {
            return self.want(turn.span, Missing::Storm);
        };
        self.tell_rolled(
            None,
            EventKind::Storm(worlds.clone()),
            turn.storm.is_none() || self.is_rolled("storm"),
        );
        self.out.state.phase.storm = Some(worlds);
    }
}

/// Steps that are typed in already show who went before whom, and a rolled order must not contradict them.
fn agree_with_steps(order: &mut [PlayerId], turn: &Turn) {
    let mut acted: Vec<PlayerId> = Vec::new();
    for step in turn
        .steps
        .iter()
        .filter(|step| matches!(step.action, Action::Claim { .. } | Action::Attack { .. }))
    {
        if order.contains(&step.player) && !acted.contains(&step.player) {
            acted.push(step.player);
        }
    }
    for (place, &player) in order
        .iter_mut()
        .filter(|player| acted.contains(player))
        .zip(&acted)
    {
        *place = player;
    }
}
