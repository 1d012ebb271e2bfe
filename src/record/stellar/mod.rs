//! A stellar turn: the roll-off, each player's actions, and then the battles.

mod actions;
mod battles;
mod free_steps;
