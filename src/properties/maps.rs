//! Every map that `new` can deal is fair, and fits its page.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use crate::dice::Dice;
use crate::generate::balance::{self, Flaw, HomeOutlook, Measure};
use crate::generate::{Layout, Size, names, search};
use crate::input::names::fold;
use crate::limits;
use crate::map::{Hex, Map, Space, SpaceId};
use crate::rules::Rules;

const SEEDS: u64 = 20;
const SIZES: [Size; 3] = [Size::Small, Size::Medium, Size::Large];
const STELLAR_KINDS: [&str; 12] = [
    "moon", "system", "forge", "agri", "death", "hive", "station", "hulk", "home", "core", "rift",
    "void",
];

fn conquest_score(kind: &str) -> u32 {
    match kind {
        "throne" | "terra" => 4,
        "forge" => 3,
        "hive" => 2,
        "plain" => 0,
        _ => panic!("{kind} is not a conquest kind"),
    }
}

fn stellar_score(kind: &str) -> u32 {
    let index = STELLAR_KINDS
        .iter()
        .position(|&known| known == kind)
        .expect("a stellar kind");
    [1, 2, 2, 2, 2, 2, 3, 3, 4, 5, 0, 0][index]
}

fn read(pack: &str) -> Rules {
    Rules::read(&Rules::built_in(pack).unwrap(), None).unwrap()
}

fn deal(rules: &Rules, players: usize, size: Size, seed: u64) -> Layout {
    let dice = &mut Dice::seeded(seed);
    let layout = rules.rule_set.deal_map(rules, players, size, dice).unwrap();
    layout.named(rules.rule_set.fixed_names(), dice)
}

thread_local! {
    static PACKS: [Rules; 2] = [read("conquest"), read("stellar")];
}

struct Case {
    is_stellar: bool,
    players: usize,
    size: Size,
    seed: u64,
    layout: Layout,
}

impl Case {
    fn new(is_stellar: bool, players: usize, size: Size, seed: u64) -> Self {
        let layout = PACKS.with(|packs| deal(&packs[usize::from(is_stellar)], players, size, seed));
        Self {
            is_stellar,
            players,
            size,
            seed,
            layout,
        }
    }

    fn all_of(&self, kind: &str) -> Vec<SpaceId> {
        self.layout
            .map
            .ids()
            .filter(|&space| self.layout.kinds[space] == kind)
            .collect()
    }

    fn centre(&self) -> SpaceId {
        let found = self.all_of(if self.is_stellar { "core" } else { "terra" });
        assert_eq!(found.len(), 1, "{self}");
        found[0]
    }

    /// Worked out apart from the code under test. Panics unless the map is connected.
    fn steps(&self, from: SpaceId) -> Vec<u32> {
        let map = &self.layout.map;
        let mut steps = vec![None; map.ids().len()];
        let (mut wave, mut count) = (vec![from], 0);
        while !wave.is_empty() {
            wave.retain(|&space| steps[space].is_none() && steps[space].replace(count).is_none());
            wave = wave
                .iter()
                .flat_map(|&space| map.neighbours(space))
                .copied()
                .collect();
            count += 1;
        }
        steps
            .into_iter()
            .map(|steps| steps.unwrap_or_else(|| panic!("{self} is in pieces")))
            .collect()
    }

    /// The steps from `from` to the nearest other of `spaces`.
    fn nearest(&self, from: SpaceId, spaces: &[SpaceId]) -> u32 {
        let steps = self.steps(from);
        spaces
            .iter()
            .filter(|&&space| space != from)
            .map(|&space| steps[space])
            .min()
            .unwrap()
    }

    fn spread(&self, of: impl Fn(SpaceId) -> u32) -> u32 {
        let values: Vec<u32> = self.layout.homes.iter().map(|&home| of(home)).collect();
        values.iter().max().unwrap() - values.iter().min().unwrap()
    }

    /// Everything but the names.
    fn board(&self) -> String {
        let Layout { map, kinds, homes } = &self.layout;
        format!(
            "{:?}",
            (
                map.ids().map(|space| map.hex(space)).collect::<Vec<_>>(),
                map.lanes(),
                kinds,
                homes
            )
        )
    }
}

impl std::fmt::Display for Case {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let rules = if self.is_stellar {
            "stellar"
        } else {
            "conquest"
        };
        write!(
            f,
            "{rules}, {} players, {:?}, seed {}",
            self.players, self.size, self.seed
        )
    }
}

