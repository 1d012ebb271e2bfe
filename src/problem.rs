//! An error or warning, with its place and its hints.

use std::ops::Range;
use std::sync::Arc;

use codespan_reporting::diagnostic::{Diagnostic, Label};
use codespan_reporting::files::SimpleFile;
use codespan_reporting::term;

/// Longer lines are not quoted: a list saved on one line would fill the screen.
const LONGEST_EXCERPT: usize = 400;

/// A text that problems can point into.
#[derive(Debug)]
pub struct Source {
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

    pub fn place(self: &Arc<Self>, span: impl Into<Span>) -> Place {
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

#[derive(Clone, Debug)]
pub struct Place {
    pub source: Arc<Source>,
    pub span: Span,
}

impl Place {
    /// The span, kept inside the text and on whole characters.
    pub fn range(&self) -> Range<usize> {
        let text = &self.source.text;
        let start = text.floor_char_boundary(self.span.start as usize);
        start..text.ceil_char_boundary(self.span.end as usize).max(start)
    }

    /// The line on which the span starts, without its line end.
    pub fn line(&self) -> Range<usize> {
        let (text, at) = (&self.source.text, self.range().start);
        let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
        start
            ..text[at..]
                .find(['\r', '\n'])
                .map_or(text.len(), |length| at + length)
    }

    pub fn line_number(&self) -> usize {
        self.source.text[..self.range().start].matches('\n').count() + 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

/// A short lower-case message. The remedy is a separate hint.
#[derive(Clone, Debug)]
pub struct Problem {
    pub severity: Severity,
    pub message: String,
    pub place: Option<Place>,
    pub hints: Vec<String>,
}

impl Problem {
    pub fn error(message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            message: message.into(),
            place: None,
            hints: Vec::new(),
        }
    }

    pub fn warning(message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::error(message)
        }
    }

    pub fn at(mut self, place: Place) -> Self {
        self.place = Some(place);
        self
    }

    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hints.push(hint.into());
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The problem as a terminal shows it, ending in an empty line.
    pub fn render(&self) -> String {
        let diagnostic = if self.is_error() {
            Diagnostic::error()
        } else {
            Diagnostic::warning()
        };
        let mut diagnostic = diagnostic
            .with_message(&self.message)
            .with_notes(self.hints.clone());
        let mut file = SimpleFile::new("", "");
        if let Some(place) = &self.place {
            let (range, line, source) = (place.range(), place.line(), &place.source);
            if line.len() > LONGEST_EXCERPT {
                let column = source.text[line.start..range.start].chars().count() + 1;
                diagnostic.notes.insert(
                    0,
                    format!("at {}:{}:{column}", source.name, place.line_number()),
                );
            } else {
                file = SimpleFile::new(source.name.as_str(), source.text.as_str());
                diagnostic.labels.push(Label::primary(
                    (),
                    range.start..range.end.min(line.end).max(range.start),
                ));
            }
        }
        let text = term::emit_into_string(&term::Config::default(), &file, &diagnostic)
            .unwrap_or_else(|_| format!("error: {}", self.message));
        format!("{}\n\n", printable(text.trim_end()))
    }
}

/// A control character from a user's file must not drive the terminal.
pub fn printable(text: &str) -> String {
    text.replace('\r', "").replace(
        |c: char| c.is_control() && !matches!(c, '\n' | '\t'),
        "\u{fffd}",
    )
}

/// Why something failed: one error or more, and any warnings found on the way.
#[derive(Debug, Default)]
pub struct Problems(pub Vec<Problem>);

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}
