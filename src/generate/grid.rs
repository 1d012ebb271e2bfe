//! A map in the making. Unlike a `Map`, it is cheap to change and measure again, hundreds of times over.

use std::collections::HashMap;
use std::ops::Range;

use super::balance::{NEARBY, TOLERANCE};

/// A hex in axial coordinates, counted from the middle of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(pub i32, pub i32);

impl Cell {
    pub const MIDDLE: Self = Self(0, 0);

    /// The cell on each side, clockwise from north.
    pub fn around(self) -> [Self; 6] {
        [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)]
            .map(|(q, r)| Self(self.0 + q, self.1 + r))
    }

    /// The cells `radius` steps from the middle, clockwise from north.
    pub fn ring(radius: i32) -> Vec<Self> {
        let ways = Self::MIDDLE.around();
        let side = |side: usize| {
            let (corner, along) = (ways[side], ways[(side + 2) % 6]);
            (0..radius).map(move |step| {
                Self(
                    corner.0 * radius + along.0 * step,
                    corner.1 * radius + along.1 * step,
                )
            })
        };
        (0..6).flat_map(side).collect()
    }

    /// How far below the middle it is, in halves of a hex.
    pub fn half_rows(self) -> i32 {
        2 * self.1 + self.0
    }

    /// Its place on the page, with touching cells 1 apart.
    pub fn point(self) -> (f64, f64) {
        (
            f64::from(self.0) * 3f64.sqrt() / 2.0,
            f64::from(self.half_rows()) / 2.0,
        )
    }

    /// As the crow flies. Worked from whole numbers, so that equal distances compare equal.
    pub fn distance(self, other: Self) -> f64 {
        let (q, r) = (self.0 - other.0, self.1 - other.1);
        f64::from(q * q + q * r + r * r).sqrt()
    }
}

/// The index of the middle space. The homes follow it.
pub const CENTRE: usize = 0;
/// The number of steps to a space that cannot be reached.
const UNREACHED: usize = 1 << 16;

#[derive(Clone, Debug)]
pub struct Grid {
    pub cells: Vec<Cell>,
    pub neighbours: Vec<Vec<usize>>,
    pub players: usize,
    /// The fewest steps that there may be between two homes.
    pub homes_apart: u32,
}

impl Grid {
    /// Joins the cells that touch. `cells` starts with the middle and then the homes.
    pub fn new(cells: Vec<Cell>, players: usize, homes_apart: u32) -> Self {
        let index: HashMap<Cell, usize> = cells.iter().copied().zip(0..).collect();
        let touching = |cell: &Cell| {
            cell.around()
                .iter()
                .filter_map(|cell| index.get(cell).copied())
                .collect()
        };
        Self {
            neighbours: cells.iter().map(touching).collect(),
            cells,
            players,
            homes_apart,
        }
    }

    pub fn spaces(&self) -> Range<usize> {
        0..self.cells.len()
    }

    pub fn homes(&self) -> Range<usize> {
        1..self.players + 1
    }

    /// The spaces that are neither the centre nor a home.
    pub fn others(&self) -> Range<usize> {
        self.homes().end..self.cells.len()
    }

    pub fn at(&self, cell: Cell) -> Option<usize> {
        self.cells.iter().position(|&other| other == cell)
    }

    pub fn degree(&self, space: usize) -> usize {
        self.neighbours[space].len()
    }

    pub fn touches_home(&self, space: usize) -> bool {
        self.neighbours[space]
            .iter()
            .any(|next| self.homes().contains(next))
    }

    /// Each adjacent pair, once.
    pub fn links(&self) -> Vec<(usize, usize)> {
        let onward = |one: usize| {
            self.neighbours[one]
                .iter()
                .filter(move |&&other| one < other)
                .map(move |&other| (one, other))
        };
        self.spaces().flat_map(onward).collect()
    }

    /// The number of triangles that a link is a side of.
    pub fn triangles(&self, (one, other): (usize, usize)) -> usize {
        self.neighbours[one]
            .iter()
            .filter(|third| self.neighbours[other].contains(third))
            .count()
    }

    pub fn link(&mut self, (one, other): (usize, usize)) {
        self.neighbours[one].push(other);
        self.neighbours[other].push(one);
    }

    pub fn unlink(&mut self, (one, other): (usize, usize)) {
        self.neighbours[one].retain(|&next| next != other);
        self.neighbours[other].retain(|&next| next != one);
    }

    /// Takes out one of the `others`. The last space takes its index.
    pub fn remove(&mut self, space: usize) {
        for next in self.neighbours[space].clone() {
            self.unlink((space, next));
        }
        self.cells.swap_remove(space);
        self.neighbours.swap_remove(space);
        let moved = self.cells.len();
        self.neighbours
            .iter_mut()
            .flatten()
            .filter(|next| **next == moved)
            .for_each(|next| *next = space);
    }

    /// The number of steps from `from` to each space.
    pub fn steps(&self, from: usize) -> Vec<usize> {
        self.explore(from, |_| false)
    }

    /// If every space is reached and the homes are fairly placed, the number of spaces near each home.
    pub fn elbow_room(&self) -> Option<Vec<usize>> {
        let is_even = |steps: &[usize]| spread(steps.iter().copied()) as u64 <= TOLERANCE;
        let from_centre = self.steps(CENTRE);
        if from_centre.contains(&UNREACHED) || !is_even(&from_centre[self.homes()]) {
            return None;
        }
        let (mut to_rivals, mut room) = (Vec::new(), Vec::new());
        for home in self.homes() {
            let steps = self.explore(home, |space| space != home && self.homes().contains(&space));
            let to_rival = self
                .homes()
                .filter(|&rival| rival != home)
                .map(|rival| steps[rival])
                .min();
            to_rivals.push(to_rival.filter(|&steps| steps >= self.homes_apart as usize)?);
            room.push(
                steps
                    .iter()
                    .filter(|&&steps| steps <= NEARBY as usize)
                    .count(),
            );
        }
        is_even(&to_rivals).then_some(room)
    }

    /// As `steps`, but sure only as far out as the nearest goal.
    fn explore(&self, from: usize, is_goal: impl Fn(usize) -> bool) -> Vec<usize> {
        let mut steps = vec![UNREACHED; self.cells.len()];
        steps[from] = 0;
        let mut queue = Vec::with_capacity(steps.len());
        queue.push(from);
        let mut done = 0;
        while done < queue.len() && !is_goal(queue[done]) {
            let space = queue[done];
            done += 1;
            for &next in &self.neighbours[space] {
                if steps[next] == UNREACHED {
                    steps[next] = steps[space] + 1;
                    queue.push(next);
                }
            }
        }
        steps
    }
}

/// The largest less the smallest.
pub fn spread(values: impl IntoIterator<Item = usize>) -> usize {
    let (least, most) = values
        .into_iter()
        .fold((usize::MAX, 0), |(least, most), value| {
            (value.min(least), value.max(most))
        });
    most.saturating_sub(least)
}
