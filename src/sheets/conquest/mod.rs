//! The sheets that only conquest has.

pub mod bonuses;
pub mod missions;
pub mod night;
pub mod orders;
pub mod slip;
mod storm;
pub mod war_masters;
