//! The standings and what is missing, for a terminal.

use unicode_width::UnicodeWidthStr;

use super::wording::{Wording, capitalised};
use crate::campaign::{PlayerId, Turn};
use crate::input::numbers::{counted, grouped};
use crate::play::{Battle, EventKind, FaultLevel, Missing, Outcome, Presence, State};

use crate::problem::{Problem, Remedy};

/// Rows of cells, with each column padded to its widest.
pub fn columns(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell| cell.width())
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows.iter().map(Vec::len).max().unwrap_or(0))
        .map(width)
        .collect();
    let line = |row: &Vec<String>| {
        let padded = |(cell, width): (&String, &usize)| {
            format!("  {cell}{}", " ".repeat(width - cell.width()))
        };
        let cells: String = row.iter().zip(&widths).map(padded).collect();
        format!("{}\n", cells.trim_end())
    };
    rows.iter().map(line).collect()
}

pub fn headline(state: &State<'_>) -> String {
    let turn = capitalised(&state.rules.turn_label(state.turn));
    match &state.ending {
        Some(ending) => Wording::of(state).ending(ending),
        None if state.open => format!("{turn} is open."),
        None => format!("{turn} is next."),
    }
}

/// When the campaign will end, if it is on and that can be told.
pub fn outlook(state: &State<'_>) -> Option<String> {
    let last = state.expected_end()?;
    let turn = state.rules.turn_label(last);
    let wording = Wording::of(state);
    Some(match state.pace().zip(state.rules.victory_points) {
        Some(((pace, leader), goal)) if pace == last => {
            let who = wording.who(leader);
            let unit = wording.score_unit();
            format!(
                "At this pace it ends with {turn}, when {who} reaches {} {unit}.",
                grouped(goal)
            )
        }
        _ => format!("It ends with {turn}."),
    })
}

/// A campaign that is set to run for some turns, and is on course to end sooner.
pub fn early_end(state: &State<'_>) -> Option<Problem> {
    let turns = state.rules.turns?;
    let (pace, _) = state.pace().filter(|&(pace, _)| pace < turns as usize)?;
    let message = format!(
        "at this pace the campaign ends with {}, though it is set to run for {}",
        state.rules.turn_label(pace),
        counted(turns, &state.rules.turn_name)
    );
    Some(Problem::warning(message).remedy(Remedy::DropTarget))
}

/// What a player has beside a score, as in "5 worlds" and "+12 a phase".
pub fn holdings(state: &State<'_>, player: PlayerId) -> Vec<String> {
    let worlds = counted(state.held_by(player).count(), "world");
    let mut cells = Vec::from_iter(state.campaign.has_map().then_some(worlds));
    if state.players[player].presence == Presence::Left {
        cells.push("conceded".to_owned());
    } else if state.ending.is_none() {
        cells.extend(state.rules.rule_set.prospects(state, player));
    }
    cells
}

pub fn standings(state: &State<'_>) -> String {
    state.rules.rule_set.standings(state)
}

/// A row for each of these, with their score and their holdings.
pub fn table_of(state: &State<'_>, players: Vec<PlayerId>) -> String {
    let wording = Wording::of(state);
    let row = |player| {
        let score = wording.score(state.score(player));
        [
            vec![wording.who(player).to_owned(), score],
            holdings(state, player),
        ]
        .concat()
    };
    columns(&players.into_iter().map(row).collect::<Vec<_>>())
}

/// What is known of a game that is still to be played.
pub fn game_details(state: &State<'_>, battle: &Battle) -> Vec<String> {
    let mut details = Wording::of(state).particulars(battle);
    let postponed = |_| format!("postponed from {}", state.rules.turn_label(battle.declared));
    details.extend(battle.result.map(postponed));
    details
}

