//! In TOML a key belongs to the last header above it, so one typed at the end of a turn lands in its last step.

use crate::campaign::file::{ArmyKeys, PlayerKeys, StepKeys, TurnKeys};
use crate::input::names;
use crate::input::reader::keys_of;
use crate::input::tree::{Entry, Node, Value};
use crate::problem::Problem;
use crate::traits::Keys;

/// Tells a problem with such a key where the key belongs.
pub fn point_home(tree: &Node, problems: &mut [Problem]) {
    if problems.is_empty() {
        return;
    }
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
    let (of_a_turn, of_a_step) = (keys_of::<TurnKeys>(), keys_of::<StepKeys>());
    for turn in list(tree, "turn") {
        let below = list(turn, "step").iter().chain(turn.get("result"));
        for entry in below.flat_map(|table| strays(table, of_a_turn, of_a_step)) {
            advise(
                entry,
                "is a key of the turn: move it up, to just under its [[turn]] line",
            );
        }
        let of_a_battle = turn
            .entry("result")
            .filter(|entry| matches!(entry.node.value, Value::Text(_)));
        for entry in strays(turn, of_a_step, of_a_turn).chain(of_a_battle) {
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
        for entry in strays(army, keys_of::<PlayerKeys>(), keys_of::<ArmyKeys>()) {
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

/// The table's entries whose keys are `foreign`, and not `native` too.
fn strays(table: &Node, foreign: Keys, native: Keys) -> impl Iterator<Item = &Entry> {
    table.entries().iter().filter(move |entry| {
        let is_among = |keys: Keys| names::find_keyword(&entry.key, keys.iter().copied()).is_some();
        is_among(foreign) && !is_among(native)
    })
}
