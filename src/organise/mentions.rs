//! Every place in the file where a name stands for something. Comments and notes are none of them.

use crate::campaign::file::paths_naming;
use crate::input::tree::{Node, Value};
use crate::problem::Span;

/// A name as it was typed.
pub struct Mention {
    pub span: Span,
    pub typed: String,
}

/// Where a `what` is named in a table of the file. `table` is its path, as in "turn.step.", or "" for the file.
pub fn of(what: &str, table: &str, node: &Node) -> Vec<Mention> {
    let paths = paths_naming(what).filter_map(|path| path.strip_prefix(table));
    paths.flat_map(|path| at(node, path)).collect()
}

/// In the path a list stands for its items, `*` for each value of a table, and `#` for each of its keys.
pub fn at(node: &Node, path: &str) -> Vec<Mention> {
    let mut found = Vec::new();
    follow(node, &path.split('.').collect::<Vec<_>>(), &mut found);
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
