//! What a battle's slip holds under either rule set.

use serde::Serialize;
use serde_json::Value;

use super::kit;
use super::unit;
use super::view::View;
use crate::campaign::PlayerId;
use crate::input::names;
use crate::play::{Battle, Force};

#[derive(Clone, Default, Serialize)]
pub struct Slip {
    pub declared: bool,
    /// The attacker's and the defender's.
    pub sides: [SlipSide; 2],
    #[serde(rename = "do")]
    pub kind: Option<&'static str>,
    pub world: Option<String>,
    pub mission: Option<String>,
    pub points: Option<String>,
    pub bands: Option<String>,
    pub seize: Option<u32>,
    pub target: Option<String>,
    pub resumed: bool,
    /// Of the turn in which it was declared.
    pub date: Option<String>,
    pub reach: Option<String>,
    /// The rules of this kind of attack.
    pub kinds: Vec<String>,
    pub rules: Vec<BattleRule>,
}

#[derive(Clone, Default, Serialize)]
pub struct SlipSide {
    player: Option<PlayerId>,
    army: Option<String>,
    war_master: Option<String>,
    /// The War Master's record.
    leader: Option<Value>,
    /// The units that cannot be fielded.
    absent: String,
}

#[derive(Clone, Serialize)]
pub struct BattleRule {
    pub name: String,
    pub text: String,
    /// Who has it as things stand. A world may change hands before the game.
    pub holders: Vec<PlayerId>,
    pub per_side: bool,
}

/// Those of these reminders that the rules have.
pub fn reminders(view: &View<'_>, keys: &[&str]) -> Vec<String> {
    let texts = keys.iter().map(|key| view.rules.reminder(key));
    texts.filter(|text| !text.is_empty()).collect()
}

pub fn date(view: &View<'_>, battle: &Battle) -> Option<String> {
    let turn = view.campaign.turns.get(battle.declared - 1)?;
    turn.date.map(|date| date.to_string())
}

pub fn forces(view: &View<'_>, battle: Option<&Battle>) -> Vec<Force> {
    battle
        .map(|battle| view.state.forces(battle))
        .unwrap_or_default()
}

pub fn sides(view: &View<'_>, forces: &[Force]) -> [SlipSide; 2] {
    [0, 1].map(|index| {
        forces
            .get(index)
            .map(|&force| side(view, force))
            .unwrap_or_default()
    })
}

fn side(view: &View<'_>, force: Force) -> SlipSide {
    let state = view.state;
    let player = force.player;
    let leader = state
        .war_master(player)
        .filter(|unit| force.can_field(unit).is_ok());
    let absent: Vec<&str> = state
        .units(player)
        .filter(|unit| force.includes(unit) && !unit.is_ready())
        .map(|unit| unit.name())
        .collect();
    SlipSide {
        player: Some(player),
        army: force
            .army
            .map(|army| view.campaign.army(player, army).to_owned()),
        war_master: leader.map(|unit| unit.name().to_owned()),
        leader: leader.map(|leader| kit::plain(&unit::entry(view, player, leader))),
        absent: names::some_of(&absent, "and"),
    }
}
