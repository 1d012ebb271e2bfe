//! What the whole group shares on a night, with the dice for every random choice.

use serde::Serialize;

use super::kit::Sheet;
use super::pools::{self, Marked};
use super::view::View;
use super::{conquest, stellar};
use crate::campaign::PlayerId;
use crate::play::InPlay;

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

pub fn sheet(view: &View<'_>) -> Sheet {
    match view.state.rule_set() {
        InPlay::Conquest(own) => with(
            view,
            "night-conquest",
            conquest::night::particulars(view, own),
        ),
        InPlay::Stellar(own) => with(
            view,
            "night-stellar",
            stellar::night::particulars(view, own),
        ),
    }
}

fn with(view: &View<'_>, template: &'static str, particulars: impl Serialize) -> Sheet {
    let order = view.state.order.as_ref().filter(|_| view.is_dated());
    let turn = view.campaign.turns.get(view.state.turn - 1);
    let date = turn.filter(|_| view.is_dated()).and_then(|turn| turn.date);
    let data = NightSheet {
        date: date.map(|date| date.to_string()),
        particulars,
        players: view.playing(),
        order,
        turn_name: &view.rules.turn_name,
        marks: pools::marks(view),
    };
    Sheet::new(template, "Game night", &data)
}
