//! Quarter-page blip lists, for players who have no pool sheet to keep them on.

use serde::Serialize;

use super::kit::Sheet;
use super::view::View;
use crate::campaign::PlayerId;

const PER_PAGE: usize = 4;

#[derive(Serialize)]
struct Cards<'a> {
    first: bool,
    players: &'a [PlayerId],
}

pub fn sheets(view: &View<'_>) -> Vec<Sheet> {
    let has_pool = |&player: &PlayerId| view.state.units(player).any(|unit| unit.army.is_some());
    let mut players = view.addressees();
    // A pad lasts for more games than a pool sheet has columns.
    players.retain(|player| !view.is_dated() || !has_pool(player));
    let page = |(index, players)| {
        let first = index == 0;
        Sheet::new("blip-cards", "Blip lists", &Cards { first, players })
    };
    players.chunks(PER_PAGE).enumerate().map(page).collect()
}
