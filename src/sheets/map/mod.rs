//! The map: on one page if it can be read there, and otherwise in tiles with an overview.

mod bare;
mod board;
mod callouts;
mod cells;
mod figure;
mod frame;
mod ground;
mod legend;
mod overlay;
mod plate;
mod rolls;
mod routes;
mod spaces;
mod territory;
mod tiles;

pub use bare::{Badge, MapPicture, emblem_pictures, picture, player_badges};
pub use board::Board;
use board::board;
pub use cells::fits_chips;
pub use figure::figure;
use frame::Frame;
use legend::Legend;
pub use overlay::{Annotation, Note, Overlay, Sign};
pub use plate::{Engraver, Plate};
use serde::Serialize;
pub use territory::swatch;
use tiles::READABLE;
use tiles::{Join, Overview, Tiling};

use super::art::Point;
use super::kit::Sheet;
use super::standings::Standings;
use super::view::View;
use super::{bulletin, lettering, standings};
use crate::map::SpaceId;
use crate::words::story::{self, News, NewsLine};

/// The measures of map.typ, in millimetres.
const COMPASS: f64 = 20.0;
const FOOT_HEAD: f64 = 10.5;
const NEWS_INDENT: f64 = 12.0;
const NEWS_HEAD: f64 = 7.0;
/// The news is given this much height, even beside short standings.
const LEAST_NEWS: f64 = 20.0;
/// The radius that a hex may shrink to, if that saves the standings a page of their own.
const SQUEEZED: f64 = 0.95 * READABLE;
/// A name wider than this at 7 pt is likely to need the key.
const WIDEST_NAME: f64 = 32.0;

#[derive(Serialize)]
struct MapPage {
    title: &'static str,
    board: Picture,
    tiled: bool,
    has_compass: bool,
    legend: Legend,
    notes: Vec<Note>,
    key: Vec<KeyEntry>,
    standings: Standings,
    /// The standings are in two halves, side by side, and the news is under them.
    compact: bool,
    news: Option<LastTurn>,
}

