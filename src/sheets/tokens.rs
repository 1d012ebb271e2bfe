//! Markers that fit the printed map.

use serde_json::json;

use super::{Sheet, View, map};
use crate::play::Presence;

pub fn sheet(view: &View<'_>) -> Sheet {
    let (campaign, radius) = (view.campaign, map::radius(view));
    let players = view.request.player.map_or_else(
        || {
            campaign
                .player_ids()
                .filter(|&player| view.state.players[player].presence != Presence::Left)
                .collect()
        },
        |player| vec![player],
    );
    let is_stellar = !view.rules.is_conquest();
    let set = |&player: &usize| {
        let armies = campaign.players[player]
            .armies
            .iter()
            .filter(|_| is_stellar);
        json!({
            "player": player,
            "armies": armies.map(|army| &army.name).collect::<Vec<_>>(),
            "raids": if is_stellar { 3 } else { 0 },
            "owners": (campaign.spaces.len() * 2 / campaign.players.len()).clamp(12, 40),
        })
    };
    let data = json!({
        "size": (0.7 * radius).clamp(10.0, 24.0),
        "storm": (!is_stellar).then_some(0.82 * radius),
        "sets": players.iter().map(set).collect::<Vec<_>>(),
    });
    Sheet::new("tokens", "Tokens", data)
}
