//! Loose matching of the names that data authors type.

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::input::names;

/// A text as lower-case singular words without accents, so that "Heavy-Tanks:" has the phrase "heavy tank".
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "String")]
pub struct Words(Vec<String>);

impl From<String> for Words {
    fn from(text: String) -> Self {
        Self::of(&text)
    }
}

impl Words {
    /// No name is longer, and the bound keeps comparisons cheap whatever the file holds.
    const MOST: usize = 40;

    pub fn of(text: &str) -> Self {
        let text: String = text.nfd().filter(|&c| !is_combining_mark(c)).collect();
        let words = text
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty());
        Self(
            words
                .take(Self::MOST)
                .map(|word| singular(&word.to_lowercase()).to_owned())
                .collect(),
        )
    }

    /// A model's name without its equipment: "Biker" from "Biker w/ flamer" or "Biker (Flamer)".
    pub fn of_model(name: &str) -> Self {
        let Self(mut words) =
            Self::of(counted(name).1.split(['(', '[']).next().unwrap_or_default());
        let equipment = words
            .iter()
            .skip(1)
            .position(|word| matches!(word.as_str(), "w" | "with" | "in" | "on"));
        words.truncate(equipment.map_or(usize::MAX, |at| at + 1));
        Self(words)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `phrase` is in lower case, with single spaces.
    pub fn has(&self, phrase: &str) -> bool {
        (0..self.0.len()).any(|start| starts_with(&self.0[start..], phrase))
    }

    pub fn has_any(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.has(phrase))
    }

    pub fn is(&self, phrase: &str) -> bool {
        starts_with(&self.0, phrase) && self.0.len() == phrase.split(' ').count()
    }

    pub fn is_any(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.is(phrase))
    }

    pub fn starts_with_any(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| starts_with(&self.0, phrase))
    }

    pub fn starts_with(&self, phrase: &Self) -> bool {
        self.0.starts_with(&phrase.0)
    }

    pub fn contains(&self, phrase: &Self) -> bool {
        (0..self.0.len()).any(|start| self.0[start..].starts_with(&phrase.0))
    }

    /// The same letters, whatever the spaces: "UnitName" and "unit name".
    pub fn is_spelt_as(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|words| words.0.iter().flat_map(|word| word.bytes()));
        own.eq(others)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn last(&self) -> Self {
        Self(self.0.last().cloned().into_iter().collect())
    }

    pub fn without(&self, is_unwanted: impl Fn(&Self) -> bool) -> Self {
        let kept = self
            .0
            .iter()
            .filter(|&word| !is_unwanted(&Self(vec![word.clone()])));
        Self(kept.cloned().collect())
    }

    pub fn shares_a_word(&self, other: &Self) -> bool {
        self.0.iter().any(|word| other.0.contains(word))
    }

    /// One is the end of the other: "Warrior" and "Tomb Warriors", but not "Warrior blade".
    pub fn names_same_model(&self, other: &Self) -> bool {
        !self.is_empty()
            && !other.is_empty()
            && (self.0.ends_with(&other.0) || other.0.ends_with(&self.0))
    }

    pub fn is_part_of(&self, other: &Self) -> bool {
        !self.is_empty() && self.0.iter().all(|word| other.0.contains(word))
    }

    /// Mends each long word that is one typo away from one of `known`.
    pub fn respelt(mut self, known: &[&str]) -> Self {
        for word in self
            .0
            .iter_mut()
            .filter(|word| (6..12).contains(&word.len()))
        {
            if let Some(near) = known
                .iter()
                .find(|near| strsim::osa_distance(word, near) == 1)
            {
                *word = (*near).to_owned();
            }
        }
        self
    }
}

fn starts_with(words: &[String], phrase: &str) -> bool {
    let mut words = words.iter();
    phrase
        .split(' ')
        .all(|wanted| words.next().is_some_and(|word| word == singular(wanted)))
}

fn singular(word: &str) -> &str {
    word.strip_suffix(['s', 'z'])
        .filter(|stem| stem.len() > 1 && !stem.ends_with('s'))
        .unwrap_or(word)
}

/// Splits "3x Biker". A count too large to hold comes back as the largest, for the limit to refuse.
pub fn counted(text: &str) -> (Option<u64>, &str) {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    match rest
        .trim_start()
        .strip_prefix(['x', 'X', '×'])
        .and_then(|name| name.strip_prefix(' '))
    {
        Some(name) if !digits.is_empty() => {
            (Some(digits.parse().unwrap_or(u64::MAX)), name.trim_start())
        }
        _ => (None, text),
    }
}

/// Splits "3x Biker" or "3 Bikers".
pub fn numbered(text: &str) -> (Option<u64>, &str) {
    let plain = text.split_once(' ').filter(|(digits, name)| {
        digits.len() < 3 && !digits.starts_with(['0', '+']) && name.starts_with(char::is_alphabetic)
    });
    match (counted(text), plain) {
        ((None, _), Some((digits, name))) => digits
            .parse()
            .map_or((None, text), |count| (Some(count), name)),
        (split, _) => split,
    }
}

/// On one line, with single spaces and no control characters.
pub fn tidy(text: &str) -> String {
    let is_invisible = |c| {
        matches!(
            c,
            '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}' | '\u{ad}'
        )
    };
    let visible = text.replace(|c| is_invisible(c) || names::turns_text(c), "");
    let words = visible
        .split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// Text from the file, made fit to quote in a message.
pub fn excerpt(text: &str) -> String {
    shorten(&tidy(text), 60)
}

pub fn shorten(text: &str, most: usize) -> String {
    if text.chars().nth(most).is_none() {
        text.to_owned()
    } else {
        text.chars().take(most - 1).chain(['…']).collect()
    }
}

/// Splits at the commas that are outside brackets.
pub fn items(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0_usize;
    let is_break = move |c: char| {
        match c {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        c == ',' && depth == 0
    };
    text.split(is_break)
        .map(str::trim)
        .filter(|item| !item.is_empty())
}
