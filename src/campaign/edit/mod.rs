//! Changing a campaign's text, and keeping the user's comments, order and layout.

mod address;
mod key;
mod layout;
mod salvage;
mod sections;
mod target;
mod toml;
mod values;

pub use address::{Address, Edit};
pub use key::Key;
use layout::line_ends_like;
use sections::{end_of_turns, has_header, section, with_table_at};
pub use sections::{has_examples, with_examples, without_lines};
use target::Target;
use toml_edit::DocumentMut;
pub use values::{Table, Value, by_name, list, rows, table, unit};

use super::model::Campaign;
use crate::problem::Problem;

/// The campaign's text after `edits`.
///
/// Only the turns or players that change go through toml_edit, so the rest stays byte for byte.
pub fn apply(campaign: &Campaign, edits: &[Edit]) -> Result<String, Problem> {
    let mut text = campaign.source.text.clone();
    let mut roots: Vec<Option<(Key, usize)>> = edits
        .iter()
        .map(|edit| edit.address().0.first().copied())
        .collect();
    roots.sort_by_key(|&root| {
        (
            root.and_then(|root| section(campaign, root))
                .map(|range| range.start),
            root,
        )
    });
    roots.dedup();
    let mut elsewhere: Vec<&Edit> = Vec::new();
    // From the end backwards, so that the places of earlier tables still hold.
    for &root in roots.iter().rev() {
        let edits: Vec<&Edit> = edits
            .iter()
            .filter(|edit| edit.address().0.first().copied() == root)
            .collect();
        let section = root.and_then(|root| section(campaign, root));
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
                Key::Turn,
                None,
                Table::default(),
            )],
        );
    }
    Ok(with_table_at(
        campaign,
        end_of_turns(campaign),
        &format!("[[turn]]\n{body}"),
    ))
}

fn uneditable(campaign: &Campaign) -> Problem {
    Problem::error(format!("{} is laid out in a way that cannot be changed safely", campaign.source.name))
        .hint("nothing was written; spell the keys as the manual does, with a [[turn]] header for each turn")
}

/// In a section, the table that it starts with is the first of its list.
fn edited(text: &str, edits: &[&Edit], is_section: bool) -> Option<String> {
    let mut document: DocumentMut = salvage::masked(text).parse().ok()?;
    for edit in edits {
        let mut target = Target::Header(document.as_table_mut());
        for (depth, &(list, index)) in edit.address().0.iter().enumerate() {
            target = target.descend(
                list.word(),
                if is_section && depth == 0 { 0 } else { index },
            )?;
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
