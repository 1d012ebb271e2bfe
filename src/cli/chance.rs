//! Dice for a command.

use warledger::Dice;

/// With no seed, nobody can foresee the rolls.
pub fn dice(seed: Option<u64>) -> Dice {
    Dice::seeded(seed.unwrap_or_else(rand::random))
}
