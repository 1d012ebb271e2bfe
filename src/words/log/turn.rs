//! One turn's news as text: whole, or short enough for a chat.

use super::{Chapter, Story, render};
use crate::input::numbers::grouped;
use crate::play::Outcome;
use crate::problem::Problem;
use crate::words::story::{News, NewsLine, Placing};
use crate::words::text::Target;
use crate::words::{Wording, shortened};

/// What the common chats allow in one message.
const CHAT_LIMIT: usize = 2000;
/// More lines than this cannot fit, since the shortest takes over ten characters.
const MOST_LINES: usize = CHAT_LIMIT / 10;
/// The lengths to which notes are cut, in turn, before any line is dropped.
const NOTE_LENGTHS: [usize; 4] = [CHAT_LIMIT, 400, 160, 60];

pub fn whole(outcome: &Outcome<'_>, news: &News) -> Story {
    let wording = Wording::new(outcome.state.campaign, news.turn);
    let standing = |placing: &Placing| {
        let remark = match placing.gain {
            _ if placing.conceded => ", conceded".to_owned(),
            0 => String::new(),
            gain => format!(" ({gain:+})"),
        };
        format!("{}: {}{remark}", placing.name, wording.score(placing.score))
    };
    let lines = news.lines.iter().chain(&news.owed);
    let chapters = vec![
        Chapter {
            turn: None,
            heading: news.headline.clone(),
            lines: lines.map(NewsLine::text).collect(),
        },
        Chapter {
            turn: None,
            heading: "Standings".to_owned(),
            lines: news.standings.iter().map(standing).collect(),
        },
    ];
    Story {
        title: title(outcome, news),
        chapters,
    }
}

/// Notes are cut, and then the lightest lines dropped, until it fits one message.
pub fn brief(outcome: &Outcome<'_>, news: &News, target: Target) -> Result<String, Problem> {
    let mut lines = news.highlights();
    lines.extend(news.owed.clone());
    let mut note_lengths = NOTE_LENGTHS.into_iter();
    let mut left_out = 0;
    let told = |lines: &[NewsLine], left_out: usize| {
        let more = NewsLine::more(left_out);
        let story = short_story(outcome, news, lines.iter().chain(&more));
        render(&[story], target)
    };
    loop {
        if lines.len() <= MOST_LINES {
            let text = told(&lines, left_out)?;
            // Chats count in UTF-16, where an emoji is two.
            if text.encode_utf16().count() < CHAT_LIMIT {
                return Ok(text);
            }
        }

        if let Some(filler) = lines.iter().rposition(NewsLine::is_filler) {
            lines.remove(filler);
            left_out += 1;
        } else if let Some(length) = note_lengths.next() {
            for note in lines.iter_mut().filter_map(|line| line.note.as_mut()) {
                *note = shortened(note, length);
            }
        } else if let Some(last) = NewsLine::lightest(&lines) {
            lines.remove(last);
            left_out += 1;
        } else {
            return Ok(shortened(&told(&lines, left_out)?, CHAT_LIMIT / 2 - 2) + "\n");
        }
    }
}

fn short_story<'n>(
    outcome: &Outcome<'_>,
    news: &News,
    lines: impl Iterator<Item = &'n NewsLine>,
) -> Story {
    let score = |placing: &Placing| format!("{} {}", placing.name, grouped(placing.score));
    let playing = news.standings.iter().filter(|placing| !placing.conceded);
    let scores: Vec<String> = playing.map(score).collect();
    let standings = format!("Standings: {}.", scores.join(", "));
    Story {
        title: title(outcome, news),
        chapters: vec![Chapter {
            turn: None,
            heading: news.headline.clone(),
            lines: lines.map(NewsLine::text).chain([standings]).collect(),
        }],
    }
}

fn title(outcome: &Outcome<'_>, news: &News) -> String {
    format!("{}: {}", outcome.state.campaign.name, news.dated())
}
