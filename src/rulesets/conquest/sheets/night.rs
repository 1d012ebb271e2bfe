//! The conquest night sheet.

use serde::Serialize;

use super::map::{self, StormTable};
use super::missions::{self, MissionTable};
use super::{bonuses, orders_are_in, slip};
use crate::campaign::{BattleResult, PlayerId};
use crate::dice::PickTable;
use crate::input::numbers::{counted, grouped};
use crate::play::Battle;
use crate::rulesets::conquest::Conquest;
use crate::rulesets::conquest::ConquestMissing;
use crate::rulesets::conquest::Games;
use crate::sheets::SheetName;
use crate::sheets::slip::BattleRule;
use crate::sheets::{Sheet, View, night};

/// How to pair off for one game each.
const PAIRING: [&str; 3] = [
    "Tick everyone who is absent. Then go down the turn order, and skip anyone who passed or is ticked.",
    "Each attacks the player on their form. If that one is ticked, they attack the first other player in the turn order who is not, even one who passed. Write the pair below, and tick both.",
    "A player who ordered an attack, and ends with no game, has a bye and may claim twice.",
];

#[derive(Serialize)]
struct Particulars<'a> {
    absent: Vec<PlayerId>,
    one_each: bool,
    /// The pairs are still to be worked out.
    pairs_due: bool,
    pairing: [&'static str; 3],
    /// The storm's dice are on the map.
    has_map: bool,
    sequence: &'static str,
    /// Empty while the claims go on the players' half pages.
    claim_lines: Vec<PlayerTurn>,
    capture: String,
    /// What to roll after a game.
    after: Vec<String>,
    missions: MissionTable<'a>,
    points: Option<String>,
    bonuses: Vec<BattleRule>,
    starting_claims: Vec<StartingClaims>,
    order_table: Option<Vec<OrderRoll>>,
    storm: Option<Vec<String>>,
    storm_table: Option<StormTable>,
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
struct PlayerTurn {
    player: PlayerId,
    /// Each claim that is made or may still be.
    claims: Vec<Option<String>>,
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

pub fn sheet(view: &View<'_>, conquest: Conquest<'_>) -> Sheet {
    let state = view.state;
    let rules = view.rules;
    let settings = conquest.settings;
    let claims = |player: PlayerId| {
        let made = view.campaign.players[player].claims.iter();
        bonuses::has_claims_to_make(view, conquest, player).then(|| StartingClaims {
            player,
            made: made.map(|claim| view.label_and_hex(claim.value)).collect(),
            count: settings.starting_claims.min(6),
        })
    };
    let score = |player: PlayerId| Score {
        player,
        before: view.is_dated().then(|| grouped(state.score(player))),
        worth: view.is_dated().then(|| format!("+{}", state.worth(player))),
    };
    let is_known = orders_are_in(view);
    let storm = conquest.phase.storm.as_ref().filter(|_| view.is_dated());
    let one_each = settings.games == Games::OneEach;
    let options = view.options;
    let has_usual_sheets = options.only.is_empty() && options.usual.is_empty();
    let mut claimers = state.acting_order();
    claimers.retain(|_| slip::are_apart(view) || is_known);
    let particulars = Particulars {
        absent: state
            .playing()
            .filter(|&player| view.is_dated() && conquest.is_absent(player))
            .collect(),
        one_each,
        pairs_due: one_each && !(is_known && conquest.are_pairs_known()),
        pairing: PAIRING,
        has_map: has_usual_sheets || view.is_chosen(SheetName::Map),
        sequence: match settings.games {
            Games::All => "in turn order, each player claims and then attacks",
            Games::OneEach => {
                "all claim in turn order, all play at once, then capture in the attackers’ order"
            }
        },
        claim_lines: claimers
            .into_iter()
            .map(|player| player_turn(view, conquest, player))
            .collect(),
        capture: slip::capture(view, conquest),
        after: view.reminders(&["war_master_roll", "again"]),
        missions: missions::table(settings),
        points: settings
            .battle_points
            .map(|points| counted(points, "point")),
        bonuses: bonuses::of(view, conquest, &view.playing()),
        starting_claims: state.playing().filter_map(claims).collect(),
        order_table: order_table(&view.playing()),
        storm: storm.map(|storm| {
            storm
                .iter()
                .map(|&world| view.label_and_hex(world))
                .collect()
        }),
        storm_table: storm.is_none().then(|| map::storm_table(view)).flatten(),
        claim: rules.reminder("claim"),
        scores: state.playing().map(score).collect(),
    };
    night::sheet(view, "night-conquest", particulars)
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

/// What is known of one player's turn.
fn player_turn(view: &View<'_>, conquest: Conquest<'_>, player: PlayerId) -> PlayerTurn {
    let is_known = orders_are_in(view);
    let attack = conquest.attack_by(player).filter(|_| is_known);
    let made = conquest.phase.claims.iter();
    let made = made.filter(|claim| is_known && claim.0 == player);
    let mut claims: Vec<_> = made
        .map(|claim| Some(view.label_and_hex(claim.1)))
        .collect();
    if !is_known || !conquest.are_pairs_known() {
        let may_have_bye = conquest.settings.games == Games::OneEach;
        claims.resize(1 + usize::from(may_have_bye), None);
    } else if conquest.can_claim_now(player).is_ok() {
        claims.resize(conquest.claims_due(player), None);
    } else if claims.is_empty() {
        claims.push(Some("none".to_owned()));
    }
    let is_capture_due = |battle: &Battle| {
        view.outcome
            .missing
            .iter()
            .any(|missing| matches!(missing.special(), Some(ConquestMissing::Capture { step, .. }) if Some(*step) == battle.step))
    };
    let capture = attack
        .as_ref()
        .filter(|battle| battle.result.is_some() && !is_capture_due(battle))
        .map(|battle| {
            battle
                .captured
                .map_or("none".to_owned(), |world| view.label_and_hex(world))
        });
    PlayerTurn {
        player,
        claims,
        attack: attack.as_ref().map(|battle| Attack {
            defender: battle.defender,
            mission: view.wording.particulars(battle).join(", "),
            result: battle.result.map(BattleResult::key),
            forfeit: battle.forfeit,
            capture,
        }),
    }
}
