//! As much of a turn's news as there is room for.

use super::lettering::{Face, POINT};
use crate::map::SpaceId;
use crate::words::shortened;
use crate::words::story::{News, NewsLine, Topic};

/// The measures of news-lines.typ: a line's pitch in ems, and what a new item adds in millimetres.
const PITCH: f64 = 1.18;
const GAP: f64 = 0.7;
const LONGEST_NOTE: usize = 160;

/// In millimetres, at `size` points.
pub fn height(lines: &[NewsLine], size: f64, column: f64) -> f64 {
    let height = |line: &NewsLine| {
        // A note is in the wider face.
        let face = if line.note.is_some() {
            Face::Text
        } else {
            Face::SlimBold
        };
        face.lines(&line.text(), size, column) * size * POINT * PITCH + GAP
    };
    lines.iter().map(height).sum()
}

/// Claims go first, then notes on games, and then the lightest of the rest. The last line says how many went.
pub fn fitting(mut lines: Vec<NewsLine>, size: f64, (column, room): (f64, f64)) -> Vec<NewsLine> {
    for note in lines.iter_mut().filter_map(|line| line.note.as_mut()) {
        *note = shortened(note, LONGEST_NOTE);
    }
    let mut left_out = 0;
    let with_more = |lines: &[NewsLine], left_out| -> Vec<NewsLine> {
        lines
            .iter()
            .cloned()
            .chain(NewsLine::more(left_out))
            .collect()
    };
    while height(&with_more(&lines, left_out), size, column) > room {
        let is_noted = |line: &NewsLine| line.note.is_some() && line.topic != Topic::Note;
        if let Some(filler) = lines.iter().rposition(NewsLine::is_filler) {
            lines.remove(filler);
        } else if let Some(noted) = lines.iter().rposition(is_noted) {
            lines[noted].note = None;
        } else if let Some(last) = NewsLine::lightest(&lines) {
            lines.remove(last);
        } else {
            break;
        }
        left_out += 1;
    }
    with_more(&lines, left_out)
}

/// The worlds that the map beside these lines must name: those that they tell of, and those that changed hands.
pub fn worlds(news: &News, lines: &[NewsLine]) -> Vec<SpaceId> {
    let told = lines.iter().flat_map(|line| &line.worlds);
    told.chain(&news.changed).copied().collect()
}
