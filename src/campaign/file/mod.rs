//! The file's keys, as typed. The doc comments here are the descriptions that an editor shows.
//!
//! A key that holds a name says of what, with `"names"`, and `rename` then follows it.

mod schema;
mod setup;
mod turn;

use std::borrow::Cow;
use std::fmt;

pub use schema::{SCHEMA_TITLE, paths_naming, schema};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, Deserialize, Deserializer, Visitor};
pub use setup::*;
pub use turn::*;

use crate::input::names;

/// A name, or `false` for none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NameOrFalse(Option<String>);

impl NameOrFalse {
    /// "false" in quotes means none too, unless something has that name.
    pub fn name(&self, exists: impl Fn(&str) -> bool) -> Option<&str> {
        self.0
            .as_deref()
            .filter(|name| !names::same(name, "false") || exists(name))
    }
}

impl<'de> Deserialize<'de> for NameOrFalse {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NameOrFalse(None))
    }
}

impl Visitor<'_> for NameOrFalse {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a name or false")
    }

    fn visit_bool<E: de::Error>(self, truth: bool) -> Result<Self, E> {
        if truth {
            Err(E::custom(
                "true does not say which\ngive a name in quotes, or false for none",
            ))
        } else {
            Ok(self)
        }
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Self, E> {
        Ok(Self(Some(name.to_owned())))
    }
}

impl JsonSchema for NameOrFalse {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "NameOrFalse".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "anyOf": [{ "type": "string" }, { "const": false }] })
    }
}
