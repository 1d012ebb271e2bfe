//! Conquest: secret orders, a warp storm, and then a claim and an attack for each player.

mod edits;
mod generate;
pub mod play;
mod record;
pub mod settings;
mod sheets;
pub mod steps;
pub mod words;

pub use play::{Conquest, ConquestEvent, ConquestMissing};
pub use settings::{Bonus, Byes, Games, Scoring, Settings};
pub use steps::{Attack, ConquestStep, orders_of};

use crate::traits::RuleSet;

#[derive(Debug)]
pub struct Rulebook;

impl RuleSet for Rulebook {}
