//! Each player's score, turn by turn.

use serde::Serialize;

use super::view::View;
use crate::campaign::PlayerId;
use crate::words::story::Snapshot;

const MOST_LINES: usize = 10;

#[derive(Serialize)]
pub struct ScoreChart {
    /// It follows a heading, and says if some are left out.
    remark: String,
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

/// Scores by turn, as shares of the chart's width and height.
pub fn chart(view: &View<'_>) -> ScoreChart {
    let closed = &view.outcome.closed;
    let first = Snapshot::first(view.outcome);
    let start = |player: PlayerId| {
        let found = first.scores.iter().find(|score| score.0 == player);
        found.map(|&(_, score)| (0, score))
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
    let mut lines: Vec<(PlayerId, Vec<(usize, i64)>)> = view
        .state
        .standings()
        .into_iter()
        .take(MOST_LINES)
        .map(|player| (player, scores(player)))
        .filter(|line| !line.1.is_empty())
        .collect();
    lines.sort_by_key(|line| line.0);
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
    let is_cut = view.state.contenders().count() > MOST_LINES;
    ScoreChart {
        remark: if is_cut {
            format!(", of the first {MOST_LINES}")
        } else {
            String::new()
        },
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
