//! Conquest's orders and steps.

use super::Rulebook;
use super::play::{attack, claim_in_turn, name_heir};
use crate::army::Unit;
use crate::campaign::file::{OrdersKeys, TurnKeys, Verb};
use crate::campaign::{Action, Binder, Duty, Fight, Given, PlayerId, Step, StepForm, Turn};
use crate::input::field::{At, Field};
use crate::map::SpaceId;
use crate::play::Replay;
use crate::problem::{Problem, Span};
use crate::traits::{Keys, SpecialStep, SpecialTurn, Steps};

#[derive(Debug)]
pub enum ConquestStep {
    Claim(At<SpaceId>),
    Attack(Attack),
    NewWarMaster(Box<At<Unit>>),
}

#[derive(Debug)]
pub struct Attack {
    /// Without one, the orders say who it is.
    pub opponent: Option<At<PlayerId>>,
    pub fight: Fight,
    pub capture: Option<At<Option<SpaceId>>>,
    /// It is a game that was postponed.
    pub resumed: bool,
}

/// What comes before a phase's steps.
#[derive(Debug)]
struct Opening {
    storm: Option<At<Vec<SpaceId>>>,
    orders: Vec<Orders>,
}

#[derive(Debug)]
pub struct Orders {
    pub span: Span,
    pub player: PlayerId,
    /// `None` for a pass.
    pub attack: Option<At<PlayerId>>,
    /// A pass with no claim.
    pub absent: bool,
    pub duty: Option<Duty>,
    pub attacking: Option<At<String>>,
    pub defending: Option<At<String>>,
}

impl Steps for Rulebook {
    fn step_forms(&self) -> &'static [StepForm] {
        &[
            StepForm {
                verb: Verb::Claim,
                keys: &[&["world"]],
                bind: |binder, given| Some(ConquestStep::Claim(binder.world_of(given)?).into()),
            },
            StepForm {
                verb: Verb::Attack,
                keys: &[&[
                    "result", "forfeit", "resumed", "opponent", "capture", "units",
                ]],
                bind: bind_attack,
            },
            StepForm {
                verb: Verb::Replace,
                keys: &[&["unit", "with", "war_master"]],
                bind: bind_replace,
            },
        ]
    }

    fn file_keys(&self) -> Keys {
        &[
            "player.claims",
            "player.war_master",
            "turn.storm",
            "turn.orders",
        ]
    }

    fn bind_turn(&self, binder: &mut Binder, keys: &TurnKeys) -> Option<Box<dyn SpecialTurn>> {
        let storm = binder.each(&keys.storm, |binder, world| {
            Some(binder.space(world)?.value)
        });
        let orders = binder.each(&keys.orders, bind_orders);
        if storm.is_none() && orders.is_none() {
            return None;
        }
        let orders = orders.map(|orders| orders.value).unwrap_or_default();
        Some(Box::new(Opening { storm, orders }))
    }
}

impl SpecialStep for ConquestStep {
    fn take(&self, replay: &mut Replay<'_, '_>, step: &Step) {
        match self {
            Self::Claim(world) => claim_in_turn(replay, step, *world),
            Self::Attack(entered) => attack(replay, step, entered),
            Self::NewWarMaster(heir) => name_heir(replay, step.player, heir),
        }
    }

    fn fight(&self) -> Option<&Fight> {
        match self {
            Self::Attack(attack) => Some(&attack.fight),
            Self::Claim(_) | Self::NewWarMaster(_) => None,
        }
    }

    fn is_tidying(&self) -> bool {
        matches!(self, Self::NewWarMaster(_))
    }
}

impl SpecialTurn for Opening {
    fn has_play(&self) -> bool {
        !self.orders.is_empty()
    }

    fn involves(&self, player: PlayerId) -> bool {
        self.orders.iter().any(|orders| orders.player == player)
    }
}

/// The step's attack, unless it is a game of an earlier phase.
pub fn fresh_attack(action: &Action) -> Option<&Attack> {
    match action.special()? {
        ConquestStep::Attack(attack) if !attack.resumed => Some(attack),
        _ => None,
    }
}

pub fn orders_of(turn: &Turn) -> &[Orders] {
    turn.special::<Opening>()
        .map_or(&[], |opening| &opening.orders)
}

pub fn storm_of(turn: &Turn) -> Option<&At<Vec<SpaceId>>> {
    turn.special::<Opening>()?.storm.as_ref()
}

fn bind_orders(binder: &mut Binder, table: &At<OrdersKeys>) -> Option<Orders> {
    let keys = &table.value;
    let player = binder
        .need(
            &keys.player,
            table.with("order form"),
            "player = \"whose it is\"",
        )
        .and_then(|name| binder.player(name));
    let passes = binder.flag(&keys.pass);
    let absent = binder.flag(&keys.absent);
    let is_unread = matches!(keys.pass, Field::Bad) || matches!(keys.absent, Field::Bad);
    if absent && !keys.attack.is_absent() {
        binder.report(
            table.span,
            Problem::error("a player who is absent makes no attack")
                .hint("remove attack or absent"),
        );
    } else if passes && !keys.attack.is_absent() {
        binder.report(
            table.span,
            Problem::error("these orders both attack and pass").hint("remove attack or pass"),
        );
    } else if !(passes || absent || is_unread) {
        binder.need(
            &keys.attack,
            table.with("order form"),
            "attack = \"an opponent\", or pass = true",
        );
    }
    Some(Orders {
        span: table.span,
        attack: binder
            .get(&keys.attack)
            .and_then(|name| Some(name.with(binder.player(name)?))),
        absent,
        duty: binder.value(&keys.war_master),
        attacking: binder.get(&keys.attacking).cloned(),
        defending: binder.get(&keys.defending).cloned(),
        player: player?,
    })
}

fn bind_replace(binder: &mut Binder, given: Given<'_>) -> Option<Action> {
    let Given {
        keys, table, rules, ..
    } = given;
    let Some(heir) = binder.get(&keys.war_master) else {
        return binder.replace(given);
    };
    if !(keys.unit.is_absent() && keys.with.is_absent()) {
        let problem = Problem::error("this step replaces both a unit and a War Master");
        binder.report(table.span, problem.hint("make it two steps"));
    }
    let heir = binder.leader(heir.with(&*heir.value), None, rules)?;
    Some(ConquestStep::NewWarMaster(Box::new(heir)).into())
}

fn bind_attack(binder: &mut Binder, given: Given<'_>) -> Option<Action> {
    let capture = binder
        .get(&given.keys.capture)
        .and_then(|capture| binder.space_or_none(capture));
    let attack = Attack {
        opponent: bind_opponent(binder, given),
        fight: binder.fight(given),
        capture,
        resumed: binder.flag(&given.keys.resumed),
    };
    Some(ConquestStep::Attack(attack).into())
}

fn bind_opponent(binder: &mut Binder, given: Given<'_>) -> Option<At<PlayerId>> {
    let named = binder.players_in(&given.keys.opponent)?;
    match named.value[..] {
        [only] if only.value != given.player => Some(only),
        _ => {
            let problem = Problem::error("an attack is against one other player");
            binder.report(named.span, problem.hint("name the defender alone"));
            None
        }
    }
}
