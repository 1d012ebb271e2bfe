//! Dealing names, kinds and homes over a map that was drawn by hand.

use super::desk::{Desk, Done, When};
use crate::campaign::edit::{Address, Edit, Key};
use crate::dice::Dice;
use crate::generate::{self, TERRA};
use crate::map::SpaceId;
use crate::problem::Problem;

impl Desk {
    /// Names that are there already stay, but for Holy Terra's, which goes with the centre.
    pub fn fill_map(&mut self, dice: &mut Dice) -> Done {
        self.refuse_after_play("the map cannot be dealt again")?;
        for space in self.campaign().first_map.ids() {
            self.connect(space, When::SetUp)?;
        }
        self.check_can_be_filled()?;
        let campaign = self.campaign();
        let map = &campaign.first_map;
        let rules = &campaign.rules;
        let filled = generate::fill(map, rules, campaign.players.len(), dice);
        let mut names = generate::unused_names(map, dice);
        let terra = map.ids().find(|&space| filled.kinds[space] == "terra");
        if let Some((old, terra)) = map
            .find(TERRA)
            .zip(terra)
            .filter(|(old, terra)| old != terra)
        {
            self.rename_space(old, names.pop().unwrap_or_default())?;
            self.rename_space(terra, TERRA)?;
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
            if self.journal.campaign().atlas.space(space).name.is_none() && kind != Some("void") {
                let name = if Some(space) == terra {
                    Some(TERRA)
                } else {
                    names.pop()
                };
                edits.push(Edit::text(row(space), Key::Name, name.unwrap_or_default()));
            }
            edits.push(Edit::text(row(space), Key::Kind, kind.unwrap_or_default()));
            edits.extend(
                [Key::Owner, Key::Garrison, Key::Rule].map(|key| Edit::Remove(row(space), key)),
            );
        }
        for (index, (player, &home)) in campaign.players.iter().zip(&filled.homes).enumerate() {
            let address = Address::player(index);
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

    fn check_can_be_filled(&self) -> Done {
        let campaign = self.journal.campaign();
        let map = &campaign.first_map;
        if map.spaces().len() <= campaign.players.len() {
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
