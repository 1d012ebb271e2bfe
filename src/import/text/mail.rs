//! Undoes what a mail program does to a list that it quotes.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::price::has_points;
use crate::import::pattern;

/// Mail is wrapped at about 72 columns, so a shorter line ended where its author meant it to.
const LEAST_WRAPPED: usize = 60;

static QUOTING: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:>\s?)+"));

/// A line as it was typed, after its place in the file.
pub type Typed = (Range<usize>, String);

/// A run of empty lines comes back as one, since no limit counts them.
pub fn lines(text: &str) -> Vec<Typed> {
    let first_cost = text.lines().find(|line| has_points(line));
    let is_quoted = first_cost.is_none_or(|line| line.starts_with('>'));
    let mut lines: Vec<Typed> = Vec::new();
    let mut start = 0;
    for raw in text.split('\n') {
        let at = start..start + raw.len();
        start = at.end + 1;
        let marks = QUOTING.find(raw).filter(|_| is_quoted);
        let line = &raw[marks.map_or(0, |marks| marks.end())..];
        match lines.last_mut() {
            Some((above_at, above))
                if marks.is_some() && above_at.len() >= LEAST_WRAPPED && runs_on(above, line) =>
            {
                above_at.end = at.end;
                *above = format!("{above} {line}");
            }
            Some((_, above)) if above.trim().is_empty() && line.trim().is_empty() => {}
            _ => lines.push((at, line.to_owned())),
        }
    }
    lines
}

/// A unit's cost has been carried over to the next line, with the last of its options.
fn runs_on(above: &str, line: &str) -> bool {
    let is_unfinished = above.trim_end().ends_with(',') || line.starts_with(char::is_lowercase);
    is_unfinished && has_points(line) && !has_points(above)
}
