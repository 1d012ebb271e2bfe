//! A battle between two players, and the capture that follows it.

use super::facts::{ConquestEvent, ConquestMissing};
use super::view::{AsConquest, Conquest};
use super::{postponed, territory};
use crate::campaign::{PlayerId, Step, Turn};
use crate::play::{Battle, EventKind, Missing, Replay};
use crate::rulesets::conquest::{Attack, orders_of};

impl Conquest<'_> {
    /// Who may capture after this battle, and from whom.
    pub fn victor(self, battle: &Battle) -> Option<(PlayerId, PlayerId)> {
        let may_capture = |&(winner, _): &(PlayerId, PlayerId)| {
            winner == battle.attacker || self.settings.defender_captures
        };
        battle.decision().filter(may_capture)
    }
}

/// The battle that the step's player has in this phase.
fn launch(replay: &mut Replay<'_, '_>, step: &Step, attack: &Attack) -> Battle {
    let conquest = replay.conquest();
    let attacker = step.player;
    let allowed = conquest
        .can_attack_now(attacker)
        .and_then(|()| conquest.is_as_ordered(attacker, attack.opponent));
    let battle = battle_of(conquest, attacker, attack);
    if conquest.is_attack_in_order(attacker).is_ok() {
        replay.phase().last_attacker = Some(attacker);
    }
    if let Err(refusal) = allowed {
        replay.refuse(step.span, refusal);
    }
    battle
}

/// Under `allow` it may be one that nobody ordered, and then only a capture may tell whom it was against.
pub(super) fn battle_of(conquest: Conquest<'_>, attacker: PlayerId, attack: &Attack) -> Battle {
    let defender = (attack.opponent.map(|opponent| opponent.value))
        .or_else(|| conquest.defender_against(attacker))
        .or_else(|| conquest.plan(attacker)?.attack)
        .or_else(|| conquest.owner(attack.capture?.value?));
    conquest.battle_between(attacker, defender)
}

pub fn attack(replay: &mut Replay<'_, '_>, step: &Step, attack: &Attack) {
    let attacker = step.player;
    let Attack { fight, capture, .. } = attack;
    let captured = capture.and_then(|capture| capture.value);
    let declared = if attack.resumed {
        postponed::resume(replay, step, attack)
    } else {
        launch(replay, step, attack)
    };
    let battle = Battle {
        result: fight.outcome(),
        forfeit: fight.forfeit,
        step: Some(replay.step_index()),
        captured,
        ..declared
    };
    let victor = replay.conquest().victor(&battle);
    postponed::keep_if_postponed(replay, &battle);
    replay.tell(attacker, EventKind::Fought(Box::new(battle.clone())));
    if battle.result.is_none() {
        replay.want(step.span, Missing::Result(Box::new(battle.clone())));
    }
    match (capture, captured, victor) {
        (Some(capture), Some(world), _) => {
            territory::capture(replay, victor, attacker, capture.with(world))
        }
        (Some(_), None, Some((winner, _))) => replay.tell(winner, ConquestEvent::Declined),
        (None, _, Some((winner, loser))) => want_capture(replay, step, winner, loser),
        (_, _, None) => {}
    }
    replay.apply_casualties(step, &battle, fight, &[]);
    replay.out.state.battles.push(battle);
    if captured.is_some() {
        replay.check_for_outright_win(victor.map_or(attacker, |(winner, _)| winner));
    }
}

fn want_capture(replay: &mut Replay<'_, '_>, step: &Step, winner: PlayerId, loser: PlayerId) {
    let legal = replay.conquest().capturable(winner, loser);
    if !legal.is_empty() {
        let missing = ConquestMissing::Capture {
            step: replay.step_index(),
            winner,
            legal,
        };
        replay.want(step.span, missing);
    }
}

pub fn want_ordered_attacks(replay: &mut Replay<'_, '_>, turn: &Turn) {
    let games = replay.out.state.games();
    for battle in games
        .into_iter()
        .filter(|battle| battle.step.is_none() && battle.result.is_none())
    {
        let orders = orders_of(turn)
            .iter()
            .find(|orders| orders.player == battle.attacker);
        let span = orders.map_or(turn.span, |orders| orders.span);
        replay.want(span, Missing::Result(Box::new(battle)));
    }
}
