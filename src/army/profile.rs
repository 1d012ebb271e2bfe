//! What a unit is, as an army list or the campaign file gives it.

use std::fmt;

use indexmap::IndexMap;

use crate::input::names;
use crate::rules::UnitKind;

#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    pub name: String,
    pub kind: UnitKind,
    pub points: u32,
    pub models: u32,
    pub wargear: String,
    /// Keyed as the rule pack's `stats`: M, WS, BS, S, T, W, I, A, Ld, Sv, Inv, FNP, HP and OC.
    pub stats: IndexMap<String, Stat>,
    /// Front, side and rear.
    pub armour: Option<[u32; 3]>,
    pub tags: Vec<String>,
}

impl Profile {
    pub fn new(name: String, kind: UnitKind, points: u32) -> Self {
        Self {
            name,
            kind,
            points,
            models: 1,
            wargear: String::new(),
            stats: IndexMap::new(),
            armour: None,
            tags: Vec::new(),
        }
    }

    pub fn can_lead(&self) -> bool {
        self.kind == UnitKind::Character && !self.has_tag("unique")
    }

    /// A character may be one too.
    pub fn is_vehicle(&self) -> bool {
        let is_tagged = ["vehicle", "tank", "walker"]
            .iter()
            .any(|tag| self.has_tag(tag));
        self.kind == UnitKind::Vehicle || (self.kind == UnitKind::Character && is_tagged)
    }

    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|held| names::same_keyword(held, tag))
    }
}

/// The value of a characteristic: 4, or a roll to beat such as 3+.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stat {
    pub number: i32,
    pub plus: bool,
}

impl Stat {
    /// Reads `4`, `3+`, `4++` and `6"`.
    pub fn parse(typed: &str) -> Option<Self> {
        let text = typed.trim().trim_end_matches(['"', '”', '″', '\'']);
        let number: u8 = text.trim_end_matches('+').trim().parse().ok()?;
        Some(Self {
            number: i32::from(number),
            plus: text.ends_with('+'),
        })
    }
}

impl fmt::Display for Stat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.number, if self.plus { "+" } else { "" })
    }
}
