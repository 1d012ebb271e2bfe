//! Who fights whom.

use super::view::Conquest;
use crate::campaign::PlayerId;
use crate::play::Battle;
use crate::rulesets::conquest::Games;

impl Conquest<'_> {
    /// Each attacker and defender, going down `order`.
    pub(super) fn pair_off(self, order: &[PlayerId]) -> Vec<(PlayerId, PlayerId)> {
        let mut pairs: Vec<(PlayerId, PlayerId)> = Vec::new();
        for &attacker in order {
            let Some(wanted) = self.plan(attacker).and_then(|plan| plan.attack) else {
                continue;
            };
            let is_free = |player: PlayerId| {
                let has_game = pairs
                    .iter()
                    .any(|&(one, other)| player == one || player == other);
                self.is_playing(player) && !self.is_absent(player) && !has_game
            };
            let defender = match self.settings.games {
                Games::All => Some(wanted),
                Games::OneEach if !is_free(attacker) => None,
                Games::OneEach => std::iter::once(wanted)
                    .chain(order.iter().copied())
                    .find(|&other| other != attacker && is_free(other)),
            };
            pairs.extend(defender.map(|defender| (attacker, defender)));
        }
        pairs
    }

    /// With one game each, the pairs follow from all the orders and the turn order.
    pub fn are_pairs_known(self) -> bool {
        match self.settings.games {
            Games::All => true,
            Games::OneEach => self.order.is_some() && self.awaited().is_empty(),
        }
    }

    pub fn defender_against(self, attacker: PlayerId) -> Option<PlayerId> {
        let pair = self.phase.pairs.iter().find(|pair| pair.0 == attacker);
        pair.map(|pair| pair.1)
    }

    /// The first player who attacks this one.
    pub fn attacker_of(self, defender: PlayerId) -> Option<PlayerId> {
        let pair = self.phase.pairs.iter().find(|pair| pair.1 == defender);
        pair.map(|pair| pair.0)
    }

    /// Whether the player ordered an attack, and was left with no game.
    pub fn has_bye(self, player: PlayerId) -> bool {
        self.plan(player).is_some_and(|plan| plan.attack.is_some())
            && self.defender_against(player).is_none()
            && self.attacker_of(player).is_none()
    }

    /// A battle between these two, with the mission that their tactics give.
    pub fn battle_between(self, attacker: PlayerId, defender: Option<PlayerId>) -> Battle {
        let attacking = self.plan(attacker).and_then(|plan| plan.attacking);
        let defending = defender.and_then(|defender| self.plan(defender)?.defending);
        let tactics = attacking.zip(defending);
        let mission =
            tactics.and_then(|(attacking, defending)| self.settings.mission(attacking, defending));
        Battle {
            mission: mission.map(str::to_owned),
            points: self.settings.battle_points,
            ..Battle::new(attacker, defender, self.turn, "attack")
        }
    }

    /// The player's attack in this phase, whether it is entered or only ordered.
    pub fn attack_by(self, player: PlayerId) -> Option<Battle> {
        let entered = self.battles.iter().find(|battle| battle.attacker == player);
        entered.cloned().or_else(|| {
            let defender = self
                .defender_against(player)
                .filter(|_| self.are_pairs_known())?;
            Some(self.battle_between(player, Some(defender)))
        })
    }

    pub fn ordered_games(self) -> Vec<Battle> {
        let attacks = self
            .acting_order()
            .into_iter()
            .filter_map(|player| self.attack_by(player));
        attacks.filter(|battle| battle.result.is_none()).collect()
    }
}
