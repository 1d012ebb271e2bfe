//! The chronicle's last pages: the race, each player's record, the veterans and the fallen.

use serde::Serialize;

use crate::campaign::PlayerId;
use crate::input::numbers::counted;
use crate::sheets::kit::Sheet;
use crate::sheets::score_chart::{self, ScoreChart};
use crate::sheets::view::View;
use crate::words::story::{self, Fallen, PlayerRecord, Veteran};

#[derive(Serialize)]
struct Honours<'a> {
    turn_name: &'a str,
    chart: ScoreChart,
    /// Whether players hold worlds.
    has_worlds: bool,
    /// For each player, whose mark they bear: their side's, or their own.
    marks: Vec<PlayerId>,
    players: Vec<PlayerCard>,
    veterans: Vec<Veteran>,
    fallen: Vec<Fallen>,
}

#[derive(Serialize)]
struct PlayerCard {
    player: PlayerId,
    /// As in "Ember Wardens · 32 VP · 8 worlds".
    about: String,
    record: PlayerRecord,
    boast: Option<String>,
}

pub fn sheet(view: &View<'_>) -> Sheet {
    let state = view.state;
    let card = |player| {
        let record = story::record(view.outcome, player);
        let mut about = vec![
            view.campaign.players[player].faction.clone(),
            match state.players[player].side {
                Some(_) => counted(state.score(player), "point"),
                None => view.wording.score(state.score(player)),
            },
            match state.players[player].side {
                _ if !state.is_playing(player) => "conceded".to_owned(),
                Some(side) => view.campaign.player(side).to_owned(),
                None if view.campaign.has_map() => counted(state.held_by(player).count(), "world"),
                None => String::new(),
            },
        ];
        about.retain(|part| !part.is_empty());
        PlayerCard {
            player,
            about: about.join(" · "),
            boast: record.boast(view.wording),
            record,
        }
    };
    let honours = Honours {
        turn_name: &view.rules.turn_name,
        chart: score_chart::chart(view),
        has_worlds: view.campaign.has_map() && !view.campaign.has_sides(),
        marks: (view.campaign.player_ids())
            .map(|player| state.contender_of(player))
            .collect(),
        players: state.ranked(state.joined()).into_iter().map(card).collect(),
        veterans: story::veterans(view.outcome),
        fallen: story::fallen(view.outcome),
    };
    Sheet::new("honours", "Chronicle", &honours)
}
