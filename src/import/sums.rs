//! The doubts that text and spreadsheets share: a row that may be a total, and one that may count several times.

use super::kinds;
use super::words::Words;
use crate::problem::Problem;

/// Few units cost more.
const LEAST_ARMY: f64 = 300.0;
/// No model costs less.
const CHEAPEST_MODEL: f64 = 2.0;

pub struct Entry {
    pub points: f64,
    /// A heading, an empty line or the top of the list comes before it.
    pub opens_group: bool,
}

/// Whether an entry costs what two or more do together, from it to the end of a group or back to the start of one.
/// A dear one that costs about as much as all the others, or more, may be a limit or a stale total.
pub fn could_be_total(entries: &[Entry], index: usize, name: &str) -> bool {
    let points = entries[index].points;
    let is_sum = |run: &[Entry]| {
        let sum: f64 = run.iter().map(|entry| entry.points).sum();
        run.len() > 1 && points > 0.0 && (sum - points).abs() < 0.5
    };
    let others = entries.iter().map(|entry| entry.points).sum::<f64>() - points;
    let is_dear = entries.len() > 2 && points >= LEAST_ARMY.max(0.9 * others);
    if is_dear && kinds::from_name(&Words::of(name)).is_none() {
        return true;
    }
    let edges =
        (0..=entries.len()).filter(|&at| entries.get(at).is_none_or(|entry| entry.opens_group));
    edges
        .map(|edge| {
            if edge > index {
                index + 1..edge
            } else {
                edge..index
            }
        })
        .any(|run| is_sum(&entries[run]))
}

pub fn unit_or_total(name: &str) -> Problem {
    Problem::error(format!(
        "\"{name}\" costs enough to be the sum of other units, so it could be a unit or a total"
    ))
    .hint("if it is a total, leave it out; if it is a unit, end the list with the real total, called Total")
}

pub fn price_of_one_model(name: &str, points: f64, models: Option<u64>) -> Option<Problem> {
    let models = models
        .filter(|&models| models > 1 && points > 0.0 && points < CHEAPEST_MODEL * models as f64)?;
    let message = format!(
        "{name} has {models} models for {points} points, which looks like the price of one"
    );
    Some(Problem::error(message).hint("give the points of the whole unit"))
}

pub fn multiplied(name: &str, multiplier: &str) -> Problem {
    Problem::error(format!(
        "the \"{multiplier}\" beside {name} is not used, so it is one unit at the points shown"
    ))
    .hint("give each unit a line of its own, with its whole cost")
}
