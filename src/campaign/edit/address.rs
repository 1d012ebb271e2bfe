//! An edit, and the table that it is made in.

use super::key::Key;
use super::values::{Table, Value};
use crate::campaign::{Campaign, PlayerId};

/// A table of the file: each segment of the way down. Empty for the file itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address(pub(super) Vec<Segment>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Segment {
    /// A list, and a position in it.
    Item(Key, usize),
    /// It is made if need be.
    Table(String),
}

impl Address {
    pub fn turn(index: usize) -> Self {
        Self::default().then(Key::Turn, index)
    }

    pub fn player(index: usize) -> Self {
        Self::default().then(Key::Player, index)
    }

    /// A player's table, or a side's.
    pub fn of(campaign: &Campaign, id: PlayerId) -> Self {
        match id.index().checked_sub(campaign.player_ids().len()) {
            Some(index) => Self::default().then(Key::Side, index),
            None => Self::player(id.index()),
        }
    }

    pub fn then(&self, list: Key, index: usize) -> Self {
        Self([self.0.as_slice(), &[Segment::Item(list, index)]].concat())
    }

    pub fn table(&self, key: impl ToString) -> Self {
        Self([self.0.as_slice(), &[Segment::Table(key.to_string())]].concat())
    }

    /// The turn or the player that it is in.
    pub(super) fn root(&self) -> Option<(Key, usize)> {
        match self.0.first()? {
            &Segment::Item(list, index) => Some((list, index)),
            Segment::Table(_) => None,
        }
    }

    pub(super) fn tables(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|segment| match segment {
            Segment::Item(..) => None,
            Segment::Table(key) => Some(key.as_str()),
        })
    }
}

#[derive(Clone, Debug)]
pub enum Edit {
    Set(Address, Key, Value),
    Remove(Address, Key),
    /// Sets or removes a key that is the user's or a rule pack's.
    Named(Address, String, Option<Value>),
    /// Adds a value to a list, which is made if need be. A word that is there already is not added again.
    Push(Address, Key, Value),
    /// Puts a table in a list at a position, or at its end. A new list takes the usual form for its key.
    Insert(Address, Key, Option<usize>, Table),
    /// Takes the item at a position out of a list.
    Delete(Address, Key, usize),
    /// Puts the items of a list in the order of these positions, each with its comments.
    Reorder(Address, Key, Vec<usize>),
    /// Removes every key of a table but these. Their comments stay.
    Retain(Address, Vec<Key>),
    /// Sets a table, under a header of its own where the file allows one.
    SetTable(Address, Key, Table),
}

impl Edit {
    /// An empty text removes the key.
    pub fn text(address: Address, key: Key, text: &str) -> Self {
        match text.trim() {
            "" => Self::Remove(address, key),
            text => Self::Set(address, key, text.into()),
        }
    }

    pub fn set_or_remove(address: Address, key: Key, value: Option<impl Into<Value>>) -> Self {
        match value {
            Some(value) => Self::Set(address, key, value.into()),
            None => Self::Remove(address, key),
        }
    }

    pub fn is_in_a_turn(&self) -> bool {
        matches!(self.address().root(), Some((Key::Turn, _)))
    }

    pub(super) fn address(&self) -> &Address {
        let (Self::Set(at, ..)
        | Self::Remove(at, _)
        | Self::Named(at, ..)
        | Self::Push(at, ..)
        | Self::Insert(at, ..)
        | Self::Delete(at, ..)
        | Self::Reorder(at, ..)
        | Self::Retain(at, _)
        | Self::SetTable(at, ..)) = self;
        at
    }
}
