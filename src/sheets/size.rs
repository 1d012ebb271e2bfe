//! How much one printing may hold, so that it fits in memory. A campaign beyond this still opens, and can be played.

use serde_json::Value;

use super::kit::Kit;
use crate::campaign::PlayerId;
use crate::input::numbers::grouped;
use crate::limits;
use crate::map::{Map, SpaceId};
use crate::play::State;
use crate::problem::{Problem, Remedy};

/// A space takes about as much to draw as this much of a link.
const LINK_HEXES_A_SPACE: usize = 20;

/// Before any sheet is worked out.
pub fn check_campaign(state: &State<'_>, has_chronicle: bool) -> Result<(), Problem> {
    let count_units = |(player, _)| state.units(player).count();
    let units = PlayerId::each(&state.players).map(count_units).sum();
    within(units, limits::PRINTED_UNITS, "units in the pools").map_err(|problem| {
        problem.hint("import shorter lists, with just the units that will be played")
    })?;

    let link_hexes = link_length(state.map);
    within(
        link_hexes,
        limits::PRINTED_LINK_HEXES,
        "hexes of links and lanes on the map",
    )
    .map_err(|problem| problem.hint("unlink some spaces that are far apart"))?;

    if has_chronicle {
        let spaces = state.map.ids().len() + link_hexes / LINK_HEXES_A_SPACE;
        let turns = state.turn - 1;
        within(
            turns * spaces,
            limits::CHRONICLE_SPACES,
            "spaces on the chronicle's maps",
        )
        .map_err(|problem| {
            problem.hint("print the other sheets; the log tells every turn, with no maps")
        })?;
    }
    Ok(())
}

/// Before any sheet is laid out.
pub fn check_kits(kits: &[Kit]) -> Result<(), Problem> {
    let sheets = kits.iter().flat_map(|kit| &kit.sheets);
    let characters = sheets.map(|sheet| text_length(&sheet.data)).sum();
    within(
        characters,
        limits::PRINTED_CHARACTERS,
        "characters on these sheets",
    )
    .map_err(|problem| problem.remedy(Remedy::FewerSheets))
}

fn within(count: usize, limit: usize, what: &str) -> Result<(), Problem> {
    if count <= limit {
        return Ok(());
    }
    let [count, limit] = [count, limit].map(|number| grouped(number as i64));
    Err(Problem::error(format!(
        "there are {count} {what}, and the limit for printing is {limit}"
    )))
}

/// The lanes, or on a hex map the links between spaces that do not touch, end to end.
fn link_length(map: &Map) -> usize {
    let hexes_apart = |one: SpaceId, other: SpaceId| {
        let (from, to) = (map.hex(one).axial(), map.hex(other).axial());
        let (q, r) = (from.0 - to.0, from.1 - to.1);
        q.abs().max(r.abs()).max((q + r).abs()) as usize
    };
    let lengths = map.ids().flat_map(|one| {
        let later = map
            .neighbours(one)
            .iter()
            .filter(move |&&other| other > one);
        later.map(move |&other| hexes_apart(one, other))
    });
    lengths
        .filter(|&hexes| hexes > 1 || map.lanes().is_some())
        .sum()
}

/// Drawings are left out: beside text, they cost Typst little.
fn text_length(data: &Value) -> usize {
    match data {
        Value::String(text) if !text.starts_with("<svg xmlns") => text.chars().count(),
        Value::Array(items) => items.iter().map(text_length).sum(),
        Value::Object(entries) => entries.values().map(text_length).sum(),
        _ => 0,
    }
}
