//! The dice for the warp storm.

use serde::Serialize;

use crate::map::SpaceId;
use crate::play::conquest::storm;
use crate::sheets::view::{Pick, View};

#[derive(Serialize)]
pub struct StormTable {
    first: Pick,
    /// Only on a map with lanes. Hexes have a compass.
    neighbours: Option<Vec<Neighbours>>,
    dead_ends: String,
}

#[derive(Serialize)]
struct Neighbours {
    from: String,
    pick: Pick,
}

pub fn table(view: &View<'_>) -> Option<StormTable> {
    let map = view.map;
    let firsts: Vec<SpaceId> = storm::firsts(map).collect();
    let count = |space: SpaceId| storm::neighbours(map, space).len();
    let neighbours = |space: SpaceId| Neighbours {
        from: view.label_and_hex(space),
        pick: view.pick(&storm::neighbours(map, space)),
    };
    let linked = || map.ids().filter(|&space| count(space) > 0);
    let dead_ends: Vec<SpaceId> = linked().filter(|&space| count(space) == 1).collect();
    (!firsts.is_empty()).then(|| StormTable {
        first: view.pick(&firsts),
        neighbours: map.lanes().map(|_| linked().map(neighbours).collect()),
        dead_ends: view.list(&dead_ends, 80),
    })
}
