//! Army pools: their limits, replacements and upgrades.

use std::sync::Arc;

use super::bookkeeping::Replay;
use super::event::{EventKind, Subject};
use super::refusal::{FaultLevel, Refusal, UnitRefusal, Unready};
use super::state::{Presence, State};
use crate::army::{ArmyId, Unit};
use crate::campaign::{PlayerId, Step};
use crate::input::field::At;
use crate::input::names;
use crate::limits;
use crate::problem::Span;

impl State<'_> {
    /// The unit's number on its pool sheet, from 1. Extras come last, so that a replacement moves no other number.
    pub fn pool_number(&self, player: PlayerId, unit: &Unit) -> Option<usize> {
        let pool = self.pool(player, unit.army?);
        let extras = pool.clone().filter(|other| other.is_extra);
        let mut numbered = pool.filter(|other| !other.is_extra).chain(extras);
        let position = numbered.position(|other| other.name() == unit.name())?;
        Some(position + 1)
    }

    pub fn pool_total(&self, player: PlayerId, army: ArmyId) -> i64 {
        self.pool(player, army)
            .map(|unit| i64::from(unit.profile.points))
            .sum()
    }

    /// A starting world's surplus serves whichever army is using it.
    pub fn pool_limit(&self, player: PlayerId, army: ArmyId) -> i64 {
        self.limit_after(player, |other| other != army)
    }

    /// What is left for an army when those that come first have taken their surpluses.
    fn limit_after(&self, player: PlayerId, comes_first: impl Fn(ArmyId) -> bool) -> i64 {
        let plain = i64::from(self.rules.pool_points);
        let armies = self.campaign.army_ids(player);
        let others_over = armies
            .filter(|&other| comes_first(other) && self.pool_total(player, other) > plain)
            .count();
        let surpluses = self.rules.rule_set.pool_surpluses(self, player).into_iter();
        plain + surpluses.skip(others_over).map(i64::from).sum::<i64>()
    }

    fn excess(&self, player: PlayerId, army: ArmyId) -> Option<UnitRefusal> {
        let total = self.pool_total(player, army);
        let limit = self.pool_limit(player, army);
        (total > limit).then_some(UnitRefusal::OverLimit {
            player,
            army,
            total,
            limit,
        })
    }

    pub fn can_replace(&self, unit: &Unit) -> Result<(), Unready> {
        match unit {
            Unit {
                leader: Some(_), ..
            } => Err(Unready::IsLeader),
            _ if unit.is_ready() => Err(Unready::Locked),
            _ => Ok(()),
        }
    }

    /// The position of the trait that allows an upgrade.
    pub fn can_upgrade(&self, unit: &Unit) -> Result<usize, Unready> {
        unit.traits
            .iter()
            .position(|held| held.row(self.rules).upgrade && !held.spent)
            .ok_or(Unready::NoUpgrade)
    }

    /// Takes a unit out of the campaign.
    pub fn take_unit(&mut self, player: PlayerId, index: usize) -> Arc<Unit> {
        let unit = self.players[player].units.remove(index);
        self.rules
            .rule_set
            .unit_renamed(self, player, unit.name(), None);
        unit
    }

    /// The names of the player's units that pass `test`.
    pub fn units_that<T>(
        &self,
        player: PlayerId,
        test: impl Fn(&Unit) -> Result<T, Unready>,
    ) -> Vec<String> {
        self.units(player)
            .filter(|unit| test(unit).is_ok())
            .map(|unit| unit.name().to_owned())
            .collect()
    }
}

/// "Mephiston 2" is still Mephiston.
fn is_same_unique(one: &Unit, other: &Unit) -> bool {
    let stem = |unit: &'_ Unit| {
        names::fold(unit.name())
            .trim_end_matches(|c: char| c.is_ascii_digit())
            .to_owned()
    };
    one.army != other.army
        && one.profile.has_tag("unique")
        && other.profile.has_tag("unique")
        && stem(one) == stem(other)
}

impl Replay<'_, '_> {
    pub fn check_first_pools(&mut self, player: PlayerId) {
        let setup = &self.out.state.campaign.players[player];
        for (id, army) in ArmyId::each(&setup.armies) {
            let span = army.span.unwrap_or(setup.span);
            // If several armies want a surplus, the least is cut by giving it to the largest.
            let state = &self.out.state;
            let size = |army: ArmyId| (state.pool_total(player, army), army);
            let total = state.pool_total(player, id);
            let limit = state.limit_after(player, |other| size(other) > size(id));
            if total > limit {
                self.refuse(
                    span,
                    UnitRefusal::OverLimit {
                        player,
                        army: id,
                        total,
                        limit,
                    },
                );
            }
            for unit in setup
                .units
                .iter()
                .filter(|unit| unit.army == Some(id) && unit.profile.has_tag("unique"))
            {
                if let Some(other) = setup
                    .units
                    .iter()
                    .find(|other| other.army < unit.army && is_same_unique(unit, other))
                {
                    self.refuse(
                        span,
                        UnitRefusal::UniqueTwice {
                            name: unit.name().to_owned(),
                            other: other.name().to_owned(),
                        },
                    );
                }
            }
        }
    }

