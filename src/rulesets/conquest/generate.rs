//! A new conquest campaign: thrones around Holy Terra, and hives and forges to fight over.

use serde_json::{Value, json};

use super::{Rulebook, Settings};
use crate::campaign::{Campaign, SpaceSetup};
use crate::dice::Dice;
use crate::generate::balance::HOMES_APART;
use crate::generate::candidate::Candidate;
use crate::generate::deal::{self, Wishes};
use crate::generate::grid::{CENTRE, Grid};
use crate::generate::outline::{Extent, outline};
use crate::generate::{HouseChoice, Labelled, Layout, Offer, Opening, Size, search};
use crate::limits;
use crate::map::SpaceId;
use crate::problem::Problem;
use crate::rules::Rules;
use crate::traits::{FixedName, Generate};

/// Small, medium and large, from two players up. The counts let a map be as symmetrical as its homes are.
const EXTENTS: [[Extent; 3]; 9] = [
    [Extent(25, 3), Extent(31, 3), Extent(45, 4)],
    [Extent(28, 3), Extent(34, 3), Extent(52, 4)],
    [Extent(35, 3), Extent(43, 3), Extent(59, 4)],
    [Extent(39, 3), Extent(52, 4), Extent(67, 4)],
    [Extent(43, 3), Extent(55, 4), Extent(79, 5)],
    [Extent(55, 4), Extent(63, 4), Extent(86, 5)],
    [Extent(61, 4), Extent(69, 4), Extent(95, 5)],
    [Extent(79, 5), Extent(85, 5), Extent(112, 6)],
    [Extent(83, 5), Extent(89, 5), Extent(121, 6)],
];

const PRIZES: [&str; 2] = ["forge", "hive"];

impl Generate for Rulebook {
    fn offer(&self, rules: &Rules) -> Offer {
        let line = "On each club night, everyone writes secret orders, claims a world and fights. Any army will do.";
        Offer {
            choices: vec![games(), scoring()],
            ..Offer::new(rules, line)
        }
    }

    fn deal_map(&self, rules: &Rules, homes: usize, size: Size, dice: &mut Dice) -> Option<Layout> {
        let extent = EXTENTS[homes - limits::PLAYERS.start()][size as usize];
        Some(search::fair(dice, |dice| {
            let grid = outline(homes, HOMES_APART, extent, dice);
            Candidate::new(&grid, &kinds(rules, &grid, dice), false, rules)
        }))
    }

    fn deal_kinds(&self, rules: &Rules, grid: &Grid, dice: &mut Dice) -> Vec<&'static str> {
        kinds(rules, grid, dice)
    }

    fn fixed_names(&self) -> &'static [FixedName] {
        &[("terra", Some("Holy Terra"))]
    }

    fn map_warnings(&self, campaign: &Campaign) -> Vec<Problem> {
        out_of_reach(campaign)
    }

    fn new_file(&self, opening: &Opening<'_>) -> (&'static str, Value) {
        let settings: &Settings = opening.rules.settings.get();
        let scoring = opening.choice("scoring");
        let own = json!({
            "is_one_each": opening.choice("games") == Some("one-each"),
            "is_held": scoring.map_or(opening.nights.is_some(), |scoring| scoring == "held"),
            "starting_claims": settings.starting_claims,
            "attacking": settings.attacking,
            "defending": settings.defending,
        });
        (include_str!("new.toml.jinja"), own)
    }
}

fn games() -> HouseChoice {
    HouseChoice {
        key: "games",
        question: "How many games does a player have in a night?",
        needs_nights: false,
        options: vec![
            Labelled {
                value: "one-each",
                label: "One each: players are paired, and take turns to sit out",
            },
            Labelled {
                value: "all",
                label: "As many as are ordered: everyone attacks, and may defend several times",
            },
        ],
    }
}

fn scoring() -> HouseChoice {
    HouseChoice {
        key: "scoring",
        question: "What is a player's score?",
        needs_nights: true,
        options: vec![
            Labelled {
                value: "held",
                label: "The worlds held now: the last night can still change the winner",
            },
            Labelled {
                value: "added",
                label: "The worlds held each night, added up: an early lead lasts",
            },
        ],
    }
}

fn kinds(rules: &Rules, grid: &Grid, dice: &mut Dice) -> Vec<&'static str> {
    let mut fixed = vec![None; grid.cells.len()];
    fixed[CENTRE] = Some("terra");
    fixed[grid.homes()].fill(Some("throne"));
    let contested = deal::contested(grid);
    for (space, prize) in beside_terra(grid, &contested, dice).into_iter().zip(PRIZES) {
        fixed[space] = Some(prize);
    }

    // Two of a kind earn a bonus, so there are two for everyone, and more where they would be thin on the ground.
    let each = (2 * grid.players).max(grid.cells.len() / 7);
    let mut bag = PRIZES.repeat(each - 1);
    bag.resize(fixed.iter().filter(|kind| kind.is_none()).count(), "plain");
    let wishes = Wishes {
        rules,
        shared: &[&["forge"], &["hive"]],
        site: &|kind, space| {
            if kind != "plain" && !contested[space] {
                0.7
            } else {
                0.0
            }
        },
        pair: &|one, other| match (one, other) {
            ("plain", _) | (_, "plain") => 0.0,
            _ if one == other => 1.2,
            _ => 0.5,
        },
    };
    deal::deal(grid, &fixed, bag, &wishes, dice)
}

/// Two neighbours of Holy Terra that do not touch, both contested if that can be.
fn beside_terra(grid: &Grid, contested: &[bool], dice: &mut Dice) -> Vec<usize> {
    let mut around = grid.neighbours[CENTRE].clone();
    around.retain(|space| grid.others().contains(space));
    dice.shuffle(&mut around);
    around.sort_by_key(|&space| !contested[space]);
    let Some(&first) = around.first() else {
        return around;
    };
    around.retain(|space| !grid.neighbours[first].contains(space));
    around.truncate(2);
    around
}

/// A warning for each world that needs more of its neighbours than any one player could hold.
fn out_of_reach(campaign: &Campaign) -> Vec<Problem> {
    let settings: &Settings = campaign.rules.settings.get();
    let map = campaign.map_in(campaign.turns.len());
    let is_home = |space: SpaceId| campaign.players.iter().any(|player| player.lives_at(space));
    let is_ownable = |space: SpaceId| {
        campaign
            .spaces
            .get(space.index())
            .is_none_or(|setup| !campaign.rules.kind(setup.kind).unownable)
    };
    let warning = |(space, setup): (SpaceId, &SpaceSetup)| {
        let needed = settings.kinds[setup.kind].needs_neighbours as usize;
        let around = map.neighbours(space).iter().copied();
        let open = around
            .clone()
            .filter(|&next| is_ownable(next) && !is_home(next))
            .count();
        let most = open + usize::from(around.into_iter().any(is_home));
        (most < needed && !is_home(space)).then(|| {
            let world = map.label(space);
            Problem::warning(format!(
                "nobody can ever take {world}: that takes {needed} of its \
                 neighbours, and one player can hold only {most}"
            ))
            .hint("add spaces beside it, or link it to others")
        })
    };
    SpaceId::each(&campaign.spaces)
        .filter_map(warning)
        .collect()
}
