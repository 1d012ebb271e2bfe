//! Who joins, who leaves, and what marks each player.

use super::desk::{Desk, Done, When, find_space, new_name, state_at, taken};
use super::request::{PlayerDetails, SpaceDetails};
use crate::campaign::PlayerId;
use crate::campaign::edit::{self, Address, Edit, Key};
use crate::dice::Dice;
use crate::generate::{self, Site};
use crate::limits;
use crate::map::{Hex, SpaceId};
use crate::problem::{Problem, Remedy};
use crate::words::status;

impl Desk {
    pub fn add_player(&mut self, name: &str, details: &PlayerDetails, dice: &mut Dice) -> Done {
        let name = new_name(name)?;
        let campaign = self.campaign();
        if campaign.find_player(name).is_ok() {
            return Err(taken("a player", name));
        }
        if campaign.players.len() == *limits::PLAYERS.end() {
            let problem =
                Problem::error("a campaign has ten players at most, those who have left included");
            return Err(problem
                .hint("let the newcomer take over a player's place, by renaming that player")
                .into());
        }
        let when = self.when()?;
        let home = match details
            .home
            .as_deref()
            .filter(|typed| !typed.trim().is_empty())
        {
            Some(typed) => self.given_home(typed, None, when)?,
            None => self.fairest_home(when, dice)?,
        };
        let campaign = self.campaign();
        let mut table = edit::table([
            (Key::Name, name.into()),
            (Key::Home, campaign.atlas.label(home).into()),
        ]);
        let mut joins = String::new();
        if let When::Turn(number) = when {
            table.set(Key::Joins, number as i64);
            joins = format!(" in {}", campaign.rules.turn_label(number));
        }
        self.take(edit::append_player(&campaign, table)?)?;
        self.sentences.insert(
            0,
            format!(
                "{name} joins{joins}, at {}.",
                campaign.atlas.label_and_hex(home)
            ),
        );
        let has_rule = state_at(&campaign, when)
            .spaces
            .get(home.index())
            .is_some_and(|space| space.rule.is_some());
        let unused = self.journal.unused_rules();
        let offered = dice
            .pick(&unused)
            .filter(|_| !has_rule)
            .map(|(key, _)| key.clone());
        let details = PlayerDetails {
            home: None,
            rule: details
                .rule
                .clone()
                .or(offered)
                .filter(|rule| !rule.is_empty()),
            ..details.clone()
        };
        self.set_details(PlayerId::new(campaign.players.len()), &details)
    }

    /// A space that is free when the player joins, or a new one in an empty hex.
    fn given_home(&mut self, typed: &str, player: Option<PlayerId>, when: When) -> Done<SpaceId> {
        let campaign = self.campaign();
        if campaign.atlas.find(typed).is_none()
            && Hex::parse(typed).is_ok_and(|hex| hex.to_string().len() == typed.trim().len())
        {
            return self.new_home(typed, None, when);
        }
        let home = find_space(&campaign, typed)?;
        let state = state_at(&campaign, when);
        let is_theirs = |&other: &PlayerId| {
            let own = &campaign.players[other];
            own.lives_at(home)
                && (own.joins >= when.number() || own.leaves.is_none())
                && own.joins >= state.turn
        };
        let owner = state.spaces.get(home.index()).and_then(|space| space.owner);
        match owner
            .or(campaign.player_ids().find(is_theirs))
            .filter(|&holder| Some(holder) != player)
        {
            Some(holder) => {
                let message = format!(
                    "{} cannot be a home: it is owned by {}",
                    campaign.atlas.label_and_hex(home),
                    campaign.player(holder)
                );
                Err(Problem::error(message)
                    .hint(
                        "choose an unowned world or an empty hex, or give no home and \
                 get the fairest",
                    )
                    .into())
            }
            None => Ok(home),
        }
    }

    fn fairest_home(&mut self, when: When, dice: &mut Dice) -> Done<SpaceId> {
        let campaign = self.campaign();
        let state = state_at(&campaign, when);
        match generate::fairest_site(&state, campaign.map_in(when.number())) {
            Some(Site::Free(space)) => {
                self.say("That is the fairest free space.");
                Ok(space)
            }
            Some(Site::Rim(hex)) => {
                self.say("No free space would do, so it is a new one at the rim.");
                self.new_home(
                    &hex.to_string(),
                    generate::unused_names(&campaign.atlas, dice).pop(),
                    when,
                )
            }
            None => Err(Problem::error("the map has no room for another home")
                .hint("add a space, and give it as the home")
                .into()),
        }
    }

    fn new_home(&mut self, hex: &str, name: Option<&str>, when: When) -> Done<SpaceId> {
        let details = SpaceDetails {
            name: name.map(str::to_owned),
            kind: Some(self.journal.campaign().rules.home_kind.clone()),
            ..SpaceDetails::default()
        };
        let home = self.place(hex, &details, when)?;
        self.connect(home, when)?;
        Ok(home)
    }

    pub fn set_player(&mut self, name: &str, details: &PlayerDetails) -> Done {
        let player = self.journal.campaign().find_player(name)?;
        self.set_details(player, details)?;
        if self.sentences.is_empty() {
            let problem = Problem::error(format!("nothing was given to change about {name}"));
            return Err(problem
                .hint("give a faction, a colour, a letter, an emblem, a home or a War Master")
                .into());
        }
        Ok(())
    }

    /// Whether the player has had a turn, so that their set-up is part of the past.
    pub fn has_played(&self, player: PlayerId) -> bool {
        !self.from_start && self.journal.campaign().players[player].joins < self.coming_turn()
    }

    fn when_joining(&self, player: PlayerId) -> When {
        match self.journal.campaign().players[player].joins {
            1 => When::SetUp,
            number => When::Turn(number),
        }
    }

