//! The state as JSON. Programs read it, so a key is never removed or given a new meaning.

use serde::Serialize;

use super::wording::Wording;
use crate::army::{ArmyId, Held, Unit};
use crate::campaign::PlayerId;
use crate::map::SpaceId;
use crate::play::{Battle, InPlay, Outcome, State};
use crate::rules::{Shape, UnitKind};

#[derive(Serialize)]
pub struct Status<'a> {
    name: &'a str,
    rules: Shape,
    turn: usize,
    open: bool,
    over: bool,
    winners: Vec<&'a str>,
    order: Vec<&'a str>,
    storm: Vec<String>,
    games: Vec<Game<'a>>,
    missing: Vec<String>,
    resolve_due: bool,
    /// The last turn, at the present pace.
    expected_end: Option<usize>,
    players: Vec<Player<'a>>,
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
struct Player<'a> {
    name: &'a str,
    score: i64,
    left: bool,
    worlds: Vec<String>,
    armies: Vec<Army<'a>>,
    #[serde(flatten)]
    own: OwnKey<'a>,
}

/// What a player has under only one rule set.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum OwnKey<'a> {
    WarMaster(Option<UnitStatus<'a>>),
    Ap(u32),
}

#[derive(Serialize)]
struct Army<'a> {
    name: &'a str,
    at: Option<String>,
    points: i64,
    units: Vec<UnitStatus<'a>>,
}

#[derive(Serialize)]
struct UnitStatus<'a> {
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
        r#do: battle.verb(),
        world: battle.world().map(|world| hex(state, world)),
        points: battle.points,
        postponed: battle.result.is_some(),
        mission: battle.mission,
    };
    let phase = state
        .conquest()
        .filter(|_| state.open)
        .map(|conquest| conquest.phase);
    let storm = phase
        .and_then(|phase| phase.storm.as_ref())
        .into_iter()
        .flatten();
    Status {
        name: &state.campaign.name,
        rules: state.rules.shape,
        turn: state.turn,
        open: state.open,
        over: state.ending.is_some(),
        winners: names(state.ending.as_ref().map_or(&[], |ending| &ending.winners)),
        order: names(phase.and(state.order.as_deref()).unwrap_or_default()),
        storm: storm.map(|&world| hex(state, world)).collect(),
        games: state.games().into_iter().map(game).collect(),
        missing: outcome
            .missing
            .iter()
            .map(|missing| wording.missing(missing))
            .collect(),
        resolve_due: outcome.is_resolve_due(),
        expected_end: state.expected_end(),
        players: state.joined().map(|id| player(state, id)).collect(),
    }
}

fn hex(state: &State<'_>, space: SpaceId) -> String {
    state.campaign.atlas.hex(space).to_string()
}

fn player<'a>(state: &'a State<'_>, id: PlayerId) -> Player<'a> {
    let mut worlds: Vec<SpaceId> = state.held_by(id).collect();
    worlds.sort_by_key(|&world| state.map.hex(world));
    let army = |army: ArmyId| Army {
        name: state.campaign.army(id, army),
        at: state
            .stellar()
            .map(|stellar| hex(state, stellar.army_at(id, army))),
        points: state.pool_total(id, army),
        units: state.pool(id, army).map(unit).collect(),
    };
    Player {
        name: state.campaign.player(id),
        score: state.score(id),
        left: !state.is_playing(id),
        worlds: worlds.into_iter().map(|world| hex(state, world)).collect(),
        armies: state.campaign.army_ids(id).map(army).collect(),
        own: match state.rule_set() {
            InPlay::Conquest(_) => OwnKey::WarMaster(state.war_master(id).map(unit)),
            InPlay::Stellar(stellar) => OwnKey::Ap(stellar.budget(id).ap),
        },
    }
}

fn unit(unit: &Unit) -> UnitStatus<'_> {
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
