//! What a rule set supplies: one trait for each job, each in the file that has the same name in every rule set's folder.
//!
//! Shared code reaches them through `rules.rule_set`, and never asks which rule set that is. A method with a body is
//! one that most rule sets leave as it is.

mod edits;
mod extra;
mod generate;
mod play;
mod record;
mod settings;
mod sheets;
mod steps;
mod words;

use std::fmt::Debug;

pub use edits::Edits;
pub use extra::Extra;
pub use generate::{FixedName, Generate};
pub use play::{Barrier, Play, SpecialMissing, SpecialRefusal};
pub use record::Record;
pub use settings::{AddedKeys, BuiltInPack, Keys, Settings};
pub use sheets::Sheets;
pub use steps::{SpecialStep, SpecialTurn, Steps};
pub use words::{SpecialEvent, Words};

/// A shape of turn.
pub trait RuleSet:
    Settings + Steps + Play + Words + Record + Edits + Generate + Sheets + Debug + Sync
{
}
