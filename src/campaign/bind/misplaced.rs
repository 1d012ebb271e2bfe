//! In TOML a key belongs to the last header above it, so one typed at the end of a turn lands in its last step.

use crate::input::names;
use crate::input::tree::{Entry, Node, Value};
use crate::problem::Problem;

const OF_A_TURN: [&str; 7] = ["open", "last", "house", "map", "order", "storm", "orders"];
const OF_A_STEP: [&str; 6] = ["player", "do", "world", "capture", "forfeit", "units"];
const OF_A_PLAYER: [&str; 12] = [
    "side",
    "faction",
    "colour",
    "letter",
    "emblem",
    "home",
    "claims",
    "joins",
    "leaves",
    "returns",
    "score",
    "war_master",
];

/// Tells a problem with such a key where the key belongs.
pub fn point_home(tree: &Node, problems: &mut [Problem]) {
    let mut advise = |entry: &Entry, advice: &str| {
        let is_there = |problem: &&mut Problem| {
            problem.place.as_ref().is_some_and(|place| {
                [entry.place.span, entry.node.place.span].contains(&place.span)
            })
        };
        for problem in problems.iter_mut().filter(is_there) {
            problem.hints = vec![format!("{} {advice}", entry.key)];
        }
    };
    for turn in list(tree, "turn") {
        let below = list(turn, "step").iter().chain(turn.get("result"));
        for entry in below.flat_map(|table| among(table, &OF_A_TURN)) {
            advise(
                entry,
                "is a key of the turn: move it up, to just under its [[turn]] line",
            );
        }
        let of_a_battle = turn
            .entry("result")
            .filter(|entry| matches!(entry.node.value, Value::Text(_)));
        for entry in among(turn, &OF_A_STEP).chain(of_a_battle) {
            advise(
                entry,
                "is a key of a step here: put it under a [[turn.step]] line",
            );
        }
    }
    for army in list(tree, "player")
        .iter()
        .flat_map(|player| list(player, "army"))
    {
        for entry in among(army, &OF_A_PLAYER) {
            advise(
                entry,
                "is a key of the player: move it up, to just under its [[player]] line",
            );
        }
    }
}

fn list<'a>(table: &'a Node, key: &str) -> &'a [Node] {
    table.get(key).map_or(&[], Node::items)
}

fn among<'a>(table: &'a Node, keys: &'a [&str]) -> impl Iterator<Item = &'a Entry> {
    table
        .entries()
        .iter()
        .filter(|entry| names::find_keyword(&entry.key, keys.iter().copied()).is_some())
}
