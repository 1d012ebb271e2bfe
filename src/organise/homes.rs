//! Finding a home for a newcomer, and giving a player or a side another.

use super::pending::{Done, PendingChange, When, find_space, state_at};
use super::request::{PlayerDetails, SpaceDetails};
use crate::campaign::edit::{Address, Edit, Key};
use crate::campaign::{Campaign, Level, PlayerId};
use crate::dice::Dice;
use crate::generate::{self, Site};
use crate::map::{Hex, SpaceId};
use crate::problem::{Problem, Remedy};

/// The levels that the map's spaces give, whenever they are added.
fn first_levels(campaign: &Campaign) -> impl Iterator<Item = &Level> + Clone {
    let later = campaign.turns.iter().flat_map(|turn| &turn.levels);
    campaign.levels.iter().chain(later)
}

fn check_can_have_home(campaign: &Campaign, is_contender: bool) -> Result<(), Problem> {
    let no_map = campaign.require_map();
    no_map.map_err(|problem| problem.hint("leave the home out"))?;
    if is_contender {
        return Ok(());
    }
    let problem = Problem::error("where there are sides, a home is a side's and not a player's");
    Err(problem.hint("give it to the side"))
}

impl PendingChange {
    /// The name of a newcomer's home. One who asks for none gets the fairest, if the others have homes.
    pub fn first_home(
        &mut self,
        is_contender: bool,
        details: &PlayerDetails,
        when: When,
        dice: &mut Dice,
    ) -> Done<Option<String>> {
        let campaign = self.campaign();
        let others_have_homes = campaign.players.iter().any(|other| other.home.is_some());
        let home = match details.home.as_ref().filter(|home| !home.trim().is_empty()) {
            Some(typed) => {
                check_can_have_home(&campaign, is_contender)?;
                self.given_home(typed, None, when)?
            }
            None if is_contender && others_have_homes => self.fairest_home(when, dice)?,
            None => return Ok(None),
        };
        Ok(Some(self.campaign().atlas.label(home).to_owned()))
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
        let is_promised_to = |&other: &PlayerId| {
            let other = &campaign.players[other];
            other.lives_at(home)
                && (other.joins >= when.number() || other.leaves.is_none())
                && other.joins >= state.turn
        };
        let owner = state.spaces.get(home.index()).and_then(|space| space.owner);
        let holder = owner.or(campaign.contenders().find(is_promised_to));
        let Some(holder) = holder.filter(|&holder| Some(holder) != player) else {
            return Ok(home);
        };
        let problem = Problem::error(format!(
            "{} cannot be a home: it is owned by {}",
            campaign.atlas.label_and_hex(home),
            campaign.player(holder)
        ));
        let hint = "choose an unowned world or an empty hex, or give no home and get the fairest";
        Err(problem.hint(hint).into())
    }