/// The games to play, and whatever else is missing. Empty if there is nothing to tell.
pub fn outstanding(state: &State<'_>, missing: &[Missing]) -> String {
    let wording = Wording::of(state);
    let games = state.games().into_iter().map(|battle| {
        [vec![wording.battle(&battle)], game_details(state, &battle)]
            .concat()
            .join(", ")
    });
    let is_lack = |missing: &&Missing| {
        !(matches!(missing, Missing::KeptOpen | Missing::Play)
            && state.rules.rule_set.closes_on_request())
    };
    let has_games = missing
        .iter()
        .any(|missing| matches!(missing, Missing::Result(_)))
        || state.games().iter().any(|battle| battle.result.is_some());
    let missing = missing.iter().filter(is_lack).map(|missing| {
        format!(
            "{}: {}",
            capitalised(&wording.missing(missing)),
            wording.remedy(missing)
        )
    });
    let sections = [
        (
            "Still to play",
            games.filter(|_| has_games).collect::<Vec<_>>(),
        ),
        ("Still missing", missing.collect()),
    ];
    let section =
        |(title, lines): &(&str, Vec<String>)| format!("\n{title}:\n  {}\n", lines.join("\n  "));
    sections
        .iter()
        .filter(|(_, lines)| !lines.is_empty())
        .map(section)
        .collect()
}

/// What holds in this turn, and the units that cannot be fielded.
pub fn conditions(state: &State<'_>) -> String {
    let wording = Wording::of(state);
    let mut lines = state.rules.rule_set.conditions(state);
    for player in state.playing().filter(|_| state.ending.is_none()) {
        let absent = state.units(player).filter(|unit| !unit.is_ready());
        let absent: Vec<String> = absent
            .map(|unit| {
                format!(
                    "{} ({})",
                    unit.name(),
                    if unit.dead {
                        "dead".to_owned()
                    } else {
                        wording.absence(unit.out)
                    }
                )
            })
            .collect();
        lines.extend(
            (!absent.is_empty())
                .then(|| format!("Out for {}: {}", wording.who(player), absent.join(", "))),
        );
    }
    if lines.is_empty() {
        String::new()
    } else {
        format!("\n{}\n", lines.join("\n"))
    }
}

/// What the close of this turn brought, and then how things stand.
pub fn closing(outcome: &Outcome<'_>, number: usize) -> String {
    let state = &outcome.state;
    let wording = Wording::new(state.campaign, number);
    let events = outcome.events_of(number);
    let after_steps = events
        .iter()
        .rposition(|event| event.step.is_some())
        .map_or(0, |last| last + 1);
    let mut text = format!("{} is closed", capitalised(&state.rules.turn_label(number)));
    text += if after_steps == 0 {
        ", with nothing played.\n"
    } else {
        ".\n"
    };
    for (index, event) in events.iter().enumerate() {
        let is_shown_below = matches!(event.what, EventKind::Scored { .. } | EventKind::Ended(_));
        if (index >= after_steps && !is_shown_below) || event.rolled {
            text += &format!("  {}\n", wording.event(event));
        }
    }
    format!("{text}\n{}", headline(state))
}

/// What `resolve` accepted and what happened in the turns that were not settled, and then how things stand.
pub fn summary(outcome: &Outcome<'_>) -> String {
    let state = &outcome.state;
    let campaign = state.campaign;
    let mut text = String::new();
    for fault in outcome
        .faults
        .iter()
        .filter(|fault| fault.level == FaultLevel::Drift)
    {
        let told = Wording::new(campaign, fault.turn).fault(fault).message;
        text += &format!(
            "Accepted in {}: {told}.\n",
            state.rules.turn_label(fault.turn)
        );
    }
    let is_news = |number: usize| number > 0 && !campaign.is_settled(number);
    let news: Vec<_> = outcome
        .events
        .iter()
        .filter(|event| is_news(event.turn) && !matches!(event.what, EventKind::Ended(_)))
        .collect();
    for events in news.chunk_by(|one, other| one.turn == other.turn) {
        let wording = Wording::new(campaign, events[0].turn);
        text += &format!(
            "{}\n",
            capitalised(&wording.rules.turn_label(events[0].turn))
        );
        text.extend(
            events
                .iter()
                .map(|event| format!("  {}\n", wording.event(event))),
        );
    }
    let gap = if text.is_empty() { "" } else { "\n" };
    // A turn that waited for the one just closed has not been played, so nothing is missing from it.
    let has_waited = outcome
        .closed
        .last()
        .is_some_and(|closed| !closed.was_settled)
        && campaign.turn(state.turn).is_some_and(Turn::only_waits);
    let missing = if has_waited {
        &[]
    } else {
        &outcome.missing[..]
    };
    format!(
        "{text}{gap}{}\n{}{}",
        headline(state),
        standings(state),
        outstanding(state, missing)
    )
}
