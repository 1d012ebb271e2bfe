//! The units that a campaign will be remembered for.

use std::cmp::Reverse;

use serde::Serialize;

use super::steps;
use crate::army::aftermath::Happening;
use crate::army::{Held, Unit};
use crate::campaign::PlayerId;
use crate::play::{Event, EventKind, Outcome, Subject};
use crate::words::careers::{self, Career};
use crate::words::{Wording, capitalised};

const VETERANS_EACH: usize = 3;

#[derive(Serialize)]
pub struct Veteran {
    player: PlayerId,
    name: String,
    /// "War Master", or the unit's army.
    post: String,
    traits: Vec<String>,
    injuries: Vec<String>,
}

#[derive(Serialize)]
pub struct Fallen {
    player: PlayerId,
    name: String,
    /// As in "Phase 3".
    turn: String,
    /// As in "Died at Sable, fighting Bo."
    epitaph: String,
}

/// Each player's few living units with the most traits, from the victor's down.
pub fn veterans(outcome: &Outcome<'_>) -> Vec<Veteran> {
    let state = &outcome.state;
    let names = |held: &[Held]| {
        let name = |held: &Held| held.row(state.rules).name.clone();
        held.iter().map(name).collect()
    };
    let mut veterans = Vec::new();
    for player in state.standings() {
        let mut units: Vec<&Unit> = state
            .units(player)
            .filter(|unit| !unit.dead && !unit.traits.is_empty())
            .collect();
        units.sort_by_key(|unit| {
            let is_leader = unit.leader.is_some();
            Reverse((is_leader, unit.traits.len(), unit.injuries.len()))
        });
        veterans.extend(units.into_iter().take(VETERANS_EACH).map(|unit| Veteran {
            player,
            name: unit.name().to_owned(),
            post: match unit.army {
                Some(army) if unit.leader.is_none() => state.campaign.army(player, army).to_owned(),
                _ => state.rules.leader_title().to_owned(),
            },
            traits: names(&unit.traits),
            injuries: names(&unit.injuries),
        }));
    }
    veterans
}

/// The units that died and stayed dead, in the order that they did.
pub fn fallen(outcome: &Outcome<'_>) -> Vec<Fallen> {
    let careers = careers::all(outcome);
    let mut deaths: Vec<(usize, &Career)> = careers
        .iter()
        .filter_map(|career| Some((last_death(outcome, career)?, career)))
        .collect();
    deaths.sort_by_key(|&(position, _)| position);
    let entry = |(position, career): (usize, &Career)| {
        let death = &outcome.events[position];
        let wording = Wording::new(outcome.state.campaign, death.turn);
        let start = outcome.events[..position]
            .iter()
            .rposition(|event| event.turn != death.turn || event.step != death.step)
            .map_or(0, |before| before + 1);
        let step = &outcome.events[start..position];
        let circumstances = steps::circumstances(wording, career.player, step);
        Fallen {
            player: career.player,
            name: career.name().to_owned(),
            turn: capitalised(&wording.rules.turn_label(death.turn)),
            epitaph: format!("Died{circumstances}."),
        }
    };
    deaths.into_iter().map(entry).collect()
}

/// Its position among the events, unless a starting world's rule or the organiser undid it.
fn last_death(outcome: &Outcome<'_>, career: &Career) -> Option<usize> {
    if career.unit(&outcome.state).is_some_and(|unit| !unit.dead) {
        return None;
    }
    let dies = |event: &Event| {
        matches!(
            event.what,
            EventKind::Unit {
                to: Subject::Underwent(Happening::Died),
                ..
            }
        )
    };
    let revives = |event: &Event| {
        let wording = Wording::new(outcome.state.campaign, event.turn);
        steps::restored(wording, event).is_some()
    };
    let last = career.events.iter().copied().rfind(|&position| {
        let event = &outcome.events[position];
        dies(event) || revives(event)
    });
    last.filter(|&position| dies(&outcome.events[position]))
}
