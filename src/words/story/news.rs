//! A turn's news.

use super::headline::Facts;
use super::line::{NewsLine, Topic};
use super::snapshot::{self, Placing, Snapshot};
use super::steps;
use super::tales::{self, Moment};
use crate::campaign::PlayerId;
use crate::map::SpaceId;
use crate::play::{Event, EventKind, Outcome};
use crate::words::{Wording, capitalised};

/// More would crowd out what happened.
const MOST_MOMENTS: usize = 3;

/// What happened in one turn, as a player would tell it.
#[derive(Clone, Debug)]
pub struct News {
    /// The turn's number, or 0 for the set-up.
    pub turn: usize,
    /// As in "Phase 3".
    pub label: String,
    pub date: Option<String>,
    /// The turn has not closed, so this is the news so far.
    pub open: bool,
    /// As in "Ann takes Anvil, and the lead".
    pub headline: String,
    /// What makes it a story, and then what happened in order, with the claims last.
    pub lines: Vec<NewsLine>,
    /// The games that were still to be played.
    pub owed: Option<NewsLine>,
    /// The worlds that changed hands.
    pub changed: Vec<SpaceId>,
    pub standings: Vec<Placing>,
    pub after: Snapshot,
}

impl News {
    /// The lines that are worth a place on paper, without what became of each unit.
    pub fn highlights(&self) -> Vec<NewsLine> {
        let lasting = self
            .lines
            .iter()
            .filter(|line| line.topic != Topic::Other || line.note.is_some());
        lasting
            .map(|line| NewsLine {
                detail: None,
                ..line.clone()
            })
            .collect()
    }

    /// As in "Phase 3, 2027-02-26", or "Phase 4 so far".
    pub fn dated(&self) -> String {
        let so_far = if self.open { " so far" } else { "" };
        let date = self.date.as_ref().map(|date| format!(", {date}"));
        format!("{}{so_far}{}", self.label, date.unwrap_or_default())
    }
}

/// The set-up, every closed turn, and an open turn in which something has happened.
pub fn all(outcome: &Outcome<'_>) -> Vec<News> {
    let moments = tales::moments(outcome, last_closed(outcome));
    let mut turns: Vec<News> = (0..=last_closed(outcome))
        .map(|turn| told(outcome, turn, &moments))
        .collect();
    turns.extend(so_far(outcome));
    turns
}

/// The last closed turn's.
pub fn latest(outcome: &Outcome<'_>) -> Option<News> {
    Some(news(outcome, outcome.closed.last()?.number))
}

/// The newest that there is: of the open turn once something has happened in it, and else of the turn before.
pub fn current(outcome: &Outcome<'_>) -> News {
    so_far(outcome).unwrap_or_else(|| news(outcome, last_closed(outcome)))
}

fn last_closed(outcome: &Outcome<'_>) -> usize {
    outcome.closed.last().map_or(0, |closed| closed.number)
}

fn so_far(outcome: &Outcome<'_>) -> Option<News> {
    let state = &outcome.state;
    let turn = state.campaign.turns.get(last_closed(outcome))?;
    let has_news = turn.steps.iter().any(|step| !step.action.is_tidying());
    (state.open && has_news).then(|| news(outcome, state.turn))
}

/// `turn` is 0 for the set-up. One that has not closed is told as far as it has got.
pub fn news(outcome: &Outcome<'_>, turn: usize) -> News {
    told(outcome, turn, &tales::moments(outcome, turn))
}

fn told(outcome: &Outcome<'_>, turn: usize, moments: &[Moment]) -> News {
    let state = &outcome.state;
    let campaign = state.campaign;
    let wording = Wording::new(campaign, turn);
    let open = turn > last_closed(outcome);
    // Players concede as a turn starts, but if that ends the campaign it belongs with the last turn played.
    let is_final = (state.ending.as_ref()).is_some_and(|ending| ending.turn == turn);
    let through = if is_final { state.turn } else { turn };
    let events = between(&outcome.events, turn, through);

    let before = Snapshot::after(outcome, turn.saturating_sub(1));
    let after = if open || is_final {
        Snapshot::now(state)
    } else {
        Snapshot::after(outcome, turn)
    };
    let mut gone: Vec<PlayerId> = Vec::new();
    for event in between(&outcome.events, 0, through) {
        match event.what {
            EventKind::Left { .. } => gone.extend(event.player),
            EventKind::Returned { .. } => gone.retain(|&player| Some(player) != event.player),
            _ => {}
        }
    }
    let standings = after.standings(outcome, &before, &gone);
    let changed = after.changes(outcome, &before);
    let mut moments = tales::greatest(moments.iter().filter(|moment| moment.turn == turn));
    moments.truncate(MOST_MOMENTS);
    let mut lines: Vec<NewsLine> = moments.iter().map(|moment| moment.line()).collect();
    lines.extend(steps::lines(wording, events));
    let closed = outcome.closed.iter().find(|closed| closed.number == turn);
    for player in lines.iter_mut().filter_map(|line| line.player.as_mut()) {
        // A line bears the mark of the side that its player was on then.
        let side = closed.map_or(state.players[*player].side, |closed| closed.sides[*player]);
        *player = side.unwrap_or(*player);
    }
    let facts = Facts {
        outcome,
        wording,
        events,
        moments: &moments,
        lines: &lines,
        changed: &changed,
        standings: &standings,
    };
    let (label, headline) = if turn == 0 && !is_final {
        ("Set-up".to_owned(), "The war begins".to_owned())
    } else {
        let label = capitalised(&wording.rules.turn_label(turn));
        (label, facts.headline())
    };
    let games = if open {
        state.games()
    } else {
        snapshot::postponed(outcome, turn)
    };
    News {
        turn,
        label,
        date: campaign
            .turn(turn)
            .and_then(|turn| Some(turn.date?.to_string())),
        open,
        headline,
        lines,
        owed: steps::owed(wording, &games).filter(|_| !is_final),
        changed: changed.iter().map(|change| change.space).collect(),
        standings,
        after,
    }
}

/// The events of the turns from `first` to `last`.
fn between(events: &[Event], first: usize, last: usize) -> &[Event] {
    let start = events.partition_point(|event| event.turn < first);
    let end = events.partition_point(|event| event.turn <= last);
    &events[start..end.max(start)]
}
