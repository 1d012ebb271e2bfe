//! Changing a player or a side.

use super::pending::{Done, PendingChange, When, plain_text};
use super::request::PlayerDetails;
use crate::campaign::edit::{Address, Edit, Key};
use crate::campaign::{Campaign, PlayerId};
use crate::input::names;
use crate::problem::Problem;

pub fn require_sides(campaign: &Campaign) -> Result<(), Problem> {
    if campaign.has_sides() {
        return Ok(());
    }
    let problem = Problem::error("this campaign has no sides");
    Err(problem.hint("sides are chosen when a campaign is started"))
}

pub fn find_side(campaign: &Campaign, typed: &str) -> Result<PlayerId, Problem> {
    require_sides(campaign)?;
    campaign.find_contender(typed)
}

/// Refuses what means nothing for this kind of player, under these rules.
fn check_details(campaign: &Campaign, player: PlayerId, details: &PlayerDetails) -> Done {
    let has_war_master = details.war_master.is_some() || !details.gear().is_empty();
    let is_personal = has_war_master || details.faction.is_some() || details.side.is_some();
    if campaign.is_side(player) && is_personal {
        let problem = Problem::error(format!("{} is a side", campaign.player(player)));
        let hint = "a side has only a letter, a colour, a shape, an emblem and a home";
        return Err(problem.hint(hint).into());
    }
    if has_war_master && !campaign.rules.rule_set.has_key("player.war_master") {
        let problem = Problem::error("these rules have no War Masters");
        return Err(problem.hint("leave the War Master out").into());
    }
    if details.side.is_some() {
        require_sides(campaign)?;
    }
    Ok(())
}

impl PendingChange {
    pub fn set_player(&mut self, player: PlayerId, details: &PlayerDetails) -> Done {
        self.set_details(player, details)?;
        if self.sentences.is_empty() {
            let who = self.journal.campaign().player(player);
            let problem = Problem::error(format!("nothing was given to change about {who}"));
            let hint = "give a letter, a colour, a shape, an emblem, a faction or a home";
            return Err(problem.hint(hint).into());
        }
        Ok(())
    }

    /// Whether the player has had a turn, so that their set-up is part of the past.
    pub fn has_played(&self, player: PlayerId) -> bool {
        let state = self.journal.replay().state;
        let campaign = state.campaign;
        let joins = campaign.players[player].joins;
        if self.from_start || joins >= self.coming_turn() {
            return false;
        }
        let is_founder_on_map = joins == 1 && campaign.has_map() && campaign.is_contender(player);
        let has_part = |member: PlayerId| {
            [member, state.contender_of(member)].contains(&player)
                && campaign.turns[joins - 1].involves(member)
        };
        self.open_to_newcomers() != Some(When::of_turn(joins))
            || is_founder_on_map
            || campaign.player_ids().any(has_part)
    }

    pub fn when_joining(&self, player: PlayerId) -> When {
        When::of_turn(self.journal.campaign().players[player].joins)
    }

    pub fn set_details(&mut self, player: PlayerId, details: &PlayerDetails) -> Done {
        let campaign = self.campaign();
        check_details(&campaign, player, details)?;
        if let Some(typed) = &details.faction {
            let faction = plain_text(typed)?;
            let address = Address::of(&campaign, player);
            self.apply(&[Edit::text(address, Key::Faction, faction)])?;
            let who = campaign.player(player);
            self.say(match names::fold(faction).as_str() {
                "" => format!("{who} has no faction."),
                _ => format!("{who}'s faction is {faction}."),
            });
        }
        self.set_marks(player, details)?;
        if let Some(picture) = &details.picture {
            self.set_picture(player, picture)?;
        } else if let Some(emblem) = &details.emblem {
            self.set_emblem(player, emblem)?;
        }
        if let Some(home) = &details.home {
            self.rehouse(player, home)?;
        }
        if let Some(rule) = &details.rule {
            self.set_home_rule(player, rule)?;
        }
        let rule_set = campaign.rules.rule_set;
        rule_set.set_own_details(self, player, details)
    }
}
