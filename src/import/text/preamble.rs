//! The lines above the units that have points but are none: a title, the size of the game, and a player's remarks.
//! Each is held against the units as a total, so one that is mistaken puts the list in doubt.

use super::outline::{Block, Outline, Role};
use super::proof::{self, same};
use crate::import::kinds;
use crate::import::vocabulary::KNOWN;

/// Few units cost as much as the smallest game.
const LEAST_GAME: f64 = 500.0;
/// Only a titan costs more.
const DEAREST_UNIT: f64 = 750.0;
/// Nobody writes more lines with points above a list, and the bound keeps the search cheap.
const MOST_LINES: usize = 10;

pub fn set_aside(outline: &mut Outline) {
    let last_unit = outline.blocks.iter().rposition(Block::is_unit);
    let Some(last_unit) = last_unit.filter(|_| !proof::holds(outline)) else {
        return;
    };
    // The title over an app's size line may be any word, even that of a heading.
    let has_size = outline
        .blocks
        .iter()
        .any(|block| block.line.is_battle_size());
    let is_section = |index: &usize| KNOWN.is_heading(&outline.blocks[*index].line.words);
    let first_section = (usize::from(has_size)..last_unit).find(is_section);
    let opening = &outline.blocks[..first_section.unwrap_or(last_unit)];
    let by_layout = opening
        .iter()
        .position(|block| block.role == Role::Banner || block.line.is_battle_size());
    let by_points = opening
        .iter()
        .enumerate()
        .filter(|(_, block)| block.is_unit())
        .take_while(|(_, block)| !block.is_described() && block.line.slot.is_empty())
        .take(MOST_LINES)
        .filter(|&(index, block)| is_army(outline, block, &outline.blocks[index + 1..]))
        .map(|(index, _)| index)
        .last();
    let lines_above_header = outline.header_at.filter(|&count| count <= opening.len());
    let count = by_layout.max(by_points).map(|index| index + 1);
    let count = count.max(lines_above_header).unwrap_or(0);
    for block in &mut outline.blocks[..count] {
        if block.total().is_some() {
            block.role = Role::Banner;
        }
    }
}

/// Whether the points of `block` are plainly those of a whole army. One that might be a unit stays a unit.
fn is_army(outline: &Outline, block: &Block, below: &[Block]) -> bool {
    let line = &block.line;
    let points = line.points().unwrap_or_default();
    let sum = proof::sum(below);
    let mut after = below.iter();
    let next = after.find(|next| next.role == Role::Heading || next.is_unit());
    let mut units = below.iter().filter(|block| block.is_unit());
    let stands_apart = next.is_some_and(|next| next.role == Role::Heading)
        || units.all(|unit| unit.is_described() || unit.line.bulleted && !line.bulleted);
    let names_a_unit =
        KNOWN.characters.occur_in(&line.words) || kinds::from_name(&line.words).is_some();
    let is_title = KNOWN.titles.occur_in(&line.words) || (stands_apart && !names_a_unit);
    if same(points, sum) {
        is_title || points > DEAREST_UNIT
    } else {
        let is_near = points >= LEAST_GAME && points >= 0.75 * sum;
        let is_plausible = points > DEAREST_UNIT || !outline.totals.is_empty();
        is_near && (is_title || (proof::is_game_size(points) && is_plausible && !names_a_unit))
    }
}

/// Of the banners above the first unit, the one with the army's points, or else the first that is no game's size.
pub fn title(outline: &Outline) -> Option<&str> {
    let above = outline.blocks.iter().take_while(|block| !block.is_unit());
    let mut lines = above
        .filter(|block| block.role == Role::Banner)
        .map(|block| &block.line)
        .filter(|line| line.frame != 2 && !line.is_battle_size());
    let sum = proof::sum(&outline.blocks);
    let exact = lines
        .clone()
        .find(|line| line.points().is_some_and(|points| same(points, sum)));
    exact.or(lines.next()).map(|line| line.name.as_str())
}
