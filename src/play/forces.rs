//! Who is on the table in a battle, and which unit a name means.

use super::battle::Battle;
use super::bookkeeping::Replay;
use super::refusal::{UnitRefusal, Unready};
use super::state::State;
use crate::army::{ArmyId, Unit};
use crate::campaign::{PlayerId, UnitName};
use crate::input::field::At;

/// One side of a battle.
#[derive(Clone, Copy, Debug)]
pub struct Force {
    pub player: PlayerId,
    /// `None` where the player's whole pool is at hand.
    pub army: Option<ArmyId>,
    pub leader: bool,
}

impl Force {
    /// All that the player has.
    pub fn whole(player: PlayerId) -> Self {
        Self {
            player,
            army: None,
            leader: true,
        }
    }

    pub fn includes(&self, unit: &Unit) -> bool {
        if unit.leader.is_some() {
            self.leader
        } else {
            self.army.is_none() || self.army == unit.army
        }
    }

    pub fn can_field(&self, unit: &Unit) -> Result<(), Unready> {
        match (self.includes(unit), &unit.leader) {
            (false, Some(_)) => Err(Unready::OffDuty),
            (false, None) => Err(Unready::Elsewhere),
            (true, _) => readiness(unit),
        }
    }
}

pub fn readiness(unit: &Unit) -> Result<(), Unready> {
    match unit {
        Unit { dead: true, .. } => Err(Unready::Dead),
        Unit { out: 1.., .. } => Err(Unready::SittingOut),
        _ => Ok(()),
    }
}

impl State<'_> {
    /// The attackers' forces, then the defenders'.
    pub fn forces(&self, battle: &Battle) -> Vec<Force> {
        let mut players = battle.players();
        players.dedup();
        let force = |player| self.rules.rule_set.force(self, battle, player);
        players.into_iter().map(force).collect()
    }

    pub fn fieldable(&self, force: Force) -> impl Iterator<Item = &Unit> {
        self.units(force.player)
            .filter(move |unit| force.can_field(unit).is_ok())
    }
}

impl Replay<'_, '_> {
    pub fn refuse_unit(&mut self, name: &At<String>, why: Unready, legal: Vec<String>) {
        self.refuse(
            name.span,
            UnitRefusal::Unready {
                name: name.value.clone(),
                why,
                legal,
            },
        );
    }

    /// One of the player's own units.
    pub fn own_unit(&mut self, player: PlayerId, name: &At<String>) -> Option<usize> {
        self.identify(
            &UnitName {
                name: name.clone(),
                player: Some(player),
            },
            &[Force::whole(player)],
        )
        .map(|(_, index)| index)
    }

    /// The unit that a name means. One in the battle comes before one of the same name elsewhere.
    pub fn identify(&mut self, typed: &UnitName, forces: &[Force]) -> Option<(PlayerId, usize)> {
        let state = &self.out.state;
        let name = &typed.name;
        let is_meant = |player: &PlayerId| typed.player.is_none_or(|meant| meant == *player);
        let find = |player: PlayerId| Some((player, state.find_unit(player, &name.value)?));
        let sides = || forces.iter().map(|force| force.player).filter(is_meant);
        let mut found: Vec<(PlayerId, usize)> = sides().filter_map(find).collect();
        if let [one, other, ..] = found[..] {
            let is_there = |&(player, index): &(PlayerId, usize)| {
                forces.iter().any(|force| {
                    force.player == player && force.includes(&state.players[player].units[index])
                })
            };
            found.retain(is_there);
            if found.len() != 1 {
                self.refuse(
                    name.span,
                    UnitRefusal::Ambiguous {
                        name: name.value.clone(),
                        sides: [one.0, other.0],
                    },
                );
                return None;
            }
        }
        if let Some(&found) = found.first() {
            return Some(found);
        }
        let successor = sides().find_map(|player| {
            Some((
                player,
                state
                    .units(player)
                    .position(|unit| unit.is_of_line(&name.value))?,
            ))
        });
        if let Some((player, index)) = successor {
            let present = state.players[player].units[index].name().to_owned();
            self.refuse_unit(name, Unready::Succeeded(present), Vec::new());
            return successor;
        }
        let elsewhere = state.campaign.player_ids().filter(is_meant).find_map(find);
        if elsewhere.is_none() && !self.is_in_doubt() {
            let among = forces
                .iter()
                .filter(|force| is_meant(&force.player))
                .flat_map(|force| {
                    state
                        .units(force.player)
                        .filter(|unit| force.includes(unit))
                })
                .map(|unit| unit.name().to_owned())
                .collect();
            self.refuse(
                name.span,
                UnitRefusal::UnknownUnit {
                    typed: name.value.clone(),
                    among,
                },
            );
        }
        elsewhere
    }

    /// As `identify`, and refused unless the unit can be on the table.
    pub fn identify_fielded(
        &mut self,
        typed: &UnitName,
        forces: &[Force],
    ) -> Option<(PlayerId, usize)> {
        let (player, index) = self.identify(typed, forces)?;
        let state = &self.out.state;
        let force = forces.iter().find(|force| force.player == player);
        if let Err(why) = force
            .ok_or(Unready::Elsewhere)
            .and_then(|force| force.can_field(&state.players[player].units[index]))
        {
            let legal = forces
                .iter()
                .flat_map(|&force| state.fieldable(force))
                .map(|unit| unit.name().to_owned())
                .collect();
            self.refuse_unit(&typed.name, why, legal);
        }
        Some((player, index))
    }
}
