//! The warp storm: a first world, its eye, and a third world.

use crate::dice::Dice;
use crate::map::{Map, SpaceId};
use crate::play::Refusal;

/// The worlds that a storm can start from.
pub fn firsts(map: &Map) -> impl Iterator<Item = SpaceId> + '_ {
    map.ids().filter(|&first| !eyes(map, first).is_empty())
}

pub fn eyes(map: &Map, first: SpaceId) -> Vec<SpaceId> {
    map.neighbours(first)
        .iter()
        .copied()
        .filter(|&eye| map.neighbours(eye).len() > 1)
        .collect()
}

pub fn thirds(map: &Map, first: SpaceId, eye: SpaceId) -> Vec<SpaceId> {
    map.neighbours(eye)
        .iter()
        .copied()
        .filter(|&third| third != first)
        .collect()
}

/// `None` on a map with no chain of three.
pub fn roll(map: &Map, dice: &mut Dice) -> Option<[SpaceId; 3]> {
    let first = *dice.pick(&firsts(map).collect::<Vec<_>>())?;
    let eye = *dice.pick(&eyes(map, first))?;
    Some([first, eye, *dice.pick(&thirds(map, first, eye))?])
}

pub(super) fn check(map: &Map, worlds: &[SpaceId]) -> Result<(), Refusal> {
    match *worlds {
        [first, eye, third] if first != eye && eye != third && third != first => {
            let apart = [first, third]
                .into_iter()
                .find(|&world| !map.adjacent(eye, world));
            apart.map_or(Ok(()), |world| Err(Refusal::StormBroken { world, eye }))
        }
        _ => Err(Refusal::StormSize),
    }
}
