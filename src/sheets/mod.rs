//! State to plain data, a file for each sheet. The templates only arrange what they are given.
//!
//! The public modules are those that a rule set builds its own sheets from.

pub mod art;
mod blip_cards;
pub mod blips;
mod book;
mod bulletin;
mod chronicle;
mod contents;
mod game;
mod heraldry;
mod kit;
mod ledger;
pub mod lettering;
pub mod map;
pub mod missions;
mod name;
mod news;
pub mod night;
mod options;
pub mod orders;
mod page;
pub mod pools;
pub mod rules;
pub mod score_chart;
mod size;
pub mod slip;
pub mod standings;
mod tables;
pub mod tokens;
pub mod typefaces;
pub mod unit;
mod view;

pub use contents::{kits, map_picture};
pub use game::PARTS as GAME_PARTS;
pub use kit::{Footer, Kit, Sheet};
pub use map::{Badge, MapPicture, emblem_pictures, player_badges};
pub use name::SheetName;
pub use options::{BlipPart, BlipSettings, KitOptions};
pub use pools::outdated as outdated_pools;
pub use size::check_kits;
pub use view::{Pick, View, numeral};
