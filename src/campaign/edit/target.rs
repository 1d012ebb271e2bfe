//! Making one edit in one table, whether that has a header or is inline.

use toml_edit::{Array, ArrayOfTables, InlineTable, Item, RawString, Table, TableLike, Value};

use super::address::Edit;
use super::key::Key;
use super::layout::{delete_row, push_row};
use super::{salvage, toml};
use crate::input::names;

pub(super) enum Target<'a> {
    Header(&'a mut Table),
    Inline(&'a mut InlineTable),
}

impl<'a> Target<'a> {
    fn table(&mut self) -> &mut dyn TableLike {
        match self {
            Self::Header(table) => *table,
            Self::Inline(table) => *table,
        }
    }

    /// The key as the user spelt it.
    fn spelling(&mut self, key: &str) -> Option<String> {
        self.table()
            .iter()
            .map(|(typed, _)| typed)
            .find(|typed| names::same_keyword(typed, key))
            .map(str::to_owned)
    }

    pub fn descend(mut self, list: &str, index: usize) -> Option<Self> {
        let key = self.spelling(list)?;
        let item = match self {
            Self::Header(table) => table.get_mut(&key)?,
            Self::Inline(table) => TableLike::get_mut(table, &key)?,
        };
        let value = match item {
            Item::ArrayOfTables(tables) => return tables.get_mut(index).map(Self::Header),
            item => as_list(item)?.get_mut(index)?,
        };
        Self::inline(value)
    }

    /// A new table has a header if it is one of the file's or a turn's own, and is otherwise dotted.
    pub fn enter(mut self, key: &str, is_top: bool) -> Option<Self> {
        let key = self.spelling(key).unwrap_or_else(|| key.to_owned());
        let item = match self {
            Self::Header(table) => table.entry(&key).or_insert_with(|| {
                let mut new = Table::new();
                new.set_dotted(!matches!(
                    key.as_str(),
                    "house" | "map" | "print" | "pictures"
                ));
                // An empty one is left out, as when a key is removed from a table that is not there.
                new.set_implicit(true);
                // Above the other headers, but for the pictures, which stay last.
                new.set_position((is_top && key != "pictures").then_some(0));
                Item::Table(new)
            }),
            Self::Inline(table) => {
                if !table.contains_key(&key) {
                    open_end(table);
                }
                TableLike::entry(table, &key).or_insert(Item::Value(InlineTable::new().into()))
            }
        };
        match item {
            Item::Table(table) => Some(Self::Header(table)),
            item => Self::inline(item.as_value_mut()?),
        }
    }

    /// A name alone is read as a table with that name, and is made one here.
    fn inline(value: &'a mut Value) -> Option<Self> {
        if value.is_str() {
            let name = InlineTable::from_iter([("name", value.clone().decorated(" ", " "))]);
            replace(value, name.into());
        }
        value.as_inline_table_mut().map(Self::Inline)
    }

    fn item(&mut self, key: &str) -> Option<&mut Item> {
        let key = self.spelling(key)?;
        self.table().get_mut(&key)
    }

    /// Comments inside the old value move above the key.
    fn set(&mut self, key: &str, value: Value) {
        let comments = self
            .item(key)
            .map(|old| salvage::comments_in(old))
            .unwrap_or_default();
        self.put(key, value);
        self.put_above(key, &comments);
    }

    fn put_above(&mut self, key: &str, comments: &str) {
        if let (Some(key), Self::Header(table)) =
            (self.spelling(key).filter(|_| !comments.is_empty()), self)
            && let Some(mut key) = table.key_mut(&key)
        {
            let above = key
                .leaf_decor()
                .prefix()
                .and_then(|raw| raw.as_str())
                .unwrap_or_default()
                .to_owned();
            key.leaf_decor_mut().set_prefix(above + comments);
        }
    }

    fn put(&mut self, key: &str, mut value: Value) {
        if let Some(old) = self.item(key).and_then(Item::as_value_mut) {
            return replace(old, value);
        }
        self.remove(key);
        if let Self::Inline(table) = self {
            open_end(table);
            value.decor_mut().clear();
        }
        self.table().insert(key, Item::Value(value));
    }

    /// Comments above the key stay, above the next one.
    fn remove(&mut self, key: &str) {
        let Some(key) = self.spelling(key) else {
            return;
        };
        let table = self.table();
        let above = table
            .key(&key)
            .and_then(|key| key.leaf_decor().prefix()?.as_str())
            .unwrap_or_default()
            .to_owned();
        let next = table
            .iter()
            .skip_while(|(other, _)| *other != key)
            .skip(1)
            .find(|(_, item)| item.is_value());
        if let Some(mut next) = next
            .map(|(next, _)| next.to_owned())
            .and_then(|next| table.key_mut(&next))
            .filter(|_| above.contains('#'))
        {
            let prefix = next
                .leaf_decor()
                .prefix()
                .and_then(|raw| raw.as_str())
                .unwrap_or_default()
                .to_owned();
            next.leaf_decor_mut().set_prefix(above + &prefix);
        }
        let removed = table.remove(&key);
        let suffix = removed
            .as_ref()
            .and_then(|old| old.as_value()?.decor().suffix()?.as_str());
        if let (Self::Inline(table), Some(" ")) = (self, suffix)
            && let Some((_, last)) = table.iter_mut().last()
        {
            last.decor_mut().set_suffix(" ");
        }
    }

    pub fn change(mut self, edit: &Edit) -> Option<()> {
        match edit {
            Edit::Set(_, key, value) => self.set(key.word(), toml::value(value)),
            Edit::Remove(_, key) => self.remove(key.word()),
            Edit::Named(_, key, Some(value)) => self.set(key, toml::value(value)),
            Edit::Named(_, key, None) => self.remove(key),
            Edit::Push(_, key, value) => self.push(key.word(), toml::value(value))?,
            Edit::Insert(_, key, position, new) => {
                self.insert(key.word(), *position, toml::table(new))?
            }
            Edit::Delete(_, key, position) => match self.item(key.word())? {
                Item::ArrayOfTables(tables) => {
                    drop((*position < tables.len()).then(|| tables.remove(*position))?)
                }
                item => delete_row(as_list(item)?, *position)?,
            },
            Edit::Reorder(_, key, positions) => reorder(self.item(key.word())?, positions)?,
            Edit::Retain(_, kept) => self.retain(kept),
            Edit::SetTable(_, key, new) => self.set_table(key.word(), toml::table(new)),
        }
        Some(())
    }

    /// The comments of the keys that go are put above the first key that stays.
    fn retain(&mut self, kept: &[Key]) {
        let table = self.table();
        let is_kept = |typed: &str| {
            kept.iter()
                .any(|key| names::same_keyword(typed, key.word()))
        };
        let (staying, going): (Vec<String>, Vec<String>) = table
            .iter()
            .map(|(typed, _)| typed.to_owned())
            .partition(|typed| is_kept(typed));
        let mut comments = String::new();
        for key in going {
            comments += &salvage::comments_of(table, &key);
            table.remove(&key);
        }
        if let Some(first) = staying.first() {
            self.put_above(first, &comments);
        }
    }

    fn push(&mut self, key: &str, value: Value) -> Option<()> {
        let Some(item) = self.item(key) else {
            self.set(key, Value::from_iter([value]));
            return Some(());
        };
        let array = as_list(item)?;
        if !array
            .iter()
            .any(|old| value.is_str() && old.as_str() == value.as_str())
        {
            array.push(value);
        }
        Some(())
    }

    fn insert(&mut self, key: &str, position: Option<usize>, new: InlineTable) -> Option<()> {
        let takes_headers =
            matches!(self, Self::Header(_)) && matches!(key, "turn" | "step" | "player" | "army");
        if self.item(key).is_none() {
            if takes_headers {
                self.table()
                    .insert(key, Item::ArrayOfTables(ArrayOfTables::new()));
                self.keep_result_last();
            } else {
                self.set(key, Array::new().into());
            }
        }
        match self.item(key)? {
            Item::ArrayOfTables(tables) if position.is_none() => tables.push(with_header(new)),
            Item::ArrayOfTables(tables) => {
                let mut all: Vec<Table> = tables.iter().cloned().collect();
                all.insert(
                    position.unwrap_or(all.len()).min(all.len()),
                    with_header(new),
                );
                *tables = all.into_iter().collect();
            }
            item => push_row(as_list(item)?, position, new),
        }
        Some(())
    }

    /// A step below the result would read as the next turn's.
    fn keep_result_last(&mut self) {
        if let Self::Header(turn) = self
            && turn.get("result").is_some_and(Item::is_table)
            && let Some(Item::Table(mut result)) = turn.remove("result")
        {
            result.set_position(None);
            turn.insert("result", Item::Table(result));
        }
    }

    fn set_table(&mut self, key: &str, new: InlineTable) {
        if let Some(Item::Table(old)) = self.item(key) {
            let mut old = Target::Header(old);
            new.into_iter()
                .for_each(|(key, value)| old.set(&key, value));
        } else if self.item(key).is_none()
            && let Self::Header(table) = self
        {
            let mut new = with_header(new);
            // Below all that the table has: a `[turn.house]` may stand between two steps.
            new.set_position(last_position(table));
            table.insert(key, Item::Table(new));
        } else {
            self.set(key, new.into());
        }
    }
}

fn reorder(list: &mut Item, positions: &[usize]) -> Option<()> {
    if let Item::ArrayOfTables(tables) = list {
        let moved = positions
            .iter()
            .map(|&position| tables.get(position).cloned());
        *tables = moved.collect::<Option<_>>()?;
        forget_positions(list);
        return Some(());
    }
    let rows = as_list(list)?;
    let moved = positions
        .iter()
        .map(|&position| rows.get(position).cloned());
    let moved: Vec<Value> = moved.collect::<Option<_>>()?;
    for (index, row) in moved.into_iter().enumerate() {
        rows.replace_formatted(index, row);
    }
    Some(())
}

/// Of the table's own header, and of those within it.
fn last_position(table: &Table) -> Option<isize> {
    let within = table.iter().flat_map(|(_, item)| match item {
        Item::Table(inner) => vec![inner],
        Item::ArrayOfTables(inner) => inner.iter().collect(),
        _ => Vec::new(),
    });
    within
        .filter_map(last_position)
        .chain(table.position())
        .max()
}

/// A table with a header is otherwise written where it was read.
fn forget_positions(item: &mut Item) {
    let tables: Vec<&mut Table> = match item {
        Item::Table(table) => vec![table],
        Item::ArrayOfTables(tables) => tables.iter_mut().collect(),
        _ => Vec::new(),
    };
    for table in tables {
        table.set_position(None);
        table
            .iter_mut()
            .for_each(|(_, item)| forget_positions(item));
    }
}

/// Readies a table for one more key. The space before its closing brace belongs to the last value.
fn open_end(table: &mut InlineTable) {
    let last = table.iter_mut().last().map(|(_, last)| last.decor_mut());
    if let Some(decor) =
        last.filter(|decor| decor.suffix().and_then(RawString::as_str) == Some(" "))
    {
        decor.set_suffix("");
    }
    table.set_trailing_comma(false);
}

fn with_header(inline: InlineTable) -> Table {
    inline
        .into_iter()
        .map(|(key, value)| (key, Item::Value(value)))
        .collect()
}

/// Keeps the spacing and the comment of the old value.
fn replace(old: &mut Value, mut new: Value) {
    *new.decor_mut() = old.decor().clone();
    *old = new;
}

/// A lone value is read as a list of one, and is made one here.
fn as_list(item: &mut Item) -> Option<&mut Array> {
    let value = item.as_value_mut()?;
    if !value.is_array() {
        let only = Value::from_iter([value.clone().decorated("", "")]);
        replace(value, only);
    }
    value.as_array_mut()
}
