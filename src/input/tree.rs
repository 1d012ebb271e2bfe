//! A TOML document in which every key and value knows its place.

use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use toml_parser::lexer::TokenKind;

use super::{names, numbers, syntax};
use crate::limits;
use crate::problem::{Place, Problem, Problems, Source};

/// Stands for any integer that does not fit.
pub const TOO_BIG: i64 = i64::MAX;

#[derive(Clone, Debug)]
pub struct Node {
    /// For a table with a header, the header.
    pub place: Place,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub enum Value {
    /// Dates and decimals too, as typed, since `1.500` may not be the decimal that TOML takes it for.
    Text(String),
    Integer(i64),
    Bool(bool),
    List(Vec<Node>),
    Table(Vec<Entry>),
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: String,
    pub place: Place,
    pub node: Node,
}

impl Node {
    pub fn parse(source: &Arc<Source>) -> Result<Self, Problems> {
        if source.text.len() > limits::VALUES && values_in(&source.text) > limits::VALUES {
            let limit = numbers::grouped(limits::VALUES as i64);
            let message = format!("{} has more than the limit of {limit} values", source.name);
            return Err(Problem::error(message)
                .hint("check that this is the file that you meant")
                .into());
        }
        Self::parse_from(source, 0).map_err(|errors| syntax::explain(source, &errors))
    }

    /// The document that starts at the byte `start`. Its places are those of the whole source.
    pub fn parse_from(source: &Arc<Source>, start: usize) -> Result<Self, Vec<toml::de::Error>> {
        let (root, errors) = DeTable::parse_recoverable(&source.text[start..]);
        if !errors.is_empty() {
            return Err(errors);
        }
        let part = Part { source, start };
        Ok(Self {
            place: source.place(0..0),
            value: table(part, root.into_inner()),
        })
    }

    pub fn entries(&self) -> &[Entry] {
        if let Value::Table(entries) = &self.value {
            entries
        } else {
            &[]
        }
    }

    pub fn items(&self) -> &[Node] {
        if let Value::List(items) = &self.value {
            items
        } else {
            &[]
        }
    }

    /// As `items`, where a lone value is a list of one.
    pub fn listed(&self) -> &[Node] {
        match &self.value {
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    pub fn entry(&self, key: &str) -> Option<&Entry> {
        let entries = self.entries();
        let exact = entries.iter().find(|entry| entry.key == key);
        exact.or_else(|| {
            entries
                .iter()
                .find(|entry| names::same_keyword(&entry.key, key))
        })
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entry(key).map(|entry| &entry.node)
    }

    /// A list's items go by their numbers, from 1.
    pub fn at<'a>(&self, path: impl IntoIterator<Item = &'a str>) -> Option<&Node> {
        path.into_iter().try_fold(self, |node, key| {
            let item = || node.items().get(key.parse::<usize>().ok()?.checked_sub(1)?);
            node.get(key).or_else(item)
        })
    }

    /// The value in plain words, with no quotes.
    pub fn text(&self) -> String {
        match &self.value {
            Value::Text(text) => text.clone(),
            Value::Integer(number) => number.to_string(),
            Value::Bool(truth) => truth.to_string(),
            Value::List(items) => items.iter().map(Self::text).collect::<Vec<_>>().join(", "),
            Value::Table(entries) => entries
                .iter()
                .map(|entry| format!("{} {}", entry.key, entry.node.text()))
                .collect::<Vec<_>>()
                .join("; "),
        }
    }
}

/// The part of a source that is being parsed.
#[derive(Clone, Copy)]
struct Part<'s> {
    source: &'s Arc<Source>,
    start: usize,
}

impl Part<'_> {
    fn place(self, range: std::ops::Range<usize>) -> Place {
        self.source
            .place(self.start + range.start..self.start + range.end)
    }
}

fn table(source: Part<'_>, table: DeTable<'_>) -> Value {
    let entry = |(key, value): (Spanned<std::borrow::Cow<'_, str>>, _)| Entry {
        place: source.place(key.span()),
        key: key.into_inner().into_owned(),
        node: node(source, value),
    };
    Value::Table(table.into_iter().map(entry).collect())
}

fn node(source: Part<'_>, value: Spanned<DeValue<'_>>) -> Node {
    let place = source.place(value.span());
    let value = match value.into_inner() {
        DeValue::String(text) => Value::Text(text.into_owned()),
        DeValue::Integer(number) => {
            Value::Integer(i64::from_str_radix(number.as_str(), number.radix()).unwrap_or(TOO_BIG))
        }
        DeValue::Float(number) => Value::Text(number.as_str().to_owned()),
        DeValue::Datetime(moment) => Value::Text(moment.to_string()),
        DeValue::Boolean(truth) => Value::Bool(truth),
        DeValue::Array(items) => {
            Value::List(items.into_iter().map(|item| node(source, item)).collect())
        }
        DeValue::Table(entries) => table(source, entries),
    };
    Node { place, value }
}

/// Roughly, and without building them: by the marks that start a value or end one.
fn values_in(text: &str) -> usize {
    use TokenKind::{Comma, Dot, LeftCurlyBracket, LeftSquareBracket, Newline};
    let tokens = toml_parser::Source::new(text).lex();
    tokens
        .filter(|token| {
            matches!(
                token.kind(),
                Comma | Dot | LeftCurlyBracket | LeftSquareBracket | Newline
            )
        })
        .count()
}
