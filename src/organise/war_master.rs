//! Naming a War Master, and saying what one carries.

use super::desk::{Desk, Done, When, new_name};
use super::request::PlayerDetails;
use crate::campaign::PlayerId;
use crate::campaign::edit::{self, Address, Edit, Key, Table};
use crate::problem::Problem;

const REASON: &str = "the War Master's gear was changed";

impl Desk {
    pub fn set_war_master(&mut self, player: PlayerId, details: &PlayerDetails) -> Done {
        let gear = [
            (Key::Wargear, &details.wargear),
            (Key::WarlordTrait, &details.warlord_trait),
            (Key::Relic, &details.relic),
        ];
        let gear: Vec<(Key, &str)> = gear
            .into_iter()
            .filter_map(|(key, text)| Some((key, text.as_deref()?.trim())))
            .collect();
        if details.war_master.is_none() && gear.is_empty() {
            return Ok(());
        }
        let journal = self.journal.clone();
        let state = journal.replay().state;
        let who = state.campaign.player(player);
        let Some(conquest) = state.conquest() else {
            return Err(Problem::error("these rules have no War Masters")
                .hint("leave the War Master out")
                .into());
        };
        let present = state.war_master(player).map(|unit| unit.name());
        let address = Address::player(player.index());
        if details
            .war_master
            .as_deref()
            .is_some_and(|name| name.trim().is_empty())
            && !self.has_played(player)
        {
            self.say(format!("{who} has no War Master."));
            return self.apply(&[Edit::Remove(address, Key::WarMaster)]);
        }
        let Some(name) = details
            .war_master
            .as_deref()
            .map(new_name)
            .transpose()?
            .or(present)
        else {
            return Err(Problem::error(format!("{who} has no War Master yet"))
                .hint("give the War Master's name too")
                .into());
        };
        self.say(format!("{who}'s War Master is {name}."));
        self.sentences.extend(gear.iter().map(|(key, text)| {
            format!(
                "{name}'s {}: {}.",
                key.word().replace('_', " "),
                if text.is_empty() { "none" } else { text }
            )
        }));
        let is_heir = present != Some(name) && conquest.can_name_heir(player).is_ok();
        if let Some(old) = present.filter(|&old| old != name && !is_heir) {
            self.rename_unit(player, old, name)?;
        }
        let keys = || gear.iter().map(|&(key, text)| (key, text.into()));
        if !self.has_played(player) {
            let first = is_heir.then_some((Key::Name, name));
            let edits = first.into_iter().chain(gear.iter().copied());
            let whole = is_heir
                .then(|| Edit::Set(address.clone(), Key::WarMaster, Table::default().into()));
            let edits =
                edits.map(|(key, text)| Edit::text(address.table(Key::WarMaster), key, text));
            self.apply(&whole.into_iter().chain(edits).collect::<Vec<_>>())
        } else if is_heir {
            let heir = edit::table([(Key::Name, name.into())].into_iter().chain(keys()));
            self.add_step(player, "replace", [(Key::WarMaster, heir.into())])
        } else if gear.is_empty() {
            Ok(())
        } else {
            self.add_step(
                player,
                "adjust",
                [(Key::Unit, name.into()), (Key::Reason, REASON.into())]
                    .into_iter()
                    .chain(keys()),
            )
        }
    }

    /// At the end of the open turn, or else in the next. Such a step costs no turn.
    fn add_step(
        &mut self,
        player: PlayerId,
        verb: &str,
        keys: impl IntoIterator<Item = (Key, edit::Value)>,
    ) -> Done {
        self.when()?;
        let turn = self.scope(When::Turn(self.journal.replay().state.turn))?;
        let head = [
            (Key::Player, self.journal.campaign().player(player).into()),
            (Key::Do, verb.into()),
        ];
        self.apply(&[Edit::Insert(
            turn,
            Key::Step,
            None,
            edit::table(head.into_iter().chain(keys)),
        )])
    }
}
