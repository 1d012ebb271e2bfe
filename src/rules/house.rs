//! Laying house rules over a pack: table by table, chart rows by their roll, and a list in place of a list.

use super::Rolls;
use crate::dice::D66;
use crate::input::names;
use crate::input::tree::{Entry, Node, Value};
use crate::problem::Problem;

/// One changed setting, for the rules sheet.
#[derive(Clone, Debug)]
pub struct HouseRule {
    /// As in `kinds.plain.score`.
    pub setting: String,
    pub value: String,
    pub was: Option<String>,
}

pub(super) fn lay_over(
    pack: &mut Node,
    house: &Node,
    changed: &mut Vec<HouseRule>,
    problems: &mut Vec<Problem>,
) {
    if matches!(house.value, Value::Table(_)) {
        merge(pack, house, &mut Vec::new(), changed, problems);
    } else {
        problems.push(
            Problem::error("house must be a table")
                .hint("write [house], or [turn.house] in a turn, with single brackets")
                .at(house.place.clone()),
        );
    }
}

fn merge(
    base: &mut Node,
    over: &Node,
    path: &mut Vec<String>,
    changed: &mut Vec<HouseRule>,
    problems: &mut Vec<Problem>,
) {
    let (Value::Table(entries), Value::Table(overlay)) = (&mut base.value, &over.value) else {
        if base.text() != over.text() {
            note(changed, path, over, Some(base));
        }
        *base = over.clone();
        return;
    };
    if matches!(path.as_slice(), [charts, _, rows] if charts == "charts" && rows == "rows") {
        make_room(entries, overlay);
    }
    for entry in overlay {
        if path.is_empty() && names::same_keyword(&entry.key, "shape") {
            let problem = Problem::error("a house rule cannot change the shape of a turn")
                .at(entry.place.clone());
            problems.push(problem.hint("choose other rules, with rules = \"...\" at the top"));
            continue;
        }
        let known = names::find_keyword(&entry.key, entries.iter().map(|entry| entry.key.as_str()));
        path.push(
            known
                .map_or(&entry.key, |index| &entries[index].key)
                .clone(),
        );
        match known {
            Some(index) => merge(
                &mut entries[index].node,
                &entry.node,
                path,
                changed,
                problems,
            ),
            None => match misspelling(entries, entry, path) {
                Some(problem) => problems.push(problem),
                None => {
                    note(changed, path, &entry.node, None);
                    entries.push(entry.clone());
                }
            },
        }
        path.pop();
    }
}

/// A new kind or chart has a name. One without is an old one misspelt, which would otherwise change nothing.
fn misspelling(entries: &[Entry], entry: &Entry, path: &[String]) -> Option<Problem> {
    let what = match path {
        [table, _] if table == "kinds" => "kind of space",
        [table, _] if table == "starts" => "starting-world rule",
        [table, _] if table == "charts" => "chart",
        [table, _] if table == "reminders" => "reminder",
        _ => return None,
    };
    entry.node.get("name").is_none().then(|| {
        let problem = names::unknown(
            what,
            &entry.key,
            entries.iter().map(|entry| entry.key.as_str()),
        )
        .at(entry.place.clone());
        if what == "reminder" {
            problem
        } else {
            problem.hint("to add a new one, give it a name")
        }
    })
}

/// Frees the rolls that house rows take. A row with its own name and effect is new, and any other amends the old one.
fn make_room(rows: &mut Vec<Entry>, overlay: &[Entry]) {
    let rolls_of = |entry: &Entry| Rolls::try_from(entry.key.clone()).ok();
    let taken: Vec<(Rolls, &Entry)> = overlay
        .iter()
        .filter_map(|entry| Some((rolls_of(entry)?, entry)))
        .collect();
    for row in std::mem::take(rows) {
        let Some(rolls) = rolls_of(&row) else {
            rows.push(row);
            continue;
        };
        for (part, entry) in &taken {
            let is_new = entry.node.get("name").is_some() && entry.node.get("effect").is_some();
            if !is_new && rolls.contains(part.first) && rolls.contains(part.last) {
                rows.push(Entry {
                    key: entry.key.clone(),
                    place: entry.place.clone(),
                    node: shifted(&row.node, rolls, *part),
                });
            }
        }
        let left = D66::all().filter(|&roll| {
            rolls.contains(roll) && !taken.iter().any(|(part, _)| part.contains(roll))
        });
        for run in Rolls::runs(left) {
            rows.push(Entry {
                key: run.to_string(),
                place: row.place.clone(),
                node: shifted(&row.node, rolls, run),
            });
        }
    }
}

/// The row for `part` of the rolls that it had. `gains` counts from a row's first roll, so it moves with that.
fn shifted(row: &Node, whole: Rolls, part: Rolls) -> Node {
    let mut row = row.clone();
    if let Value::Table(entries) = &mut row.value
        && let Some(gains) = entries.iter_mut().find(|entry| entry.key == "gains")
        && let Some(first) = gains.node.text().parse().ok().and_then(D66::new)
    {
        let moved = D66::nth(first.index() + part.first.index() - whole.first.index());
        gains.node.value = Value::Integer(moved.number().into());
    }
    row
}

fn note(changed: &mut Vec<HouseRule>, path: &[String], node: &Node, was: Option<&Node>) {
    let (setting, value) = (path.join("."), node.text());
    match changed.iter_mut().find(|rule| rule.setting == setting) {
        Some(rule) => rule.value = value,
        None => changed.push(HouseRule {
            setting,
            value,
            was: was.map(Node::text),
        }),
    }
}
