//! The news: one dark picture for the group's chat, or a page for its wall.

use serde::Serialize;

use super::bulletin;
use super::kit::Sheet;
use super::lettering::Face;
use super::map::Plate;
use super::view::View;
use crate::campaign::PlayerId;
use crate::input::numbers::grouped;
use crate::play::{self, Until};

use crate::words::shortened;
use crate::words::story::{self, News, NewsLine, Placing, Topic};

/// The measures of news.typ, in millimetres.
const CHAT_SIZE: (f64, f64) = (152.4 - 2.0 * MARGIN, 190.5 - 2.0 * MARGIN);
const MARGIN: f64 = 7.0;
const TITLE: f64 = 15.0;
const RULE: f64 = 6.0;
const STANDINGS_WIDTH: f64 = 58.0;
const NAME_WIDTH: f64 = 24.0;
const CONCEDED_WIDTH: f64 = 10.5;
const GUTTER: f64 = 10.5;
const MOST_STANDINGS: usize = 12;
/// The lines always have the first of these heights, and up to the second for results, deaths and notes.
const PANEL: [f64; 2] = [34.0, 72.0];

#[derive(Serialize)]
struct Picture<'a> {
    dark: bool,
    margin: f64,
    kicker: String,
    headline: &'a str,
    figure: Option<Plate>,
    standings_width: f64,
    /// The height of a row of the standings.
    row: f64,
    standings: Vec<ScoreBar>,
    /// How many more there are.
    unlisted: usize,
    text_size: f64,
    lines: Vec<NewsLine>,
}

#[derive(Serialize)]
struct ScoreBar {
    player: PlayerId,
    name: String,
    conceded: bool,
    score: String,
    gain: String,
    share: f64,
}

pub fn sheet(view: &View<'_>) -> Sheet {
    let news = wanted(view);
    let is_dark = !view.options.news_on_paper;
    let (width, page_height) = if is_dark {
        CHAT_SIZE
    } else {
        (view.page.width(), view.page.height())
    };
    let headline = 6.5 * (Face::Display.lines(&news.headline, 15.0, width) - 1.0);
    let body = page_height - TITLE - headline - RULE;
    let has_map = view.campaign.has_map();
    let row = if news.standings.len() <= 5 { 7.0 } else { 5.4 };
    let most_rows = if has_map {
        MOST_STANDINGS
    } else {
        (body / row) as usize - 2
    };
    let (listed, unlisted) = news.standings.split_at(most_rows.min(news.standings.len()));
    let standings_height = row * (listed.len() + unlisted.len().min(1)) as f64;
    let mut lines = news.highlights();
    lines.extend(news.owed.clone());
    let weighty = lines.iter().filter(|line| line.topic <= Topic::Note);
    let text_size = if weighty.count() <= 6 || !is_dark || !has_map {
        9.5
    } else {
        8.0
    };
    let column = width - STANDINGS_WIDTH - GUTTER;
    let height = |lines: &[NewsLine]| bulletin::height(lines, text_size, column);
    let weighty: Vec<NewsLine> = lines
        .iter()
        .filter(|line| !line.is_filler())
        .cloned()
        .collect();
    let most = PANEL[1] * page_height / CHAT_SIZE.1;
    let wanted = (height(&weighty) + 5.0).clamp(PANEL[0], most);
    let line_room = if has_map {
        wanted.max(standings_height - 2.0)
    } else {
        body - 4.0
    };
    let lines = bulletin::fitting(lines, text_size, (column, line_room));
    let panel = standings_height.max(height(&lines) + 2.0);
    let room = (width, (body - panel).max(40.0));
    let named = bulletin::worlds(&news, &lines);
    let when = match news.turn {
        0 => "before the first shot".to_owned(),
        _ if news.open => format!("{} so far", news.label),
        _ => format!("after {}", news.label),
    };
    let picture = Picture {
        dark: is_dark,
        margin: MARGIN,
        kicker: format!("{} · {when}", view.campaign.name),
        headline: &news.headline,
        figure: has_map.then(|| {
            view.rules
                .rule_set
                .map_figure(view, &news.after, &news.changed, &named, room)
        }),
        standings_width: STANDINGS_WIDTH,
        row,
        standings: bars(view, listed),
        unlisted: unlisted.len(),
        text_size,
        lines,
    };
    Sheet::new("news", "News", &picture).without_footer()
}

/// The kit of an earlier turn shows how it began, but its news is what happened in it.
fn wanted(view: &View<'_>) -> News {
    let state = view.state;
    if state.open || state.turn > view.campaign.turns.len() {
        return story::current(view.outcome);
    }
    story::current(&play::replay(
        view.campaign,
        Until::Turn(state.turn + 1),
        None,
    ))
}

/// A row of the standings has one line, so a long name loses its end. The mark says whose it is.
fn short_name(placing: &Placing) -> String {
    let room = NAME_WIDTH
        - if placing.conceded {
            CONCEDED_WIDTH
        } else {
            0.0
        };
    let lengths = (2..=placing.name.chars().count()).rev();
    let mut names = lengths.map(|most| shortened(&placing.name, most));
    let fitting = names.find(|name| Face::SlimBold.width(name, 9.0) <= room);
    fitting.unwrap_or_else(|| shortened(&placing.name, 2))
}

fn bars(view: &View<'_>, standings: &[Placing]) -> Vec<ScoreBar> {
    let scores = standings.iter().map(|placing| placing.score);
    let goal = view.rules.victory_points.map(i64::from);
    let full = scores.chain(goal).fold(1, i64::max);
    let bar = |placing: &Placing| ScoreBar {
        player: placing.player,
        name: short_name(placing),
        conceded: placing.conceded,
        score: grouped(placing.score),
        gain: match placing.gain {
            0 => String::new(),
            gain => format!("{gain:+}").replace('-', "−"),
        },
        share: placing.score.max(0) as f64 / full as f64,
    };
    standings.iter().map(bar).collect()
}
