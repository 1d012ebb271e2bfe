//! The map: on one page if it can be read there, and otherwise in tiles with an overview.

mod cells;
pub mod drawing;
mod tiles;

use drawing::{Frame, Ground, Point, Region};
use serde::Serialize;
use tiles::{Join, Overview, Tiling};

use super::standings::Standings;
use super::{Sheet, View, lettering, standings};
use crate::campaign::PlayerId;
use crate::map::SpaceId;
use crate::rules::{Icon, Kind, KindId};

/// The smallest radius of a hex that holds a name, an icon and two marks.
const READABLE: f64 = 10.4;
/// The map is kept at least this big before the standings are given room beside it.
const COMFORTABLE: f64 = 14.0;
const MOST_STRETCH: f64 = 1.4;
const COMPASS: f64 = 24.0;
/// A name wider than this at 7 pt is likely to need the key.
const WIDEST_NAME: f64 = 40.0;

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
    compact: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Picture {
    Whole {
        #[serde(flatten)]
        board: Box<Board>,
        compass: Option<Point>,
    },
    Overview(Overview),
}

#[derive(Serialize)]
struct TilePage {
    title: &'static str,
    tile: String,
    joins: Vec<Join>,
    board: Board,
}

#[derive(Serialize)]
struct Board {
    #[serde(flatten)]
    ground: Ground,
    storm: Region,
    cells: Vec<cells::Cell>,
    sizes: cells::Layout,
}

#[derive(Serialize)]
struct KeyEntry {
    number: usize,
    hex: String,
    name: String,
}

#[derive(Serialize)]
struct Legend {
    kinds: Vec<LegendEntry>,
    armies: bool,
    tolls: bool,
    raids: bool,
    storm: bool,
}

#[derive(Serialize)]
struct LegendEntry {
    icon: Icon,
    text: String,
}

#[derive(Serialize)]
struct Note {
    title: &'static str,
    text: String,
}

enum Plan {
    OnePage { radius: f64, is_compact: bool },
    Tiled(Tiling),
}

fn plan(view: &View<'_>, notes: &[Note]) -> Plan {
    let page = &view.page;
    let map = view.map;
    let (across, down) = drawing::extent(map);
    let note_lines: f64 = notes
        .iter()
        .map(|note| lettering::lines(&note.text, 9.0, page.width() - 25.0))
        .sum();
    let legend = if view.state.conquest().is_some() {
        13.0
    } else {
        20.0
    } + 4.6 * note_lines;
    let keyed = map
        .ids()
        .filter(|&space| lettering::width(map.label(space), lettering::SMALLEST) > WIDEST_NAME)
        .count();
    // A short key stays with the map. A long one has a page of its own.
    let key = if (1..=5).contains(&keyed) {
        14.0 + 5.0 * keyed as f64
    } else {
        0.0
    };
    let radius = |below: f64| {
        (page.width() / across)
            .min((page.height() - legend - below) / down)
            .min(page.width() / 9.0)
    };
    let [full, compact] =
        [false, true].map(|is_compact| radius(standings::height(view, is_compact) + key));
    match view.options.poster {
        Some(poster) if poster != (1, 1) => Plan::Tiled(Tiling::new(view, poster)),
        _ if full >= COMFORTABLE.min(compact).max(READABLE) => Plan::OnePage {
            radius: full,
            is_compact: false,
        },
        _ if compact >= READABLE => Plan::OnePage {
            radius: compact,
            is_compact: true,
        },
        _ if radius(0.0) >= READABLE => Plan::OnePage {
            radius: radius(0.0),
            is_compact: false,
        },
        _ => Plan::Tiled(Tiling::new(view, (1, 1))),
    }
}

/// The radius of a hex as printed, in millimetres.
pub fn radius(view: &View<'_>) -> f64 {
    match plan(view, &notes(view)) {
        Plan::OnePage { radius, .. } => radius,
        Plan::Tiled(tiling) => tiling.radius,
    }
}

pub fn sheets(view: &View<'_>) -> Vec<Sheet> {
    let map = view.map;
    let notes = notes(view);
    let title = if map.lanes().is_some() {
        "Star chart"
    } else {
        "Sector map"
    };
    let all: Vec<SpaceId> = map.ids().collect();
    let mut key = Vec::new();
    let (board, is_compact, tiles) = match plan(view, &notes) {
        Plan::OnePage { radius, is_compact } => {
            let tight = Frame::around(map, radius);
            let width = view.page.width();
            let stretch = if map.lanes().is_some() {
                (width / tight.width).min(MOST_STRETCH)
            } else {
                1.0
            };
            let frame = Frame {
                width,
                stretch,
                ..tight
            };
            let whole = Picture::Whole {
                board: Box::new(board(view, &frame, &all, &mut key)),
                compass: free_corner(view, &frame).filter(|_| map.lanes().is_none()),
            };
            (whole, is_compact, Vec::new())
        }
        Plan::Tiled(tiling) => {
            let tiles = tiling.tiles.iter().map(|tile| TilePage {
                title,
                tile: tile.name.clone(),
                joins: tiling.joins(tile),
                board: board(view, &tile.frame, &tile.spaces, &mut key),
            });
            (
                Picture::Overview(tiling.overview(view)),
                false,
                tiles.collect(),
            )
        }
    };
    let keyed = |(index, &space): (usize, &SpaceId)| KeyEntry {
        number: index + 1,
        hex: view.hex(space),
        name: map.label(space).to_owned(),
    };
    let main = &MapPage {
        title,
        board,
        tiled: !tiles.is_empty(),
        has_compass: map.lanes().is_none(),
        legend: legend(view),
        notes,
        key: key.iter().enumerate().map(keyed).collect(),
        standings: standings::data(view),
        compact: is_compact,
    };
    [Sheet::new("map", title, main)]
        .into_iter()
        .chain(
            tiles
                .into_iter()
                .map(|tile| Sheet::new("map-tile", title, &tile)),
        )
        .collect()
}

