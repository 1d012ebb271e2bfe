//! The front: each world with its holder, its levels and its bonus.

use serde::Serialize;

use super::round;
use super::sky::Sky;
use super::table::{self, Scoreboard, evenly};
use crate::campaign::PlayerId;
use crate::input::numbers::{counted, grouped};
use crate::map::SpaceId;
use crate::rules::KindId;
use crate::rulesets::league::{Contest, League, Scoring};
use crate::sheets::art::Point;
use crate::sheets::lettering::{self, Face};
use crate::sheets::map::{Note, Overlay, Plate};
use crate::sheets::slip::BattleRule;
use crate::sheets::{Sheet, View};
use crate::words::story::Snapshot;

/// The measures of map-league.typ, in millimetres.
const NAME: f64 = 6.9;
const LINE: f64 = 3.9;
const FOOT: f64 = 7.0;
/// Small figures must make the worlds this much larger to be worth it.
const FOR_SMALL: f64 = 1.4;
/// Worlds that would be smaller go on to another page.
const LEAST_RADIUS: f64 = 6.5;
const MOST_ON_A_PAGE: usize = 24;

/// How the contenders' levels are set.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Style {
    /// In one row under the name, with a box under each.
    Under,
    /// In a list beside the world.
    Large,
    Small,
}

impl Style {
    /// The width and height of one level.
    fn cell(self) -> Point {
        match self {
            Self::Under => (14.5, 13.6),
            Self::Large => (23.0, 7.6),
            Self::Small => (14.5, 5.6),
        }
    }

    fn across(self, contenders: usize) -> usize {
        match self {
            Self::Under => contenders.max(1),
            Self::Small if contenders > 6 => 2,
            _ => 1,
        }
    }
}

#[derive(Serialize)]
struct Front<'a> {
    first: bool,
    scoreboard: &'a Scoreboard,
    plate: Plate,
    /// The width of a caption, and the height of its name and of what follows that.
    width: f64,
    heights: [f64; 2],
    style: Style,
    cell: Point,
    levels_across: usize,
    has_boxes: bool,
    worlds: Vec<Caption<'a>>,
    hint: &'a str,
    bonuses: &'a [BattleRule],
}

#[derive(Serialize)]
struct Caption<'a> {
    at: Point,
    beside: Point,
    name: &'a str,
    /// As in "Foundry world: Fresh Munitions".
    about: String,
    levels: Vec<Level>,
}

#[derive(Serialize)]
struct Level {
    contender: PlayerId,
    level: u32,
    /// The points that are on the world so far.
    tally: Option<String>,
}

pub fn sheets(view: &View<'_>) -> Vec<Sheet> {
    let league = League::of(view.state);
    let scoreboard = table::scoreboard(view);
    let bonuses = round::bonuses(view);
    let hint = hint(view);
    let width = view.page.width();
    let texts = bonuses
        .iter()
        .map(|bonus| format!("{}. {}", bonus.name, bonus.text));
    let lines = |text: String| Face::Slim.lines(&text, 9.0, width - 14.0);
    let foot = FOOT + (LINE + 0.4) * texts.chain([hint.clone()]).map(lines).sum::<f64>();
    let room = (
        width,
        (view.page.height() - scoreboard.height - foot).max(120.0),
    );

    let all: Vec<SpaceId> = view.map.ids().collect();
    let fits = |&count: &usize| {
        all.chunks(count)
            .all(|worlds| arrange(view, worlds, room).0.radius >= LEAST_RADIUS)
    };
    let pages = view
        .options
        .poster
        .map_or(1, |(across, down)| across * down);
    let most = all.len().div_ceil(pages).min(MOST_ON_A_PAGE);
    let mut counts = (1..=most).rev().map(|most| evenly(all.len(), most));
    let on_a_page = counts.find(fits).unwrap_or(1);

    let snapshot = Snapshot::now(view.state);
    let page = |(index, worlds): (usize, &[SpaceId])| {
        let (sky, style) = arrange(view, worlds, room);
        let caption = |(&world, centre)| Caption {
            at: sky.under(centre),
            beside: sky.beside(centre),
            name: view.map.label(world),
            about: about(view, world),
            levels: levels(league, world),
        };
        let front = Front {
            first: index == 0,
            scoreboard: &scoreboard,
            plate: sky.draw(view, &snapshot, worlds).sized(room),
            width: sky.caption.0,
            heights: text_heights(view, worlds, sky.caption.0),
            style,
            cell: style.cell(),
            levels_across: style.across(league.in_contention().count()),
            has_boxes: view.is_for_pencil(),
            worlds: worlds.iter().zip(sky.centres()).map(caption).collect(),
            hint: &hint,
            bonuses: &bonuses,
        };
        Sheet::new("map-league", "The front", &front)
    };
    all.chunks(on_a_page).enumerate().map(page).collect()
}

