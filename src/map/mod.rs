//! Spaces, lanes, adjacency and paths. Who owns what is not the map's business.

mod atlas;
mod hex;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Deref;
use std::sync::Arc;

pub use atlas::{Atlas, Space, SpaceId};
pub use hex::Hex;

/// The spaces that exist in some turn, and which of them are adjacent then.
#[derive(Clone, Debug, Default)]
pub struct Map {
    /// Shared between turns that differ only in their links.
    atlas: Arc<Atlas>,
    lanes: Option<Vec<(SpaceId, SpaceId)>>,
    neighbours: Vec<Vec<SpaceId>>,
}

impl Deref for Map {
    type Target = Atlas;

    fn deref(&self) -> &Atlas {
        &self.atlas
    }
}

/// The cheapest way to a space: what it costs, and the space before it.
#[derive(Clone, Copy, Debug)]
pub struct Route {
    pub cost: u32,
    pub via: SpaceId,
}

impl Map {
    /// A map on which spaces that touch are adjacent. Hexes and names are distinct.
    pub fn new(spaces: Vec<Space>) -> Self {
        let mut atlas = Atlas::default();
        for space in spaces {
            atlas.add(space);
        }
        let mut map = Self {
            atlas: Arc::new(atlas),
            ..Self::default()
        };
        map.neighbours = map.ids().map(|id| map.touching(id)).collect();
        map
    }

    /// The same spaces, with only these distinct pairs adjacent.
    pub fn with_lanes(mut self, lanes: Vec<(SpaceId, SpaceId)>) -> Self {
        self.neighbours = vec![Vec::new(); self.spaces().len()];
        for &(one, other) in &lanes {
            self.neighbours[one].push(other);
            self.neighbours[other].push(one);
        }
        self.lanes = Some(lanes);
        self
    }

    /// On a map with lanes, the new space has none yet.
    pub fn add(&mut self, space: Space) -> SpaceId {
        let id = Arc::make_mut(&mut self.atlas).add(space);
        self.neighbours.push(Vec::new());
        if self.lanes.is_none() {
            for next in self.touching(id) {
                self.link(id, next);
            }
        }
        id
    }

    pub fn link(&mut self, one: SpaceId, other: SpaceId) {
        if self.adjacent(one, other) {
            return;
        }
        self.neighbours[one].push(other);
        self.neighbours[other].push(one);
        if let Some(lanes) = &mut self.lanes {
            lanes.push((one, other));
        }
    }

    pub fn unlink(&mut self, one: SpaceId, other: SpaceId) {
        self.neighbours[one].retain(|&next| next != other);
        self.neighbours[other].retain(|&next| next != one);
        if let Some(lanes) = &mut self.lanes {
            lanes.retain(|&lane| lane != (one, other) && lane != (other, one));
        }
    }

    pub fn ids(&self) -> impl ExactSizeIterator<Item = SpaceId> + Clone + use<> {
        SpaceId::all(self.spaces().len())
    }

    /// Whether the space exists yet.
    pub fn has(&self, id: SpaceId) -> bool {
        id.index() < self.spaces().len()
    }

    pub fn lanes(&self) -> Option<&[(SpaceId, SpaceId)]> {
        self.lanes.as_deref()
    }

    /// The spaces that share a border with this one, whatever is linked.
    pub fn touching(&self, id: SpaceId) -> Vec<SpaceId> {
        self.hex(id)
            .around()
            .into_iter()
            .flatten()
            .filter_map(|hex| self.at(hex))
            .collect()
    }

    pub fn neighbours(&self, id: SpaceId) -> &[SpaceId] {
        &self.neighbours[id]
    }

    pub fn adjacent(&self, one: SpaceId, other: SpaceId) -> bool {
        self.neighbours[one].contains(&other)
    }

    /// The number of steps from `from` to each space, or `None` where no way leads.
    pub fn distances(&self, from: SpaceId) -> Vec<Option<u32>> {
        self.routes(from, u32::MAX, |_| 1)
            .into_iter()
            .map(|route| route.map(|route| route.cost))
            .collect()
    }

    /// The cheapest route to each space that `budget` pays for, given what it costs to enter each.
    pub fn routes(
        &self,
        from: SpaceId,
        budget: u32,
        entry: impl Fn(SpaceId) -> u32,
    ) -> Vec<Option<Route>> {
        let mut routes = vec![None; self.spaces().len()];
        let mut frontier = BinaryHeap::from([Reverse((0u32, from, from))]);
        while let Some(Reverse((cost, space, via))) = frontier.pop() {
            if cost > budget || routes[space].is_some() {
                continue;
            }
            routes[space] = Some(Route { cost, via });
            let onward = self.neighbours[space]
                .iter()
                .filter(|&&next| routes[next].is_none());
            frontier.extend(
                onward.map(|&next| Reverse((cost.saturating_add(entry(next)), next, space))),
            );
        }
        routes
    }
}
