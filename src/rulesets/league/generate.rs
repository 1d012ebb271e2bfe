//! A new league: its rounds, and a few worlds or a patch of hexes to fight over.

use serde::Serialize;
use serde_json::{Value, json};

use super::{Contest, Rulebook, Settings};
use crate::dice::Dice;
use crate::generate::candidate::Candidate;
use crate::generate::deal::{self, Wishes};
use crate::generate::grid::{CENTRE, Grid};
use crate::generate::outline::{Extent, outline};
use crate::generate::{Layout, Offer, Opening, Size, search};
use crate::limits;
use crate::map::{Hex, Map, Space, SpaceId};
use crate::rules::{Edition, Rules};
use crate::traits::Generate;

const ROUNDS: u32 = 6;
const FIRST_SIZE: u32 = 500;
const LAST_SIZE: u32 = 2000;
const SIZE_STEP: u32 = 250;
/// For each sixth of a campaign. They rise late and steeply, so that the halfway leader can be caught.
const STAKES: [u32; 6] = [1, 1, 1, 2, 3, 5];
const PLACINGS: [[u32; 2]; 6] = [[2, 1], [2, 1], [2, 1], [4, 2], [6, 3], [8, 4]];
/// A contender's first level on its home.
const HOME_LEVEL: u32 = 2;

const BONUS_KINDS: [&str; 5] = ["foundry", "city", "fortress", "port", "relay"];
const FEWEST_WORLDS: usize = 6;
const MOST_WORLDS: usize = 12;
/// Nobody moves across a league's hexes, so homes can be close and the map small.
const HOMES_APART: u32 = 2;
/// Small, medium and large, from two homes up.
const EXTENTS: [[Extent; 3]; 9] = [
    [Extent(15, 2), Extent(19, 2), Extent(31, 3)],
    [Extent(16, 2), Extent(19, 2), Extent(34, 3)],
    [Extent(27, 2), Extent(27, 2), Extent(37, 3)],
    [Extent(26, 2), Extent(31, 3), Extent(46, 3)],
    [Extent(31, 3), Extent(37, 3), Extent(55, 4)],
    [Extent(35, 3), Extent(37, 3), Extent(61, 4)],
    [Extent(37, 3), Extent(43, 3), Extent(61, 4)],
    [Extent(37, 3), Extent(49, 3), Extent(67, 4)],
    [Extent(53, 4), Extent(57, 4), Extent(69, 4)],
];

impl Generate for Rulebook {
    fn offer(&self, rules: &Rules) -> Offer {
        let contest = Settings::of(rules).contest;
        let line = match contest {
            Contest::None => {
                "Play whoever you like, and climb a points table. There is no map, and any wargame will do."
            }
            Contest::Shift => {
                "Play whoever you like. Each win pushes your side's hold on one of a few worlds."
            }
            Contest::Tally => {
                "Play whoever you like. Results pile up on a few worlds, which fall when the round closes."
            }
            Contest::Take => "Play whoever you like. Win, and then take hexes on a map.",
        };
        let mut offer = Offer::new(rules, line);
        offer.night = "round";
        offer.nights = ROUNDS;
        offer.is_open_ended = false;
        offer.has_sides = true;
        offer.has_map = contest != Contest::None;
        offer.most_players = *limits::CLUB_PLAYERS.end();
        if !offer.has_map {
            offer.most_without_sides = offer.most_players;
        }
        for edition in &mut offer.editions {
            if edition.value == Edition::Original {
                edition.label = "An earlier edition, or another wargame";
            }
        }
        offer
    }

    fn deal_map(&self, rules: &Rules, homes: usize, size: Size, dice: &mut Dice) -> Option<Layout> {
        match Settings::of(rules).contest {
            Contest::None => None,
            Contest::Shift | Contest::Tally => Some(few_worlds(homes, size, dice)),
            Contest::Take => Some(search::fair(dice, |dice| {
                let extent = EXTENTS[homes - limits::PLAYERS.start()][size as usize];
                let grid = outline(homes, HOMES_APART, extent, dice);
                Candidate::new(&grid, &self.deal_kinds(rules, &grid, dice), false, rules)
            })),
        }
    }

