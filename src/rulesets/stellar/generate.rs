//! A new stellar campaign: a star chart with every kind of world, and rifts within reach of all.

use serde_json::{Value, json};

use super::Rulebook;
use crate::campaign::DEFAULT_ARMIES;
use crate::dice::Dice;
use crate::generate::balance::HOMES_APART;
use crate::generate::candidate::Candidate;
use crate::generate::deal::{self, Wishes};
use crate::generate::grid::{CENTRE, Grid};
use crate::generate::outline::{Extent, outline};
use crate::generate::{Layout, Offer, Opening, Size, lanes, search};
use crate::limits;
use crate::rules::Rules;
use crate::traits::{FixedName, Generate};

/// Small, medium and large, from two players up. Some of the hexes become gaps.
const EXTENTS: [[Extent; 3]; 9] = [
    [Extent(27, 3), Extent(35, 3), Extent(49, 4)],
    [Extent(31, 3), Extent(40, 3), Extent(58, 4)],
    [Extent(37, 3), Extent(49, 4), Extent(65, 4)],
    [Extent(42, 3), Extent(56, 4), Extent(76, 5)],
    [Extent(49, 4), Extent(61, 4), Extent(85, 5)],
    [Extent(56, 4), Extent(66, 4), Extent(90, 5)],
    [Extent(61, 4), Extent(69, 4), Extent(95, 5)],
    [Extent(79, 5), Extent(88, 5), Extent(112, 6)],
    [Extent(83, 5), Extent(93, 5), Extent(121, 6)],
];

/// Dealt round and round. Every kind comes in the first nine, which the smallest chart has room for.
const MIX: [&str; 20] = [
    "system", "moon", "forge", "agri", "death", "hive", "station", "hulk", "void", "system",
    "moon", "system", "void", "moon", "forge", "agri", "system", "hive", "moon", "system",
];

/// Any nearer, and a jump would hardly beat walking.
const RIFTS_APART: usize = 3;

impl Generate for Rulebook {
    fn offer(&self, rules: &Rules) -> Offer {
        let line = "Standing armies cross a star chart, and their units carry traits and injuries from game to game.";
        Offer::new(rules, line)
    }

    fn deal_map(&self, rules: &Rules, homes: usize, size: Size, dice: &mut Dice) -> Option<Layout> {
        let extent = EXTENTS[homes - limits::PLAYERS.start()][size as usize];
        Some(search::fair(dice, |dice| {
            let grid = lanes::carve(outline(homes, HOMES_APART, extent, dice), dice);
            let (kinds, rift_faults) = kinds(rules, &grid, dice);
            let mut candidate = Candidate::new(&grid, &kinds, true, rules);
            candidate.faults += rift_faults + usize::from(!lanes::is_sparse(&grid, extent.0));
            candidate
        }))
    }

    fn deal_kinds(&self, rules: &Rules, grid: &Grid, dice: &mut Dice) -> Vec<&'static str> {
        kinds(rules, grid, dice).0
    }

    fn fixed_names(&self) -> &'static [FixedName] {
        &[("void", None)]
    }

    fn new_file(&self, _: &Opening<'_>) -> (&'static str, Value) {
        let own = json!({ "armies": DEFAULT_ARMIES });
        (include_str!("new.toml.jinja"), own)
    }
}

/// Also gives by how much the rifts fall short of being fair.
fn kinds(rules: &Rules, grid: &Grid, dice: &mut Dice) -> (Vec<&'static str>, usize) {
    let mut fixed = vec![None; grid.cells.len()];
    fixed[CENTRE] = Some("core");
    fixed[grid.homes()].fill(Some("home"));
    let (rifts, rift_faults) = rifts(grid, dice);
    for &rift in &rifts {
        fixed[rift] = Some("rift");
    }

    let bag = MIX
        .into_iter()
        .cycle()
        .take(grid.others().len() - rifts.len())
        .collect();
    let contested = deal::contested(grid);
    let wishes = Wishes {
        rules,
        shared: &[&["station", "hulk"], &["forge", "agri", "death", "hive"]],
        site: &|kind, space| match kind {
            // A rival who took it would levy a toll on the home itself.
            "station" if grid.touches_home(space) => 50.0,
            "station" | "hulk" if !contested[space] => 3.0,
            "hulk" | "void" if grid.touches_home(space) => 2.0,
            _ => 0.0,
        },
        pair: &|one, other| match (one, other) {
            ("system", "system") | ("moon", "moon") => 0.4,
            ("void" | "rift", "void" | "rift") | ("station" | "core", "station" | "core") => 2.0,
            _ if one == other => 2.0,
            _ => 0.0,
        },
    };
    (deal::deal(grid, &fixed, bag, &wishes, dice), rift_faults)
}

/// Rifts far from each other and about equally far from every home, and by how much they fall short of that.
fn rifts(grid: &Grid, dice: &mut Dice) -> (Vec<usize>, usize) {
    const MOVES_FOR_EACH: usize = 120;
    let mut sites: Vec<usize> = grid
        .others()
        .filter(|space| !grid.neighbours[CENTRE].contains(space))
        .collect();
    dice.shuffle(&mut sites);
    let steps: Vec<Vec<usize>> = grid.spaces().map(|space| grid.steps(space)).collect();

    // Faults count first, and then matters of taste.
    let cost = |rifts: &[usize]| {
        let nearest = |from: usize| {
            rifts
                .iter()
                .filter(|&&rift| rift != from)
                .map(|&rift| steps[from][rift])
                .min()
        };
        let from_homes: Vec<usize> = grid.homes().filter_map(nearest).collect();
        let apart: Vec<usize> = rifts.iter().copied().filter_map(nearest).collect();
        let shortfall = |steps: &[usize], wanted: usize| {
            steps
                .iter()
                .map(|&steps| wanted.saturating_sub(steps))
                .sum::<usize>()
        };
        let best = from_homes.iter().copied().min().unwrap_or(0);
        let excess = |allowed: usize| {
            from_homes
                .iter()
                .map(|steps| steps.saturating_sub(allowed))
                .sum::<usize>()
        };
        (
            excess(best + 1) + shortfall(&apart, RIFTS_APART),
            excess(best) + 3 * shortfall(&from_homes, 2) + shortfall(&apart, RIFTS_APART + 2),
        )
    };
    let count = grid
        .players
        .div_ceil(2)
        .max(grid.cells.len() / 14)
        .max(3)
        .min(sites.len() / 3);
    let mut least = cost(&sites[..count]);
    for rift in (0..count).cycle().take(count * MOVES_FOR_EACH) {
        let site = dice.below(sites.len());
        sites.swap(rift, site);
        match cost(&sites[..count]) {
            moved if moved <= least => least = moved,
            _ => sites.swap(rift, site),
        }
    }
    sites.truncate(count);
    (sites, least.0)
}
