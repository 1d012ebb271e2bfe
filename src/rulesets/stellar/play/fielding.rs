//! Who was on the table in an assault: its target, its guests, and the units that were fielded.

use super::facts::StellarEvent;
use super::refusal::StellarRefusal;
use super::view::AsStellar;
use crate::campaign::{PlayerId, Step, UnitName};
use crate::play::{Battle, Replay, UnitRefusal, Unready};
use crate::rulesets::stellar::steps::{Assault, Guest};

pub(super) fn name_target(replay: &mut Replay<'_, '_>, battle: &mut Battle, assault: &Assault) {
    let defence = replay.out.state.forces(battle).get(1).copied();
    let Some((typed, defence)) = assault.target.clone().zip(defence) else {
        return;
    };
    let typed = UnitName {
        name: typed,
        player: Some(defence.player),
    };
    if let Some((player, index)) = replay.identify_fielded(&typed, &[defence])
        && let Some(detail) = battle.assault_mut()
    {
        detail.target = Some(
            replay.out.state.players[player].units[index]
                .name()
                .to_owned(),
        );
    }
}

/// Checks `guests` and `fielded`, and returns the units that `fielded` names.
pub(super) fn fielded_units(
    replay: &mut Replay<'_, '_>,
    step: &Step,
    battle: &Battle,
    assault: &Assault,
) -> Vec<(PlayerId, usize)> {
    if assault.fight.was_played() || battle.result.is_none() {
        for guest in &assault.guests {
            admit_guest(replay, battle, guest);
        }
    }
    let forces = replay.out.state.forces(battle);
    let mut fielded: Vec<(PlayerId, usize)> = Vec::new();
    for typed in &assault.fielded {
        match replay.identify_fielded(typed, &forces) {
            Some(unit) if fielded.contains(&unit) => {
                replay.refuse_unit(&typed.name, Unready::ListedTwice, Vec::new())
            }
            found => fielded.extend(found),
        }
    }
    for player in forces.iter().map(|force| force.player) {
        let theirs = fielded.iter().filter(|unit| unit.0 == player);
        let theirs: Vec<usize> = theirs.map(|unit| unit.1).collect();
        if !theirs.is_empty() {
            check_side(replay, step, battle, assault, player, &theirs);
        }
    }
    fielded
}

fn admit_guest(replay: &mut Replay<'_, '_>, battle: &Battle, guest: &Guest) {
    let Guest { player, points, .. } = *guest;
    let name = guest.name.clone();
    let left = &mut replay.sector().budgets[player].guests;
    if std::mem::replace(left, left.saturating_sub(1)) == 0 || !battle.involves(player) {
        replay.refuse(
            guest.span,
            StellarRefusal::NoGuest {
                player,
                name: name.clone(),
            },
        );
    }
    replay.tell(player, StellarEvent::Guest { name, points });
}

/// `fielded` is positions among the player's units.
fn check_side(
    replay: &mut Replay<'_, '_>,
    step: &Step,
    battle: &Battle,
    assault: &Assault,
    player: PlayerId,
    fielded: &[usize],
) {
    let units = &replay.out.state.players[player].units;
    let theirs = || fielded.iter().map(|&index| &units[index]);
    let guests = assault.guests.iter().filter(|guest| guest.player == player);
    let costs = theirs()
        .map(|unit| unit.profile.points)
        .chain(guests.map(|guest| guest.points));
    let total: i64 = costs.map(i64::from).sum();
    let target = battle.assault().and_then(|assault| assault.target.clone());
    let is_left_out = |target: &String| {
        battle.defender == Some(player) && theirs().all(|unit| unit.name() != target)
    };
    if let Some(name) = target.filter(is_left_out) {
        let refusal = UnitRefusal::Unready {
            name,
            why: Unready::TargetNotFielded,
            legal: Vec::new(),
        };
        replay.refuse(step.span, refusal);
    }
    if let Some(points) = battle.points.filter(|&points| total > points.into()) {
        replay.refuse(
            step.span,
            StellarRefusal::OverFielded {
                player,
                total,
                points,
            },
        );
    }
}
