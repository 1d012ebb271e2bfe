//! Naming a War Master, and what became of one in a battle.

use crate::army::aftermath::Fate;
use crate::campaign::PlayerId;
use crate::campaign::edit::{self, Address, Edit, Key};
use crate::record::{Combatant, Entry, Need, Night, Query, Slip, StepKeys, choices, without_dice};
use crate::rules::Rules;

/// The keys of what a War Master carries, with their labels in this edition.
fn gear(rules: &Rules) -> impl Iterator<Item = (Key, &'static str)> + use<> {
    let terms = rules.edition.terms();
    let gear = [
        Some((Key::Wargear, "Wargear")),
        terms.warlord_trait.map(|label| (Key::WarlordTrait, label)),
        Some((Key::Relic, terms.relic)),
    ];
    gear.into_iter().flatten()
}

/// The kit has no box for it, so it is not asked.
fn gear_query(label: &str, name: &str, held: Option<&String>) -> Query<'static, Option<String>> {
    let query = Query::text(format!("{label} of {name}"))
        .holding_typed(held.filter(|held| !held.is_empty()));
    query.or_skip("none").need(Need::OnRequest)
}

pub fn first(night: &mut Night<'_>, player: PlayerId) {
    let address = Address::player(player.index());
    let table = address.table(Key::WarMaster);
    let mut units = night.draft.campaign.players[player].units.iter();
    let leader = units.find_map(|unit| Some((unit, unit.leader.as_ref()?)));
    night.entry(|night| {
        let query =
            Query::name("My War Master's name").holding_typed(leader.map(|(unit, _)| unit.name()));
        let edit = match night.ask(query.or_skip("none"))? {
            Some(name) if leader.is_some() => Edit::Set(table.clone(), Key::Name, name.into()),
            Some(name) => Edit::Set(
                address,
                Key::WarMaster,
                edit::table([(Key::Name, name.into())]).into(),
            ),
            None => Edit::Remove(address, Key::WarMaster),
        };
        Some(Entry::of_turn().and([edit]))
    });
    // One who is a unit of an army has the wargear of its list.
    let Some((unit, leader)) = leader.filter(|(unit, _)| unit.army.is_none()) else {
        return;
    };
    for (key, label) in gear(night.state.rules) {
        let held = match key {
            Key::WarlordTrait => &leader.warlord_trait,
            Key::Relic => &leader.relic,
            _ => &unit.profile.wargear,
        };
        night.entry(|night| {
            let gear = night.ask(gear_query(label, unit.name(), Some(held)))?;
            Some(Entry::of_turn().and([Edit::set_or_remove(table.clone(), key, gear)]))
        });
    }
}

pub fn heir(night: &mut Night<'_>, _old: &str) -> Option<StepKeys> {
    let given = gear(night.state.rules).filter_map(|(key, label)| {
        let gear = night.ask(gear_query(label, "the new War Master", None))??;
        Some((key, gear.into()))
    });
    let given: StepKeys = given.collect();
    let name =
        night.ask(Query::name("New War Master's name").help("a character, but not a named one"))?;
    let heir = edit::table([(Key::Name, name.into())].into_iter().chain(given));
    Some(vec![(Key::WarMaster, heir.into())])
}

/// A War Master always rolls, so only the fate is asked.
pub fn fate(night: &mut Night<'_>, slip: &Slip<'_>, leader: Combatant<'_>) {
    let prompt = format!(
        "{}'s War Master {}",
        night.who(leader.player),
        leader.unit.name()
    );
    let fates = choices::named([("survived", Fate::Survived), ("fell", Fate::Destroyed)]);
    let has_fallen = leader
        .listed
        .map(|(_, entry)| entry.fate == Fate::Destroyed);
    let query = Query::one_of(prompt, fates)
        .holding_where(|&fate| has_fallen == Some(fate == Fate::Destroyed));
    night.entry(|night| {
        let fate = night.ask(query).filter(|_| slip.was_played())?;
        let step = night.draft.address(Some(slip.position));
        let dice = leader
            .listed
            .map(|(index, _)| without_dice(&step.then(Key::Units, index)));
        let entry = slip.entry().and(slip.report(&step, leader, false, fate));
        // They were rolled on the other chart.
        Some(entry.and(dice.unwrap_or_default()))
    });
    match leader.listed {
        Some(_) => night.dice_of(slip, leader),
        None => night.wait(
            &format!("d66 for {}", leader.unit.name()),
            "after the result and the fate",
        ),
    }
}
