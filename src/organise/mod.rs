//! Changing a campaign without an editor: its settings, its players, its names and its map.
//!
//! The past stands. Before play a change goes into the set-up, and afterwards into the first turn with no play in it.

mod dispatch;
mod emblem;
mod fill;
mod homes;
mod joining;
mod leaving;
mod links;
mod marks;
mod mentions;
mod pending;
mod players;
mod rename;
mod rename_unit;
mod request;
mod setting;
mod settings;
mod spaces;
mod turn_rows;

pub use pending::{Done, PendingChange, new_name, plain_text};
pub use request::{Edit, NameKind, PlayerDetails, SpaceDetails};
pub use settings::{Setting, SettingKind};
