//! The standings, which the map and the ledger both show.

use serde::Serialize;

use super::view::numeral;
use super::{View, lettering};
use crate::campaign::PlayerId;
use crate::input::numbers::{counted, grouped};

use crate::play::InPlay;

const HEAD: f64 = 14.5;
const ROW: f64 = 7.7;
const FURTHER_LINE: f64 = 4.2;

#[derive(Serialize)]
pub struct Standings {
    title: &'static str,
    tall: bool,
    note: String,
    heads: Heads,
    rows: Vec<Place>,
}

#[derive(Serialize)]
struct Heads {
    score: &'static str,
    rate: String,
    remark: &'static str,
}

#[derive(Serialize)]
struct Place {
    player: PlayerId,
    score: String,
    /// Of the target, or else of the best score.
    share: f64,
    rate: String,
    worlds: usize,
    remark: String,
}

/// About how tall the table is, in millimetres. A compact one has two halves side by side.
pub fn height(view: &View<'_>, is_compact: bool) -> f64 {
    let (name_share, remark_share) = if is_compact { (0.1, 0.2) } else { (0.24, 0.32) };
    let row = |player: PlayerId| {
        let own = &view.campaign.players[player];
        let name = if is_compact {
            own.name.clone()
        } else {
            format!("{} {}", own.name, own.faction)
        };
        let name = lettering::lines(&name, 9.0, name_share * view.page.width());
        let remark = lettering::lines(&remark(view, player), 7.0, remark_share * view.page.width());
        ROW + FURTHER_LINE * (name - 1.0).max(remark - 1.7).max(0.0)
    };
    let rows: Vec<f64> = view.state.standings().into_iter().map(row).collect();
    let halves = rows.chunks(
        if is_compact {
            rows.len().div_ceil(2)
        } else {
            rows.len()
        }
        .max(1),
    );
    HEAD + halves.map(|half| half.iter().sum()).fold(0.0, f64::max)
}

pub fn data(view: &View<'_>) -> Standings {
    let state = view.state;
    let rules = view.rules;
    let best = state
        .joined()
        .map(|player| state.score(player))
        .max()
        .unwrap_or(0);
    let full = rules
        .victory_points
        .map_or(best, i64::from)
        .max(best)
        .max(1);
    let row = |player: PlayerId| Place {
        player,
        score: grouped(state.score(player)),
        share: state.score(player).max(0) as f64 / full as f64,
        rate: match state.rule_set() {
            InPlay::Conquest(_) => format!(
                "+{}",
                state.worth(player) * i64::from(state.is_playing(player))
            ),
            InPlay::Stellar(stellar) => stellar.budget(player).ap.to_string(),
        },
        worlds: state.held_by(player).count(),
        remark: remark(view, player),
    };
    let goal = rules
        .victory_points
        .map(|goal| format!("first to {} {}", grouped(goal), view.wording.score_unit()));
    let length = rules
        .turns
        .map(|turns| format!("ends after {}", counted(turns, &rules.turn_name)));
    let (score, rate, remark) = match state.rule_set() {
        InPlay::Conquest(_) => ("VP", format!("Per {}", rules.turn_name), "Bonus in battle"),
        InPlay::Stellar(_) => ("Score", "AP".to_owned(), "Armies"),
    };
    Standings {
        title: if state.ending.is_some() {
            "Final standings"
        } else {
            "Standings"
        },
        tall: height(view, false) > view.page.height() / 2.0,
        note: goal
            .into_iter()
            .chain(length)
            .collect::<Vec<_>>()
            .join("; "),
        heads: Heads {
            score,
            rate,
            remark: if state.ending.is_some() { "" } else { remark },
        },
        rows: state.standings().into_iter().map(row).collect(),
    }
}

fn remark(view: &View<'_>, player: PlayerId) -> String {
    let state = view.state;
    let parts: Vec<String> = match state.rule_set() {
        _ if state.has_won(player) => vec!["Winner".to_owned()],
        _ if !state.is_playing(player) => vec!["Conceded".to_owned()],
        _ if state.ending.is_some() => Vec::new(),
        InPlay::Conquest(conquest) => conquest
            .bonuses(player)
            .into_iter()
            .map(|bonus| bonus.name.clone())
            .collect(),
        InPlay::Stellar(_) => {
            let places = crate::army::ArmyId::each(&state.players[player].armies_at);
            places
                .map(|(army, &at)| {
                    format!(
                        "{} {} at {}",
                        numeral(army),
                        view.campaign.army(player, army),
                        view.hex(at)
                    )
                })
                .collect()
        }
    };
    parts.join(" · ")
}
