//! The printed dice tables give the odds of the rules.

use std::collections::BTreeSet;

use super::board;
use crate::pdf::{Page, distance};
use crate::war::conquest;

/// The 37 hexes within three of D4.
fn round_board() -> Vec<String> {
    let columns = [
        ('A', 3..=6),
        ('B', 2..=6),
        ('C', 2..=7),
        ('D', 1..=7),
        ('E', 2..=7),
        ('F', 2..=6),
        ('G', 3..=6),
    ];
    columns
        .into_iter()
        .flat_map(|(column, rows)| rows.map(move |row| format!("{column}{row}")))
        .collect()
}

/// The throws of three dice that "111–115" covers.
fn throws(range: &str) -> Vec<u32> {
    let (low, high) = range.split_once('–').unwrap_or((range, range));
    let is_throw = |number: &u32| {
        number
            .to_string()
            .chars()
            .all(|digit| ('1'..='6').contains(&digit))
    };
    (low.parse().unwrap()..=high.parse().unwrap())
        .filter(is_throw)
        .collect()
}

#[test]
fn every_world_starts_the_storm_on_as_many_throws() {
    let text = board(&round_board()).desk().print("--only night").text();
    let words: Vec<&str> = text.split(' ').collect();
    let before = |sought: &[&str]| {
        throws(
            words[words
                .windows(sought.len())
                .position(|own| own == sought)
                .unwrap()
                - 1],
        )
    };
    let mut covered = before(&["roll", "again"]);
    for hex in round_board() {
        let own = before(&[&format!("Orb{hex}")]);
        assert_eq!(own.len(), 216 / 37, "{hex}");
        covered.extend(own);
    }
    covered.sort_unstable();
    assert_eq!(covered, throws("111–666"));
}

fn bearing(from: (f64, f64), to: (f64, f64)) -> f64 {
    (to.0 - from.0)
        .atan2(from.1 - to.1)
        .to_degrees()
        .rem_euclid(360.0)
}

/// The way that each face of the die points, clockwise from up.
fn compass(page: &Page) -> Vec<f64> {
    let hub = page.run("d6").area.centre();
    let face = |face: u8| {
        let places: Vec<_> = page
            .runs_of(&face.to_string())
            .map(|run| run.area.centre())
            .collect();
        bearing(
            hub,
            places
                .into_iter()
                .min_by(|&a, &b| distance(hub, a).total_cmp(&distance(hub, b)))
                .unwrap(),
        )
    };
    (1..=6).map(face).collect()
}

#[test]
fn the_compass_points_at_each_neighbour_once() {
    let pdf = board(&round_board()).desk().print("--only map,night");
    let place = |hex: &str| pdf.pages[0].run(hex).area.centre();
    let mut hexes = round_board();
    hexes.sort_by(|a, b| {
        distance(place("D4"), place(a)).total_cmp(&distance(place("D4"), place(b)))
    });
    let neighbours = ["D3", "E4", "E5", "D5", "C5", "C4"];
    assert_eq!(
        hexes[1..7]
            .iter()
            .map(String::as_str)
            .collect::<BTreeSet<_>>(),
        neighbours.into()
    );
    for page in &pdf.pages[..2] {
        for (way, hex) in compass(page).into_iter().zip(neighbours) {
            let error = (way - bearing(place("D4"), place(hex))).abs();
            assert!(
                error.min(360.0 - error) < 10.0,
                "the face for {hex} points at {way:.0}°"
            );
        }
    }
}

#[test]
fn one_die_gives_three_players_every_order() {
    let text = conquest().desk().print("--only night").text();
    let words: Vec<&str> = text.split(' ').collect();
    let is_order =
        |own: &&[&str]| own[1..].iter().copied().collect::<BTreeSet<_>>() == ["A", "B", "C"].into();
    let order = |face: u8| {
        words
            .windows(4)
            .filter(is_order)
            .find(|own| own[0] == face.to_string())
            .map(|own| &own[1..])
    };
    let orders: BTreeSet<_> = (1..=6).filter_map(order).collect();
    assert_eq!(orders.len(), 6, "{text}");
}
