//! The conquest night sheet.

use serde::Serialize;

use crate::campaign::{BattleResult, PlayerId};
use crate::dice::PickTable;
use crate::input::numbers::grouped;
use crate::map::SpaceId;
use crate::play::conquest::storm;
use crate::play::{Battle, Conquest, Missing};
use crate::sheets::View;
use crate::sheets::view::Pick;

#[derive(Serialize)]
pub struct Particulars {
    starting_claims: Vec<StartingClaims>,
    orders_in: Vec<PlayerId>,
    order_table: Option<Vec<OrderRoll>>,
    storm: Option<Vec<String>>,
    storm_table: Option<StormTable>,
    /// In turn order, once the orders are in.
    turns: Vec<Option<PlayerTurn>>,
    claim: String,
    scores: Vec<Score>,
}

#[derive(Serialize)]
struct StartingClaims {
    player: PlayerId,
    made: Vec<String>,
    count: u32,
}

#[derive(Serialize)]
struct OrderRoll {
    roll: String,
    order: Vec<PlayerId>,
}

#[derive(Serialize)]
struct StormTable {
    first: Pick,
    /// Only on a map with lanes. Hexes have a compass.
    neighbours: Option<Vec<Neighbours>>,
    dead_ends: String,
}

#[derive(Serialize)]
struct Neighbours {
    from: String,
    pick: Pick,
}

#[derive(Serialize)]
struct PlayerTurn {
    player: PlayerId,
    claim: Option<String>,
    attack: Option<Attack>,
}

#[derive(Serialize)]
struct Attack {
    defender: Option<PlayerId>,
    mission: String,
    result: Option<&'static str>,
    forfeit: bool,
    capture: Option<String>,
}

#[derive(Serialize)]
struct Score {
    player: PlayerId,
    before: Option<String>,
    worth: Option<String>,
}

pub fn particulars(view: &View<'_>, conquest: Conquest<'_>) -> Particulars {
    let state = view.state;
    let rules = view.rules;
    let claims = |player: PlayerId| {
        let setup = &view.campaign.players[player];
        let is_new = setup.joins == state.turn && view.is_dated() && !view.orders_are_in();
        let made: Vec<String> = setup
            .claims
            .iter()
            .map(|claim| view.label_and_hex(claim.value))
            .collect();
        (is_new && made.len() < conquest.settings.starting_claims as usize).then(|| {
            StartingClaims {
                player,
                made,
                count: conquest.settings.starting_claims.min(6),
            }
        })
    };
    let score = |player: PlayerId| Score {
        player,
        before: view.is_dated().then(|| grouped(state.score(player))),
        worth: view.is_dated().then(|| format!("+{}", state.worth(player))),
    };
    let is_known = view.orders_are_in();
    let storm = view.storm().filter(|_| view.is_dated());
    Particulars {
        starting_claims: state.playing().filter_map(claims).collect(),
        orders_in: state
            .playing()
            .filter(|&player| view.is_dated() && conquest.plan(player).is_some())
            .collect(),
        order_table: order_table(&view.playing()),
        storm: storm.map(|storm| {
            storm
                .iter()
                .map(|&world| view.label_and_hex(world))
                .collect()
        }),
        storm_table: storm.is_none().then(|| storm_table(view)).flatten(),
        turns: state
            .acting_order()
            .into_iter()
            .map(|player| is_known.then(|| player_turn(view, conquest, player)))
            .collect(),
        claim: rules.reminder("claim"),
        scores: state.playing().map(score).collect(),
    }
}

/// One d6 orders two or three players. More roll off.
fn order_table(players: &[PlayerId]) -> Option<Vec<OrderRoll>> {
    let orders = match *players {
        [a, b] => vec![vec![a, b], vec![b, a]],
        [a, b, c] => [
            [a, b, c],
            [a, c, b],
            [b, a, c],
            [b, c, a],
            [c, a, b],
            [c, b, a],
        ]
        .map(Vec::from)
        .into(),
        _ => return None,
    };
    let table = PickTable::among(orders.len());
    Some(
        orders
            .into_iter()
            .enumerate()
            .map(|(index, order)| OrderRoll {
                roll: table.range(index),
                order,
            })
            .collect(),
    )
}

fn storm_table(view: &View<'_>) -> Option<StormTable> {
    let map = view.map;
    let firsts: Vec<SpaceId> = storm::firsts(map).collect();
    let neighbours = |space: SpaceId| Neighbours {
        from: view.label_and_hex(space),
        pick: view.pick(map.neighbours(space)),
    };
    let linked = || map.ids().filter(|&space| !map.neighbours(space).is_empty());
    let dead_ends: Vec<SpaceId> = linked()
        .filter(|&space| map.neighbours(space).len() == 1)
        .collect();
    (!firsts.is_empty()).then(|| StormTable {
        first: view.pick(&firsts),
        neighbours: map.lanes().map(|_| linked().map(neighbours).collect()),
        dead_ends: view.list(&dead_ends, 80),
    })
}

/// What is known of one player's turn, once the orders are in.
fn player_turn(view: &View<'_>, state: Conquest<'_>, player: PlayerId) -> PlayerTurn {
    let attack = state.attack_by(player);
    let claim = state.phase.claims.iter().find(|claim| claim.0 == player);
    let is_capture_due = |battle: &Battle| {
        view.outcome
            .missing
            .iter()
            .any(|missing| matches!(missing, Missing::Capture { step, .. } if Some(*step) == battle.step))
    };
    let capture = attack
        .as_ref()
        .filter(|battle| battle.result.is_some() && !is_capture_due(battle))
        .map(|battle| {
            battle
                .captured()
                .map_or("none".to_owned(), |world| view.label_and_hex(world))
        });
    PlayerTurn {
        player,
        claim: claim.map(|claim| view.label_and_hex(claim.1)).or_else(|| {
            state
                .can_claim_now(player)
                .is_err()
                .then(|| "none".to_owned())
        }),
        attack: attack.as_ref().map(|battle| Attack {
            defender: battle.defender,
            mission: view.wording.particulars(battle).join(", "),
            result: battle.result.map(BattleResult::key),
            forfeit: battle.forfeit,
            capture,
        }),
    }
}
