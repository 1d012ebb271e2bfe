//! The standings, which the map and the ledger both show.

use serde_json::{Value, json};

use super::View;
use super::view::numeral;
use crate::campaign::PlayerId;
use crate::input::numbers::{counted, grouped};

pub fn data(view: &View<'_>) -> Value {
    let (state, rules) = (view.state, view.rules);
    let best = state.joined().map(|player| state.score(player)).max().unwrap_or(0);
    let full = rules.victory_points.map_or(best, i64::from).max(best).max(1);
    let row = |player: PlayerId| {
        json!({
            "player": player,
            "score": grouped(state.score(player)),
            "share": state.score(player).max(0) as f64 / full as f64,
            "rate": if rules.is_conquest() { format!("+{}", state.worth(player) * i64::from(state.is_playing(player))) } else { state.night.budgets[player].ap.to_string() },
            "worlds": state.held_by(player).count(),
            "remark": remark(view, player),
        })
    };
    let goal = rules.victory_points.map(|goal| format!("first to {} {}", grouped(goal), view.voice.score_unit()));
    let length = rules.turns.map(|turns| format!("ends after {}", counted(turns, &rules.turn_name)));
    let (rate, remark) = if rules.is_conquest() {
        (format!("Per {}", rules.turn_name), "Bonus in battle")
    } else {
        ("AP".to_owned(), "Armies")
    };
    json!({
        "title": if state.ending.is_some() { "Final standings" } else { "Standings" },
        "note": goal.into_iter().chain(length).collect::<Vec<_>>().join("; "),
        "heads": { "score": if rules.is_conquest() { "VP" } else { "Score" }, "rate": rate, "remark": if state.ending.is_some() { "" } else { remark } },
        "rows": state.standings().into_iter().map(row).collect::<Vec<_>>(),
    })
}

fn remark(view: &View<'_>, player: PlayerId) -> String {
    let state = view.state;
    let parts: Vec<String> = match &state.ending {
        Some(ending) if ending.winners.contains(&player) => vec!["Winner".to_owned()],
        _ if !state.is_playing(player) => vec!["Conceded".to_owned()],
        Some(_) => Vec::new(),
        None if view.rules.is_conquest() => state.bonuses(player).into_iter().map(|bonus| bonus.name.clone()).collect(),
        None => {
            let places = state.players[player].armies_at.iter().enumerate();
            places
                .map(|(army, &at)| {
                    format!("{} {} at {}", numeral(army), view.campaign.army(player, army), view.hex(at))
                })
                .collect()
        }
    };
    parts.join(" · ")
}
