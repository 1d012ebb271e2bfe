//! A stellar battle's slip.

use super::prospects;
use crate::campaign::{AssaultKind, PlayerId};
use crate::input::names;
use crate::input::numbers::grouped;
use crate::map::SpaceId;
use crate::play::{Battle, Force, Stellar};
use crate::rules::KindId;
use crate::sheets::slip::{self, BattleRule, Slip};
use crate::sheets::view::View;
use crate::words::{band, capitalised};

/// The reminders for after a battle, in order.
pub const AFTER: [&str; 4] = ["after_character", "after_unit", "save", "again"];

/// One for each player who could attack, and one to fill the page if there could be a battle for it.
pub fn blanks(view: &View<'_>, state: Stellar<'_>, declared: usize) -> usize {
    if !view.is_dated() {
        return view.addressees().len().next_multiple_of(2);
    }
    let prospects = prospects::of(view, state);
    let filling = (declared + prospects.attackers).next_multiple_of(2) - declared;
    filling.min(prospects.most_battles)
}

pub fn slip(view: &View<'_>, state: Stellar<'_>, battle: Option<&Battle>) -> Slip {
    let assault = battle.and_then(Battle::assault);
    let forces = slip::forces(view, battle);
    let allowed = assault
        .and_then(|assault| state.band(assault.kind, assault.world))
        .map(band);
    let described = |world| {
        format!(
            "{} · {}",
            view.map.label_and_hex(world),
            state.kind(world).name
        )
    };
    Slip {
        declared: battle.is_some(),
        sides: slip::sides(view, &forces),
        kind: battle.map(|battle| battle.verb),
        world: battle.and_then(|battle| battle.world).map(described),
        mission: battle.and_then(|battle| battle.mission.clone()),
        points: battle.and_then(|battle| battle.points).map(grouped),
        bands: Some(allowed.map_or_else(
            || bands(state),
            |allowed| format!("Played at {allowed} points."),
        )),
        seize: assault.and_then(|assault| assault.seize),
        target: assault.and_then(|assault| assault.target.clone()),
        resumed: battle.is_some_and(|battle| battle.declared < state.turn),
        date: battle.and_then(|battle| slip::date(view, battle)),
        reach: None,
        kinds: attack_rules(view, battle),
        rules: world_rules(view, state, battle, &forces),
    }
}

/// The points of every attack, as in "Invade: Moon 1,000–1,500 · ...".
pub fn bands(state: Stellar<'_>) -> String {
    let mut groups = indexmap::IndexMap::<String, Vec<String>>::new();
    for (kind, powers) in state.rules.kinds.values().zip(&state.settings.kinds) {
        if let Some(points) = powers.invasion {
            groups
                .entry(band(points))
                .or_default()
                .push(kind.name.to_lowercase());
        }
    }
    let usual = groups
        .values()
        .map(Vec::len)
        .max()
        .filter(|&most| most > 2)
        .and_then(|most| groups.values().position(|kinds| kinds.len() == most));
    let usual = usual
        .and_then(|index| groups.shift_remove_index(index))
        .map(|(points, _)| format!("any other world {points}"));
    let invasions: Vec<String> = groups
        .iter()
        .map(|(points, kinds)| format!("{} {points}", names::list(kinds, "or")))
        .chain(usual)
        .collect();
    let others = [
        ("Raid", state.settings.raid_points),
        ("Assassinate", state.settings.assassination_points),
    ];
    let others: String = others
        .into_iter()
        .filter_map(|(kind, points)| Some(format!(" {kind}: {}.", band(points?))))
        .collect();
    format!("Invade: {}.{others}", invasions.join("; "))
}

fn attack_rules(view: &View<'_>, battle: Option<&Battle>) -> Vec<String> {
    let keys: &[&str] = match battle.and_then(Battle::assault).map(|assault| assault.kind) {
        Some(AssaultKind::Invade) => &["invade", "seize"],
        Some(AssaultKind::Raid) => &["raid"],
        Some(AssaultKind::Assassinate) => &["assassinate"],
        None => &["seize"],
    };
    keys.iter().map(|key| view.rules.reminder(key)).collect()
}

fn rule(name: String, text: &str, holders: Vec<PlayerId>, per_side: bool) -> BattleRule {
    BattleRule {
        name,
        text: text.to_owned(),
        holders,
        per_side,
    }
}

pub fn world_rules(
    view: &View<'_>,
    state: Stellar<'_>,
    battle: Option<&Battle>,
    forces: &[Force],
) -> Vec<BattleRule> {
    let map = view.map;
    let is_fought_over = |space| battle.is_none_or(|battle| battle.world == Some(space));
    let mut found = Vec::new();
    for (id, kind) in KindId::each(view.rules.kinds.values()) {
        if let Some(text) = state.settings.kinds[id].battlefield.as_ref().filter(|_| {
            map.ids()
                .any(|space| state.spaces[space].kind == id && is_fought_over(space))
        }) {
            found.push(rule(capitalised(&kind.name), text, Vec::new(), false));
        }
    }
    for (space, id) in
        SpaceId::each(&state.spaces).filter_map(|(space, setup)| Some((space, setup.rule?)))
    {
        let start = &state.settings.starts[id];
        let is_launched_from = battle.is_none_or(|battle| {
            battle
                .assault()
                .is_some_and(|assault| assault.from == space)
                && state.owner(space) == Some(battle.attacker)
        });
        if (start.at_world && is_fought_over(space)) || (start.from_world && is_launched_from) {
            found.push(rule(
                format!("{} ({})", view.wording.start(id), view.label(space)),
                &start.effect,
                Vec::new(),
                false,
            ));
        }
    }
    let mut standing = indexmap::IndexMap::<&str, (Vec<&str>, Vec<PlayerId>)>::new();
    for space in map.ids() {
        let Some(text) = &state.powers(space).in_every_game else {
            continue;
        };
        let (kinds, holders) = standing.entry(text).or_default();
        let is_here = |player: &PlayerId| {
            view.is_dated()
                && (forces.is_empty() || forces.iter().any(|force| force.player == *player))
        };
        holders.extend(
            state.sector.benefits[space]
                .filter(|player| is_here(player) && !holders.contains(player)),
        );
        kinds.extend(Some(state.kind(space).name.as_str()).filter(|name| !kinds.contains(name)));
    }
    let applies = |(_, (_, holders)): &(&str, (Vec<&str>, Vec<PlayerId>))| {
        battle.is_none() || !holders.is_empty()
    };
    found.extend(
        standing
            .into_iter()
            .filter(applies)
            .map(|(text, (kinds, holders))| rule(names::list(&kinds, "or"), text, holders, true)),
    );
    found
}
