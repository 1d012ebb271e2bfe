//! What an organiser can ask of a kit.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::name::SheetName;
use crate::campaign::PlayerId;
use crate::campaign::print::{BlipShape, Ink, Paper};

#[derive(Clone, Debug, Default)]
pub struct KitOptions {
    pub paper: Paper,
    pub ink: Ink,
    /// Empty for the sheets that the turn calls for.
    pub only: Vec<SheetName>,
    /// The group's own choice of the sheets that a turn calls for, if it has made one.
    pub usual: Vec<SheetName>,
    pub player: Option<PlayerId>,
    /// Only the pack for a game between these two.
    pub game: Option<[PlayerId; 2]>,
    pub all: bool,
    pub spare: usize,
    pub blank: bool,
    /// For a screen, where nothing is pencilled in or rolled for.
    pub as_picture: bool,
    /// The news is to be printed, so it is a light page and not a dark picture.
    pub news_on_paper: bool,
    /// The pages across and down that the map is spread over.
    pub poster: Option<(usize, usize)>,
    pub blips: BlipSettings,
}

#[derive(Clone, Debug)]
pub struct BlipSettings {
    /// The widths of a small and a large blip, and the bleed, in millimetres.
    pub sizes: [f64; 2],
    pub bleed: f64,
    pub shape: BlipShape,
    /// How many small and large a side gets, if not enough for its lists.
    pub count: Option<[usize; 2]>,
    /// Empty for all that are due.
    pub only: Vec<BlipPart>,
    pub shuffle: bool,
    pub fold: bool,
}

impl Default for BlipSettings {
    fn default() -> Self {
        Self {
            sizes: [32.0, 50.0],
            bleed: 1.5,
            shape: BlipShape::Round,
            count: None,
            only: Vec::new(),
            shuffle: false,
            fold: false,
        }
    }
}

/// One of the things that the fog of war needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum BlipPart {
    Counters,
    Markers,
    Lists,
    Reference,
}

impl BlipPart {
    /// In the order that they are printed.
    pub const ALL: [Self; 4] = [Self::Counters, Self::Markers, Self::Lists, Self::Reference];

    /// What users call it.
    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn find(typed: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|part| part.key().eq_ignore_ascii_case(typed))
    }
}
