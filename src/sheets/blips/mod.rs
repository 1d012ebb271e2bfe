//! Fog of war: counters, overwatch markers, blip lists and the reference.

mod counters;
mod lists;

pub use lists::deal;
use lists::{List, Side};
use serde::Serialize;

use super::heraldry::{self, Bearer};
use super::kit;
use super::kit::{Kit, Sheet};
use super::name::SheetName;
use super::options::{BlipPart, BlipSettings};
use super::page::Page;
use super::view::View;
use crate::army::{ArmyId, Unit};
use crate::campaign::PlayerId;
use crate::campaign::print::{Ink, Paper};
use crate::dice::Dice;
use crate::input::numbers::grouped;
use crate::limits;
use crate::play::Force;
use crate::problem::Problem;
use crate::rules::Rules;
use crate::words::edition;

const TITLE: &str = "Fog of war";
/// Small and large counters for a side: one page of them, at the usual sizes.
const USUAL_COUNT: [usize; 2] = [15, 6];
/// How many of each size make a row there.
const USUAL_ROW: [usize; 2] = [5, 3];

/// One side of a game with no campaign.
pub struct Pickup {
    pub name: String,
    /// The list's title and its units, each with whether the size of its blip is a guess.
    pub army: Option<(String, Vec<(Unit, bool)>)>,
}

#[derive(Serialize)]
struct Markers {
    players: Vec<usize>,
    size: f64,
}

#[derive(Serialize)]
struct Reference<P> {
    edition: Option<&'static str>,
    paragraphs: P,
    credit: String,
}

#[derive(Default)]
pub(super) struct Set {
    pub shared: Vec<Sheet>,
    pub private: Vec<(String, Vec<Sheet>)>,
}

/// Unless they are asked for, counters, markers and the reference come once, and the pool sheets serve as lists.
pub(super) fn of_campaign(view: &View<'_>, dice: &mut Dice) -> Result<Set, Problem> {
    let side = |player| side_of(view, player, view.campaign.army_ids(player));
    let mut settings = view.options.blips.clone();
    let is_whole = view.is_first_kit() || view.options.all || settings.shuffle;
    let is_usual = view.options.only.is_empty() && view.options.usual.is_empty();
    let has_book = is_usual || view.is_chosen(SheetName::Book);
    let has_lists = view.is_asked_for(SheetName::Blips) || settings.shuffle;
    if settings.only.is_empty() {
        let is_due = |part: &BlipPart| match part {
            BlipPart::Counters => is_whole || has_lists,
            BlipPart::Markers => is_whole,
            BlipPart::Lists => has_lists,
            BlipPart::Reference => is_whole && !has_book,
        };
        settings.only = BlipPart::ALL.into_iter().filter(is_due).collect();
        if settings.only.is_empty() {
            return Ok(Set::default());
        }
    }
    set(
        view.addressees().into_iter().map(side).collect(),
        &settings,
        &view.page,
        view.rules,
        dice,
    )
}

/// The lists of the armies in one game, and with `all` the two sides' counters.
pub(super) fn of_game(view: &View<'_>, forces: &[Force], dice: &mut Dice) -> Result<Set, Problem> {
    let side = |player: PlayerId| {
        let is_there = |&army: &ArmyId| {
            forces.iter().any(|force| {
                force.player == player && force.army.is_none_or(|fielded| fielded == army)
            })
        };
        side_of(
            view,
            player,
            view.campaign.army_ids(player).filter(is_there),
        )
    };
    let sides: Vec<Side<'_>> = view.addressees().into_iter().map(side).collect();
    let mut settings = view.options.blips.clone();
    if settings.only.is_empty() {
        settings.only.push(BlipPart::Lists);
        settings
            .only
            .extend(view.options.all.then_some(BlipPart::Counters));
    }
    // With no units to list, a quarter of a page each will do.
    let has_pools = sides
        .iter()
        .flat_map(|side| &side.lists)
        .any(|list| !list.units.is_empty());
    if !has_pools && !settings.shuffle && settings.only == [BlipPart::Lists] {
        let shared = super::blip_cards::sheets(view);
        return Ok(Set {
            shared,
            ..Set::default()
        });
    }
    set(sides, &settings, &view.page, view.rules, dice)
}

fn side_of<'a>(
    view: &View<'a>,
    player: PlayerId,
    armies: impl Iterator<Item = ArmyId>,
) -> Side<'a> {
    let list = |army| {
        let name = view.campaign.army(player, army);
        List::new(Some(name), view.state.pool(player, army), view.rules)
    };
    Side {
        player: player.index(),
        name: view.campaign.player(player),
        lists: armies.map(list).collect(),
    }
}

