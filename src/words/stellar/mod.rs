//! The words that only stellar needs.

pub mod blank_turn;
mod refusals;
