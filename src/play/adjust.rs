//! What the organiser sets by hand.

use std::sync::Arc;

use super::replay::Replay;
use super::{EventKind, Refusal, State, Subject, UnitRefusal, Unready};
use crate::army::Unit;
use crate::campaign::{Adjustment, PlayerId, Step, UnitChanges};
use crate::input::field::At;
use crate::input::names;
use crate::map::SpaceId;

impl State<'_> {
    /// A fall that may yet be undone, and a postponed assassination, know the unit by its name.
    fn follow_rename(&mut self, player: PlayerId, index: usize, new: &str) {
        let old = self.players[player].units[index].name();
        for fallen in self
            .night
            .fallen
            .iter_mut()
            .filter(|fallen| fallen.player == player && fallen.before.name() == old)
        {
            new.clone_into(&mut Arc::make_mut(&mut fallen.before).profile.name);
        }
        let against = self
            .postponed
            .iter_mut()
            .filter(|battle| battle.defender == Some(player));
        for target in against
            .filter_map(|battle| battle.target.as_mut())
            .filter(|target| *target == old)
        {
            new.clone_into(target);
        }
    }
}

impl Replay<'_, '_> {
    pub(super) fn adjust(&mut self, step: &Step, change: &Adjustment) {
        let (player, army) = (step.player, change.army);
        let armies = 0..self.out.state.campaign.players[player].armies.len();
        let totals: Vec<i64> = armies
            .map(|army| self.out.state.pool_total(player, army))
            .collect();
        self.tell(
            player,
            EventKind::Adjusted {
                reason: change.reason.clone(),
            },
        );
        if let Some(world) = change.world {
            self.adjust_world(player, world, change);
        }
        if let Some(points) = change.score.map(i64::from) {
            self.out.state.players[player].banked += points;
            self.tell(
                player,
                EventKind::Awarded {
                    points,
                    total: self.out.state.score(player),
                },
            );
        }
        if let Some(at) = change.at {
            self.out.state.players[player].armies_at[army] = at;
            self.tell(player, EventKind::Placed { army, at });
        }
        for name in &change.remove {
            self.discharge(player, change, name);
        }
        for unit in &change.add {
            self.add(player, change, unit);
        }
        if let Some((name, changes)) = &change.unit {
            self.adjust_unit(player, name, changes);
        }
        for (army, before) in totals.into_iter().enumerate() {
            if self.out.state.pool_total(player, army) > before {
                self.check_limit(step.span, player, army);
            }
        }
    }

    fn adjust_world(&mut self, player: PlayerId, world: At<SpaceId>, change: &Adjustment) {
        let (state, from) = (&self.out.state, self.out.state.owner(world.value));
        if let Some(to) = change.owner {
            if to.is_some() && state.kind(world.value).unownable {
                return self.refuse(world.span, Refusal::Unownable(world.value));
            }
            if let Some(absent) = to.filter(|&to| !state.is_playing(to)) {
                self.refuse(world.span, Refusal::NotPlaying(absent));
            }
            if to != from {
                self.out.state.hand_over(world.value, to, 0);
            }
            self.tell(
                to.unwrap_or(player),
                EventKind::Handed {
                    world: world.value,
                    from,
                    to,
                },
            );
            to.into_iter().for_each(|to| self.check_for_conquest(to));
        }
        let Some(typed) = &change.garrison else {
            return;
        };
        let (owner, campaign) = (self.out.state.owner(world.value), self.out.state.campaign);
        let army = owner.and_then(|owner| {
            names::position(
                &typed.value,
                campaign.players[owner]
                    .armies
                    .iter()
                    .map(|army| army.name.as_str()),
            )
        });
        match army {
            Some(army) => {
                self.out.state.spaces[world.value].garrison = army;
                self.tell(
                    owner,
                    EventKind::Garrisoned {
                        world: world.value,
                        army,
                    },
                );
            }
            None => self.refuse(
                typed.span,
                UnitRefusal::UnknownArmy {
                    typed: typed.value.clone(),
                    world: world.value,
                    owner,
                },
            ),
        }
    }

    /// A War Master who leaves the pool is still the War Master.
    fn discharge(&mut self, player: PlayerId, change: &Adjustment, name: &At<String>) {
        let Some(index) = self.own_unit(player, name) else {
            return;
        };
        let state = &self.out.state;
        let is_in_army = |unit: &Unit| {
            if unit.army == Some(change.army) {
                Ok(())
            } else {
                Err(Unready::NotInArmy)
            }
        };
        if let Err(why) = is_in_army(&state.players[player].units[index]) {
            self.refuse_unit(name, why, state.units_that(player, is_in_army));
        }
        self.tell_unit(player, index, Subject::Removed(change.army), false);
        if self.out.state.players[player].units[index]
            .war_master
            .is_some()
        {
            self.out.state.unit_mut(player, index).army = None;
        } else {
            let old = self.out.state.players[player].units.remove(index);
            self.out.state.night.forget_falls(player, old.name());
        }
    }

    fn add(&mut self, player: PlayerId, change: &Adjustment, unit: &At<Unit>) {
        let state = &mut self.out.state;
        let leader = state
            .find_unit(player, unit.value.name())
            .filter(|&index| state.players[player].units[index].army.is_none());
        let index = leader.unwrap_or(state.players[player].units.len());
        if leader.is_some() {
            let leader = state.unit_mut(player, index);
            let wargear =
                std::mem::replace(&mut leader.profile, unit.value.profile.clone()).wargear;
            leader.profile.wargear = if wargear.is_empty() {
                unit.value.profile.wargear.clone()
            } else {
                wargear
            };
            leader.army = Some(change.army);
        } else if !self.enlist(player, index, unit.clone()) {
            return;
        }
        self.tell_unit(player, index, Subject::Added(change.army), false);
    }

    fn adjust_unit(&mut self, player: PlayerId, name: &At<String>, changes: &UnitChanges) {
        let Some(index) = self.own_unit(player, name) else {
            return changes.name.iter().for_each(|_| self.doubt(player));
        };
        let is_war_master = self.out.state.players[player].units[index]
            .war_master
            .is_some();
        if !is_war_master && (changes.warlord_trait.is_some() || changes.relic.is_some()) {
            self.refuse_unit(name, Unready::NotWarMaster, Vec::new());
        }
        if let Some(new) = &changes.name {
            if self
                .out
                .state
                .find_unit(player, &new.value)
                .is_some_and(|other| other != index)
            {
                return self.refuse(new.span, UnitRefusal::NameTaken(new.value.clone()));
            }
            self.tell_unit(player, index, Subject::Renamed(new.value.clone()), false);
            self.out.state.follow_rename(player, index, &new.value);
        }
        let rules = self.out.state.rules;
        for unfit_change in changes.apply(self.out.state.unit_mut(player, index), rules) {
            self.refuse(
                unfit_change.span,
                UnitRefusal::UnfitChange(name.value.clone(), unfit_change.value),
            );
        }
        let keys: Vec<&str> = changes
            .keys()
            .into_iter()
            .filter(|&key| key != "name")
            .collect();
        if !keys.is_empty() {
            self.tell_unit(player, index, Subject::Set(keys), false);
        }
    }
}
