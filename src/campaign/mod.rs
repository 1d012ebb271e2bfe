//! The campaign file: its types, reading it with places, and editing it.

mod bind;
mod changes;
pub mod edit;
pub mod emblem;
pub mod file;
pub mod marks;
mod model;
pub mod print;
mod result;
mod setup;
mod turn;

pub use bind::{Binder, Given, SET_UP_ONLY, StepForm};
pub use changes::{Choices, RowName, UnfitChange, UnitChanges};
pub use model::Campaign;
pub use result::{TurnResult, UnitResult};
pub use setup::{Army, Level, Player, PlayerId, SpaceSetup};
pub use turn::*;

/// The newest file format that this program reads, and the one that it writes.
pub const FORMAT: i64 = 1;

/// The names of armies that nobody has named.
pub const DEFAULT_ARMIES: [&str; 2] = ["First", "Second"];
