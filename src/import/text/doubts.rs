//! What is unsure in a text list, beyond its sums.

use std::sync::LazyLock;

use regex::Regex;

use super::line::Line;
use super::outline::{Block, Outline, Role};
use super::price::Setting;
use super::proof::same;
use crate::import::draft::Draft;
use crate::import::pattern;
use crate::import::vocabulary::KNOWN;
use crate::import::words::{self, Words};

const HOW_TO_WRITE: &str =
    "write each unit on an unindented line of its own, as in: 10 Wardens (90 points)";
/// Hardly a unit costs so little.
const DEAREST_OPTION: f64 = 25.0;

/// In "name|rest": a number in the name, or one that ends an item after it.
static STRAY_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^[^|]*?\b([0-9]{2,}x?)\b|(?:\p{L} |\+ ?)([0-9]{2,}) ?(?:[,;]|$)"));

/// For the unit that has just been added to `draft` as `row`. `above` is the block before it.
pub fn of_unit(
    draft: &mut Draft,
    row: usize,
    block: &Block,
    above: Option<&Block>,
    is_typed: bool,
) {
    let line = &block.line;
    let at = Some(line.at.clone());
    let name = words::excerpt(&line.name);
    let points = line.points().unwrap_or_default();
    let runs_on = is_typed && !line.follows_gap && line.count.is_none();
    // Mail wraps a long line, and carries its cost over to the next.
    let is_wrapped = |last: &Line| {
        last.cost.is_none() && !last.bulleted && last.column <= line.column && last.at.len() >= 60
    };
    let last_line = above.map(|above| above.details.last().unwrap_or(&above.line));
    let is_cheap = points <= DEAREST_OPTION && block.is_bare() && above.is_some_and(Block::is_unit);
    let options = line.other_costs + block.options_cost();
    if runs_on && (is_cheap || last_line.is_some_and(is_wrapped)) {
        let message = format!("\"{name}\" could be a unit, or a part of the one above it");
        draft.doubt(message, HOW_TO_WRITE, &at, Some(row));
    } else if KNOWN.remarks.begin(&line.words) || KNOWN.remarks.name(&Words::of(&line.rest)) {
        let message = format!("\"{name}\" could be a unit, or the start of a remark");
        draft.suspect(message, HOW_TO_WRITE, &at, Some(row));
    } else if let Some(found) = STRAY_NUMBER.captures(&format!("{}|{}", line.name, line.rest)) {
        let number = found
            .get(1)
            .or(found.get(2))
            .map_or("", |number| number.as_str());
        let message = format!(
            "the \"{number}\" in the line of {name} is taken for neither points nor models"
        );
        draft.suspect(message, HOW_TO_WRITE, &at, Some(row));
    } else if options > 0.0 && !(same(options, points) && line.is_set(Setting::Square)) {
        let message = format!(
            "the {options} points beside or under {name} are taken to be part of its {points}"
        );
        draft.suspect(message, HOW_TO_WRITE, &at, Some(row));
    }
}

/// For the lines that gave no unit.
pub fn of_the_rest(draft: &mut Draft, outline: &Outline) {
    let hint = "save each list in a file of its own";
    if let Some(line) = start_of_second_list(outline) {
        let name = words::excerpt(&line.name);
        let message = format!("\"{name}\" could be the start of a second list");
        draft.doubt(message, hint, &Some(line.at.clone()), None);
    }
    if let Some(line) = outline.sign_offs.get(1) {
        draft.doubt(
            "a second list ends here, and is left out".into(),
            hint,
            &Some(line.at.clone()),
            None,
        );
    }
    for at in &outline.unused {
        let line = draft.excerpt(at);
        let message = format!("\"{line}\" seems to have points, but is not used");
        draft.suspect(message, HOW_TO_WRITE, &Some(at.clone()), None);
    }
    let first_unit = outline.blocks.iter().position(Block::is_unit);
    for (index, Block { role, line, .. }) in outline.blocks.iter().enumerate() {
        let is_among_units = Some(index) > first_unit || line.count.is_some();
        let is_unpriced = *role == Role::Entry && line.cost.is_none() && !line.looks_priced;
        if is_among_units && is_unpriced && !line.is_remark() && !outline.may_be_heading(index) {
            let message = format!(
                "\"{}\" has no points, and is left out",
                words::excerpt(&line.name)
            );
            draft.suspect(message, HOW_TO_WRITE, &Some(line.at.clone()), None);
        }
    }
}

/// After the first unit, the title of another army, or a unit that is quoted from an earlier message.
fn start_of_second_list(outline: &Outline) -> Option<&Line> {
    let first_unit = outline.blocks.iter().position(Block::is_unit)?;
    let last_unit = outline.blocks.iter().rposition(Block::is_unit)?;
    let blocks = outline.blocks[first_unit..=last_unit].iter();
    let lines = blocks.flat_map(|block| {
        let details = block.details.iter().map(|line| (line, false));
        [(&block.line, block.is_unit())].into_iter().chain(details)
    });
    let mut lines = lines.filter(|&(line, is_unit)| {
        KNOWN.second_lists.begin(&line.words) || (is_unit && line.is_quoted)
    });
    lines.next().map(|(line, _)| line)
}
