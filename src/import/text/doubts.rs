//! What is unsure in a text list. A total that the units add up to settles most of it.

use super::line::{Count, Line};
use super::outline::{Block, Outline, Role};
use super::price::{Notation, Setting};
use super::proof::{self, Proof, same};
use crate::import::draft::Draft;
use crate::import::sums::{self, Entry};
use crate::import::vocabulary::KNOWN;
use crate::import::words::{self, Words};
use crate::problem::Problem;

const STATE_A_TOTAL: &str = "end the list with its total, as in Total: 1500";
/// Hardly a unit costs so little.
const DEAREST_OPTION: f64 = 25.0;

/// The doubt about the unit in block `index`, if any.
pub fn of_unit(outline: &Outline, index: usize, proof: &Proof, is_typed: bool) -> Option<Problem> {
    let block = &outline.blocks[index];
    let line = &block.line;
    let name = words::excerpt(&line.name);
    let points = line.points()?;
    let follows_unit =
        !line.follows_gap && outline.blocks[..index].last().is_some_and(Block::is_unit);
    let options = line.other_costs + block.options_cost();
    let is_counted =
        matches!(line.count, Some(Count::Times(_) | Count::Plain(_))) || !line.slot.is_empty();
    if let Some(multiplier) = line
        .multiplier
        .as_ref()
        .filter(|_| is_typed || !proof.holds())
    {
        Some(sums::multiplied(&name, multiplier))
    } else if is_typed && follows_unit && block.is_bare() && points <= DEAREST_OPTION {
        let message = format!("\"{name}\" could be a unit, or an option of the one above it");
        Some(Problem::error(message).hint("indent an option, or give a unit a count, as in 1x"))
    } else if proof.holds() {
        None
    } else if !is_counted && !block.is_described() && could_be_total(outline, index) {
        Some(sums::unit_or_total(&name))
    } else if KNOWN.remarks.begin(&line.words) || KNOWN.remarks.name(&Words::of(&line.rest)) {
        let message = format!("\"{name}\" could be a unit, or the start of a remark");
        Some(Problem::error(message).hint(STATE_A_TOTAL))
    } else if let Some(number) = &line.stray_number {
        let message = format!(
            "the \"{number}\" in the line of {name} is taken for neither points nor models"
        );
        Some(Problem::error(message).hint(format!(
            "write a unit as 10 Wardens (90 points), or {STATE_A_TOTAL}"
        )))
    } else if let Some(doubt) = sums::price_of_one_model(&name, points, line.number()) {
        Some(doubt)
    } else if options > 0.0 && !(same(options, points) && line.is_set(Setting::Square)) {
        let message = format!(
            "{options} more points stand beside or under {name}, and are taken to be part of its {points}"
        );
        Some(Problem::error(message).hint(format!(
            "give each unit an unindented line of its own, and {STATE_A_TOTAL}"
        )))
    } else {
        None
    }
}

fn could_be_total(outline: &Outline, index: usize) -> bool {
    let mut entries = Vec::new();
    let mut is_first = true;
    for block in &outline.blocks {
        entries.extend(block.price().map(|points| Entry {
            points,
            opens_group: is_first || block.line.follows_gap,
        }));
        is_first = !block.is_unit();
    }
    let above = outline.blocks[..index]
        .iter()
        .filter(|block| block.is_unit());
    sums::could_be_total(&entries, above.count(), &outline.blocks[index].line.name)
}

/// A line among the units that has no points.
pub fn note_unpriced(draft: &mut Draft, line: &Line, proof: &Proof) {
    if draft.units() == 0 && line.count.is_none()
        || line.looks_priced
        || line.is_prose()
        || proof.holds()
    {
        return;
    }
    let message = format!(
        "\"{}\" has no points, and is left out",
        words::excerpt(&line.name)
    );
    let problem = Problem::error(message);
    let hint = format!("if it is a unit, write its cost after it; if not, {STATE_A_TOTAL}");
    let at = Some(line.at.clone());
    if line.is_remark() {
        draft.warn(Problem::warning(problem.message).hint(hint), &at);
    } else {
        draft.doubt(problem.hint(hint), &at, None);
    }
}

pub fn note_the_rest(draft: &mut Draft, outline: &Outline, proof: &Proof) {
    if let Proof::Matches(total) | Proof::Misses(total) = proof {
        draft.hold_to_total(total.points, &Some(total.at.clone()));
    }
    if let Some(line) = outline.sign_offs.get(1) {
        let problem = Problem::error("a second list ends here, and is left out");
        let hint = "save each list in a file of its own";
        draft.doubt(problem.hint(hint), &Some(line.at.clone()), None);
    }
    if proof.holds() {
        return;
    }
    for at in &outline.unused {
        let problem = Problem::error("this line seems to have points, but is not used");
        let hint = "if it is a unit, write it like this: Gate Wardens (90 points)";
        let problem = problem.hint(hint).hint(format!("if not, {STATE_A_TOTAL}"));
        draft.doubt(problem, &Some(at.clone()), None);
    }
    for (index, block) in outline.blocks.iter().enumerate() {
        let Some(stated) = block.total().filter(|_| block.role == Role::Heading) else {
            continue;
        };
        let below = &outline.blocks[index + 1..];
        let length = below
            .iter()
            .take_while(|next| next.role == Role::Entry)
            .count();
        let sum = proof::sum(&below[..length]).abs();
        if !same(stated.points, sum) {
            let message = format!(
                "\"{}\" is taken for a heading of {} points, but the units under it add up to {sum}",
                words::excerpt(&block.line.name),
                stated.points,
            );
            let problem =
                Problem::error(message).hint("if it is a unit, give it a count, as in 1x");
            draft.doubt(problem, &Some(stated.at), None);
        }
    }
    let is_small = |block: &Block| block.price() <= Some(2.0 * DEAREST_OPTION);
    if outline.notation == Notation::Unnamed && outline.units().all(is_small) {
        let problem = Problem::error("no word says that the numbers beside the names are points");
        draft.doubt(problem.hint(STATE_A_TOTAL), &None, None);
    }
}
