//! The names by which users ask for sheets.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A sheet, or a set of sheets that are printed together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum SheetName {
    Map,
    Orders,
    Night,
    Battle,
    Pools,
    Ledger,
    News,
    Chronicle,
    Book,
    Tables,
    Rules,
    Tokens,
    Blips,
}

impl SheetName {
    /// In the order that they are printed.
    pub const ALL: [Self; 13] = [
        Self::Map,
        Self::Orders,
        Self::Night,
        Self::Battle,
        Self::Pools,
        Self::Ledger,
        Self::News,
        Self::Chronicle,
        Self::Book,
        Self::Tables,
        Self::Rules,
        Self::Tokens,
        Self::Blips,
    ];

    /// What users call it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Map => "map",
            Self::Orders => "orders",
            Self::Night => "night",
            Self::Battle => "battle",
            Self::Pools => "pools",
            Self::Ledger => "ledger",
            Self::News => "news",
            Self::Chronicle => "chronicle",
            Self::Book => "book",
            Self::Tables => "tables",
            Self::Rules => "rules",
            Self::Tokens => "tokens",
            Self::Blips => "blips",
        }
    }

    pub fn find(typed: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|own| own.key().eq_ignore_ascii_case(typed))
    }
}
