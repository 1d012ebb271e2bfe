//! A player's battle, with the claim before it and the capture after it.

use super::{Deed, claims, position, postponed, storm, war_masters};
use crate::campaign::PlayerId;
use crate::campaign::edit::{Key, Value};
use crate::play::Battle;
use crate::record::{BATTLES, Combatant, Need, Night, Slip, choices};
use crate::rulesets::conquest::{Conquest, ConquestStep, Games};

const CAPTURE: &str = "World I capture";

pub fn form(night: &mut Night<'_>, player: PlayerId) {
    let conquest = Conquest::of(night.state);
    let claims_here = conquest.settings.games == Games::All;
    let is_playable = |battle: &Battle| battle.step.is_some() || conquest.ending.is_none();
    let Some(battle) = conquest.attack_by(player).filter(is_playable) else {
        if claims_here {
            night.form_of(BATTLES, player, "claim");
            claims::boxes(night, player, Need::Expected);
        }
        return;
    };
    let position = battle
        .step
        .unwrap_or_else(|| position(night.draft, conquest, player, Deed::Attack));
    let slip = night.slip(&battle, position);
    if claims_here {
        // A player whose game is still to come may not have claimed yet.
        let need = if battle.result.is_none() {
            Need::Required
        } else {
            Need::Expected
        };
        claims::boxes(night, player, need);
    }
    boxes(night, &slip);
}

pub fn resumed_forms(night: &mut Night<'_>) {
    for battle in postponed::resumed(night) {
        if let Some(position) = battle.step {
            let slip = night.slip(battle, position);
            boxes(night, &slip);
        }
    }
}

fn boxes(night: &mut Night<'_>, slip: &Slip<'_>) {
    let may_have_been_played = night.result(slip, &[Key::Capture]);
    if may_have_been_played && slip.battle.result.is_none() {
        night.wait(CAPTURE, "after a win");
    }
    capture(night, slip);
    if may_have_been_played {
        let is_leader = |one: &Combatant<'_>| one.unit.leader.is_some() && one.can_be_fielded;
        let (leaders, others): (Vec<_>, Vec<_>) =
            slip.combatants().into_iter().partition(is_leader);
        for leader in leaders {
            war_masters::fate(night, slip, leader);
        }
        night.units(slip, &others, |_, _| {});
    }
    night.remarks(slip, "The moment of the game", may_have_been_played);
}

fn capture(night: &mut Night<'_>, slip: &Slip<'_>) {
    let conquest = Conquest::of(&slip.before);
    let Some((winner, loser)) = conquest.victor(&slip.battle) else {
        return;
    };
    let held = match slip.step().and_then(|step| step.action.special()) {
        Some(ConquestStep::Attack(attack)) => attack.capture.map(|capture| capture.value),
        _ => None,
    };
    let prompt = if winner == slip.battle.attacker {
        CAPTURE
    } else {
        "World the defender captures"
    };
    let is_resumed = slip.battle.declared < night.draft.number;
    if is_resumed && held.is_none() && !storm::is_entered(night) {
        return night.wait(prompt, "after the storm");
    }
    let query = choices::space_among(prompt, &conquest, &conquest.capturable(winner, loser))
        .holding(held.flatten())
        .holding_blank(held == Some(None));
    night.entry(|night| {
        let world = night.ask(query.or_skip("took nothing").need(Need::Required))?;
        let capture = world.map_or(Value::from(false), |world| conquest.map.label(world).into());
        Some(slip.entry().with(night.draft, Key::Capture, capture))
    });
}
