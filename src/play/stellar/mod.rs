//! The stellar turn: benefits fixed at its start, and then each player's actions.

mod assault;
mod benefits;
mod choices;
mod fielding;
mod free_steps;
mod movement;
mod restoring;
mod roll_off;
pub(super) mod sector;
mod view;

pub use choices::{Act, Choice};
pub use view::Stellar;