    pub fn check_limit(&mut self, span: Span, player: PlayerId, army: ArmyId) {
        if let Some(excess) = self.out.state.excess(player, army) {
            self.refuse(span, excess);
        }
    }

    /// An army can be over its limit through no step of its own, as when a starting world is lost.
    pub fn warn_of_full_pools(&mut self) {
        if self
            .out
            .faults
            .iter()
            .any(|fault| matches!(fault.refusal, Refusal::Unit(UnitRefusal::OverLimit { .. })))
        {
            return;
        }
        self.step = None;
        self.turn = None;
        for (player, setup) in PlayerId::each(&self.out.state.campaign.players) {
            for (id, army) in ArmyId::each(&setup.armies) {
                let state = &self.out.state;
                if let Some(excess) = state
                    .excess(player, id)
                    .filter(|_| state.players[player].presence == Presence::Playing)
                {
                    self.fault(
                        army.span.unwrap_or(setup.span),
                        excess.into(),
                        FaultLevel::Warning,
                    );
                }
            }
        }
    }

    /// Puts a new unit at `position` among the player's. False if its name is taken or the army is full.
    pub fn enlist(&mut self, player: PlayerId, position: usize, unit: At<Unit>) -> bool {
        let state = &self.out.state;
        let name = unit.value.name().to_owned();
        let army = unit.value.army.unwrap_or(ArmyId::FIRST);
        let refusal = if state.find_unit(player, &name).is_some() {
            UnitRefusal::NameTaken(name)
        } else if state.pool(player, army).count() >= limits::UNITS_IN_ARMY {
            UnitRefusal::TooManyUnits(player, army)
        } else {
            let twin = state
                .units(player)
                .find(|other| is_same_unique(&unit.value, other))
                .map(|other| other.name().to_owned());
            if let Some(other) = twin {
                self.refuse(unit.span, UnitRefusal::UniqueTwice { name, other });
            }
            self.out.state.players[player]
                .units
                .insert(position, unit.value.into());
            return true;
        };
        self.refuse(unit.span, refusal);
        false
    }

    pub fn replace(&mut self, step: &Step, name: &At<String>, with: &[At<Unit>]) {
        let player = step.player;
        let Some(index) = self.own_unit(player, name) else {
            return self.doubt(player);
        };
        let state = &self.out.state;
        if let Err(why) = state.can_replace(&state.players[player].units[index]) {
            self.refuse_unit(
                name,
                why,
                state.units_that(player, |unit| state.can_replace(unit)),
            );
        }
        let old = self.out.state.take_unit(player, index);
        let mut position = index;
        for new in with {
            if !(new.value.traits.is_empty() && new.value.injuries.is_empty()) {
                self.refuse(
                    new.span,
                    UnitRefusal::NewUnitHasRecord(new.value.name().to_owned()),
                );
            }
            let unit = Unit {
                army: old.army.or(Some(ArmyId::FIRST)),
                out: old.out.max(new.value.out),
                is_extra: old.is_extra || position > index,
                ..new.value.clone()
            };
            position += usize::from(self.enlist(player, position, new.with(unit)));
        }
        self.check_limit(step.span, player, old.army.unwrap_or(ArmyId::FIRST));
        let new = with.iter().map(|new| new.value.name().to_owned()).collect();
        self.tell(
            player,
            EventKind::Replaced {
                old: old.name().to_owned(),
                new,
            },
        );
    }

    pub fn upgrade(&mut self, step: &Step, name: &At<String>, wargear: &str, points: u32) {
        let player = step.player;
        let Some(index) = self.own_unit(player, name) else {
            return;
        };
        let state = &self.out.state;
        match state.can_upgrade(&state.players[player].units[index]) {
            Ok(held) => self.out.state.unit_mut(player, index).traits[held].spent = true,
            Err(why) => self.refuse_unit(
                name,
                why,
                state.units_that(player, |unit| state.can_upgrade(unit)),
            ),
        }
        let unit = self.out.state.unit_mut(player, index);
        let gear = [unit.profile.wargear.as_str(), wargear];
        unit.profile.wargear = gear
            .into_iter()
            .filter(|gear| !gear.is_empty())
            .collect::<Vec<_>>()
            .join(", ");
        unit.profile.points = unit.profile.points.saturating_add(points);
        if let Some(army) = unit.army {
            self.check_limit(step.span, player, army);
        }
        self.tell_unit(
            player,
            index,
            Subject::Upgraded {
                wargear: wargear.to_owned(),
                points,
            },
            false,
        );
    }
}
