//! Fog of war: counters, overwatch markers, blip lists and the reference.

mod counters;
mod lists;

use lists::List;
use serde_json::json;

use super::heraldry::{self, Bearer};
use super::{Kit, Page, Sheet, View};
use crate::army::Unit;
use crate::campaign::print::{BlipShape, Ink, Paper};
use crate::dice::Dice;
use crate::input::numbers::grouped;
use crate::limits;
use crate::problem::Problem;
use crate::rules::Rules;

const TITLE: &str = "Fog of war";
/// Small and large counters for a side: one page of them, at the usual sizes.
const USUAL_COUNT: [usize; 2] = [15, 6];
/// How many of each size make a row there.
const USUAL_ROW: [usize; 2] = [5, 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Part {
    Counters,
    Markers,
    Lists,
    Reference,
}

#[derive(Clone, Debug)]
pub struct Request {
    /// The widths of a small and a large blip, and the bleed, in millimetres.
    pub sizes: [f64; 2],
    pub bleed: f64,
    pub shape: BlipShape,
    /// How many small and large a side gets, if not enough for its lists.
    pub count: Option<[usize; 2]>,
    /// Empty for all that are due.
    pub only: Vec<Part>,
    pub shuffle: bool,
    pub fold: bool,
}

impl Default for Request {
    fn default() -> Self {
        Self {
            sizes: [32.0, 50.0],
            bleed: 1.5,
            shape: BlipShape::Round,
            count: None,
            only: Vec::new(),
            shuffle: false,
            fold: false,
        }
    }
}

/// One side of a game with no campaign.
pub struct Pickup {
    pub name: String,
    /// The list's title and its units.
    pub army: Option<(String, Vec<Unit>)>,
}

struct Side<'a> {
    /// Its position among the kit's players.
    player: usize,
    name: &'a str,
    lists: Vec<List>,
}

pub(super) struct Set {
    pub shared: Vec<Sheet>,
    pub private: Vec<(String, Vec<Sheet>)>,
}

/// Counters, markers and the reference come once, before turn 1. The lists come every turn.
pub(super) fn of_campaign(view: &View<'_>, dice: &mut Dice) -> Result<Set, Problem> {
    let side = |player: usize| {
        let armies = 0..view.campaign.players[player].armies.len();
        let list = |army| {
            List::new(
                Some(view.campaign.army(player, army)),
                view.state.pool(player, army),
                view.rules,
            )
        };
        Side {
            player,
            name: view.campaign.player(player),
            lists: armies.map(list).collect(),
        }
    };
    let mut request = view.request.blips.clone();
    if request.only.is_empty() && !(view.is_first_kit() || view.request.all || request.shuffle) {
        request.only = vec![Part::Lists];
    }
    set(
        view.addressees().into_iter().map(side).collect(),
        &request,
        &view.page,
        view.rules,
        dice,
    )
}

pub fn pickup(
    sides: &[Pickup],
    request: &Request,
    (paper, ink): (Paper, Ink),
    rules: &Rules,
    dice: &mut Dice,
) -> Result<Vec<Kit>, Problem> {
    let page = Page::new(paper, ink, TITLE);
    let list = |(title, units): &(String, Vec<Unit>)| List::new(Some(title), units.iter(), rules);
    let own = sides.iter().enumerate().map(|(player, side)| Side {
        player,
        name: &side.name,
        lists: side.army.iter().map(list).collect(),
    });
    let set = set(own.collect(), request, &page, rules, dice)?;
    let bearers: Vec<Bearer<'_>> = sides
        .iter()
        .map(|side| Bearer {
            name: &side.name,
            faction: "",
            colour: None,
        })
        .collect();
    let (shared, names) = (
        page.shared(TITLE, None, false, heraldry::players(&bearers)),
        sides.iter().map(|side| side.name.clone()).collect(),
    );
    Ok(super::bind(
        Kit {
            title: TITLE.to_owned(),
            private_to: None,
            shared,
            sheets: set.shared,
            names,
        },
        set.private,
    ))
}

