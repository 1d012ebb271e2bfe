//! What must hold of a pack beyond its types, so that play can rely on it.

use std::collections::HashMap;

use super::{Band, Change, ChartId, Rolls, Rules, Shape, UnitKind, WAR_MASTER, find, lookup};
use crate::dice::D66;
use crate::input::names;
use crate::input::tree::Node;
use crate::limits;
use crate::problem::{Place, Problem};

const CONQUEST_ONLY: [&str; 6] =
    ["battle_points", "defender_captures", "starting_claims", "attacking", "defending", "missions"];
const STELLAR_ONLY: [&str; 8] =
    ["ap", "costs", "raid_points", "assassination_points", "jump_arrives", "explore_earns", "explore_kills", "starts"];
const MOST_ARMIES: u32 = 20;

pub(super) fn check(rules: &Rules, house: Option<&Node>, problems: &mut Vec<Problem>) {
    let mut checker = Checker { rules, house, problems };
    checker.settings();
    if rules.is_conquest() {
        checker.missions();
    }
    let before = checker.problems.len();
    for chart in 0..rules.charts.len() {
        checker.coverage(chart);
        checker.rows(chart);
    }
    if checker.problems.len() == before {
        checker.chains();
    }
}

struct Checker<'a> {
    rules: &'a Rules,
    house: Option<&'a Node>,
    problems: &'a mut Vec<Problem>,
}