/// In runs of `SEEDS` that differ only in their seed, and those in threes by size.
static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let mut cases = Vec::new();
    for is_stellar in [false, true] {
        for players in limits::PLAYERS {
            for size in SIZES {
                cases.extend((1..=SEEDS).map(|seed| Case::new(is_stellar, players, size, seed)));
            }
        }
    }
    cases
});

#[test]
fn every_map_is_fair() {
    for case in CASES.iter() {
        let Layout { map, kinds, homes } = &case.layout;
        let score = if case.is_stellar {
            stellar_score
        } else {
            conquest_score
        };
        let nearby_value = |home| {
            let steps = case.steps(home);
            map.ids()
                .filter(|&space| steps[space] <= 2)
                .map(|space| score(kinds[space]))
                .sum()
        };
        assert_eq!(homes.len(), case.players, "{case}");
        let mut sorted = homes.clone();
        sorted.sort_unstable();
        assert_eq!(
            sorted,
            case.all_of(if case.is_stellar { "home" } else { "throne" }),
            "{case}"
        );
        assert!(
            case.spread(|home| case.nearest(home, &[case.centre()])) <= 1,
            "{case}"
        );
        assert!(case.spread(|home| case.nearest(home, homes)) <= 1, "{case}");
        assert!(case.spread(nearby_value) <= 1, "{case}");
        assert!(
            homes.iter().all(|&home| case.nearest(home, homes) >= 3),
            "{case}"
        );
    }
}

#[test]
fn the_seed_of_last_resort_always_works() {
    let mut unfair = Vec::new();
    for (pack, apart) in [("conquest", 3), ("stellar", 3), ("empires", 2)] {
        let rules = read(pack);
        for players in limits::PLAYERS {
            for size in SIZES {
                let Layout { map, kinds, homes } = deal(&rules, players, size, search::PROVEN_SEED);
                let centre = ["terra", "core"]
                    .iter()
                    .find_map(|centre| kinds.iter().position(|kind| kind == centre));
                let value = |space: SpaceId| rules.score_of(kinds[space]);
                let outlooks = balance::measure(&map, &homes, centre.map(SpaceId::new), value);
                let flaws = balance::flaws(&outlooks, apart);
                if !flaws.is_empty() {
                    unfair.push(format!("{pack}, {players} players, {size:?}: {flaws:?}"));
                }
            }
        }
    }
    assert_eq!(unfair.join("\n"), "");
}

#[test]
fn maps_start_at_a1_and_fit_the_page() {
    for case in CASES.iter() {
        let map = &case.layout.map;
        let hexes: Vec<Hex> = map.ids().map(|space| map.hex(space)).collect();
        assert!(hexes.is_sorted_by(|one, next| one < next), "{case}");
        assert!(
            hexes[0].column == 0 && hexes.iter().any(|hex| hex.row == 0),
            "{case}"
        );
        let (columns, rows) = match (case.size, case.players) {
            (Size::Large, 9..) => (13, 13),
            (Size::Large, 5..) | (_, 9..) => (11, 10),
            _ => (9, 9),
        };
        assert!(
            hexes
                .iter()
                .all(|hex| hex.column < columns && hex.row < rows),
            "{case}"
        );
        let middle = f64::from(hexes[hexes.len() - 1].column) / 2.0;
        assert!(
            (f64::from(map.hex(case.centre()).column) - middle).abs() <= 1.0,
            "{case}"
        );
    }
}

#[test]
fn each_size_is_bigger_than_the_last() {
    for sizes in CASES.chunks(3 * SEEDS as usize) {
        let counts = |size| {
            sizes
                .iter()
                .filter(move |case| case.size == size)
                .map(|case| case.layout.kinds.len())
        };
        assert!(
            counts(Size::Small).max() < counts(Size::Medium).min(),
            "{}",
            sizes[0]
        );
        assert!(
            counts(Size::Medium).max() < counts(Size::Large).min(),
            "{}",
            sizes[0]
        );
    }
}

