//! The words that only conquest needs.

mod blank_turn;
mod events;
mod refusals;

use super::{Conquest, Rulebook};
use crate::campaign::PlayerId;
use crate::play::{Battle, State};
use crate::problem::Problem;
use crate::rules::Rules;
use crate::traits::{Play, Words};
use crate::words::Wording;
use crate::words::json::{self, Status};

impl Words for Rulebook {
    fn score_unit(&self, _: &Rules) -> &'static str {
        "VP"
    }

    fn battle_name(&self, wording: Wording<'_>, battle: &Battle) -> String {
        let on = battle
            .defender
            .map(|defender| format!(" on {}", wording.who(defender)));
        format!(
            "{}'s attack{}",
            wording.who(battle.attacker),
            on.unwrap_or_default()
        )
    }

    fn spoils(&self, wording: Wording<'_>, battle: &Battle) -> String {
        let took = battle
            .captured
            .map(|world| format!(", and took {}", wording.world(world)));
        took.unwrap_or_default()
    }

    fn original_charts_notice(&self) -> Option<&'static str> {
        Some("The unit charts are for 7th edition, though the rest of these rules are for 8th.")
    }

    fn prospects(&self, state: &State<'_>, player: PlayerId) -> Vec<String> {
        let gain = format!("+{} a {}", state.worth(player), state.rules.turn_name);
        Vec::from_iter(self.adds_up_scores(state.rules).then_some(gain))
    }

    fn conditions(&self, state: &State<'_>) -> Vec<String> {
        let conquest = Conquest::of(state);
        let wording = Wording::of(state);
        let mut lines = Vec::new();
        if !conquest.are_pairs_known() && state.ending.is_none() {
            lines.extend(next_bye(conquest));
        }
        if !state.open {
            return lines;
        }
        if let Some(order) = &state.order {
            lines.push(format!("Turn order: {}", wording.order(order)));
        }
        if let Some(storm) = &conquest.phase.storm {
            lines.push(format!("Warp storm: {}", wording.worlds(storm, "and")));
        }
        for player in state.acting_order() {
            if conquest.is_absent(player) {
                lines.push(format!("Absent: {}", wording.who(player)));
            } else if conquest.are_pairs_known() && conquest.has_bye(player) {
                lines.push(format!("No game, and two claims: {}", wording.who(player)));
            }
        }
        lines
    }

    fn complete_json<'a>(&self, state: &'a State<'_>, status: &mut Status<'a>) {
        if state.open {
            let order = state.order.iter().flatten();
            status.order = order.map(|&player| state.campaign.player(player)).collect();
            let storm = Conquest::of(state).phase.storm.iter().flatten();
            status.storm = storm.map(|&world| json::hex(state, world)).collect();
        }
        for player in &mut status.players {
            let war_master = serde_json::json!(state.leader(player.id).map(json::unit));
            player.more.insert("war_master".to_owned(), war_master);
            let conquest = Conquest::of(state);
            if conquest.byes_rotate() {
                player
                    .more
                    .insert("byes".to_owned(), conquest.byes_had(player.id).into());
            }
        }
    }

    fn blank_turn(&self, state: &State<'_>) -> Result<String, Problem> {
        blank_turn::body(Conquest::of(state))
    }

    fn blank_turn_template(&self) -> &'static str {
        blank_turn::TEMPLATE
    }
}

/// Who has had fewest byes, once that is not everyone.
pub fn next_bye(conquest: Conquest<'_>) -> Option<String> {
    let fewest = conquest
        .playing()
        .map(|player| conquest.byes_had(player))
        .min()?;
    let (due, spared): (Vec<PlayerId>, Vec<PlayerId>) = conquest
        .playing()
        .partition(|&player| conquest.byes_had(player) == fewest);
    let names = Wording::of(conquest.state).players(&due, "and");
    (conquest.byes_rotate() && !spared.is_empty()).then(|| format!("Fewest byes: {names}"))
}
