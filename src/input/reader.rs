//! Fills serde types from a tree. It takes what plainly means the same, and reports every other typo with its place.

use std::cell::RefCell;
use std::fmt;

use serde::de::value::{StrDeserializer, U32Deserializer};
use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor,
};

use super::field::{ANY_LENGTH, WITH_PLACE};
use super::syntax::problem_from;
use super::tree::{Node, TOO_BIG, Value};
use super::{names, numbers};
use crate::limits;
use crate::problem::Problem;

/// `None` if it could not be read at all. There may be problems either way.
pub fn read<T: DeserializeOwned>(node: &Node, problems: &mut Vec<Problem>) -> Option<T> {
    let found = RefCell::new(Vec::new());
    let value = Reader {
        node,
        key: "the file",
        problems: &found,
    }
    .feed(std::marker::PhantomData);
    problems.append(&mut found.into_inner());
    value.ok()
}

/// The keys that a struct takes.
pub fn keys_of<T: DeserializeOwned>() -> &'static [&'static str] {
    let mut keys: &[&str] = &[];
    // Reading always fails, once the keys are noted.
    let _ = T::deserialize(KeyCatcher(&mut keys));
    keys
}

#[derive(Debug)]
enum Stop {
    Reported,
    /// Waiting to be given a place.
    Unplaced(Box<Problem>),
}

impl From<Problem> for Stop {
    fn from(problem: Problem) -> Self {
        Self::Unplaced(Box::new(problem))
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the value could not be read")
    }
}

impl std::error::Error for Stop {}

impl de::Error for Stop {
    fn custom<T: fmt::Display>(words: T) -> Self {
        problem_from(&words.to_string()).into()
    }

    fn missing_field(key: &'static str) -> Self {
        Problem::error(format!("this table has no \"{key}\""))
            .hint(format!("add {key} = ..."))
            .into()
    }
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    node: &'a Node,
    key: &'a str,
    problems: &'a RefCell<Vec<Problem>>,
}

impl<'a> Reader<'a> {
    fn report(self, problem: Problem) {
        let mut problems = self.problems.borrow_mut();
        if problems.len() < crate::limits::PROBLEMS {
            problems.push(problem);
        }
    }

