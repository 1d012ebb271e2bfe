//! The sheets that only conquest has.

pub mod missions;
pub mod night;
pub mod orders;
pub mod slip;
pub mod war_masters;
