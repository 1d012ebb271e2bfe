//! What has happened to a unit, under every name that it has had.

use std::collections::HashMap;

use super::{Story, with_causes};
use crate::army::{Held, Unit};
use crate::campaign::PlayerId;
use crate::input::names;
use crate::play::{EventKind, Outcome, State, Subject};
use crate::rules::Recovery;
use crate::words::Wording;

pub struct Career {
    player: PlayerId,
    /// Oldest first, and never empty.
    pub names: Vec<String>,
    /// Positions among the outcome's events, in order.
    events: Vec<usize>,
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
pub fn careers(outcome: &Outcome<'_>) -> Vec<Career> {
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
            EventKind::Unit { name, .. }
            | EventKind::Used {
                unit: Some(name), ..
            } => {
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
    pub fn story(&self, outcome: &Outcome<'_>) -> Story {
        let state = &outcome.state;
        let (name, earlier) = self
            .names
            .split_last()
            .map_or(("", &[][..]), |(last, rest)| (last, rest));
        let once = if earlier.is_empty() {
            String::new()
        } else {
            format!(" (once {})", names::list(earlier, "and"))
        };
        let who = state.campaign.player(self.player);
        let now = match state
            .units(self.player)
            .find(|unit| self.keeps_name && names::same(unit.name(), name))
        {
            Some(unit) => condition(state, self.player, unit),
            None => vec![format!("{name} no longer serves {who}.")],
        };
        let events = with_causes(outcome, |position, _| {
            self.events.binary_search(&position).is_ok()
        });
        let title = format!("{name}{once}, a unit of {who}");
        Story::new(
            outcome,
            title,
            events.into_iter(),
            |wording, event| wording.event(event),
            now,
        )
    }
}

fn condition(state: &State<'_>, player: PlayerId, unit: &Unit) -> Vec<String> {
    let wording = Wording::of(state);
    let name = unit.name();
    let readiness = match unit
        .army
        .filter(|_| state.rules.recovery == Recovery::NextGame)
    {
        _ if unit.dead => format!("{name} is dead."),
        _ if unit.is_ready() => format!("{name} is ready."),
        Some(army) => format!(
            "{name} is sitting out, until {} has played {} without it.",
            wording.army(player, army),
            wording.absence(unit.out)
        ),
        None => format!(
            "{name} is sitting out, with {} to go.",
            wording.absence(unit.out)
        ),
    };
    let line = |what: &str, held: &Held| {
        format!(
            "{what} {}: {}",
            wording.held(held),
            held.row(state.rules).effect
        )
    };
    let traits = unit.traits.iter().map(|held| line("Trait", held));
    [readiness]
        .into_iter()
        .chain(traits)
        .chain(unit.injuries.iter().map(|held| line("Injury", held)))
        .collect()
}