    fn set_details(&mut self, player: PlayerId, details: &PlayerDetails) -> Done {
        let who = self.journal.campaign().player(player).to_owned();
        let marks = [
            (Key::Faction, &details.faction),
            (Key::Colour, &details.colour),
            (Key::Letter, &details.letter),
        ];
        for (key, text) in marks {
            let Some(text) = text.as_deref().map(str::trim) else {
                continue;
            };
            self.apply(&[Edit::text(Address::player(player.index()), key, text)])?;
            self.say(format!(
                "{who}'s {key} is {}.",
                if text.is_empty() {
                    "back at its default"
                } else {
                    text
                }
            ));
        }
        if let Some(picture) = &details.picture {
            self.set_picture(player, picture)?;
        } else if let Some(emblem) = &details.emblem {
            self.set_emblem(player, emblem)?;
        }
        if let Some(home) = &details.home {
            self.rehouse(player, home)?;
        }
        if let Some(rule) = &details.rule {
            let when = if self.has_played(player) {
                self.when()?
            } else {
                self.when_joining(player)
            };
            if let Some(home) = self.journal.campaign().players[player].home() {
                self.set_rule(home, rule, when)?;
            }
        }
        self.set_war_master(player, details)
    }

    fn rehouse(&mut self, player: PlayerId, typed: &str) -> Done {
        let campaign = self.campaign();
        let own = &campaign.players[player];
        if campaign.atlas.find(typed) == own.home() {
            self.say(format!("That is {}'s home already.", own.name));
            return Ok(());
        }
        if self.has_played(player) {
            let problem = Problem::error(format!(
                "{} has played from that home, so it stays",
                own.name
            ));
            return Err(problem.remedy(Remedy::FromStart).into());
        }
        let when = self.when_joining(player);
        let hex = own.home().map(|home| campaign.atlas.hex(home));
        let rule = self.vacate(player)?;
        let home = self.given_home(typed, Some(player), when)?;
        let campaign = self.campaign();
        let address = Address::player(player.index());
        self.apply(&[
            Edit::Set(
                address.clone(),
                Key::Home,
                campaign.atlas.label(home).into(),
            ),
            Edit::Remove(address, Key::Claims),
        ])?;
        self.say(format!(
            "{}'s home is {}.",
            own.name,
            campaign.atlas.label_and_hex(home)
        ));
        if !own.claims.is_empty() {
            self.say("The starting claims are to be made again.");
        }
        if let Some((old, new)) = hex
            .and_then(|hex| campaign.first_map.at(hex))
            .zip(campaign.spaces.get(home.index()))
            .filter(|_| when == When::SetUp)
        {
            // The two change places, so the map keeps its mix of worlds.
            self.set_from(old, when, Key::Kind, campaign.rules.key_of(new.kind))?;
            self.set_from(home, when, Key::Kind, &campaign.rules.home_kind)?;
        }
        rule.map_or(Ok(()), |rule| self.set_from(home, when, Key::Rule, &rule))
    }

    /// Takes the rule and the garrison off the home of a player who has not played, and gives that rule.
    fn vacate(&mut self, player: PlayerId) -> Done<Option<String>> {
        let campaign = self.campaign();
        let when = self.when_joining(player);
        let Some(home) = campaign.players[player].home() else {
            return Ok(None);
        };
        let rule = state_at(&campaign, when)
            .spaces
            .get(home.index())
            .and_then(|space| space.rule);
        let rows = self
            .rows_of(home)?
            .into_iter()
            .filter(|row| row.when == when);
        let edits = rows
            .flat_map(|row| [Key::Rule, Key::Garrison].map(|key| Edit::Remove(row.address(), key)));
        self.apply(&edits.collect::<Vec<_>>())?;
        let starts = campaign.rules_in(when.number()).starts();
        Ok(rule.and_then(|rule| starts.keys().nth(rule.index()).cloned()))
    }

    pub fn leave(&mut self, name: &str) -> Done {
        let campaign = self.campaign();
        let player = campaign.find_player(name)?;
        let own = &campaign.players[player];
        if !self.has_played(player) {
            return self.remove_player(player);
        }
        if let Some(number) = own.leaves.filter(|&number| number <= self.coming_turn()) {
            let message = format!(
                "{} has left already, in {}",
                own.name,
                campaign.rules.turn_label(number)
            );
            return Err(Problem::error(message).hint("undo takes that back").into());
        }
        let when = self.when()?;
        self.apply(&[Edit::Set(
            Address::player(player.index()),
            Key::Leaves,
            (when.number() as i64).into(),
        )])?;
        self.say(format!(
            "{} concedes, and is out{}.",
            own.name,
            self.since(when)
        ));
        let campaign = self.campaign();
        let state = state_at(&campaign, when);
        self.sentences
            .extend(state.ending.as_ref().map(|_| status::headline(&state)));
        Ok(())
    }

    fn remove_player(&mut self, player: PlayerId) -> Done {
        let campaign = self.campaign();
        if campaign.players.len() == *limits::PLAYERS.start() {
            return Err(Problem::error("a campaign needs two players")
                .hint("add another first")
                .into());
        }
        self.vacate(player)?;
        let mut edits = vec![Edit::Delete(
            Address::default(),
            Key::Player,
            player.index(),
        )];
        for (position, _) in campaign
            .spaces
            .iter()
            .enumerate()
            .filter(|(_, space)| space.owner == Some(player))
        {
            let row = Address::default()
                .table(Key::Map)
                .then(Key::Spaces, position);
            edits.extend([Key::Owner, Key::Garrison].map(|key| Edit::Remove(row.clone(), key)));
        }
        self.say(format!(
            "{} is removed from the campaign.",
            campaign.player(player)
        ));
        self.apply(&edits)
    }
}
