//! Events, refusals and what is missing, as sentences.

mod account;
pub mod army_list;
pub mod balance;
pub mod blank_turn;
mod careers;
pub mod charts;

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

pub mod story;
pub mod text;
mod unit_events;
mod unit_refusals;
mod wording;

pub use account::Account;
pub use wording::{Wording, capitalised, error, or_none, shortened};
