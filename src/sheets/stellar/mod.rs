//! The sheets that only stellar has.

pub mod night;
pub mod orders;
mod prospects;
pub mod slip;
