//! A turn's events as lines of news. Imports, dice and the organiser's tidying are left out.

use indexmap::IndexMap;

use super::casualties;
use super::line::{NewsLine, Topic};
use crate::army::aftermath::Happening;
use crate::campaign::{BattleResult, PlayerId};
use crate::map::SpaceId;
use crate::play::{Battle, Cause, Event, EventKind, Subject};
use crate::words::Wording;

/// In the order that things happened, except that each player's claims come together, at the end.
pub fn lines(wording: Wording<'_>, events: &[Event]) -> Vec<NewsLine> {
    let mut lines = Vec::new();
    let mut claims = IndexMap::<PlayerId, (Vec<SpaceId>, Vec<String>)>::new();
    let mut start = 0;
    for step in events.chunk_by(|one, other| one.step.is_some() && one.step == other.step) {
        start += step.len();
        let notes = notes(step);
        if let (Some(player), EventKind::Claimed(world)) = (step[0].player, &step[0].what) {
            let (worlds, their_notes) = claims.entry(player).or_default();
            worlds.push(*world);
            their_notes.extend(notes);
            continue;
        }
        let line = |event| line(wording, event, step, &events[start..]);
        let mut told: Vec<NewsLine> = step.iter().filter_map(line).collect();
        if told.is_empty() && !notes.is_empty() {
            told.push(NewsLine::new(Topic::Note, "", "").of(step[0].player));
        }
        if let Some(first) = told.first_mut() {
            first.note = joined(&notes);
            first.detail = casualties::detail(wording, step);
        }
        lines.extend(told);
    }
    for (player, (worlds, notes)) in claims {
        let rest = format!(" claimed {}.", wording.worlds(&worlds, "and"));
        let mut line = NewsLine::new(Topic::Claim, wording.who(player), rest);
        line.note = joined(&notes);
        lines.push(line.of([player]).at(worlds));
    }
    lines
}

/// "Ann against Bo at Sable".
pub fn fixture(wording: Wording<'_>, battle: &Battle) -> String {
    let sides: Vec<&str> = battle
        .sides()
        .into_iter()
        .map(|player| wording.who(player))
        .collect();
    let at = battle
        .world
        .map(|world| format!(" at {}", wording.world(world)));
    sides.join(" against ") + &at.unwrap_or_default()
}

/// One line for all the games that have no result yet.
pub fn owed(wording: Wording<'_>, games: &[Battle]) -> Option<NewsLine> {
    let fixtures: Vec<String> = games.iter().map(|game| fixture(wording, game)).collect();
    let rest = format!(" {}.", fixtures.join("; "));
    (!games.is_empty()).then(|| {
        NewsLine::new(Topic::Owed, "Still to play:", rest)
            .at(games.iter().filter_map(|game| game.world))
    })
}

/// Where and against whom a unit of `player` met its end, as in " at Sable, fighting Bo".
pub fn circumstances(wording: Wording<'_>, player: PlayerId, step: &[Event]) -> String {
    let told = step.iter().find_map(|event| match &event.what {
        EventKind::Fought(battle) => {
            let foe = battle.sides().into_iter().find(|&side| side != player)?;
            let scene = wording.scene(battle);
            Some(format!("{scene}, fighting {}", wording.who(foe)))
        }
        _ => wording.account(event).scene.map(str::to_owned),
    });
    told.unwrap_or_default()
}

/// The unit whose destruction this event undoes.
pub fn restored(wording: Wording<'_>, event: &Event) -> Option<String> {
    let account = wording.account(event);
    account.unit.filter(|_| account.restores)
}

fn notes(step: &[Event]) -> Vec<String> {
    let note = |event: &Event| match &event.what {
        EventKind::Note(note) => Some(note.clone()),
        EventKind::Unit {
            name,
            to: Subject::Noted(note),
        } => Some(format!("{name}: {note}")),
        _ => None,
    };
    let mut notes: Vec<String> = step.iter().rev().filter_map(note).collect();
    notes.retain(|note| !note.trim().is_empty());
    notes
}

