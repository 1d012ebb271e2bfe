//! Keeps a right-to-left name from reordering the sentence round it.

use std::cmp::Reverse;

use serde_json::Value;
use unicode_bidi::{BidiClass, bidi_class};

const ISOLATE: char = '\u{2068}';
const END_ISOLATE: char = '\u{2069}';

/// The names that run from right to left, the longest first.
pub struct RightToLeft<'a>(Vec<&'a str>);

fn is_right_to_left(character: char) -> bool {
    matches!(bidi_class(character), BidiClass::R | BidiClass::AL)
}

impl<'a> RightToLeft<'a> {
    pub fn among(names: &'a [String]) -> Self {
        let names = names.iter().map(String::as_str);
        let mut names: Vec<&str> = names
            .filter(|name| name.contains(is_right_to_left))
            .collect();
        names.sort_by_key(|name| Reverse(name.len()));
        Self(names)
    }

    /// The data as a template reads it, with each such name between isolating marks.
    pub fn json(&self, data: &Value) -> String {
        if self.0.is_empty() {
            return data.to_string();
        }
        let mut data = data.clone();
        self.isolate_all(&mut data);
        data.to_string()
    }

    fn isolate_all(&self, value: &mut Value) {
        match value {
            Value::String(text) if !text.is_ascii() => *text = self.isolated(text),
            Value::Array(items) => items.iter_mut().for_each(|item| self.isolate_all(item)),
            Value::Object(entries) => entries.values_mut().for_each(|item| self.isolate_all(item)),
            _ => {}
        }
    }

    fn isolated(&self, text: &str) -> String {
        let mut marked = String::new();
        let mut rest = text;
        while let Some(next) = rest.chars().next() {
            // Marks inside a longer word would break its joined letters apart.
            let is_word = |name: &&&str| {
                let after = rest.strip_prefix(**name);
                after.is_some_and(|after| !after.starts_with(char::is_alphabetic))
                    && !marked.ends_with(char::is_alphabetic)
            };
            if let Some(name) = self.0.iter().find(is_word) {
                marked.extend(
                    [ISOLATE]
                        .into_iter()
                        .chain(name.chars())
                        .chain([END_ISOLATE]),
                );
                rest = &rest[name.len()..];
            } else {
                marked.push(next);
                rest = &rest[next.len_utf8()..];
            }
        }
        marked
    }
}
