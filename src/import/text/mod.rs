//! Lists as apps export them and as people type them. They share one shape: a unit is a line with points, and those
//! points include everything under it.
//!
//! `line` takes each line apart, `outline` groups the lines by their layout, and `squad` reads what is under a unit.
//! `proof` holds the reading against the list's own total. `doubts` says what else is unsure.

mod copied;
mod doubts;
mod line;
mod markup;
mod outline;
mod preamble;
mod price;
mod proof;
mod squad;
mod unit;

use std::sync::Arc;

use super::doubts::Row;
use super::draft::Draft;
use super::vocabulary::KNOWN;
use super::words::Words;
use super::{ArmyList, cut_short, sniff, too_many};
use crate::limits;
use crate::problem::{Problem, Source};
use line::{Count, Line};
use outline::{Block, Outline, Role};
use price::{Notation, Setting};
use squad::Layout;

const TYPED: &str = "text list";
const BATTLESCRIBE: &str = "BattleScribe text";

pub fn has_costs(source: &Source) -> bool {
    let mut lines = source.text.lines().take(limits::LIST_LINES);
    lines.any(price::has_points)
}

pub fn read(source: &Arc<Source>) -> Result<ArmyList, Problem> {
    let mut filled = source.text.lines().filter(|line| !line.trim().is_empty());
    if filled.nth(limits::LIST_LINES).is_some() {
        return Err(too_many(&source.name, limits::LIST_LINES, "lines"));
    }
    let outline = best_reading(source);
    refuse_unusable(source, &outline)?;
    let format = format(source, &outline);
    let layout = layout(&outline, format);
    let is_proved_export = format != TYPED && proof::holds(&outline);
    let mut draft = Draft::new(source, format, preamble::title(&outline));
    let mut heading = Words::default();
    for (index, block) in outline.blocks.iter().enumerate() {
        let line = &block.line;
        let above = outline.blocks[..index].last();
        let is_setting =
            KNOWN.settings_headings.name(&heading) || KNOWN.settings.begin(&line.words);
        let may_be_heading =
            layout != Layout::BattleScribe && !is_setting && outline.may_be_heading(index);
        match (block.role, line.points()) {
            (Role::Heading, _) => heading = line.words.clone(),
            (Role::Entry, Some(points)) if is_setting => {
                draft.leave_out(&line.name, points, &Some(line.at.clone()))
            }
            (Role::Entry, Some(_)) => {
                let is_counted = matches!(line.count, Some(Count::Times(_) | Count::Plain(_)));
                let row = Row {
                    is_bare: !is_counted && line.slot.is_empty() && !block.is_described(),
                    opens_group: line.follows_gap || !above.is_some_and(Block::is_unit),
                    multiplier: line.multiplier.clone().filter(|_| !is_proved_export),
                };
                let index = draft.units();
                unit::add(&mut draft, block, row, &heading, layout)?;
                doubts::of_unit(&mut draft, index, block, above, format == TYPED);
            }
            (Role::Entry, None) if !may_be_heading => {}
            _ => heading = Words::default(),
        }
    }
    doubts::of_the_rest(&mut draft, &outline);
    draft.finish(proof::stated_total(&outline).map(|total| (total.points, Some(total.at))))
}

/// The list's own total chooses how points are written. Without one, bare numbers count only where they are the rule.
fn best_reading(source: &Source) -> Outline {
    let read = |notation| {
        let mut outline = Outline::of(&source.text, notation);
        copied::regroup(&mut outline.blocks);
        preamble::set_aside(&mut outline);
        for block in &mut outline.blocks {
            block.line.take_count_from_column();
        }
        outline
    };
    let named = read(Notation::Named);
    let named_count = named.units().count();
    // A title with the word for points, over bare numbers, would pass for a list of one unit.
    if proof::holds(&named) && named_count > 1 {
        return named;
    }
    // An export has its points in brackets, and what a player writes round it does not.
    let bracketed = read(Notation::Bracketed);
    if proof::holds(&bracketed) && format(source, &bracketed) != TYPED {
        return bracketed;
    }
    let unnamed = read(Notation::Unnamed);
    let unnamed_count = unnamed.units().count();
    let is_better = match (proof::holds(&unnamed), proof::holds(&named)) {
        (true, true) => unnamed_count > named_count,
        (false, false) => unnamed_count > (2 * named_count).max(1),
        (is_proved, _) => is_proved,
    };
    if is_better { unnamed } else { named }
}

fn refuse_unusable(source: &Arc<Source>, outline: &Outline) -> Result<(), Problem> {
    let name = &source.name;
    let text = source.text.trim_end();
    let start = text.rfind('\n').map_or(0, |end| end + 1);
    let last = &text[start..];
    let opening = outline.blocks.iter().take_while(|block| !block.is_unit());
    let game = opening
        .filter(|block| block.line.frame > 0)
        .map(|block| block.line.words.clone())
        .chain(outline.sign_offs.iter().map(|line| line.words.clone()))
        .chain([Words::of(last)])
        .find_map(|words| KNOWN.other_game_in(&words))
        .or(text
            .contains("General's Regiment")
            .then_some("Age of Sigmar"));
    if let Some(game) = game {
        return Err(sniff::other_game(name, game));
    }
    if outline.units().next().is_none() {
        let message = format!("{name} is text, but no line of it is a unit with points");
        return Err(Problem::error(message)
            .hint("export the list with its points, so that a unit reads like: Gate Wardens (90 points)")
            .hint("a spreadsheet needs a header row with the columns Name and Points"));
    }
    let stops_in_a_cost = last.rsplit_once(['(', '[']).is_some_and(|(_, inside)| {
        !inside.contains([')', ']']) && inside.starts_with(|c: char| c.is_ascii_digit())
    });
    if stops_in_a_cost && !proof::holds(outline) {
        let problem = cut_short(name, "its last line stops inside brackets");
        return Err(problem.at(source.place(start..text.len())));
    }
    Ok(())
}

fn format(source: &Source, outline: &Outline) -> &'static str {
    let any = |test: fn(&Block) -> bool| outline.blocks.iter().any(test);
    let signed = |app: &str| outline.sign_offs.iter().any(|line| line.words.has(app));
    if source.text.contains("# ++") || source.text.contains("+ FACTION KEYWORD") {
        "New Recruit text"
    } else if signed("battlescribe") || any(|block| block.line.frame == 2 || block.has_keywords()) {
        BATTLESCRIBE
    } else if signed("warorgan") {
        "WarOrgan text"
    } else if outline.is_signed() || any(|block| block.line.is_battle_size()) {
        "official app text"
    } else {
        TYPED
    }
}

fn layout(outline: &Outline, format: &str) -> Layout {
    let any_pair = |test: fn(&Line, &Line) -> bool| {
        outline.units().any(|block| {
            let counted = block.details.iter().filter(|line| line.count.is_some());
            let mut pairs = counted.clone().zip(counted.skip(1));
            pairs.any(|(above, below)| test(above, below))
        })
    };
    let is_app = outline.units().all(|unit| unit.line.is_set(Setting::Round));
    if format == BATTLESCRIBE {
        Layout::BattleScribe
    } else if any_pair(|above, below| below.column > above.column) {
        Layout::Nested
    } else if is_app && any_pair(|above, below| above.bulleted && !below.bulleted) {
        Layout::Flattened
    } else {
        Layout::Free
    }
}