    fn deal_kinds(&self, rules: &Rules, grid: &Grid, dice: &mut Dice) -> Vec<&'static str> {
        let mut fixed = vec![None; grid.cells.len()];
        fixed[CENTRE] = Some("key");
        fixed[grid.homes()].fill(Some("home"));
        let spare = grid.others().len();
        let mut bag = vec!["key"; grid.players.min(spare / 4)];
        let bonuses = grid.players.max(spare / 3);
        bag.extend(bonus_kinds(dice).take(bonuses));
        bag.resize(spare, "plain");
        let contested = deal::contested(grid);
        let wishes = Wishes {
            rules,
            shared: &[&["key"], &BONUS_KINDS],
            site: &|kind, space| f64::from(kind == "key" && !contested[space]),
            pair: &|one, other| f64::from(one == other && one != "plain"),
        };
        deal::deal(grid, &fixed, bag, &wishes, dice)
    }

    fn homes_apart(&self, rules: &Rules) -> Option<u32> {
        (Settings::of(rules).contest == Contest::Take).then_some(HOMES_APART)
    }

    fn new_file(&self, opening: &Opening<'_>) -> (&'static str, Value) {
        let contest = Settings::of(opening.rules).contest;
        let count = opening.nights.unwrap_or(ROUNDS);
        let rounds: Vec<Row> = (0..count).map(|index| row(contest, index, count)).collect();
        let home_level = contest.has_levels().then_some(HOME_LEVEL);
        let own = json!({ "rounds": rounds, "home_level": home_level });
        (include_str!("new.toml.jinja"), own)
    }
}

#[derive(Serialize)]
struct Row {
    size: u32,
    stakes: Option<u32>,
    placings: Option<[u32; 2]>,
}

fn row(contest: Contest, index: u32, count: u32) -> Row {
    let last = count - 1;
    let steps = (LAST_SIZE - FIRST_SIZE) / SIZE_STEP;
    let grown = (steps * index + last / 2).checked_div(last);
    let sixth = ((STAKES.len() as u32 - 1) * index + last / 2).checked_div(last);
    let sixth = sixth.unwrap_or(0) as usize;
    // Stakes would multiply every tally alike, and so change no placing.
    let is_tally = contest == Contest::Tally;
    Row {
        size: FIRST_SIZE + SIZE_STEP * grown.unwrap_or(steps),
        stakes: (!is_tally).then_some(STAKES[sixth]),
        placings: is_tally.then_some(PLACINGS[sixth]),
    }
}

/// Each comes once before any comes again.
fn bonus_kinds(dice: &mut Dice) -> impl Iterator<Item = &'static str> + use<> {
    let mut kinds = BONUS_KINDS;
    dice.shuffle(&mut kinds);
    kinds.into_iter().cycle()
}

/// A home each, one key world, and a bonus on each of the rest. Where they lie is only for the picture.
fn few_worlds(homes: usize, size: Size, dice: &mut Dice) -> Layout {
    let unheld = match size {
        Size::Small => 2,
        Size::Medium => 3,
        Size::Large => 7,
    };
    let count = (homes + unheld).clamp(FEWEST_WORLDS, MOST_WORLDS);
    let rows = if count > 8 { 3 } else { 2 };
    let space = |index: usize| Space {
        hex: Hex {
            column: (index / rows) as u16,
            row: (index % rows) as u16,
        },
        name: None,
        note: None,
    };
    let homes: Vec<usize> = (0..homes)
        .map(|home| home * (count - 1) / (homes - 1))
        .collect();
    let unheld = (0..count).filter(|index| !homes.contains(index));
    let key = unheld.min_by_key(|index| index.abs_diff(count / 2));
    let mut bonuses = bonus_kinds(dice);
    let kind = |index: usize| match index {
        _ if homes.contains(&index) => "home",
        _ if key == Some(index) => "key",
        _ => bonuses.next().unwrap_or("plain"),
    };
    Layout {
        map: Map::new((0..count).map(space).collect()),
        kinds: (0..count).map(kind).collect(),
        homes: homes.into_iter().map(SpaceId::new).collect(),
    }
}
