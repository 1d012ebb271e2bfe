//! A value of the file with its place, read so that one bad value does not hide the next.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::{self, Deserialize, Deserializer, SeqAccess, Visitor};

use crate::problem::Span;

/// The name under which a `Field` asks the reader for a place.
pub(super) const WITH_PLACE: &str = "$with-place";

/// The name under which a `LongText` asks the reader to waive the limit on text.
pub(super) const ANY_LENGTH: &str = "$any-length";

#[derive(Clone, Copy, Debug)]
pub struct At<T> {
    pub span: Span,
    pub value: T,
}

impl<T> At<T> {
    pub fn with<U>(&self, value: U) -> At<U> {
        At {
            span: self.span,
            value,
        }
    }
}

#[derive(Debug, Default)]
pub enum Field<T> {
    #[default]
    Absent,
    /// The reader has reported why.
    Bad,
    Given(At<T>),
}

pub type List<T> = Field<Vec<Field<T>>>;

impl<T> Field<T> {
    pub fn given(&self) -> Option<&At<T>> {
        if let Self::Given(at) = self {
            Some(at)
        } else {
            None
        }
    }

    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Field<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_newtype_struct(WITH_PLACE, FieldVisitor(PhantomData))
    }
}

struct FieldVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for FieldVisitor<T> {
    type Value = Field<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value with its place")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<Field<T>, A::Error> {
        let span = parts
            .next_element()?
            .zip(parts.next_element()?)
            .map(|(start, end)| Span { start, end });
        let at = span
            .zip(parts.next_element().ok().flatten())
            .map(|(span, value)| At { span, value });
        Ok(at.map_or(Field::Bad, Field::Given))
    }

    fn visit_unit<E: de::Error>(self) -> Result<Field<T>, E> {
        Ok(Field::Bad)
    }
}

impl<T: JsonSchema> JsonSchema for Field<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        generator.subschema_for::<T>()
    }
}

/// Text that may pass the usual limit, such as a story. Whoever takes it sets another.
#[derive(Clone, Debug, Default)]
pub struct LongText(pub String);

impl<'de> Deserialize<'de> for LongText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_newtype_struct(ANY_LENGTH, Self::default())
    }
}

impl Visitor<'_> for LongText {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self, E> {
        Ok(Self(text.to_owned()))
    }
}
