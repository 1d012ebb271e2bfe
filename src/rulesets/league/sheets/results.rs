//! The results sheet: a line for each game, and ticks for each player's extras.

use serde::Serialize;

use super::table::evenly;
use crate::campaign::PlayerId;
use crate::input::names;
use crate::input::numbers::counted;
use crate::rulesets::league::settings::ExtraRule;
use crate::rulesets::league::{Contest, League};
use crate::sheets::lettering::{self, Face};
use crate::sheets::{Sheet, View};

/// The measures of results-league.typ, in millimetres.
const GAMES_HEAD: f64 = 15.0;
const GAME: f64 = 7.5;
const EXTRAS_HEAD: f64 = 22.0;
const EXTRAS_ROW: f64 = 5.6;
const NAME: f64 = 27.0;
const TICK: f64 = 5.0;
const GUTTER: f64 = 4.0;
/// An extra that may earn more often has a box for a number.
const MOST_TICKS: u32 = 5;
const MOST_EXTRAS_ACROSS: usize = 5;
const MOST_PLAYERS_ON_A_PAGE: usize = 24;
const FEWEST_GAMES: usize = 12;

#[derive(Serialize)]
struct ResultsPage<'a> {
    /// What is written after the opponent.
    columns: &'static [&'static str],
    /// The number of lines for games on each page.
    pages: Vec<usize>,
    hint: String,
    extras: Vec<ExtrasTable<'a>>,
    players: Vec<PlayerId>,
}

#[derive(Serialize)]
struct ExtrasTable<'a> {
    /// How many players stand side by side.
    across: usize,
    extras: &'a [Extra<'a>],
    /// For each player, how many of each are entered already.
    entered: Vec<Vec<i64>>,
}

#[derive(Serialize)]
pub struct Extra<'a> {
    #[serde(skip)]
    key: &'a str,
    name: &'a str,
    /// As in "1 point".
    worth: String,
    ticks: Option<u32>,
    width: f64,
}

/// The boxes for a game that only some contests have.
pub fn columns(league: League<'_>) -> &'static [&'static str] {
    match league.settings.contest {
        Contest::None => &[],
        Contest::Shift => &["World"],
        Contest::Tally => &["World", "Their world"],
        Contest::Take => &["Claims"],
    }
}

pub fn extras(league: League<'_>) -> Vec<Extra<'_>> {
    let extra = |(key, rule): (_, &ExtraRule)| {
        let ticks = rule.most.filter(|&most| most <= MOST_TICKS);
        Extra {
            key,
            name: league.settings.extra_name(key),
            worth: counted(rule.points, "point"),
            ticks,
            width: TICK * f64::from(ticks.unwrap_or(0).max(2)) + 2.0,
        }
    };
    league.settings.offered_extras().map(extra).collect()
}

pub fn sheet(view: &View<'_>) -> Sheet {
    let league = League::of(view.state);
    let mut players = view.playing();
    players.sort_by_cached_key(|&player| names::fold_accents(view.campaign.player(player)));
    let extras = extras(league);
    let (extras, heights): (Vec<_>, Vec<f64>) = extras
        .chunks(evenly(extras.len(), MOST_EXTRAS_ACROSS))
        .map(|extras| extras_table(view, extras, &players))
        .unzip();

    let lines_in = |height: f64| ((height - GAMES_HEAD) / GAME) as usize;
    let whole = lines_in(view.page.height());
    let beside_extras = lines_in(view.page.height() - heights.iter().sum::<f64>());
    let wanted = (2 * players.len()).max(FEWEST_GAMES);
    let is_small = players.len() <= MOST_PLAYERS_ON_A_PAGE && beside_extras >= FEWEST_GAMES;
    let pages = if is_small || beside_extras >= players.len() {
        vec![beside_extras.min(wanted)]
    } else {
        vec![whole, beside_extras]
    };
    let entered = league.battles.len();
    let hint = if entered > 0 && league.open && view.is_dated() {
        format!(
            "one line for each, but for the {} entered already",
            counted(entered, "game")
        )
    } else {
        "one line for each, from either player. For a team, write all its names, with the lead first".to_owned()
    };
    let page = ResultsPage {
        columns: columns(league),
        pages,
        hint,
        extras,
        players,
    };
    Sheet::new("results-league", "Results", &page)
}

/// With its height.
fn extras_table<'a>(
    view: &View<'_>,
    extras: &'a [Extra<'a>],
    players: &[PlayerId],
) -> (ExtrasTable<'a>, f64) {
    let league = League::of(view.state);
    let boxes: f64 = extras.iter().map(|extra| extra.width).sum();
    let width = view.page.width() + GUTTER;
    let across = ((width / (NAME + boxes + GUTTER)) as usize).max(1);
    let column = width / across as f64 - GUTTER - boxes - 1.0;
    let count = players.len().div_ceil(across);
    let row = |index: usize| {
        let names = players.iter().skip(index).step_by(count);
        let lines =
            names.map(|&player| Face::SlimBold.lines(view.campaign.player(player), 9.0, column));
        EXTRAS_ROW + lettering::pitch(9.0) * (lines.fold(1.0, f64::max) - 1.0)
    };
    let is_under_way = view.is_dated() && league.open;
    let entered = |&player: &PlayerId| {
        let count = |extra: &Extra<'_>| {
            league.extras_this_round(player, extra.key) * i64::from(is_under_way)
        };
        extras.iter().map(count).collect()
    };
    let table = ExtrasTable {
        across,
        extras,
        entered: players.iter().map(entered).collect(),
    };
    (table, EXTRAS_HEAD + (0..count).map(row).sum::<f64>())
}
