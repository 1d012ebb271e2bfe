//! The book's first page: title, art, story, contents and players.

use serde::Serialize;

use crate::campaign::PlayerId;
use crate::campaign::print::Ink;
use crate::input::numbers::counted;
use crate::sheets::art::{self, Drawing};
use crate::sheets::kit::Sheet;
use crate::sheets::lettering::Face;
use crate::sheets::view::View;
use crate::sheets::{lettering, page};

/// The measures of cover.typ, in millimetres. Its art shrinks if they prove too small.
const FRAME: f64 = 2.6;
const SIDES: f64 = 20.0;
const TITLE: f64 = 46.0;
const PADDING: f64 = 20.0;
const LINE: f64 = 4.5;
const STORY_SHARE: f64 = 0.54;
const MOST_STORY_LINES: f64 = 12.0;
const LEAST_ART: f64 = 60.0;
/// The rules have more chapters than one.
const FURTHER_CHAPTERS: usize = 2;
const MOST_BANNERS: usize = 10;

#[derive(Serialize)]
struct Cover<'a> {
    kicker: String,
    art: Option<Drawing>,
    story: &'a [String],
    /// The sides, if there are any.
    players: Vec<PlayerId>,
    across: usize,
    /// Under each side, its players.
    members: Vec<String>,
    /// Those who are too many for a banner each.
    roll: String,
}

pub fn has_room_for(view: &View<'_>, story: &[String]) -> bool {
    story_lines(view, story) <= MOST_STORY_LINES
}

/// `later` is the number of sheets that follow it.
pub fn sheet(view: &View<'_>, story: &[String], later: usize) -> Sheet {
    let state = view.state;
    let campaign = view.campaign;
    let names = |players: Vec<PlayerId>| {
        let names = players.into_iter().map(|player| campaign.player(player));
        Vec::from_iter(names).join(", ")
    };
    let (players, roll) = match Vec::from_iter(campaign.contenders()) {
        few if few.len() <= MOST_BANNERS => (few, String::new()),
        many => (Vec::new(), names(many)),
    };
    let on_side = |&side: &PlayerId| {
        let playing = state.playing();
        names(
            playing
                .filter(|&player| state.players[player].side == Some(side))
                .collect(),
        )
    };
    let members: Vec<String> = players.iter().map(on_side).collect();
    let across = players
        .len()
        .div_ceil(players.len().div_ceil(5).max(1))
        .max(1);
    let chapters = (later + FURTHER_CHAPTERS) as f64;
    let lines = if story.is_empty() {
        (chapters / 2.0).ceil()
    } else {
        story_lines(view, story).max(chapters)
    };
    let title_lines = Face::Display.lines(&view.campaign.name, 18.0, inner_width(view));
    let taken = TITLE
        + 7.0 * (title_lines - 1.0)
        + PADDING
        + LINE * lines
        + banners_height(view, &players, &members, across)
        + LINE * (lettering::lines(&roll, 9.0, inner_width(view)) - 1.0);
    let height = (view.page.height() + page::HEADER - FRAME - taken).max(LEAST_ART);
    let width = view.page.width() - FRAME;
    let length = state.rules.turns.map_or_else(
        || format!("for {}", counted(campaign.player_ids().len(), "player")),
        |turns| format!("in {}", counted(turns, &state.rules.turn_name)),
    );
    let cover = Cover {
        kicker: format!("{} · a campaign {length}", state.rules.name),
        art: (view.options.ink != Ink::Low)
            .then(|| art::cover(&campaign.name, width, height, campaign.has_map())),
        story,
        players,
        across,
        members,
        roll,
    };
    Sheet::new("cover", "Campaign book", &cover).listing(later)
}

fn inner_width(view: &View<'_>) -> f64 {
    view.page.width() - FRAME - SIDES
}

fn story_lines(view: &View<'_>, story: &[String]) -> f64 {
    let column = STORY_SHARE * inner_width(view);

    let lines = |paragraph: &String| lettering::lines(paragraph, 9.5, column) + 0.2;
    story.iter().map(lines).sum()
}

fn banners_height(view: &View<'_>, players: &[PlayerId], members: &[String], across: usize) -> f64 {
    let column = inner_width(view) / across as f64 - 3.0;
    let mark = if players.len() <= 5 { 14.0 } else { 10.0 };
    let height = |(&player, members): (&PlayerId, &String)| {
        let entry = &view.campaign.players[player];
        let lines = lettering::lines(&entry.name, 9.0, column)
            + Face::Display.lines(&entry.faction, 9.0, column)
            + (Face::Slim.lines(members, 9.0, column) - 1.0);
        mark + 4.0 + 3.6 * lines
    };
    let heights: Vec<f64> = players.iter().zip(members).map(height).collect();
    let tallest = |row: &[f64]| row.iter().copied().fold(0.0, f64::max);
    heights.chunks(across).map(tallest).sum()
}
