//! What an import is asked to do.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::campaign::{Campaign, PlayerId};
use crate::import::ArmyList;
use crate::problem::Problems;

/// What becomes of the units that the army has already.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ImportMode {
    /// It must have none.
    #[default]
    Fill,
    /// The list's units join them.
    Add,
    /// The pool is made to match the list. Veterans whose names are in it keep their traits.
    Replace,
    /// The list takes the place of this unit, which is dead or sitting out.
    For(String),
}

pub struct Intake<'a> {
    pub list: &'a ArmyList,
    /// What to call the list in a step's reason.
    pub list_name: &'a str,
    pub player: PlayerId,
    pub army: Option<&'a str>,
    pub mode: &'a ImportMode,
}

/// Reads a text as the campaign, and fails on whatever would stop a command.
pub type Reread<'a> = &'a dyn Fn(&str) -> Result<Arc<Campaign>, Problems>;
