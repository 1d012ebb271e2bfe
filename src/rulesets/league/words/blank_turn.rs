//! A league's round that is all comments.

use serde::Serialize;

use super::status;
use crate::campaign::PlayerId;
use crate::problem::Problem;
use crate::rulesets::league::{Contest, League};
use crate::words::text::{self, Target};
use crate::words::{Wording, capitalised};

pub const TEMPLATE: &str = include_str!("../../../../templates/text/turn-league.toml");

#[derive(Serialize)]
struct BlankRound<'a> {
    turn: String,
    particulars: Vec<String>,
    contest: Contest,
    has_armies: bool,
    sides: Vec<Side<'a>>,
    worlds: String,
    /// For the examples.
    world: Option<&'a str>,
    player: Option<&'a str>,
    fixtures: Vec<[&'a str; 2]>,
    extras: Vec<&'a str>,
}

#[derive(Serialize)]
struct Side<'a> {
    name: &'a str,
    players: String,
}

pub fn body(league: League<'_>) -> Result<String, Problem> {
    let wording = Wording::of(league.state);
    let side = |side: PlayerId| Side {
        name: wording.who(side),
        players: wording.players(&league.members(side), "and"),
    };
    let worlds = league.battlefields();
    let fixtures = league.fixtures().into_iter();
    let round = BlankRound {
        turn: capitalised(&league.rules.turn_label(league.turn)),
        particulars: status::round_lines(league),
        contest: league.settings.contest,
        has_armies: league.campaign.has_armies(),
        sides: league.campaign.side_ids().map(side).collect(),
        worlds: wording.worlds(&worlds, "or"),
        world: worlds
            .first()
            .filter(|_| league.has_levels())
            .map(|&world| wording.world(world)),
        player: league.playing().next().map(|player| wording.who(player)),
        fixtures: fixtures
            .map(|fixture| fixture.players.map(|player| wording.who(player)))
            .collect(),
        extras: league
            .settings
            .offered_extras()
            .map(|(key, _)| key)
            .collect(),
    };
    text::render(TEMPLATE, Target::Line, &round)
}
