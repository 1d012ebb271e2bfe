//! One game's pack: its slip, its mission, both armies and their blip lists.

use serde::Serialize;

use super::blips::{self, Set};
use super::kit::Sheet;
use super::name::SheetName;
use super::unit::{self, UnitEntry};
use super::view::{View, numeral};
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
    let rule_set = view.rules.rule_set;
    let battles = declared(view, players);
    let mut sheets = Vec::new();
    let mut forces = Vec::new();
    for battle in &battles {
        let present = view.state.forces(battle);
        if wants(SheetName::Battle) {
            sheets.push(rule_set.game_slip(view, Some(battle), &present));
        }
        if wants(SheetName::Pools) {
            sheets.extend(armies(view, &present));
        }
        forces.extend(present);
    }
    if battles.is_empty() {
        // Orders are secret, so anything that either player has may turn out to be there.
        forces.extend(players.map(Force::whole));
        if wants(SheetName::Battle) {
            sheets.push(rule_set.game_slip(view, None, &forces));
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
    let mut games = view.rules.rule_set.declared_games(view);
    games.retain(|game| game.involves(one) && game.involves(other));
    if games.iter().any(|game| game.attacker == one) {
        games.retain(|game| game.attacker == one);
    }
    games
}

/// `None` if neither side has a pool. A leader who is in none is on the slip.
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
    let roles = if view.rules.rule_set.has_attackers() {
        ["Attacker", "Defender"]
    } else {
        ["Player", "Opponent"]
    };
    let sides: Vec<Army<'_>> = forces.iter().zip(roles).filter_map(side).collect();
    (!sides.is_empty()).then(|| Sheet::new("game-armies", "The armies", &Armies { sides }))
}
