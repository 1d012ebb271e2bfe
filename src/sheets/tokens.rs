//! Markers that fit the printed map.

use serde::Serialize;

use super::kit::Sheet;
use super::map;
use super::view::View;
use crate::campaign::PlayerId;
use crate::play::Presence;

#[derive(Serialize)]
struct Tokens<'a> {
    size: f64,
    storm: Option<f64>,
    sets: Vec<PlayerTokens<'a>>,
}

#[derive(Serialize)]
struct PlayerTokens<'a> {
    player: PlayerId,
    armies: Vec<&'a str>,
    raids: usize,
    owners: usize,
}

pub fn sheet(view: &View<'_>) -> Sheet {
    let campaign = view.campaign;
    let radius = map::radius(view);
    let players = view.options.player.map_or_else(
        || {
            campaign
                .player_ids()
                .filter(|&player| view.state.players[player].presence != Presence::Left)
                .collect()
        },
        |player| vec![player],
    );
    let is_stellar = view.state.stellar().is_some();
    let set = |&player: &PlayerId| {
        let armies = campaign.players[player]
            .armies
            .iter()
            .filter(|_| is_stellar);
        PlayerTokens {
            player,
            armies: armies.map(|army| army.name.as_str()).collect(),
            raids: if is_stellar { 3 } else { 0 },
            owners: (campaign.spaces.len() * 2 / campaign.players.len()).clamp(12, 40),
        }
    };
    let data = &Tokens {
        size: (0.7 * radius).clamp(10.0, 24.0),
        storm: (!is_stellar).then_some(0.82 * radius),
        sets: players.iter().map(set).collect(),
    };
    Sheet::new("tokens", "Tokens", data)
}
