//! Changing a campaign's text, and keeping the user's comments, order and layout.

mod address;
mod key;
mod layout;
mod salvage;
mod sections;
mod steps;
mod target;
mod toml;
mod values;

use address::Segment;
pub use address::{Address, Edit};
pub use key::Key;
use layout::line_ends_like;
use sections::{end_of_keys, end_of_turns, has_header, section, with_table_at};
pub use sections::{has_examples, with_examples, without_lines};
pub use steps::append_steps;
use target::Target;
use toml_edit::DocumentMut;
pub use values::{Table, Value, by_name, list, rows, table, unit};

use super::model::Campaign;
use crate::problem::{Problem, Span};

/// For a turn that is added before its night. Another below it would make it count as played.
pub const OPENED_EARLY: &str =
    "# Opened by a change. Its night goes in this turn too, so add no new turn for it.\n";

/// The campaign's text after `edits`.
///
/// Only the turns or players that change go through toml_edit, so the rest stays byte for byte.
pub fn apply(campaign: &Campaign, edits: &[Edit]) -> Result<String, Problem> {
    let mut text = campaign.source.text.clone();
    let mut roots: Vec<Option<(Key, usize)>> =
        edits.iter().map(|edit| edit.address().root()).collect();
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
            .filter(|edit| edit.address().root() == root)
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
    if has_inline_turns(campaign) {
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

fn has_inline_turns(campaign: &Campaign) -> bool {
    match campaign.turns.first() {
        Some(turn) => !has_header(campaign, turn.span),
        None => (campaign.source.text.parse::<DocumentMut>())
            .is_ok_and(|document| document.contains_key("turn")),
    }
}

/// The campaign's text with one more player.
pub fn append_player(campaign: &Campaign, player: Table) -> Result<String, Problem> {
    let insert = Edit::Insert(Address::default(), Key::Player, None, player);
    let last = section(campaign, (Key::Player, campaign.player_ids().len() - 1));
    match last.zip(edited("", &[&insert], false)) {
        Some((last, table)) => Ok(with_table_at(
            campaign,
            end_of_keys(campaign, last),
            table.trim_start(),
        )),
        None => apply(campaign, &[insert]),
    }
}

/// The campaign's text with each of these strings or keys, which do not overlap, retyped.
pub fn retyped(campaign: &Campaign, mut strings: Vec<(Span, String)>) -> String {
    let mut text = campaign.source.text.clone();
    strings.sort();
    strings.dedup();
    for (span, new) in strings.into_iter().rev() {
        let range = span.start as usize..span.end as usize;
        let is_key = text[range.end..]
            .trim_start_matches([' ', '\t'])
            .starts_with(['=', '.']);
        let typed = if is_key {
            toml_edit::Key::new(new).to_string()
        } else {
            toml_edit::Value::from(new).to_string()
        };
        text.replace_range(range, &typed);
    }
    text
}

fn uneditable(campaign: &Campaign) -> Problem {
    Problem::error(format!("{} is laid out in a way that cannot be changed safely", campaign.source.name))
        .hint("nothing was written; spell the keys as the manual does, with a [[turn]] header for each turn")
}

/// In a section, the table that it starts with is the first of its list.
fn edited(text: &str, edits: &[&Edit], is_section: bool) -> Option<String> {
    let tables: Vec<&str> = edits
        .iter()
        .flat_map(|edit| edit.address().tables())
        .collect();
    let mut document: DocumentMut = salvage::masked(text, &tables).parse().ok()?;
    for edit in edits {
        let mut target = Target::Header(document.as_table_mut());
        for (depth, segment) in edit.address().0.iter().enumerate() {
            target = match *segment {
                Segment::Item(list, _) if is_section && depth == 0 => {
                    target.descend(list.word(), 0)
                }
                Segment::Item(list, index) => target.descend(list.word(), index),
                Segment::Table(ref key) => target.enter(key, depth == 0),
            }?;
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
