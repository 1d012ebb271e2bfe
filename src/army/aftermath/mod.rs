//! What a game does to one unit: losses, injuries and traits, with every re-roll.

mod conditions;
mod reading;
mod reason;
mod run;
mod state;

pub use conditions::{is_useless, unprinted_rerolls};
pub use reason::Again;
pub use state::{Aftermath, Fate, Happening, Short, Supply, UnitFate};
