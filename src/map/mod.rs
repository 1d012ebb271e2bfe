//! Spaces, lanes, adjacency and paths. Who owns what is not the map's business.

mod hex;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

pub use hex::Hex;

use crate::input::names;

/// An index into a map's spaces.
pub type SpaceId = usize;

#[derive(Clone, Debug)]
pub struct Space {
    pub hex: Hex,
    pub name: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Map {
    spaces: Vec<Space>,
    /// Each space's name, or else its hex.
    labels: Vec<String>,
    lanes: Option<Vec<(SpaceId, SpaceId)>>,
    neighbours: Vec<Vec<SpaceId>>,
    by_hex: HashMap<Hex, SpaceId>,
    by_name: HashMap<String, SpaceId>,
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
        let numbered = || spaces.iter().zip(0..);
        let by_hex: HashMap<Hex, SpaceId> = numbered().map(|(space, id)| (space.hex, id)).collect();
        let touching = |hex: Hex| {
            hex.around()
                .iter()
                .flatten()
                .filter_map(|hex| by_hex.get(hex).copied())
                .collect()
        };
        Self {
            labels: spaces
                .iter()
                .map(|space| space.name.clone().unwrap_or_else(|| space.hex.to_string()))
                .collect(),
            neighbours: spaces.iter().map(|space| touching(space.hex)).collect(),
            by_name: numbered()
                .filter_map(|(space, id)| Some((names::fold(space.name.as_ref()?), id)))
                .collect(),
            lanes: None,
            by_hex,
            spaces,
        }
    }

    /// The same spaces, with only these distinct pairs adjacent.
    pub fn with_lanes(mut self, lanes: Vec<(SpaceId, SpaceId)>) -> Self {
        self.neighbours = vec![Vec::new(); self.spaces.len()];
        for &(one, other) in &lanes {
            self.neighbours[one].push(other);
            self.neighbours[other].push(one);
        }
        self.lanes = Some(lanes);
        self
    }

    pub fn ids(&self) -> std::ops::Range<SpaceId> {
        0..self.spaces.len()
    }

    pub fn space(&self, id: SpaceId) -> &Space {
        &self.spaces[id]
    }

    pub fn hex(&self, id: SpaceId) -> Hex {
        self.spaces[id].hex
    }

    /// The space's name, or else its hex.
    pub fn label(&self, id: SpaceId) -> &str {
        &self.labels[id]
    }

    /// "Orison (D1)", or the hex alone.
    pub fn label_and_hex(&self, id: SpaceId) -> String {
        let Space { hex, name } = self.space(id);
        name.as_ref()
            .map_or_else(|| hex.to_string(), |name| format!("{name} ({hex})"))
    }

    pub fn lanes(&self) -> Option<&[(SpaceId, SpaceId)]> {
        self.lanes.as_deref()
    }

    pub fn at(&self, hex: Hex) -> Option<SpaceId> {
        self.by_hex.get(&hex).copied()
    }

    /// The space that the user means by a name or a hex.
    pub fn find(&self, typed: &str) -> Option<SpaceId> {
        let folded = names::fold(typed);
        self.by_name
            .get(&folded)
            .copied()
            .or_else(|| self.at(Hex::parse(&folded).ok()?))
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
        let mut routes = vec![None; self.spaces.len()];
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