/// `key` gathers the spaces whose names do not fit their hex.
fn board(view: &View<'_>, frame: &Frame, spaces: &[SpaceId], key: &mut Vec<SpaceId>) -> Board {
    let owners: Vec<_> = view.state.spaces.iter().map(|space| space.owner).collect();
    let in_storm = |space: SpaceId| view.storm().is_some_and(|storm| storm.contains(&space));
    let storm: Vec<SpaceId> = spaces
        .iter()
        .copied()
        .filter(|&space| view.is_dated() && in_storm(space))
        .collect();
    let storm = drawing::region(view, frame, &storm, in_storm, 0.07 * frame.radius);
    let layout = cells::Layout::new(view, frame);
    let cells = spaces
        .iter()
        .map(|&space| layout.cell(view, frame, space, key))
        .collect();
    Board {
        ground: drawing::ground(view, frame, spaces, &owners),
        storm,
        cells,
        sizes: layout,
    }
}

/// Where the compass can sit without touching a space.
fn free_corner(view: &View<'_>, frame: &Frame) -> Option<Point> {
    let x = (frame.width - COMPASS) / 2.0;
    let y = (frame.height - COMPASS) / 2.0;
    let is_free = |&(x, y): &(f64, f64)| {
        view.map
            .ids()
            .map(|space| frame.centre(view.map.hex(space)))
            .all(|at| (at.0 - x).hypot(at.1 - y) > frame.radius + COMPASS / 2.0)
    };
    [(x, -y), (-x, -y), (x, y), (-x, y)]
        .into_iter()
        .find(is_free)
}

fn legend(view: &View<'_>) -> Legend {
    let state = view.state;
    let rules = view.rules;
    let stellar = state.stellar();
    let kinds = KindId::each(rules.kinds.values())
        .filter(|&(id, _)| state.spaces.iter().any(|space| space.kind == id));
    let entry = |(id, kind): (KindId, &Kind)| {
        let needed = state
            .conquest()
            .map_or(0, |conquest| conquest.settings.kinds[id].needs_neighbours);
        let needs = (needed > 0).then(|| format!(": needs {needed} neighbours"));
        LegendEntry {
            icon: kind.icon,
            text: format!("{}{}", kind.name, needs.unwrap_or_default()),
        }
    };
    Legend {
        kinds: kinds.map(entry).collect(),
        armies: stellar.is_some(),
        tolls: view.is_dated()
            && view.map.ids().any(|space| {
                stellar.is_some_and(|stellar| stellar.toll_takers(space).next().is_some())
            }),
        raids: view.is_dated() && stellar.is_some_and(|stellar| !stellar.sector.raided.is_empty()),
        storm: view.is_dated() && view.storm().is_some(),
    }
}

/// Lines under the legend, for what a hex has no room to spell out.
fn notes(view: &View<'_>) -> Vec<Note> {
    let state = view.state;
    let map = view.map;
    let storm = view.storm().into_iter().map(|storm| view.list(storm, 200));
    let toll = |player| {
        let state = state.stellar()?;
        let spaces: Vec<SpaceId> = map
            .ids()
            .filter(|&space| state.toll_takers(space).any(|taker| taker == player))
            .collect();
        (!spaces.is_empty()).then(|| {
            format!(
                "to {} at {}",
                view.campaign.player(player),
                view.list(&spaces, 70)
            )
        })
    };
    let raid = |when: &'static str| {
        move |&(world, raider): &(SpaceId, PlayerId)| {
            format!(
                "{} gives its benefit to {} {when}",
                view.label(world),
                view.campaign.player(raider)
            )
        }
    };
    let raids = state.stellar().into_iter().flat_map(|stellar| {
        let now = stellar.sector.raided.iter().map(raid("this turn"));
        now.chain(stellar.sector.raids.iter().map(raid("next turn")))
    });
    let sections: [(&str, Vec<String>); 3] = [
        ("Storm", storm.collect()),
        ("Tolls", state.playing().filter_map(toll).collect()),
        ("Raids", raids.collect()),
    ];
    let shown = sections
        .into_iter()
        .filter(|(_, parts)| view.is_dated() && state.ending.is_none() && !parts.is_empty());
    shown
        .map(|(title, parts)| Note {
            title,
            text: parts.join(" · "),
        })
        .collect()
}
