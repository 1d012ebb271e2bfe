//! Homes and kinds for a map whose shape is given.

use super::balance::{self, NEARBY};
use super::grid::{Cell, Grid, spread};
use super::layout::Layout;
use super::search::best_of;
use crate::dice::Dice;
use crate::map::{Map, SpaceId};
use crate::rules::Rules;

const DEALS: usize = 12;
const MOVES_FOR_EACH_HOME: usize = 400;

/// The fairest of several deals. The map is in one piece, and has more spaces than there are players.
pub fn fill(map: &Map, rules: &Rules, players: usize, dice: &mut Dice) -> Layout {
    let steps_from = |space| {
        map.distances(space)
            .into_iter()
            .map(|steps| steps.unwrap_or(0) as usize)
            .collect()
    };
    let steps: Vec<Vec<usize>> = map.ids().map(steps_from).collect();
    // The centre must have neighbours enough to be taken.
    let remoteness = |&space: &SpaceId| {
        (
            map.neighbours(space).len() < 4,
            steps[space].iter().max().copied(),
            steps[space].iter().sum::<usize>(),
        )
    };
    let centre = map.ids().min_by_key(remoteness).unwrap_or(SpaceId::FIRST);
    let apart = rules.rule_set.homes_apart(rules).unwrap_or(1);
    let attempt = || {
        let order: Vec<SpaceId> = [centre]
            .into_iter()
            .chain(homes_first(&steps, centre, players, apart, dice))
            .collect();
        let grid = grid_of(map, &order, players, apart);
        let dealt = rules.rule_set.deal_kinds(rules, &grid, dice);
        let mut kinds = dealt.clone();
        for (&space, kind) in order.iter().zip(dealt) {
            kinds[space] = kind;
        }
        Layout {
            map: map.clone(),
            kinds,
            homes: order[grid.homes()].to_vec(),
        }
    };
    best_of(DEALS, attempt, |layout| {
        let value = |space: SpaceId| rules.score_of(layout.kinds[space]);
        let outlooks = balance::measure(map, &layout.homes, Some(centre), value);
        balance::flaws(&outlooks, apart).len()
    })
}

/// Every space but the centre, with the homes in front: far apart, and alike in what they can reach.
fn homes_first(
    steps: &[Vec<usize>],
    centre: SpaceId,
    players: usize,
    apart: u32,
    dice: &mut Dice,
) -> Vec<SpaceId> {
    let nearby: Vec<usize> = steps
        .iter()
        .map(|from_space| {
            from_space
                .iter()
                .filter(|&&steps| steps <= NEARBY as usize)
                .count()
        })
        .collect();
    let cost = |homes: &[SpaceId]| {
        let to_rival = |&home: &SpaceId| {
            homes
                .iter()
                .filter(|&&other| other != home)
                .map(|&other| steps[home][other])
                .min()
        };
        let to_rivals: Vec<usize> = homes.iter().filter_map(to_rival).collect();
        let to_centre = homes.iter().map(|&home| steps[home][centre]);
        let crowding: usize = to_rivals
            .iter()
            .map(|steps| (apart as usize).saturating_sub(*steps))
            .sum();
        let spreads = [spread(to_centre.clone()), spread(to_rivals.iter().copied())];
        let reaches = balance::reaches(homes.len(), steps.len(), |home, space| {
            Some(steps[homes[home]][space] as u32)
        });
        let least = reaches.iter().copied().min().unwrap_or(0);
        let most = reaches.iter().copied().max().unwrap_or(0);
        // Nobody is boxed in for the sake of an even race to the centre, which a ring cannot give.
        let boxed_in = (most - least).saturating_sub((least / 3).max(2)) as usize;
        (
            crowding + boxed_in,
            spreads
                .iter()
                .map(|spread| spread.saturating_sub(1))
                .sum::<usize>(),
            3 * spreads.iter().sum::<usize>() + spread(homes.iter().map(|&home| nearby[home])),
            std::cmp::Reverse(to_centre.sum::<usize>()),
        )
    };
    let mut spaces: Vec<SpaceId> = SpaceId::all(steps.len())
        .filter(|&space| space != centre)
        .collect();
    dice.shuffle(&mut spaces);
    let mut least = cost(&spaces[..players]);
    for home in (0..players).cycle().take(players * MOVES_FOR_EACH_HOME) {
        let other = dice.below(spaces.len());
        spaces.swap(home, other);
        match cost(&spaces[..players]) {
            moved if moved <= least => least = moved,
            _ => spaces.swap(home, other),
        }
    }
    spaces
}

fn grid_of(map: &Map, order: &[SpaceId], players: usize, homes_apart: u32) -> Grid {
    let mut positions = vec![0; order.len()];
    for (position, &space) in order.iter().enumerate() {
        positions[space] = position;
    }
    let cell = |&space: &SpaceId| {
        let (q, r) = map.hex(space).axial();
        Cell(q, r)
    };
    let neighbours = |&space: &SpaceId| {
        map.neighbours(space)
            .iter()
            .map(|&next| positions[next])
            .collect()
    };
    Grid {
        cells: order.iter().map(cell).collect(),
        neighbours: order.iter().map(neighbours).collect(),
        players,
        homes_apart,
    }
}
