//! Markers that fit the printed map.

use serde::Serialize;

use super::art::Drawing;
use super::kit::Sheet;
use super::map;
use super::name::SheetName;
use super::view::View;
use crate::campaign::PlayerId;
use crate::play::Presence;

#[derive(Serialize)]
struct Tokens<S, P> {
    size: f64,
    #[serde(flatten)]
    shared: Option<S>,
    sets: Vec<PlayerTokens<P>>,
}

#[derive(Serialize)]
struct PlayerTokens<P> {
    player: PlayerId,
    owners: usize,
    /// Of an owner's token: a square of their territory.
    ground: Drawing,
    #[serde(flatten)]
    others: P,
}

fn is_newcomer(view: &View<'_>, player: PlayerId) -> bool {
    view.is_live() && view.campaign.players[player].joins == view.state.turn
}

/// Whether this is the first kit of someone who holds worlds, and who joined late.
pub fn has_newcomer(view: &View<'_>) -> bool {
    let mut holders = view.campaign.contenders();
    view.state.turn > 1 && holders.any(|player| is_newcomer(view, player))
}

/// Owners' marks. A rule set may add tokens that are `shared`, given a hex's radius, and `others` for each player.
pub fn sheet<S: Serialize, P: Serialize>(
    view: &View<'_>,
    shared: impl Fn(f64) -> S,
    others: impl Fn(PlayerId) -> P,
) -> Sheet {
    let campaign = view.campaign;
    let radius = map::radius(view);
    let size = (0.7 * radius).clamp(10.0, 24.0);
    let is_for_all = view.is_first_kit() || view.options.all || view.is_chosen(SheetName::Tokens);
    let is_wanted = |&player: &PlayerId| match view.options.player {
        Some(only) => player == view.state.contender_of(only),
        None if is_for_all => view.state.players[player].presence != Presence::Left,
        None => is_newcomer(view, player),
    };
    let set = |player| PlayerTokens {
        player,
        owners: (campaign.spaces.len() * 2 / campaign.contenders().count()).clamp(12, 40),
        ground: map::swatch(campaign, player, size),
        others: others(player),
    };
    let data = &Tokens {
        size,
        shared: is_for_all.then(|| shared(radius)),
        sets: campaign.contenders().filter(is_wanted).map(set).collect(),
    };
    Sheet::new("tokens", "Tokens", data)
}
