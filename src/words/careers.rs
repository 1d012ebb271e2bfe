//! Each unit's events, under every name that it has had.

use std::collections::HashMap;

use super::Wording;
use crate::army::Unit;
use crate::campaign::PlayerId;
use crate::input::names;
use crate::play::{EventKind, Outcome, State, Subject};

pub struct Career {
    pub player: PlayerId,
    /// Oldest first, and never empty.
    pub names: Vec<String>,
    /// Positions among the outcome's events, in order.
    pub events: Vec<usize>,
    /// Its last name has not passed to another unit.
    keeps_name: bool,
}

#[derive(Default)]
struct Register {
    careers: Vec<Career>,
    by_name: HashMap<(PlayerId, String), usize>,
}

impl Register {
    fn career(&mut self, player: PlayerId, name: &str) -> usize {
        *self
            .by_name
            .entry((player, names::fold(name)))
            .or_insert_with(|| {
                self.careers.push(Career {
                    player,
                    names: vec![name.to_owned()],
                    events: Vec::new(),
                    keeps_name: true,
                });
                self.careers.len() - 1
            })
    }

    fn note(&mut self, player: PlayerId, name: &str, event: usize) -> usize {
        let career = self.career(player, name);
        self.careers[career].events.push(event);
        career
    }

    fn retire(&mut self, player: PlayerId, name: &str) {
        if let Some(career) = self.by_name.remove(&(player, names::fold(name))) {
            self.careers[career].keeps_name = false;
        }
    }
}

/// Every unit that the campaign has had. A replacement that reuses a name is another unit.
pub fn all(outcome: &Outcome<'_>) -> Vec<Career> {
    let mut register = Register::default();
    for (player, setup) in PlayerId::each(&outcome.state.campaign.players) {
        for unit in &setup.units {
            register.career(player, unit.name());
        }
    }
    for (position, event) in outcome.events.iter().enumerate() {
        let Some(player) = event.player else { continue };
        match &event.what {
            EventKind::Unit {
                name,
                to: Subject::Renamed(new),
            } => {
                let career = register.note(player, name, position);
                register.by_name.remove(&(player, names::fold(name)));
                register.retire(player, new);
                register.by_name.insert((player, names::fold(new)), career);
                register.careers[career].names.push(new.clone());
            }
            EventKind::Special(special) => {
                let wording = Wording::new(outcome.state.campaign, event.turn);
                if let Some(name) = special.account(wording, player).unit {
                    register.note(player, &name, position);
                }
            }
            EventKind::Unit { name, .. } => {
                register.note(player, name, position);
            }
            EventKind::Replaced { old, new } => {
                register.note(player, old, position);
                register.retire(player, old);
                for name in new {
                    register.note(player, name, position);
                }
            }
            EventKind::Succeeded { old, new } => {
                for name in old.iter().chain([new]) {
                    register.note(player, name, position);
                }
            }
            _ => {}
        }
    }
    register.careers
}

impl Career {
    /// Its latest.
    pub fn name(&self) -> &str {
        self.names.last().map_or("", String::as_str)
    }

    /// As it is now, unless it has left its player's service.
    pub fn unit<'s>(&self, state: &'s State<'_>) -> Option<&'s Unit> {
        let mut units = state.units(self.player);
        units.find(|unit| self.keeps_name && names::same(unit.name(), self.name()))
    }
}
