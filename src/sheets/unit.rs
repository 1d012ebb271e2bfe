//! A unit's record, with its traits and injuries in words. A player never needs to look one up.

use serde::Serialize;

use super::view::{View, is_tall};
use crate::army::aftermath::{self, Happening};
use crate::army::characteristics::Characteristics;
use crate::army::{Held, Unit, blips};
use crate::campaign::PlayerId;
use crate::dice::PickTable;
use crate::input::numbers::grouped;
use crate::play::{EventKind, Subject};
use crate::rules::Recovery;

#[derive(Clone, Serialize)]
pub struct UnitEntry<'a> {
    /// Its place in its pool, from 1, by which slips name it.
    number: Option<usize>,
    name: &'a str,
    kind: &'static str,
    blip: Option<Blip>,
    wargear: &'a str,
    stats: String,
    tags: String,
    points: String,
    models: u32,
    halved_at: Option<u32>,
    record: Vec<RecordLine>,
    loss: Option<LossDice>,
    has_chart: bool,
    /// Why it cannot be fielded.
    out: Option<String>,
    /// How many of the next three games it misses.
    misses: u32,
    war_master: Option<Gear<'a>>,
    tall: bool,
}

/// What the fog of war makes of it.
#[derive(Clone, Serialize)]
struct Blip {
    large: bool,
    sweep: String,
}

/// A trait, an injury or a mark.
#[derive(Clone, Serialize)]
struct RecordLine {
    /// The roll that picks it for a random loss.
    face: Option<String>,
    /// Why no roll does.
    tag: Option<&'static str>,
    name: String,
    effect: String,
    shifts: Vec<String>,
    choice: Option<Choice>,
}

#[derive(Clone, Serialize)]
struct Choice {
    what: String,
    value: Option<String>,
}

#[derive(Clone, Serialize)]
struct LossDice {
    dice: String,
    again: Option<String>,
}

#[derive(Clone, Serialize)]
struct Gear<'a> {
    warlord_trait: &'a str,
    relic: &'a str,
}

pub fn entry<'a>(view: &View<'_>, player: PlayerId, unit: &'a Unit) -> UnitEntry<'a> {
    let rules = view.rules;
    let profile = &unit.profile;
    let now = Characteristics::of(unit, rules);
    let losable = unit.losable(rules).count();
    let table = PickTable::among(losable);
    let mut faces = 0..losable;
    let mut shifts = now.shifts.iter();
    let mut record = Vec::new();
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
        let effect = rules.starts()[mark.rule].mark.as_deref();
        let (effect, shifts) = stated_once(effect.unwrap_or_default(), shifts);
        record.push(RecordLine {
            face: None,
            tag: Some("mark"),
            name: view.wording.start(mark.rule),
            effect,
            shifts,
            choice: None,
        });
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
    let rerolls = aftermath::unprinted_rerolls(unit, rules).into_iter();
    let rerolls = rerolls.map(|rolls| format!("rolls again on {rolls}"));
    let tags: Vec<String> = profile.tags.iter().cloned().chain(rerolls).collect();
    let can_be_halved = profile.models > 1 && unit.injury_chart(rules).is_none();
    let leadership = now.stats.get("Ld").copied();
    let mut data = UnitEntry {
        number: view.state.pool_number(player, unit),
        name: unit.name(),
        kind: profile.kind.key(),
        blip: rules.fog_of_war.then(|| Blip {
            large: blips::is_large(profile, rules),
            sweep: blips::sweep(profile, leadership, rules),
        }),
        wargear: &profile.wargear,
        stats: stats.join(" "),
        tags: tags.join(", "),
        points: grouped(profile.points),
        models: profile.models,
        halved_at: can_be_halved.then_some(profile.models / 2 + 1),
        record,
        loss: (losable > 1).then(|| LossDice {
            dice: table.name().to_owned(),
            again: table.again(),
        }),
        has_chart: unit.trait_chart(rules).is_some(),
        out: why_out(view, player, unit),
        misses: if unit.dead || (unit.out > 0 && rules.recovery == Recovery::NextTurn) {
            3
        } else {
            unit.out.min(3)
        },
        war_master: unit.leader.as_ref().map(|line| Gear {
            warlord_trait: &line.warlord_trait,
            relic: &line.relic,
        }),
        tall: false,
    };
    data.tall = is_tall(&data, 3200);
    data
}

/// `face` is the roll that picks it for a random loss, or else why nothing does.
fn line(
    view: &View<'_>,
    unit: &Unit,
    held: &Held,
    face: Result<String, &'static str>,
    shifts: Option<&Vec<String>>,
) -> RecordLine {
    let row = held.row(view.rules);
    let bought = if held.spent { " (Bought.)" } else { "" };
    let (effect, shifts) = stated_once(&row.effect, shifts.map_or(&[], Vec::as_slice));
    RecordLine {
        tag: face.as_ref().err().copied(),
        face: face.ok(),
        name: view.wording.held(held),
        effect: effect + bought,
        shifts,
        choice: unit
            .choice_for(row)
            .or(held.choice.as_ref().map(|_| "choice".to_owned()))
            .map(|what| Choice {
                what,
                value: held.choice.clone(),
            }),
    }
}

/// An effect, and those of its shifts that say more than it does: "+1 Wound:" and "5 → 6".
fn stated_once(effect: &str, shifts: &[String]) -> (String, Vec<String>) {
    let is_one_change = effect.starts_with(['+', '−']) && !effect.contains([',', ';']);
    if let [shift] = shifts
        && let Some((before, after)) = shift.split_once(" → ")
        && let Some((_, before)) = before.rsplit_once(' ')
        && let Some(change) = effect.strip_suffix('.')
        && is_one_change
        && !change.contains(". ")
    {
        return (format!("{change}:"), vec![format!("{before} → {after}")]);
    }
    let with_values = shifts.iter().filter(|shift| shift.contains('→'));
    (effect.to_owned(), with_values.cloned().collect())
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
                    to: Subject::Readiness { .. },
                } if name == unit.name() => Some(format!("Adjusted in {turn}. ")),
                EventKind::Replaced { old, new } if new.iter().any(|name| name == unit.name()) => {
                    Some(format!("Replaced {old} in {turn}. "))
                }
                _ => None,
            }
        });
    let state = match unit {
        Unit {
            dead: true,
            leader: Some(_),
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
