//! New campaigns: fair maps, and names for their worlds.
//!
//! A map is drafted in stages: an `outline` with the homes on it, `lanes` for a star chart, then a `deal` of the
//! kinds. `search` candidates until one is fair.

pub mod balance;
mod candidate;
mod conquest;
mod deal;
mod draw;
mod fill;
mod grid;
mod lanes;
mod layout;
mod names;
pub mod opening;
mod outline;
mod search;
mod site;
mod stellar;
#[cfg(test)]
mod tests;

pub use fill::fill;
pub use layout::Size;
pub use names::{TERRA, unused_names};
pub use site::{Site, fairest_site};
