//! What an organiser can ask to change.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::campaign::edit::Key;

/// One change to a campaign. Spaces go by their names or their hexes.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(tag = "op", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Edit {
    /// `key` is "name", "story", or a setting such as "house.turns" or "print.paper". No value restores the default.
    Set {
        key: String,
        value: Option<String>,
    },
    /// With no home, the player gets the fairest free space, or a new one at the rim. With no side, the smallest.
    /// One who has left comes back.
    AddPlayer {
        name: String,
        #[serde(default)]
        details: PlayerDetails,
    },
    SetPlayer {
        name: String,
        details: PlayerDetails,
    },
    /// A side has only a letter, a colour, a shape, an emblem or a picture, and a home.
    AddSide {
        name: String,
        #[serde(default)]
        details: PlayerDetails,
    },
    SetSide {
        name: String,
        details: PlayerDetails,
    },
    /// Only one that has no players, and has not been in play.
    RemoveSide {
        name: String,
    },
    /// The player concedes, or is removed if they have not played yet. A side's name is as for `RemoveSide`.
    Leave {
        name: String,
    },
    /// `what` and `player` settle a name that two things have.
    Rename {
        old: String,
        new: String,
        what: Option<NameKind>,
        player: Option<String>,
    },
    AddSpace {
        hex: String,
        #[serde(default)]
        details: SpaceDetails,
    },
    SetSpace {
        space: String,
        details: SpaceDetails,
    },
    Link {
        one: String,
        other: String,
    },
    Unlink {
        one: String,
        other: String,
    },
    /// Before play only, as are the next two.
    MoveSpace {
        space: String,
        hex: String,
    },
    RemoveSpace {
        space: String,
    },
    /// Deals names, kinds and homes over the shape that was drawn.
    FillMap,
}

/// Whatever is left out stays as it is. An empty text removes a value.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PlayerDetails {
    /// A space, or an empty hex to make one in.
    pub home: Option<String>,
    pub faction: Option<String>,
    pub colour: Option<String>,
    pub letter: Option<String>,
    /// What the letter stands on, as in "shield". It brings its pattern.
    pub shape: Option<String>,
    /// League: the player's side. For one who has played, a change is a defection.
    pub side: Option<String>,
    /// A built-in emblem, or a key of `[pictures]`.
    pub emblem: Option<String>,
    /// A PNG or JPEG in base64. It is scaled down and kept in the campaign, as the emblem.
    pub picture: Option<String>,
    /// Stellar: the home's starting-world rule, as in "S3".
    pub rule: Option<String>,
    /// Conquest: the War Master's name. The next three are the War Master's too.
    pub war_master: Option<String>,
    pub wargear: Option<String>,
    pub warlord_trait: Option<String>,
    pub relic: Option<String>,
}

impl PlayerDetails {
    /// Those of the War Master's things that are given.
    pub(crate) fn gear(&self) -> Vec<(Key, &str)> {
        let gear = [
            (Key::Wargear, &self.wargear),
            (Key::WarlordTrait, &self.warlord_trait),
            (Key::Relic, &self.relic),
        ];
        gear.into_iter()
            .filter_map(|(key, text)| Some((key, text.as_deref()?.trim())))
            .collect()
    }
}

/// Whatever is left out stays as it is. An empty text removes a value.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SpaceDetails {
    pub name: Option<String>,
    pub kind: Option<String>,
    pub note: Option<String>,
    /// Stellar: a home's starting-world rule.
    pub rule: Option<String>,
}

/// The kinds of thing that have names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum NameKind {
    Player,
    Side,
    World,
    Army,
    Unit,
}

impl NameKind {
    pub fn key(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Side => "side",
            Self::World => "world",
            Self::Army => "army",
            Self::Unit => "unit",
        }
    }
}
