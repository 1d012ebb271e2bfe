//! An edit, and the table that it is made in.

use super::key::Key;
use super::values::{Table, Value};

/// A table of the file: each list on the way down, and the position in it. Empty for the file itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address(pub(super) Vec<(Key, usize)>);

impl Address {
    pub fn turn(index: usize) -> Self {
        Self(vec![(Key::Turn, index)])
    }

    pub fn player(index: usize) -> Self {
        Self(vec![(Key::Player, index)])
    }

    pub fn then(&self, list: Key, index: usize) -> Self {
        Self([self.0.as_slice(), &[(list, index)]].concat())
    }
}

#[derive(Clone, Debug)]
pub enum Edit {
    Set(Address, Key, Value),
    Remove(Address, Key),
    /// Adds a value to a list, which is made if need be. A word that is there already is not added again.
    Push(Address, Key, Value),
    /// Puts a table in a list at a position, or at its end. A new list takes the usual form for its key.
    Insert(Address, Key, Option<usize>, Table),
    /// Takes the table at a position out of a list.
    Delete(Address, Key, usize),
    /// Sets a table, under a header of its own where the file allows one.
    SetTable(Address, Key, Table),
}

impl Edit {
    pub fn is_in_a_turn(&self) -> bool {
        matches!(self.address().0.first(), Some((Key::Turn, _)))
    }

    pub(super) fn address(&self) -> &Address {
        let (Self::Set(at, ..)
        | Self::Remove(at, _)
        | Self::Push(at, ..)
        | Self::Insert(at, ..)
        | Self::Delete(at, ..)
        | Self::SetTable(at, ..)) = self;
        at
    }
}
