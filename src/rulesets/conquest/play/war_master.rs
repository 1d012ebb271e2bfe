//! The War Master's duty, and who follows a dead one.

use super::view::{AsConquest, Conquest};
use crate::army::{Profile, Unit};
use crate::campaign::{Duty, PlayerId};
use crate::input::field::At;
use crate::play::{EventKind, Replay, UnitRefusal, Unready};

/// Whose War Master fights in a battle. That is fixed in its own phase, whenever it is played.
pub(super) struct OnDuty {
    pub attacker: bool,
    pub defender: bool,
}

impl Conquest<'_> {
    /// The side on which the player's War Master fights in this phase, if they have duties.
    pub fn duty(self, player: PlayerId) -> Duty {
        self.plan(player).map_or(Duty::Defend, |plan| plan.duty)
    }

    /// Whether the player's orders must give their War Master a duty.
    pub fn needs_duty(self, player: PlayerId) -> bool {
        self.settings.war_master_duty && self.leader(player).is_some()
    }

    pub(super) fn on_duty(self, attacker: PlayerId, defender: Option<PlayerId>) -> OnDuty {
        let fights = |player, duty| !self.settings.war_master_duty || self.duty(player) == duty;
        OnDuty {
            attacker: fights(attacker, Duty::Attack),
            defender: defender.is_some_and(|defender| fights(defender, Duty::Defend)),
        }
    }

    /// A new War Master follows a dead one, or a successor who has not fought yet.
    pub fn can_name_heir(self, player: PlayerId) -> Result<(), UnitRefusal> {
        match self.leader(player) {
            Some(old) if !old.dead && !old.leader.as_ref().is_some_and(|line| line.untried) => {
                Err(UnitRefusal::LeaderLives(old.name().to_owned()))
            }
            _ => Ok(()),
        }
    }
}

fn can_lead(unit: &Unit) -> Result<(), Unready> {
    match unit {
        Unit { dead: true, .. } => Err(Unready::Dead),
        _ if !unit.profile.can_lead() => Err(Unready::CannotLead),
        _ => Ok(()),
    }
}

pub fn name_heir(replay: &mut Replay<'_, '_>, player: PlayerId, heir: &At<Unit>) {
    if let Err(refusal) = replay.conquest().can_name_heir(player) {
        replay.refuse(heir.span, refusal);
    }
    if !(heir.value.traits.is_empty() && heir.value.injuries.is_empty()) {
        replay.refuse(
            heir.span,
            UnitRefusal::NewUnitHasRecord(heir.value.name().to_owned()),
        );
    }
    let state = &replay.out.state;
    let in_pool = state
        .find_unit(player, heir.value.name())
        .map(|index| &state.players[player].units[index]);
    if let Some(Err(why)) = in_pool
        .filter(|unit| unit.leader.is_none())
        .map(|unit| can_lead(unit))
    {
        replay.refuse_unit(&heir.with(heir.value.name().to_owned()), why, Vec::new());
    }
    if replay.out.state.leader(player).is_some_and(|old| old.dead) {
        replay.phase().heirs.insert(player, heir.value.clone());
    } else {
        crown(replay, player, heir.value.clone());
    }
}

/// A dead War Master misses the rest of the phase, and so does whoever follows him.
pub fn crown_successor(replay: &mut Replay<'_, '_>, player: PlayerId) {
    let named = replay.phase().heirs.remove(&player);
    if let Some(heir) = named.or_else(|| {
        replay
            .out
            .state
            .leader(player)
            .filter(|old| old.dead)?
            .successor()
    }) {
        crown(replay, player, heir);
    }
}

/// The heir takes the old War Master's place in the pool, unless he has one of his own there.
fn crown(replay: &mut Replay<'_, '_>, player: PlayerId, heir: Unit) {
    let state = &mut replay.out.state;
    let old = state.units(player).position(|unit| unit.leader.is_some());
    let old_name = old.map(|old| state.players[player].units[old].name().to_owned());
    let event = EventKind::Succeeded {
        old: old_name,
        new: heir.name().to_owned(),
    };
    match (
        state
            .find_unit(player, heir.name())
            .filter(|&namesake| Some(namesake) != old),
        old,
    ) {
        (Some(namesake), _) => {
            state.unit_mut(player, namesake).leader = heir.leader;
            if let Some(old) = old {
                state.unit_mut(player, old).leader = None;
                state.players[player]
                    .units
                    .retain(|unit| unit.army.is_some() || unit.leader.is_some());
            }
        }
        (None, Some(old)) => {
            let place = state.unit_mut(player, old);
            let points = if heir.profile.points == 0 {
                place.profile.points
            } else {
                heir.profile.points
            };
            *place = Unit {
                army: place.army,
                profile: Profile {
                    points,
                    ..heir.profile
                },
                ..heir
            };
        }
        (None, None) => state.players[player].units.push(heir.into()),
    }
    replay.tell(player, event);
}
