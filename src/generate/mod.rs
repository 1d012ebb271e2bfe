//! New campaigns: fair maps, and names for their worlds.
//!
//! A map is drafted in stages: an `outline` with the homes on it, `lanes` for a star chart, then a `deal` of the
//! kinds. `search` candidates until one is fair.

pub mod balance;
mod candidate;
mod conquest;
mod deal;
mod draw;
mod grid;
mod lanes;
mod layout;
mod names;
pub mod opening;
mod outline;
mod search;
mod stellar;
#[cfg(test)]
mod tests;

pub use layout::Size;
