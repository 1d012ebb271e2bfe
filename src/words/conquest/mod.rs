//! The words that only conquest needs.

pub mod blank_turn;
mod refusals;
