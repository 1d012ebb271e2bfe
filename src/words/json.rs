//! The state as JSON. Programs read it, so a key is never removed or given a new meaning.

use serde::Serialize;
use serde_json::{Map, Value};

use super::wording::Wording;
use crate::army::{ArmyId, Held, Unit};
use crate::campaign::PlayerId;
use crate::map::SpaceId;
use crate::play::{Battle, Outcome, State};
use crate::rules::UnitKind;

#[derive(Serialize)]
pub struct Status<'a> {
    name: &'a str,
    rules: &'static str,
    turn: usize,
    open: bool,
    over: bool,
    winners: Vec<&'a str>,
    pub order: Vec<&'a str>,
    pub storm: Vec<String>,
    games: Vec<Game<'a>>,
    missing: Vec<String>,
    resolve_due: bool,
    /// The last turn, at the present pace.
    expected_end: Option<usize>,
    pub players: Vec<Player<'a>>,
    /// The keys that only one rule set has.
    #[serde(flatten)]
    pub more: Map<String, Value>,
}

#[derive(Serialize)]
struct Game<'a> {
    attacker: &'a str,
    defender: Option<&'a str>,
    r#do: &'static str,
    world: Option<String>,
    mission: Option<String>,
    points: Option<u32>,
    postponed: bool,
}

#[derive(Serialize)]
pub struct Player<'a> {
    #[serde(skip)]
    pub id: PlayerId,
    name: &'a str,
    score: i64,
    left: bool,
    worlds: Vec<String>,
    pub armies: Vec<Army<'a>>,
    #[serde(flatten)]
    pub more: Map<String, Value>,
}

#[derive(Serialize)]
pub struct Army<'a> {
    name: &'a str,
    pub at: Option<String>,
    points: i64,
    units: Vec<UnitStatus<'a>>,
}

#[derive(Serialize)]
pub struct UnitStatus<'a> {
    name: &'a str,
    kind: UnitKind,
    points: u32,
    models: u32,
    traits: Vec<u32>,
    injuries: Vec<u32>,
    out: u32,
    dead: bool,
}

pub fn status<'a>(outcome: &'a Outcome<'_>) -> Status<'a> {
    let state = &outcome.state;
    let wording = Wording::of(state);
    let names = |players: &[PlayerId]| players.iter().map(|&player| wording.who(player)).collect();
    let game = |battle: Battle| Game {
        attacker: wording.who(battle.attacker),
        defender: battle.defender.map(|defender| wording.who(defender)),
        r#do: battle.verb,
        world: battle.world.map(|world| hex(state, world)),
        points: battle.points,
        postponed: battle.result.is_some(),
        mission: battle.mission,
    };
    let mut status = Status {
        name: &state.campaign.name,
        rules: state.rules.rule_set.shape(),
        turn: state.turn,
        open: state.open,
        over: state.ending.is_some(),
        winners: names(state.ending.as_ref().map_or(&[], |ending| &ending.winners)),
        order: Vec::new(),
        storm: Vec::new(),
        games: state.games().into_iter().map(game).collect(),
        missing: outcome
            .missing
            .iter()
            .map(|missing| wording.missing(missing))
            .collect(),
        resolve_due: outcome.is_resolve_due(),
        expected_end: state.expected_end(),
        players: state.joined().map(|id| player(state, id)).collect(),
        more: Map::new(),
    };
    state.rules.rule_set.complete_json(state, &mut status);
    status
}

pub fn hex(state: &State<'_>, space: SpaceId) -> String {
    state.campaign.atlas.hex(space).to_string()
}

/// In the order of their hexes.
pub fn hexes_held(state: &State<'_>, id: PlayerId) -> Vec<String> {
    let mut worlds: Vec<SpaceId> = state.held_by(id).collect();
    worlds.sort_by_key(|&world| state.map.hex(world));
    worlds.into_iter().map(|world| hex(state, world)).collect()
}

fn player<'a>(state: &'a State<'_>, id: PlayerId) -> Player<'a> {
    let army = |army: ArmyId| Army {
        name: state.campaign.army(id, army),
        at: None,
        points: state.pool_total(id, army),
        units: state.pool(id, army).map(unit).collect(),
    };
    Player {
        id,
        name: state.campaign.player(id),
        score: state.score(id),
        left: !state.is_playing(id),
        worlds: hexes_held(state, id),
        armies: state.campaign.army_ids(id).map(army).collect(),
        more: Map::new(),
    }
}

pub fn unit(unit: &Unit) -> UnitStatus<'_> {
    let numbers = |held: &[Held]| held.iter().map(|held| held.roll.number()).collect();
    UnitStatus {
        name: unit.name(),
        kind: unit.profile.kind,
        points: unit.profile.points,
        models: unit.profile.models,
        traits: numbers(&unit.traits),
        injuries: numbers(&unit.injuries),
        out: unit.out,
        dead: unit.dead,
    }
}
