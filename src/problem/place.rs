//! Where in a text a problem is.

use std::ops::Range;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;

/// A text that problems can point into.
#[derive(Debug)]
#[non_exhaustive]
pub struct Source {
    /// What messages call it, such as the name of its file.
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self {
            name: name.into(),
            text: text.into(),
        })
    }

    pub(crate) fn place(self: &Arc<Self>, span: impl Into<Span>) -> Place {
        Place {
            source: Arc::clone(self),
            span: span.into(),
        }
    }
}

/// A range of bytes in a source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        let narrow = |offset: usize| u32::try_from(offset).unwrap_or(u32::MAX);
        Self {
            start: narrow(range.start),
            end: narrow(range.end),
        }
    }
}

/// A stretch of a source.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(into = "Location")]
#[schemars(with = "Location")]
pub struct Place {
    pub(crate) source: Arc<Source>,
    pub(crate) span: Span,
}

impl Place {
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Its bytes, kept inside the text and on whole characters.
    pub fn range(&self) -> Range<usize> {
        let text = &self.source.text;
        let start = text.floor_char_boundary(self.span.start as usize);
        start..text.ceil_char_boundary(self.span.end as usize).max(start)
    }

    /// The bytes of the line on which it starts, without the line end.
    pub fn line(&self) -> Range<usize> {
        let text = &self.source.text;
        let at = self.range().start;
        let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
        let length = text[at..].find(['\r', '\n']);
        start..length.map_or(text.len(), |length| at + length)
    }

    /// From 1.
    pub fn line_number(&self) -> usize {
        self.source.text[..self.range().start].matches('\n').count() + 1
    }

    /// From 1, in characters.
    pub fn column(&self) -> usize {
        let before = self.line().start..self.range().start;
        self.source.text[before].chars().count() + 1
    }
}

/// Where a problem is. Lines and columns count from 1.
#[derive(Serialize, JsonSchema)]
struct Location {
    file: String,
    line: usize,
    column: usize,
    /// How many characters of that line it covers.
    length: usize,
}

impl From<Place> for Location {
    fn from(place: Place) -> Self {
        let range = place.range();
        let on_line = range.start..range.end.min(place.line().end);
        Self {
            file: place.source.name.clone(),
            line: place.line_number(),
            column: place.column(),
            length: place.source.text[on_line].chars().count(),
        }
    }
}
