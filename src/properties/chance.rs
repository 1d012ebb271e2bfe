//! The odds of the storm, and of the printed dice tables.

use std::collections::HashMap;

use crate::dice::{D66, Dice, PickTable};
use crate::map::{Hex, Map, Space, SpaceId};
use crate::rulesets::conquest::play::storm;

/// The 37 hexes within three of D4.
fn radius_3() -> Map {
    let is_near = |&(q, r): &(i32, i32)| (q + r).abs() <= 3;
    let offsets = (-3..=3)
        .flat_map(|q| (-3..=3).map(move |r| (q, r)))
        .filter(is_near);
    Map::new(
        offsets
            .map(|(q, r)| Space {
                hex: Hex::from_axial((3 + q, 2 + r)).unwrap(),
                name: None,
                note: None,
            })
            .collect(),
    )
}

/// Each ordered storm, with its chance.
fn odds(map: &Map) -> HashMap<[SpaceId; 3], f64> {
    let mut odds = HashMap::new();
    for first in storm::firsts(map) {
        let eyes = storm::eyes(map, first);
        for &eye in &eyes {
            let thirds = storm::thirds(map, first, eye);
            let chance = 1.0 / (storm::firsts(map).count() * eyes.len() * thirds.len()) as f64;
            odds.extend(
                thirds
                    .into_iter()
                    .map(|third| ([first, eye, third], chance)),
            );
        }
    }
    odds
}

#[test]
fn c5_the_storm_has_the_odds_of_the_text() {
    let map = radius_3();
    let odds = odds(&map);
    let percent = |hex| {
        let covering = odds
            .iter()
            .filter(|(storm, _)| storm.contains(&map.find(hex).unwrap()));
        format!(
            "{:.2}",
            100.0 * covering.map(|(_, chance)| chance).sum::<f64>()
        )
    };
    assert_eq!((map.ids().len(), odds.len()), (37, 750));
    assert_eq!(
        [percent("D4"), percent("D1"), percent("G6")],
        ["8.11", "6.10", "6.10"]
    );
}

/// Pearson's statistic is within four standard deviations of what fair dice give.
#[track_caller]
fn follows<T: std::hash::Hash + Eq>(odds: &HashMap<T, f64>, mut roll: impl FnMut(&mut Dice) -> T) {
    let rolls = 40 * odds.len().max(100);
    let mut dice = Dice::seeded(1);
    let mut counts: HashMap<T, f64> = HashMap::new();
    for _ in 0..rolls {
        *counts.entry(roll(&mut dice)).or_default() += 1.0;
    }
    assert!(counts.keys().all(|result| odds.contains_key(result)));
    let term = |(result, chance): (&T, &f64)| {
        let expected = chance * rolls as f64;
        (counts.get(result).unwrap_or(&0.0) - expected).powi(2) / expected
    };
    let (statistic, freedom) = (odds.iter().map(term).sum::<f64>(), odds.len() as f64 - 1.0);
    assert!(
        statistic < freedom + 4.0 * (2.0 * freedom).sqrt(),
        "{statistic} on {freedom} degrees of freedom"
    );
}

#[test]
fn c5_the_resolver_rolls_the_storm_with_those_odds() {
    let map = radius_3();
    follows(&odds(&map), |dice| storm::roll(&map, dice).unwrap());
}

#[test]
fn c5_a_dead_end_is_rolled_again() {
    let spaces = (0..6)
        .map(|row| Space {
            hex: Hex { column: 0, row },
            name: None,
            note: None,
        })
        .collect();
    let [a, b, c, d, e] = [0, 1, 2, 3, 4].map(SpaceId::new);
    let map = Map::new(spaces).with_lanes(vec![(a, b), (b, c), (d, e)]);
    assert_eq!(
        odds(&map),
        HashMap::from([([a, b, c], 0.5), ([c, b, a], 0.5)])
    );
}

#[test]
fn the_dice_are_fair() {
    follows(&(1..=6).map(|face| (face, 1.0 / 6.0)).collect(), Dice::d6);
    follows(
        &D66::all().map(|roll| (roll, 1.0 / 36.0)).collect(),
        Dice::d66,
    );
}

#[test]
fn a_pick_table_gives_each_thing_the_same_share_of_the_fewest_dice() {
    for things in (1..=250).chain([1296, 1297, 2000]) {
        let table = PickTable::among(things);
        let results = 6usize.pow(table.dice);
        assert!(results >= things && (table.dice == 1 || results / 6 < things));
        let place = |faces: &str| {
            assert_eq!(faces.len(), table.dice as usize);
            faces
                .bytes()
                .fold(0, |sum, face| sum * 6 + usize::from(face - b'1'))
        };
        let covered = |range: String| {
            let (first, last) = range.split_once('–').unwrap_or((&range, &range));
            place(first)..place(last) + 1
        };
        let shares: Vec<_> = (0..things)
            .map(|thing| covered(table.range(thing)))
            .collect();
        assert!(shares.iter().all(|share| share.len() == results / things));
        assert!(
            shares
                .into_iter()
                .chain(table.again().map(covered))
                .flatten()
                .eq(0..results),
            "{things}"
        );
    }
}
