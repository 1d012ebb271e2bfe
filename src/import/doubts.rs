//! The doubts that text and spreadsheets share.

use std::sync::LazyLock;

use regex::Regex;

use super::words::Words;
use super::{kinds, pattern};

/// Few units cost more.
const LEAST_ARMY: f64 = 300.0;

/// "3x10 Levy", "2 x 150", "150 pts each", "(150 pts) x3", "3 Bikers @ 25" and "two squads of".
static MULTIPLIER: LazyLock<Regex> = LazyLock::new(|| {
    let cost = r"[0-9]{2} ?(?:\p{L}{1,7}\.?)?[)\]]?,? ?[(\[]?";
    let each = r"each|ea|apiece|per|je|pro|chacune?|cada|twice";
    let squads = r"(?:[2-9]x?|two|three|four) (?:(?:units|squads|mobs|teams) of|of them)";
    pattern(&format!(
        r"(?i)\b([0-9]+ ?[x×*] ?[0-9]+|{squads})|{cost}(?:\b({each})\b|([x×*] ?[0-9])(?:$|[^0-9]))|^(?:[2-9]|[1-9][0-9]).*(@)"
    ))
});
/// A working, as in "3 x 35 = 105" or "(51 + 2*17) [85 pts]", is followed by the whole cost.
static WORKING: LazyLock<Regex> = LazyLock::new(|| pattern(r"=|\([0-9+*x ]+\).*[0-9]"));

/// The words in a unit's line which may mean that its cost is paid more than once.
pub fn multiplier(text: &str) -> Option<String> {
    let words = MULTIPLIER.captures(text)?.iter().skip(1).flatten().next()?;
    (!WORKING.is_match(text)).then(|| words.as_str().to_owned())
}

/// How a unit stands in a text list or a spreadsheet.
#[derive(Default)]
pub struct Row {
    /// It has nothing that a total would lack, such as models or wargear.
    pub is_bare: bool,
    /// A heading, an empty line or the top of the list comes before it.
    pub opens_group: bool,
    pub multiplier: Option<String>,
}

/// Whether a unit costs what two or more do together, from it to the end of a group or back to the start of one.
/// A dear one that costs about as much as all the others, or more, may be a limit or a stale total.
pub fn could_be_total(name: &str, index: usize, points: &[f64], group_starts: &[usize]) -> bool {
    let others = points.iter().sum::<f64>() - points[index];
    let is_dear = points.len() > 2 && points[index] >= LEAST_ARMY.max(0.9 * others);
    let is_sum = |run: &[f64]| {
        run.len() > 1 && points[index] > 0.0 && run.iter().sum::<f64>() == points[index]
    };
    let mut edges = group_starts.iter().copied().chain([0, points.len()]);
    (is_dear && kinds::from_name(&Words::of(name)).is_none())
        || edges.any(|edge| is_sum(&points[edge.min(index + 1)..edge.max(index)]))
}
