//! What every night sheet holds.

use serde::Serialize;

use super::kit::Sheet;
use super::pools::{self, Marked};
use super::view::View;
use crate::campaign::PlayerId;

#[derive(Serialize)]
struct NightSheet<'a, P> {
    #[serde(flatten)]
    particulars: P,
    players: Vec<PlayerId>,
    order: Option<&'a Vec<PlayerId>>,
    turn_name: &'a str,
    /// If the open turn has one.
    date: Option<String>,
    marks: Vec<Marked<'a>>,
}

pub fn sheet(view: &View<'_>, template: &'static str, particulars: impl Serialize) -> Sheet {
    let data = NightSheet {
        particulars,
        players: view.playing(),
        order: view.state.order.as_ref().filter(|_| view.is_dated()),
        turn_name: &view.rules.turn_name,
        date: view.date_of(view.state.turn).filter(|_| view.is_dated()),
        marks: pools::marks(view),
    };
    Sheet::new(template, "Game night", &data)
}
