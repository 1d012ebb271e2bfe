//! Changing a campaign without an editor: its settings, its players, its names and its map.
//!
//! The past stands. Before play a change goes into the set-up, and afterwards into the first turn with no play in it.

mod desk;
mod dispatch;
mod emblem;
mod fill;
mod links;
mod mentions;
mod players;
mod rename;
mod request;
mod setting;
mod settings;
mod spaces;
mod war_master;

pub use request::{Edit, NameKind, PlayerDetails, SpaceDetails};
pub use settings::{Setting, SettingKind};
