//! What tells players apart on any printer: a letter, a colour, and a shape with its pattern.
//!
//! Those that the file does not give are dealt here. Tokens have been cut out by this deal, so it must not change.

use std::fmt;

use schemars::JsonSchema;
use serde::Deserialize;
use strum::VariantArray;

use super::print::Colour;
use super::{Campaign, PlayerId};

/// Mostly Okabe and Ito's colours. The first six are six different hues.
pub const PALETTE: [u32; 10] = [
    0xD55E00, 0x0072B2, 0x009E73, 0xCC79A7, 0xE6B800, 0x6A3D9A, 0x222222, 0x56B4E9, 0x7F4F24,
    0x9BB53C,
];
/// Colours that are nearer than this are dealt side by side only when no others are left.
const ALIKE: f64 = 0.5;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema, VariantArray, strum::Display,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum MarkShape {
    Shield,
    Square,
    Circle,
    Diamond,
    House,
    Star,
    Cross,
    Cup,
    Spool,
    Slant,
}

impl MarkShape {
    /// Its place among the outlines, and among the patterns.
    pub fn index(self) -> usize {
        self as usize
    }
}

/// The marks that the file gives one player.
#[derive(Clone, Debug, Default)]
pub struct ChosenMarks {
    pub letter: Option<String>,
    pub colour: Option<Colour>,
    pub shape: Option<MarkShape>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks {
    pub letter: String,
    pub colour: Colour,
    pub shape: MarkShape,
}

impl Campaign {
    /// Each player's, and then each side's. The two are dealt apart, so that a joiner changes no side's.
    pub fn marks(&self) -> Vec<Marks> {
        let choice = |id: PlayerId| (self.player(id), &self.players[id].marks);
        let players: Vec<_> = self.player_ids().map(choice).collect();
        // "The Imperium" is I.
        let without_article =
            |(name, marks)| (str::strip_prefix(name, "The ").unwrap_or(name), marks);
        let sides: Vec<_> = self.side_ids().map(choice).map(without_article).collect();
        [deal(&players), deal(&sides)].concat()
    }
}

/// The marks for each of these names.
pub fn deal(bearers: &[(&str, &ChosenMarks)]) -> Vec<Marks> {
    let names: Vec<&str> = bearers.iter().map(|&(name, _)| name).collect();
    let chosen = || bearers.iter().map(|&(_, chosen)| chosen);
    let letters = chosen_or_usual(
        chosen().map(|marks| marks.letter.clone()).collect(),
        usual_letters(&names),
        any_letters(),
    );
    let shapes = MarkShape::VARIANTS.iter().copied();
    let shapes = chosen_or_usual(
        chosen().map(|marks| marks.shape).collect(),
        shapes.clone().cycle().take(names.len()).collect(),
        shapes,
    );
    let colours = colours(chosen().map(|marks| marks.colour).collect());
    let marks = |((letter, colour), shape)| Marks {
        letter,
        colour,
        shape,
    };
    let all = letters.into_iter().zip(colours).zip(shapes);
    all.map(marks).collect()
}

/// One player's choice changes another's mark only if it is the same.
fn chosen_or_usual<T: Clone + PartialEq>(
    chosen: Vec<Option<T>>,
    usual: Vec<T>,
    all: impl Iterator<Item = T> + Clone,
) -> Vec<T> {
    let is_chosen = |mark: &T| chosen.iter().flatten().any(|other| other == mark);
    let is_dealt = |mark: &T| {
        let mut pairs = chosen.iter().zip(&usual);
        pairs.any(|(chosen, usual)| chosen.is_none() && usual == mark)
    };
    let unusual = all.clone().filter(|mark| !usual.contains(mark));
    let given_up = all.filter(|mark| usual.contains(mark) && !is_dealt(mark));
    let mut spare = unusual.chain(given_up).filter(|mark| !is_chosen(mark));
    let mark = |(chosen, usual): (&Option<T>, &T)| {
        let instead = || is_chosen(usual).then(|| spare.next()).flatten();
        chosen.clone().or_else(instead).unwrap_or(usual.clone())
    };
    chosen.iter().zip(&usual).map(mark).collect()
}

fn colours(chosen: Vec<Option<Colour>>) -> Vec<Colour> {
    let is_near_chosen = |ours: Colour| {
        let mut theirs = chosen.iter().flatten();
        theirs.any(|&theirs| ours.distance(theirs) < ALIKE)
    };
    let mut palette = PALETTE.map(Colour);
    palette.sort_by_key(|&ours| (is_near_chosen(ours), chosen.contains(&Some(ours))));
    let mut spare = palette.into_iter().cycle();
    let colour = |chosen: &Option<Colour>| chosen.or_else(|| spare.next());
    chosen.iter().filter_map(colour).collect()
}

/// A to Z, and then AA to ZZ.
fn any_letters() -> impl Iterator<Item = String> + Clone {
    let pairs = ('A'..='Z').flat_map(|first| ('A'..='Z').map(move |last| format!("{first}{last}")));
    ('A'..='Z').map(String::from).chain(pairs)
}

/// The initial if it is free, else the last word's, else another letter of the name, else any.
fn usual_letters(names: &[&str]) -> Vec<String> {
    let usable = |name: &str| -> Vec<String> {
        name.chars()
            .filter(|&c| c.is_alphanumeric() && c < '\u{460}')
            .filter_map(|c| c.to_uppercase().next().map(String::from))
            .collect()
    };
    let initial = |name: &&str| usable(name).into_iter().next();
    let initials: Vec<String> = names.iter().filter_map(initial).collect();
    let mut taken: Vec<String> = Vec::new();
    for name in names {
        let last_word = name.rsplit(' ').next().unwrap_or_default();
        let others = [usable(last_word), usable(name)].concat();
        let others = others.into_iter().chain(any_letters());
        let others = others.filter(|letter| !initials.contains(letter));
        let mut letters = initial(name).into_iter().chain(others);
        let letter = letters.find(|letter| !taken.contains(letter));
        taken.extend(letter);
    }
    taken
}

impl Colour {
    /// Red, green and blue, each from 0 to 1.
    pub fn channels(self) -> [f64; 3] {
        [16, 8, 0].map(|shift| f64::from((self.0 >> shift) & 0xff) / 255.0)
    }

    /// From 0 to 3.
    pub fn distance(self, other: Self) -> f64 {
        let pairs = self.channels().into_iter().zip(other.channels());
        pairs.map(|(one, other)| (one - other).abs()).sum()
    }
}

/// Its name if it has one, and otherwise its code.
impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let code = format!("#{:06x}", self.0);
        let mut named = super::print::named_colours().into_iter();
        let name = named.find(|(_, other)| *other == code);
        f.write_str(name.map_or(&code, |(name, _)| name))
    }
}
