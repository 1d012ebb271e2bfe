//! How much room a text takes, for the pages whose geometry is worked out here.
//!
//! Widths are those of the condensed bold face, rounded up, so that what is said to fit does.

pub const POINT: f64 = 25.4 / 72.0;
/// Nothing is printed smaller.
pub const SMALLEST: f64 = 7.0;

/// In millimetres, at `size` points.
pub fn width(text: &str, size: f64) -> f64 {
    let ems = |character: char| match character {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | '\'' | '’' | '!' | ':' | '·' => 0.29,
        'f' | 'r' | 't' | '-' | '(' | ')' => 0.39,
        'm' | 'w' | 'M' | 'W' | '%' | '&' => 0.80,
        'a'..='z' | '0'..='9' => 0.54,
        '@' => 1.0,
        _ if character.is_ascii() => 0.61,
        '\u{300}'..='\u{36f}' => 0.0,
        'Æ' | 'Œ' | 'æ' | 'œ' | 'Ж' | 'Ш' | 'Щ' | 'Ю' | 'Ы' | 'Ф' | 'М' | 'ж' | 'ш' | 'щ' | 'ю'
        | 'ы' | 'ф' | 'м' => 0.92,
        '\u{80}'..='\u{52f}' => 0.64,
        _ => 1.15,
    };
    text.chars().map(ems).sum::<f64>() * size * POINT
}

/// The lines that a text takes when it wraps in a column, with some allowance for ragged ends.
pub fn lines(text: &str, size: f64, column: f64) -> f64 {
    let share = width(text, size) / column;
    if share <= 1.0 {
        1.0
    } else {
        (share * 1.1).ceil()
    }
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
