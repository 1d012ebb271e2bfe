//! How much room a text takes, for the pages whose geometry is worked out here.
use std::sync::LazyLock;

use super::typefaces;

pub const POINT: f64 = 25.4 / 72.0;
/// Nothing is printed smaller.
pub const SMALLEST: f64 = 7.0;

/// The width, in ems, that is allowed for a character from some other font.
const BORROWED: f64 = 1.15;

/// The faces that are measured.
#[derive(Clone, Copy)]
pub enum Face {
    Text,
    Bold,
    Slim,
    SlimBold,
    /// For titles. One with a letter that it lacks is set in `Bold`.
    Display,
}

static METRICS: LazyLock<[ttf_parser::Face<'static>; 5]> = LazyLock::new(|| {
    let files = [
        typefaces::TEXT,
        typefaces::BOLD,
        typefaces::SLIM,
        typefaces::SLIM_BOLD,
        typefaces::DISPLAY,
    ];
    files.map(|file| ttf_parser::Face::parse(file, 0).expect("the built-in fonts are sound"))
});

impl Face {
    /// In ems. Figures are tabular, so each is as wide as a nought.
    fn advance(self, character: char) -> Option<f64> {
        let metrics = &METRICS[self as usize];
        let character = if character.is_ascii_digit() {
            '0'
        } else {
            character
        };
        let units = metrics.glyph_hor_advance(metrics.glyph_index(character)?)?;
        Some(f64::from(units) / f64::from(metrics.units_per_em()))
    }

    fn setting(self, text: &str) -> Self {
        match self {
            Self::Display if text.chars().any(|letter| self.advance(letter).is_none()) => {
                Self::Bold
            }
            _ => self,
        }
    }

    /// In millimetres, at `size` points.
    pub fn width(self, text: &str, size: f64) -> f64 {
        let face = self.setting(text);
        let ems = text
            .chars()
            .map(|letter| face.advance(letter).unwrap_or(BORROWED));
        ems.sum::<f64>() * size * POINT
    }

    /// The lines that a text takes when it wraps in a column.
    pub fn lines(self, text: &str, size: f64, column: f64) -> f64 {
        let face = self.setting(text);
        let space = face.width(" ", size);
        let mut lines = 1.0;
        let mut used = 0.0;
        for word in text.split_whitespace() {
            let width = face.width(word, size);
            if used > 0.0 && used + width > column {
                lines += 1.0;
                used = 0.0;
            }
            lines += (width / column).floor();
            used += width % column + space;
        }
        lines
    }
}

/// Of a name, which is set in the condensed bold face. In millimetres, at `size` points.
pub fn width(text: &str, size: f64) -> f64 {
    Face::SlimBold.width(text, size)
}

/// Of running text.
pub fn lines(text: &str, size: f64, column: f64) -> f64 {
    Face::Text.lines(text, size, column)
}

/// From one baseline to the next, in millimetres.
pub fn pitch(size: f64) -> f64 {
    size * POINT * 1.14
}

#[derive(Debug, serde::Serialize)]
pub struct Fitted {
    pub lines: Vec<String>,
    pub size: f64,
}

/// Shrinks a name from `largest` points, and then wraps it. `room` gives the width of each line that there is room for.
pub fn fit(name: &str, largest: f64, room: impl Fn(f64) -> Vec<f64>) -> Option<Fitted> {
    let sizes = || {
        (0..)
            .map(|step| largest - f64::from(step) / 2.0)
            .take_while(|&size| size > SMALLEST)
            .chain([SMALLEST])
    };
    let attempt = |most_lines: usize, splits_words: bool| {
        sizes().find_map(|size| {
            let widths: Vec<f64> = room(size).into_iter().take(most_lines).collect();
            Some(Fitted {
                lines: wrap(name, size, &widths, splits_words)?,
                size,
            })
        })
    };
    attempt(1, false)
        .or_else(|| attempt(usize::MAX, false))
        .or_else(|| attempt(usize::MAX, true))
}

fn wrap(name: &str, size: f64, widths: &[f64], splits_words: bool) -> Option<Vec<String>> {
    let mut lines = Vec::new();
    let mut rest = name;
    for &room in widths {
        let ends = rest
            .char_indices()
            .map(|(index, _)| index)
            .chain([rest.len()]);
        let fitting = ends.take_while(|&end| width(rest[..end].trim_end(), size) <= room);
        let is_break = |&end: &usize| end == rest.len() || rest[..end].ends_with([' ', '-']);
        let end = fitting
            .clone()
            .filter(is_break)
            .last()
            .or(fitting.last().filter(|_| splits_words))?;
        lines.push(rest[..end].trim_end().to_owned());
        rest = rest[end..].trim_start();
        if rest.is_empty() {
            return Some(lines);
        }
    }
    None
}
