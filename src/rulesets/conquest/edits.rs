//! Conquest's own settings, and naming and equipping a War Master.

use super::{Conquest, Games, Rulebook, Scoring, Settings};
use crate::campaign::PlayerId;
use crate::campaign::edit::{self, Address, Edit, Key};
use crate::campaign::file::Verb;
use crate::input::names;
use crate::organise::{Done, PendingChange, PlayerDetails, Setting, new_name, plain_text};
use crate::problem::Problem;
use crate::rules::Rules;
use crate::traits::Edits;

const REASON: &str = "the War Master's gear was changed";

impl Edits for Rulebook {
    fn offered_settings(&self, _: &Rules, _: usize) -> Vec<Setting> {
        vec![
            Setting::choice(
                "house.games",
                "Games a night",
                "With one-each, players are paired, so that nobody has two games.",
                &["all", "one-each"],
            ),
            Setting::choice(
                "house.byes",
                "Byes",
                "With rotate, the odd player out is whoever has sat out least.",
                &["left-over", "rotate"],
            ),
            Setting::choice(
                "house.scoring",
                "Scoring",
                "Whether each night adds the worth of a player's worlds, or only those held now count.",
                &["added", "held"],
            ),
            Setting::switch(
                "house.war_master_duty",
                "War Masters' duties",
                "A War Master either attacks or defends. Without duties he fights in every game.",
            )
            .usually(Some(true)),
            Setting::switch(
                "house.defender_captures",
                "Defenders capture",
                "A defender who wins takes a world too.",
            ),
            Setting::optional_number(
                "house.battle_points",
                "Size of a game",
                "The points of each game, printed on the forms.",
            ),
        ]
    }

    fn advice_on(&self, rules: &Rules, key: &str) -> Option<&'static str> {
        let settings: &Settings = rules.settings.get();
        let is_lopsided = settings.games == Games::OneEach && !settings.defender_captures;
        let is_endless = settings.scoring == Scoring::Held && rules.turns.is_none();
        if is_lopsided && names::same_keyword(key, "games") {
            Some("Half of the players now defend, so consider setting house.defender_captures too.")
        } else if is_endless && names::same_keyword(key, "scoring") {
            Some("Held worlds seldom reach a points target, so consider setting house.turns too.")
        } else {
            None
        }
    }

    fn set_own_details(
        &self,
        pending: &mut PendingChange,
        player: PlayerId,
        details: &PlayerDetails,
    ) -> Done {
        let gear = details.gear();
        for (_, text) in &gear {
            plain_text(text)?;
        }
        match details.war_master.as_deref().map(str::trim) {
            None if gear.is_empty() => Ok(()),
            Some("") if !pending.has_played(player) => {
                let who = pending.campaign().player(player).to_owned();
                pending.say(format!("{who} has no War Master."));
                let address = Address::player(player.index());
                pending.apply(&[Edit::Remove(address, Key::WarMaster)])
            }
            name => set_war_master(pending, player, name.map(new_name).transpose()?, &gear),
        }
    }
}

fn set_war_master(
    pending: &mut PendingChange,
    player: PlayerId,
    name: Option<&str>,
    gear: &[(Key, &str)],
) -> Done {
    let journal = pending.journal.clone();
    let state = journal.replay().state;
    let who = state.campaign.player(player);
    let present = state.leader(player);
    let Some(name) = name.or(present.map(|unit| unit.name())) else {
        let problem = Problem::error(format!("{who} has no War Master yet"));
        return Err(problem.hint("give the War Master's name too").into());
    };
    pending.say(format!("{who}'s War Master is {name}."));
    for (key, text) in gear {
        let text = if text.is_empty() { "none" } else { text };
        pending.say(format!(
            "{name}'s {}: {text}.",
            key.word().replace('_', " ")
        ));
    }
    // A living one is only renamed, and keeps his gear, unless he makes way for a unit of the pool.
    let is_heir = present.is_none_or(|old| {
        !names::same(old.name(), name)
            && (old.dead || state.find_unit(player, name).is_some())
            && Conquest::of(&state).can_name_heir(player).is_ok()
    });
    if let Some(old) = present.filter(|old| old.name() != name && !is_heir) {
        pending.rename_unit(player, old.name(), name)?;
    }
    let keys = gear.iter().map(|&(key, text)| (key, text.into()));
    if !pending.has_played(player) {
        let address = Address::player(player.index());
        let new = edit::table([(Key::Name, name.into())]);
        let new = is_heir.then(|| Edit::Set(address.clone(), Key::WarMaster, new.into()));
        let table = address.table(Key::WarMaster);
        let gear = gear.iter();
        let gear = gear.map(|&(key, text)| Edit::text(table.clone(), key, text));
        pending.apply(&new.into_iter().chain(gear).collect::<Vec<_>>())
    } else if is_heir {
        let heir = edit::table([(Key::Name, name.into())].into_iter().chain(keys));
        pending.add_step(player, Verb::Replace, [(Key::WarMaster, heir.into())])
    } else if gear.is_empty() {
        Ok(())
    } else {
        let unit = [(Key::Unit, name.into()), (Key::Reason, REASON.into())];
        pending.add_step(player, Verb::Adjust, unit.into_iter().chain(keys))
    }
}
