//! Settings that belong to the other shape of turn, and would do nothing in this one.

use crate::input::names;
use crate::input::tree::{Entry, Node, Value};
use crate::problem::Problem;

struct OwnKeys {
    shape: &'static str,
    settings: &'static [&'static str],
    of_a_kind: &'static [&'static str],
}

const CONQUEST: OwnKeys = OwnKeys {
    shape: "conquest",
    settings: &[
        "battle_points",
        "defender_captures",
        "starting_claims",
        "attacking",
        "defending",
        "missions",
    ],
    of_a_kind: &["needs_neighbours", "bonus"],
};
const STELLAR: OwnKeys = OwnKeys {
    shape: "stellar",
    settings: &[
        "ap",
        "costs",
        "raid_points",
        "assassination_points",
        "jump_arrives",
        "explore_earns",
        "explore_kills",
        "starts",
    ],
    of_a_kind: &[
        "invasion",
        "unraidable",
        "rift",
        "ap",
        "toll",
        "saves",
        "guests",
        "explorations",
        "in_every_game",
        "battlefield",
    ],
};

/// Reports them and takes them out, so that nobody is asked to complete a setting that has to go.
pub fn remove(pack: &mut Node, problems: &mut Vec<Problem>) {
    let has_shape = |own: &OwnKeys| {
        pack.get("shape")
            .is_some_and(|shape| names::same_keyword(&shape.text(), own.shape))
    };
    let other = match (has_shape(&CONQUEST), has_shape(&STELLAR)) {
        (true, _) => STELLAR,
        (_, true) => CONQUEST,
        _ => return,
    };
    let mut remove_from = |table: &mut Node, keys: &[&str]| {
        let Value::Table(entries) = &mut table.value else {
            return;
        };
        let is_foreign =
            |entry: &mut Entry| names::find_keyword(&entry.key, keys.iter().copied()).is_some();
        for entry in entries.extract_if(.., is_foreign) {
            let problem = Problem::error(format!(
                "{} is a setting of the {} rules",
                entry.key, other.shape
            ));
            problems.push(problem.hint("remove it").at(entry.place));
        }
    };
    remove_from(pack, other.settings);
    for kinds in entries(pack)
        .iter_mut()
        .filter(|entry| names::same_keyword(&entry.key, "kinds"))
    {
        entries(&mut kinds.node)
            .iter_mut()
            .for_each(|kind| remove_from(&mut kind.node, other.of_a_kind));
    }
}

fn entries(table: &mut Node) -> &mut [Entry] {
    if let Value::Table(entries) = &mut table.value {
        entries
    } else {
        &mut []
    }
}
