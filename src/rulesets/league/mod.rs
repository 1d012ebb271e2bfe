//! Leagues: players arrange their own games, alone or in sides, and the table and the map follow the results.

mod edits;
mod generate;
mod packs;
pub mod play;
mod record;
pub mod results;
pub mod settings;
mod sheets;
pub mod steps;
pub mod words;

pub use play::League;
pub use settings::{Contest, Scoring, Settings};

use crate::traits::RuleSet;

#[derive(Debug)]
pub struct Rulebook;

impl RuleSet for Rulebook {}
