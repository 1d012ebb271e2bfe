//! Lists as apps export them and as people type them. They share one shape: a unit is a line with points, and those
//! points include everything under it.
//!
//! `line` takes each line apart, `outline` groups the lines by their layout, `sums` finds the titles and headings among
//! them, and `squad` reads what is under a unit.

mod attempt;
mod line;
mod mail;
mod markup;
mod outline;
mod price;
mod squad;
mod sums;
mod unit;

use std::sync::Arc;

use super::draft::Draft;
use super::vocabulary::KNOWN;
use super::words::{self, Words};
use super::{ArmyList, cut_short, kinds, sniff, too_many};
use crate::limits;
use crate::problem::{Problem, Source};
use attempt::{Attempt, options_cost};
use line::{Count, Line};
use outline::{Block, Outline, Role};
use price::{Notation, Setting};
use squad::Layout;

pub fn has_costs(source: &Source) -> bool {
    source
        .text
        .lines()
        .take(limits::LIST_LINES)
        .any(price::has_points)
}

pub fn read(source: &Arc<Source>) -> Result<ArmyList, Problem> {
    let filled = || source.text.lines().filter(|line| !line.trim().is_empty());
    if filled().nth(limits::LIST_LINES).is_some() {
        return Err(too_many(&source.name, limits::LIST_LINES, "lines"));
    }
    let attempt = Attempt::best(&source.text);
    refuse_unusable(source, &attempt)?;
    let format = format(source, &attempt.outline);
    let layout = layout(&attempt, format);
    let is_confirmed = attempt.adds_up();
    let mut draft = Draft::new(source);
    let mut heading = Words::default();
    let mut has_begun = false;
    for (index, block) in attempt.outline.blocks.iter().enumerate() {
        let (line, at) = (&block.line, Some(block.line.at.clone()));
        let is_setting =
            KNOWN.settings_headings.name(&heading) || KNOWN.settings.begin(&line.words);
        match (block.role, line.points()) {
            (Role::Banner, _) => heading = Words::default(),
            (Role::Heading, _) => {
                (heading, has_begun) = (
                    line.words.clone(),
                    has_begun || KNOWN.is_heading(&line.words),
                )
            }
            (Role::Entry, Some(points)) if is_setting => draft.leave_out(&line.name, points, &at),
            (Role::Entry, Some(_)) => {
                has_begun = true;
                unit::add(&mut draft, block, &heading, layout)?;
                warn_of_unused(&mut draft, block, is_confirmed || format != TYPED);
            }
            (Role::Entry, None) if is_setting => {}
            (Role::Entry, None) => {
                let leads_on = attempt
                    .outline
                    .blocks
                    .get(index + 1)
                    .is_some_and(|next| next.price().is_some());
                if leads_on && block.is_bare() && !line.has_amount && layout != Layout::BattleScribe
                {
                    // It may be a heading in another language.
                    heading = Words::default();
                }
                // A list that adds up can only have lost a unit that costs nothing.
                let is_free_unit = line.has_amount && kinds::from_heading(&heading).is_some();
                if has_begun && !line.is_prose() && (!is_confirmed || is_free_unit) {
                    let message = format!(
                        "\"{}\" has no points, and is left out",
                        words::excerpt(&line.name)
                    );
                    draft.warn(
                        Problem::warning(message)
                            .hint("if it is a unit, write its cost after it, as in (90 points)"),
                        &at,
                    );
                }
            }
        }
    }
    warn_of_doubts(&mut draft, &attempt);
    draft.finish(format, attempt.findings.title.as_deref())
}

fn refuse_unusable(source: &Arc<Source>, attempt: &Attempt) -> Result<(), Problem> {
    let text = source.text.trim_end();
    let start = text.rfind('\n').map_or(0, |end| end + 1);
    let last = &text[start..];
    let blocks = attempt.outline.blocks.iter();
    let banners = blocks
        .take_while(|block| block.price().is_none())
        .filter(|block| block.line.frame > 0);
    let mut about = banners
        .map(|block| block.line.words.clone())
        .chain([Words::of(last)]);
    let is_regimented = text
        .contains("General's Regiment")
        .then_some("Age of Sigmar");
    if let Some(game) = about
        .find_map(|words| KNOWN.other_game_in(&words))
        .or(is_regimented)
    {
        return Err(sniff::other_game(&source.name, game));
    }
    if attempt.units().next().is_none() {
        return Err(Problem::error(format!(
            "{} is text, but no line of it is a unit with points",
            source.name
        ))
        .hint(
            "export the list with its points, so that a unit reads like: Gate Wardens (90 points)",
        )
        .hint("a spreadsheet needs a header row with the columns Name and Points"));
    }
    let unclosed = last
        .rsplit_once(['(', '['])
        .filter(|(_, inside)| !inside.contains([')', ']']));
    if unclosed.is_some_and(|(_, inside)| inside.starts_with(|c: char| c.is_ascii_digit()))
        && !attempt.adds_up()
    {
        return Err(
            cut_short(&source.name, "its last line stops inside brackets")
                .at(source.place(start..text.len())),
        );
    }
    Ok(())
}

