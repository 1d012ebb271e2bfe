//! A conquest map: thrones around Holy Terra, and hives and forges to fight over.

use super::candidate::Candidate;
use super::deal::{self, Wishes};
use super::grid::{CENTRE, Grid};
use super::layout::Size;
use super::outline::{Extent, outline};
use crate::dice::Dice;
use crate::limits;

/// Small, medium and large, from two players up. The counts let a map be as symmetrical as its homes are.
const EXTENTS: [[Extent; 3]; 9] = [
    [Extent(25, 3), Extent(31, 3), Extent(45, 4)],
    [Extent(28, 3), Extent(34, 3), Extent(52, 4)],
    [Extent(35, 3), Extent(43, 3), Extent(59, 4)],
    [Extent(39, 3), Extent(52, 4), Extent(67, 4)],
    [Extent(43, 3), Extent(55, 4), Extent(79, 5)],
    [Extent(55, 4), Extent(63, 4), Extent(86, 5)],
    [Extent(61, 4), Extent(69, 4), Extent(95, 5)],
    [Extent(79, 5), Extent(85, 5), Extent(112, 6)],
    [Extent(83, 5), Extent(89, 5), Extent(121, 6)],
];

const PRIZES: [&str; 2] = ["forge", "hive"];

pub fn candidate(
    players: usize,
    size: Size,
    score: &dyn Fn(&str) -> u32,
    dice: &mut Dice,
) -> Candidate {
    let grid = outline(
        players,
        EXTENTS[players - limits::PLAYERS.start()][size as usize],
        dice,
    );
    Candidate::new(&grid, &kinds(&grid, score, dice), false, score)
}

pub fn kinds(grid: &Grid, score: &dyn Fn(&str) -> u32, dice: &mut Dice) -> Vec<&'static str> {
    let mut fixed = vec![None; grid.cells.len()];
    fixed[CENTRE] = Some("terra");
    fixed[grid.homes()].fill(Some("throne"));
    let contested = deal::contested(grid);
    for (space, prize) in beside_terra(grid, &contested, dice).into_iter().zip(PRIZES) {
        fixed[space] = Some(prize);
    }

    // Two of a kind earn a bonus, so there are two for everyone, and more where they would be thin on the ground.
    let each = (2 * grid.players).max(grid.cells.len() / 7);
    let mut bag = PRIZES.repeat(each - 1);
    bag.resize(fixed.iter().filter(|kind| kind.is_none()).count(), "plain");
    let wishes = Wishes {
        score,
        shared: &[&["forge"], &["hive"]],
        site: &|kind, space| {
            if kind != "plain" && !contested[space] {
                0.7
            } else {
                0.0
            }
        },
        pair: &|one, other| match (one, other) {
            ("plain", _) | (_, "plain") => 0.0,
            _ if one == other => 1.2,
            _ => 0.5,
        },
    };
    deal::deal(grid, &fixed, bag, &wishes, dice)
}

/// Two neighbours of Holy Terra that do not touch, both contested if that can be.
fn beside_terra(grid: &Grid, contested: &[bool], dice: &mut Dice) -> Vec<usize> {
    let mut around = grid.neighbours[CENTRE].clone();
    around.retain(|space| grid.others().contains(space));
    dice.shuffle(&mut around);
    around.sort_by_key(|&space| !contested[space]);
    let Some(&first) = around.first() else {
        return around;
    };
    around.retain(|space| !grid.neighbours[first].contains(space));
    around.truncate(2);
    around
}
