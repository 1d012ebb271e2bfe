//! One line of a text export, taken apart.

use std::ops::Range;

use crate::import::words::{self, Words};

const BULLETS: &[char] = &['•', '◦', '○', '●', '▪', '■', '‣', '∙', '·', '⁃', '>'];
/// Bullets only before a space, since a name may start with one.
const PLAIN_BULLETS: &[char] = &['.', '-', '*', '–'];
const BBCODE: &[&str] = &[
    "b", "i", "u", "size", "color", "font", "list", "url", "center", "spoiler", "quote", "code",
];
const POINTS: &[&str] = &[
    "points", "point(s)", "point", "pts", "pt", "punkte", "puntos", "punti",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Bracket {
    Round,
    Square,
}

#[derive(Clone, Copy)]
pub struct Cost {
    pub points: f64,
    pub bracket: Bracket,
    /// "(+15 pts)": already part of the unit's points.
    pub is_addition: bool,
}

pub struct Line {
    pub at: Range<usize>,
    /// Where the words start, after any bullets. A line belongs to the last one further left.
    pub column: usize,
    pub bulleted: bool,
    /// How many plus signs frame a heading; 1 for a Markdown one, and 0 for any other line.
    pub frame: usize,
    /// The "3" of "3x".
    pub count: Option<u64>,
    /// It began as "Char1:" does.
    pub is_character: bool,
    pub name: String,
    pub words: Words,
    pub cost: Option<Cost>,
    /// What follows the cost or the colon.
    pub rest: String,
}

impl Line {
    pub fn parse(raw: &str, start: usize) -> Option<Self> {
        let plain = without_markup(raw);
        let (column, bulleted, text) = after_bullets(&plain);
        let text = words::tidy(text);
        let unhashed = text.trim_start_matches('#');
        let is_markdown = unhashed.len() < text.len() && unhashed.starts_with([' ', '+']);
        let text = if is_markdown {
            unhashed.trim_start()
        } else {
            &text
        };
        let frame = (text.len() - text.trim_start_matches('+').len()).max(usize::from(is_markdown));
        let text = if frame > 0 {
            text.trim_matches(['+', ' '])
        } else {
            text
        };
        if !text.contains(char::is_alphanumeric) && find_cost(text).is_none() {
            return None;
        }
        let (label, text) = after_label(text);
        let (count, text) = words::counted(text);
        let (name, cost, rest) = split(text);
        let name = name.trim_end_matches([' ', '+', '-', '–', ':']);
        Some(Self {
            at: start..start + raw.len(),
            column,
            bulleted,
            frame,
            count,
            is_character: label.eq_ignore_ascii_case("char"),
            name: name.to_owned(),
            words: Words::of(name),
            cost,
            rest: rest.trim_start_matches([':', ' ']).to_owned(),
        })
    }

    /// The points of something that stands for itself, as a unit or a total does.
    pub fn points(&self) -> Option<f64> {
        self.cost
            .filter(|cost| !cost.is_addition)
            .map(|cost| cost.points)
    }
}

fn without_markup(raw: &str) -> String {
    let text = raw
        .replace("[*]", "• ")
        .replace("**", "")
        .replace("__", "")
        .replace('`', "");
    let mut pieces = text.split('[');
    let mut plain = pieces
        .next()
        .unwrap_or_default()
        .trim_start_matches('\u{feff}')
        .to_owned();
    for piece in pieces {
        let is_tag = |tag: &str| {
            let name = tag
                .trim_start_matches('/')
                .split('=')
                .next()
                .unwrap_or_default();
            BBCODE.iter().any(|known| known.eq_ignore_ascii_case(name))
        };
        match piece.split_once(']') {
            Some((tag, after)) if is_tag(tag) => plain.push_str(after),
            _ => plain.extend(["[", piece]),
        }
    }
    // Markdown escapes brackets and plus signs.
    plain
        .replace("\\[", "[")
        .replace("\\]", "]")
        .replace("\\+", "+")
}

fn after_bullets(mut text: &str) -> (usize, bool, &str) {
    let (mut column, mut bulleted) = (0, false);
    while let Some(first) = text.chars().next() {
        let rest = &text[first.len_utf8()..];
        let is_plain_bullet = PLAIN_BULLETS.contains(&first)
            && rest.starts_with(|c: char| c.is_whitespace() || c == '.');
        let is_bullet = BULLETS.contains(&first) || is_plain_bullet || (first == '.' && bulleted);
        if !is_bullet && !first.is_whitespace() {
            break;
        }
        // A hollow bullet is a level deeper, even where pasting has lost the indents.
        column += match first {
            '\t' => 4,
            '◦' | '○' => 2,
            _ => 1,
        };
        (bulleted, text) = (bulleted || is_bullet, rest);
    }
    (column, bulleted, text)
}

/// Splits off a tournament list's "Char1:" or "Unit2:", and gives its letters.
fn after_label(text: &str) -> (&str, &str) {
    let labelled = text.split_once(':').and_then(|(label, rest)| {
        let letters = label.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_label = letters.len() < label.len() && (1..=9).contains(&letters.len());
        (is_label && letters.bytes().all(|byte| byte.is_ascii_alphabetic()))
            .then_some((letters, rest.trim_start()))
    });
    labelled.unwrap_or(("", text))
}

fn split(text: &str) -> (&str, Option<Cost>, &str) {
    let colon = text
        .find(": ")
        .or_else(|| text.strip_suffix(':').map(str::len));
    match (find_cost(text), colon) {
        // In "Sergeant: Power fist [10pts]" the cost is the fist's, and in "Size [3CP]: ..." it is no unit's.
        (Some((range, _)), Some(colon)) if colon < range.start && text[..colon].ends_with(']') => {
            (before_bracket(&text[..colon]), None, &text[colon..])
        }
        (Some((range, cost)), _) => (&text[..range.start], Some(cost), &text[range.end..]),
        (None, Some(colon)) => (&text[..colon], None, &text[colon..]),
        (None, None) => (text, None, ""),
    }
}

pub fn before_bracket(text: &str) -> &str {
    text.split('[').next().unwrap_or_default().trim_end()
}

/// The first brackets that hold points, perhaps among other costs: "[6 PL, -1CP, 1,200pts]".
pub fn find_cost(text: &str) -> Option<(Range<usize>, Cost)> {
    text.match_indices(['[', '(']).find_map(|(open, mark)| {
        let (bracket, ends) = if mark == "[" {
            (Bracket::Square, ['[', ']'])
        } else {
            (Bracket::Round, ['(', ')'])
        };
        let after = &text[open + 1..];
        let length = after
            .find(ends)
            .filter(|&length| after[length..].starts_with(ends[1]))?;
        // Costs are short. Long brackets hold options, which may have costs of their own.
        let inside = Some(&after[..length]).filter(|inside| inside.len() < 200)?;
        let part = inside
            .split(", ")
            .flat_map(|part| part.split(['/', '|']))
            .find(|part| points(part).is_some())?;
        let cost = Cost {
            points: points(part)?,
            bracket,
            is_addition: part.trim_start().starts_with('+'),
        };
        Some((open..open + length + 2, cost))
    })
}

/// Reads "1,995 pts". An app writes no third decimal, so a mark before three digits divides thousands.
pub fn points(text: &str) -> Option<f64> {
    let text = text.trim().to_lowercase().replace('−', "-");
    let number = POINTS
        .iter()
        .find_map(|unit| text.trim_end_matches('.').strip_suffix(unit))?
        .trim();
    let (whole, decimals) = match number.rsplit_once(['.', ',']) {
        Some((whole, decimals)) if decimals.len() < 3 => (whole, decimals),
        _ => (number, ""),
    };
    let number = format!(
        "{}.{decimals}",
        whole.replace([',', '.', ' ', '\'', '’'], "")
    );
    number
        .parse()
        .ok()
        .filter(|_| !number.contains(char::is_alphabetic))
}
