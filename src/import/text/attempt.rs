//! Reads a list in each notation for points, and lets its own total choose among them.

use super::mail::{self, Typed};
use super::outline::{Block, Outline};
use super::price::Notation;
use super::sums::{self, Findings};

/// The list as one notation reads it.
pub struct Attempt {
    pub notation: Notation,
    pub outline: Outline,
    pub findings: Findings,
}

impl Attempt {
    fn new(lines: &[Typed], notation: Notation) -> Self {
        let mut outline = Outline::of(lines, notation);
        let findings = sums::settle(&mut outline);
        for block in &mut outline.blocks {
            block.line.take_count_from_column();
        }
        let mut attempt = Self {
            notation,
            outline,
            findings,
        };
        attempt.add_options_if_due();
        attempt
    }

    pub fn units(&self) -> impl Iterator<Item = &Block> {
        self.outline
            .blocks
            .iter()
            .filter(|block| block.price().is_some())
    }

    fn adds_up_with(&self, more: f64) -> bool {
        let points = sums::sum(&self.outline.blocks) + more;
        self.outline
            .total
            .as_ref()
            .is_some_and(|total| sums::same(total.points, points))
    }

    pub fn adds_up(&self) -> bool {
        self.units().next().is_some() && self.adds_up_with(0.0)
    }

    fn is_proved(&self) -> bool {
        self.adds_up() && self.findings.doubtful.is_empty()
    }

    /// Some people price the bare unit, and each option beside it. The total shows when they have.
    fn add_options_if_due(&mut self) {
        if !self.adds_up() && self.adds_up_with(self.units().map(options_cost).sum()) {
            for block in &mut self.outline.blocks {
                let options = options_cost(block);
                block
                    .line
                    .cost
                    .iter_mut()
                    .for_each(|cost| cost.number += options);
            }
        }
    }

    /// The list's own total chooses the notation. Without one, bare numbers count only where they are the rule.
    pub fn best(text: &str) -> Self {
        let lines = mail::lines(text);
        let named = Self::new(&lines, Notation::Named);
        if named.is_proved() && named.units().count() > 1 {
            return named;
        }
        let [bracketed, unnamed] =
            [Notation::Bracketed, Notation::Unnamed].map(|notation| Self::new(&lines, notation));
        let [few, many] = [&named, &unnamed].map(|attempt| attempt.units().count());
        // A title with the word for points, over bare numbers, would pass for a list of one unit.
        if few == 1 && many > 1 && unnamed.adds_up() {
            unnamed
        } else if named.is_proved() {
            named
        } else if bracketed.is_proved() {
            bracketed
        } else if many > (2 * few).max(1) || (unnamed.adds_up() && !named.adds_up()) {
            unnamed
        } else {
            named
        }
    }
}

pub fn options_cost(block: &Block) -> f64 {
    let under = block
        .details
        .iter()
        .filter_map(|line| Some(line.cost.as_ref()?.number + line.later_costs));
    block.line.later_costs + under.sum::<f64>()
}
