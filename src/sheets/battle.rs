//! Battle slips: filled in for a battle that is declared, and otherwise blank, with the reminders for every case.

use serde_json::{Value, json};

use super::{Sheet, SheetName, View};
use crate::campaign::{AssaultKind, PlayerId};
use crate::input::names;
use crate::input::numbers::{counted, grouped};
use crate::play::{Battle, Force};
use crate::rules::Kind;
use crate::words::{band, capitalised};

pub fn sheets(view: &View<'_>, nights: usize) -> Vec<Sheet> {
    let (state, is_conquest) = (view.state, view.rules.is_conquest());
    let is_known = if is_conquest {
        view.orders_are_in()
    } else {
        view.is_dated()
    };
    let is_theirs = |battle: &Battle| {
        view.request
            .player
            .is_none_or(|player| battle.attacker == player || battle.defender == Some(player))
    };
    let declared: Vec<Battle> = state
        .games()
        .into_iter()
        .filter(|battle| is_known && is_theirs(battle))
        .collect();
    let may_attack = |&player: &PlayerId| {
        if is_conquest {
            !is_known
        } else {
            !is_known || state.ap_left(player) >= view.rules.costs.attack
        }
    };
    let mut blanks = view
        .addressees()
        .iter()
        .filter(|player| may_attack(player))
        .count()
        * nights;
    if declared.is_empty() && view.is_asked_for(SheetName::Battle) {
        blanks = blanks.max(1);
    }
    let sheet = |slips: Vec<Value>, first: bool| {
        Sheet::new(
            "battle",
            "Battle slip",
            json!({ "first": first, "slips": slips, "shared": shared(view) }),
        )
    };
    let per_page = if view.campaign.has_armies() { 1 } else { 2 };
    let mut slips: Vec<Value> = declared
        .iter()
        .map(|battle| slip(view, Some(battle)))
        .collect();
    while blanks > 0 && !slips.len().is_multiple_of(per_page) {
        slips.push(slip(view, None));
        blanks -= 1;
    }
    let mut sheets: Vec<Sheet> = slips
        .chunks(per_page)
        .enumerate()
        .map(|(page, slips)| sheet(slips.to_vec(), page == 0))
        .collect();
    if blanks > 0 {
        sheets.push(
            sheet(vec![slip(view, None); per_page], sheets.is_empty())
                .times(blanks.div_ceil(per_page)),
        );
    }
    sheets
}

/// What is the same on every slip.
fn shared(view: &View<'_>) -> Value {
    let (rules, has_armies) = (view.rules, view.campaign.has_armies());
    let has_saves = rules.kinds.values().any(|kind| !kind.saves.is_empty());
    let after = [
        ("war_master_roll", rules.is_conquest()),
        ("after_character", has_armies),
        ("after_unit", has_armies),
        ("save", has_saves),
        ("again", true),
        ("capture", rules.is_conquest()),
    ];
    let defender_captures = rules
        .defender_captures
        .then(|| "A defender who won captures in the same way.".to_owned());
    let after = after
        .into_iter()
        .filter(|&(_, applies)| applies)
        .map(|(key, _)| rules.reminder(key))
        .chain(defender_captures);
    json!({
        "conquest": rules.is_conquest(),
        "armies": has_armies,
        "saves": has_saves,
        "players": view.playing(),
        "earn": has_armies.then(|| rules.reminder("earn")),
        "war_master": rules.reminder("war_master"),
        "after": after.filter(|step| !step.is_empty()).collect::<Vec<_>>(),
    })
}

fn slip(view: &View<'_>, battle: Option<&Battle>) -> Value {
    let (state, rules) = (view.state, view.rules);
    let forces = battle
        .map(|battle| state.forces(battle))
        .unwrap_or_default();
    let world = battle.and_then(|battle| battle.world);
    let allowed = battle
        .and_then(|battle| state.band(battle.kind?, battle.world?))
        .map(band);
    let rules_in_force = if rules.is_conquest() {
        bonuses(view, &forces)
    } else {
        world_rules(view, battle, &forces)
    };
    json!({
        "declared": battle.is_some(),
        "sides": ([0, 1].map(|index| side(view, forces.get(index).copied()))),
        "do": battle.and_then(|battle| battle.kind).map(AssaultKind::key),
        "world": world.map(|world| format!("{} · {}", view.campaign.map.label_and_hex(world), state.kind(world).name)),
        "mission": battle.and_then(|battle| battle.mission.as_ref()),
        "points": battle.map_or(rules.battle_points, |battle| battle.points).map(grouped),
        "bands": allowed
            .map(|allowed| format!("Played at {allowed} points."))
            .or_else(|| (!rules.is_conquest()).then(|| bands(view))),
        "seize": battle.and_then(|battle| battle.seize),
        "target": battle.and_then(|battle| battle.target.as_ref()),
        "resumed": battle.is_some_and(|battle| battle.declared < state.turn),
        "reach": battle
            .filter(|_| rules.is_conquest())
            .and_then(|battle| Some(view.list(&state.capturable(battle.attacker, battle.defender?), 110))),
        "kinds": attack_rules(view, battle),
        "rules": rules_in_force,
    })
}

