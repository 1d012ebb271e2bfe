//! What a rule set adds to the map.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::campaign::PlayerId;
use crate::map::SpaceId;

#[derive(Default)]
pub struct Overlay {
    /// They lie inside a dashed border.
    pub shaded: Vec<SpaceId>,
    /// The spaces that a roll picks among. The map gives the throws, and a hex map then has a compass.
    pub numbered: Vec<SpaceId>,
    /// What that roll is for, as in "the weather".
    pub roll_for: &'static str,
    /// What follows a world's value, where a hex has room.
    pub worth_unit: &'static str,
    pub spaces: BTreeMap<SpaceId, Annotation>,
    /// What follows each kind's name in the legend.
    pub kind_remarks: Vec<String>,
    pub signs: Vec<Sign>,
    pub notes: Vec<Note>,
}

/// What it adds to one space.
#[derive(Clone, Default)]
pub struct Annotation {
    /// It is written on the world.
    pub number: Option<usize>,
    /// It is written under the owner's mark.
    pub under_mark: Option<String>,
    /// A word in a box.
    pub tag: Option<&'static str>,
    pub is_ringed: bool,
    pub has_bolt: bool,
    /// The numerals of each player's armies here.
    pub armies: Vec<(PlayerId, Vec<String>)>,
}

/// An entry of the legend. `map.typ` draws each `sign`.
#[derive(Clone, Serialize)]
pub struct Sign {
    sign: &'static str,
    pub text: String,
}

/// A line under the legend, for what a hex has no room to spell out.
#[derive(Clone, Serialize)]
pub struct Note {
    title: String,
    pub text: String,
}

impl Sign {
    /// Those that are shown, out of a list of whether it is, its sign and its text.
    pub fn shown(all: &[(bool, &'static str, &str)]) -> Vec<Self> {
        let shown = all.iter().filter(|(is_shown, ..)| *is_shown);
        let sign = |&(_, sign, text): &(bool, &'static str, &str)| Self {
            sign,
            text: text.to_owned(),
        };
        shown.map(sign).collect()
    }
}

impl Note {
    /// `None` if there are no parts.
    pub fn listing(title: &str, parts: impl IntoIterator<Item = String>) -> Option<Self> {
        let text = Vec::from_iter(parts).join(" · ");
        let title = title.to_owned();
        (!text.is_empty()).then_some(Self { title, text })
    }
}
