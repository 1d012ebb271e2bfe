//! How the kit is printed, as `[print]` and the command line give it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::input::field::At;
use crate::input::length::Length;
use crate::input::names;
use crate::limits;
use crate::problem::Problem;

#[derive(Clone, Debug, Default)]
pub struct Defaults {
    pub paper: Option<Paper>,
    pub ink: Option<Ink>,
    /// The sheets of the usual kit, as typed. Empty if the group has made no choice.
    pub only: Vec<At<String>>,
    pub spare: Option<u32>,
    pub templates: Option<At<String>>,
    pub small: Option<Length>,
    pub large: Option<Length>,
    pub bleed: Option<Length>,
    pub shape: Option<BlipShape>,
}

pub fn check_spare(spare: u32) -> Result<u32, Problem> {
    let most = limits::SPARE_FORMS;
    if spare > most {
        return Err(Problem::error(format!(
            "that is {spare} spare forms, and the limit is {most}"
        ))
        .hint("lower spare"));
    }
    Ok(spare)
}

/// Whether it also fits the page is known only once the paper is chosen.
pub fn check_blip(width: Length) -> Result<Length, Problem> {
    let least = limits::SMALLEST_BLIP_MM;
    if width.mm < least {
        return Err(
            Problem::error(format!("a blip of {} mm is too small to read", width.mm)).hint(
                format!("give {least}mm or more, with a unit, as in 32mm or 1.25in"),
            ),
        );
    }
    Ok(width)
}

pub fn check_bleed(bleed: Length) -> Result<Length, Problem> {
    if bleed.mm > limits::BLEED_MM {
        return Err(
            Problem::error(format!("the limit for bleed is {} mm", limits::BLEED_MM))
                .hint("1.5mm is usual"),
        );
    }
    Ok(bleed)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Paper {
    #[default]
    A4,
    Letter,
    A3,
    Tabloid,
}

impl Paper {
    /// Width and height in millimetres, upright.
    pub fn size(self) -> (f64, f64) {
        match self {
            Self::A4 => (210.0, 297.0),
            Self::Letter => (215.9, 279.4),
            Self::A3 => (297.0, 420.0),
            Self::Tabloid => (279.4, 431.8),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Ink {
    /// Colour and fills
    #[default]
    #[cfg_attr(feature = "cli", value(aliases = ["colour", "color"]))]
    Full,
    /// No fills
    Low,
    /// No colour
    #[cfg_attr(feature = "cli", value(alias = "gray"))]
    Grey,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum BlipShape {
    #[default]
    Round,
    Square,
}

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub u32);

const NAMED_COLOURS: [(&str, u32); 18] = [
    ("red", 0xC62828),
    ("vermilion", 0xD55E00),
    ("orange", 0xE69F00),
    ("gold", 0xB8860B),
    ("yellow", 0xF0E442),
    ("olive", 0x6B7A1E),
    ("green", 0x009E73),
    ("teal", 0x00797B),
    ("sky", 0x56B4E9),
    ("blue", 0x0072B2),
    ("navy", 0x1F3170),
    ("purple", 0x6A3D9A),
    ("pink", 0xCC79A7),
    ("maroon", 0x7B1E32),
    ("brown", 0x7F4F24),
    ("grey", 0x707070),
    ("black", 0x16181D),
    ("white", 0xFFFFFF),
];

/// Each colour that has a name, with its value, as in "#d55e00".
pub fn named_colours() -> Vec<(&'static str, String)> {
    NAMED_COLOURS
        .map(|(name, colour)| (name, format!("#{colour:06x}")))
        .into()
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        let names = NAMED_COLOURS.map(|(name, _)| name);
        if let Some(index) = names::find_keyword(&typed, names.into_iter()) {
            return Ok(Self(NAMED_COLOURS[index].1));
        }
        let digits = typed.trim().trim_start_matches('#');
        let digits: String = if digits.len() == 3 {
            digits.chars().flat_map(|c| [c, c]).collect()
        } else {
            digits.into()
        };
        let code = u32::from_str_radix(&digits, 16)
            .ok()
            .filter(|_| digits.len() == 6 && !digits.starts_with('+'));
        code.map(Self).ok_or_else(|| {
            format!(
                "\"{typed}\" is not a colour\nwrite a code such as \"#0072B2\", or {}",
                names::list(&names, "or")
            )
        })
    }
}
