//! Every place in the file where a name stands for something. Comments and notes are none of them.

use crate::input::tree::{Node, Value};
use crate::problem::Span;

/// A name as it was typed.
pub struct Mention {
    pub span: Span,
    pub typed: String,
}

/// In these paths a list stands for its items, `*` for each value of a table, and `#` for each of its keys.
pub const PLAYERS: &[&str] = &[
    "player.name",
    "map.spaces.owner",
    "turn.order",
    "turn.orders.player",
    "turn.orders.attack",
    "turn.step.player",
    "turn.step.owner",
    "turn.step.units.player",
    "turn.step.fielded.player",
    "turn.step.guests.player",
    "turn.result.scores.#",
    "turn.result.owners.*",
    "turn.result.units.player",
];
pub const SPACES: &[&str] = &[
    "map.spaces.at",
    "map.spaces.name",
    "map.lanes",
    "map.link",
    "map.unlink",
    "player.home",
    "player.claims",
    "player.army.at",
    "turn.map.spaces.at",
    "turn.map.spaces.name",
    "turn.map.link",
    "turn.map.unlink",
    "turn.storm",
    "turn.step.world",
    "turn.step.path",
    "turn.step.to",
    "turn.step.exit",
    "turn.step.capture",
    "turn.step.at",
    "turn.result.owners.#",
];
/// Of a player's own table.
pub const UNITS_IN_SET_UP: &[&str] = &["war_master.name", "army.units.name"];
/// Of a step, whose player's units they are.
pub const UNITS_IN_STEP: &[&str] = &[
    "unit",
    "rename",
    "remove",
    "add.name",
    "with.name",
    "war_master.name",
];

pub fn find(node: &Node, paths: &[&str]) -> Vec<Mention> {
    let mut found = Vec::new();
    for path in paths {
        follow(node, &path.split('.').collect::<Vec<_>>(), &mut found);
    }
    found
}

fn follow(node: &Node, path: &[&str], found: &mut Vec<Mention>) {
    match (&node.value, path) {
        (Value::List(items), _) => items.iter().for_each(|item| follow(item, path, found)),
        // A name alone is read as a table with that name.
        (Value::Text(_) | Value::Integer(_), [] | ["name"]) => found.push(Mention {
            span: node.place.span,
            typed: node.text(),
        }),
        (Value::Table(entries), ["#"]) => {
            found.extend(entries.iter().map(|entry| Mention {
                span: entry.place.span,
                typed: entry.key.clone(),
            }));
        }
        (Value::Table(entries), ["*"]) => entries
            .iter()
            .for_each(|entry| follow(&entry.node, &[], found)),
        (Value::Table(_), [key, rest @ ..]) => node
            .get(key)
            .into_iter()
            .for_each(|inner| follow(inner, rest, found)),
        _ => {}
    }
}

/// The items of the list at this path.
pub fn items<'n>(node: &'n Node, path: &str) -> &'n [Node] {
    node.at(path.split('.')).map_or(&[], Node::listed)
}
