//! A stellar turn that is all comments.

use serde::Serialize;

use super::band;
use crate::army::{ArmyId, Unit};
use crate::campaign::PlayerId;
use crate::input::names;
use crate::map::SpaceId;
use crate::problem::Problem;
use crate::rulesets::stellar::play::{Act, Choice};
use crate::rulesets::stellar::{AssaultKind, Stellar};
use crate::words::text::{self, Target};
use crate::words::{Wording, capitalised};

pub const TEMPLATE: &str = include_str!("../../../../templates/text/turn-stellar.toml");
/// For an invasion that a house rule has left with no band.
const EXAMPLE_POINTS: u32 = 1000;

#[derive(Serialize)]
struct BlankTurn<'a> {
    turn: String,
    has_order: bool,
    players: Vec<PlayerLines<'a>>,
}

#[derive(Serialize)]
struct PlayerLines<'a> {
    name: &'a str,
    ap: u32,
    armies: Vec<ArmyLines<'a>>,
    saves: Vec<&'static str>,
    guests: u32,
    explorations: u32,
    usable: Vec<String>,
    replaceable: Vec<String>,
    upgradable: Vec<String>,
    postponed: Vec<String>,
    example: Option<Example<'a>>,
}

#[derive(Serialize)]
struct ArmyLines<'a> {
    name: &'a str,
    at: &'a str,
    deeds: Vec<String>,
    units: String,
}

#[derive(Serialize)]
struct Example<'a> {
    army: &'a str,
    invasion: Option<Invasion<'a>>,
    path: Vec<&'a str>,
    claim: Option<&'a str>,
}

#[derive(Serialize)]
struct Invasion<'a> {
    world: &'a str,
    points: u32,
}

pub fn body(stellar: Stellar<'_>) -> Result<String, Problem> {
    let mut taken = Vec::new();
    let players = stellar.acting_order().into_iter();
    let turn = BlankTurn {
        turn: capitalised(&stellar.rules.turn_label(stellar.turn)),
        has_order: stellar.order.is_some(),
        players: players
            .map(|player| player_lines(stellar, player, &mut taken))
            .collect(),
    };
    text::render(TEMPLATE, Target::Line, &turn)
}

fn player_lines<'a>(
    stellar: Stellar<'a>,
    player: PlayerId,
    taken: &mut Vec<SpaceId>,
) -> PlayerLines<'a> {
    let wording = Wording::of(stellar.state);
    let budget = stellar.budget(player);
    let postponed = stellar
        .sector
        .postponed
        .iter()
        .filter(|battle| battle.attacker == player);
    let armies = stellar.campaign.army_ids(player);
    PlayerLines {
        name: wording.who(player),
        ap: stellar.ap_left(player),
        armies: armies
            .clone()
            .map(|army| army_lines(stellar, player, army))
            .collect(),
        saves: budget.saves.iter().map(|kind| kind.key()).collect(),
        guests: budget.guests,
        explorations: budget.explorations,
        usable: stellar
            .usable(player)
            .into_iter()
            .map(|rule| wording.start(rule))
            .collect(),
        replaceable: stellar.units_that(player, |unit| stellar.can_replace(unit)),
        upgradable: stellar.units_that(player, |unit| stellar.can_upgrade(unit)),
        postponed: postponed.map(|battle| wording.battle(battle)).collect(),
        example: armies
            .min()
            .map(|army| example(stellar, player, army, taken)),
    }
}

fn army_lines(stellar: Stellar<'_>, player: PlayerId, army: ArmyId) -> ArmyLines<'_> {
    let wording = Wording::of(stellar.state);
    let choices = stellar.choices(player, army);
    let described = |choice: &Choice| {
        let world = wording.world(choice.space);
        let points = match choice.act {
            Act::Move => return format!("{world} ({} AP)", choice.cost),
            Act::Assault(kind) => stellar.band(kind, choice.space),
            Act::Claim | Act::Jump => None,
        };
        points.map_or(world.to_owned(), |points| {
            format!("{world} ({} points)", band(points))
        })
    };
    let deed = |act: Act| {
        let spaces: Vec<String> = choices
            .iter()
            .filter(|choice| choice.act == act)
            .map(described)
            .collect();
        (!spaces.is_empty()).then(|| format!("{} {}", phrase(act), names::some_of(&spaces, "or")))
    };
    let ready = stellar.pool(player, army).filter(|unit| unit.is_ready());
    ArmyLines {
        name: wording.campaign.army(player, army),
        at: wording.world(stellar.army_at(player, army)),
        deeds: Act::ALL.into_iter().filter_map(deed).collect(),
        units: names::some_of(&ready.map(Unit::name).collect::<Vec<_>>(), "and"),
    }
}

/// The words before a space's name.
pub fn phrase(act: Act) -> &'static str {
    match act {
        Act::Move => "move to",
        Act::Jump => "jump to",
        Act::Assault(AssaultKind::Assassinate) => "assassinate at",
        Act::Claim | Act::Assault(_) => act.verb(),
    }
}

/// An invasion, a move and a claim, as far as the AP go. `taken` is the worlds of the earlier examples.
fn example<'a>(
    stellar: Stellar<'a>,
    player: PlayerId,
    army: ArmyId,
    taken: &mut Vec<SpaceId>,
) -> Example<'a> {
    let wording = Wording::of(stellar.state);
    let is_invasion = |choice: &Choice| {
        choice.act == Act::Assault(AssaultKind::Invade) && !taken.contains(&choice.space)
    };
    let invasion = stellar.choices(player, army).into_iter().find(is_invasion);
    let ap = stellar.ap_left(player) - invasion.as_ref().map_or(0, |invasion| invasion.cost);
    let choices = stellar.choices_within(player, army, ap);
    let way = choices.iter().find(|choice| choice.act == Act::Move);
    let path = way.map_or(&[][..], |way| &way.path);
    let claim = choices.iter().find(|choice| {
        choice.act == Act::Claim && choice.path == path && !taken.contains(&choice.space)
    });
    taken.extend(invasion.iter().chain(claim).map(|choice| choice.space));
    Example {
        army: wording.campaign.army(player, army),
        invasion: invasion.map(|invasion| Invasion {
            world: wording.world(invasion.space),
            points: stellar
                .band(AssaultKind::Invade, invasion.space)
                .map_or(EXAMPLE_POINTS, |band| band.0),
        }),
        path: path.iter().map(|&space| wording.world(space)).collect(),
        claim: claim.map(|claim| wording.world(claim.space)),
    }
}
