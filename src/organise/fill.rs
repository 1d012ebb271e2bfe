//! Dealing names, kinds and homes over a map that was drawn by hand.

use super::pending::{Done, PendingChange, When};
use crate::campaign::edit::{Address, Edit, Key};
use crate::dice::Dice;
use crate::generate::{self, names::is_stock};
use crate::map::SpaceId;
use crate::problem::Problem;

impl PendingChange {
    /// Names that are there already stay, but for one such as Holy Terra's, which goes with its kind.
    pub fn fill_map(&mut self, dice: &mut Dice) -> Done {
        self.campaign().require_map()?;
        self.refuse_after_play("the map cannot be dealt again")?;
        for space in self.campaign().first_map.ids() {
            self.connect(space, When::SetUp)?;
        }
        self.check_can_be_filled()?;
        let campaign = self.campaign();
        let map = &campaign.first_map;
        let rules = &campaign.rules;
        let filled = generate::fill(map, rules, campaign.contenders().len(), dice);
        let mut names = generate::unused_names(map, dice);
        let fixed_names = rules.rule_set.fixed_names();
        for &(kind, name) in fixed_names {
            let place = map.ids().find(|&space| filled.kinds[space] == kind);
            if let Some((place, name)) = place.zip(name) {
                self.move_name(kind, name, place)?;
            }
        }
        let mut unused = self.journal.unused_rules();
        dice.shuffle(&mut unused);
        let row = |space: SpaceId| {
            Address::default()
                .table(Key::Map)
                .then(Key::Spaces, space.index())
        };
        let mut edits = Vec::new();
        for space in map.ids() {
            let kind = Some(filled.kinds[space])
                .filter(|&kind| kind != rules.default_kind && rules.find_kind(kind).is_some());
            let takes_name = fixed_names.iter().all(|&(fixed, _)| kind != Some(fixed));
            if takes_name && self.journal.campaign().atlas.space(space).name.is_none() {
                let name = names.pop().unwrap_or_default();
                edits.push(Edit::text(row(space), Key::Name, name));
            }
            edits.push(Edit::text(row(space), Key::Kind, kind.unwrap_or_default()));
            edits.extend(
                [Key::Owner, Key::Garrison, Key::Rule, Key::Levels]
                    .map(|key| Edit::Remove(row(space), key)),
            );
        }
        for (contender, &home) in campaign.contenders().zip(&filled.homes) {
            let player = &campaign.players[contender];
            let address = Address::of(&campaign, contender);
            // The hold that they had on their home moves with it.
            let at_home = campaign
                .levels
                .iter()
                .find(|level| level.contender == contender && Some(level.world) == player.home());
            edits.extend(at_home.map(|level| {
                let levels = row(home).table(Key::Levels);
                Edit::Named(levels, player.name.clone(), Some(level.level.into()))
            }));
            let had = player
                .home()
                .and_then(|home| campaign.spaces.get(home.index()))
                .and_then(|space| space.rule);
            let had = had.and_then(|rule| rules.starts().keys().nth(rule.index()).cloned());
            let rule = had.or_else(|| unused.pop().map(|(key, _)| key));
            edits.extend(rule.map(|rule| Edit::Set(row(home), Key::Rule, rule.into())));
            let placed = player
                .armies
                .iter()
                .enumerate()
                .filter(|(_, army)| army.at.is_some());
            edits.extend(
                placed.map(|(army, _)| Edit::Remove(address.then(Key::Army, army), Key::At)),
            );
            edits.push(Edit::Set(
                address.clone(),
                Key::Home,
                map.hex(home).to_string().into(),
            ));
            edits.push(Edit::Remove(address, Key::Claims));
        }
        self.apply(&edits)?;
        self.say(format!("The map is dealt.\n\n{}", self.journal.balance()));
        Ok(())
    }

    /// Gives `place` the name of the one world of this `kind`: what the organiser has called it, or else `usual`.
    fn move_name(&mut self, kind: &str, usual: &str, place: SpaceId) -> Done {
        let campaign = self.campaign();
        let map = &campaign.first_map;
        let chosen_name = |space: SpaceId| {
            let name = map.space(space).name.as_deref();
            name.filter(|name| !is_stock(name))
        };
        let is_of_kind =
            |&space: &SpaceId| campaign.rules.key_of(campaign.spaces[space].kind) == kind;
        let old = map.find(usual).or_else(|| map.ids().find(is_of_kind));
        let Some((old, name)) = old.and_then(|old| Some((old, chosen_name(old)?))) else {
            return self.rename_space(place, chosen_name(place).unwrap_or(usual));
        };
        if old != place {
            // They swap, so that no name is lost.
            self.rename_space(old, "")?;
            self.rename_space(place, name)?;
            self.rename_space(old, map.space(place).name.as_deref().unwrap_or_default())?;
        }
        Ok(())
    }

    fn check_can_be_filled(&self) -> Done {
        let campaign = self.journal.campaign();
        let map = &campaign.first_map;
        if map.spaces().len() <= campaign.contenders().len() {
            return Err(Problem::error(
                "the map needs a space for each home, and one for the centre",
            )
            .hint("add more spaces")
            .into());
        }
        let steps = map.distances(SpaceId::FIRST);
        match map.ids().find(|&space| steps[space].is_none()) {
            Some(space) => {
                let [one, other] = [SpaceId::FIRST, space].map(|space| map.label_and_hex(space));
                Err(Problem::error(format!(
                    "the map is in pieces: no way leads from {one} to {other}"
                ))
                .hint("link the pieces, or add spaces between them")
                .into())
            }
            None => Ok(()),
        }
    }
}
