//! The conquest phase: orders, turn order and storm, and then each player's claim and battle.

mod orders;
pub mod storm;
mod territory;
mod war_master;

pub use orders::Plan;

use super::replay::Replay;
use super::{Battle, EventKind, Missing, Refusal, State};
use crate::campaign::{BattleResult, Fight, PlayerId, Step, Turn};
use crate::input::field::At;
use crate::map::SpaceId;

#[derive(Clone, Debug, Default)]
pub struct Phase {
    /// The orders that are in.
    pub plans: Vec<Plan>,
    pub order: Option<Vec<PlayerId>>,
    pub storm: Option<Vec<SpaceId>>,
    pub claims: Vec<(PlayerId, SpaceId)>,
    /// The player who is furthest along the turn order to have acted.
    latest: Option<PlayerId>,
}

impl State<'_> {
    /// The battle that the player's orders call for.
    fn ordered_battle(&self, attacker: PlayerId) -> Option<Battle> {
        let plan = self.plan(attacker)?;
        let defender = plan.attack?;
        let mission = self
            .plan(defender)
            .and_then(|defence| self.rules.mission(plan.attacking?, defence.defending?));
        let (points, declared) = (self.rules.battle_points, self.turn);
        Some(Battle {
            attacker,
            defender: Some(defender),
            mission: mission.map(str::to_owned),
            points,
            declared,
            ..Battle::default()
        })
    }

    /// The players in turn order, or as listed until that is rolled.
    pub fn acting_order(&self) -> Vec<PlayerId> {
        let mut players: Vec<PlayerId> = self.playing().collect();
        players.sort_by_key(|&player| self.place_in_order(player));
        players
    }

    fn place_in_order(&self, player: PlayerId) -> Option<usize> {
        self.phase.order.as_ref().map(|order| {
            order
                .iter()
                .position(|&listed| listed == player)
                .unwrap_or(order.len())
        })
    }

    /// The player's attack in this phase, whether it is entered or only ordered.
    pub fn attack_by(&self, player: PlayerId) -> Option<Battle> {
        self.battles
            .iter()
            .find(|battle| battle.attacker == player)
            .cloned()
            .or_else(|| self.ordered_battle(player))
    }

    pub(super) fn ordered_games(&self) -> Vec<Battle> {
        self.acting_order()
            .into_iter()
            .filter_map(|player| self.attack_by(player))
            .filter(|battle| battle.result.is_none())
            .collect()
    }

    /// Whether the turn order still lets the player act.
    pub fn can_act(&self, player: PlayerId) -> Result<(), Refusal> {
        match self
            .phase
            .latest
            .filter(|&latest| self.place_in_order(latest) > self.place_in_order(player))
        {
            Some(after) => Err(Refusal::OutOfOrder { player, after }),
            None => Ok(()),
        }
    }

    pub fn can_claim_now(&self, player: PlayerId) -> Result<(), Refusal> {
        if self
            .phase
            .claims
            .iter()
            .any(|&(claimer, _)| claimer == player)
        {
            Err(Refusal::Again(player, "claim"))
        } else if self.battles.iter().any(|battle| battle.attacker == player) {
            Err(Refusal::ClaimAfterBattle(player))
        } else {
            self.can_act(player)
        }
    }

    /// Who may capture after this battle, and from whom.
    pub fn victor(&self, battle: &Battle) -> Option<(PlayerId, PlayerId)> {
        match battle.result? {
            BattleResult::Won => Some((battle.attacker, battle.defender?)),
            BattleResult::Lost if self.rules.defender_captures => {
                Some((battle.defender?, battle.attacker))
            }
            _ => None,
        }
    }
}

impl Replay<'_, '_> {
    fn act(&mut self, step: &Step, allowed: Result<(), Refusal>) {
        if self.out.state.can_act(step.player).is_ok() {
            self.out.state.phase.latest = Some(step.player);
        }
        if let Err(refusal) = allowed {
            self.refuse(step.span, refusal);
        }
    }

    pub(super) fn claim_in_turn(&mut self, step: &Step, world: At<SpaceId>) {
        self.act(step, self.out.state.can_claim_now(step.player));
        self.claim(step.player, world);
        self.out.state.phase.claims.push((step.player, world.value));
        self.check_for_conquest(step.player);
    }

    pub(super) fn attack(
        &mut self,
        step: &Step,
        fight: &Fight,
        capture: Option<At<Option<SpaceId>>>,
    ) {
        let (state, attacker) = (&self.out.state, step.player);
        let (ordered, taken) = (
            state.ordered_battle(attacker),
            capture.and_then(|capture| capture.value),
        );
        let allowed = match ordered {
            None => Err(Refusal::NoAttackOrdered(attacker)),
            Some(_)
                if state
                    .battles
                    .iter()
                    .any(|battle| battle.attacker == attacker) =>
            {
                Err(Refusal::Again(attacker, "attack"))
            }
            Some(_) => state.can_act(attacker),
        };
        let unordered = || Battle {
            attacker,
            defender: taken.and_then(|world| state.owner(world)),
            ..Battle::default()
        };
        let (result, forfeit, step_index) = (fight.outcome(), fight.forfeit, self.step_index());
        let battle = Battle {
            result,
            forfeit,
            captured: taken,
            step: Some(step_index),
            ..ordered.unwrap_or_else(unordered)
        };
        self.act(step, allowed);
        self.tell(attacker, EventKind::Fought(Box::new(battle.clone())));
        if result.is_none() {
            self.want(step.span, Missing::Result(Box::new(battle.clone())));
        }
        let victor = self.out.state.victor(&battle);
        match (capture, taken, victor) {
            (Some(capture), Some(world), _) => self.capture(victor, attacker, capture.with(world)),
            (Some(_), None, Some((winner, _))) => self.tell(winner, EventKind::Declined),
            (None, _, Some((winner, loser))) => {
                let legal = self.out.state.capturable(winner, loser);
                if !legal.is_empty() {
                    self.want(
                        step.span,
                        Missing::Capture {
                            step: step_index,
                            winner,
                            legal,
                        },
                    );
                }
            }
            (_, _, None) => {}
        }
        self.apply_casualties(step, &battle, fight, &[]);
        self.out.state.battles.push(battle);
        if taken.is_some() {
            self.check_for_conquest(victor.map_or(attacker, |(winner, _)| winner));
        }
    }

    pub(super) fn want_ordered_attacks(&mut self, turn: &Turn) {
        for battle in self
            .out
            .state
            .games()
            .into_iter()
            .filter(|battle| battle.step.is_none())
        {
            let orders = turn
                .orders
                .iter()
                .find(|orders| orders.player == battle.attacker);
            self.want(
                orders.map_or(turn.span, |orders| orders.span),
                Missing::Result(Box::new(battle)),
            );
        }
    }
}
