//! What `resolve` stores in a turn that it closes.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::file::NameOrFalse;

/// Written by `resolve`. A turn that has it is settled, and only the keys that it has are compared.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TurnResult {
    /// Each player's score when the turn closed.
    #[schemars(extend("keys name" = "player"))]
    pub scores: IndexMap<String, i64>,
    /// The hexes that changed hands, each with its new owner or false.
    #[schemars(extend("keys name" = "space", "values name" = "player"))]
    pub owners: Option<IndexMap<String, NameOrFalse>>,
    /// The units that changed.
    pub units: Option<Vec<UnitResult>>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UnitResult {
    /// Its owner.
    #[schemars(extend("names" = "player"))]
    pub player: String,
    /// Its name.
    pub name: String,
    /// All its traits.
    pub traits: Option<Vec<u32>>,
    /// All its injuries.
    pub injuries: Option<Vec<u32>>,
    /// What it still has to sit out.
    pub out: Option<u32>,
    /// Whether it is dead.
    pub dead: Option<bool>,
}
