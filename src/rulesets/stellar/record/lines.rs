//! What a line of an order form can say.

use crate::army::ArmyId;
use crate::campaign::PlayerId;
use crate::map::SpaceId;
use crate::play::Battle;
use crate::record::{Choice, Choices, Query, choices};
use crate::rules::StartId;
use crate::rulesets::stellar::play::{self, Act};
use crate::rulesets::stellar::words::blank_turn::phrase;
use crate::rulesets::stellar::{Stellar, StellarStep};
use crate::words::Wording;

const NO_AP: &str = "for no AP";

#[derive(Clone)]
pub enum Line {
    Legal(ArmyId, play::Choice),
    /// The army and the space are still to be asked for.
    Irregular(Act),
    Resume(Box<Battle>),
    Explore,
    Use(StartId),
}

/// What an army did for AP, and where.
pub fn deed_of(step: &StellarStep) -> Option<(ArmyId, Act, SpaceId)> {
    match step {
        StellarStep::Move { army, path } => Some((*army, Act::Move, path.last()?.value)),
        StellarStep::Claim { army, world } => Some((*army, Act::Claim, world.value)),
        StellarStep::Jump { army, to, .. } => Some((*army, Act::Jump, to.value)),
        StellarStep::Assault(assault) if !assault.resumed => Some((
            assault.army?,
            Act::Assault(assault.kind),
            assault.world.value,
        )),
        _ => None,
    }
}

impl Line {
    pub fn describes(&self, step: &StellarStep) -> bool {
        match (self, step) {
            (Self::Legal(army, choice), _) => {
                deed_of(step) == Some((*army, choice.act, choice.space))
            }
            (Self::Irregular(act), _) => {
                deed_of(step).is_some_and(|(_, its_act, _)| its_act == *act)
            }
            (Self::Resume(battle), StellarStep::Assault(assault)) => {
                assault.resumed && battle.world == Some(assault.world.value)
            }
            (Self::Explore, StellarStep::Explore { .. }) => true,
            (Self::Use(wanted), StellarStep::Use { rule, .. }) => *wanted == rule.value,
            _ => false,
        }
    }
}

/// `now` is how things stand where a step that costs AP would go, and `free` where any other would.
pub fn query(
    prompt: String,
    now: Stellar<'_>,
    free: Stellar<'_>,
    player: PlayerId,
) -> Query<'static, Line> {
    let irregular = |act: Act| {
        (
            format!("{}, against the rules", act.verb()),
            Line::Irregular(act),
        )
    };
    let mut legal = paid_lines(now, player);
    let mut others = choices::named(Act::ALL.map(irregular));
    for (name, line, is_legal) in free_lines(now, free, player) {
        let list = if is_legal { &mut legal } else { &mut others };
        list.push((Choice::named(&name).with_trail(&[NO_AP, &name]), line));
    }
    Query::legal_or(prompt, legal, others)
}

fn paid_lines(stellar: Stellar<'_>, player: PlayerId) -> Choices<Line> {
    let mut lines = Vec::new();
    for army in stellar.campaign.army_ids(player) {
        let army_name = stellar.campaign.army(player, army);
        for choice in stellar.choices(player, army) {
            let space = choices::space(&stellar, choice.space);
            let shown = Choice {
                name: format!("{} {} with {army_name}", phrase(choice.act), space.name),
                detail: format!("{}, {} AP", space.detail, choice.cost),
                trail: vec![
                    army_name.to_owned(),
                    choice.act.verb().to_owned(),
                    space.name.clone(),
                ],
                ..space
            };
            lines.push((shown, Line::Legal(army, choice)));
        }
    }
    lines
}

/// Each with whether it is legal.
fn free_lines(now: Stellar<'_>, free: Stellar<'_>, player: PlayerId) -> Vec<(String, Line, bool)> {
    let wording = Wording::of(now.state);
    let mut lines = Vec::new();
    for battle in now
        .sector
        .postponed
        .iter()
        .filter(|battle| battle.attacker == player)
    {
        let name = format!("resume {}", wording.battle(battle));
        lines.push((
            name,
            Line::Resume(Box::new(battle.clone())),
            battle.declared < now.turn,
        ));
    }
    let has_explorer = !free
        .units_that(player, |unit| free.can_explore(unit))
        .is_empty();
    let can_explore = has_explorer && now.budget(player).explorations > 0;
    lines.push(("explore a hulk".to_owned(), Line::Explore, can_explore));
    for (rule, start) in StartId::each(now.rules.starts().values()).filter(|(_, start)| start.once)
    {
        let has_unit = !start.takes_unit()
            || !free
                .units_that(player, |unit| free.can_use_on(player, start, unit))
                .is_empty();
        let is_legal = has_unit && now.usable(player).contains(&rule);
        lines.push((
            format!("use {}", wording.start(rule)),
            Line::Use(rule),
            is_legal,
        ));
    }
    lines
}