/// In the style that leaves the worlds largest.
fn arrange(view: &View<'_>, worlds: &[SpaceId], room: Point) -> (Sky, Style) {
    let contenders = view.state.in_contention().count();
    let set_in = |style: Style| {
        let across = style.across(contenders);
        let (width, height) = style.cell();
        let levels = (
            width * across as f64,
            height * contenders.div_ceil(across) as f64,
        );
        let text = |width| text_heights(view, worlds, width).iter().sum::<f64>();
        let sky = match style {
            Style::Under => Sky::within(worlds.len(), room, (0.0, 0.0), |width| {
                // Rows that nearly met would read as one.
                if levels.0 + 1.0 > width {
                    f64::MAX
                } else {
                    text(width) + levels.1
                }
            }),
            _ => Sky::within(worlds.len(), room, levels, text),
        };
        (sky, style)
    };
    let merit = |(sky, style): &(Sky, Style)| match style {
        Style::Small => sky.radius / FOR_SMALL,
        _ => sky.radius,
    };
    let better = |best, next| {
        if merit(&next) > merit(&best) {
            next
        } else {
            best
        }
    };
    [Style::Large, Style::Small]
        .map(set_in)
        .into_iter()
        .fold(set_in(Style::Under), better)
}

/// Of the tallest name, and of the most that is said about a world.
fn text_heights(view: &View<'_>, worlds: &[SpaceId], width: f64) -> [f64; 2] {
    let most =
        |lines: &dyn Fn(SpaceId) -> f64| worlds.iter().copied().map(lines).fold(1.0, f64::max);
    let names = most(&|world| Face::Display.lines(view.map.label(world), 10.0, 0.97 * width));
    let abouts = most(&|world| Face::Slim.lines(&about(view, world), 9.0, width));
    [
        NAME.max(names * lettering::pitch(10.0) + 0.6),
        abouts * LINE + 0.6,
    ]
}

fn about(view: &View<'_>, world: SpaceId) -> String {
    let league = League::of(view.state);
    let id = league.spaces[world].kind;
    let kind = league.kind(world);
    let particulars = particulars(league, id);
    let name = match league.native(world) {
        Some(native) => format!("Home of {}", view.campaign.player(native)),
        None if id == view.rules.usual_kind() && particulars.is_empty() => String::new(),
        None => kind.name.clone(),
    };
    name + &particulars
}

/// What follows a kind's name, as in ", worth 2: Dug In". What is usual goes unsaid.
fn particulars(league: League<'_>, id: KindId) -> String {
    let kind = league.rules.kind(id);
    let rules = &league.settings.kinds[id];
    let is_scored = league.settings.scoring != Scoring::Points && !kind.unownable;
    let is_priced = league.settings.contest == Contest::Take;
    let parts = [
        (is_scored && kind.score != 1).then(|| format!(", worth {}", kind.score)),
        (is_priced && rules.price != 1)
            .then(|| format!(", costs {}", counted(rules.price, "spoil"))),
        rules
            .bonus
            .as_ref()
            .map(|bonus| format!(": {}", bonus.name)),
    ];
    parts.into_iter().flatten().collect()
}

fn levels(league: League<'_>, world: SpaceId) -> Vec<Level> {
    let level = |contender| Level {
        contender,
        level: league.level(world, contender),
        tally: Some(league.tally_on(world, contender))
            .filter(|&points| points != 0 && league.open)
            .map(grouped),
    };
    let contenders = league.in_contention();
    contenders
        .filter(|_| !league.kind(world).unownable)
        .map(level)
        .collect()
}

fn hint(view: &View<'_>) -> String {
    let settings = League::of(view.state).settings;
    let pencil = match settings.contest {
        _ if !view.is_for_pencil() => "",
        Contest::Tally => " Add up each one’s points there in the box, in pencil.",
        _ => " After a game, pencil the new levels in the boxes.",
    };
    format!(
        "A world bears its holder’s mark. With it is everyone’s level there, from {} to {}.{pencil}",
        settings.levels.least, settings.levels.most
    )
}

/// For the hex map.
pub fn overlay(view: &View<'_>) -> Overlay {
    let league = League::of(view.state);
    let kinds = KindId::all(league.settings.kinds.len());
    let note =
        |bonus: BattleRule| Note::listing("Bonus", [format!("{}. {}", bonus.name, bonus.text)]);
    Overlay {
        kind_remarks: kinds.map(|kind| particulars(league, kind)).collect(),
        notes: round::bonuses(view).into_iter().filter_map(note).collect(),
        ..Overlay::default()
    }
}
