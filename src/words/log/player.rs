//! Why a player has that score.

use super::{Story, account, with_causes};
use crate::campaign::PlayerId;
use crate::input::numbers::grouped;
use crate::play::{Event, EventKind, Outcome, Presence, State};
use crate::words::Wording;

pub fn story(outcome: &Outcome<'_>, player: PlayerId) -> Story {
    let concerns = |_, event: &Event| account(outcome, event).players.contains(&player);
    let campaign = outcome.state.campaign;
    let what = if campaign.is_side(player) {
        "side"
    } else {
        "player"
    };
    let title = format!("{}, a {what}", campaign.player(player));
    Story::new(
        outcome,
        title,
        with_causes(outcome, concerns).into_iter(),
        with_sum,
        now(&outcome.state, player),
    )
}

/// A score comes with its sum, as in "Throne world 1 × 4 + Hive world 2 × 2".
fn with_sum(wording: Wording<'_>, event: &Event) -> String {
    let EventKind::Scored { tally, gained, .. } = &event.what else {
        return wording.told(event);
    };
    let held = wording
        .rules
        .kinds
        .values()
        .zip(tally)
        .filter(|(_, count)| **count > 0);
    let terms: Vec<String> = held
        .map(|(kind, count)| format!("{count} × {} ({})", kind.score, kind.name))
        .collect();
    if terms.is_empty() {
        return wording.told(event);
    }
    format!(
        "{} Worlds: {} = {}.",
        wording.told(event),
        terms.join(" + "),
        grouped(*gained)
    )
}

fn now(state: &State<'_>, player: PlayerId) -> Vec<String> {
    let wording = Wording::new(state.campaign, state.turn);
    let who = wording.who(player);
    if state.players[player].presence == Presence::Awaited {
        return vec![format!(
            "{who} joins in {}.",
            state.rules.turn_label(state.campaign.players[player].joins)
        )];
    }
    state.rules.rule_set.explain_score(state, player)
}

/// A score that comes from worlds, and what each of them is worth.
pub fn worth_of_worlds(state: &State<'_>, player: PlayerId) -> Vec<String> {
    let wording = Wording::of(state);
    let who = wording.who(player);
    let unit = wording.score_unit();
    let side = &state.players[player];
    let score = grouped(state.score(player));
    let worth = grouped(state.worth(player));
    let total = if side.presence == Presence::Left {
        format!("{who} has conceded, with {score} {unit}.")
    } else if state.rules.rule_set.adds_up_scores(state.rules) {
        format!(
            "{who} has {score} {unit}, and holds worlds worth {worth} a {}.",
            state.rules.turn_name
        )
    } else if side.banked == 0 {
        format!("{who} has {score} {unit}, which is the worth of the worlds held now.")
    } else {
        format!(
            "{who} has {score} {unit}: {worth} for the worlds held now, and {:+} from the organiser.",
            side.banked
        )
    };
    let world = |world| {
        let kind = state.kind(world);
        format!(
            "{}, {}: {}",
            state.map.label_and_hex(world),
            kind.name,
            kind.score
        )
    };
    [total]
        .into_iter()
        .chain(state.held_by(player).map(world))
        .collect()
}
