//! What tells players apart on any printer: a letter, a shape and a pattern each, as well as a colour.

use serde::Serialize;

use super::art::{Canvas, Drawing, Paint, emblems};
use super::lettering;
use crate::campaign::Campaign;
use crate::campaign::emblem::Emblem;
use crate::campaign::marks::{self, ChosenMarks, Marks};
use crate::campaign::print::{Colour, Ink};
use crate::input::picture;

/// A colour that is less bright is lost on a dark picture.
const DIMMEST_AT_NIGHT: f64 = 0.45;
/// One with no hue to speak of needs more, or it is taken for the grid.
const DIMMEST_GREY_AT_NIGHT: f64 = 0.8;
/// A brighter colour takes a dark letter.
const PALE: f64 = 0.6;
/// The widest name that fits beside a sheet's title, in millimetres at 16 pt.
const WIDEST_IN_HEADER: f64 = 52.0;

pub struct Bearer<'a> {
    name: &'a str,
    faction: &'a str,
    marks: Marks,
    pub emblem: Option<Emblem>,
}

impl<'a> Bearer<'a> {
    /// The sides in a game with no campaign.
    pub fn named(names: impl IntoIterator<Item = &'a str>) -> Vec<Self> {
        let none = ChosenMarks::default();
        let names: Vec<&str> = names.into_iter().collect();
        let choices: Vec<_> = names.iter().map(|&name| (name, &none)).collect();
        let bearer = |(name, marks)| Self {
            name,
            faction: "",
            marks,
            emblem: None,
        };
        let marks = marks::deal(&choices);
        names.into_iter().zip(marks).map(bearer).collect()
    }

    pub fn all(campaign: &'a Campaign) -> Vec<Self> {
        let players = campaign.players.iter().zip(campaign.marks());
        let bearers = players.map(|(player, marks)| Self {
            name: &player.name,
            faction: &player.faction,
            marks,
            emblem: player
                .emblem
                .as_ref()
                .and_then(|typed| campaign.find_emblem(&typed.value)),
        });
        bearers.collect()
    }
}

/// A player, as every template is told of them.
#[derive(Serialize)]
pub struct Arms {
    name: String,
    faction: String,
    pub(super) letter: String,
    pub(super) colour: String,
    /// Which of the outlines is theirs, and which of the patterns.
    pub(super) shape: usize,
    /// The colour, brightened if need be for a dark picture.
    pub(super) glow: String,
    emblem: Option<Drawing>,
    /// The file that a template reads the player's own picture from.
    picture: Option<String>,
    pub(super) pale: bool,
    #[serde(skip)]
    pub(super) is_glow_pale: bool,
    /// The name does not fit a header.
    long: bool,
}

pub fn fits_header(name: &str) -> bool {
    lettering::width(name, 16.0) <= WIDEST_IN_HEADER
}

/// Each player for `kit.json`.
pub fn players(bearers: &[Bearer<'_>]) -> Vec<Arms> {
    let player = |(index, bearer): (usize, &Bearer<'_>)| {
        let colour = bearer.marks.colour;
        Arms {
            name: bearer.name.to_owned(),
            faction: bearer.faction.to_owned(),
            letter: bearer.marks.letter.clone(),
            colour: format!("#{:06x}", colour.0),
            shape: bearer.marks.shape.index(),
            glow: format!("#{:06x}", brightened(colour)),
            emblem: match bearer.emblem {
                Some(Emblem::BuiltIn(emblem)) => Some(Canvas::figure(|canvas| {
                    emblems::draw(canvas, emblem, Paint::Line(index));
                })),
                _ => None,
            },
            picture: matches!(bearer.emblem, Some(Emblem::Picture(_))).then(|| picture_file(index)),
            pale: brightness(colour) > PALE,
            is_glow_pale: brightness(Colour(brightened(colour))) > PALE,
            long: !fits_header(bearer.name),
        }
    };
    bearers.iter().enumerate().map(player).collect()
}

fn picture_file(player: usize) -> String {
    format!("art/picture-{player}.png")
}

/// The players' own pictures, by the names that templates read them under.
pub fn pictures(bearers: &[Bearer<'_>], ink: Ink) -> Vec<(String, Vec<u8>)> {
    let file = |(index, bearer): (usize, &Bearer<'_>)| {
        let Some(Emblem::Picture(bytes)) = &bearer.emblem else {
            return None;
        };
        Some((
            picture_file(index),
            picture::for_print(bytes, ink == Ink::Grey)?,
        ))
    };
    bearers.iter().enumerate().filter_map(file).collect()
}

pub fn letters(bearers: &[Bearer<'_>]) -> Vec<String> {
    let letter = |bearer: &Bearer<'_>| bearer.marks.letter.clone();
    bearers.iter().map(letter).collect()
}

fn brightness(colour: Colour) -> f64 {
    let [red, green, blue] = colour.channels();
    0.299 * red + 0.587 * green + 0.114 * blue
}

fn brightened(colour: Colour) -> u32 {
    let lightness = brightness(colour);
    let is_grey = colour
        .channels()
        .iter()
        .all(|part| (part - lightness).abs() < 0.08);
    let least = if is_grey {
        DIMMEST_GREY_AT_NIGHT
    } else {
        DIMMEST_AT_NIGHT
    };
    let white = ((least - lightness) / (1.0 - lightness)).max(0.0);
    colour.channels().iter().fold(0, |all, channel| {
        all << 8 | ((channel + (1.0 - channel) * white) * 255.0).round() as u32
    })
}
