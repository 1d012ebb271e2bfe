//! What tells players apart on any printer: a letter, a shape and a pattern each, as well as a colour.

use serde::Serialize;

use super::art::{Canvas, Drawing, Paint, emblems};
use super::lettering;
use crate::campaign::Campaign;
use crate::campaign::emblem::Emblem;
use crate::campaign::print::{Colour, Ink};
use crate::input::picture;

/// Mostly Okabe and Ito's colours. The first six are six different hues.
const PALETTE: [u32; 10] = [
    0xD55E00, 0x0072B2, 0x009E73, 0xCC79A7, 0xE6B800, 0x6A3D9A, 0x222222, 0x56B4E9, 0x7F4F24,
    0x9BB53C,
];
/// A colour that is less bright is lost on a dark picture.
const DIMMEST_AT_NIGHT: f64 = 0.45;
/// The widest name that fits beside a sheet's title, in millimetres at 16 pt.
const WIDEST_IN_HEADER: f64 = 52.0;

#[derive(Default)]
pub struct Bearer<'a> {
    name: &'a str,
    faction: &'a str,
    colour: Option<Colour>,
    letter: Option<&'a str>,
    pub emblem: Option<Emblem>,
}

impl<'a> Bearer<'a> {
    /// A side in a game with no campaign.
    pub fn named(name: &'a str) -> Self {
        Self {
            name,
            ..Self::default()
        }
    }

    pub fn all(campaign: &'a Campaign) -> Vec<Self> {
        let bearers = campaign.players.iter().map(|player| Self {
            name: &player.name,
            faction: &player.faction,
            colour: player.colour,
            letter: player.letter.as_deref(),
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
    /// The colour, brightened if need be for a dark picture.
    pub(super) glow: String,
    emblem: Option<Drawing>,
    /// The file that a template reads the player's own picture from.
    picture: Option<String>,
    pub(super) pale: bool,
    /// The name does not fit a header.
    long: bool,
}

pub fn fits_header(name: &str) -> bool {
    lettering::width(name, 16.0) <= WIDEST_IN_HEADER
}

/// Each player for `kit.json`. A player's position picks the shape and the pattern.
pub fn players(bearers: &[Bearer<'_>]) -> Vec<Arms> {
    let chosen: Vec<u32> = bearers
        .iter()
        .filter_map(|bearer| bearer.colour.map(|colour| colour.0))
        .collect();
    let mut palette = PALETTE.to_vec();
    palette.sort_by_key(|&ours| chosen.iter().any(|&theirs| is_alike(ours, theirs)));
    let mut spare = palette.into_iter().cycle();
    let player = |(index, (bearer, letter)): (usize, (&Bearer<'_>, String))| {
        let colour = bearer
            .colour
            .map(|colour| colour.0)
            .or_else(|| spare.next())
            .unwrap_or_default();
        Arms {
            name: bearer.name.to_owned(),
            faction: bearer.faction.to_owned(),
            letter,
            colour: format!("#{colour:06x}"),
            glow: format!("#{:06x}", brightened(colour)),
            emblem: match bearer.emblem {
                Some(Emblem::BuiltIn(emblem)) => Some(Canvas::figure(|canvas| {
                    emblems::draw(canvas, emblem, Paint::Line(index));
                })),
                _ => None,
            },
            picture: matches!(bearer.emblem, Some(Emblem::Picture(_))).then(|| picture_file(index)),
            pale: brightness(colour) > 0.6,
            long: !fits_header(bearer.name),
        }
    };
    bearers
        .iter()
        .zip(letters(bearers))
        .enumerate()
        .map(player)
        .collect()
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

/// A player's own, or else the usual one. Tokens have been cut out, so one player's choice changes
/// another's letter only if it is the same.
pub fn letters(bearers: &[Bearer<'_>]) -> Vec<String> {
    let usual: Vec<String> = usual_letters(bearers).iter().map(char::to_string).collect();
    let chosen: Vec<&str> = bearers.iter().filter_map(|bearer| bearer.letter).collect();
    let mut spare = ('A'..='Z')
        .map(String::from)
        .filter(|letter| !usual.contains(letter) && !chosen.contains(&letter.as_str()));
    let letter = |(bearer, usual): (&Bearer<'_>, &String)| match bearer.letter {
        Some(own) => own.to_owned(),
        None if chosen.contains(&usual.as_str()) => spare.next().unwrap_or_default(),
        None => usual.clone(),
    };
    bearers.iter().zip(&usual).map(letter).collect()
}

/// The initial if it is free, else the last word's, else another letter of the name, else any.
fn usual_letters(bearers: &[Bearer<'_>]) -> Vec<char> {
    let usable = |name: &str| -> Vec<char> {
        name.chars()
            .filter(|&c| c.is_alphanumeric() && c < '\u{460}')
            .filter_map(|c| c.to_uppercase().next())
            .collect()
    };
    let initials: Vec<Option<char>> = bearers
        .iter()
        .map(|bearer| usable(bearer.name).first().copied())
        .collect();
    let mut taken: Vec<char> = Vec::new();
    for (bearer, initial) in bearers.iter().zip(&initials) {
        let last_word = bearer.name.rsplit(' ').next().unwrap_or_default();
        let others = usable(last_word)
            .into_iter()
            .chain(usable(bearer.name))
            .chain('A'..='Z');
        let free = initial
            .iter()
            .copied()
            .chain(others.filter(|&letter| !initials.contains(&Some(letter))));
        let letter = free.into_iter().find(|letter| !taken.contains(letter));
        taken.push(letter.unwrap_or('?'));
    }
    taken
}

fn channels(colour: u32) -> [f64; 3] {
    [16, 8, 0].map(|shift| f64::from((colour >> shift) & 0xff) / 255.0)
}

fn brightness(colour: u32) -> f64 {
    let [red, green, blue] = channels(colour);
    0.299 * red + 0.587 * green + 0.114 * blue
}

fn brightened(colour: u32) -> u32 {
    let own = brightness(colour);
    let white = ((DIMMEST_AT_NIGHT - own) / (1.0 - own)).max(0.0);
    channels(colour).iter().fold(0, |all, channel| {
        all << 8 | ((channel + (1.0 - channel) * white) * 255.0).round() as u32
    })
}

fn is_alike(one: u32, other: u32) -> bool {
    channels(one)
        .iter()
        .zip(channels(other))
        .map(|(a, b)| (a - b).abs())
        .sum::<f64>()
        < 0.5
}
