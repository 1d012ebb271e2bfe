//! The chronicle's first page: who won, or who leads.

use serde::Serialize;

use crate::campaign::PlayerId;
use crate::input::numbers::counted;
use crate::play::Cause;
use crate::sheets::kit::Sheet;
use crate::sheets::view::View;

const MOST_STANDINGS: usize = 12;

#[derive(Serialize)]
struct VictorPage<'a> {
    victors: Vec<PlayerId>,
    title: &'a str,
    name: String,
    faction: &'a str,
    how: String,
    standings: Vec<FinalScore<'a>>,
    /// How many more there are. The roll of players has them all.
    unlisted: usize,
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
            let how = match ending.cause {
                Cause::Time | Cause::Called => format!("The war is over, after {turns}."),
                _ => format!(
                    "The war ended after {turns}, when {}.",
                    view.wording.cause(ending)
                ),
            };
            (ending.winners.clone(), title, how)
        }
        None => {
            let how = match played {
                0 => "The campaign has only just begun.".to_owned(),
                _ => format!("After {turns}, the campaign goes on."),
            };
            (state.best_of(state.in_contention()), "In the lead", how)
        }
    };
    let score = |player| FinalScore {
        player,
        name: view.campaign.player(player),
        score: view.wording.score(state.score(player)),
        conceded: !state.is_playing(player),
    };
    let (name, faction) = match victors.as_slice() {
        &[only] => {
            let victor = &view.campaign.players[only];
            (victor.name.clone(), victor.faction.as_str())
        }
        few if few.len() <= 3 => (view.wording.players(few, "and"), ""),
        many => (format!("{}, all level", counted(many.len(), "player")), ""),
    };
    let is_victor = |&player: &PlayerId| {
        let side = state.players[player].side;
        state.ending.is_some() && side.is_some_and(|side| victors.contains(&side))
    };
    let members: Vec<PlayerId> = state.playing().filter(is_victor).collect();
    let how = match members.as_slice() {
        [] => how,
        _ => format!(
            "{how} It was won by {}.",
            view.wording.players(&members, "and")
        ),
    };
    let page = VictorPage {
        victors,
        title,
        name,
        faction,
        how,
        unlisted: standings.len().saturating_sub(MOST_STANDINGS),
        standings: standings
            .into_iter()
            .take(MOST_STANDINGS)
            .map(score)
            .collect(),
    };
    Sheet::new("victor", "Chronicle", &page)
}
