//! Reads a list in each notation for points, and lets its own total choose among them.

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
    fn new(text: &str, notation: Notation) -> Self {
        let mut outline = Outline::of(text, notation);
        let findings = sums::settle(&mut outline);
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
        let named = Self::new(text, Notation::Named);
        if named.adds_up() && named.findings.doubtful.is_empty() {
            return named;
        }
        let [bracketed, unnamed] =
            [Notation::Bracketed, Notation::Unnamed].map(|notation| Self::new(text, notation));
        if bracketed.adds_up() && bracketed.findings.doubtful.is_empty() {
            bracketed
        } else if unnamed.units().count() > (2 * named.units().count()).max(1)
            || (unnamed.adds_up() && !named.adds_up())
        {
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
