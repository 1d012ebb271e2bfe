//! Why a player has that score.

use super::{Story, with_causes};
use crate::campaign::PlayerId;
use crate::input::numbers::grouped;
use crate::play::{Event, Outcome, Presence, State, What};
use crate::words::Voice;

pub fn story(outcome: &Outcome<'_>, player: PlayerId) -> Story {
    let concerns = |_, event: &Event| match &event.what {
        What::Captured { from, .. } => [event.player, *from].contains(&Some(player)),
        What::Handed { from, to, .. } => [*from, *to].contains(&Some(player)),
        What::Fought(battle) => battle.attacker == player || battle.defender == Some(player),
        What::Joined { .. }
        | What::HeldFromStart(_)
        | What::Left { .. }
        | What::Passed
        | What::Claimed(_)
        | What::Awarded { .. }
        | What::Scored { .. } => event.player == Some(player),
        What::HouseRules(_) | What::Ended(_) => true,
        _ => false,
    };
    let title = format!("{}, a player", outcome.state.campaign.player(player));
    Story::new(outcome, title, with_causes(outcome, concerns).into_iter(), with_sum, now(&outcome.state, player))
}

/// A score comes with its sum, as in "Throne world 1 × 4 + Hive world 2 × 2".
fn with_sum(voice: Voice<'_>, event: &Event) -> String {
    let What::Scored { tally, gained, .. } = &event.what else { return voice.event(event) };
    let held = voice.rules.kinds.values().zip(tally).filter(|(_, count)| **count > 0);
    let terms: Vec<String> = held.map(|(kind, count)| format!("{count} × {} ({})", kind.score, kind.name)).collect();
    if terms.is_empty() {
        return voice.event(event);
    }
    format!("{} Worlds: {} = {}.", voice.event(event), terms.join(" + "), grouped(*gained))
}

fn now(state: &State<'_>, player: PlayerId) -> Vec<String> {
    let voice = Voice::new(state.campaign, state.turn);
    let (who, unit, side) = (voice.who(player), voice.score_unit(), &state.players[player]);
    if side.presence == Presence::Awaited {
        return vec![format!("{who} joins in {}.", state.rules.turn_label(state.campaign.players[player].joins))];
    }
    let (score, worth) = (grouped(state.score(player)), grouped(state.worth(player)));
    let total = if side.presence == Presence::Left {
        format!("{who} has conceded, with {score} {unit}.")
    } else if state.rules.is_conquest() {
        format!("{who} has {score} {unit}, and holds worlds worth {worth} a {}.", state.rules.turn_name)
    } else if side.banked == 0 {
        format!("{who} has {score} {unit}, which is the worth of the worlds held now.")
    } else {
        format!("{who} has {score} {unit}: {worth} for the worlds held now, and {:+} from the organiser.", side.banked)
    };
    let world = |world| {
        let kind = state.kind(world);
        format!("{}, {}: {}", state.campaign.map.label_and_hex(world), kind.name, kind.score)
    };
    [total].into_iter().chain(state.held_by(player).map(world)).collect()
}