fn set(
    mut sides: Vec<Side<'_>>,
    request: &Request,
    page: &Page,
    rules: &Rules,
    dice: &mut Dice,
) -> Result<Set, Problem> {
    let wants = |part: Part| request.only.is_empty() || request.only.contains(&part);
    let count = count(&sides, request)?;
    let (mut shared, mut private) = (Vec::new(), Vec::new());
    for side in sides.iter().filter(|_| wants(Part::Counters)) {
        shared.extend(counters::plain(side, count, request, page, rules)?);
    }
    if wants(Part::Markers) {
        let players: Vec<usize> = sides.iter().map(|side| side.player).collect();
        shared.push(Sheet::new(
            "overwatch",
            "Overwatch markers",
            json!({ "players": players, "size": request.sizes[0].clamp(25.0, 40.0) }),
        ));
    }
    for side in &mut sides {
        if request.shuffle && side.lists.iter().any(|list| !list.units.is_empty()) {
            lists::shuffle(&mut side.lists, count, dice);
            let mut sheets: Vec<Sheet> = side
                .lists
                .iter()
                .filter(|_| wants(Part::Lists) || !request.fold)
                .map(|list| list.sheet(side.player))
                .collect();
            if request.fold {
                sheets.extend(counters::folded(side, request, page, rules)?);
            }
            private.push((side.name.to_owned(), sheets));
        } else if wants(Part::Lists) {
            let blank = side
                .lists
                .is_empty()
                .then(|| List::new(None, [].iter(), rules));
            shared.extend(
                side.lists
                    .iter()
                    .chain(&blank)
                    .map(|list| list.sheet(side.player)),
            );
        }
    }
    if request.shuffle && private.is_empty() {
        return Err(Problem::error("there are no units to number")
            .hint("give an army list, or a campaign whose pools have units"));
    }
    if wants(Part::Reference) {
        let data = json!({ "paragraphs": rules.fog.reference, "credit": rules.fog.credit });
        shared.push(Sheet::new("fog-reference", "Fog of war reference", data));
    }
    Ok(Set { shared, private })
}

/// Every side gets as many, so that the counters say nothing about an army.
fn count(sides: &[Side<'_>], request: &Request) -> Result<[usize; 2], Problem> {
    let needs = |side: &Side<'_>, size: usize| {
        let counts = side.lists.iter().map(|list| {
            list.units
                .iter()
                .filter(|unit| usize::from(unit.large) == size)
                .count()
        });
        // Only one army is on the table at a time, but shuffled numbers are unique across a player's lists.
        if request.shuffle {
            counts.sum()
        } else {
            counts.max().unwrap_or(0)
        }
    };
    let needed = [0, 1].map(|size| {
        sides
            .iter()
            .map(|side| needs(side, size))
            .max()
            .unwrap_or(0)
    });
    let fits_usual = needed[0] <= USUAL_COUNT[0] && needed[1] <= USUAL_COUNT[1];
    let whole_rows =
        [0, 1].map(|size| needed[size].div_ceil(USUAL_ROW[size]).max(2) * USUAL_ROW[size]);
    let count = request
        .count
        .unwrap_or(if fits_usual { USUAL_COUNT } else { whole_rows });
    let total = count[0]
        .saturating_add(count[1])
        .saturating_mul(sides.len());
    let is_printed =
        request.shuffle || request.only.is_empty() || request.only.contains(&Part::Counters);
    if total > limits::COUNTERS && is_printed {
        let [total, limit] = [total, limits::COUNTERS]
            .map(|number| grouped(i64::try_from(number).unwrap_or(i64::MAX)));
        return Err(Problem::error(format!(
            "that is {total} counters, and the limit is {limit}"
        ))
        .hint("lower --count, or print fewer sides at a time"));
    }
    if request.shuffle && (count[0] < needed[0] || count[1] < needed[1]) {
        let problem = Problem::error(format!(
            "the lists need {} small and {} large blips for a side",
            needed[0], needed[1]
        ));
        return Err(problem.hint("raise --count, or leave it out"));
    }
    Ok(count)
}
