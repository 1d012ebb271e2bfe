//! Army pool sheets and War Master cards. A player never needs to look a trait up.

use serde_json::{Value, json};

use super::view::{is_tall, numeral};
use super::{Sheet, SheetName, View};
use crate::army::aftermath::Happening;
use crate::army::characteristics::Characteristics;
use crate::army::{ArmyId, Held, Unit};
use crate::campaign::PlayerId;
use crate::dice::PickTable;
use crate::input::numbers::{counted, grouped};
use crate::play::{EventKind, Subject};
use crate::rules;
use crate::rules::{Recovery, UnitKind, WAR_MASTER};

pub fn sheets(view: &View<'_>) -> Vec<Sheet> {
    let players = view.addressees();
    let wants_blank =
        view.is_first_kit() || !view.is_dated() || view.is_asked_for(SheetName::Pools);
    let card = |&player: &PlayerId| match view.state.war_master(player) {
        Some(leader) => Some(json!({ "player": player, "unit": unit(view, player, leader) })),
        None => (wants_blank && view.rules.is_conquest())
            .then(|| json!({ "player": player, "unit": null })),
    };
    let cards: Vec<Value> = players.iter().filter_map(card).collect();
    let is_house = view
        .rules
        .unit_rules(WAR_MASTER)
        .and_then(|role| rules::find(&view.rules.charts, role.traits.as_ref()?))
        .is_some_and(|chart| view.rules.charts[chart].house);
    let cards = (!cards.is_empty()).then(|| {
        let data = json!({
            "cards": cards,
            "bonus": view.rules.reminder("war_master"),
            "roll": view.rules.reminder("war_master_roll"),
            "house": is_house,
        });
        Sheet::new("war-masters", "War Masters", data)
    });
    let armies = players.iter().flat_map(|&player| {
        (0..view.campaign.players[player].armies.len()).map(move |army| (player, army))
    });
    let sheet = |(player, army)| {
        Sheet::new("pool", "Army pool", pool(view, player, army)).about(&[
            view.campaign.player(player),
            view.campaign.army(player, army),
        ])
    };
    cards.into_iter().chain(armies.map(sheet)).collect()
}

fn pool(view: &View<'_>, player: PlayerId, army: ArmyId) -> Value {
    let (state, rules) = (view.state, view.rules);
    let units = || state.pool(player, army);
    let ready: i64 = units()
        .filter(|unit| unit.is_ready())
        .map(|unit| i64::from(unit.profile.points))
        .sum();
    let heading = |kind: UnitKind| {
        rules
            .unit_rules(kind.key())
            .map_or(kind.key(), |role| &role.name)
    };
    let group = |kind: UnitKind| {
        let members: Vec<Value> = units()
            .filter(|unit| unit.profile.kind == kind)
            .map(|member| unit(view, player, member))
            .collect();
        (!members.is_empty()).then(|| json!({ "name": heading(kind), "units": members }))
    };
    let defended: Vec<_> = state
        .held_by(player)
        .filter(|&world| state.spaces[world].garrison == army)
        .collect();
    let dated = |value: String| view.is_dated().then_some(value);
    let stellar = !rules.is_conquest();
    let totals = [
        stellar.then(|| {
            (
                "Stands at",
                dated(view.label_and_hex(state.army_at(player, army))),
            )
        }),
        Some((
            "Pool",
            Some(format!(
                "{} of {} pts",
                grouped(state.pool_total(player, army)),
                grouped(state.pool_limit(player, army))
            )),
        )),
        Some(("Ready", dated(format!("{} pts", grouped(ready))))),
        Some((
            "Out",
            dated(counted(
                units().filter(|unit| !unit.is_ready()).count(),
                "unit",
            )),
        )),
    ];
    json!({
        "player": player,
        "name": view.campaign.army(player, army),
        "number": stellar.then(|| numeral(army)),
        "totals": totals
            .into_iter()
            .flatten()
            .map(|(title, value)| json!({ "title": title, "value": value }))
            .collect::<Vec<_>>(),
        "defends": (stellar && view.is_dated()).then(|| view.list(&defended, 200)),
        "groups": UnitKind::ALL.into_iter().filter_map(group).collect::<Vec<_>>(),
    })
}

