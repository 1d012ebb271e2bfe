//! A conquest phase that is all comments.

use serde::Serialize;

use crate::army::Unit;
use crate::campaign::PlayerId;
use crate::input::names;
use crate::map::SpaceId;
use crate::play::Battle;
use crate::problem::Problem;
use crate::rulesets::conquest::play::storm;
use crate::rulesets::conquest::{Conquest, Games};
use crate::words::text::{self, Target};
use crate::words::{Wording, capitalised};

pub const TEMPLATE: &str = include_str!("../../../../templates/text/turn-conquest.toml");

#[derive(Serialize)]
struct BlankPhase<'a> {
    turn: String,
    one_each: bool,
    has_duties: bool,
    next_bye: Option<String>,
    /// The games that were postponed.
    owed: Vec<Owed<'a>>,
    players: Vec<PlayerLines<'a>>,
    /// The newcomers who have made no starting claim.
    unclaimed: String,
    attacking: &'a [String],
    defending: &'a [String],
    storm: Vec<&'a str>,
}

#[derive(Serialize)]
struct PlayerLines<'a> {
    name: &'a str,
    /// Whom the example attacks.
    opponent: Option<&'a str>,
    war_master: bool,
    claim: Option<&'a str>,
    claimable: String,
    capturable: Vec<Spoils<'a>>,
    units: String,
}

#[derive(Serialize)]
struct Owed<'a> {
    attacker: &'a str,
    game: String,
    turn: String,
}

#[derive(Serialize)]
struct Spoils<'a> {
    from: &'a str,
    worlds: String,
}

pub fn body(conquest: Conquest<'_>) -> Result<String, Problem> {
    let Conquest {
        state, settings, ..
    } = conquest;
    let wording = Wording::of(state);
    let storm = example_storm(conquest).unwrap_or_default();
    let is_unclaimed = |&player: &PlayerId| {
        let setup = &state.campaign.players[player];
        setup.joins == state.turn && setup.claims.is_empty() && settings.starting_claims > 0
    };
    let unclaimed: Vec<PlayerId> = state.playing().filter(is_unclaimed).collect();
    let mut claimed = Vec::new();
    let mut players = Vec::new();
    for (place, player) in state.acting_order().into_iter().enumerate() {
        let claim = example_claim(conquest, player, &storm, &claimed);
        claimed.extend(claim);
        players.push(PlayerLines {
            claim: claim.map(|world| wording.world(world)),
            opponent: example_opponent(conquest, place).map(|opponent| wording.who(opponent)),
            ..choices(conquest, player)
        });
    }
    let owed = |battle: &Battle| Owed {
        attacker: wording.who(battle.attacker),
        game: wording.battle(battle),
        turn: state.rules.turn_label(battle.declared),
    };
    let phase = BlankPhase {
        turn: capitalised(&state.rules.turn_label(state.turn)),
        one_each: settings.games == Games::OneEach,
        has_duties: settings.war_master_duty,
        next_bye: super::next_bye(conquest),
        owed: conquest.owed_games().iter().map(owed).collect(),
        players,
        unclaimed: wording.players(&unclaimed, "and"),
        attacking: &settings.attacking,
        defending: &settings.defending,
        storm: storm
            .into_iter()
            .map(|world| wording.world(world))
            .collect(),
    };
    text::render(TEMPLATE, Target::Line, &phase)
}

fn choices(conquest: Conquest<'_>, player: PlayerId) -> PlayerLines<'_> {
    let state = conquest.state;
    let wording = Wording::of(state);
    let spoils = |loser| Spoils {
        from: wording.who(loser),
        worlds: wording.worlds(&conquest.capturable(player, loser), "or"),
    };
    let ready = state.units(player).filter(|unit| unit.is_ready());
    PlayerLines {
        name: wording.who(player),
        opponent: None,
        war_master: conquest.needs_duty(player),
        claim: None,
        claimable: wording.worlds(&conquest.claimable(player), "or"),
        capturable: state.opponents(player).map(spoils).collect(),
        units: names::some_of(&ready.map(Unit::name).collect::<Vec<_>>(), "and"),
    }
}

fn example_storm(conquest: Conquest<'_>) -> Option<Vec<SpaceId>> {
    let map = conquest.map;
    let first = storm::firsts(map).next()?;
    let eye = *storm::eyes(map, first).first()?;
    Some(vec![first, eye, *storm::thirds(map, first, eye).first()?])
}

fn example_claim(
    conquest: Conquest<'_>,
    player: PlayerId,
    storm: &[SpaceId],
    claimed: &[SpaceId],
) -> Option<SpaceId> {
    let mut phase = conquest.phase.clone();
    phase.storm = Some(storm.to_vec());
    let stormy = Conquest {
        phase: &phase,
        ..conquest
    };
    stormy
        .claimable(player)
        .into_iter()
        .find(|world| !claimed.contains(world))
}

/// With one game each, every other player attacks the next.
fn example_opponent(conquest: Conquest<'_>, place: usize) -> Option<PlayerId> {
    let order = conquest.acting_order();
    let settings = conquest.settings;
    match settings.games {
        _ if settings.attacking.is_empty() || settings.defending.is_empty() => None,
        Games::All => conquest.opponents(order[place]).next(),
        Games::OneEach => {
            let bye = conquest.rotating_bye(&order);
            let paired: Vec<PlayerId> = order
                .iter()
                .copied()
                .filter(|&player| Some(player) != bye)
                .collect();
            let pair = paired.chunks_exact(2).find(|pair| pair[0] == order[place]);
            pair.map(|pair| pair[1])
        }
    }
}
