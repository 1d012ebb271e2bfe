//! When a player may claim or attack.

use super::refusal::ConquestRefusal;
use super::view::Conquest;
use crate::campaign::{Action, PlayerId, Turn};
use crate::rulesets::conquest::steps::fresh_attack;
use crate::rulesets::conquest::{ConquestStep, Games};

impl Conquest<'_> {
    /// Refuses a player who comes before any of those who have acted.
    fn is_in_order(
        self,
        player: PlayerId,
        acted: &[Option<PlayerId>],
    ) -> Result<(), ConquestRefusal> {
        let place = |player: PlayerId| self.place_in_order(player);
        let latest = acted
            .iter()
            .flatten()
            .copied()
            .max_by_key(|&other| place(other));
        match latest.filter(|&latest| place(latest) > place(player)) {
            Some(after) => Err(ConquestRefusal::OutOfOrder { player, after }),
            None => Ok(()),
        }
    }

    pub(super) fn is_claim_in_order(self, player: PlayerId) -> Result<(), ConquestRefusal> {
        self.is_in_order(player, &[self.phase.last_claimer, self.phase.last_attacker])
    }

    /// With one game each, the games go down the turn order again after all the claims.
    pub(super) fn is_attack_in_order(self, player: PlayerId) -> Result<(), ConquestRefusal> {
        match self.settings.games {
            Games::All => self.is_claim_in_order(player),
            Games::OneEach => self.is_in_order(player, &[self.phase.last_attacker]),
        }
    }

    /// How many claims the player has in this phase, made or not.
    pub fn claims_due(self, player: PlayerId) -> usize {
        if self.is_absent(player) {
            0
        } else {
            1 + usize::from(self.has_bye(player))
        }
    }

    pub fn claims_made(self, player: PlayerId) -> usize {
        self.phase
            .claims
            .iter()
            .filter(|claim| claim.0 == player)
            .count()
    }

    pub fn can_claim_now(self, player: PlayerId) -> Result<(), ConquestRefusal> {
        let due = self.claims_due(player);
        let has_attacked = self.fresh_battles().any(|battle| battle.attacker == player);
        match self.settings.games {
            _ if due == 0 => Err(ConquestRefusal::AbsentClaims(player)),
            _ if self.claims_made(player) >= due => {
                Err(ConquestRefusal::NoClaimLeft { player, due })
            }
            Games::All if has_attacked => Err(ConquestRefusal::ClaimAfterBattle(player)),
            Games::OneEach if self.fresh_battles().next().is_some() => {
                Err(ConquestRefusal::ClaimAfterGames(player))
            }
            _ => self.is_claim_in_order(player),
        }
    }

    pub(super) fn can_attack_now(self, player: PlayerId) -> Result<(), ConquestRefusal> {
        if self.plan(player).is_none_or(|plan| plan.attack.is_none()) {
            Err(ConquestRefusal::NoAttackOrdered(player))
        } else if self.fresh_battles().any(|battle| battle.attacker == player) {
            Err(ConquestRefusal::AttacksTwice(player))
        } else if self.defender_against(player).is_none() {
            Err(ConquestRefusal::Unpaired {
                player,
                attacker: self.attacker_of(player),
            })
        } else {
            self.is_attack_in_order(player)
        }
    }
}

/// Steps that are typed in already show who went before whom, and a rolled order must not contradict them.
pub(super) fn agree_with_steps(order: &mut [PlayerId], turn: &Turn, games: Games) {
    let is_claim = |action: &Action| matches!(action.special(), Some(ConquestStep::Claim(_)));
    let is_attack = |action: &Action| fresh_attack(action).is_some();
    match games {
        Games::All => follow(order, turn, |action| is_claim(action) || is_attack(action)),
        Games::OneEach => {
            // A player who came after their own attacker would have had a game already.
            let attacks = |&player: &PlayerId| {
                turn.steps
                    .iter()
                    .any(|step| step.player == player && is_attack(&step.action))
            };
            order.sort_by_key(|player| !attacks(player));
            follow(order, turn, is_attack);
            follow(order, turn, is_claim);
        }
    }
}

/// Puts the players who have such steps in the order of those steps, and leaves the others in their places.
fn follow(order: &mut [PlayerId], turn: &Turn, counts: impl Fn(&Action) -> bool) {
    let mut acted: Vec<PlayerId> = Vec::new();
    for step in turn.steps.iter().filter(|step| counts(&step.action)) {
        if order.contains(&step.player) && !acted.contains(&step.player) {
            acted.push(step.player);
        }
    }
    let places = order.iter_mut().filter(|player| acted.contains(player));
    for (place, &player) in places.zip(&acted) {
        *place = player;
    }
}
