//! A new player or side, and a player who comes back.

use super::pending::{Done, PendingChange, When, new_name};
use super::players::{find_side, require_sides};
use super::request::PlayerDetails;
use crate::campaign::edit::{self, Address, Edit, Key, Table};
use crate::campaign::{Campaign, PlayerId};
use crate::dice::Dice;
use crate::input::numbers::spelled;
use crate::journal::Strictness;
use crate::limits;
use crate::problem::Problem;

fn check_room_for_player(campaign: &Campaign) -> Result<(), Problem> {
    let (what, most) = if campaign.has_map() && !campaign.has_sides() {
        ("a map shows", *limits::PLAYERS.end())
    } else {
        let most = *campaign.rules.rule_set.player_count().end();
        ("a campaign has", most)
    };
    if campaign.player_ids().len() < most {
        return Ok(());
    }
    let problem = Problem::error(format!(
        "{what} {} players at most, those who have left included",
        spelled(most)
    ));
    Err(problem.hint("let the newcomer take over a player's place, by renaming that player"))
}

impl PendingChange {
    pub fn add_player(&mut self, name: &str, details: &PlayerDetails, dice: &mut Dice) -> Done {
        let name = new_name(name)?;
        let campaign = self.campaign();
        if let Ok(player) = campaign.find_player(name)
            && campaign.players[player].leaves.is_some()
        {
            self.bring_back(player)?;
            return self.set_details(player, details);
        }
        self.check_name_is_free(name, None)?;
        check_room_for_player(&campaign)?;
        let mut table = edit::table([(Key::Name, name.into())]);
        let mut joins = format!("{name} joins");
        if let Some(side) = self.side_for_newcomer(details)? {
            table.set(Key::Side, &side);
            joins += &format!(" {side}");
        }
        let details = PlayerDetails {
            side: None,
            ..details.clone()
        };
        let player = PlayerId::new(campaign.player_ids().len());
        self.as_soon_as_possible(|pending, when| {
            let home = pending.first_home(!campaign.has_sides(), &details, when, dice)?;
            let table = pending.announce(&joins, table.clone(), home, when);
            pending.take(edit::append_player(pending.journal.campaign(), table)?)?;
            pending.settle_in(&campaign, player, &details, dice)
        })
    }

    pub fn add_side(&mut self, name: &str, details: &PlayerDetails, dice: &mut Dice) -> Done {
        let name = new_name(name)?;
        let campaign = self.campaign();
        require_sides(&campaign)?;
        self.check_name_is_free(name, None)?;
        let most = *limits::SIDES.end();
        if campaign.side_count == most {
            let problem = Problem::error(format!("a campaign has {} sides at most", spelled(most)));
            return Err(problem.hint("put the players on one of those").into());
        }
        let side = PlayerId::new(campaign.players.len());
        self.as_soon_as_possible(|pending, when| {
            let home = pending.first_home(true, details, when, dice)?;
            let table = edit::table([(Key::Name, name.into())]);
            let table = pending.announce(&format!("The side {name} joins"), table, home, when);
            pending.apply(&[Edit::Insert(Address::default(), Key::Side, None, table)])?;
            pending.settle_in(&campaign, side, details, dice)
        })?;
        self.say("It has no players yet.");
        Ok(())
    }

    fn side_for_newcomer(&mut self, details: &PlayerDetails) -> Done<Option<String>> {
        let campaign = self.campaign();
        if let Some(typed) = details.side.as_ref().filter(|side| !side.trim().is_empty()) {
            let side = find_side(&campaign, typed)?;
            return Ok(Some(campaign.player(side).to_owned()));
        }
        let smallest = self.journal.side_names().into_iter().next();
        if smallest.is_some() {
            self.say("No side has fewer players.");
        }
        Ok(smallest)
    }

    /// The turn that is being played, if the rules let someone enter it.
    pub fn open_to_newcomers(&self) -> Option<When> {
        let state = self.journal.replay().state;
        let is_open = state.rules.rule_set.admits_to_open_turn() && self.coming_turn() > state.turn;
        (is_open && !self.from_start).then(|| When::of_turn(state.turn))
    }

    /// In the open turn, unless that would undo what has been played in it.
    fn as_soon_as_possible(&mut self, mut arrive: impl FnMut(&mut Self, When) -> Done) -> Done {
        self.refuse_after_the_end()?;
        if let Some(open) = self.open_to_newcomers() {
            let strictness = Strictness::no_worse_than(&self.journal.replay());
            let mut trial = self.clone();
            if arrive(&mut trial, open).is_ok() && trial.journal.judged(strictness).is_ok() {
                *self = trial;
                let turn = self.campaign().rules.turn_label(open.number().max(1));
                self.say(format!(
                    "That changes the sheets for {turn}, so print them again."
                ));
                return Ok(());
            }
        }
        let coming = self.when()?;
        arrive(self, coming)
    }

    /// Says when and where the newcomer starts, and adds both to their table.
    fn announce(
        &mut self,
        joins: &str,
        mut table: Table,
        home: Option<String>,
        when: When,
    ) -> Table {
        let campaign = self.campaign();
        let mut sentence = joins.to_owned();
        if let Some(home) = &home {
            table.set(Key::Home, home);
        }
        if let When::Turn(number) = when {
            table.set(Key::Joins, number as i64);
            sentence += &format!(" in {}", campaign.rules.turn_label(number));
        }
        if let Some(home) = home.and_then(|home| campaign.atlas.find(&home)) {
            sentence += &format!(", at {}", campaign.atlas.label_and_hex(home));
        }
        self.sentences.insert(0, sentence + ".");
        table
    }

    /// `before` lacks the newcomer.
    fn settle_in(
        &mut self,
        before: &Campaign,
        newcomer: PlayerId,
        details: &PlayerDetails,
        dice: &mut Dice,
    ) -> Done {
        self.keep_marks(before, |_| true)?;
        self.fit_order(newcomer, self.when_joining(newcomer), true)?;
        self.give_home_level(newcomer, before)?;
        let rule = details.rule.clone();
        let rule = rule.or_else(|| self.offered_rule(newcomer, dice));
        let details = PlayerDetails {
            home: None,
            rule: rule.filter(|rule| !rule.is_empty()),
            ..details.clone()
        };
        self.set_details(newcomer, &details)
    }

    fn bring_back(&mut self, player: PlayerId) -> Done {
        let campaign = self.campaign();
        let leaver = &campaign.players[player];
        let who = &leaver.name;
        let left = leaver.leaves.unwrap_or_default();
        let come_back = |pending: &mut Self, when: When| {
            let mut breaks = leaver.breaks.clone();
            if left >= when.number() {
                pending.set_absences(player, &breaks, None)?;
                pending.say(format!("{who} stays after all."));
                return pending.fit_order(player, When::Turn(left), true);
            }
            breaks.push(left..when.number());
            pending.set_absences(player, &breaks, None)?;
            let turn = campaign.rules.turn_label(when.number());
            pending.say(format!("{who} comes back in {turn}."));
            pending.tell_of_lost_home(player, when);
            pending.fit_order(player, when, true)
        };
        // The leaving itself may have ended the campaign.
        if left >= self.coming_turn() {
            return come_back(self, When::Turn(left));
        }
        self.as_soon_as_possible(come_back)
    }
}
