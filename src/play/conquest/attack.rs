//! A battle between two players, and the capture that follows it.

use super::view::Conquest;
use crate::campaign::{Fight, PlayerId, Step, Turn};
use crate::input::field::At;
use crate::map::SpaceId;
use crate::play::battle::{Battle, BattleDetail};
use crate::play::bookkeeping::Replay;
use crate::play::event::EventKind;
use crate::play::missing::Missing;

impl Conquest<'_> {
    /// Who may capture after this battle, and from whom.
    pub fn victor(self, battle: &Battle) -> Option<(PlayerId, PlayerId)> {
        let may_capture = |&(winner, _): &(PlayerId, PlayerId)| {
            winner == battle.attacker || self.settings.defender_captures
        };
        battle.decision().filter(may_capture)
    }
}

impl Replay<'_, '_> {
    pub(in crate::play) fn attack(
        &mut self,
        step: &Step,
        fight: &Fight,
        capture: Option<At<Option<SpaceId>>>,
    ) {
        let conquest = self.conquest();
        let attacker = step.player;
        let captured = capture.and_then(|capture| capture.value);
        let defender = conquest
            .defender_against(attacker)
            .or_else(|| conquest.plan(attacker)?.attack)
            .or_else(|| conquest.owner(captured?));
        let battle = Battle {
            result: fight.outcome(),
            forfeit: fight.forfeit,
            step: Some(self.step_index()),
            detail: BattleDetail::Attack { captured },
            ..conquest.battle_between(attacker, defender)
        };
        let victor = conquest.victor(&battle);
        let allowed = conquest.can_attack_now(attacker);
        if conquest.is_attack_in_order(attacker).is_ok() {
            self.phase().last_attacker = Some(attacker);
        }
        if let Err(refusal) = allowed {
            self.refuse(step.span, refusal);
        }
        self.tell(attacker, EventKind::Fought(Box::new(battle.clone())));
        if battle.result.is_none() {
            self.want(step.span, Missing::Result(Box::new(battle.clone())));
        }
        match (capture, captured, victor) {
            (Some(capture), Some(world), _) => self.capture(victor, attacker, capture.with(world)),
            (Some(_), None, Some((winner, _))) => self.tell(winner, EventKind::Declined),
            (None, _, Some((winner, loser))) => self.want_capture(step, winner, loser),
            (_, _, None) => {}
        }
        self.apply_casualties(step, &battle, fight, &[]);
        self.out.state.battles.push(battle);
        if captured.is_some() {
            self.check_for_conquest(victor.map_or(attacker, |(winner, _)| winner));
        }
    }

    fn want_capture(&mut self, step: &Step, winner: PlayerId, loser: PlayerId) {
        let legal = self.conquest().capturable(winner, loser);
        if !legal.is_empty() {
            let missing = Missing::Capture {
                step: self.step_index(),
                winner,
                legal,
            };
            self.want(step.span, missing);
        }
    }

    pub(in crate::play) fn want_ordered_attacks(&mut self, turn: &Turn) {
        let games = self.out.state.games();
        for battle in games.into_iter().filter(|battle| battle.step.is_none()) {
            let orders = turn
                .orders
                .iter()
                .find(|orders| orders.player == battle.attacker);
            let span = orders.map_or(turn.span, |orders| orders.span);
            self.want(span, Missing::Result(Box::new(battle)));
        }
    }
}