#[test]
fn the_seed_decides_the_map() {
    let labels = |case: &Case| {
        case.layout
            .map
            .ids()
            .map(|id| case.layout.map.label_and_hex(id))
            .collect::<Vec<_>>()
    };
    for run in CASES.chunks(SEEDS as usize) {
        let first = &run[0];
        let again = Case::new(first.is_stellar, first.players, first.size, first.seed);
        assert_eq!(
            (first.board(), labels(first)),
            (again.board(), labels(&again))
        );
        let distinct: HashSet<String> = run.iter().map(Case::board).collect();
        assert!(distinct.len() * 10 >= run.len() * 9, "{first}");
    }
}

#[test]
fn conquest_has_prizes_to_fight_over() {
    for case in CASES.iter().filter(|case| !case.is_stellar) {
        let Layout { map, kinds, homes } = &case.layout;
        let terra = case.centre();
        assert!(map.lanes().is_none(), "{case}");
        assert_eq!(
            (map.label(terra), map.neighbours(terra).len()),
            ("Holy Terra", 6),
            "{case}"
        );
        assert!(
            homes
                .iter()
                .all(|&home| map.neighbours(home).len() >= 3 && !map.adjacent(home, terra)),
            "{case}"
        );
        assert!(
            case.players > 3 || case.size == Size::Large || kinds.len() <= 36,
            "{case}"
        );
        let from_homes: Vec<Vec<u32>> = homes.iter().map(|&home| case.steps(home)).collect();
        let is_contested = |&space: &SpaceId| {
            let mut steps: Vec<u32> = from_homes.iter().map(|steps| steps[space]).collect();
            steps.sort_unstable();
            steps[1] - steps[0] <= 1
        };
        for kind in ["hive", "forge"] {
            let prizes = case.all_of(kind);
            assert!(prizes.len() >= 2 * case.players, "{case}");
            assert!(
                prizes.iter().any(|&prize| map.adjacent(prize, terra)),
                "{case}"
            );
            assert!(prizes.iter().any(is_contested), "{case}");
        }
    }
}

#[test]
fn star_charts_have_every_kind_and_fair_rifts() {
    for case in CASES.iter().filter(|case| case.is_stellar) {
        let map = &case.layout.map;
        assert!(
            STELLAR_KINDS
                .iter()
                .all(|kind| !case.all_of(kind).is_empty()),
            "{case}"
        );
        assert!(
            map.ids().all(|space| map.neighbours(space).len() >= 2),
            "{case}"
        );
        let lanes_each = map.lanes().unwrap().len() as f64 / map.ids().len() as f64;
        assert!((1.3..=1.5).contains(&lanes_each), "{case}");
        let rifts = case.all_of("rift");
        assert!(
            rifts.len() >= 3 && rifts.iter().all(|&rift| case.nearest(rift, &rifts) >= 3),
            "{case}"
        );
        assert!(
            case.spread(|home| case.nearest(home, &rifts)) <= 1,
            "{case}"
        );
    }
}

#[test]
fn no_home_has_worlds_behind_it_that_rivals_cannot_reach() {
    for case in CASES.iter().filter(|case| case.is_stellar) {
        let map = &case.layout.map;
        for &home in &case.layout.homes {
            let routes = map.routes(case.centre(), 0, |space| u32::from(space == home));
            assert_eq!(routes.iter().flatten().count(), routes.len() - 1, "{case}");
        }
    }
}

#[test]
fn lanes_keep_clear_of_spaces_and_of_each_other() {
    type Point = (f64, f64);
    let side = |a: Point, b: Point, p: Point| (b.0 - a.0) * (p.1 - a.1) - (b.1 - a.1) * (p.0 - a.0);
    let straddles = |a, b, c, d| side(a, b, c) * side(a, b, d) < -1e-6;
    let clearance = |a: Point, b: Point, p: Point| {
        let (x, y) = (b.0 - a.0, b.1 - a.1);
        let along = (((p.0 - a.0) * x + (p.1 - a.1) * y) / (x * x + y * y)).clamp(0.0, 1.0);
        (a.0 + along * x - p.0).hypot(a.1 + along * y - p.1)
    };
    for case in CASES.iter().filter(|case| case.is_stellar) {
        let map = &case.layout.map;
        let (lanes, at) = (
            map.lanes().unwrap(),
            map.ids()
                .map(|space| map.hex(space).centre())
                .collect::<Vec<_>>(),
        );
        assert!(
            lanes.is_sorted_by(|one, next| one < next)
                && lanes.iter().all(|(one, other)| one < other),
            "{case}"
        );
        for (index, &(one, other)) in lanes.iter().enumerate() {
            let (a, b) = (at[one], at[other]);
            let crosses = |&(c, d): &(SpaceId, SpaceId)| {
                straddles(a, b, at[c], at[d]) && straddles(at[c], at[d], a, b)
            };
            assert!(!lanes[..index].iter().any(crosses), "{case}");
            assert!(
                map.ids()
                    .all(|id| id == one || id == other || clearance(a, b, at[id]) > 0.95),
                "{case}"
            );
        }
    }
}

