//! Changing a campaign's text, and keeping the user's comments, order and layout.

mod layout;
mod salvage;

use layout::{delete_row, line_ends_like, push_row};
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, TableLike, Value};

use super::Campaign;
use crate::army::Profile;
use crate::input::names;
use crate::problem::{Problem, Span};

/// A table of the file: each list on the way down, and the position in it. Empty for the file itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address(Vec<(&'static str, usize)>);

impl Address {
    pub fn turn(index: usize) -> Self {
        Self(vec![("turn", index)])
    }

    pub fn player(index: usize) -> Self {
        Self(vec![("player", index)])
    }

    pub fn then(&self, list: &'static str, index: usize) -> Self {
        Self([self.0.as_slice(), &[(list, index)]].concat())
    }
}

#[derive(Clone, Debug)]
pub enum Edit {
    Set(Address, &'static str, Value),
    Remove(Address, &'static str),
    /// Adds a value to a list, which is made if need be. A word that is there already is not added again.
    Push(Address, &'static str, Value),
    /// Puts a table in a list at a position, or at its end. A new list takes the usual form for its key.
    Insert(Address, &'static str, Option<usize>, InlineTable),
    /// Takes the table at a position out of a list.
    Delete(Address, &'static str, usize),
    /// Sets a table, under a header of its own where the file allows one.
    SetTable(Address, &'static str, InlineTable),
}

impl Edit {
    fn address(&self) -> &Address {
        let (Self::Set(at, ..)
        | Self::Remove(at, _)
        | Self::Push(at, ..)
        | Self::Insert(at, ..)
        | Self::Delete(at, ..)
        | Self::SetTable(at, ..)) = self;
        at
    }
}

/// An inline table of these keys, in order.
pub fn table<'a>(entries: impl IntoIterator<Item = (&'a str, Value)>) -> InlineTable {
    entries.into_iter().collect()
}

/// A list on one line.
pub fn list<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Value {
    Value::Array(items.into_iter().collect())
}

/// A list with each table on a line of its own.
pub fn rows(tables: impl IntoIterator<Item = InlineTable>) -> Value {
    let mut array = Array::new();
    for table in tables {
        push_row(&mut array, None, table);
    }
    Value::Array(array)
}

/// A unit as the file has it.
pub fn unit(profile: &Profile) -> InlineTable {
    let stat =
        |stat: &crate::army::Stat| if stat.plus { stat.to_string().into() } else { i64::from(stat.number).into() };
    let optional: [(&str, Option<Value>); 5] = [
        ("models", (profile.models > 1).then(|| i64::from(profile.models).into())),
        ("wargear", (!profile.wargear.is_empty()).then(|| profile.wargear.as_str().into())),
        (
            "stats",
            (!profile.stats.is_empty())
                .then(|| table(profile.stats.iter().map(|(key, value)| (key.as_str(), stat(value)))).into()),
        ),
        ("armour", profile.armour.map(|facings| list(facings.map(i64::from)))),
        ("tags", (!profile.tags.is_empty()).then(|| list(&profile.tags))),
    ];
    let needed = [
        ("name", profile.name.as_str().into()),
        ("kind", profile.kind.key().into()),
        ("points", i64::from(profile.points).into()),
    ];
    table(needed.into_iter().chain(optional.into_iter().filter_map(|(key, value)| Some((key, value?)))))
}

/// The campaign's text after `edits`, which are all in players or all in turns.
///
/// Only the turns or players that change go through toml_edit, so the rest stays byte for byte.
pub fn apply(campaign: &Campaign, edits: &[Edit]) -> Result<String, Problem> {
    let mut text = campaign.source.text.clone();
    let mut roots: Vec<Option<(&str, usize)>> = edits.iter().map(|edit| edit.address().0.first().copied()).collect();
    roots.sort_unstable();
    roots.dedup();
    let mut elsewhere: Vec<&Edit> = Vec::new();
    // From the end backwards, so that the places of earlier tables still hold.
    for &root in roots.iter().rev() {
        let edits: Vec<&Edit> = edits.iter().filter(|edit| edit.address().0.first().copied() == root).collect();
        let section = root.and_then(|root| section(campaign, root, &text));
        match section.and_then(|range| Some((edited(&text[range.clone()], &edits, true)?, range))) {
            Some((changed, range)) => text.replace_range(range, &changed),
            None => elsewhere.extend(edits),
        }
    }
    if elsewhere.is_empty() { Ok(text) } else { edited(&text, &elsewhere, false).ok_or_else(|| uneditable(campaign)) }
}

/// The campaign's text with one more turn, whose keys and comments are `body`.
pub fn append_turn(campaign: &Campaign, body: &str) -> Result<String, Problem> {
    let text = &campaign.source.text;
    let is_inline = match campaign.turns.first() {
        Some(turn) => !has_header(campaign, turn.span),
        None => text.parse::<DocumentMut>().is_ok_and(|document| document.contains_key("turn")),
    };
    if is_inline {
        return apply(campaign, &[Edit::Insert(Address::default(), "turn", None, InlineTable::new())]);
    }
    let gap = ["\n\n", "\n", ""][text.chars().rev().filter(|&c| c != '\r').take(2).take_while(|&c| c == '\n').count()];
    Ok(format!("{text}{}", line_ends_like(text, &format!("{gap}[[turn]]\n{body}"))))
}

fn uneditable(campaign: &Campaign) -> Problem {
    Problem::error(format!("{} is laid out in a way that cannot be changed safely", campaign.source.name))
        .hint("nothing was written; spell the keys as the manual does, with a [[turn]] header for each turn")
}

fn has_header(campaign: &Campaign, span: Span) -> bool {
    campaign.source.text[span.start as usize..].starts_with("[[")
}

/// From a turn's or player's header to the next one's. The last runs to the end of `text`.
fn section(campaign: &Campaign, (list, index): (&str, usize), text: &str) -> Option<std::ops::Range<usize>> {
    let span = |index: usize| match list {
        "turn" => campaign.turns.get(index).map(|turn| turn.span),
        _ => campaign.players.get(index).map(|player| player.span),
    };
    let start = |span: Span| campaign.place(span).line().start;
    let own = span(index).filter(|&span| has_header(campaign, span))?;
    Some(start(own)..span(index + 1).map_or(text.len(), start)).filter(|range| text.get(range.clone()).is_some())
}

/// In a section, the table that it starts with is the first of its list.
fn edited(text: &str, edits: &[&Edit], is_section: bool) -> Option<String> {
    let mut document: DocumentMut = salvage::masked(text).parse().ok()?;
    for edit in edits {
        let mut target = Target::Header(document.as_table_mut());
        for (depth, &(list, index)) in edit.address().0.iter().enumerate() {
            target = target.descend(list, if is_section && depth == 0 { 0 } else { index })?;
        }
        target.change(edit)?;
    }
    let closing = document.trailing().as_str().unwrap_or_default();
    let changed = layout::below_own_comments(text, closing, salvage::unmasked(&document.to_string(), text));
    Some(line_ends_like(text, &changed))
}

enum Target<'a> {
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
        self.table().iter().map(|(typed, _)| typed).find(|typed| names::same_keyword(typed, key)).map(str::to_owned)
    }

    fn descend(mut self, list: &str, index: usize) -> Option<Self> {
        let key = self.spelling(list)?;
        let item = match self {
            Self::Header(table) => table.get_mut(&key)?,
            Self::Inline(table) => TableLike::get_mut(table, &key)?,
        };
        let value = match item {
            Item::ArrayOfTables(tables) => return tables.get_mut(index).map(Self::Header),
            item => as_list(item)?.get_mut(index)?,
        };
        if value.is_str() {
            let name = table([("name", value.clone().decorated(" ", " "))]);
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
        let comments = self.item(key).map(|old| salvage::comments_in(old)).unwrap_or_default();
        self.put(key, value);
        if let (Some(key), Self::Header(table)) = (self.spelling(key).filter(|_| !comments.is_empty()), self)
            && let Some(mut key) = table.key_mut(&key)
        {
            let above = key.leaf_decor().prefix().and_then(|raw| raw.as_str()).unwrap_or_default().to_owned();
            key.leaf_decor_mut().set_prefix(above + &comments);
        }
    }

    fn put(&mut self, key: &str, mut value: Value) {
        if let Some(old) = self.item(key).and_then(Item::as_value_mut) {
            return replace(old, value);
        }
        self.remove(key);
        if let Self::Inline(table) = self {
            // The space before the closing brace belongs to the last value.
            let last = table.iter_mut().last().map(|(_, last)| last.decor_mut());
            if let Some(decor) = last.filter(|decor| decor.suffix().and_then(|raw| raw.as_str()) == Some(" ")) {
                decor.set_suffix("");
            }
            table.set_trailing_comma(false);
            value.decor_mut().clear();
        }
        self.table().insert(key, Item::Value(value));
    }

    /// Comments above the key stay, above the next one.
    fn remove(&mut self, key: &str) {
        let Some(key) = self.spelling(key) else { return };
        let table = self.table();
        let above = table.key(&key).and_then(|key| key.leaf_decor().prefix()?.as_str()).unwrap_or_default().to_owned();
        let next = table.iter().skip_while(|(other, _)| *other != key).skip(1).find(|(_, item)| item.is_value());
        if let Some(mut next) =
            next.map(|(next, _)| next.to_owned()).and_then(|next| table.key_mut(&next)).filter(|_| above.contains('#'))
        {
            let own = next.leaf_decor().prefix().and_then(|raw| raw.as_str()).unwrap_or_default().to_owned();
            next.leaf_decor_mut().set_prefix(above + &own);
        }
        table.remove(&key);
    }

    fn change(mut self, edit: &Edit) -> Option<()> {
        match edit {
            Edit::Set(_, key, value) => self.set(key, value.clone()),
            Edit::Remove(_, key) => self.remove(key),
            Edit::Push(_, key, value) => match self.item(key) {
                Some(item) => {
                    let array = as_list(item)?;
                    if !array.iter().any(|old| value.is_str() && old.as_str() == value.as_str()) {
                        array.push(value.clone());
                    }
                }
                None => self.set(key, list([value.clone()])),
            },
            Edit::Insert(_, key, position, new) => self.insert(key, *position, new.clone())?,
            Edit::Delete(_, key, position) => match self.item(key)? {
                Item::ArrayOfTables(tables) => drop((*position < tables.len()).then(|| tables.remove(*position))?),
                item => delete_row(as_list(item)?, *position)?,
            },
            Edit::SetTable(_, key, new) => self.set_table(key, new.clone()),
        }
        Some(())
    }

    fn insert(&mut self, key: &str, position: Option<usize>, new: InlineTable) -> Option<()> {
        let takes_headers = matches!(self, Self::Header(_)) && matches!(key, "turn" | "step" | "army");
        if self.item(key).is_none() {
            if takes_headers {
                self.table().insert(key, Item::ArrayOfTables(ArrayOfTables::new()));
            } else {
                self.set(key, Array::new().into());
            }
        }
        match self.item(key)? {
            Item::ArrayOfTables(tables) => {
                let mut all: Vec<Table> = tables.iter().cloned().collect();
                all.insert(position.unwrap_or(all.len()).min(all.len()), with_header(new));
                *tables = all.into_iter().collect();
            }
            item => push_row(as_list(item)?, position, new),
        }
        Some(())
    }

    fn set_table(&mut self, key: &str, new: InlineTable) {
        if let Some(Item::Table(old)) = self.item(key) {
            let mut old = Target::Header(old);
            new.into_iter().for_each(|(key, value)| old.set(&key, value));
        } else if matches!(self, Self::Header(_)) && self.item(key).is_none() {
            self.table().insert(key, Item::Table(with_header(new)));
        } else {
            self.set(key, new.into());
        }
    }
}

fn with_header(inline: InlineTable) -> Table {
    inline.into_iter().map(|(key, value)| (key, Item::Value(value))).collect()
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
        let only = list([value.clone().decorated("", "")]);
        replace(value, only);
    }
    value.as_array_mut()
}