#[derive(Serialize)]
struct LastTurn {
    title: String,
    lines: Vec<NewsLine>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Picture {
    Whole {
        #[serde(flatten)]
        board: Box<Board>,
        compass: Option<Point>,
    },
    Overview(Box<Overview>),
}

#[derive(Serialize)]
struct TilePage {
    title: &'static str,
    tile: String,
    joins: Vec<Join>,
    board: Board,
}

#[derive(Serialize)]
struct KeyEntry {
    number: usize,
    hex: String,
    name: String,
}

enum Plan {
    OnePage(Frame),
    Tiled(Tiling),
}

fn has_compass(view: &View<'_>, overlay: &Overlay) -> bool {
    view.map.lanes().is_none() && !overlay.numbered.is_empty()
}

/// Where the news goes, and the height that there is for it.
#[derive(Clone, Copy)]
enum NewsRoom {
    BesideStandings(f64),
    UnderStandings(f64),
}

fn plan(view: &View<'_>, overlay: &Overlay) -> (Plan, NewsRoom) {
    let page = &view.page;
    let map = view.map;
    let is_keyed =
        |&space: &SpaceId| lettering::width(map.label(space), lettering::SMALLEST) > WIDEST_NAME;
    // A short key stays with the map. A long one has a page of its own.
    let key = match map.ids().filter(is_keyed).count() {
        keyed @ 1..=5 => 14.0 + 5.0 * keyed as f64,
        _ => 0.0,
    };
    let rows = standings::rows_height(view, 1).max(LEAST_NEWS);
    let halves = standings::rows_height(view, 2);
    let room = page.height()
        - legend::height(
            view,
            &legend::legend(view, overlay),
            &legend::notes(view, overlay),
        )
        - 1.0;
    let fit = |below: f64| {
        let frame = Frame::within(map, page.width(), room - below);
        if !has_compass(view, overlay) || free_corner(view, &frame).is_some() {
            return (frame, room - frame.height);
        }
        // The compass goes beside the legend, which wraps sooner and is made taller.
        let room = room - COMPASS + 5.0;
        let frame = Frame::within(map, page.width(), room - below);
        (frame, room - frame.height)
    };
    let (shared, left) = fit(FOOT_HEAD + rows + key);
    let (crowded, spare) = fit(FOOT_HEAD + halves + key);
    let (alone, _) = fit(0.0);
    let beside = NewsRoom::BesideStandings;
    match view.options.poster {
        Some(poster) if poster != (1, 1) => (Plan::Tiled(Tiling::new(view, poster)), beside(rows)),
        _ if shared.radius >= READABLE => (Plan::OnePage(shared), beside(left - FOOT_HEAD - key)),
        _ if crowded.radius >= SQUEEZED => {
            let height = spare - FOOT_HEAD - halves - key - NEWS_HEAD;
            (Plan::OnePage(crowded), NewsRoom::UnderStandings(height))
        }
        _ if alone.radius >= READABLE => (Plan::OnePage(alone), beside(page.height() / 2.0)),
        _ => (Plan::Tiled(Tiling::new(view, (1, 1))), beside(rows)),
    }
}

/// The radius of a hex as printed, in millimetres.
pub fn radius(view: &View<'_>) -> f64 {
    match plan(view, &view.rules.rule_set.map_overlay(view)).0 {
        Plan::OnePage(frame) => frame.radius,
        Plan::Tiled(tiling) => tiling.radius,
    }
}

pub fn sheets(view: &View<'_>) -> Vec<Sheet> {
    let map = view.map;
    let overlay = &view.rules.rule_set.map_overlay(view);
    let title = if map.lanes().is_some() {
        "Star chart"
    } else {
        "Sector map"
    };
    let mut key = Vec::new();
    let (plan, news_room) = plan(view, overlay);
    let (board, tiles) = match plan {
        Plan::OnePage(frame) => {
            let whole = Picture::Whole {
                board: Box::new(board(
                    view,
                    overlay,
                    &frame,
                    &Vec::from_iter(map.ids()),
                    &mut key,
                )),
                compass: free_corner(view, &frame).filter(|_| has_compass(view, overlay)),
            };
            (whole, Vec::new())
        }
        Plan::Tiled(tiling) => {
            let tiles = tiling.tiles.iter().map(|tile| TilePage {
                title,
                tile: tile.name.clone(),
                joins: tiling.joins(tile),
                board: board(view, overlay, &tile.frame, &tile.spaces, &mut key),
            });
            (
                Picture::Overview(Box::new(tiling.overview(view))),
                tiles.collect(),
            )
        }
    };
    let keyed = |(index, &space): (usize, &SpaceId)| KeyEntry {
        number: index + 1,
        hex: view.hex(space),
        name: map.label(space).to_owned(),
    };
    let (share, height) = match news_room {
        NewsRoom::BesideStandings(height) => (1.0 - standings::SHARE, height),
        NewsRoom::UnderStandings(height) => (1.0, height),
    };
    let last_turn = |news: News| {
        let column = view.page.width() * share - NEWS_INDENT;
        let lines = bulletin::fitting(news.highlights(), 9.0, (column, height));
        let has_news = lines
            .iter()
            .any(|line| line.player.is_some() || line.note.is_some());
        has_news.then(|| LastTurn {
            title: format!("Last {}", view.rules.turn_name),
            lines,
        })
    };
    let main = MapPage {
        title,
        board,
        tiled: !tiles.is_empty(),
        has_compass: has_compass(view, overlay),
        legend: legend::legend(view, overlay),
        notes: legend::notes(view, overlay),
        key: key.iter().enumerate().map(keyed).collect(),
        standings: standings::data(view),
        compact: matches!(news_room, NewsRoom::UnderStandings(_)),
        news: story::latest(view.outcome)
            .filter(|_| view.is_dated())
            .and_then(last_turn),
    };
    let mut main = Sheet::new("map", title, &main);
    if view.options.as_picture {
        main = main.unnumbered();
    }
    let tiles = tiles.iter().map(|tile| Sheet::new("map-tile", title, tile));
    [main].into_iter().chain(tiles).collect()
}

/// Where the compass can sit without touching a space.
fn free_corner(view: &View<'_>, frame: &Frame) -> Option<Point> {
    let x = (frame.width - COMPASS) / 2.0 - 1.0;
    let y = (frame.height - COMPASS) / 2.0 - 1.0;
    let is_free = |&(x, y): &(f64, f64)| {
        view.map
            .ids()
            .map(|space| frame.centre(view.map.hex(space)))
            .all(|at| (at.0 - x).hypot(at.1 - y) > frame.radius + COMPASS / 2.0 + 1.0)
    };
    [(x, -y), (-x, -y), (x, y), (-x, y)]
        .into_iter()
        .find(is_free)
}
