//! The warp storm: a first world, its eye, and a third world.

use super::refusal::ConquestRefusal;
use crate::dice::Dice;
use crate::map::{Map, SpaceId};

/// On a hex map the storm goes by the hexes that touch, whatever is linked.
pub fn neighbours(map: &Map, world: SpaceId) -> Vec<SpaceId> {
    match map.lanes() {
        Some(_) => map.neighbours(world).to_vec(),
        None => map.touching(world),
    }
}

/// The worlds that a storm can start from.
pub fn firsts(map: &Map) -> impl Iterator<Item = SpaceId> + '_ {
    map.ids().filter(|&first| !eyes(map, first).is_empty())
}

pub fn eyes(map: &Map, first: SpaceId) -> Vec<SpaceId> {
    let mut eyes = neighbours(map, first);
    eyes.retain(|&eye| neighbours(map, eye).len() > 1);
    eyes
}

pub fn thirds(map: &Map, first: SpaceId, eye: SpaceId) -> Vec<SpaceId> {
    let mut thirds = neighbours(map, eye);
    thirds.retain(|&third| third != first);
    thirds
}

/// `None` on a map with no chain of three.
pub fn roll(map: &Map, dice: &mut Dice) -> Option<[SpaceId; 3]> {
    let first = *dice.pick(&firsts(map).collect::<Vec<_>>())?;
    let eye = *dice.pick(&eyes(map, first))?;
    Some([first, eye, *dice.pick(&thirds(map, first, eye))?])
}

pub(super) fn check(map: &Map, worlds: &[SpaceId]) -> Result<(), ConquestRefusal> {
    match *worlds {
        [first, eye, third] if first != eye && eye != third && third != first => {
            let apart = [first, third]
                .into_iter()
                .find(|&world| !neighbours(map, eye).contains(&world));
            apart.map_or(Ok(()), |world| {
                Err(ConquestRefusal::StormBroken { world, eye })
            })
        }
        _ => Err(ConquestRefusal::StormSize),
    }
}
