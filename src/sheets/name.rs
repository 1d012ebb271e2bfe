//! The names by which users ask for sheets.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// A sheet, or a set of sheets that are printed together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum SheetName {
    Map,
    Orders,
    Night,
    Results,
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
    pub const ALL: [Self; 14] = [
        Self::Map,
        Self::Orders,
        Self::Night,
        Self::Results,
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

    /// What is filled in on one night. The rule set makes these.
    pub(crate) const FORMS: [Self; 4] = [Self::Orders, Self::Night, Self::Results, Self::Battle];

    /// What users call it.
    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn find(typed: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|name| name.key().eq_ignore_ascii_case(typed))
    }
}
