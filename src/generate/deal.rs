//! Sharing out the kinds of world: deal them at random, then swap pairs until every home has much the same.

use super::balance::NEARBY;
use super::grid::Grid;
use super::search::fraction;
use crate::dice::Dice;
use crate::rules::Rules;

const SWAPS_FOR_EACH_SPACE: usize = 70;
/// How much worse an early swap may make the deal, so that it does not stick at the first fair one.
const LATITUDE: f64 = 3.0;

/// What a rule set wants of a deal. Its costs are on a scale where 1 is a small blemish.
pub struct Wishes<'a> {
    pub rules: &'a Rules,
    /// Groups of kinds. Each home should be the nearest to an equal share of every group.
    pub shared: &'a [&'a [&'static str]],
    /// The cost of a kind on a space.
    pub site: &'a dyn Fn(&str, usize) -> f64,
    /// The cost of two kinds side by side.
    pub pair: &'a dyn Fn(&str, &str) -> f64,
}

/// The kind of each space: the one that is `fixed` for it, or else one from `bag`, which has one for each such space.
pub fn deal(
    grid: &Grid,
    fixed: &[Option<&'static str>],
    mut bag: Vec<&'static str>,
    wishes: &Wishes,
    dice: &mut Dice,
) -> Vec<&'static str> {
    dice.shuffle(&mut bag);
    let dealt: Vec<&'static str> = fixed
        .iter()
        .filter_map(|kind| kind.or_else(|| bag.pop()))
        .collect();
    let mut keys = dealt.clone();
    keys.sort_unstable();
    keys.dedup();
    let kinds: Vec<usize> = dealt
        .iter()
        .map(|kind| keys.partition_point(|key| key < kind))
        .collect();
    let mut table = Table {
        grid,
        tallies: tallies(grid, &keys, &kinds, wishes),
        sites: keys
            .iter()
            .map(|key| {
                grid.spaces()
                    .map(|space| (wishes.site)(key, space))
                    .collect()
            })
            .collect(),
        pairs: keys
            .iter()
            .map(|key| keys.iter().map(|other| (wishes.pair)(key, other)).collect())
            .collect(),
        kinds,
    };

    let free: Vec<usize> = grid
        .spaces()
        .filter(|&space| fixed[space].is_none())
        .collect();
    let swaps = free.len() * SWAPS_FOR_EACH_SPACE;
    let mut unevenness = table.unevenness();
    for left in (0..swaps).rev() {
        let one = free[left % free.len()];
        let other = free[dice.below(free.len())];
        if table.kinds[one] == table.kinds[other] {
            continue;
        }
        let before = unevenness + table.blemishes(one) + table.blemishes(other);
        table.swap(one, other);
        let swapped = table.unevenness();
        let worsening = swapped + table.blemishes(one) + table.blemishes(other) - before;
        if worsening <= LATITUDE * fraction(dice) * left as f64 / swaps as f64 {
            unevenness = swapped;
        } else {
            table.swap(one, other);
        }
    }
    table.kinds.iter().map(|&kind| keys[kind]).collect()
}

/// For each space, whether a second home is at most a step further from it than the nearest.
pub fn contested(grid: &Grid) -> Vec<bool> {
    let is_contested = |mut steps: Vec<usize>| {
        steps.sort_unstable();
        matches!(steps[..], [nearest, second, ..] if second - nearest <= 1)
    };
    steps_to_homes(grid).into_iter().map(is_contested).collect()
}

/// By space, then by home.
fn steps_to_homes(grid: &Grid) -> Vec<Vec<usize>> {
    let from_homes: Vec<Vec<usize>> = grid.homes().map(|home| grid.steps(home)).collect();
    grid.spaces()
        .map(|space| from_homes.iter().map(|steps| steps[space]).collect())
        .collect()
}

/// A deal in progress. Kinds are numbered, so that every cost is a look-up.
struct Table<'a> {
    grid: &'a Grid,
    kinds: Vec<usize>,
    tallies: Vec<Tally>,
    sites: Vec<Vec<f64>>,
    pairs: Vec<Vec<f64>>,
}

impl Table<'_> {
    fn swap(&mut self, one: usize, other: usize) {
        for tally in &mut self.tallies {
            let gain = tally.worth[self.kinds[other]] - tally.worth[self.kinds[one]];
            tally.add(one, gain);
            tally.add(other, -gain);
        }
        self.kinds.swap(one, other);
    }

    fn unevenness(&self) -> f64 {
        self.tallies.iter().map(Tally::cost).sum()
    }

    fn blemishes(&self, space: usize) -> f64 {
        let kind = self.kinds[space];
        let pairs = self.grid.neighbours[space]
            .iter()
            .map(|&next| self.pairs[kind][self.kinds[next]]);
        self.sites[kind][space] + pairs.sum::<f64>()
    }
}

/// For each space, the homes that it counts for, and what part of it each gets.
type Stakes = Vec<Vec<(usize, f64)>>;

/// A sum that should be the same for every home.
struct Tally {
    weight: f64,
    /// By kind.
    worth: Vec<f64>,
    stakes: Stakes,
    /// By home.
    totals: Vec<f64>,
    sum: f64,
    sum_of_squares: f64,
}

impl Tally {
    fn add(&mut self, space: usize, worth: f64) {
        for &(home, part) in &self.stakes[space] {
            let total = &mut self.totals[home];
            let gain = worth * part;
            self.sum += gain;
            self.sum_of_squares += gain * (2.0 * *total + gain);
            *total += gain;
        }
    }

    /// The weighted sum of the squares of each home's difference from the mean.
    fn cost(&self) -> f64 {
        self.weight * (self.sum_of_squares - self.sum * self.sum / self.totals.len() as f64)
    }
}

fn tallies(grid: &Grid, keys: &[&'static str], kinds: &[usize], wishes: &Wishes) -> Vec<Tally> {
    let to_homes = steps_to_homes(grid);
    let homes_within = |steps: &[usize], reach: usize| -> Vec<usize> {
        (0..steps.len())
            .filter(|&home| steps[home] <= reach)
            .collect()
    };
    let within = |reach: usize| -> Stakes {
        to_homes
            .iter()
            .map(|steps| {
                homes_within(steps, reach)
                    .iter()
                    .map(|&home| (home, 1.0))
                    .collect()
            })
            .collect()
    };
    let split_among_nearest = |steps: &Vec<usize>| {
        let homes = homes_within(steps, steps.iter().copied().min().unwrap_or(0));
        homes
            .iter()
            .map(|&home| (home, 1.0 / homes.len() as f64))
            .collect()
    };
    let nearest: Stakes = to_homes.iter().map(split_among_nearest).collect();
    let tally = |weight, worth, stakes| {
        let mut tally = Tally {
            weight,
            worth,
            stakes,
            totals: vec![0.0; grid.players],
            sum: 0.0,
            sum_of_squares: 0.0,
        };
        grid.spaces()
            .for_each(|space| tally.add(space, tally.worth[kinds[space]]));
        tally
    };

    // Only the first is promised. The rest even out the opening move and the lands beyond.
    let scores: Vec<f64> = keys
        .iter()
        .map(|key| f64::from(wishes.rules.score_of(key)))
        .collect();
    let mut tallies = vec![
        tally(4.0, scores.clone(), within(NEARBY as usize)),
        tally(1.0, scores.clone(), within(1)),
        tally(0.3, scores, nearest.clone()),
    ];
    for group in wishes.shared {
        tallies.push(tally(
            3.0,
            keys.iter()
                .map(|key| f64::from(group.contains(key)))
                .collect(),
            nearest.clone(),
        ));
    }
    tallies
}
