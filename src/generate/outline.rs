//! The shape of a map, and where its homes are.

use std::f64::consts::TAU;

use super::grid::{Cell, Grid, spread};
use super::search::{best_of, fraction};
use crate::dice::Dice;

const SEATINGS: usize = 60;
const OUTLINES: usize = 20;
/// Enough for two starting claims with a choice.
const HOME_NEIGHBOURS: usize = 3;
/// Width over height. Pages are upright.
const WIDEST: f64 = 1.08;

/// The number of hexes, then the steps from the middle to each home.
/// A ring has six hexes for each step, so it seats at most two homes for each.
#[derive(Clone, Copy, Debug)]
pub struct Extent(pub usize, pub i32);

impl Extent {
    /// Whether `cell` is on the smallest page that holds this extent: 9 columns by 9 rows, 11 by 10, or 13 by 13.
    fn admits(self, cell: Cell) -> bool {
        let (columns, half_rows) = match self {
            Self(..=70, ..=4) => (4, 8),
            Self(..=96, ..=5) => (5, 9),
            _ => (6, 12),
        };
        cell.0.abs() <= columns && cell.half_rows().abs() <= half_rows
    }
}

/// A solid, roundish patch of hexes with the homes spaced evenly around the middle.
pub fn outline(players: usize, homes_apart: u32, extent: Extent, dice: &mut Dice) -> Grid {
    best_of(
        OUTLINES,
        || {
            let cells = grow(&seat(players, extent, dice), extent, dice);
            Grid::new(cells, players, homes_apart)
        },
        |grid| faults(grid, extent),
    )
}

fn seat(players: usize, extent: Extent, dice: &mut Dice) -> Vec<Cell> {
    let ring = Cell::ring(extent.1);
    let seats = || {
        let turn = dice.below(ring.len() * players);
        (0..players)
            .map(|player| ring[(player * ring.len() + turn) / players % ring.len()])
            .collect::<Vec<_>>()
    };
    best_of(SEATINGS, seats, |homes| {
        homes.iter().filter(|&&home| !extent.admits(home)).count()
    })
}

fn grow(homes: &[Cell], extent: Extent, dice: &mut Dice) -> Vec<Cell> {
    // The rim bulges towards the homes and ripples in step with them, so each has much the same surroundings.
    let bulge = 0.4 * fraction(dice);
    let ripples = (homes.len() * (1 + dice.below(2))) as f64;
    let (depth, phase) = (0.3 * fraction(dice), TAU * fraction(dice));
    let remoteness = |cell: Cell| {
        let (x, y) = cell.point();
        let to_home = homes
            .iter()
            .map(|&home| cell.distance(home))
            .fold(f64::MAX, f64::min);
        let exact = cell.distance(Cell::MIDDLE)
            + bulge * to_home
            + depth * (ripples * y.atan2(x) + phase).cos();
        // Rounded, so that cells which a rotation swaps are tied.
        (exact * 1e4) as i64
    };
    let mut spare: Vec<Cell> = (1..=extent.1 + 2)
        .flat_map(Cell::ring)
        .filter(|&cell| extent.admits(cell))
        .collect();
    dice.shuffle(&mut spare);
    spare.sort_by_cached_key(|&cell| remoteness(cell));

    let mut cells = vec![Cell::MIDDLE];
    cells.extend(homes);
    let beside = |home: &Cell| {
        let around = home.around();
        spare
            .iter()
            .filter(move |cell| around.contains(cell))
            .take(HOME_NEIGHBOURS)
    };
    for &cell in homes.iter().flat_map(beside).chain(&spare) {
        if cells.len() < extent.0 && !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    cells
}

/// Unfairness outweighs all the faults of looks together.
fn faults(grid: &Grid, extent: Extent) -> usize {
    let is_sound = grid.elbow_room().is_some()
        && grid
            .spaces()
            .all(|space| extent.admits(grid.cells[space]) && grid.degree(space) >= 2);
    let links = grid.links();
    let triangles = links
        .iter()
        .map(|&link| grid.triangles(link))
        .sum::<usize>()
        / 3;
    // Euler's formula.
    let has_hole = grid.cells.len() + triangles != links.len() + 1;
    let is_ragged = grid
        .spaces()
        .filter(|&space| grid.degree(space) == 2)
        .count()
        > 2;
    let is_lopsided = spread(grid.homes().map(|home| grid.degree(home))) > 1;
    let span = |of: fn((f64, f64)) -> f64| {
        let places = grid.cells.iter().map(|cell| of(cell.point()));
        places.clone().fold(0.0, f64::max) - places.fold(0.0, f64::min) + 1.0
    };
    let is_wide = span(|(x, _)| x) > WIDEST * span(|(_, y)| y);
    let looks = [has_hole, is_ragged, is_lopsided, is_wide];
    usize::from(!is_sound) * (looks.len() + 1) + looks.iter().filter(|&&fault| fault).count()
}
