//! What tells players apart on any printer: a letter, a shape and a pattern each, as well as a colour.

use serde::Serialize;

use super::lettering;
use crate::campaign::print::Colour;

/// Okabe and Ito's colours, the darker first, and two more.
const PALETTE: [u32; 10] = [
    0xD55E00, 0x0072B2, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x222222, 0xF0E442, 0x6A3D9A,
    0x7F4F24,
];
/// The widest name that fits beside a sheet's title, in millimetres at 16 pt.
const WIDEST_IN_HEADER: f64 = 52.0;

pub struct Bearer<'a> {
    pub name: &'a str,
    pub faction: &'a str,
    pub colour: Option<Colour>,
}

/// A player, as every template is told of them.
#[derive(Serialize)]
pub struct Arms {
    name: String,
    faction: String,
    letter: char,
    colour: String,
    pale: bool,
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
    let player = |(bearer, letter): (&Bearer<'_>, char)| {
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
            pale: brightness(colour) > 0.6,
            long: !fits_header(bearer.name),
        }
    };
    bearers.iter().zip(letters(bearers)).map(player).collect()
}

/// The initial if it is free, else the last word's, else another letter of the name, else any.
fn letters(bearers: &[Bearer<'_>]) -> Vec<char> {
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

fn is_alike(one: u32, other: u32) -> bool {
    channels(one)
        .iter()
        .zip(channels(other))
        .map(|(a, b)| (a - b).abs())
        .sum::<f64>()
        < 0.5
}
