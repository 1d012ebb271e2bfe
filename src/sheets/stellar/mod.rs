//! The sheets that only stellar has.

pub mod night;
pub mod orders;
pub mod slip;
