//! Changing a campaign's text, and keeping the user's comments, order and layout.

mod layout;
mod salvage;
mod target;
mod values;

use layout::line_ends_like;
use target::Target;
use toml_edit::{DocumentMut, InlineTable, Value};
pub use values::{list, rows, table, unit};

use super::Campaign;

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

/// The campaign's text after `edits`, which are all in players or all in turns.
///
/// Only the turns or players that change go through toml_edit, so the rest stays byte for byte.
pub fn apply(campaign: &Campaign, edits: &[Edit]) -> Result<String, Problem> {
    let mut text = campaign.source.text.clone();
    let mut roots: Vec<Option<(&str, usize)>> = edits
        .iter()
        .map(|edit| edit.address().0.first().copied())
        .collect();
    roots.sort_unstable();
    roots.dedup();
    let mut elsewhere: Vec<&Edit> = Vec::new();
    // From the end backwards, so that the places of earlier tables still hold.
    for &root in roots.iter().rev() {
        let edits: Vec<&Edit> = edits
            .iter()
            .filter(|edit| edit.address().0.first().copied() == root)
            .collect();
        let section = root.and_then(|root| section(campaign, root, &text));
        match section.and_then(|range| Some((edited(&text[range.clone()], &edits, true)?, range))) {
            Some((changed, range)) => text.replace_range(range, &changed),
            None => elsewhere.extend(edits),
        }
    }
    if elsewhere.is_empty() {
        Ok(text)
    } else {
        edited(&text, &elsewhere, false).ok_or_else(|| uneditable(campaign))
    }
}

/// The campaign's text with one more turn, whose keys and comments are `body`.
pub fn append_turn(campaign: &Campaign, body: &str) -> Result<String, Problem> {
    let text = &campaign.source.text;
    let is_inline = match campaign.turns.first() {
        Some(turn) => !has_header(campaign, turn.span),
        None => text
            .parse::<DocumentMut>()
            .is_ok_and(|document| document.contains_key("turn")),
    };
    if is_inline {
        return apply(
            campaign,
            &[Edit::Insert(
                Address::default(),
                "turn",
                None,
                InlineTable::new(),
            )],
        );
    }
    let gap = ["\n\n", "\n", ""][text
        .chars()
        .rev()
        .filter(|&c| c != '\r')
        .take(2)
        .take_while(|&c| c == '\n')
        .count()];
    Ok(format!(
        "{text}{}",
        line_ends_like(text, &format!("{gap}[[turn]]\n{body}"))
    ))
}

/// The campaign's text with a blank turn's `body` shared out over its last turn: the comments on its own keys, up to
/// the first empty line, go under its header, and the rest after its steps. `None` if it has had them, or has no header.
pub fn comment_last_turn(campaign: &Campaign, body: &str) -> Option<String> {
    let text = &campaign.source.text;
    let turn = section(
        campaign,
        ("turn", campaign.turns.len().checked_sub(1)?),
        text,
    )?;
    let (header, rest) = text[turn.clone()]
        .split_once('\n')
        .filter(|_| !text[turn.clone()].contains("\n##"))?;
    let (keys, steps) = body.split_once("\n\n")?;
    let [keys, steps] =
        [format!("{keys}\n"), format!("\n\n{steps}")].map(|part| line_ends_like(text, &part));
    Some(format!(
        "{}{header}\n{keys}{}{steps}",
        &text[..turn.start],
        rest.trim_end()
    ))
}

fn uneditable(campaign: &Campaign) -> Problem {
    Problem::error(format!("{} is laid out in a way that cannot be changed safely", campaign.source.name))
        .hint("nothing was written; spell the keys as the manual does, with a [[turn]] header for each turn")
}

fn has_header(campaign: &Campaign, span: Span) -> bool {
    campaign.source.text[span.start as usize..].starts_with("[[")
}

/// From a turn's or player's header to the next one's. The last runs to the end of `text`.
fn section(
    campaign: &Campaign,
    (list, index): (&str, usize),
    text: &str,
) -> Option<std::ops::Range<usize>> {
    let span = |index: usize| match list {
        "turn" => campaign.turns.get(index).map(|turn| turn.span),
        _ => campaign.players.get(index).map(|player| player.span),
    };
    let start = |span: Span| campaign.place(span).line().start;
    let own = span(index).filter(|&span| has_header(campaign, span))?;
    Some(start(own)..span(index + 1).map_or(text.len(), start))
        .filter(|range| text.get(range.clone()).is_some())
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
    let changed = layout::below_own_comments(
        text,
        closing,
        salvage::unmasked(&document.to_string(), text),
    );
    Some(line_ends_like(text, &changed))
}
