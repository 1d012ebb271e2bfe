//! What a change to the past does to the present.

use super::status;
use super::wording::{Wording, possessive};
use crate::army::Unit;
use crate::campaign::PlayerId;
use crate::input::numbers::grouped;
use crate::play::{FaultLevel, Outcome, Refusal, State};

/// A sentence for each difference between how things stood and how they stand, and for each step that no longer holds.
pub fn of(before: &Outcome<'_>, after: &Outcome<'_>) -> Vec<String> {
    let old = &before.state;
    let new = &after.state;
    let mut lines = Vec::new();
    for fault in after
        .faults
        .iter()
        .filter(|fault| fault.level == FaultLevel::Drift)
    {
        if !matches!(fault.refusal, Refusal::Differs(_)) {
            let told = Wording::new(new.campaign, fault.turn).fault(fault).message;
            lines.push(format!(
                "In {}, {told}. It stands as played.",
                new.rules.turn_label(fault.turn)
            ));
        }
    }
    for game in after.games_also_in(before) {
        if let Some(defender) = game.now.defender.filter(|_| !game.has_same_defender()) {
            let [attacker, defender, old] = [game.now.attacker, defender, game.old_defender]
                .map(|player| new.campaign.player(player));
            lines.push(format!(
                "In {}, {attacker}'s {} is now against {defender}, and not {old}.",
                new.rules.turn_label(game.turn),
                game.now.noun
            ));
        }
    }
    for player in new.campaign.side_ids().chain(new.joined()) {
        if let Ok(was) = old
            .campaign
            .find_player_or_side(new.campaign.player(player))
        {
            lines.extend(of_player(old, was, new, player));
        }
    }
    lines.extend(of_worlds(old, new));
    if status::headline(old) != status::headline(new) {
        lines.push(status::headline(new));
    }
    if lines.is_empty() {
        lines.push("No score, world or unit changes.".to_owned());
    }
    lines
}

pub fn of_score(who: &str, old: i64, new: i64) -> Option<String> {
    let [from, to] = [old, new].map(grouped);
    let whose = possessive(who);
    (old != new).then(|| format!("{whose} score goes from {from} to {to}."))
}

fn of_player(old: &State<'_>, was: PlayerId, new: &State<'_>, player: PlayerId) -> Vec<String> {
    let wording = Wording::of(new);
    let who = wording.who(player);
    let mut lines = Vec::from_iter(of_score(who, old.score(was), new.score(player)));
    for unit in new.units(player) {
        let now = record(wording, unit);
        let earlier = old.units(was).find(|earlier| earlier.name() == unit.name());
        if earlier.is_none_or(|earlier| record(Wording::of(old), earlier) != now) {
            lines.push(format!("{who}'s {} is now {now}.", unit.name()));
        }
    }
    lines
}

fn record(wording: Wording<'_>, unit: &Unit) -> String {
    let readiness = match unit.out {
        _ if unit.dead => return "dead".to_owned(),
        0 => "ready".to_owned(),
        out => format!("out for {}", wording.absence(out)),
    };
    match [&unit.traits[..], &unit.injuries].concat()[..] {
        [] => format!("{readiness}, with no traits"),
        ref held => format!("{readiness}, with {}", wording.all_held(held, "and")),
    }
}

fn of_worlds(old: &State<'_>, new: &State<'_>) -> Vec<String> {
    let holder = |state: &State<'_>, world| {
        let owner = state
            .owner(world)
            .map(|owner| format!("{}'s", state.campaign.player(owner)));
        owner.unwrap_or_else(|| "unowned".to_owned())
    };
    let change = |world| {
        let was = holder(old, old.map.at(new.map.hex(world))?);
        let now = holder(new, world);
        (was != now).then(|| format!("{} is {now}, and not {was}.", new.map.label(world)))
    };
    new.map.ids().filter_map(change).collect()
}
