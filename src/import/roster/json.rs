//! New Recruit's JSON.

use std::borrow::Cow;
use std::sync::Arc;

use serde_json::Value;

use super::tree::Element;
use crate::import::draft::At;
use crate::import::{ArmyList, cut_short, sniff, too_deep, too_many};
use crate::limits;
use crate::problem::{Problem, Source};

pub fn read(source: &Arc<Source>) -> Result<ArmyList, Problem> {
    check_limits(source)?;
    let document: Value =
        serde_json::from_str(&source.text).map_err(|error| unreadable(source, &error))?;
    let roster = document.get("roster").unwrap_or(&document);
    if roster.get("forces").is_some() || roster.get("gameSystemId").is_some() {
        super::read(source, &roster, "New Recruit JSON")
    } else if document.get("catalogue").is_some() {
        Err(sniff::other_file(
            &source.name,
            "a BattleScribe catalogue",
            sniff::MAKE_A_ROSTER,
        ))
    } else if document.get("gameSystem").is_some() {
        Err(sniff::other_file(
            &source.name,
            "a BattleScribe game system",
            sniff::MAKE_A_ROSTER,
        ))
    } else {
        Err(sniff::not_a_list(&source.name, "JSON without a roster"))
    }
}

fn check_limits(source: &Arc<Source>) -> Result<(), Problem> {
    let (mut depth, mut values, mut in_string) = (0_usize, 0, false);
    let mut bytes = source.text.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match (in_string, byte) {
            (_, b'"') => in_string = !in_string,
            (true, b'\\') => _ = bytes.next(),
            (false, b',') => values += 1,
            (false, b'{' | b'[') => (depth, values) = (depth + 1, values + 1),
            (false, b'}' | b']') => depth = depth.saturating_sub(1),
            _ => {}
        }
        if values > limits::VALUES {
            return Err(too_many(&source.name, limits::VALUES, "values"));
        }
        if depth > limits::LIST_NESTING {
            return Err(too_deep(&source.name).at(source.place(at..at + 1)));
        }
    }
    Ok(())
}

fn unreadable(source: &Arc<Source>, error: &serde_json::Error) -> Problem {
    let line: usize = source
        .text
        .split_inclusive('\n')
        .take(error.line().saturating_sub(1))
        .map(str::len)
        .sum();
    let at = line + error.column().saturating_sub(1);
    let problem = if error.is_eof() {
        cut_short(&source.name, "the JSON stops before its end")
    } else {
        Problem::error(format!("{} is damaged JSON: {error}", source.name))
            .hint("export the list again")
    };
    problem.at(source.place(at..at))
}

impl Element for &Value {
    fn field(&self, key: &str) -> Option<Cow<'_, str>> {
        match self.get(key)? {
            Value::Null => None,
            Value::String(text) => Some(text.into()),
            other => Some(other.to_string().into()),
        }
    }

    fn content(&self) -> Option<Cow<'_, str>> {
        self.field("$text")
    }

    fn group(&self, key: &str) -> Vec<Self> {
        self.get(key)
            .and_then(Value::as_array)
            .into_iter()
            .flatten()
            .filter(|member| member.is_object())
            .collect()
    }

    fn at(&self) -> At {
        None
    }
}
