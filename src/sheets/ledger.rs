//! The ledger: standings, the scores turn by turn, what changed, and whatever was allowed or adjusted.

use serde::Serialize;

use super::kit::Sheet;
use super::map::{self, Board};
use super::score_chart::{self, ScoreChart};
use super::standings;
use super::standings::Standings;
use super::view::View;
use crate::army::aftermath::Happening;
use crate::campaign::PlayerId;
use crate::play::{Event, EventKind, Subject};
use crate::words::story::{self, NewsLine, Snapshot};
use crate::words::{Wording, capitalised};

/// The small maps of a very long campaign on a very big map are thinned to about this many hexes in all.
const MOST_HEXES: usize = 20_000;
const SMALL_MAPS_ACROSS: f64 = 4.0;
const MOST_LISTED: usize = 3;

#[derive(Serialize)]
struct ScoreTrack<'a> {
    turn_name: &'a str,
    adds_up: bool,
    players: Vec<Score>,
}

#[derive(Serialize)]
struct Score {
    player: PlayerId,
    score: i64,
}

#[derive(Serialize)]
struct Ledger<'a> {
    standings: Standings,
    ending: Option<String>,
    turn_name: &'a str,
    chart: ScoreChart,
    headline: String,
    news: Vec<NewsLine>,
    changes: Changes,
    exceptions: Vec<Paragraph>,
    maps: Option<Vec<SmallMap>>,
}

#[derive(Serialize)]
struct Changes {
    title: String,
}

#[derive(Serialize)]
struct Paragraph {
    turn: String,
    player: Option<PlayerId>,
    text: String,
}

#[derive(Serialize)]
struct SmallMap {
    title: String,
    board: Board,
}

pub fn sheet(view: &View<'_>) -> Sheet {
    let state = view.state;
    let rules = view.rules;
    if !view.is_dated() {
        let score = |player: PlayerId| Score {
            player,
            score: state.score(player),
        };
        let data = &ScoreTrack {
            turn_name: &rules.turn_name,
            adds_up: rules.rule_set.adds_up_scores(rules),
            players: state.in_contention().map(score).collect(),
        };
        return Sheet::new("score-track", "Score track", data);
    }
    let last = view.outcome.closed.last().map_or(0, |closed| closed.number);
    let news = story::news(view.outcome, last);
    let lines: Vec<NewsLine> = news.lines.into_iter().chain(news.owed).collect();
    let data = &Ledger {
        standings: standings::data(view),
        ending: state
            .ending
            .as_ref()
            .map(|ending| view.wording.ending(ending)),
        turn_name: &rules.turn_name,
        chart: score_chart::chart(view),
        changes: Changes {
            title: if last == 0 {
                "The set-up".to_owned()
            } else {
                format!("What changed in {}", rules.turn_label(last))
            },
        },
        headline: news.headline,
        news: lines,
        exceptions: exceptions(view),
        maps: (state.ending.is_some() && view.campaign.has_map()).then(|| small_maps(view)),
    };
    Sheet::new("ledger", "Ledger", data)
}

/// Each step that was allowed or adjusted. A run of them with one reason, such as an import, is one line.
fn exceptions(view: &View<'_>) -> Vec<Paragraph> {
    fn reason(step: &[Event]) -> Option<(usize, Option<PlayerId>, &str)> {
        step.iter().find_map(|event| match &event.what {
            EventKind::Allowed { reason } | EventKind::Adjusted { reason } => {
                Some((event.turn, event.player, reason.as_str()))
            }
            _ => None,
        })
    }
    let steps = view
        .outcome
        .events
        .chunk_by(|one, other| (one.turn, one.step) == (other.turn, other.step));
    let steps: Vec<&[Event]> = steps.filter(|step| reason(step).is_some()).collect();
    let told = |run: &[&[Event]]| match (paragraph(view, run[0]), reason(run[0])) {
        (Some(first), Some((.., reason))) if run.len() > MOST_LISTED => {
            vec![Paragraph {
                text: format!("{} changes: {reason}", run.len()),
                ..first
            }]
        }
        _ => run
            .iter()
            .filter_map(|step| paragraph(view, step))
            .collect(),
    };
    steps
        .chunk_by(|one, other| reason(one) == reason(other))
        .flat_map(told)
        .collect()
}

/// One step's events, without those that only show the working.
fn paragraph(view: &View<'_>, step: &[Event]) -> Option<Paragraph> {
    let wording = Wording::new(view.campaign, step[0].turn);
    let sentence = |event: &Event| match &event.what {
        EventKind::Scored { .. }
        | EventKind::Ended(_)
        | EventKind::Unit {
            to: Subject::SatOut(_) | Subject::Underwent(Happening::RolledAgain(..)),
            ..
        } => None,
        EventKind::Unit {
            name,
            to: Subject::Underwent(Happening::Result { chart, roll, .. }),
        } => Some(format!(
            "{name} rolled {roll} {}.",
            wording.rules.row(*chart, *roll).name
        )),
        _ => Some(wording.told(&Event {
            rolled: false,
            ..event.clone()
        })),
    };
    let sentences: Vec<String> = step
        .iter()
        .filter_map(sentence)
        .map(|text| {
            if text.ends_with(['.', '!', '?']) {
                text
            } else {
                text + "."
            }
        })
        .collect();
    let player = step[0].step.and_then(|index| {
        Some(
            view.campaign
                .turns
                .get(step[0].turn.checked_sub(1)?)?
                .steps
                .get(index)?
                .player,
        )
    });
    (!sentences.is_empty()).then(|| Paragraph {
        turn: capitalised(&view.rules.turn_label(step[0].turn)),
        player,
        text: sentences.join(" "),
    })
}

fn small_maps(view: &View<'_>) -> Vec<SmallMap> {
    let turns = view.outcome.closed.len();
    let width = view.page.width() / SMALL_MAPS_ACROSS - 5.0;
    let every = (turns * view.map.spaces().len())
        .div_ceil(MOST_HEXES)
        .max(1);
    let small = |turn: usize| {
        let snapshot = Snapshot::after(view.outcome, turn);
        SmallMap {
            title: match turn {
                0 => "At the start".to_owned(),
                _ => capitalised(&view.rules.turn_label(turn)),
            },
            board: map::figure(view, &snapshot, &[], &[], (width, 1.3 * width)).into(),
        }
    };
    (0..=turns)
        .filter(|&turn| turn == 0 || (turns - turn).is_multiple_of(every))
        .map(small)
        .collect()
}
