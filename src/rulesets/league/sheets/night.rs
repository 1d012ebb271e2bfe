//! The round's sheet: its terms, the table, the fixtures and the news.

use serde::Serialize;

use super::round::{self, Entrant, Term};
use super::table::{self, Power, Row};
use crate::campaign::PlayerId;
use crate::rulesets::league::League;
use crate::sheets::pools::{self, Marked};
use crate::sheets::{Sheet, View};
use crate::words::story::{self, NewsLine};
use crate::words::{capitalised, shortened};

/// No page has room for more.
const MOST_NEWS: usize = 48;
const LONGEST_NOTE: usize = 160;

#[derive(Serialize)]
struct RoundPage<'a> {
    /// As in "Round 2 of 6".
    kicker: String,
    name: Option<&'a str>,
    story: Option<&'a str>,
    rule: Option<&'a str>,
    terms: Vec<Term>,
    has_sides: bool,
    /// With no map, the table has a page of its own, and these two are empty.
    powers: Vec<Power>,
    players: Vec<Row>,
    fixtures: Vec<[Entrant; 2]>,
    unpaired: Vec<PlayerId>,
    marks: Vec<Marked<'a>>,
    news: Option<Bulletin>,
}

#[derive(Serialize)]
struct Bulletin {
    title: String,
    headline: String,
    /// From the weightiest down, since the template keeps only as many as fit.
    lines: Vec<NewsLine>,
    count: usize,
}

pub fn sheet(view: &View<'_>) -> Sheet {
    let league = League::of(view.state);
    let round = league.round();
    let has_map = view.campaign.has_map();
    let has_sides = view.campaign.has_sides();
    let fixtures = league.fixtures();
    let is_unpaired =
        |player: &PlayerId| !fixtures.iter().any(|game| game.players.contains(player));
    let label = capitalised(&view.rules.turn_label(league.turn));
    let ranked = if has_map && has_sides {
        league.table()
    } else {
        Vec::new()
    };
    let page = RoundPage {
        kicker: match view.rules.turns {
            Some(last) => format!("{label} of {last}"),
            None => label,
        },
        name: round.name,
        story: round.story,
        rule: round.rule,
        terms: round::terms(league),
        has_sides,
        powers: if has_map {
            table::powers(view)
        } else {
            Vec::new()
        },
        players: table::rows(league, &ranked),
        unpaired: league.playing().filter(is_unpaired).collect(),
        fixtures: fixtures
            .iter()
            .map(|&game| round::entrants(league, game))
            .collect(),
        marks: pools::marks(view),
        news: bulletin(view),
    };
    Sheet::new("night-league", "Fixtures and news", &page)
}

fn bulletin(view: &View<'_>) -> Option<Bulletin> {
    let news = Some(story::current(view.outcome)).filter(|news| news.turn > 0)?;
    let mut lines = news.highlights();
    let count = lines.len();
    let is_idle = |line: &NewsLine| !line.worlds.iter().any(|world| news.changed.contains(world));
    lines.sort_by_key(|line| (line.topic, is_idle(line)));
    lines.truncate(MOST_NEWS);
    for line in &mut lines {
        line.note = line.note.as_ref().map(|note| shortened(note, LONGEST_NOTE));
    }
    Some(Bulletin {
        title: if news.open {
            format!("{} so far", news.label)
        } else {
            format!("Last {}", view.rules.turn_name)
        },
        headline: news.headline,
        lines,
        count,
    })
}
