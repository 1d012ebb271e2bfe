//! The rule sets. Each has a folder, with a file for each of the traits in `crate::traits`.

pub mod conquest;
pub mod league;
pub mod stellar;

use crate::traits::RuleSet;

/// Shared code imports nothing else from here.
pub const ALL: &[&dyn RuleSet] = &[&conquest::Rulebook, &stellar::Rulebook, &league::Rulebook];
