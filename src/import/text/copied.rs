//! BattleScribe's page, copied from a browser, has lost its indents. Its keywords still show what each line is.

use super::line::Line;
use super::outline::{Block, Role};
use crate::import::vocabulary::KNOWN;
use crate::import::words::{self, Words};

/// A unit has its heading among its keywords. Any other line with points is a force, or a part of the unit above.
pub fn regroup(blocks: &mut Vec<Block>) {
    let is_laid_out = blocks.iter().any(|block| block.line.frame > 0);
    let has_keywords = blocks.iter().any(Block::has_keywords);
    let mut details = blocks.iter().flat_map(|block| &block.details);
    if is_laid_out || !(has_keywords || details.any(|line| line.words.is("selections"))) {
        return;
    }
    let mut heading = Words::default();
    let mut last_unit = None;
    let mut rest = std::mem::take(blocks).into_iter().peekable();
    while let Some(mut block) = rest.next() {
        let words = block.line.words.clone();
        let leads_on = rest.peek().is_some_and(|next| is_under(next, &words));
        // 7th edition has no keywords, but only a model has a count or a rank.
        let is_model = block.line.count.is_some() || KNOWN.is_leader(&words);
        if block.role == Role::Heading || (leads_on && !block.has_keywords()) {
            block.role = Role::Heading;
            heading = words;
            last_unit = None;
        } else if !block.has_keywords()
            && words.has_any(&["detachment", "army roster", "reinforcements"])
        {
            block.role = Role::Banner;
            block.line.frame = 2;
        } else if is_under(&block, &heading) || !(has_keywords || is_model) {
            last_unit = Some(blocks.len());
        } else if let Some(unit) = last_unit {
            add_part(&mut blocks[unit], block);
            continue;
        }
        blocks.push(block);
    }
}

fn is_under(block: &Block, heading: &Words) -> bool {
    let lines = block.details.iter();
    lines
        .filter(|line| line.words.is("categories"))
        .flat_map(|line| words::items(&line.rest))
        .any(|keyword| Words::of(keyword) == *heading)
}

fn add_part(unit: &mut Block, mut part: Block) {
    let column = unit.line.column + 4;
    for note in part.details.iter_mut().filter(|line| line.is_note()) {
        note.column = column + 2;
    }
    unit.details.push(Line {
        column,
        bulleted: true,
        ..part.line
    });
    unit.details.append(&mut part.details);
}
