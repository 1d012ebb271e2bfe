//! The conquest phase: orders, turn order and storm, and then the claims and the battles.

mod attack;
mod orders;
mod pairing;
pub(super) mod phase;
pub mod storm;
mod territory;
mod turn_order;
mod view;
mod war_master;

pub use view::Conquest;
