//! Spaces, players and units as the choices of a question.

use super::query::{Choices, Query};
use super::question::Choice;
use crate::army::Unit;
use crate::campaign::PlayerId;
use crate::map::SpaceId;
use crate::play::State;

/// "Anvil (C2)", and its kind and owner.
pub fn space(state: &State<'_>, space: SpaceId) -> Choice {
    let map = state.map;
    let kind = &state.kind(space).name;
    let detail = match state.owner(space) {
        Some(owner) => format!("{kind}, {}'s", state.campaign.player(owner)),
        None => kind.clone(),
    };
    Choice {
        space: Some(map.hex(space).to_string()),
        ..Choice::named(map.label_and_hex(space)).with_detail(detail)
    }
}

pub fn spaces(state: &State<'_>, spaces: impl IntoIterator<Item = SpaceId>) -> Choices<SpaceId> {
    let spaces = spaces.into_iter();
    spaces.map(|id| (space(state, id), id)).collect()
}

/// One of the `legal` spaces, or any other if something else happened.
pub fn space_among(prompt: &str, state: &State<'_>, legal: &[SpaceId]) -> Query<'static, SpaceId> {
    let others = state.map.ids().filter(|space| !legal.contains(space));
    Query::legal_or(
        prompt,
        spaces(state, legal.iter().copied()),
        spaces(state, others),
    )
}

pub fn players(state: &State<'_>, players: impl Iterator<Item = PlayerId>) -> Choices<PlayerId> {
    let choice = |player| {
        let name = state.campaign.player(player);
        Choice {
            player: Some(name.to_owned()),
            ..Choice::named(name)
        }
    };
    players.map(|player| (choice(player), player)).collect()
}

/// All of the player's, each with its army and its number on the pool sheet.
pub fn units<'s>(state: &'s State<'_>, player: PlayerId) -> Choices<&'s Unit> {
    let choice = |unit: &Unit| {
        let detail = match unit.army {
            Some(army) => {
                let army = state.campaign.army(player, army);
                format!("no. {} in {army}", number(state, player, unit))
            }
            None => "in no pool".to_owned(),
        };
        Choice::named(unit.name()).with_detail(detail)
    };
    state
        .units(player)
        .map(|unit| (choice(unit), unit))
        .collect()
}

/// From 1, or 0 for a unit that is in none of this state's pools.
pub fn number(state: &State<'_>, player: PlayerId, unit: &Unit) -> usize {
    state.pool_number(player, unit).unwrap_or(0)
}

pub fn named<T>(choices: impl IntoIterator<Item = (impl Into<String>, T)>) -> Choices<T> {
    let choices = choices.into_iter();
    choices
        .map(|(name, value)| (Choice::named(name), value))
        .collect()
}

/// Of the choices that are each marked with whether they apply, those that do.
pub fn offered<T>(choices: impl IntoIterator<Item = (bool, impl Into<String>, T)>) -> Choices<T> {
    let applying = choices.into_iter().filter(|(applies, ..)| *applies);
    named(applying.map(|(_, name, value)| (name, value)))
}
