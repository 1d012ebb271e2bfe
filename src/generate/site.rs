//! The fairest place for a newcomer's home.

use super::balance::{self, HOMES_APART, Measure};
use crate::map::{Hex, Map, Space, SpaceId};
use crate::play::State;

/// With fewer free neighbours than this, a newcomer has nowhere to grow.
const ROOM: usize = 2;

pub enum Site {
    Free(SpaceId),
    /// An empty hex at the edge of the map.
    Rim(Hex),
}

/// A free space that is not next to a home and has room round it, or else a hex at the rim.
///
/// `map` may have spaces that `state` lacks yet, which are passed over.
pub fn fairest_site(state: &State<'_>, map: &Map) -> Option<Site> {
    let players = &state.campaign.players;
    let homes: Vec<SpaceId> = players
        .iter()
        .filter_map(|player| player.home())
        .filter(|&home| map.has(home))
        .collect();
    let is_free = |space: SpaceId| {
        state.map.has(space) && state.is_free(space).is_ok() && !homes.contains(&space)
    };
    let room = |map: &Map, space: SpaceId| {
        map.neighbours(space)
            .iter()
            .filter(|&&next| is_free(next))
            .count()
    };
    let cost = |map: &Map, space: SpaceId| {
        // A prize is not spent on a home while a plain space would do.
        let is_prize = state.map.has(space)
            && ![state.rules.usual_kind(), state.rules.kind_of_home()]
                .contains(&state.spaces[space].kind);
        unfairness(state, map, &homes, space)
            + 3 * u64::from(is_prize)
            + 4 * ROOM.saturating_sub(room(map, space)) as u64
    };
    let suits = |&space: &SpaceId| {
        is_free(space)
            && !state.kind(space).centre
            && room(map, space) > 0
            && !map
                .neighbours(space)
                .iter()
                .any(|next| homes.contains(next))
    };
    if let Some(space) = map
        .ids()
        .filter(suits)
        .min_by_key(|&space| cost(map, space))
    {
        return Some(Site::Free(space));
    }
    let mut rim: Vec<Hex> = map
        .ids()
        .flat_map(|space| map.hex(space).around())
        .flatten()
        .filter(|&hex| map.at(hex).is_none())
        .collect();
    rim.sort();
    rim.dedup();
    let at_rim = |&hex: &Hex| {
        let mut map = map.clone();
        let space = map.add(Space {
            hex,
            name: None,
            note: None,
        });
        for next in map.touching(space).into_iter().take(2) {
            map.link(space, next);
        }
        cost(&map, space)
    };
    rim.into_iter().min_by_key(at_rim).map(Site::Rim)
}

/// How far a home at `space` would be from the others' average, and how crowded.
fn unfairness(state: &State<'_>, map: &Map, homes: &[SpaceId], space: SpaceId) -> u64 {
    let centre = state.map.ids().find(|&space| state.kind(space).centre);
    let value = |other: SpaceId| match other {
        _ if other == space || !state.map.has(other) => {
            state.rules.kind(state.rules.kind_of_home()).score
        }
        _ => state.kind(other).score,
    };
    let mut outlooks = balance::measure(map, &[homes, &[space]].concat(), centre, value);
    let Some(newcomer) = outlooks.pop() else {
        return 0;
    };
    let off_average = |measure: Measure| {
        let others: Vec<u64> = outlooks
            .iter()
            .filter_map(|outlook| measure.of(outlook))
            .collect();
        let average = others.iter().sum::<u64>().checked_div(others.len() as u64);
        average.map_or(0, |average| {
            measure
                .of(&newcomer)
                .map_or(100, |figure| figure.abs_diff(average))
        })
    };
    let crowding = newcomer
        .to_rival
        .map_or(100, |steps| HOMES_APART.saturating_sub(steps));
    3 * off_average(Measure::ToCentre)
        + off_average(Measure::NearbyValue) / 2
        + 6 * u64::from(crowding)
}
