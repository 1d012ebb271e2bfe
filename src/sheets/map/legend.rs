//! What is explained under the map.

use serde::Serialize;

use super::overlay::{Note, Overlay, Sign};
use super::{cells, rolls, routes};
use crate::rules::{Icon, Kind, KindId};
use crate::sheets::lettering::Face;
use crate::sheets::view::View;
use crate::words::story;

/// The measures of map.typ, in millimetres.
const LEGEND_LINE: f64 = 6.4;
const SIGN: f64 = 10.0;
const NOTE_LINE: f64 = 4.3;
const DICE_LINE: f64 = 4.0;
const DICE_ACROSS: usize = 13;

#[derive(Serialize)]
pub struct Legend {
    kinds: Vec<LegendEntry>,
    /// The other signs that the map has.
    signs: Vec<Sign>,
    dice: Vec<rolls::Axis>,
}

#[derive(Serialize)]
struct LegendEntry {
    icon: Icon,
    text: String,
}

pub fn height(view: &View<'_>, legend: &Legend, notes: &[Note]) -> f64 {
    let width = view.page.width();
    let kinds = legend.kinds.iter().map(|entry| &entry.text);
    let mut lines = 1.0;
    let mut used = 0.0;
    for text in kinds.chain(legend.signs.iter().map(|sign| &sign.text)) {
        let entry = SIGN + Face::Slim.width(text, 8.5);
        if used + entry > width {
            lines += 1.0;
            used = 0.0;
        }
        used += entry;
    }
    let note = |note: &Note| Face::Slim.lines(&note.text, 9.0, width - 20.0);
    let dice = |axis: &rolls::Axis| axis.entries.len().div_ceil(DICE_ACROSS) as f64;
    3.0 + LEGEND_LINE * lines
        + DICE_LINE * legend.dice.iter().map(dice).sum::<f64>()
        + NOTE_LINE * notes.iter().map(note).sum::<f64>()
}

pub fn legend(view: &View<'_>, overlay: &Overlay) -> Legend {
    let map = view.map;
    let kinds: Vec<(KindId, &Kind)> = KindId::each(view.rules.kinds.values())
        .filter(|&(id, _)| view.state.spaces.iter().any(|space| space.kind == id))
        .collect();
    let entry = |(id, kind): (KindId, &Kind)| {
        let remark = overlay.kind_remarks.get(id.index());
        LegendEntry {
            icon: kind.icon,
            text: kind.name.clone() + remark.map_or("", String::as_str),
        }
    };
    let dice = rolls::explanation(map, overlay).unwrap_or_default();
    let has_values = kinds.iter().any(|(_, kind)| kind.score > 0);
    let first = Sign::shown(&[
        (
            has_values && overlay.worth_unit.is_empty(),
            "code",
            "hex and score",
        ),
        (!dice.is_empty(), "die", &dice),
        (view.is_for_pencil(), "box", "new owner"),
    ]);
    let has_battles = !cells::contested(view).is_empty();
    let has_routes = !routes::routes(map).is_empty();
    let last = Sign::shown(&[
        (has_battles, "battle", "battle to play"),
        (has_routes, "route", "route: its ends are adjacent"),
        (!routes::walls(map).is_empty(), "wall", "wall: not adjacent"),
    ]);
    Legend {
        kinds: kinds.into_iter().map(entry).collect(),
        signs: [first, overlay.signs.clone(), last].concat(),
        dice: rolls::tables(map, overlay),
    }
}

pub fn notes(view: &View<'_>, overlay: &Overlay) -> Vec<Note> {
    let route = |(one, other)| {
        let [one, other] = [one, other].map(|space| view.label_and_hex(space));
        format!("{one} to {other}")
    };
    let routes = Note::listing("Routes", routes::routes(view.map).into_iter().map(route));
    let games = view.state.games();
    let games = games.iter().map(|game| story::fixture(view.wording, game));
    let games = Note::listing("To play", games).filter(|_| view.is_live());
    let special = overlay.notes.iter().cloned();
    routes.into_iter().chain(special).chain(games).collect()
}
