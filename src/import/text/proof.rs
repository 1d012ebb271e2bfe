//! A reading of a list, held against the totals that the list states.

use super::outline::{Block, Outline, Role, Total};

/// Games are agreed in steps of this many points.
const SIZE_STEP: f64 = 250.0;

/// The total that the units add up to, or else the likeliest that they miss.
pub fn stated_total(outline: &Outline) -> Option<Total> {
    let sum = sum(&outline.blocks);
    let stated_by = |test: fn(&Block) -> bool| -> Vec<Total> {
        let blocks = outline.blocks.iter().filter(|block| test(block));
        blocks.filter_map(Block::total).collect()
    };
    let framed_titles = stated_by(|block| block.line.frame > 2);
    let called_total = greatest(outline.totals.iter().chain(&framed_titles));
    // A section's total can match a list that is cut short, so nothing outweighs a greater one.
    if called_total
        .as_ref()
        .is_some_and(|total| total.points > sum)
    {
        return called_total;
    }
    let mut totals = Vec::from_iter(called_total);
    totals.extend(stated_by(|block| {
        block.role == Role::Banner && block.line.frame < 2 && !block.line.is_battle_size()
    }));
    let has_size = outline
        .blocks
        .iter()
        .any(|block| block.line.is_battle_size());
    if let [size] = &totals[..]
        && outline.is_signed()
        && !has_size
        && is_game_size(size.points)
        && size.points > sum
    {
        // The app's closing line shows that the list is whole, though its title is gone.
        return Some(Total {
            points: sum,
            at: size.at.clone(),
        });
    }
    totals.extend(added(&stated_by(|block| block.line.frame == 2)));
    totals.extend(added(&outline.totals));
    totals
        .extend(greatest(outline.header_numbers.iter()).filter(|total| total.points >= SIZE_STEP));
    if totals.is_empty() {
        totals.extend(added(&stated_by(|block| block.role == Role::Heading)));
    }
    let mut candidates = totals.iter().chain(&outline.header_numbers);
    let met = candidates.find(|total| same(total.points, sum));
    met.or(totals.first()).cloned()
}

pub fn holds(outline: &Outline) -> bool {
    let sum = sum(&outline.blocks);
    sum > 0.0 && stated_total(outline).is_some_and(|total| same(total.points, sum))
}

pub fn sum(blocks: &[Block]) -> f64 {
    blocks.iter().filter_map(Block::price).sum()
}

pub fn same(one: f64, other: f64) -> bool {
    (one - other).abs() < 0.5
}

pub fn is_game_size(points: f64) -> bool {
    points > SIZE_STEP && points % SIZE_STEP == 0.0
}

fn greatest<'a>(totals: impl Iterator<Item = &'a Total>) -> Option<Total> {
    let greatest = totals.max_by(|one, other| one.points.total_cmp(&other.points));
    greatest.cloned()
}

fn added(totals: &[Total]) -> Option<Total> {
    Some(Total {
        at: totals.first()?.at.clone(),
        points: totals.iter().map(|total| total.points).sum(),
    })
}
