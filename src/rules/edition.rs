//! The edition of the game whose terms are printed.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The edition of the game that effects, characteristics and missions are printed for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Edition {
    /// The wording of the rule texts, for 7th and 8th edition.
    #[default]
    #[serde(rename = "original")]
    Original,
    /// Our own conversion to 10th edition.
    #[serde(rename = "10th")]
    #[cfg_attr(feature = "cli", value(name = "10th"))]
    Tenth,
    /// Our own conversion to 11th edition.
    #[serde(rename = "11th")]
    #[cfg_attr(feature = "cli", value(name = "11th"))]
    Eleventh,
}

/// What the boxes and questions that differ between editions are called.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Terms {
    /// `None` in an edition that has none.
    pub warlord_trait: Option<&'static str>,
    pub relic: &'static str,
    /// The defender's d6 against an invasion.
    pub seize: &'static str,
    /// Whether vehicles have an armour value on each facing.
    pub has_armour: bool,
    /// The damage that a unit takes while it is a blip.
    pub blip_damage: &'static str,
}

impl Edition {
    /// Every edition, the oldest first.
    pub const ALL: [Self; 3] = [Self::Original, Self::Tenth, Self::Eleventh];
    pub const NEWEST: Self = Self::Eleventh;

    /// The value of `house.edition`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Original => "original",
            Self::Tenth => "10th",
            Self::Eleventh => "11th",
        }
    }

    /// Its line in a menu.
    pub fn label(self) -> &'static str {
        match self {
            Self::Original => "7th or 8th edition: the original wording",
            Self::Tenth => "10th edition: our own conversion",
            Self::Eleventh => "11th edition: our own conversion",
        }
    }

    /// The editions whose texts make up this one's, each laid over the last.
    pub(super) fn layers(self) -> &'static [Self] {
        match self {
            Self::Original => &[],
            Self::Tenth => &[Self::Tenth],
            Self::Eleventh => &[Self::Tenth, Self::Eleventh],
        }
    }

    /// The published missions that an invasion can use. "standard" is any of the core rules'.
    pub(crate) fn mission_types(self) -> &'static [&'static str] {
        match self {
            Self::Original => &["standard", "planetstrike"],
            Self::Tenth | Self::Eleventh => &["standard"],
        }
    }

    pub(crate) fn terms(self) -> Terms {
        match self {
            Self::Original => Terms {
                warlord_trait: Some("Warlord trait"),
                relic: "Relic",
                seize: "Seize roll",
                has_armour: true,
                blip_damage: "Hidden damage",
            },
            Self::Tenth => Terms {
                warlord_trait: None,
                relic: "Enhancement",
                seize: "Defender’s roll",
                has_armour: false,
                blip_damage: "Hidden damage",
            },
            // Hidden is a rule of its own there.
            Self::Eleventh => Terms {
                blip_damage: "Secret damage",
                ..Self::Tenth.terms()
            },
        }
    }
}
