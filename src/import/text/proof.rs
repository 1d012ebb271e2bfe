//! A reading of a list, held against the totals that the list states.

use super::outline::{Block, Outline, Role, Total};

/// Games are agreed in steps of this many points.
const SIZE_STEP: f64 = 250.0;

pub enum Proof {
    Matches(Total),
    /// An app's closing line shows that the list is whole, though it states only the size of its game.
    Signed,
    Misses(Total),
    NoTotal,
}

impl Proof {
    pub fn of(outline: &Outline) -> Self {
        let sum = sum(&outline.blocks);
        let stated_by = |test: fn(&Block) -> bool| -> Vec<Total> {
            let blocks = outline.blocks.iter().filter(|block| test(block));
            blocks.filter_map(Block::total).collect()
        };
        let is_banner = |block: &Block| block.role == Role::Banner;
        let framed_titles = stated_by(|block| block.line.frame > 2);
        let forces = stated_by(|block| block.line.frame == 2);
        let sections = stated_by(|block| block.role == Role::Heading);
        let titles: Vec<Total> = (outline.blocks.iter())
            .filter(|block| is_banner(block) && block.line.frame < 2)
            .filter(|block| !block.line.is_battle_size())
            .filter_map(Block::total)
            .collect();

        // A section's total can match a list that is cut short, so nothing outweighs a greater one.
        let called_total = greatest(outline.totals.iter().chain(&framed_titles));
        if let Some(total) = called_total
            .clone()
            .filter(|total| total.points > sum + 0.5)
        {
            return Self::Misses(total);
        }
        let in_header = greatest(
            outline
                .header_numbers
                .iter()
                .filter(|total| total.points >= SIZE_STEP),
        );
        let main = [
            called_total,
            titles.first().cloned(),
            added(&forces),
            in_header,
        ];
        let main = main.into_iter().flatten().next();
        let of_sections =
            added(&sections).filter(|_| main.as_ref().is_none_or(|main| is_game_size(main.points)));
        let mut candidates = (main.iter().cloned())
            .chain(titles.iter().cloned())
            .chain(outline.header_numbers.iter().cloned())
            .chain(added(&outline.totals))
            .chain(of_sections.filter(|_| titles.is_empty()));
        let is_only_a_size = |total: &Total| {
            let is_alone = titles.len() == 1
                && !outline
                    .blocks
                    .iter()
                    .any(|block| block.line.is_battle_size());
            is_alone && outline.is_signed() && is_game_size(total.points) && total.points > sum
        };
        match (
            candidates.find(|total| sum > 0.0 && same(total.points, sum)),
            &main,
        ) {
            (Some(total), _) => Self::Matches(total),
            (None, Some(total)) if is_only_a_size(total) => Self::Signed,
            (None, Some(total)) => Self::Misses(total.clone()),
            (None, None) => Self::NoTotal,
        }
    }

    pub fn holds(&self) -> bool {
        matches!(self, Self::Matches(_) | Self::Signed)
    }
}

/// Some people price the bare unit, and each option beside it. The total shows when they have.
pub fn add_options_if_due(outline: &mut Outline) {
    let options: f64 = outline.units().map(Block::options_cost).sum();
    let whole = sum(&outline.blocks) + options;
    if matches!(Proof::of(outline), Proof::Misses(total) if same(total.points, whole)) {
        for block in outline.blocks.iter_mut().filter(|block| block.is_unit()) {
            let options = block.options_cost();
            if let Some(cost) = &mut block.line.cost {
                cost.number += options;
            }
        }
    }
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
