//! A conquest order form.

use serde::Serialize;

use super::missions::{self, MissionTable};
use crate::campaign::PlayerId;
use crate::input::numbers::counted;
use crate::play::Conquest;
use crate::sheets::View;

#[derive(Serialize)]
pub struct Form<'a> {
    player: Option<PlayerId>,
    opponents: Vec<Opponent>,
    war_master: Option<&'a str>,
    bonus: String,
    claims: Option<String>,
    points: Option<String>,
    missions: MissionTable<'a>,
}

#[derive(Serialize)]
struct Opponent {
    player: PlayerId,
    /// The worlds that a win could take.
    reach: Option<String>,
}

pub fn form<'a>(view: &View<'a>, conquest: Conquest<'a>, player: Option<PlayerId>) -> Form<'a> {
    let state = view.state;
    let rules = view.rules;
    let opponents: Vec<PlayerId> = state
        .playing()
        .filter(|&other| Some(other) != player)
        .collect();
    let room = if opponents.len() > 4 {
        48
    } else {
        420 / opponents.len().max(1)
    };
    let opponent = |&other: &PlayerId| {
        let reach = player
            .filter(|_| view.is_dated())
            .map(|player| view.list(&conquest.capturable(player, other), room));
        Opponent {
            player: other,
            reach,
        }
    };
    Form {
        player,
        opponents: opponents.iter().map(opponent).collect(),
        war_master: player
            .filter(|_| view.is_dated())
            .and_then(|player| state.war_master(player))
            .map(|unit| unit.name()),
        bonus: rules.reminder("war_master"),
        claims: player
            .filter(|_| view.is_dated() && opponents.len() <= 4)
            .map(|player| view.list(&conquest.claimable(player), 150)),
        points: conquest
            .settings
            .battle_points
            .map(|points| counted(points, "point")),
        missions: missions::table(conquest.settings),
    }
}