    fn feed<'de, S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Stop> {
        seed.deserialize(self).map_err(|stop| {
            if let Stop::Unplaced(problem) = stop {
                self.report(problem.at(self.node.place.clone()));
            }
            Stop::Reported
        })
    }

    fn wrong(self, wanted: &str, example: &str) -> Stop {
        let found = match &self.node.value {
            Value::List(_) => "a list".to_owned(),
            Value::Table(_) => "a table".to_owned(),
            Value::Text(text) => format!("\"{}\"", text.chars().take(40).collect::<String>()),
            _ => self.node.text(),
        };
        Problem::error(format!("{} must be {wanted}, not {found}", self.key))
            .hint(example)
            .into()
    }

    /// A `[[turn.step]]` with no `[[turn]]` above it makes `turn` a table too.
    fn remedy_for_lone_table(self) -> String {
        let place = &self.node.place;
        if place.source.text[place.line()]
            .trim_start()
            .starts_with("[[")
        {
            format!("add a [[{}]] line above this one", self.key)
        } else {
            "use double brackets in its header, as in [[turn]], or put [ ] around { }".to_owned()
        }
    }

    fn text(self) -> Result<String, Stop> {
        match &self.node.value {
            Value::Text(text)
                if text.len() > limits::TEXT_CHARACTERS
                    && text.chars().count() > limits::TEXT_CHARACTERS =>
            {
                let limits = (
                    limits::NAME_CHARACTERS,
                    numbers::grouped(limits::TEXT_CHARACTERS as i64),
                );
                let message = format!(
                    "this is too long: the limit is {} characters for a name, and {} for other text",
                    limits.0, limits.1
                );
                Err(Problem::error(message).hint("shorten it").into())
            }
            Value::Integer(TOO_BIG) => self.integer().map(|number| number.to_string()),
            Value::Text(_) | Value::Integer(_) => Ok(self.node.text()),
            _ => Err(self.wrong("text", "write it between quotes, with no brackets")),
        }
    }

    fn integer(self) -> Result<i64, Stop> {
        match &self.node.value {
            Value::Integer(number) => Ok(numbers::within_limit(*number)?),
            Value::Text(text) => Ok(numbers::parse(text)?),
            _ => Err(self.wrong("a whole number", "write it in digits, with no brackets")),
        }
    }

    /// Pairs each of `fields` that the table gives with its node, or with `None` where its key is misspelt.
    fn known_entries(self, fields: &'static [&'static str]) -> Vec<(&'a str, Option<&'a Node>)> {
        let mut known: Vec<(&str, Option<&Node>)> = Vec::with_capacity(self.node.entries().len());
        let mut misspelt = Vec::new();
        for entry in self.node.entries() {
            let problem = match names::find_keyword(&entry.key, fields.iter().copied())
                .map(|index| fields[index])
            {
                Some(field) if known.iter().all(|(seen, _)| *seen != field) => {
                    known.push((field, Some(&entry.node)));
                    continue;
                }
                Some(field) => {
                    Problem::error(format!("{field} is given twice")).hint("delete one of the two")
                }
                None => {
                    misspelt.extend(names::nearest(&entry.key, fields.iter().copied()));
                    let mut problem = names::unknown("key", &entry.key, fields.iter().copied());
                    problem.message = format!("there is no key called \"{}\" here", entry.key);
                    problem
                }
            };
            self.report(problem.at(entry.place.clone()));
        }
        for field in misspelt {
            if known.iter().all(|(seen, _)| *seen != field) {
                known.push((field, None));
            }
        }
        known
    }
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Stop;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        match &self.node.value {
            Value::Bool(truth) => visitor.visit_bool(*truth),
            _ => visitor.visit_string(self.text()?),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_string(self.text()?)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        match names::fold(&self.node.text()).as_str() {
            "true" | "yes" => visitor.visit_bool(true),
            "false" | "no" => visitor.visit_bool(false),
            _ => Err(self.wrong(
                "true or false",
                &format!("write {0} = true or {0} = false", self.key),
            )),
        }
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        let number = u32::try_from(self.integer()?);
        visitor.visit_u32(number.map_err(|_| self.wrong("0 or more", "remove the minus sign"))?)
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_i64(self.integer()?)
    }

    /// A total, which may have grown beyond the limit for a number that is typed.
    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_i64(match self.node.value {
            Value::Integer(total) if total != TOO_BIG => total,
            _ => self.integer()?,
        })
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &str,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        if name == ANY_LENGTH
            && let Value::Text(text) = &self.node.value
        {
            return visitor.visit_str(text);
        }
        if name == ANY_LENGTH {
            return visitor.visit_string(self.text()?);
        }
        if name != WITH_PLACE {
            return visitor.visit_newtype_struct(self);
        }
        let span = self.node.place.span;
        visitor.visit_seq(Placed {
            offsets: [span.start, span.end].into_iter(),
            reader: self,
        })
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        let items = match &self.node.value {
            Value::List(items) => items.as_slice(),
            Value::Table(_) => return Err(self.wrong("a list", &self.remedy_for_lone_table())),
            _ => std::slice::from_ref(self.node),
        };
        if items.len() > crate::limits::ITEMS {
            let limit = super::numbers::grouped(crate::limits::ITEMS as i64);
            let message = format!("this list is longer than the limit of {limit} items");
            let problem =
                Problem::error(message).hint("check that this is the file that you meant");
            self.report(problem.at(self.node.place.clone()));
            return Err(Stop::Reported);
        }
        visitor.visit_seq(Items {
            items: items.iter(),
            parent: self,
        })
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        if self.node.items().len() != length {
            let problem = Problem::error(format!(
                "{} needs a list of exactly {length} values here",
                self.key
            ));
            return Err(problem
                .hint(format!(
                    "write them between square brackets: [{}]",
                    vec!["..."; length].join(", ")
                ))
                .into());
        }
        self.deserialize_seq(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        let Value::Table(entries) = &self.node.value else {
            return Err(self.wrong(
                "a table",
                &format!("write {} = {{ key = value }}", self.key),
            ));
        };
        let entries: Vec<_> = entries
            .iter()
            .map(|entry| (entry.key.as_str(), Some(&entry.node)))
            .collect();
        visitor.visit_map(Entries {
            entries: entries.into_iter(),
            current: None,
            parent: self,
        })
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Stop> {
        let entries = match &self.node.value {
            Value::Table(_) => self.known_entries(fields),
            // A bare name stands for a table that holds only that name.
            Value::Text(_) if fields.first() == Some(&"name") => vec![("name", Some(self.node))],
            _ => {
                return Err(self.wrong(
                    "a table",
                    "write { key = value }, or a header in single brackets",
                ));
            }
        };
        visitor.visit_map(Entries {
            entries: entries.into_iter(),
            current: None,
            parent: self,
        })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        words: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Stop> {
        let typed = self.node.text();
        let Some(index) = names::find_keyword(&typed, words.iter().copied()) else {
            let mut problem = Problem::error(format!("{} cannot be \"{typed}\"", self.key));
            problem.hints.extend(
                names::nearest(&typed, words.iter().copied())
                    .map(|near| format!("did you mean \"{near}\"?")),
            );
            return Err(problem
                .hint(format!("choose from {}", names::list(words, "or")))
                .into());
        };
        visitor.visit_enum(StrDeserializer::new(words[index]))
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! { i8 i16 u8 u16 u64 f32 f64 char str bytes byte_buf unit unit_struct identifier }
}

/// The start and end of a value, and then the value.
struct Placed<'a> {
    offsets: std::array::IntoIter<u32, 2>,
    reader: Reader<'a>,
}

impl<'de> SeqAccess<'de> for Placed<'_> {
    type Error = Stop;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Stop> {
        match self.offsets.next() {
            Some(offset) => seed.deserialize(U32Deserializer::new(offset)).map(Some),
            None => self.reader.feed(seed).map(Some),
        }
    }
}

