//! A conquest battle's slip.

use serde::Serialize;

use super::{bonuses, orders_are_in};
use crate::campaign::{PlayerId, Step};
use crate::input::numbers::grouped;
use crate::play::{self, Battle, Force, Until};
use crate::rulesets::conquest::{Conquest, ConquestStep, Games};
use crate::sheets::slip::{self, BattleRule, SlipSide, Slips};
use crate::sheets::unit::{self, UnitEntry};
use crate::sheets::{Sheet, SheetName, View, night};

#[derive(Serialize)]
struct EverySlip {
    armies: bool,
    defender_captures: bool,
    earn: Option<String>,
    war_master: String,
    /// What to do after the game, in order.
    after: Vec<String>,
}

#[derive(Clone, Default, Serialize)]
struct Slip<'a> {
    /// The attacker's and the defender's.
    sides: [Side<'a>; 2],
    mission: Option<String>,
    points: Option<String>,
    /// Of the turn in which it was declared.
    date: Option<String>,
    /// The phase in which it was put off.
    postponed: Option<String>,
    reach: Option<String>,
    rules: Vec<BattleRule>,
}

#[derive(Clone, Default, Serialize)]
struct Side<'a> {
    #[serde(flatten)]
    side: SlipSide,
    war_master: Option<&'a str>,
    /// The War Master's record.
    leader: Option<UnitEntry<'a>>,
}

/// Whether games have slips of their own, and so are not on the players' half pages.
pub fn are_apart(view: &View<'_>) -> bool {
    view.is_chosen(SheetName::Battle)
}

fn are_known(view: &View<'_>, conquest: Conquest<'_>) -> bool {
    orders_are_in(view) && conquest.are_pairs_known()
}

pub fn declared(view: &View<'_>, conquest: Conquest<'_>) -> Vec<Battle> {
    let mut games = conquest.games();
    let is_owed = |battle: &Battle| view.is_dated() && battle.declared < conquest.turn;
    games.retain(|battle| is_owed(battle) || are_known(view, conquest));
    games
}

pub fn sheets(view: &View<'_>, conquest: Conquest<'_>) -> Vec<Sheet> {
    let attackers = view.addressees().len();
    let blanks = match conquest.settings.games {
        _ if are_known(view, conquest) => 0,
        _ if !are_apart(view) && !orders_are_in(view) => 0,
        Games::All => attackers,
        Games::OneEach => attackers.min(view.playing().len() / 2),
    };
    let slip = |battle: Option<&Battle>| match battle {
        Some(battle) => filled(view, conquest, battle),
        None => undeclared(view, conquest, &[], &view.playing()),
    };
    slips(view, conquest).pages(view, |_| blanks, slip)
}

pub fn alone(
    view: &View<'_>,
    conquest: Conquest<'_>,
    battle: Option<&Battle>,
    forces: &[Force],
) -> Sheet {
    let slip = match battle {
        Some(battle) => filled(view, conquest, battle),
        None => undeclared(view, conquest, forces, &view.addressees()),
    };
    slips(view, conquest).alone(view, battle, slip)
}

fn slips(view: &View<'_>, conquest: Conquest<'_>) -> Slips<EverySlip> {
    let has_armies = view.campaign.has_armies();
    let mut after = view.reminders(if has_armies {
        &["war_master_roll", "after_character", "after_unit", "again"]
    } else {
        &["war_master_roll", "again"]
    });
    after.push(capture(view, conquest));
    Slips {
        template: "battle-conquest",
        shared: EverySlip {
            armies: has_armies,
            defender_captures: conquest.settings.defender_captures,
            earn: has_armies.then(|| view.rules.reminder("earn")),
            war_master: view.rules.reminder("war_master"),
            after,
        },
    }
}

fn capture(view: &View<'_>, conquest: Conquest<'_>) -> String {
    let rule = view.rules.reminder("capture");
    if conquest.settings.defender_captures {
        format!("{rule} A defender who won captures in the same way.")
    } else {
        rule
    }
}

fn sides<'a>(view: &View<'a>, forces: &[Force]) -> [Side<'a>; 2] {
    slip::sides(forces, |force| {
        let leader = view.state.leader(force.player);
        let leader = leader.filter(|unit| force.can_field(unit).is_ok());
        Side {
            side: slip::side(view, force),
            war_master: leader.map(|unit| unit.name()),
            leader: leader.map(|leader| unit::entry(view, force.player, leader)),
        }
    })
}

/// It has the bonuses of `players`.
fn undeclared<'a>(
    view: &View<'a>,
    conquest: Conquest<'_>,
    forces: &[Force],
    players: &[PlayerId],
) -> Slip<'a> {
    Slip {
        sides: sides(view, forces),
        points: conquest.settings.battle_points.map(grouped),
        rules: bonuses::of(view, conquest, players),
        ..Slip::default()
    }
}

fn filled<'a>(view: &View<'a>, conquest: Conquest<'_>, battle: &Battle) -> Slip<'a> {
    // A game may be played late, when later players have already claimed and captured.
    let turn = conquest.turn;
    let earlier = place(view, conquest, battle)
        .map(|step| play::replay(view.campaign, Until::Step { turn, step }, None));
    let then = earlier
        .as_ref()
        .map_or(conquest, |earlier| Conquest::of(&earlier.state));
    let reach = |defender| view.list(&then.capturable(battle.attacker, defender), 110);
    Slip {
        sides: sides(view, &conquest.forces(battle)),
        mission: battle.mission.clone(),
        points: battle.points.map(grouped),
        date: view.date_of(battle.declared),
        postponed: night::postponed_from(view, battle),
        reach: battle.defender.map(reach),
        rules: bonuses::of(view, then, &battle.sides()),
    }
}

/// The position that the battle has among the turn's steps, or will have if that is not the last.
fn place(view: &View<'_>, conquest: Conquest<'_>, battle: &Battle) -> Option<usize> {
    let order = conquest.order.as_deref().unwrap_or_default();
    let rank = |player: PlayerId| order.iter().position(|&listed| listed == player);
    let follows = |step: &Step| {
        let takes_turns = match step.action.special() {
            Some(ConquestStep::Attack(_)) => true,
            Some(ConquestStep::Claim(_)) => conquest.settings.games == Games::All,
            _ => false,
        };
        takes_turns && rank(step.player) > rank(battle.attacker)
    };
    let steps = &view.campaign.turns.get(conquest.turn - 1)?.steps;
    let is_in_turn = battle.declared == conquest.turn;
    let in_turn = || steps.iter().position(follows).filter(|_| is_in_turn);
    battle.step.or_else(in_turn)
}
