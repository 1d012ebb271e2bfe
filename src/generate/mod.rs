//! New campaigns: what is offered, fair maps, and names for their worlds.
//!
//! A rule set drafts a map in stages: an `outline` with the homes on it, perhaps `lanes`, then a `deal` of the
//! kinds. It then has `search` try candidates until one is fair.

pub mod balance;
pub mod candidate;
pub mod deal;
mod fill;
pub mod grid;
pub mod lanes;
mod layout;
pub mod names;
mod offer;
mod opening;
pub mod outline;
mod roster;
pub mod search;
mod site;

pub use fill::fill;
pub use layout::{Layout, Size};
pub use names::unused_names;
pub use offer::{HouseChoice, Labelled, Offer};
pub use opening::{CreateOptions, Opening};
pub use roster::{NewSide, Roster, between_commas, names_in};
pub use site::{Site, fairest_site};