fn unit(view: &View<'_>, player: PlayerId, unit: &Unit) -> Value {
    let (rules, profile) = (view.rules, &unit.profile);
    let now = Characteristics::of(unit, rules);
    let losable = unit.losable(rules).count();
    let (table, mut faces) = (PickTable::among(losable), 0..losable);
    let mut shifts = now.shifts.iter();
    let mut record: Vec<Value> = Vec::new();
    for (held, is_injury) in unit
        .traits
        .iter()
        .map(|held| (held, false))
        .chain(unit.injuries.iter().map(|held| (held, true)))
    {
        let face = (!is_injury && !held.is_protected(rules))
            .then(|| faces.next())
            .flatten()
            .map(|index| table.range(index));
        let tag = if is_injury { "injury" } else { "protected" };
        record.push(line(view, unit, held, face.ok_or(tag), shifts.next()));
    }
    for (mark, shifts) in unit.marks.iter().zip(shifts) {
        let effect = &rules.starts[mark.rule].mark;
        record.push(json!({
            "face": null,
            "tag": "mark",
            "name": view.wording.start(mark.rule),
            "effect": effect,
            "shifts": shifts,
            "choice": null,
        }));
    }
    let armour = now
        .armour
        .map(|[front, side, rear]| format!("Armour {front}/{side}/{rear}"));
    let stats: Vec<String> = now
        .stats
        .iter()
        .map(|(key, stat)| format!("{key}{stat}"))
        .chain(armour)
        .collect();
    let can_be_halved = profile.models > 1 && unit.injury_chart(rules).is_none();
    let mut data = json!({
        "name": unit.name(),
        "wargear": profile.wargear,
        "stats": stats.join(" "),
        "tags": profile.tags.join(", "),
        "points": grouped(profile.points),
        "models": profile.models,
        "halved_at": can_be_halved.then_some(profile.models / 2 + 1),
        "record": record,
        "loss": (losable > 1).then(|| json!({ "dice": table.name(), "again": table.again() })),
        "has_chart": unit.trait_chart(rules).is_some(),
        "out": why_out(view, player, unit),
        "misses": if unit.dead || (unit.out > 0 && rules.recovery == Recovery::NextTurn) { 3 } else { unit.out.min(3) },
        "war_master": unit
            .war_master
            .as_ref()
            .map(|line| json!({ "warlord_trait": line.warlord_trait, "relic": line.relic })),
    });
    data["tall"] = is_tall(&data, 3200).into();
    data
}

/// `face` is the roll that picks it for a random loss, or else why nothing does.
fn line(
    view: &View<'_>,
    unit: &Unit,
    held: &Held,
    face: Result<String, &str>,
    shifts: Option<&Vec<String>>,
) -> Value {
    let row = held.row(view.rules);
    let bought = if held.spent { " (Bought.)" } else { "" };
    json!({
        "face": face.as_ref().ok(),
        "tag": face.as_ref().err(),
        "name": view.wording.held(held),
        "effect": format!("{}{bought}", row.effect),
        "shifts": shifts,
        "choice": unit
            .choice_for(row)
            .or(held.choice.as_ref().map(|_| "choice".to_owned()))
            .map(|what| json!({ "what": what, "value": held.choice })),
    })
}

fn why_out(view: &View<'_>, player: PlayerId, unit: &Unit) -> Option<String> {
    if unit.is_ready() {
        return None;
    }
    let cause = view
        .outcome
        .events
        .iter()
        .rev()
        .filter(|event| event.player == Some(player))
        .find_map(|event| {
            let turn = view.rules.turn_label(event.turn);
            match &event.what {
                EventKind::Unit {
                    name,
                    to: Subject::Underwent(Happening::Destroyed),
                } if name == unit.name() => Some(format!("Destroyed in {turn}. ")),
                EventKind::Unit {
                    name,
                    to: Subject::Set(keys),
                } if name == unit.name()
                    && keys.iter().any(|key| ["out", "dead"].contains(key)) =>
                {
                    Some(format!("Adjusted in {turn}. "))
                }
                EventKind::Replaced { old, new } if new.iter().any(|name| name == unit.name()) => {
                    Some(format!("Replaced {old} in {turn}. "))
                }
                _ => None,
            }
        });
    let state = match unit {
        Unit {
            dead: true,
            war_master: Some(_),
            ..
        } => {
            format!(
                "Dead: a successor takes over next {}.",
                view.rules.turn_name
            )
        }
        Unit { dead: true, .. } => "Dead: its points count until it is replaced.".to_owned(),
        _ => format!("Sits out {}.", view.wording.absence(unit.out)),
    };
    Some(cause.unwrap_or_default() + &state)
}
