//! Markers that fit the printed map.

use serde::Serialize;

use super::kit::Sheet;
use super::map;
use super::view::View;
use crate::campaign::PlayerId;
use crate::play::Presence;

#[derive(Serialize)]
struct Tokens<S, P> {
    size: f64,
    #[serde(flatten)]
    shared: S,
    sets: Vec<PlayerTokens<P>>,
}

#[derive(Serialize)]
struct PlayerTokens<P> {
    player: PlayerId,
    owners: usize,
    #[serde(flatten)]
    others: P,
}

/// Owners' marks. A rule set may add tokens that are `shared`, given a hex's radius, and `others` for each player.
pub fn sheet<S: Serialize, P: Serialize>(
    view: &View<'_>,
    shared: impl Fn(f64) -> S,
    others: impl Fn(PlayerId) -> P,
) -> Sheet {
    let campaign = view.campaign;
    let radius = map::radius(view);
    let is_wanted = |&player: &PlayerId| match view.options.player {
        Some(only) => player == view.state.contender_of(only),
        None => view.state.players[player].presence != Presence::Left,
    };
    let set = |player| PlayerTokens {
        player,
        owners: (campaign.spaces.len() * 2 / campaign.contenders().count()).clamp(12, 40),
        others: others(player),
    };
    let data = &Tokens {
        size: (0.7 * radius).clamp(10.0, 24.0),
        shared: shared(radius),
        sets: campaign.contenders().filter(is_wanted).map(set).collect(),
    };
    Sheet::new("tokens", "Tokens", data)
}
