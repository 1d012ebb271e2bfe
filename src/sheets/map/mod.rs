//! The map: on one page if it can be read there, and otherwise in tiles with an overview.

mod cells;
pub mod drawing;
mod tiles;

use drawing::Frame;
use serde_json::{Value, json};
use tiles::Tiling;

use super::{Sheet, View, lettering, standings};
use crate::map::SpaceId;
use crate::rules::Kind;

/// The smallest radius of a hex that holds a name, an icon and two marks.
const READABLE: f64 = 10.4;
/// The map is kept at least this big before the standings are given room beside it.
const COMFORTABLE: f64 = 14.0;
const MOST_STRETCH: f64 = 1.4;
const COMPASS: f64 = 24.0;
/// A name wider than this at 7 pt is likely to need the key.
const WIDEST_NAME: f64 = 40.0;

enum Plan {
    OnePage { radius: f64, is_compact: bool },
    Tiled(Tiling),
}

fn plan(view: &View<'_>, notes: &[Value]) -> Plan {
    let (page, map) = (&view.page, &view.campaign.map);
    let (across, down) = drawing::extent(map);
    let note_lines: f64 = notes
        .iter()
        .map(|note| {
            lettering::lines(
                note["text"].as_str().unwrap_or_default(),
                9.0,
                page.width() - 25.0,
            )
        })
        .sum();
    let legend = if view.rules.is_conquest() { 13.0 } else { 20.0 } + 4.6 * note_lines;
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
    match view.request.poster {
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
    let (map, notes) = (&view.campaign.map, notes(view));
    let title = if map.lanes().is_some() {
        "Star chart"
    } else {
        "Sector map"
    };
    let (all, mut key): (Vec<SpaceId>, _) = (map.ids().collect(), Vec::new());
    let (board, is_compact, tiles) = match plan(view, &notes) {
        Plan::OnePage { radius, is_compact } => {
            let (tight, width) = (Frame::around(map, radius), view.page.width());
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
            let mut board = board(view, &frame, &all, &mut key);
            board["compass"] = free_corner(view, &frame)
                .filter(|_| map.lanes().is_none())
                .into();
            (board, is_compact, Vec::new())
        }
        Plan::Tiled(tiling) => {
            let tiles = tiling.tiles.iter().map(|tile| {
                json!({
                    "title": title,
                    "tile": tile.name,
                    "joins": tiling.joins(tile),
                    "board": board(view, &tile.frame, &tile.spaces, &mut key),
                })
            });
            (tiling.overview(view), false, tiles.collect())
        }
    };
    let keyed = |(index, &space): (usize, &SpaceId)| {
        json!({
            "number": index + 1,
            "hex": view.hex(space),
            "name": map.label(space),
        })
    };
    let main = json!({
        "title": title,
        "board": board,
        "tiled": !tiles.is_empty(),
        "has_compass": map.lanes().is_none(),
        "legend": legend(view),
        "notes": notes,
        "key": key.iter().enumerate().map(keyed).collect::<Vec<_>>(),
        "standings": standings::data(view),
        "compact": is_compact,
    });
    [Sheet::new("map", title, main)]
        .into_iter()
        .chain(
            tiles
                .into_iter()
                .map(|tile| Sheet::new("map-tile", title, tile)),
        )
        .collect()
}

/// `key` gathers the spaces whose names do not fit their hex.
fn board(view: &View<'_>, frame: &Frame, spaces: &[SpaceId], key: &mut Vec<SpaceId>) -> Value {
    let owners: Vec<_> = view.state.spaces.iter().map(|space| space.owner).collect();
    let mut board = drawing::ground(view, frame, spaces, &owners);
    let storm: Vec<SpaceId> = spaces
        .iter()
        .copied()
        .filter(|&space| view.is_dated() && view.state.in_storm(space))
        .collect();
    board["storm"] = drawing::region(
        view,
        frame,
        &storm,
        |space| view.state.in_storm(space),
        0.07 * frame.radius,
    );
    let layout = cells::Layout::new(view, frame);
    board["cells"] = spaces
        .iter()
        .map(|&space| layout.cell(view, frame, space, key))
        .collect();
    board["sizes"] = json!(layout);
    board
}

/// Where the compass can sit without touching a space.
fn free_corner(view: &View<'_>, frame: &Frame) -> Option<Value> {
    let (x, y) = (
        (frame.width - COMPASS) / 2.0,
        (frame.height - COMPASS) / 2.0,
    );
    let is_free = |&(x, y): &(f64, f64)| {
        view.campaign
            .map
            .ids()
            .map(|space| frame.centre(view.campaign.map.hex(space)))
            .all(|at| (at.0 - x).hypot(at.1 - y) > frame.radius + COMPASS / 2.0)
    };
    [(x, -y), (-x, -y), (x, y), (-x, y)]
        .into_iter()
        .find(is_free)
        .map(|corner| json!(corner))
}

fn legend(view: &View<'_>) -> Value {
    let (state, rules) = (view.state, view.rules);
    let kinds = rules
        .kinds
        .values()
        .enumerate()
        .filter(|&(id, _)| state.spaces.iter().any(|space| space.kind == id));
    let entry = |(_, kind): (usize, &Kind)| {
        let needs = (kind.needs_neighbours > 0)
            .then(|| format!(": needs {} neighbours", kind.needs_neighbours));
        json!({ "icon": kind.icon, "text": format!("{}{}", kind.name, needs.unwrap_or_default()) })
    };
    json!({
        "kinds": kinds.map(entry).collect::<Vec<_>>(),
        "armies": !rules.is_conquest(),
        "tolls": view.is_dated() && view.campaign.map.ids().any(|space| state.toll_takers(space).next().is_some()),
        "raids": view.is_dated() && !state.night.raided.is_empty(),
        "storm": view.is_dated() && state.phase.storm.is_some(),
    })
}

/// Lines under the legend, for what a hex has no room to spell out.
fn notes(view: &View<'_>) -> Vec<Value> {
    let (state, map) = (view.state, &view.campaign.map);
    let storm = state.phase.storm.iter().map(|storm| view.list(storm, 200));
    let toll = |player| {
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
        move |&(world, raider): &(SpaceId, usize)| {
            format!(
                "{} gives its benefit to {} {when}",
                view.label(world),
                view.campaign.player(raider)
            )
        }
    };
    let raids = state
        .night
        .raided
        .iter()
        .map(raid("this turn"))
        .chain(state.raids.iter().map(raid("next turn")));
    let sections: [(&str, Vec<String>); 3] = [
        ("Storm", storm.collect()),
        ("Tolls", state.playing().filter_map(toll).collect()),
        ("Raids", raids.collect()),
    ];
    let shown = sections
        .into_iter()
        .filter(|(_, parts)| view.is_dated() && state.ending.is_none() && !parts.is_empty());
    shown
        .map(|(title, parts)| json!({ "title": title, "text": parts.join(" · ") }))
        .collect()
}
