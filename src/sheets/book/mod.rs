//! The campaign book: all that is printed once, and kept.

mod cover;
mod setting;

use super::kit::Sheet;
use super::view::View;
use super::{blips, rules, tables};

pub fn sheets(view: &View<'_>) -> Vec<Sheet> {
    let story = paragraphs(&view.campaign.story);
    let (on_cover, inside) = if cover::has_room_for(view, &story) {
        (story.as_slice(), &[][..])
    } else {
        (&[][..], story.as_slice())
    };
    let has_fog = view.rules.fog_of_war;
    let mut sheets = Vec::from_iter(setting::sheet(view, inside));
    sheets.push(rules::sheet(view));
    sheets.extend(tables::sheets(view));
    sheets.extend(has_fog.then(|| blips::reference(view.rules)));
    sheets.insert(0, cover::sheet(view, on_cover, sheets.len()));
    sheets.into_iter().map(Sheet::timeless).collect()
}

/// A blank line parts two paragraphs. In a story with none, so does the end of a line that ends a sentence.
fn paragraphs(story: &str) -> Vec<String> {
    let lines: Vec<&str> = story.trim().lines().map(str::trim).collect();
    let has_blank_line = lines.contains(&"");
    let runs_on = |line: &&str, next: &&str| {
        let ends_sentence = line.ends_with(['.', '!', '?', '"', '”', '…']);
        !line.is_empty() && !next.is_empty() && (has_blank_line || !ends_sentence)
    };
    lines
        .chunk_by(runs_on)
        .map(|lines| lines.join(" "))
        .filter(|paragraph| !paragraph.is_empty())
        .collect()
}