struct Items<'a> {
    items: std::slice::Iter<'a, Node>,
    parent: Reader<'a>,
}

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Stop;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Stop> {
        self.items
            .next()
            .map(|node| {
                Reader {
                    node,
                    ..self.parent
                }
                .feed(seed)
            })
            .transpose()
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.items.len())
    }
}

struct Entries<'a> {
    entries: std::vec::IntoIter<(&'a str, Option<&'a Node>)>,
    current: Option<Reader<'a>>,
    parent: Reader<'a>,
}

impl<'de> MapAccess<'de> for Entries<'_> {
    type Error = Stop;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Stop> {
        let Some((key, node)) = self.entries.next() else {
            return Ok(None);
        };
        self.current = node.map(|node| Reader {
            node,
            key,
            ..self.parent
        });
        seed.deserialize(StrDeserializer::new(key))
            .map(Some)
            .map_err(|stop| match (stop, node) {
                (Stop::Unplaced(problem), Some(node)) => {
                    self.parent.report(problem.at(node.place.clone()));
                    Stop::Reported
                }
                (stop, _) => stop,
            })
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Stop> {
        match self.current {
            Some(reader) => reader.feed(seed),
            // The misspelt key is reported already, and must not be reported again as an absent one.
            None => seed
                .deserialize(de::value::UnitDeserializer::<Stop>::new())
                .map_err(|_| Stop::Reported),
        }
    }
}

struct KeyCatcher<'a>(&'a mut &'static [&'static str]);

impl<'de> Deserializer<'de> for KeyCatcher<'_> {
    type Error = Stop;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Stop> {
        Err(Stop::Reported)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        _: V,
    ) -> Result<V::Value, Stop> {
        *self.0 = fields;
        Err(Stop::Reported)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}
