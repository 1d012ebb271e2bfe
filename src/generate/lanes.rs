//! Carving a star chart out of a solid patch of hexes. A cut that would make it unfair is not made.
//!
//! A lane joins touching hexes or runs straight over one gap, and no gap has two. So no lanes cross, and none
//! passes near a third space.

use super::grid::{CENTRE, Cell, Grid, spread};
use crate::dice::Dice;

const HEXES_FOR_EACH_GAP: usize = 6;
const LANES_FOR_TEN_SPACES: usize = 14;
const CORE_LANES: usize = 4;
/// A cut that was refused may be fair once others have been made.
const PASSES: usize = 3;

pub fn carve(mut grid: Grid, dice: &mut Dice) -> Grid {
    let gaps = open_gaps(&mut grid, dice);
    bridge(&mut grid, &gaps, dice);
    thin(&mut grid, dice);
    grid
}

/// Whether the carving of so many `hexes` got near enough to its aim to look like a star chart.
pub fn is_sparse(grid: &Grid, hexes: usize) -> bool {
    let gaps = hexes - grid.cells.len();
    gaps + 1 >= hexes / HEXES_FOR_EACH_GAP
        && grid.links().len() * 10 <= grid.cells.len() * (LANES_FOR_TEN_SPACES + 1)
}

fn open_gaps(grid: &mut Grid, dice: &mut Dice) -> Vec<Cell> {
    let wanted = grid.cells.len() / HEXES_FOR_EACH_GAP;
    let mut sites: Vec<usize> = grid.others().collect();
    dice.shuffle(&mut sites);
    // A gap on the rim only makes the chart smaller.
    sites.sort_by_key(|&space| grid.degree(space) < 5);
    let sites: Vec<Cell> = sites.iter().map(|&space| grid.cells[space]).collect();

    let mut editor = Editor::new(grid);
    let mut gaps = Vec::new();
    for &cell in sites.iter().cycle().take(sites.len() * PASSES) {
        if gaps.len() < wanted
            && !cell.around().iter().any(|next| gaps.contains(next))
            && let Some(space) = editor.grid.at(cell)
            && editor.try_to(|grid| grid.remove(space))
        {
            gaps.push(cell);
        }
    }
    gaps
}

/// Runs a long lane over about half of the gaps.
fn bridge(grid: &mut Grid, gaps: &[Cell], dice: &mut Dice) {
    let mut editor = Editor::new(grid);
    for gap in gaps {
        let (around, side) = (gap.around(), dice.below(3));
        if dice.d6() > 2
            && let (Some(one), Some(other)) = (
                editor.grid.at(around[side]),
                editor.grid.at(around[side + 3]),
            )
        {
            editor.try_to(|grid| grid.link((one, other)));
        }
    }
}

/// Cuts short lanes, first where they are thickest.
fn thin(grid: &mut Grid, dice: &mut Dice) {
    const COMPARED: usize = 8;
    let mut excess = grid
        .links()
        .len()
        .saturating_sub(grid.cells.len() * LANES_FOR_TEN_SPACES / 10);
    let mut editor = Editor::new(grid);
    for _ in 0..PASSES {
        let mut lanes = editor.grid.links();
        lanes.retain(|&(one, other)| {
            editor.grid.cells[one]
                .around()
                .contains(&editor.grid.cells[other])
        });
        while excess > 0 && !lanes.is_empty() {
            let crowding = |&index: &usize| {
                let (grid, lane) = (&editor.grid, lanes[index]);
                grid.degree(lane.0).min(grid.degree(lane.1)) + 2 * grid.triangles(lane)
            };
            let index = (0..COMPARED)
                .map(|_| dice.below(lanes.len()))
                .max_by_key(crowding)
                .unwrap_or(0);
            let lane = lanes.swap_remove(index);
            excess -= usize::from(editor.try_to(|grid| grid.unlink(lane)));
        }
    }
}

/// Makes only the changes that keep a grid fair.
struct Editor<'a> {
    grid: &'a mut Grid,
    unevenness: Option<Unevenness>,
}

impl<'a> Editor<'a> {
    fn new(grid: &'a mut Grid) -> Self {
        Self {
            unevenness: Unevenness::of(grid),
            grid,
        }
    }

    fn try_to(&mut self, change: impl FnOnce(&mut Grid)) -> bool {
        let mut changed = self.grid.clone();
        change(&mut changed);
        let Some(after) = Unevenness::of(&changed) else {
            return false;
        };
        let is_kept = self
            .unevenness
            .is_none_or(|before| after.room <= before.room && after.exits <= before.exits);
        if is_kept {
            (*self.grid, self.unevenness) = (changed, Some(after));
        }
        is_kept
    }
}

/// How much the homes differ, beyond what is harmless.
#[derive(Clone, Copy)]
struct Unevenness {
    /// In the number of spaces nearby. Dealing the kinds can make up for a difference of two.
    room: usize,
    /// In the number of lanes.
    exits: usize,
}

impl Unevenness {
    /// `None` for a chart that will not do at all.
    fn of(grid: &Grid) -> Option<Self> {
        if grid.degree(CENTRE) < CORE_LANES || has_pocket(grid) {
            return None;
        }
        Some(Self {
            room: spread(grid.elbow_room()?).saturating_sub(2),
            exits: spread(grid.homes().map(|home| grid.degree(home))).saturating_sub(1),
        })
    }
}

/// Whether some spaces have only one way in, which would make them the back yard of the nearest home.
fn has_pocket(grid: &Grid) -> bool {
    /// Walks depth first. Gives the least depth that a lane from here or beyond leads back to, or `None` at a pocket.
    fn walk(
        grid: &Grid,
        space: usize,
        depth: usize,
        depths: &mut [Option<usize>],
    ) -> Option<usize> {
        depths[space] = Some(depth);
        let mut least = depth;
        for &next in &grid.neighbours[space] {
            least = least.min(match depths[next] {
                Some(back) => back,
                None => walk(grid, next, depth + 1, depths).filter(|&back| back < depth)?,
            });
        }
        Some(least)
    }
    // From a single lane out of the centre, the walk must find everything without going back through it.
    let mut depths = vec![None; grid.cells.len()];
    depths[CENTRE] = Some(0);
    grid.neighbours[CENTRE]
        .first()
        .and_then(|&first| walk(grid, first, 1, &mut depths))
        .is_none()
        || depths.contains(&None)
}
