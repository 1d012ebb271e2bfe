//! A battle's slip.

use crate::army::Unit;
use crate::army::aftermath::Fate;
use crate::campaign::edit::{self, Edit, Key};
use crate::input::numbers::counted;
use crate::play::Battle;
use crate::record::{Combatant, DicePlace, Entry, Need, Night, Query, Slip, choices};
use crate::rules::Edition;
use crate::rulesets::stellar::settings::invasion_missions;
use crate::rulesets::stellar::steps::Assault;
use crate::rulesets::stellar::words::band;
use crate::rulesets::stellar::{AssaultKind, Stellar, StellarStep};

const NOT_RECORDED: &str = "not recorded";

pub fn form(night: &mut Night<'_>, battle: &Battle) {
    let Some(position) = battle.step else {
        return;
    };
    let Some(StellarStep::Assault(held)) = night.draft.steps()[position].action.special() else {
        return;
    };
    let slip = night.slip(battle, position);
    if held.kind == AssaultKind::Invade {
        night.entry(|night| seize(night, &slip, held));
        night.entry(|night| mission(night, &slip, held));
    }
    night.entry(|night| points(night, &slip, held));
    let may_have_been_played = night.result(&slip, &[]);
    if may_have_been_played {
        night.units(&slip, &slip.combatants(), |night, combatant| {
            save(night, &slip, combatant)
        });
    }
    if slip.was_played() {
        guests(night, &slip, held);
        fielded(night, &slip, held);
    }
    night.remarks(&slip, "Note", may_have_been_played);
}

/// What was settled on the night when a resumed battle was declared is not asked again.
fn unless_settled(is_settled: bool, need: Need) -> Need {
    if is_settled { Need::OnRequest } else { need }
}

fn seize(night: &mut Night<'_>, slip: &Slip<'_>, held: &Assault) -> Option<Entry> {
    let is_settled = held.seize.is_none() && slip.battle.assault()?.seize.is_some();
    // It is only a record of what the table rolled.
    let query = Query::d6(night.state.rules.edition.terms().seize, 1)
        .never_rolled()
        .help("the defender's d6")
        .holding(held.seize.map(i64::from));
    let seize = night.ask(
        query
            .or_skip(NOT_RECORDED)
            .need(unless_settled(is_settled, Need::Optional)),
    )?;
    Some(slip.entry().with_any(night.draft, Key::Seize, seize))
}

fn mission(night: &mut Night<'_>, slip: &Slip<'_>, held: &Assault) -> Option<Entry> {
    let rules = night.state.rules;
    let is_settled = held.mission.is_none() && slip.battle.mission.is_some();
    let known = invasion_missions(rules)
        .into_iter()
        .map(|name| (name, Some(name.to_owned())));
    let by_name = (rules.edition != Edition::Original).then_some(("another, by its name", None));
    let query =
        Query::one_of("Mission", choices::named(known.chain(by_name))).holding_where(|mission| {
            held.mission.is_some() && (mission.is_none() || *mission == held.mission)
        });
    let mission = match night.ask(
        query
            .or_skip(NOT_RECORDED)
            .need(unless_settled(is_settled, Need::Optional)),
    )? {
        Some(None) => {
            let held = held.mission.as_ref().filter(|_| !night.is_changed());
            night.ask(
                Query::name("Name of the mission")
                    .holding_typed(held)
                    .or_skip(NOT_RECORDED),
            )?
        }
        chosen => chosen.flatten(),
    };
    Some(slip.entry().with_any(night.draft, Key::Mission, mission))
}

fn points(night: &mut Night<'_>, slip: &Slip<'_>, held: &Assault) -> Option<Entry> {
    let limits = Stellar::of(&slip.before).band(held.kind, held.world.value);
    let query = Query::count("Points")
        .help(limits.map(band).unwrap_or_default())
        .holding_typed(held.points.map(|points| points.value));
    let points = if slip.was_played() && (held.points.is_some() || slip.battle.points.is_none()) {
        Some(night.ask(query)?)
    } else {
        let is_settled = held.points.is_none() && slip.battle.points.is_some();
        night.ask(
            query
                .or_skip("not played yet")
                .need(unless_settled(is_settled, Need::Optional)),
        )?
    };
    Some(slip.entry().with_any(night.draft, Key::Points, points))
}

