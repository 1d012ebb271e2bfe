//! Trying again, a bounded number of times.

use super::candidate::Candidate;
use super::layout::Layout;
use crate::dice::Dice;

const DRAFTS: usize = 8;
/// The tests show that this seed gives a faultless candidate for every rule set, player count and size.
pub const PROVEN_SEED: u64 = 0;

/// A faultless map from `dice`, or else one from the proven seed.
pub fn fair(dice: &mut Dice, candidate: impl Fn(&mut Dice) -> Candidate) -> Layout {
    let search =
        |dice: &mut Dice| best_of(DRAFTS, || candidate(dice), |candidate| candidate.faults);
    let dealt = search(dice);
    if dealt.faults == 0 {
        return dealt.layout;
    }
    let proven = search(&mut Dice::seeded(PROVEN_SEED));
    if proven.faults == 0 {
        proven.layout
    } else {
        dealt.layout
    }
}

/// The first attempt with no faults, or else the one with the fewest.
pub fn best_of<T>(tries: usize, mut attempt: impl FnMut() -> T, faults: impl Fn(&T) -> usize) -> T {
    let mut best = attempt();
    let mut fewest = faults(&best);
    for _ in 1..tries {
        if fewest == 0 {
            break;
        }
        let next = attempt();
        let count = faults(&next);
        if count < fewest {
            best = next;
            fewest = count;
        }
    }
    best
}

/// A number from 0 up to 1.
pub fn fraction(dice: &mut Dice) -> f64 {
    const GRAIN: usize = 1 << 20;
    dice.below(GRAIN) as f64 / GRAIN as f64
}
