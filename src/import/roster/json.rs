//! New Recruit's JSON.

use std::borrow::Cow;
use std::sync::Arc;

use serde_json::Value;

use super::tree::Element;
use crate::import::draft::At;
use crate::import::{ArmyList, cut_short, sniff};
use crate::problem::{Problem, Source};

pub fn read(source: &Arc<Source>) -> Result<ArmyList, Problem> {
    let document: Value = serde_json::from_str(source.text.trim_end()).map_err(|error| {
        if error.is_eof() {
            cut_short(&source.name, "the JSON stops before its end")
        } else {
            super::damaged(source, "JSON", &error, error.line())
        }
    })?;
    let roster = document.get("roster").unwrap_or(&document);
    if roster.get("forces").is_some() || roster.get("gameSystemId").is_some() {
        return super::read(source, &roster, "New Recruit JSON");
    }
    let outermost = document.as_object().and_then(|object| object.keys().next());
    let outermost = outermost.map_or("", String::as_str);
    Err(sniff::no_roster(
        &source.name,
        outermost,
        "JSON without a roster",
    ))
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
