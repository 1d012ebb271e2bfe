//! A turn that is all comments: the legal choices, and examples that are legal together.

use crate::play::State;
use crate::problem::Problem;
use crate::rules::Rules;

/// A template's line with fewer characters of its own than this could be taken for a user's note.
const DISTINCTIVE: usize = 12;

/// What follows the `[[turn]]` header of the turn that `state` is about to play.
pub fn body(state: &State<'_>) -> Result<String, Problem> {
    state.rules.rule_set.blank_turn(state)
}

/// Whether a line is a comment of ours that nobody has touched. `body` is the turn's, as it would be written now.
///
/// The choices in a `##` line may have changed since it was written, so those go by their wording.
pub fn is_ours(line: &str, body: &str, rules: &Rules) -> bool {
    let mut patterns = rules.rule_set.blank_turn_template().lines();
    line.starts_with('#')
        && (body.lines().any(|ours| ours == line)
            || patterns.any(|pattern| pattern.starts_with("##") && fits(line, pattern)))
}

/// Each `{{ }}` of `pattern` stands for any text.
fn fits(line: &str, pattern: &str) -> bool {
    let pieces = pattern.split("{{");
    let pieces: Vec<&str> = pieces
        .map(|piece| piece.split_once("}}").map_or(piece, |(_, rest)| rest))
        .collect();
    let [first, middle @ .., last] = &pieces[..] else {
        return line == pattern;
    };
    let inside = line
        .strip_prefix(first)
        .and_then(|rest| rest.strip_suffix(last));
    let after = inside.and_then(|inside| {
        middle
            .iter()
            .try_fold(inside, |rest, piece| Some(rest.split_once(piece)?.1))
    });
    pieces.concat().len() >= DISTINCTIVE && after.is_some()
}