fn side(view: &View<'_>, force: Option<Force>) -> Value {
    let Some(force) = force else {
        return json!({ "player": null, "army": null, "war_master": null, "absent": "" });
    };
    let (state, player) = (view.state, force.player);
    let leader = state
        .war_master(player)
        .filter(|unit| force.can_field(unit).is_ok());
    let absent: Vec<&str> = state
        .units(player)
        .filter(|unit| force.includes(unit) && !unit.is_ready())
        .map(|unit| unit.name())
        .collect();
    json!({
        "player": player,
        "army": force.army.map(|army| view.campaign.army(player, army)),
        "war_master": leader.map(|unit| unit.name()),
        "absent": names::some_of(&absent, "and"),
    })
}

/// The points of every attack, as in "Invade: Moon 1,000–1,500 · ...".
fn bands(view: &View<'_>) -> String {
    let mut groups = indexmap::IndexMap::<String, Vec<String>>::new();
    for kind in view.rules.kinds.values() {
        if let Some(points) = kind.invasion {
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
        ("Raid", view.rules.raid_points),
        ("Assassinate", view.rules.assassination_points),
    ];
    let others: String = others
        .into_iter()
        .filter_map(|(kind, points)| Some(format!(" {kind}: {}.", band(points?))))
        .collect();
    format!("Invade: {}.{others}", invasions.join("; "))
}

fn attack_rules(view: &View<'_>, battle: Option<&Battle>) -> Vec<String> {
    let keys: &[&str] = match battle.map(|battle| battle.kind) {
        _ if view.rules.is_conquest() => &[],
        Some(Some(AssaultKind::Invade)) => &["invade", "seize"],
        Some(Some(AssaultKind::Raid)) => &["raid"],
        Some(Some(AssaultKind::Assassinate)) => &["assassinate"],
        _ => &["seize"],
    };
    keys.iter().map(|key| view.rules.reminder(key)).collect()
}

/// `holders` is who has the rule as things stand. A world may change hands before the game, so the boxes stay empty.
fn rule(name: String, text: &str, holders: Vec<PlayerId>, per_side: bool) -> Value {
    json!({ "name": name, "text": text, "holders": holders, "per_side": per_side })
}

fn bonuses(view: &View<'_>, forces: &[Force]) -> Vec<Value> {
    let players: Vec<PlayerId> = if forces.is_empty() {
        view.playing()
    } else {
        forces.iter().map(|force| force.player).collect()
    };
    let bonus = |kind: &Kind| {
        let bonus = kind.bonus.as_ref()?;
        let holds = |&player: &PlayerId| {
            view.is_dated()
                && view
                    .state
                    .bonuses(player)
                    .iter()
                    .any(|held| std::ptr::eq(*held, bonus))
        };
        let needs = if bonus.worlds > 1 {
            counted(bonus.worlds, &kind.name.to_lowercase())
        } else {
            kind.name.clone()
        };
        Some(rule(
            format!("{} ({needs})", bonus.name),
            &bonus.effect,
            players.iter().copied().filter(holds).collect(),
            true,
        ))
    };
    view.rules.kinds.values().filter_map(bonus).collect()
}

fn world_rules(view: &View<'_>, battle: Option<&Battle>, forces: &[Force]) -> Vec<Value> {
    let (state, map) = (view.state, &view.campaign.map);
    let is_fought_over = |space| battle.is_none_or(|battle| battle.world == Some(space));
    let mut found = Vec::new();
    for (id, kind) in view.rules.kinds.values().enumerate() {
        if let Some(text) = kind.battlefield.as_ref().filter(|_| {
            map.ids()
                .any(|space| state.spaces[space].kind == id && is_fought_over(space))
        }) {
            found.push(rule(capitalised(&kind.name), text, Vec::new(), false));
        }
    }
    for (space, id) in view
        .campaign
        .spaces
        .iter()
        .enumerate()
        .filter_map(|(space, setup)| Some((space, setup.rule?)))
    {
        let start = &view.rules.starts[id];
        let is_launched_from = battle.is_none_or(|battle| {
            battle.from == Some(space) && state.owner(space) == Some(battle.attacker)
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
        let Some(text) = &state.kind(space).in_every_game else {
            continue;
        };
        let (kinds, holders) = standing.entry(text).or_default();
        let is_here = |player: &PlayerId| {
            view.is_dated()
                && (forces.is_empty() || forces.iter().any(|force| force.player == *player))
        };
        holders.extend(
            state.night.benefits[space]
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
