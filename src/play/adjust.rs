//! What the organiser sets by hand.

use super::bookkeeping::Replay;
use super::event::{EventKind, Subject};
use super::refusal::{Refusal, UnitRefusal, Unready};
use crate::army::{ArmyId, Unit};
use crate::campaign::{Adjustment, PlayerId, Step, UnitChanges};
use crate::input::field::At;
use crate::map::SpaceId;

impl Replay<'_, '_> {
    pub fn adjust(&mut self, step: &Step, change: &Adjustment) {
        let player = step.player;
        let army = change.army;
        let armies = self.out.state.campaign.army_ids(player);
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
            self.rule_set().world_adjusted(self, world, change);
        }
        if let Some(points) = change.score.map(i64::from) {
            self.out.state.players[player].banked += points;
            self.out.state.bank_for_side(player, points);
            self.tell(
                player,
                EventKind::Awarded {
                    points,
                    total: self.out.state.score(player),
                },
            );
            if let Some(side) = self.out.state.players[player].side {
                let total = self.out.state.score(side);
                self.tell(side, EventKind::Awarded { points, total });
            }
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
        for (army, before) in ArmyId::each(totals) {
            if self.out.state.pool_total(player, army) > before {
                self.check_limit(step.span, player, army);
            }
        }
    }

    fn adjust_world(&mut self, player: PlayerId, world: At<SpaceId>, change: &Adjustment) {
        let state = &self.out.state;
        let from = state.owner(world.value);
        if let Some(to) = change.owner {
            if to.is_some() && state.kind(world.value).unownable {
                return self.refuse(world.span, Refusal::Unownable(world.value));
            }
            if let Some(absent) = to.filter(|&to| !state.is_playing(to)) {
                self.refuse(world.span, Refusal::NotPlaying(absent));
            }
            if to != from {
                self.out.state.hand_over(world.value, to, ArmyId::FIRST);
            }
            self.tell(
                to.unwrap_or(player),
                EventKind::Handed {
                    world: world.value,
                    from,
                    to,
                },
            );
            to.into_iter()
                .for_each(|to| self.check_for_outright_win(to));
        }
        let Some(typed) = &change.garrison else {
            return;
        };
        let owner = self.out.state.owner(world.value);
        let campaign = self.out.state.campaign;
        match owner.and_then(|owner| campaign.find_army(owner, &typed.value).ok()) {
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

    /// A leader who leaves the pool is still the leader.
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
        if self.out.state.players[player].units[index].leader.is_some() {
            self.out.state.unit_mut(player, index).army = None;
        } else {
            self.out.state.take_unit(player, index);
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
        let before = self.out.state.players[player].units[index].clone();
        let is_leader = before.leader.is_some();
        if !is_leader && (changes.warlord_trait.is_some() || changes.relic.is_some()) {
            self.refuse_unit(name, Unready::NotLeader, Vec::new());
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
            self.rule_set().unit_renamed(
                &mut self.out.state,
                player,
                before.name(),
                Some(&new.value),
            );
        }
        let rules = self.out.state.rules;
        for unfit_change in changes.apply(self.out.state.unit_mut(player, index), rules) {
            self.refuse(
                unfit_change.span,
                UnitRefusal::UnfitChange(name.value.clone(), unfit_change.value),
            );
        }
        let after = &self.out.state.players[player].units[index];
        for subject in what_was_set(changes, &before, after) {
            self.tell_unit(player, index, subject, false);
        }
    }
}

fn what_was_set(changes: &UnitChanges, before: &Unit, after: &Unit) -> Vec<Subject> {
    let mut subjects = Vec::new();
    let mut others = Vec::new();
    for key in changes.keys() {
        match key {
            "name" => {}
            "traits" => subjects.push(Subject::Relisted {
                injuries: false,
                old: before.traits.clone(),
                new: after.traits.clone(),
            }),
            "injuries" => subjects.push(Subject::Relisted {
                injuries: true,
                old: before.injuries.clone(),
                new: after.injuries.clone(),
            }),
            "out" | "dead" => {}
            _ => others.push(key),
        }
    }
    if changes.out.is_some() || changes.dead.is_some() {
        subjects.push(Subject::Readiness {
            out: after.out,
            dead: after.dead,
        });
    }
    if !others.is_empty() {
        subjects.push(Subject::Set(others));
    }
    subjects
}
