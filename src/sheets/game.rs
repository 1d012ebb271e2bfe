//! One game's pack: its slip, its mission, both armies and their blip lists.

use serde::Serialize;

use super::blips::{self, Set};
use super::kit::Sheet;
use super::name::SheetName;
use super::slip::{self, Slip};
use super::unit::{self, UnitEntry};
use super::view::{View, numeral};
use super::{battle, conquest, missions};
use crate::campaign::PlayerId;
use crate::dice::Dice;
use crate::play::{Battle, Force};
use crate::problem::Problem;

/// The sheets that a pack is made of.
pub const PARTS: [SheetName; 3] = [SheetName::Battle, SheetName::Pools, SheetName::Blips];

#[derive(Serialize)]
struct Armies<'a> {
    sides: Vec<Army<'a>>,
}

#[derive(Serialize)]
struct Army<'a> {
    role: &'static str,
    player: PlayerId,
    name: Option<String>,
    units: Vec<UnitEntry<'a>>,
}

pub fn pack(view: &View<'_>, players: [PlayerId; 2], dice: &mut Dice) -> Result<Set, Problem> {
    let wants = |name| view.options.only.is_empty() || view.is_asked_for(name);
    let battles = declared(view, players);
    let mut sheets = Vec::new();
    let mut forces = Vec::new();
    for battle in &battles {
        let own = view.state.forces(battle);
        if wants(SheetName::Battle) {
            let card = battle
                .mission
                .as_ref()
                .and_then(|name| missions::named(view.rules, name));
            sheets.extend(battle::alone(view, battle::slip(view, Some(battle)), card));
        }
        if wants(SheetName::Pools) {
            sheets.extend(armies(view, &own));
        }
        forces.extend(own);
    }
    if battles.is_empty() {
        // Orders are secret, so either War Master may turn out to be there.
        forces.extend(players.map(|player| Force {
            player,
            army: None,
            war_master: true,
        }));
        if wants(SheetName::Battle) {
            sheets.extend(battle::alone(view, undeclared(view, &forces), None));
        }
    }
    let has_fog =
        view.is_asked_for(SheetName::Blips) || (view.rules.fog_of_war && wants(SheetName::Blips));
    let mut set = if has_fog {
        blips::of_game(view, &forces, dice)?
    } else {
        Set::default()
    };
    set.shared.splice(..0, sheets);
    Ok(set)
}

/// The first player's attacks on the second that are still to be played, or else the second's on the first.
fn declared(view: &View<'_>, [one, other]: [PlayerId; 2]) -> Vec<Battle> {
    let mut games = battle::declared(view);
    games.retain(|game| game.involves(one) && game.involves(other));
    if games.iter().any(|game| game.attacker == one) {
        games.retain(|game| game.attacker == one);
    }
    games
}

fn undeclared(view: &View<'_>, forces: &[Force]) -> Slip {
    let players = view.addressees();
    let mut blank = battle::slip(view, None);
    blank.sides = slip::sides(view, forces);
    if let Some(own) = view.state.conquest() {
        blank.rules = conquest::bonuses::of(view, own, &players);
    }
    for rule in &mut blank.rules {
        rule.holders.retain(|holder| players.contains(holder));
    }
    blank
}

/// `None` if neither side has a pool. A War Master who is in none is on the slip.
fn armies(view: &View<'_>, forces: &[Force]) -> Option<Sheet> {
    let side = |(force, role): (&Force, &'static str)| {
        let player = force.player;
        let units = view
            .state
            .units(player)
            .filter(|unit| unit.army.is_some() && force.includes(unit));
        let units: Vec<_> = units.map(|unit| unit::entry(view, player, unit)).collect();
        let name = force.army.map(|army| {
            format!(
                "Army {}, {}",
                numeral(army),
                view.campaign.army(player, army)
            )
        });
        (!units.is_empty()).then_some(Army {
            role,
            player,
            name,
            units,
        })
    };
    let sides: Vec<Army<'_>> = forces
        .iter()
        .zip(["Attacker", "Defender"])
        .filter_map(side)
        .collect();
    (!sides.is_empty()).then(|| Sheet::new("game-armies", "The armies", &Armies { sides }))
}
