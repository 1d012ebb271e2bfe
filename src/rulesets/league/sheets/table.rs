//! The table of sides and players, and the page that it has where there is no map.

use serde::Serialize;

use super::round;
use crate::campaign::PlayerId;
use crate::input::numbers::grouped;
use crate::rulesets::league::{League, Scoring};
use crate::sheets::lettering::{self, Face, POINT};
use crate::sheets::score_chart::{self, ScoreChart};
use crate::sheets::{Sheet, View};

/// The measures of league-parts.typ and table-league.typ, in millimetres.
const SCORE_ROW: f64 = 16.0;
const SCORE_FIGURES: f64 = 24.0;
const HEADS: f64 = 20.0;
const TALLEST_ROW: f64 = 17.0;
const CHART: f64 = 105.0;
/// What a row takes beside its name, in ems.
const ROW_FIGURES: f64 = 12.5;
const MOST_IN_A_COLUMN: usize = 24;

/// The contenders' scores, in large figures.
#[derive(Serialize)]
pub struct Scoreboard {
    across: usize,
    scores: Vec<Score>,
    #[serde(skip)]
    pub height: f64,
}

#[derive(Serialize)]
struct Score {
    contender: PlayerId,
    score: String,
    has_won: bool,
}

#[derive(Serialize)]
pub struct Row {
    /// Those who tie share one, and a leaver has none.
    rank: Option<usize>,
    player: PlayerId,
    /// Whose mark they bear.
    contender: PlayerId,
    /// What follows the name.
    aside: String,
    /// Won, drawn and lost.
    games: [u32; 3],
    points: String,
    /// Of the most points that anyone has.
    share: f64,
}

/// A contender that has a score on the map.
#[derive(Serialize)]
pub struct Power {
    #[serde(flatten)]
    row: Row,
    score: String,
    worlds: usize,
    bonuses: String,
}

#[derive(Serialize)]
struct TablePage {
    scoreboard: Option<Scoreboard>,
    rows: Vec<Row>,
    columns: usize,
    /// Of a name, in points.
    size: f64,
    /// The least height of a row.
    row: f64,
    has_boxes: bool,
    turn_name: String,
    /// If the table leaves room for it.
    chart: Option<ScoreChart>,
}

pub fn scoreboard(view: &View<'_>) -> Scoreboard {
    let state = view.state;
    let mut contenders = state.standings();
    contenders.retain(|&contender| state.is_playing(contender));
    let across = evenly(contenders.len(), 5);
    let column = view.page.width() / across as f64 - SCORE_FIGURES;
    let height = |&contender: &PlayerId| {
        let lines = Face::SlimBold.lines(view.campaign.player(contender), 11.0, column + 10.0);
        SCORE_ROW + lettering::pitch(11.0) * (lines - 1.0)
    };
    let tallest = |row: &[PlayerId]| row.iter().map(height).fold(0.0, f64::max);
    let score = |&contender: &PlayerId| Score {
        contender,
        score: grouped(state.score(contender)),
        has_won: state.has_won(contender),
    };
    Scoreboard {
        across,
        scores: contenders.iter().map(score).collect(),
        height: contenders.chunks(across).map(tallest).sum::<f64>() + 4.0,
    }
}

/// How many make a row, so that the rows are about as full as each other.
pub fn evenly(count: usize, most: usize) -> usize {
    count.div_ceil(count.div_ceil(most.max(1)).max(1)).max(1)
}

/// `ranked` is from the best down.
pub fn rows(league: League<'_>, ranked: &[PlayerId]) -> Vec<Row> {
    let standing = |player| {
        let tie_break = league.rules.rule_set.tie_break(league.state, player);
        (league.score(player), tie_break)
    };
    let playing = ranked.iter().filter(|&&player| league.is_playing(player));
    let standings: Vec<_> = playing.map(|&player| standing(player)).collect();
    let most = ranked
        .iter()
        .map(|&player| league.points(player))
        .fold(1, i64::max);
    let row = |&player: &PlayerId| {
        let record = league.record(player);
        let theirs = standing(player);
        let ahead = standings.iter().filter(|&&other| other > theirs).count();
        Row {
            rank: league.is_playing(player).then_some(ahead + 1),
            player,
            contender: league.contender_of(player),
            aside: match player {
                _ if league.has_won(player) => "winner".to_owned(),
                _ if !league.is_playing(player) => "left".to_owned(),
                _ => league.campaign.players[player].faction.clone(),
            },
            games: [record.won, record.drawn, record.lost],
            points: grouped(league.points(player)),
            share: league.points(player).max(0) as f64 / most as f64,
        }
    };
    ranked.iter().map(row).collect()
}

pub fn powers(view: &View<'_>) -> Vec<Power> {
    let league = League::of(view.state);
    let power = |row: Row| Power {
        score: grouped(league.score(row.player)),
        worlds: league.held_by(row.player).count(),
        bonuses: round::bonus_names(view, row.player),
        row,
    };
    rows(league, &league.standings())
        .into_iter()
        .map(power)
        .collect()
}

/// The names are as large as will fit one page.
pub fn sheet(view: &View<'_>) -> Sheet {
    let league = League::of(view.state);
    let players = league.table();
    let has_scores = view.campaign.has_sides() || league.settings.scoring != Scoring::Points;
    let scoreboard =
        (has_scores && view.campaign.contenders().len() <= 10).then(|| scoreboard(view));
    let room = view.page.height() - HEADS - scoreboard.as_ref().map_or(0.0, |board| board.height);
    let columns = players.len().div_ceil(MOST_IN_A_COLUMN).max(1);
    let count = players.len().div_ceil(columns).max(1);
    let width = (view.page.width() + 6.0) / columns as f64 - 6.0;
    let further_lines = |size: f64| -> f64 {
        let column = (width - ROW_FIGURES * size * POINT) / if columns == 1 { 1.3 } else { 1.0 };
        let lines = |&player: &PlayerId| {
            Face::SlimBold.lines(view.campaign.player(player), size, column.max(10.0)) - 1.0
        };
        let row = |index| {
            players
                .iter()
                .skip(index)
                .step_by(count)
                .map(lines)
                .fold(0.0, f64::max)
        };
        (0..count).map(row).sum()
    };
    let row_at = |size: f64| (room - further_lines(size) * lettering::pitch(size)) / count as f64;
    let fits = |&size: &f64| {
        row_at(size) >= 1.65 * size * POINT && width >= (ROW_FIGURES + 7.0) * size * POINT
    };
    let size = (10..=22).rev().map(f64::from).find(fits).unwrap_or(9.0);
    let spare = (row_at(size) - TALLEST_ROW) * count as f64;
    let has_chart = spare >= CHART && !view.outcome.closed.is_empty();
    let page = TablePage {
        chart: has_chart.then(|| score_chart::chart(view)),
        scoreboard,
        rows: rows(league, &players),
        columns,
        size,
        row: row_at(size).clamp(5.2, TALLEST_ROW),
        has_boxes: view.is_for_pencil(),
        turn_name: view.rules.turn_name.clone(),
    };
    Sheet::new("table-league", "The table", &page)
}