#[test]
fn worlds_have_distinct_names_spread_over_the_alphabet() {
    for case in CASES.iter() {
        let Layout { map, kinds, .. } = &case.layout;
        let mut initials: HashMap<u8, usize> = HashMap::new();
        for space in map.ids() {
            assert_eq!(
                map.space(space).name.is_none(),
                kinds[space] == "void",
                "{case}"
            );
            assert_eq!(map.find(map.label(space)), Some(space), "{case}");
            if let Some(name) = &map.space(space).name {
                *initials.entry(name.as_bytes()[0]).or_default() += 1;
            }
        }
        let most = initials.values().sum::<usize>().div_ceil(26);
        assert!(initials.values().all(|&count| count <= most), "{case}");
    }
}

#[test]
fn stock_names_are_short_and_unalike() {
    let stock: Vec<String> = names::STOCK
        .split_whitespace()
        .chain(["Holy Terra"])
        .map(fold)
        .collect();
    for (index, name) in stock.iter().enumerate() {
        assert!(
            name.len() <= 12 && name.bytes().all(|letter| letter.is_ascii_lowercase()),
            "{name}"
        );
        for other in &stock[..index] {
            assert!(
                name[..3] != other[..3] && strsim::damerau_levenshtein(name, other) >= 3,
                "{name} and {other}"
            );
        }
    }
}

/// Spaces down column A, in these rows.
fn column(rows: impl IntoIterator<Item = u16>) -> Map {
    Map::new(
        rows.into_iter()
            .map(|row| Space {
                hex: Hex { column: 0, row },
                name: None,
                note: None,
            })
            .collect(),
    )
}

#[test]
fn balance_names_each_uneven_measure() {
    let standings = balance::measure(
        &column(0..9),
        &[0, 2, 8].map(SpaceId::new),
        Some(SpaceId::new(4)),
        |space| space.index() as u32,
    );
    assert_eq!(
        standings[1],
        HomeOutlook {
            to_centre: Some(2),
            to_rival: Some(2),
            nearby_value: 10,
            // A3 to A5, and half each of A2 and A6.
            reach: 4
        }
    );
    let expected = [
        Flaw::Uneven {
            measure: Measure::ToCentre,
            least: 2,
            most: 4,
        },
        Flaw::Uneven {
            measure: Measure::ToRival,
            least: 2,
            most: 6,
        },
        Flaw::Uneven {
            measure: Measure::NearbyValue,
            least: 3,
            most: 21,
        },
        Flaw::TooClose { home: 0, steps: 2 },
        Flaw::TooClose { home: 1, steps: 2 },
    ];
    assert_eq!(balance::flaws(&standings, 3), expected);
}

#[test]
fn balance_copes_with_odd_maps() {
    let map = column([0, 1, 2, 3, 9]);
    let flaws = |homes: &[usize], centre: Option<usize>| {
        let homes: Vec<SpaceId> = homes.iter().copied().map(SpaceId::new).collect();
        let outlooks = balance::measure(&map, &homes, centre.map(SpaceId::new), |_| 0);
        balance::flaws(&outlooks, 3)
    };
    assert_eq!(flaws(&[0, 3], Some(1)), []);
    assert_eq!(flaws(&[0, 3], None), []);
    assert_eq!(flaws(&[0], None), []);
    assert_eq!(flaws(&[], Some(1)), []);
    assert_eq!(
        flaws(&[0, 3, 4], Some(1)),
        [
            Flaw::CentreUnreachable { home: 2 },
            Flaw::RivalsUnreachable { home: 2 }
        ]
    );
    assert_eq!(
        flaws(&[0, 0], None),
        [
            Flaw::TooClose { home: 0, steps: 0 },
            Flaw::TooClose { home: 1, steps: 0 }
        ]
    );
}