fn joined(notes: &[String]) -> Option<String> {
    let words: Vec<String> = notes
        .iter()
        .map(|note| note.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect();
    (!words.is_empty()).then(|| words.join(" / "))
}

/// `later` is the rest of the turn.
fn line(wording: Wording<'_>, event: &Event, step: &[Event], later: &[Event]) -> Option<NewsLine> {
    let who = event.player.map_or("", |player| wording.who(player));

    let line = match &event.what {
        EventKind::Fought(battle) => return fought(wording, battle),
        EventKind::Joined { home: None, .. } if event.turn == 0 => return None,
        EventKind::Joined { home, .. } => {
            let verb = if event.turn == 0 { "began" } else { "joined" };
            let rest = home.map_or(".".to_owned(), |home| {
                format!(" at {}.", wording.world(home))
            });
            NewsLine::new(Topic::Player, format!("{who} {verb}"), rest)
        }
        EventKind::Returned { .. } => NewsLine::new(Topic::Player, format!("{who} came back"), "."),
        EventKind::Left { released } => {
            let rest = match released.as_slice() {
                [] => ".".to_owned(),
                worlds => format!(", and gave up {}.", wording.worlds(worlds, "and")),
            };
            NewsLine::new(Topic::Player, format!("{who} conceded"), rest)
        }
        EventKind::Unit {
            name,
            to: Subject::Underwent(Happening::Died),
        } => {
            let undoes = |other: &Event| {
                other.player == event.player && restored(wording, other).as_ref() == Some(name)
            };
            let topic = if later.iter().any(undoes) {
                Topic::Other
            } else {
                Topic::Death
            };
            let rest = circumstances(wording, event.player?, step) + ".";
            NewsLine::new(topic, format!("{who}'s {name} died"), rest)
        }
        // A capture that was a battle's prize is told with that battle.
        EventKind::Captured { world, from }
            if *from != event.player && !is_prize(wording, *world, step) =>
        {
            let lead = format!("{who} took {}", wording.world(*world));
            let loser = from.map(|loser| format!(" from {}", wording.who(loser)));
            NewsLine::new(Topic::Result, lead, loser.unwrap_or_default() + ".")
        }
        EventKind::Handed { from, to, .. } if from != to => ruling(wording, event, step),
        EventKind::Awarded { .. } => ruling(wording, event, step),
        EventKind::MapChanged(_) => {
            NewsLine::new(Topic::Ruling, "", wording.account(event).sentence)
        }

        EventKind::Ended(ending) => {
            let verb = match ending.winners.len() {
                1 => "won the campaign",
                _ => "shared the victory",
            };
            let lead = format!("{} {verb}", wording.players(&ending.winners, "and"));
            let rest = match ending.cause {
                Cause::Time | Cause::Called => ".".to_owned(),
                _ => format!(". It ended when {}.", wording.cause(ending)),
            };
            NewsLine::new(Topic::Ending, lead, rest).of(ending.winners.iter().copied())
        }
        _ => wording.account(event).news?,
    };
    Some(line.of(event.player).at(wording.account(event).worlds))
}

fn is_prize(wording: Wording<'_>, world: SpaceId, step: &[Event]) -> bool {
    step.iter().any(|event| match &event.what {
        EventKind::Fought(battle) => {
            battle.captured.or(battle.world) == Some(world) && !wording.spoils(battle).is_empty()
        }
        _ => false,
    })
}

/// What the organiser gave, with the reason.
fn ruling(wording: Wording<'_>, event: &Event, step: &[Event]) -> NewsLine {
    let reason = step.iter().find_map(|event| match &event.what {
        EventKind::Adjusted { reason } => Some(reason.trim_end_matches('.')),
        _ => None,
    });
    let fact = wording.account(event).sentence;
    let rest = match reason {
        Some(reason) => format!("{}: {reason}.", fact.trim_end_matches('.')),
        None => fact,
    };
    NewsLine::new(Topic::Ruling, "", rest)
}

fn fought(wording: Wording<'_>, battle: &Battle) -> Option<NewsLine> {
    let topic = match battle.result? {
        BattleResult::Won | BattleResult::Lost | BattleResult::Drawn => Topic::Result,
        BattleResult::Unplayed | BattleResult::Postponed => Topic::Other,
    };
    let winner = battle.decision().map(|(winner, _)| winner);
    let friendly = if battle.friendly {
        " in a friendly"
    } else {
        ""
    };
    let rest = wording.scene(battle) + friendly + &wording.spoils(battle) + ".";
    let line = NewsLine::new(topic, wording.verdict(battle), rest)
        .of(winner.into_iter().chain(battle.sides()));
    Some(line.at(battle.world).at(battle.captured))
}