pub fn pickup(
    sides: &[Pickup],
    settings: &BlipSettings,
    (paper, ink): (Paper, Ink),
    rules: &Rules,
    dice: &mut Dice,
) -> Result<Vec<Kit>, Problem> {
    let page = Page::new(paper, ink, TITLE);
    let list = |(title, units): &(String, Vec<(Unit, bool)>)| {
        let mut list = List::new(Some(title), units.iter().map(|(unit, _)| unit), rules);
        for (listed, &(_, is_guess)) in list.units.iter_mut().zip(units) {
            listed.guessed = is_guess;
        }
        list
    };
    let own = sides.iter().enumerate().map(|(player, side)| Side {
        player,
        name: &side.name,
        lists: side.army.iter().map(list).collect(),
    });
    let set = set(own.collect(), settings, &page, rules, dice)?;
    let bearers = Bearer::named(sides.iter().map(|side| side.name.as_str()));
    let shared = page.shared(TITLE, None, false, heraldry::players(&bearers));
    let names = sides.iter().map(|side| side.name.clone()).collect();
    Ok(kit::bind(
        Kit {
            title: TITLE.to_owned(),
            private_to: None,
            shared: kit::plain(&shared),
            sheets: set.shared,
            names,
            pictures: Vec::new(),
        },
        set.private,
    ))
}

fn set(
    mut sides: Vec<Side<'_>>,
    settings: &BlipSettings,
    page: &Page,
    rules: &Rules,
    dice: &mut Dice,
) -> Result<Set, Problem> {
    let wants = |part: BlipPart| settings.only.is_empty() || settings.only.contains(&part);
    let count = count(&sides, settings)?;
    let mut shared = Vec::new();
    let mut private = Vec::new();
    for side in sides.iter().filter(|_| wants(BlipPart::Counters)) {
        shared.extend(counters::plain(side, count, settings, page, rules)?);
    }
    if wants(BlipPart::Markers) {
        let players: Vec<usize> = sides.iter().map(|side| side.player).collect();
        shared.push(Sheet::new(
            "overwatch",
            "Overwatch markers",
            &Markers {
                players,
                size: settings.sizes[0].clamp(25.0, 40.0),
            },
        ));
    }
    // A change to one side's list leaves the others' numbers alone.
    let dice_of = dice.split();
    for side in &mut sides {
        if settings.shuffle && side.lists.iter().any(|list| !list.units.is_empty()) {
            lists::shuffle(&mut side.lists, count, &mut dice_of(side.player));
            let mut sheets: Vec<Sheet> = side
                .lists
                .iter()
                .filter(|_| wants(BlipPart::Lists) || !settings.fold)
                .map(|list| list.sheet(side.player))
                .collect();
            if settings.fold {
                sheets.extend(counters::folded(side, settings, page, rules)?);
            }
            private.push((side.name.to_owned(), sheets));
        } else if wants(BlipPart::Lists) {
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
    if settings.shuffle && private.is_empty() {
        return Err(Problem::error("there are no units to number")
            .hint("give an army list, or a campaign whose pools have units"));
    }
    if wants(BlipPart::Reference) {
        shared.push(reference(rules));
    }
    Ok(Set { shared, private })
}

pub(super) fn reference(rules: &Rules) -> Sheet {
    let paragraphs = rules.fog.reference.iter();
    let data = Reference {
        edition: Some(edition::fog_notice(rules)),
        paragraphs: paragraphs
            .filter(|paragraph| rules.calls_for(&paragraph.when, &paragraph.except))
            .collect::<Vec<_>>(),
        credit: rules.fog.credit.clone(),
    };
    Sheet::new("fog-reference", "Fog of war reference", &data)
}

/// Every side gets as many, so that the counters say nothing about an army.
fn count(sides: &[Side<'_>], settings: &BlipSettings) -> Result<[usize; 2], Problem> {
    let needs = |side: &Side<'_>, size: usize| {
        let counts = side.lists.iter().map(|list| {
            list.units
                .iter()
                .filter(|unit| usize::from(unit.large) == size)
                .count()
        });
        // Only one army is on the table at a time, but shuffled numbers are unique across a player's lists.
        if settings.shuffle {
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
    let count = settings
        .count
        .unwrap_or(if fits_usual { USUAL_COUNT } else { whole_rows });
    let total = count[0]
        .saturating_add(count[1])
        .saturating_mul(sides.len());
    let is_printed =
        settings.shuffle || settings.only.is_empty() || settings.only.contains(&BlipPart::Counters);
    if total > limits::COUNTERS && is_printed {
        let [total, limit] = [total, limits::COUNTERS]
            .map(|number| grouped(i64::try_from(number).unwrap_or(i64::MAX)));
        return Err(Problem::error(format!(
            "that is {total} counters, and the limit is {limit}"
        ))
        .hint("ask for fewer counters, or print fewer sides at a time"));
    }
    if settings.shuffle && (count[0] < needed[0] || count[1] < needed[1]) {
        let problem = Problem::error(format!(
            "the lists need {} small and {} large blips for a side",
            needed[0], needed[1]
        ));
        return Err(problem.hint("ask for more counters, or give no count"));
    }
    Ok(count)
}