impl Checker<'_> {
    /// The deepest part of `path` that exists, in the house rules if they touch it.
    fn place(&self, path: &[&str]) -> Place {
        let tree = self.house.filter(|house| house.get(path[0]).is_some()).unwrap_or(&self.rules.tree);
        let deepest = (0..=path.len()).rev().find_map(|length| tree.at(path[..length].iter().copied()));
        deepest.unwrap_or(tree).place.clone()
    }

    fn report(&mut self, path: &[&str], problem: Problem) {
        self.problems.push(problem.at(self.place(path)));
    }

    fn require<T>(&mut self, path: &[&str], found: Result<T, Problem>) -> Option<T> {
        found.map_err(|problem| self.report(path, problem)).ok()
    }

    fn settings(&mut self) {
        let rules = self.rules;
        let (foreign, other) = match rules.shape {
            Shape::Conquest => (STELLAR_ONLY.as_slice(), "stellar"),
            Shape::Stellar => (CONQUEST_ONLY.as_slice(), "conquest"),
        };
        for key in foreign.iter().filter(|key| rules.tree.get(key).is_some()) {
            self.report(&[key], Problem::error(format!("{key} is a setting of the {other} rules")).hint("remove it"));
        }
        if self.house.is_some_and(|house| house.get("shape").is_some()) {
            let problem = Problem::error("a house rule cannot change the shape of a turn");
            self.report(&["shape"], problem.hint("choose it with rules = \"conquest\" or rules = \"stellar\""));
        }
        if !(1..=MOST_ARMIES).contains(&rules.armies) {
            self.report(
                &["armies"],
                Problem::error(format!("armies must be from 1 to {MOST_ARMIES}"))
                    .hint("give the most armies that one player may have"),
            );
        }
        for (key, value) in [("turns", rules.turns), ("victory_points", rules.victory_points)] {
            if value == Some(0) {
                self.report(&[key], Problem::error(format!("{key} must be 1 or more")).hint("raise it, or remove it"));
            }
        }
        for (key, kind) in [("default_kind", &rules.default_kind), ("home_kind", &rules.home_kind)] {
            self.require(&[key], lookup(&rules.kinds, "kind of space", kind));
        }
        self.band(&["raid_points"], rules.raid_points);
        self.band(&["assassination_points"], rules.assassination_points);
        for (key, kind) in &rules.kinds {
            self.band(&["kinds", key, "invasion"], kind.invasion);
        }
        for (key, start) in &rules.starts {
            self.changes(&["starts", key, "changes"], &start.changes, &["armour", "facing"]);
        }
        for (role, unit) in &rules.units {
            let roles = UnitKind::ALL.iter().map(|kind| kind.key()).chain([WAR_MASTER]);
            if names::find_keyword(role, roles.clone()).is_none() {
                self.report(&["units", role], names::unknown("kind of unit", role, roles));
            }
            for (key, chart) in [("traits", &unit.traits), ("injuries", &unit.injuries)] {
                chart
                    .as_ref()
                    .and_then(|chart| self.require(&["units", role, key], lookup(&rules.charts, "chart", chart)));
            }
        }
    }

    fn band(&mut self, path: &[&str], band: Option<Band>) {
        if let Some(Band(least, most)) = band.filter(|band| band.0 > band.1) {
            self.report(path, Problem::error("the least points come first").hint(format!("write [{most}, {least}]")));
        }
    }

    fn changes(&mut self, path: &[&str], changes: &[Change], extra: &[&str]) {
        let stats = self.rules.stats.keys().map(String::as_str).chain(extra.iter().copied());
        for change in changes.iter().filter(|change| names::find_keyword(&change.stat, stats.clone()).is_none()) {
            self.report(path, names::unknown("characteristic", &change.stat, stats.clone()));
        }
    }

    fn missions(&mut self) {
        let rules = self.rules;
        for (key, tactics) in [("attacking", &rules.attacking), ("defending", &rules.defending)] {
            let repeats =
                (0..tactics.len()).any(|n| tactics[..n].iter().any(|other| names::same_keyword(other, &tactics[n])));
            if !(1..=6).contains(&tactics.len()) || repeats {
                let problem = Problem::error(format!("{key} needs from one to six different tactics"));
                return self.report(&[key], problem.hint("list each of them once"));
            }
        }
        for row in self.house.and_then(|house| house.get("missions")).map_or(&[][..], Node::entries) {
            let cells = row.node.entries().iter().map(|cell| (cell, &rules.defending, "defending tactic"));
            for (entry, tactics, what) in [(row, &rules.attacking, "attacking tactic")].into_iter().chain(cells) {
                if names::find_keyword(&entry.key, tactics.iter().map(String::as_str)).is_none() {
                    self.problems.push(
                        names::unknown(what, &entry.key, tactics.iter().map(String::as_str)).at(entry.place.clone()),
                    );
                }
            }
        }
        for (a, attacking) in rules.attacking.iter().enumerate() {
            for (_, defending) in rules.defending.iter().enumerate().filter(|&(d, _)| rules.mission(a, d).is_none()) {
                let is_changed = |key: &&str| self.house.is_some_and(|house| house.get(key).is_some());
                let key = ["attacking", "defending"].into_iter().find(is_changed).unwrap_or("missions");
                let problem = Problem::error(format!("there is no mission for {attacking} against {defending}"));
                self.report(
                    &[key],
                    problem.hint(format!("add missions.\"{attacking}\".\"{defending}\" = \"its name\"")),
                );
            }
        }
    }

    fn coverage(&mut self, id: ChartId) {
        let Some((key, chart)) = self.rules.charts.get_index(id) else { return };
        let rows_for = |roll: D66| chart.rows.keys().filter(|rolls| rolls.contains(roll)).count();
        let listed = |runs: Vec<Rolls>| names::list(&runs.iter().map(Rolls::to_string).collect::<Vec<_>>(), "and");
        let gaps = Rolls::runs(D66::all().filter(|&roll| rows_for(roll) == 0));
        let overlaps = Rolls::runs(D66::all().filter(|&roll| rows_for(roll) > 1));
        let hint = "every result from 11 to 66 needs exactly one row";
        if !gaps.is_empty() {
            let message = format!("the chart {} has a gap: no row covers {}", chart.name, listed(gaps));
            self.report(&["charts", key, "rows"], Problem::error(message).hint(hint));
        }
        if !overlaps.is_empty() {
            let message = format!("the chart {} has an overlap: two rows cover {}", chart.name, listed(overlaps));
            self.report(&["charts", key, "rows"], Problem::error(message).hint(hint));
        }
    }

    fn rows(&mut self, id: ChartId) {
        let Some((key, chart)) = self.rules.charts.get_index(id) else { return };
        for (rolls, row) in &chart.rows {
            let rolls = rolls.to_string();
            let path = ["charts", key, "rows", &rolls];
            self.changes(&path, &row.changes, &["armour"]);
            if let Some(name) = row.more.as_ref().and_then(|more| more.chart.as_ref()) {
                self.require(&path, lookup(&self.rules.charts, "chart", name));
            }
            if row.more.as_ref().is_some_and(|more| more.rolls == 0) {
                self.report(
                    &path,
                    Problem::error("more must give at least one roll").hint("raise its rolls, or remove it"),
                );
            }
            for number in row.gains.iter().chain(&row.removes).chain(&row.again_if.injured) {
                if D66::new(*number).is_none() {
                    self.report(
                        &path,
                        Problem::error(format!("{number} is not a d66 result")).hint("each digit is from 1 to 6"),
                    );
                }
            }
        }
    }

    fn chains(&mut self) {
        let mut known = HashMap::new();
        for (id, (key, chart)) in self.rules.charts.iter().enumerate() {
            for &rolls in chart.rows.keys() {
                if longest_chain(self.rules, (id, rolls), &mut known, 0) > limits::CHAINED_ROLLS {
                    let (name, limit) = (&chart.name, limits::CHAINED_ROLLS);
                    let problem = Problem::error(format!(
                        "row {rolls} of the chart {name} can go on rolling for ever, \
                         or beyond the limit of {limit} rolls"
                    ));
                    let hint =
                        format!("skip the rows that roll again: more = {{ rolls = 2, skip = [{}] }}", rolls.first);
                    return self.report(&["charts", key, "rows", &rolls.to_string()], problem.hint(hint));
                }
            }
        }
    }
}

/// The most results that a row can lead to, itself included. A loop runs over the limit, and so ends.
fn longest_chain(rules: &Rules, row: (ChartId, Rolls), known: &mut HashMap<(ChartId, Rolls), u32>, depth: u32) -> u32 {
    let Some(more) = &rules.charts[row.0].rows[&row.1].more else { return 1 };
    if let Some(&length) = known.get(&row) {
        return length;
    }
    let mut longest = limits::CHAINED_ROLLS;
    if depth < limits::CHAINED_ROLLS {
        let next = more.chart.as_ref().and_then(|name| find(&rules.charts, name)).unwrap_or(row.0);
        let open = D66::all().filter(|&roll| !more.skip.iter().any(|skipped| skipped.contains(roll)));
        longest = open
            .map(|roll| longest_chain(rules, (next, rules.charts[next].row(roll).0), known, depth + 1))
            .max()
            .unwrap_or(1);
    }
    let length = longest.saturating_mul(more.rolls).saturating_add(1);
    known.insert(row, length);
    length
}
