//! A generated map, and its size.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::names;
use crate::dice::Dice;
use crate::map::{Map, Space, SpaceId};
use crate::traits::FixedName;

/// How many worlds each player has room for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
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
    /// One for each player or side.
    pub homes: Vec<SpaceId>,
}

impl Layout {
    pub fn named(self, fixed: &[FixedName], dice: &mut Dice) -> Self {
        let Self { map, kinds, homes } = self;
        let names = names::for_kinds(&kinds, fixed, dice);
        let space = |id: SpaceId| Space {
            hex: map.hex(id),
            name: names[id].map(str::to_owned),
            note: None,
        };
        let mut named = Map::new(map.ids().map(space).collect());
        if let Some(lanes) = map.lanes() {
            named = named.with_lanes(lanes.to_vec());
        }
        Self {
            map: named,
            kinds,
            homes,
        }
    }
}
