//! Stellar: armies spend action points to move, claim and attack on a star chart.

mod edits;
mod generate;
pub mod play;
mod record;
pub mod settings;
mod sheets;
pub mod steps;
pub mod words;

pub use play::{Stellar, StellarEvent};
pub use settings::{Band, Settings};
pub use steps::{AssaultKind, StellarStep};

use crate::traits::RuleSet;

#[derive(Debug)]
pub struct Rulebook;

impl RuleSet for Rulebook {}
