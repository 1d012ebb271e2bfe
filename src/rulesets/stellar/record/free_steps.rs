//! The actions that name a unit: an exploration, a starting world's rule, and an assassination.

use crate::army::{Facing, Unit};
use crate::campaign::PlayerId;
use crate::campaign::edit::Key;
use crate::input::names;
use crate::play::{Battle, State};
use crate::record::{Night, Query, StepKeys, choices};
use crate::rules::StartId;
use crate::rulesets::stellar::{Stellar, StellarStep};

/// The name of one of the player's units. `held` is the step that the file has here.
fn unit_of(
    night: &mut Night<'_>,
    prompt: &str,
    (state, player): (&State<'_>, PlayerId),
    held: Option<&StellarStep>,
    suits: impl Fn(&Unit) -> bool,
) -> Option<String> {
    let units = choices::units(state, player);
    if units.is_empty() {
        night.refuse(format!(
            "{} has no unit to choose: import the army's list first",
            night.who(player)
        ));
        return None;
    }
    let held = held.and_then(|step| match step {
        StellarStep::Explore { unit, .. } => Some(unit),
        StellarStep::Use { unit, .. } => unit.as_ref(),
        StellarStep::Assault(assault) => assault.target.as_ref(),
        _ => None,
    });
    let query = Query::among(prompt, units, |unit| suits(unit))
        .holding_where(|unit| held.is_some_and(|held| names::same(&held.value, unit.name())));
    Some(night.ask(query)?.name().to_owned())
}

pub fn target(
    night: &mut Night<'_>,
    stellar: Stellar<'_>,
    battle: &Battle,
    held: Option<&StellarStep>,
) -> Option<String> {
    let Some(&defence) = stellar.forces(battle).get(1) else {
        night.refuse("nobody else holds that world, so it has no target".to_owned());
        return None;
    };
    unit_of(night, "Target", (&stellar, defence.player), held, |unit| {
        defence.can_field(unit).is_ok()
    })
}

pub fn exploration(
    night: &mut Night<'_>,
    stellar: Stellar<'_>,
    player: PlayerId,
    held: Option<&StellarStep>,
) -> Option<StepKeys> {
    let unit = unit_of(night, "Unit", (&stellar, player), held, |unit| {
        stellar.can_explore(unit).is_ok()
    })?;
    Some(vec![(Key::Unit, unit.into())])
}

pub fn use_of(
    night: &mut Night<'_>,
    stellar: Stellar<'_>,
    player: PlayerId,
    rule: StartId,
    held: Option<&StellarStep>,
) -> Option<StepKeys> {
    let (key, start) = stellar.rules.starts().get_index(rule.index())?;
    let mut keys = vec![(Key::Rule, key.into())];
    if start.takes_unit() {
        let suits = |unit: &Unit| stellar.can_use_on(player, start, unit).is_ok();
        keys.push((
            Key::Unit,
            unit_of(night, "Unit", (&stellar, player), held, suits)?.into(),
        ));
    }
    if start.takes_facing() && stellar.rules.edition.terms().has_armour {
        let held = match held {
            Some(StellarStep::Use { facing, .. }) => facing.map(|facing| facing.key().to_owned()),
            _ => None,
        };
        let query = Query::word("Facing", Facing::ALL.map(Facing::key)).holding(held);
        keys.push((Key::Facing, night.ask(query)?.into()));
    }
    Some(keys)
}
