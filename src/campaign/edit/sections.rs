//! The stretch of text that holds a turn or a player, and the changes that are made to it as text.

use std::ops::Range;

use super::key::Key;
use super::layout::line_ends_like;
use crate::campaign::model::Campaign;
use crate::problem::Span;

/// What each explanation that `next` writes starts with. Its examples have one `#`.
const EXPLANATION: &str = "\n## ";

pub(super) fn has_header(campaign: &Campaign, span: Span) -> bool {
    campaign.source.text[span.start as usize..].starts_with("[[")
}

/// Where the turns end. The pictures stay last, since nobody wants to scroll past them.
pub(super) fn end_of_turns(campaign: &Campaign) -> usize {
    let text = &campaign.source.text;
    let headers = campaign.players.iter().map(|player| player.span);
    let latest = headers
        .chain(campaign.turns.iter().map(|turn| turn.span))
        .max();
    let from = latest.map_or(0, |span| span.start as usize);
    let pictures = text[from..].rfind("\n[pictures]").map(|at| from + at + 1);
    pictures
        .filter(|&at| !text[at..].contains("\n["))
        .unwrap_or(text.len())
}

/// From a turn's or player's header to the next one's.
pub(super) fn section(campaign: &Campaign, (list, index): (Key, usize)) -> Option<Range<usize>> {
    let span = |index: usize| match list {
        Key::Turn => campaign.turns.get(index).map(|turn| turn.span),
        Key::Player => campaign
            .player_ids()
            .nth(index)
            .map(|id| campaign.players[id].span),
        _ => None,
    };
    let start = |span: Span| campaign.place(span).line().start;
    let header = span(index).filter(|&span| has_header(campaign, span))?;
    let first_turn = campaign
        .turns
        .first()
        .map(|turn| turn.span)
        .filter(|first| *first > header);
    let next = span(index + 1).or(first_turn.filter(|_| list == Key::Player));
    Some(start(header)..next.map_or_else(|| end_of_turns(campaign), start))
}

/// The end of a section's last line that is no comment. Those below it are about whatever comes next.
pub(super) fn end_of_keys(campaign: &Campaign, section: Range<usize>) -> usize {
    let lines = campaign.source.text[section.clone()]
        .split_inclusive('\n')
        .rev();
    let below = lines.take_while(|line| line.trim().is_empty() || line.trim().starts_with('#'));
    // Comments that touch the last key are the section's own.
    let below: Vec<&str> = below.collect();
    let from_gap = below
        .iter()
        .rev()
        .skip_while(|line| !line.trim().is_empty());
    section.end - from_gap.map(|line| line.len()).sum::<usize>()
}

/// The campaign's text with `table`, which starts with a header, put in at this byte.
pub(super) fn with_table_at(campaign: &Campaign, at: usize, table: &str) -> String {
    let text = &campaign.source.text;
    let (before, after) = text.split_at(at);
    let line_ends = before
        .chars()
        .rev()
        .filter(|&c| c != '\r')
        .take(2)
        .take_while(|&c| c == '\n');
    let above = "\n".repeat(2 - line_ends.count());
    let below = if after.is_empty() || after.starts_with(['\r', '\n']) {
        ""
    } else {
        "\n"
    };
    let table = line_ends_like(text, &format!("{above}{table}{below}"));
    [before, &table, after].concat()
}

pub fn has_examples(campaign: &Campaign, number: usize) -> bool {
    let turn = section(campaign, (Key::Turn, number - 1));
    turn.is_some_and(|turn| campaign.source.text[turn].contains(EXPLANATION))
}

/// The campaign's text with a blank turn's `body` shared out over a turn: the comments on its own keys, up to the
/// first empty line, go under its header, and the rest after its steps. `None` if it has had them, or has no header.
pub fn with_examples(campaign: &Campaign, number: usize, body: &str) -> Option<String> {
    let text = &campaign.source.text;
    let turn =
        section(campaign, (Key::Turn, number - 1)).filter(|_| !has_examples(campaign, number))?;
    let (header, rest) = text[turn.clone()].split_once('\n')?;
    let (keys, steps) = body.split_once("\n\n")?;
    let below = if turn.end == text.len() { "" } else { "\n" };
    let keys = line_ends_like(text, &format!("{keys}\n"));
    let steps = line_ends_like(text, &format!("\n\n{steps}{below}"));
    let mut text = text.clone();
    text.replace_range(turn, &format!("{header}\n{keys}{}{steps}", rest.trim_end()));
    Some(text)
}

/// The campaign's text without some lines of a turn, and without the empty lines that only parted those.
pub fn without_lines(campaign: &Campaign, number: usize, goes: impl Fn(&str) -> bool) -> String {
    let mut text = campaign.source.text.clone();
    let Some(turn) = section(campaign, (Key::Turn, number - 1)) else {
        return text;
    };
    let mut kept: Vec<&str> = Vec::new();
    let mut follows_gap = false;
    for line in campaign.source.text[turn.clone()].split_inclusive('\n') {
        let is_spare = follows_gap
            && line.trim().is_empty()
            && kept.last().is_some_and(|last| last.trim().is_empty());
        follows_gap = is_spare || goes(line.trim_end());
        if !follows_gap {
            kept.push(line);
        }
    }
    if follows_gap && turn.end == text.len() {
        kept.pop_if(|last| last.trim().is_empty());
    }
    text.replace_range(turn, &kept.concat());
    text
}
