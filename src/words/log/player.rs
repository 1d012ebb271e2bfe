//! Why a player has that score.

use super::{Story, with_causes};
use crate::campaign::PlayerId;
use crate::input::numbers::grouped;
use crate::play::{Event, EventKind, Outcome, Presence, State};
use crate::words::Wording;

pub fn story(outcome: &Outcome<'_>, player: PlayerId) -> Story {
    let concerns = |_, event: &Event| match &event.what {
        EventKind::Captured { from, .. } => [event.player, *from].contains(&Some(player)),
        EventKind::Handed { from, to, .. } => [*from, *to].contains(&Some(player)),
        EventKind::Fought(battle) => battle.involves(player),
        EventKind::Joined { .. }
        | EventKind::HeldFromStart(_)
        | EventKind::Left { .. }
        | EventKind::Passed
        | EventKind::Absent
        | EventKind::Bye
        | EventKind::Claimed(_)
        | EventKind::Awarded { .. }
        | EventKind::Scored { .. } => event.player == Some(player),
        EventKind::HouseRules(_) | EventKind::Ended(_) => true,
        _ => false,
    };
    let title = format!("{}, a player", outcome.state.campaign.player(player));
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
    let unit = wording.score_unit();
    let side = &state.players[player];
    if side.presence == Presence::Awaited {
        return vec![format!(
            "{who} joins in {}.",
            state.rules.turn_label(state.campaign.players[player].joins)
        )];
    }
    let score = grouped(state.score(player));
    let worth = grouped(state.worth(player));
    let total = if side.presence == Presence::Left {
        format!("{who} has conceded, with {score} {unit}.")
    } else if state.conquest().is_some() {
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
