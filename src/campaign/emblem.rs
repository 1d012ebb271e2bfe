//! The emblems that players are known by on paper.

use std::sync::Arc;

use crate::input::names;

/// A built-in emblem, or one of the campaign's `[pictures]`.
#[derive(Clone, Debug)]
pub enum Emblem {
    BuiltIn(BuiltInEmblem),
    Picture(Arc<[u8]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltInEmblem {
    Anchor,
    Anvil,
    Axe,
    Chalice,
    Claw,
    Eye,
    Flame,
    Hammer,
    Hourglass,
    Key,
    Raven,
    Serpent,
    Sword,
    Tower,
    Trident,
    Wolf,
}

const BUILT_IN: [(&str, BuiltInEmblem); 16] = [
    ("anchor", BuiltInEmblem::Anchor),
    ("anvil", BuiltInEmblem::Anvil),
    ("axe", BuiltInEmblem::Axe),
    ("chalice", BuiltInEmblem::Chalice),
    ("claw", BuiltInEmblem::Claw),
    ("eye", BuiltInEmblem::Eye),
    ("flame", BuiltInEmblem::Flame),
    ("hammer", BuiltInEmblem::Hammer),
    ("hourglass", BuiltInEmblem::Hourglass),
    ("key", BuiltInEmblem::Key),
    ("raven", BuiltInEmblem::Raven),
    ("serpent", BuiltInEmblem::Serpent),
    ("sword", BuiltInEmblem::Sword),
    ("tower", BuiltInEmblem::Tower),
    ("trident", BuiltInEmblem::Trident),
    ("wolf", BuiltInEmblem::Wolf),
];

impl BuiltInEmblem {
    pub fn find(typed: &str) -> Option<Self> {
        names::find_keyword(typed, emblem_names()).map(|index| BUILT_IN[index].1)
    }
}

/// What users call the built-in emblems.
pub fn emblem_names() -> impl Iterator<Item = &'static str> + Clone {
    BUILT_IN.iter().map(|&(name, _)| name)
}