const TYPED: &str = "text list";
const BATTLESCRIBE: &str = "BattleScribe text";

fn format(source: &Source, outline: &Outline) -> &'static str {
    let any = |test: fn(&Block) -> bool| outline.blocks.iter().any(test);
    let signed = |app: &str| {
        outline
            .footer
            .as_ref()
            .is_some_and(|footer| footer.has(app))
    };
    if source.text.contains("# ++") || source.text.contains("+ FACTION KEYWORD") {
        "New Recruit text"
    } else if signed("battlescribe") || any(|block| block.line.frame == 2 || block.has_keywords()) {
        BATTLESCRIBE
    } else if signed("warorgan") {
        "WarOrgan text"
    } else if outline.footer.is_some()
        || any(|block| block.role == Role::Banner && KNOWN.battle_sizes.name(&block.line.words))
    {
        "official app text"
    } else {
        TYPED
    }
}

fn layout(attempt: &Attempt, format: &str) -> Layout {
    let counted = |block: &'_ Block| -> Vec<(usize, bool)> {
        let lines = block.details.iter().filter(|line| line.count.is_some());
        lines.map(|line| (line.column, line.bulleted)).collect()
    };
    let any_pair = |test: fn((usize, bool), (usize, bool)) -> bool| {
        attempt
            .units()
            .any(|block| counted(block).windows(2).any(|pair| test(pair[0], pair[1])))
    };
    if format == BATTLESCRIBE {
        Layout::BattleScribe
    } else if any_pair(|(above, _), (below, _)| below > above) {
        Layout::Nested
    } else if attempt
        .units()
        .all(|block| block.line.is_set(Setting::Round))
        && any_pair(|(_, above), (_, below)| above && !below)
    {
        Layout::Flattened
    } else {
        Layout::Free
    }
}

/// `costs_are_whole` if a unit's points are known to include its options.
fn warn_of_unused(draft: &mut Draft, block: &Block, costs_are_whole: bool) {
    let Line { name, at, .. } = &block.line;
    let (name, at) = (words::excerpt(name), Some(at.clone()));
    if let Some(count) = &block.line.unused_count {
        let warning = Problem::warning(format!(
            "the \"{count}\" beside {name} is not used, so the unit is taken once"
        ));
        draft.warn(
            warning.hint("if there are several, give each a line of its own"),
            &at,
        );
    }
    let options = options_cost(block);
    if options > 0.0 && !costs_are_whole && !matches!(block.line.count, Some(Count::Times(1))) {
        let warning = Problem::warning(format!(
            "{options} points of options are taken to be included in the cost of {name}"
        ));
        draft.warn(
            warning.hint("if they come on top, end the list with its total, as in Total: 1500"),
            &at,
        );
    }
}

fn warn_of_doubts(draft: &mut Draft, attempt: &Attempt) {
    let outline = &attempt.outline;
    for line in &attempt.findings.doubtful {
        draft.report_total(&line.name, &Some(line.at.clone()));
    }
    if attempt.notation == Notation::Unnamed && outline.total.is_none() {
        let warning = Problem::warning("the numbers beside the names are taken for points");
        draft.warn(
            warning.hint("to be sure, end the list with its total, as in Total: 1500"),
            &None,
        );
    }
    if outline.sequel.is_some() {
        let warning =
            Problem::warning("the list has ended above this line, and the rest is left out");
        draft.warn(
            warning.hint("if it is another list, save it in a file of its own"),
            &outline.sequel,
        );
    }
    if let Some(total) = &outline.total {
        draft.compare_total(total.points, &Some(total.at.clone()));
    }
}
