//! Each turn's map and news.

use serde::Serialize;

use crate::campaign::PlayerId;
use crate::input::numbers::grouped;
use crate::sheets::bulletin;
use crate::sheets::kit::Sheet;
use crate::sheets::map::Plate;
use crate::sheets::view::View;
use crate::words::story::{self, News, NewsLine, Tale, Topic};

/// A long campaign is laid out in parts, so that every core works. Full pages of one, two or three turns divide this.
const TURNS_A_SHEET: usize = 12;
const MAP_SHARE: f64 = 0.56;
/// What a turn takes beside its map: its headline, and the gap to the next.
const HEADING: f64 = 23.0;

#[derive(Serialize)]
struct Turns<'a> {
    /// The campaign's story, which only the first sheet has.
    tales: Vec<Tale>,
    map_width: f64,
    turns: Vec<TurnEntry<'a>>,
}

#[derive(Serialize)]
struct TurnEntry<'a> {
    label: &'a str,
    /// The label, with the date.
    dated: String,
    headline: &'a str,
    figure: Option<Plate>,
    lines: Vec<NewsLine>,
    standings: Vec<TurnScore>,
    /// It may not fit one page.
    tall: bool,
}

#[derive(Serialize)]
struct TurnScore {
    player: PlayerId,
    score: String,
}

pub fn sheets(view: &View<'_>, news: &[News]) -> Vec<Sheet> {
    let has_map = view.campaign.has_map();
    let map_width = if has_map {
        view.page.width() * MAP_SHARE
    } else {
        0.0
    };
    // With no map, there is nothing to show of the set-up.
    let news = &news[usize::from(!has_map && news.len() > 1)..];
    let mut tales = story::saga(view.outcome);
    // A player's own mark could be taken for a rival side's.
    for player in tales.iter_mut().flat_map(|tale| &mut tale.players) {
        *player = view.state.contender_of(*player);
    }
    let sheet = |news: &[News]| {
        let turns = news.iter().map(|news| entry(view, news, map_width));
        let turns = Turns {
            tales: std::mem::take(&mut tales),
            map_width,
            turns: turns.collect(),
        };
        Sheet::new("chronicle", "Chronicle", &turns)
    };
    news.chunks(TURNS_A_SHEET).map(sheet).collect()
}

fn entry<'a>(view: &View<'_>, news: &'a News, map_width: f64) -> TurnEntry<'a> {
    let (claims, mut lines): (Vec<NewsLine>, Vec<NewsLine>) =
        news.highlights().into_iter().partition(NewsLine::is_filler);
    if !claims.is_empty() {
        let sentences: Vec<String> = claims.iter().map(NewsLine::sentence).collect();
        let worlds = claims.into_iter().flat_map(|claim| claim.worlds);
        lines.push(NewsLine::new(Topic::Claim, "", sentences.join(" ")).at(worlds));
    }
    lines.extend(news.owed.clone());
    // The end is the last word.
    lines.sort_by_key(|line| line.topic == Topic::Ending);

    let column = view.page.width() - map_width - 12.0;
    let room = (map_width, view.page.height() / 2.0 - HEADING);
    let named = bulletin::worlds(news, &lines);
    let playing = news.standings.iter().filter(|placing| !placing.conceded);
    TurnEntry {
        label: &news.label,
        dated: news.dated(),
        headline: &news.headline,
        figure: view.campaign.has_map().then(|| {
            view.rules
                .rule_set
                .map_figure(view, &news.after, &news.changed, &named, room)
        }),
        tall: bulletin::height(&lines, 9.0, column) > view.page.height() - 3.0 * HEADING,
        lines,
        standings: playing
            .map(|placing| TurnScore {
                player: placing.player,
                score: grouped(placing.score),
            })
            .collect(),
    }
}
