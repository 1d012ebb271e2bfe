//! Units, pools, and what a battle does to them.

pub mod aftermath;
pub mod blips;
pub mod characteristics;
mod profile;
#[cfg(test)]
mod tests;
mod unit;

pub use profile::{Profile, Stat};
pub use unit::{ArmyId, Facing, Held, Leader, Mark, Unit};
