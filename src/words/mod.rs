//! Events, refusals and what is missing, as sentences.

pub mod army_list;
pub mod balance;
pub mod blank_turn;
mod careers;
pub mod charts;
mod conquest;
pub mod consequences;
pub mod edition;
mod events;
pub mod json;
pub mod log;
mod missing;
pub mod new_campaign;
mod refusals;
mod results;
pub mod status;
pub mod stellar;
pub mod story;
pub mod text;
mod unit_events;
mod unit_refusals;
mod wording;

pub use wording::{Wording, band, capitalised, shortened};
