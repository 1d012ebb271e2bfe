//! The ledger: standings, the scores turn by turn, what changed, and whatever was allowed or adjusted.

use serde::Serialize;

use super::map::drawing::{self, Frame, Ground};
use super::standings::Standings;
use super::{Sheet, View, standings};
use crate::army::aftermath::Happening;
use crate::campaign::PlayerId;
use crate::play::{Event, EventKind, Subject};
use crate::words::{Wording, capitalised};

/// The small maps of a very long campaign on a very big map are thinned to about this many hexes in all.
const MOST_HEXES: usize = 20_000;
const SMALL_MAPS_ACROSS: f64 = 4.0;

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
    changes: Changes,
    exceptions: Vec<Paragraph>,
    maps: Option<Vec<SmallMap>>,
}

#[derive(Serialize)]
struct Changes {
    title: String,
    steps: Vec<Paragraph>,
}

#[derive(Serialize)]
struct Paragraph {
    turn: String,
    player: Option<PlayerId>,
    text: String,
}

#[derive(Serialize)]
struct ScoreChart {
    scores: Vec<AxisMark>,
    turns: Vec<AxisMark>,
    lines: Vec<ScoreLine>,
}

#[derive(Serialize)]
struct AxisMark {
    label: String,
    at: f64,
}

#[derive(Serialize)]
struct ScoreLine {
    player: PlayerId,
    points: Vec<(f64, f64)>,
}

#[derive(Serialize)]
struct SmallMap {
    title: String,
    board: Ground,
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
            adds_up: state.conquest().is_some(),
            players: state.playing().map(score).collect(),
        };
        return Sheet::new("score-track", "Score track", data);
    }
    let last = view.outcome.closed.last().map_or(0, |closed| closed.number);
    let events = &view.outcome.events;
    let steps = |is_wanted: &dyn Fn(&[Event]) -> bool| -> Vec<Paragraph> {
        let steps = events.chunk_by(|one, other| one.turn == other.turn && one.step == other.step);
        steps
            .filter(|step| is_wanted(step))
            .filter_map(|step| paragraph(view, step))
            .collect()
    };
    let is_exception = |event: &Event| {
        matches!(
            event.what,
            EventKind::Allowed { .. } | EventKind::Adjusted { .. }
        )
    };
    let data = &Ledger {
        standings: standings::data(view),
        ending: state
            .ending
            .as_ref()
            .map(|ending| view.wording.ending(ending)),
        turn_name: &rules.turn_name,
        chart: chart(view),
        changes: Changes {
            title: if last == 0 {
                "The set-up".to_owned()
            } else {
                format!("What changed in {}", rules.turn_label(last))
            },
            steps: steps(&|step| step[0].turn == last),
        },
        exceptions: steps(&|step| step.iter().any(is_exception)),
        maps: state.ending.as_ref().map(|_| small_maps(view)),
    };
    Sheet::new("ledger", "Ledger", data)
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
        _ => Some(wording.event(&Event {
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

/// Scores by turn, as shares of the chart's width and height.
fn chart(view: &View<'_>) -> ScoreChart {
    let closed = &view.outcome.closed;
    let start = |player: PlayerId| {
        let worlds = view
            .outcome
            .first_holdings
            .iter()
            .filter(|holding| holding.owner == Some(player) && view.state.stellar().is_some());
        let worth: i64 = worlds
            .map(|holding| i64::from(view.campaign.rules.kind(holding.kind).score))
            .sum();
        (view.campaign.players[player].joins == 1)
            .then_some((0, view.campaign.players[player].score + worth))
    };
    let scores = |player: PlayerId| -> Vec<(usize, i64)> {
        let later = closed.iter().filter_map(|turn| {
            Some((
                turn.number,
                turn.scores.iter().find(|score| score.0 == player)?.1,
            ))
        });
        start(player).into_iter().chain(later).collect()
    };
    let lines: Vec<(PlayerId, Vec<(usize, i64)>)> = view
        .state
        .joined()
        .map(|player| (player, scores(player)))
        .filter(|line| !line.1.is_empty())
        .collect();
    let all = || lines.iter().flat_map(|line| &line.1).map(|point| point.1);
    let least = all().min().unwrap_or(0).min(0);
    let most = all().max().unwrap_or(0).max(4);
    let step = round_step((most - least) / 5 + 1);
    let low = least.div_euclid(step) * step;
    let high = (most.div_euclid(step) + 1) * step;
    let turns = closed.len().max(4);
    let across = |turn: usize| turn as f64 / turns as f64;
    let up = |score: i64| (score - low) as f64 / (high - low) as f64;
    let mut lines: Vec<(PlayerId, Vec<(f64, f64)>)> = lines
        .iter()
        .map(|(player, points)| {
            (
                *player,
                points
                    .iter()
                    .map(|&(turn, score)| (across(turn), up(score)))
                    .collect(),
            )
        })
        .collect();
    let end = |points: &[(f64, f64)]| points.last().map_or(0.0, |point| point.1);
    lines.sort_by(|one, other| end(&one.1).total_cmp(&end(&other.1)));
    ScoreChart {
        scores: (low..=high)
            .step_by(step as usize)
            .map(|score| AxisMark {
                label: score.to_string(),
                at: up(score),
            })
            .collect(),
        turns: (0..=turns)
            .step_by(round_step(turns as i64 / 16 + 1) as usize)
            .map(|turn| AxisMark {
                label: turn.to_string(),
                at: across(turn),
            })
            .collect(),
        lines: lines
            .into_iter()
            .map(|(player, points)| ScoreLine { player, points })
            .collect(),
    }
}

/// The first of 1, 2, 5, 10, 20 and so on that is not below `least`.
fn round_step(least: i64) -> i64 {
    (0..18)
        .flat_map(|power| [1, 2, 5].map(|digit| digit * 10i64.pow(power)))
        .find(|&step| step >= least)
        .unwrap_or(least)
}

fn small_maps(view: &View<'_>) -> Vec<SmallMap> {
    let map = view.map;
    let closed = &view.outcome.closed;
    let (across, down) = drawing::extent(map);
    let room = view.page.width() / SMALL_MAPS_ACROSS - 5.0;
    let frame = Frame::around(map, (room / across).min(1.3 * room / down));
    let all: Vec<_> = map.ids().collect();
    let every = (closed.len() * all.len()).div_ceil(MOST_HEXES).max(1);
    let mut owners: Vec<_> = view
        .outcome
        .first_holdings
        .iter()
        .map(|holding| holding.owner)
        .collect();
    owners.resize(all.len(), None);
    let mut maps = vec![SmallMap {
        title: "At the start".to_owned(),
        board: drawing::ground(view, &frame, &all, &owners),
    }];
    for turn in closed {
        turn.owners
            .iter()
            .for_each(|&(world, owner)| owners[world] = owner);
        if (closed.len() - turn.number).is_multiple_of(every) {
            maps.push(SmallMap {
                title: capitalised(&view.rules.turn_label(turn.number)),
                board: drawing::ground(view, &frame, &all, &owners),
            });
        }
    }
    maps
}