fn save(night: &mut Night<'_>, slip: &Slip<'_>, combatant: Combatant<'_>) {
    let Some((index, entry)) = combatant
        .listed
        .filter(|(_, entry)| entry.fate == Fate::Destroyed)
    else {
        return;
    };
    // Another unit in this battle may have spent the save.
    let after = night.draft.before(slip.position + 1);
    let can_save = Stellar::of(&after).can_save(&slip.battle, combatant.player, combatant.unit);
    if entry.save.is_none() && can_save.is_err() {
        return;
    }
    let held = entry.save.and_then(|save| save.value);
    let query =
        Query::d6(format!("Save for {}", combatant.unit.name()), 1).holding(held.map(i64::from));
    let query = match entry.save {
        // The file says that it is to be rolled.
        Some(_) => query
            .holding_blank(false)
            .or_skip("no save")
            .need(Need::Required),
        None => query.or_skip("no save"),
    };
    night.die(
        DicePlace::of_entry(slip.position, index, entry),
        Key::Save,
        query,
        &[],
    );
}

fn guests(night: &mut Night<'_>, slip: &Slip<'_>, held: &Assault) {
    let step = night.draft.address(Some(slip.position));
    let after = night.draft.before(slip.position + 1);
    for force in after.forces(&slip.battle) {
        let who = night.who(force.player);
        let listed = held
            .guests
            .iter()
            .enumerate()
            .filter(|(_, guest)| guest.player == force.player);
        let has_room = Stellar::of(&after).budget(force.player).guests > 0;
        for listed in listed.map(Some).chain(has_room.then_some(None)) {
            let guest = listed.map(|(_, guest)| guest);
            night.entry(|night| {
                let query = Query::name(format!("Guest of {who}"))
                    .help("a unit from outside the pool")
                    .holding_typed(guest.map(|guest| &guest.name));
                let Some(name) = night.ask(query.or_skip("none").need(Need::Optional))? else {
                    let (index, _) = listed?;
                    return Some(slip.entry().and([Edit::Delete(
                        step.clone(),
                        Key::Guests,
                        index,
                    )]));
                };
                let query = Query::count(format!("Points of {name}"))
                    .holding_typed(guest.map(|guest| guest.points));
                let keys = [
                    (Key::Player, who.into()),
                    (Key::Name, name.into()),
                    (Key::Points, night.ask(query)?.into()),
                ];
                Some(match listed {
                    Some((index, _)) => {
                        let row = step.then(Key::Guests, index);
                        slip.entry()
                            .and(keys.map(|(key, value)| Edit::Set(row.clone(), key, value)))
                    }
                    None => slip.entry().and([Edit::Insert(
                        step.clone(),
                        Key::Guests,
                        None,
                        edit::table(keys),
                    )]),
                })
            });
        }
    }
}

/// Every unit on the table, to be checked against the points.
fn fielded(night: &mut Night<'_>, slip: &Slip<'_>, held: &Assault) {
    let state = &slip.before;
    let forces = state.forces(&slip.battle);
    let is_listed =
        |player, unit: &Unit| held.fielded.iter().any(|listed| listed.means(player, unit));
    for &force in &forces {
        let mut units = choices::units(state, force.player);
        units.retain(|(_, unit)| force.can_field(unit).is_ok());
        if units.is_empty() {
            continue;
        }
        for (choice, unit) in &mut units {
            choice.detail = counted(unit.profile.points, "point");
        }
        let listed = state
            .fieldable(force)
            .filter(|unit| is_listed(force.player, unit));
        let query = Query::several_of(format!("Fielded by {}", night.who(force.player)), units)
            .help("to check them against the points")
            .holding_names(listed.map(Unit::name));
        night.entry(|night| {
            let picked = night.ask(query.need(Need::OnRequest))?;
            let mut rows = Vec::new();
            for &side in &forces {
                let is_fielded = |unit: &&Unit| match side.player == force.player {
                    true => picked.iter().any(|picked| picked.name() == unit.name()),
                    false => is_listed(side.player, unit),
                };
                let who = night.who(side.player);
                let row = |unit: &Unit| {
                    edit::table([(Key::Name, unit.name().into()), (Key::Player, who.into())])
                };
                rows.extend(state.fieldable(side).filter(is_fielded).map(row));
            }
            Some(slip.entry().with_any(
                night.draft,
                Key::Fielded,
                (!rows.is_empty()).then(|| edit::rows(rows)),
            ))
        });
    }
}
