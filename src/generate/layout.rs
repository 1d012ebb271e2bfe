//! A generated map, and its size.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::map::{Map, SpaceId};

/// How many worlds each player has room for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Size {
    Small,
    #[default]
    Medium,
    Large,
}

/// A generated map. Its spaces are in column then row order, from column A and row 1.
#[derive(Clone, Debug)]
pub struct Layout {
    pub map: Map,
    /// Each space's kind, as its key in the rule pack.
    pub kinds: Vec<&'static str>,
    /// One for each player, clockwise.
    pub homes: Vec<SpaceId>,
}
