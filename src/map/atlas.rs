//! Where each space lies, and what it is called.

use std::collections::HashMap;

use super::hex::Hex;
use crate::id::id;
use crate::input::names;

id! {
    /// One of a campaign's spaces. A space that a turn adds comes after all the earlier ones.
    SpaceId
}

#[derive(Clone, Debug)]
pub struct Space {
    pub hex: Hex,
    pub name: Option<String>,
    /// A line about it, for the book.
    pub note: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Atlas {
    spaces: Vec<Space>,
    /// Each space's name, or else its hex.
    labels: Vec<String>,
    by_hex: HashMap<Hex, SpaceId>,
    by_name: HashMap<String, SpaceId>,
}

impl Atlas {
    /// Its hex and its name are not taken yet.
    pub fn add(&mut self, space: Space) -> SpaceId {
        let id = SpaceId::new(self.spaces.len());
        self.by_hex.insert(space.hex, id);
        if let Some(name) = &space.name {
            self.by_name.insert(names::fold(name), id);
        }
        self.labels
            .push(space.name.clone().unwrap_or_else(|| space.hex.to_string()));
        self.spaces.push(space);
        id
    }

    pub fn spaces(&self) -> &[Space] {
        &self.spaces
    }

    pub fn space(&self, id: SpaceId) -> &Space {
        &self.spaces[id]
    }

    pub fn hex(&self, id: SpaceId) -> Hex {
        self.spaces[id].hex
    }

    /// The space's name, or else its hex.
    pub fn label(&self, id: SpaceId) -> &str {
        &self.labels[id]
    }

    /// "Orison (D1)", or the hex alone.
    pub fn label_and_hex(&self, id: SpaceId) -> String {
        let Space { hex, name, .. } = self.space(id);
        name.as_ref()
            .map_or_else(|| hex.to_string(), |name| format!("{name} ({hex})"))
    }

    pub fn at(&self, hex: Hex) -> Option<SpaceId> {
        self.by_hex.get(&hex).copied()
    }

    /// The space that the user means by a name or a hex.
    pub fn find(&self, typed: &str) -> Option<SpaceId> {
        let folded = names::fold(typed);
        self.by_name
            .get(&folded)
            .copied()
            .or_else(|| self.at(Hex::parse(&folded).ok()?))
    }
}
