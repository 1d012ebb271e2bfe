//! A finished grid as a map: moved to A1, put in order, and judged.

use super::balance;
use super::grid::{CENTRE, Grid};
use super::layout::Layout;
use crate::map::{Hex, Map, Space, SpaceId};
use crate::rules::Rules;

/// A map with no names yet.
pub struct Candidate {
    pub layout: Layout,
    pub faults: usize,
}

impl Candidate {
    /// `kinds` is in the order of the grid. Each flaw in the balance is a fault.
    pub fn new(grid: &Grid, kinds: &[&'static str], has_lanes: bool, rules: &Rules) -> Self {
        let hexes = hexes(grid);
        let mut order: Vec<usize> = grid.spaces().collect();
        order.sort_by_key(|&space| hexes[space]);
        let id = |space: usize| -> SpaceId {
            SpaceId::new(order.partition_point(|&other| hexes[other] < hexes[space]))
        };

        let mut map = Map::new(
            order
                .iter()
                .map(|&space| Space {
                    hex: hexes[space],
                    name: None,
                    note: None,
                })
                .collect(),
        );
        if has_lanes {
            let lane = |(one, other)| (id(one).min(id(other)), id(one).max(id(other)));
            let mut lanes: Vec<_> = grid.links().into_iter().map(lane).collect();
            lanes.sort_unstable();
            map = map.with_lanes(lanes);
        }
        let kinds: Vec<&'static str> = order.iter().map(|&space| kinds[space]).collect();
        let homes: Vec<SpaceId> = grid.homes().map(id).collect();
        let standings = balance::measure(&map, &homes, Some(id(CENTRE)), |space| {
            rules.score_of(kinds[space])
        });
        Self {
            layout: Layout { map, kinds, homes },
            faults: balance::flaws(&standings, grid.homes_apart).len(),
        }
    }
}

/// The shift is made in axial coordinates, where it keeps the shape whichever columns end up lowered.
fn hexes(grid: &Grid) -> Vec<Hex> {
    let left = grid.cells.iter().map(|cell| cell.0).min().unwrap_or(0);
    let places = grid
        .cells
        .iter()
        .map(|cell| (cell.0 - left, cell.1 + (cell.0 - left) / 2));
    let top = places.clone().map(|(_, row)| row).min().unwrap_or(0);
    places
        .map(|(column, row)| Hex {
            column: column as u16,
            row: (row - top) as u16,
        })
        .collect()
}
