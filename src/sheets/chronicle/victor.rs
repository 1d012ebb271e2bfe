//! The chronicle's first page: who won, or who leads.

use serde::Serialize;

use crate::campaign::PlayerId;
use crate::input::numbers::{counted, grouped};
use crate::sheets::kit::Sheet;
use crate::sheets::view::View;

#[derive(Serialize)]
struct VictorPage<'a> {
    victors: Vec<PlayerId>,
    title: &'a str,
    name: String,
    faction: &'a str,
    how: String,
    standings: Vec<FinalScore<'a>>,
}

#[derive(Serialize)]
struct FinalScore<'a> {
    player: PlayerId,
    name: &'a str,
    score: String,
    conceded: bool,
}

pub fn sheet(view: &View<'_>) -> Sheet {
    let state = view.state;
    let standings = state.standings();
    let played = view.outcome.closed.len();
    let turns = counted(played, &view.rules.turn_name);
    let (victors, title, how) = match &state.ending {
        Some(ending) => {
            let title = match ending.winners.len() {
                1 => "The victor",
                _ => "The victors",
            };
            let cause = view.wording.cause(ending);
            let how = format!("The campaign lasted {turns}, and ended when {cause}.");
            (ending.winners.clone(), title, how)
        }
        None => {
            let best = standings.first().map(|&player| state.score(player));
            let leaders = state
                .playing()
                .filter(|&own| Some(state.score(own)) == best);
            let how = match played {
                0 => "The campaign has only just begun.".to_owned(),
                _ => format!("After {turns}, the campaign goes on."),
            };
            (leaders.collect(), "In the lead", how)
        }
    };
    let score = |player| FinalScore {
        player,
        name: view.campaign.player(player),
        score: format!(
            "{} {}",
            grouped(state.score(player)),
            view.wording.score_unit()
        ),
        conceded: !state.is_playing(player),
    };
    let (name, faction) = match victors.as_slice() {
        &[only] => {
            let own = &view.campaign.players[only];
            (own.name.clone(), own.faction.as_str())
        }
        few if few.len() <= 3 => (view.wording.players(few, "and"), ""),
        many => (format!("{}, all level", counted(many.len(), "player")), ""),
    };
    let page = VictorPage {
        victors,
        title,
        name,
        faction,
        how,
        standings: standings.into_iter().map(score).collect(),
    };
    Sheet::new("victor", "Chronicle", &page)
}
