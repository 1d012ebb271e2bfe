//! The standings, which the map and the ledger both show.

use serde::Serialize;

use super::lettering::Face;
use super::view::View;
use crate::campaign::PlayerId;
use crate::input::numbers::{counted, grouped};

/// The measures of standings.typ: its share of the page's width, and others in millimetres.
pub const SHARE: f64 = 0.53;
const FIGURES: f64 = 52.0;
const ROW: f64 = 5.4;
const FURTHER_LINE: f64 = 4.0;

#[derive(Serialize)]
pub struct Standings {
    title: &'static str,
    tall: bool,
    note: String,
    /// The end in sight, as in "at this pace, phase 7".
    outlook: Option<String>,
    heads: Heads,
    has_worlds: bool,
    rows: Vec<Place>,
}

#[derive(Serialize)]
struct Heads {
    who: &'static str,
    score: &'static str,
    rate: String,
    remark: String,
}

#[derive(Serialize)]
struct Place {
    player: PlayerId,
    score: String,
    /// Of the target, or else of the best score.
    share: f64,
    rate: String,
    worlds: usize,
    aside: String,
    remark: String,
}

/// A column that the rule set fills.
pub struct Column<'a> {
    heading: String,
    cell: Box<dyn Fn(PlayerId) -> String + 'a>,
}

impl<'a> Column<'a> {
    pub fn new(heading: impl Into<String>, cell: impl Fn(PlayerId) -> String + 'a) -> Self {
        Self {
            heading: heading.into(),
            cell: Box::new(cell),
        }
    }
}

/// How tall the rows are, in millimetres, in one column beside the news or in two with no factions.
pub fn rows_height(view: &View<'_>, columns: usize) -> f64 {
    let row = |player: PlayerId| {
        let name = view.campaign.player(player);
        let (text, share) = match columns {
            1 => (format!("{name} (A) {}", aside(view, player)), SHARE),
            _ => (format!("{name} (A)"), 0.48),
        };
        let lines = Face::SlimBold.lines(&text, 9.0, share * view.page.width() - FIGURES);
        ROW + FURTHER_LINE * (lines - 1.0)
    };
    let rows: Vec<f64> = view.state.standings().into_iter().map(row).collect();
    let columns = rows.chunks(rows.len().div_ceil(columns).max(1));
    columns
        .map(|column| column.iter().sum())
        .fold(0.0, f64::max)
}

/// What follows a name.
fn aside<'a>(view: &View<'a>, player: PlayerId) -> &'a str {
    if view.state.has_won(player) {
        "Winner"
    } else if view.state.is_playing(player) {
        &view.campaign.players[player].faction
    } else {
        "Conceded"
    }
}

fn outlook(view: &View<'_>) -> Option<String> {
    let last = view.state.expected_end().filter(|_| view.is_dated())?;
    let turn = view.rules.turn_label(last);
    Some(match view.state.pace().zip(view.rules.victory_points) {
        Some(((pace, _), goal)) if pace == last => {
            format!("first to {}: at this pace, {turn}", grouped(goal))
        }
        _ => format!("ends with {turn}"),
    })
}

pub fn data(view: &View<'_>) -> Standings {
    let state = view.state;
    let rules = view.rules;
    let best = state
        .contenders()
        .map(|player| state.score(player))
        .max()
        .unwrap_or(0);
    let full = rules
        .victory_points
        .map_or(best, i64::from)
        .max(best)
        .max(1);
    let rates = rules.rule_set.rate_column(view);
    let remarks = rules.rule_set.remark_column(view);
    let row = |player: PlayerId| Place {
        player,
        score: grouped(state.score(player)),
        share: state.score(player).max(0) as f64 / full as f64,
        rate: (rates.cell)(player),
        worlds: state.held_by(player).count(),
        aside: aside(view, player).to_owned(),
        remark: match aside(view, player) {
            _ if state.ending.is_none() && state.is_playing(player) => (remarks.cell)(player),
            said if state.has_won(player) || !state.is_playing(player) => said.to_owned(),
            _ => String::new(),
        },
    };
    let goal = rules
        .victory_points
        .map(|goal| format!("first to {} {}", grouped(goal), view.wording.score_unit()));
    let length = rules
        .turns
        .map(|turns| format!("ends after {}", counted(turns, &rules.turn_name)));
    Standings {
        title: if state.ending.is_some() {
            "Final standings"
        } else {
            "Standings"
        },
        tall: rows_height(view, 1) > view.page.height() / 3.0,
        outlook: outlook(view),
        note: goal
            .into_iter()
            .chain(length)
            .collect::<Vec<_>>()
            .join("; "),
        heads: Heads {
            who: if view.campaign.has_sides() {
                "Side"
            } else {
                "Player"
            },
            score: rules.rule_set.score_heading(),
            rate: rates.heading.clone(),
            remark: match state.ending {
                Some(_) => String::new(),
                None => remarks.heading.clone(),
            },
        },
        has_worlds: view.campaign.has_map(),
        rows: state.standings().into_iter().map(row).collect(),
    }
}
