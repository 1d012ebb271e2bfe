//! Who fights whom.

use super::phase::Pair;
use super::refusal::ConquestRefusal;
use super::view::{AsConquest, Conquest};
use crate::campaign::PlayerId;
use crate::input::field::At;
use crate::play::{Battle, Replay, State};
use crate::rulesets::conquest::{Byes, Games};
use crate::traits::Extra;

impl<'a> Conquest<'a> {
    /// Adds the others to the pairs that are settled already, going down `order`.
    pub(super) fn pair_off(self, order: &[PlayerId], mut pairs: Vec<Pair>) -> Vec<Pair> {
        let bye = self.rotating_bye(order);
        for &attacker in order {
            let Some(wanted) = self.plan(attacker).and_then(|plan| plan.attack) else {
                continue;
            };
            let is_free = |player: PlayerId| {
                let has_game = pairs
                    .iter()
                    .any(|&(one, other)| player == one || player == other);
                self.is_present(player) && !has_game && Some(player) != bye
            };
            let defender = match self.settings.games {
                Games::All if pairs.iter().any(|pair| pair.0 == attacker) => None,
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

    pub(super) fn is_as_ordered(
        self,
        player: PlayerId,
        opponent: Option<At<PlayerId>>,
    ) -> Result<(), ConquestRefusal> {
        match opponent.map(|opponent| opponent.value) {
            Some(opponent) if !self.phase.ordered_pairs.contains(&(player, opponent)) => {
                Err(ConquestRefusal::NotPaired { player, opponent })
            }
            _ => Ok(()),
        }
    }

    fn is_present(self, player: PlayerId) -> bool {
        self.is_playing(player) && !self.is_absent(player)
    }

    pub fn byes_rotate(self) -> bool {
        self.settings.games == Games::OneEach && self.settings.byes == Byes::Rotate
    }

    /// The earlier phases in which the player was present and had no game.
    pub fn byes_had(self, player: PlayerId) -> u32 {
        self.phase.carried.byes[player]
    }

    /// Who sits out before the others are paired: of those who have had fewest byes, the last in `order`.
    pub fn rotating_bye(self, order: &[PlayerId]) -> Option<PlayerId> {
        let present = order
            .iter()
            .copied()
            .filter(|&player| self.is_present(player));
        let is_due = self.byes_rotate() && !present.clone().count().is_multiple_of(2);
        present
            .rev()
            .min_by_key(|&player| self.byes_had(player))
            .filter(|_| is_due)
    }

    fn has_game(self, player: PlayerId) -> bool {
        self.defender_against(player).is_some() || self.attacker_of(player).is_some()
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
        self.plan(player).is_some_and(|plan| plan.attack.is_some()) && !self.has_game(player)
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
            detail: Some(Extra::new(self.on_duty(attacker, defender))),
            ..Battle::new(attacker, defender, self.turn, "attack")
        }
    }

    /// The battles that are entered in this phase, without those of earlier ones.
    pub(super) fn fresh_battles(self) -> impl Iterator<Item = &'a Battle> {
        let State { battles, turn, .. } = self.state;
        battles
            .iter()
            .filter(move |battle| battle.declared == *turn)
    }

    /// The player's attack in this phase, whether it is entered or only ordered.
    pub fn attack_by(self, player: PlayerId) -> Option<Battle> {
        let entered = self
            .fresh_battles()
            .find(|battle| battle.attacker == player);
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

pub(super) fn count_byes(replay: &mut Replay<'_, '_>) {
    let conquest = replay.conquest();
    let came = conquest.phase.plans.iter().map(|plan| plan.player);
    let has_fought = |player| {
        conquest
            .fresh_battles()
            .any(|battle| battle.involves(player))
    };
    let is_idle = |&player: &PlayerId| {
        conquest.is_present(player) && !conquest.has_game(player) && !has_fought(player)
    };
    for player in came.filter(is_idle).collect::<Vec<_>>() {
        replay.phase().carried.byes[player] += 1;
    }
}
