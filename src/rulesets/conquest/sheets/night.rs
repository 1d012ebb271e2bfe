//! The conquest night sheet.

use serde::Serialize;

use super::map::{self, StormTable};
use super::missions::{self, MissionTable};
use super::{bonuses, orders_are_in, slip};
use crate::campaign::PlayerId;
use crate::dice::PickTable;
use crate::input::numbers::{counted, grouped};
use crate::rulesets::conquest::{Conquest, Games, Scoring};
use crate::sheets::slip::BattleRule;
use crate::sheets::{Sheet, SheetName, View, night};

const ROTATING_BYE: &str = "If an odd number are present, tick a bye for whoever has had fewest: of several, the last in turn order.";
/// How to pair off for one game each.
const PAIRING: [&str; 2] = [
    "Go down the turn order, skipping anyone who is absent, has a tick or passed. Each attacks the player on their form or, if that one is absent or has a tick, the first other player in turn order who is free, even one who passed. Tick both.",
    "Whoever ordered an attack and is left with no game has a bye, and may claim twice.",
];

#[derive(Serialize)]
struct Particulars<'a> {
    absent: Vec<PlayerId>,
    one_each: bool,
    /// The pairs are still to be worked out.
    pairs_due: bool,
    pairing: Vec<&'static str>,
    byes_rotate: bool,
    /// The storm's dice are on the map.
    has_map: bool,
    sequence: &'static str,
    /// Empty while the claims go on the players' half pages.
    claim_lines: Vec<ClaimLine>,
    missions: MissionTable<'a>,
    points: Option<String>,
    bonuses: Vec<BattleRule>,
    starting_claims: Vec<StartingClaims>,
    order_table: Option<Vec<OrderRoll>>,
    storm: Option<Vec<String>>,
    storm_table: Option<StormTable>,
    /// Each phase's VP are added to the score.
    adds_up: bool,
    /// In turn order, if that is known.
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
struct ClaimLine {
    player: PlayerId,
    /// How many they may still make.
    count: usize,
}

#[derive(Serialize)]
struct Score {
    player: PlayerId,
    before: Option<String>,
    worth: Option<String>,
    byes: Option<u32>,
}

pub fn sheet(view: &View<'_>, conquest: Conquest<'_>) -> Sheet {
    let state = view.state;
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
        byes: view.is_dated().then(|| conquest.byes_had(player)),
    };
    let is_known = orders_are_in(view);
    let storm = conquest.phase.storm.as_ref().filter(|_| view.is_dated());
    let one_each = settings.games == Games::OneEach;
    let options = view.options;
    let has_usual_sheets = options.only.is_empty() && options.usual.is_empty();
    let byes_rotate = conquest.byes_rotate();
    let order = if view.is_dated() {
        state.acting_order()
    } else {
        view.playing()
    };
    let claim_line = |&player: &PlayerId| {
        let count = claims_left(view, conquest, player);
        (count > 0 && (slip::are_apart(view) || is_known)).then_some(ClaimLine { player, count })
    };
    let particulars = Particulars {
        absent: state
            .playing()
            .filter(|&player| view.is_dated() && conquest.is_absent(player))
            .collect(),
        one_each,
        pairs_due: one_each && !(is_known && conquest.are_pairs_known()),
        pairing: Vec::from_iter(
            byes_rotate
                .then_some(ROTATING_BYE)
                .into_iter()
                .chain(PAIRING),
        ),
        byes_rotate,
        has_map: has_usual_sheets || view.is_chosen(SheetName::Map),
        sequence: match settings.games {
            Games::All => "in turn order, each player claims and then attacks",
            Games::OneEach => {
                "all claim in turn order, all play at once, then capture in the attackers’ order"
            }
        },
        claim_lines: order.iter().filter_map(claim_line).collect(),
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
        adds_up: settings.scoring == Scoring::Added,
        scores: order.into_iter().map(score).collect(),
    };
    night::sheet(view, "night-conquest", particulars, |_| false)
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

fn claims_left(view: &View<'_>, conquest: Conquest<'_>, player: PlayerId) -> usize {
    if !(orders_are_in(view) && conquest.are_pairs_known()) {
        let may_have_bye = conquest.settings.games == Games::OneEach;
        return 1 + usize::from(may_have_bye);
    }
    let made = conquest.phase.claims.iter();
    let made = made.filter(|claim| claim.0 == player).count();
    let due = conquest
        .can_claim_now(player)
        .map(|_| conquest.claims_due(player));
    due.unwrap_or_default().saturating_sub(made)
}