    fn fairest_home(&mut self, when: When, dice: &mut Dice) -> Done<SpaceId> {
        let campaign = self.campaign();
        // What has been taken in an open turn is not free.
        let state = match self.open_to_newcomers() {
            Some(_) => state_at(&campaign, When::Turn(self.coming_turn())),
            None => state_at(&campaign, when),
        };
        match generate::fairest_site(&state, campaign.map_in(when.number())) {
            Some(Site::Free(space)) => {
                self.say("That is the fairest free space.");
                Ok(space)
            }
            Some(Site::Rim(hex)) => {
                self.say("No free space would do, so it is a new one at the rim.");
                let name = generate::unused_names(&campaign.atlas, dice).pop();
                self.new_home(&hex.to_string(), name, when)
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

    pub fn rehouse(&mut self, player: PlayerId, typed: &str) -> Done {
        let campaign = self.campaign();
        check_can_have_home(&campaign, campaign.is_contender(player))?;
        let mover = &campaign.players[player];
        let who = &mover.name;
        if mover.home.is_some() && campaign.atlas.find(typed) == mover.home() {
            self.say(format!("That is {who}'s home already."));
            return Ok(());
        }
        if self.has_played(player) {
            let problem = Problem::error(format!("{who} has played, so the home stays as it is"));
            return Err(problem.remedy(Remedy::FromStart).into());
        }
        let when = self.when_joining(player);
        let address = Address::of(&campaign, player);
        let rule = self.vacate(player)?;
        if typed.trim().is_empty() && !campaign.rules.rule_set.needs_homes() {
            self.say(format!("{who} has no home."));
            return self.apply(&[Edit::Remove(address, Key::Home)]);
        }
        let home = self.given_home(typed, Some(player), when)?;
        let atlas = &self.campaign().atlas;
        self.apply(&[
            Edit::Set(address.clone(), Key::Home, atlas.label(home).into()),
            Edit::Remove(address, Key::Claims),
        ])?;
        self.say(format!("{who}'s home is {}.", atlas.label_and_hex(home)));
        if !mover.claims.is_empty() {
            self.say("The starting claims are to be made again.");
        }
        let old = mover.home().map(|old| campaign.atlas.hex(old));
        if when == When::SetUp
            && let Some(old) = old.and_then(|hex| atlas.at(hex))
            && let Some(new) = campaign.spaces.get(home.index())
        {
            // The two change places, so the map keeps its mix of worlds.
            self.set_from(old, when, Key::Kind, campaign.rules.key_of(new.kind))?;
            self.set_from(home, when, Key::Kind, &campaign.rules.home_kind)?;
        }
        self.give_home_level(player, &campaign)?;
        rule.map_or(Ok(()), |rule| self.set_from(home, when, Key::Rule, &rule))
    }

    /// Takes the rule, the garrison and the level off the home of one who has not played, and gives that rule.
    pub fn vacate(&mut self, player: PlayerId) -> Done<Option<String>> {
        let campaign = self.campaign();
        let when = self.when_joining(player);
        let Some(home) = campaign.players[player].home() else {
            return Ok(None);
        };
        let rule = self.home_rule(player);
        let rows = self.rows_of(home)?.into_iter();
        let edits = rows
            .filter(|row| row.when == when)
            .flat_map(|row| [Key::Rule, Key::Garrison].map(|key| Edit::Remove(row.address(), key)));
        self.apply(&edits.collect::<Vec<_>>())?;
        self.drop_levels(|level| level.contender == player && level.world == home)?;
        Ok(rule)
    }

    /// The head start at home that anyone had in `before`. Without it the home would be lost at once.
    pub fn give_home_level(&mut self, player: PlayerId, before: &Campaign) -> Done {
        let campaign = self.campaign();
        let is_at_home = |level: &&Level| before.players[level.contender].lives_at(level.world);
        let usual = first_levels(before).find(is_at_home);
        let Some((usual, home)) = usual.zip(campaign.players[player].home()) else {
            return Ok(());
        };
        let levels = self.rows_of(home)?[0].address().table(Key::Levels);
        let who = campaign.player(player).to_owned();
        self.apply(&[Edit::Named(levels, who, Some(usual.level.into()))])
    }

    pub fn drop_levels(&mut self, goes: impl Fn(&Level) -> bool) -> Done {
        let campaign = self.campaign();
        let mut edits = Vec::new();
        let all = first_levels(&campaign);
        for level in all.clone().filter(|level| goes(level)) {
            let row = self.rows_of(level.world)?[0].address();
            let is_alone = all
                .clone()
                .filter(|other| other.world == level.world)
                .count()
                == 1;
            edits.push(if is_alone {
                Edit::Remove(row, Key::Levels)
            } else {
                let who = campaign.player(level.contender).to_owned();
                Edit::Named(row.table(Key::Levels), who, None)
            });
        }
        self.apply(&edits)
    }

    /// The key of the starting-world rule that the player's home has when they join.
    fn home_rule(&self, player: PlayerId) -> Option<String> {
        let campaign = self.journal.campaign();
        let when = self.when_joining(player);
        let home = campaign.players[player].home()?;
        let rule = state_at(campaign, when).spaces.get(home.index())?.rule?;
        let starts = campaign.rules_in(when.number()).starts();
        starts.keys().nth(rule.index()).cloned()
    }

    /// An unused starting-world rule, unless the newcomer's home has one.
    pub fn offered_rule(&self, newcomer: PlayerId, dice: &mut Dice) -> Option<String> {
        let unused = self.journal.unused_rules();
        let (key, _) = dice.pick(&unused)?;
        self.home_rule(newcomer).is_none().then(|| key.clone())
    }

    pub fn set_home_rule(&mut self, player: PlayerId, rule: &str) -> Done {
        let campaign = self.campaign();
        let when = if self.has_played(player) {
            self.when()?
        } else {
            self.when_joining(player)
        };
        let Some(home) = campaign.players[player].home() else {
            let problem = Problem::error(format!("{} has no home", campaign.player(player)));
            return Err(problem.hint("leave the rule out").into());
        };
        self.set_rule(home, rule, when)
    }

    /// For one who comes back.
    pub fn tell_of_lost_home(&mut self, player: PlayerId, when: When) {
        let campaign = self.campaign();
        let state = state_at(&campaign, when);
        if let Some(home) = campaign.players[player].home()
            && let Some(owner) = state.owner(home).filter(|&owner| owner != player)
        {
            self.say(format!(
                "{} is {}'s now, so {} comes back with no home.",
                campaign.atlas.label(home),
                campaign.player(owner),
                campaign.player(player)
            ));
        }
    }
}
