//! The amounts in a line: "[6 PL, 1,200pts]", "(90 points)", "- 110pts", "(10 models)" or a bare number.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::import::pattern;
use crate::import::vocabulary::KNOWN;
use crate::import::words::Words;

/// A smaller number with no word for points is a count or a label.
const LEAST_UNNAMED: f64 = 10.0;

static BRACKETS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\[(?:[^\[\]]|\[[^\[\]]*\])*\]|\((?:[^()]|\([^()]*\))*\)"));
static WORKING: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[0-9]+ ?[+*x][0-9+*x ]+$"));
static PARTS: LazyLock<Regex> = LazyLock::new(|| pattern(r", |[/|;]| [-–] "));
static AMOUNT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^([-+−]?) ?([0-9](?:[0-9.,'’ ]*[0-9])?) ?(\p{L}[\p{L}()]*)?[.,]?$"));
static LOOSE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\+?\b[0-9]+(?:[.,'][0-9]{3})*(?:\.[0-9]{1,2})?(?: ?\p{L}+\.?)?"));

#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Round,
    Square,
    Loose,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Measure {
    Points,
    /// No word follows, or one that we do not know.
    Unnamed,
    Models,
    /// Power levels, command points, the terms of a sum and the like.
    Other,
}

#[derive(Clone)]
pub struct Amount {
    pub at: Range<usize>,
    pub number: f64,
    pub measure: Measure,
    pub setting: Setting,
    /// "(+15 pts)": a part of its unit's points.
    pub is_addition: bool,
}

/// Which amounts a list means as points. Each takes in the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Notation {
    Bracketed,
    Named,
    Unnamed,
}

impl Amount {
    pub fn parse(text: &str) -> Option<Self> {
        let found = AMOUNT.captures(text.trim())?;
        // Nobody writes a third decimal, so a mark before three digits divides thousands.
        let (whole, decimals) = match found[2].rsplit_once(['.', ',']) {
            Some((whole, decimals)) if decimals.len() < 3 => (whole, decimals),
            _ => (&found[2], ""),
        };
        let whole = whole.replace(|c: char| !c.is_ascii_digit(), "");
        let size: f64 = format!("{whole}.{decimals}").parse().ok()?;
        let word = Words::of(found.get(3).map_or("", |word| word.as_str()));
        let measures = [
            (&KNOWN.points, Measure::Points),
            (&KNOWN.models, Measure::Models),
            (&KNOWN.other_measures, Measure::Other),
        ];
        let known = measures.iter().find(|(names, _)| names.name(&word));
        Some(Self {
            at: 0..text.len(),
            number: if matches!(&found[1], "-" | "−") {
                -size
            } else {
                size
            },
            measure: known.map_or(Measure::Unnamed, |&(_, measure)| measure),
            setting: Setting::Loose,
            is_addition: &found[1] == "+",
        })
    }

    pub fn is_points(&self, notation: Notation) -> bool {
        match self.measure {
            Measure::Points => self.setting != Setting::Loose || notation >= Notation::Named,
            Measure::Unnamed => notation == Notation::Unnamed && self.number >= LEAST_UNNAMED,
            Measure::Models | Measure::Other => false,
        }
    }
}

pub fn has_points(line: &str) -> bool {
    amounts(line)
        .iter()
        .any(|amount| amount.measure == Measure::Points)
}

/// In order, without those inside a bracketed list of options.
pub fn amounts(text: &str) -> Vec<Amount> {
    let mut found = Vec::new();
    if !text.contains(|c: char| c.is_ascii_digit()) {
        return found;
    }
    let mut start = 0;
    for brackets in BRACKETS.find_iter(text) {
        found.extend(loose(text, start..brackets.start()));
        let setting = if brackets.as_str().starts_with('[') {
            Setting::Square
        } else {
            Setting::Round
        };
        let inside = &text[brackets.start() + 1..brackets.end() - 1];
        // The working of a cost, as in "(51 + 2*17)", is no cost and no part of the name.
        let inside = if WORKING.is_match(inside) {
            "0"
        } else {
            inside
        };
        let is_alone = !PARTS.is_match(inside);
        let parts = PARTS.split(inside).filter_map(Amount::parse);
        let parts = parts.filter(|part| is_alone || part.measure != Measure::Unnamed);
        found.extend(parts.map(|part| Amount {
            at: brackets.range(),
            setting,
            ..part
        }));
        start = brackets.end();
    }
    found.extend(loose(text, start..text.len()));
    found
}

fn loose(text: &str, within: Range<usize>) -> impl Iterator<Item = Amount> {
    LOOSE
        .find_iter(&text[within.clone()])
        .filter_map(move |found| {
            let at = within.start + found.start()..within.start + found.end();
            let amount = Amount::parse(found.as_str())?;
            let (before, after) = (text[..at.start].trim_end(), text[at.end..].trim_start());
            let letters = found.as_str().matches(char::is_alphabetic).count();
            let is_bare = letters == 0;
            if is_bare && !before.is_empty() && after.starts_with(['+', '=']) && text.contains('=')
            {
                return Some(Amount {
                    at,
                    measure: Measure::Other,
                    ..amount
                });
            }
            let is_set_off = before.ends_with(['-', '–', '—', '=', ':']);
            let is_count = before.ends_with(" x") || before.ends_with('×');
            let hour = text[..at.start].strip_suffix(':').unwrap_or_default();
            let is_time = amount.number < 60.0 && hour.ends_with(|c: char| c.is_ascii_digit());
            // A letter or two may be short for points in any language.
            let closes = after.is_empty() && !is_count && !is_time && (letters <= 2 || is_set_off);
            let opens = before.is_empty() && is_bare && after.starts_with(['-', '–', ':']);
            let stands_out = amount.measure == Measure::Unnamed
                && amount.number >= LEAST_UNNAMED
                && (closes || opens);
            (matches!(amount.measure, Measure::Points) || stands_out)
                .then_some(Amount { at, ..amount })
        })
}
