//! A chart covers every roll once, names only what exists, and stops rolling.

use std::collections::HashMap;

use super::Checker;
use crate::dice::D66;
use crate::input::names;
use crate::limits;
use crate::problem::Problem;
use crate::rules::{ChartId, Rolls, Rules, lookup};

impl Checker<'_> {
    pub fn coverage(&mut self, id: ChartId) {
        let Some((key, chart)) = self.rules.charts.get_index(id.index()) else {
            return;
        };
        let rows_for = |roll: D66| {
            chart
                .rows
                .keys()
                .filter(|rolls| rolls.contains(roll))
                .count()
        };
        let listed = |runs: Vec<Rolls>| {
            names::list(
                &runs.iter().map(Rolls::to_string).collect::<Vec<_>>(),
                "and",
            )
        };
        let gaps = Rolls::runs(D66::all().filter(|&roll| rows_for(roll) == 0));
        let overlaps = Rolls::runs(D66::all().filter(|&roll| rows_for(roll) > 1));
        let hint = "every result from 11 to 66 needs exactly one row";
        if !gaps.is_empty() {
            let message = format!(
                "the chart {} has a gap: no row covers {}",
                chart.name,
                listed(gaps)
            );
            self.report(&["charts", key, "rows"], Problem::error(message).hint(hint));
        }
        if !overlaps.is_empty() {
            let message = format!(
                "the chart {} has an overlap: two rows cover {}",
                chart.name,
                listed(overlaps)
            );
            self.report(&["charts", key, "rows"], Problem::error(message).hint(hint));
        }
    }

    pub fn rows(&mut self, id: ChartId) {
        let Some((key, chart)) = self.rules.charts.get_index(id.index()) else {
            return;
        };
        for (rolls, row) in &chart.rows {
            let rolls = rolls.to_string();
            let path = ["charts", key, "rows", &rolls];
            self.changes(&path, &row.changes, &["armour"]);
            row.tags().for_each(|tag| self.tag(&path, tag));
            for stat in row.cancels.iter().chain(row.stands_if.at_least.keys()) {
                self.require(&path, lookup(&self.rules.stats, "characteristic", stat));
            }
            if let Some(name) = row.more.as_ref().and_then(|more| more.chart.as_ref()) {
                self.require(&path, lookup(&self.rules.charts, "chart", name));
            }
            if row.more.as_ref().is_some_and(|more| more.rolls == 0) {
                self.report(
                    &path,
                    Problem::error("more must give at least one roll")
                        .hint("raise its rolls, or remove it"),
                );
            }
            for number in row
                .gains
                .iter()
                .chain(&row.removes)
                .chain(&row.again_if.injured)
                .chain(&row.stands_if.traits)
            {
                if D66::new(*number).is_none() {
                    self.report(
                        &path,
                        Problem::error(format!("{number} is not a d66 result"))
                            .hint("each digit is from 1 to 6"),
                    );
                }
            }
        }
    }

    pub fn chains(&mut self) {
        let mut known = HashMap::new();
        for (id, (key, chart)) in ChartId::each(&self.rules.charts) {
            for &rolls in chart.rows.keys() {
                if longest_chain(self.rules, (id, rolls), &mut known, 0) > limits::CHAINED_ROLLS {
                    let (name, limit) = (&chart.name, limits::CHAINED_ROLLS);
                    let problem = Problem::error(format!(
                        "row {rolls} of the chart {name} can go on rolling for ever, \
                         or beyond the limit of {limit} rolls"
                    ));
                    let hint = format!(
                        "skip the rows that roll again: more = {{ rolls = 2, skip = [{}] }}",
                        rolls.first
                    );
                    return self.report(
                        &["charts", key, "rows", &rolls.to_string()],
                        problem.hint(hint),
                    );
                }
            }
        }
    }
}

/// The most results that a row can lead to, itself included. A loop runs over the limit, and so ends.
fn longest_chain(
    rules: &Rules,
    row: (ChartId, Rolls),
    known: &mut HashMap<(ChartId, Rolls), u32>,
    depth: u32,
) -> u32 {
    let Some(more) = &rules.charts[row.0].rows[&row.1].more else {
        return 1;
    };
    if let Some(&length) = known.get(&row) {
        return length;
    }
    let mut longest = limits::CHAINED_ROLLS;
    if depth < limits::CHAINED_ROLLS {
        let next = more
            .chart
            .as_ref()
            .and_then(|name| rules.find_chart(name))
            .unwrap_or(row.0);
        let open =
            D66::all().filter(|&roll| !more.skip.iter().any(|skipped| skipped.contains(roll)));
        longest = open
            .map(|roll| {
                longest_chain(
                    rules,
                    (next, rules.charts[next].row(roll).0),
                    known,
                    depth + 1,
                )
            })
            .max()
            .unwrap_or(1);
    }
    let length = longest.saturating_mul(more.rolls).saturating_add(1);
    known.insert(row, length);
    length
}
