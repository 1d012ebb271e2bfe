//! A player who concedes, and a player or a side that is removed before it has played.

use std::ops::Range;

use super::pending::{Done, PendingChange, When};
use crate::campaign::PlayerId;
use crate::campaign::edit::{self, Address, Edit, Key};
use crate::input::names;
use crate::map::SpaceId;
use crate::play::{self, EventKind, Outcome, Until};
use crate::problem::Problem;
use crate::words::{Wording, status};

impl PendingChange {
    pub fn leave(&mut self, name: &str) -> Done {
        let campaign = self.campaign();
        let player = campaign.find_player_or_side(name)?;
        if campaign.is_side(player) {
            self.check_side_can_go(player)?;
        }
        let has_steps = campaign
            .turns
            .iter()
            .any(|turn| turn.result.is_some() && turn.involves(player));
        if self.from_start && has_steps {
            let who = campaign.player(player);
            let problem = Problem::error(format!(
                "{who} has played, so cannot be taken out of the past"
            ));
            return Err(problem.hint("let them leave from now on instead").into());
        }
        if !self.has_played(player) {
            return self.remove(player);
        }
        let leaver = &campaign.players[player];
        let who = &leaver.name;
        if let Some(number) = leaver.leaves.filter(|&number| number <= self.coming_turn()) {
            let turn = campaign.rules.turn_label(number);
            let problem = Problem::error(format!("{who} has left already, in {turn}"));
            return Err(problem.hint("add them again to bring them back").into());
        }
        let when = self.when()?;
        // One who has not played since coming back has been away all along.
        let is_over = |away: &&Range<usize>| away.end < when.number();
        let breaks: Vec<_> = leaver.breaks.iter().take_while(is_over).cloned().collect();
        let unfinished = leaver.breaks.get(breaks.len());
        let left = unfinished.map_or(when.number(), |away| away.start.min(when.number()));
        self.set_absences(player, &breaks, Some(left))?;
        self.fit_order(player, when, false)?;
        let since = self.since(When::Turn(left));
        self.say(format!("{who} concedes, and is out{since}."));
        let campaign = self.campaign();
        let outcome = play::replay(&campaign, Until::Turn(when.number()), None);
        self.sentences.extend(losses(&outcome, player));
        let state = &outcome.state;
        self.sentences
            .extend(state.ending.as_ref().map(|_| status::headline(state)));
        Ok(())
    }

    /// Writes `leaves` and `returns`.
    pub fn set_absences(
        &mut self,
        player: PlayerId,
        breaks: &[Range<usize>],
        for_good: Option<usize>,
    ) -> Done {
        let edit = |key: Key, turns: Vec<usize>| {
            let address = Address::player(player.index());
            match turns[..] {
                [] => Edit::Remove(address, key),
                [only] => Edit::Set(address, key, (only as i64).into()),
                _ => Edit::Set(address, key, edit::list(turns.iter().map(|&n| n as i64))),
            }
        };
        let leaves = breaks.iter().map(|away| away.start).chain(for_good);
        let returns = breaks.iter().map(|away| away.end);
        self.apply(&[
            edit(Key::Leaves, leaves.collect()),
            edit(Key::Returns, returns.collect()),
        ])
    }

    /// A turn's order may have been rolled already. One who comes goes last in it, and one who goes drops out.
    pub fn fit_order(&mut self, player: PlayerId, when: When, is_playing: bool) -> Done {
        let campaign = self.campaign();
        let number = when.number().max(1);
        let order = campaign.turn(number).and_then(|turn| turn.order.as_ref());
        let Some(order) = order.filter(|_| !campaign.is_side(player)) else {
            return Ok(());
        };
        let turn = Address::turn(number - 1);
        let who = campaign.player(player);
        match order.value.iter().position(|&other| other == player) {
            Some(place) if !is_playing => self.apply(&[Edit::Delete(turn, Key::Order, place)]),
            None if is_playing => {
                let label = campaign.rules.turn_label(number);
                self.say(format!("{who} goes last in {label}, whose order is set."));
                self.apply(&[Edit::Push(turn, Key::Order, who.into())])
            }
            _ => Ok(()),
        }
    }

    fn check_side_can_go(&self, side: PlayerId) -> Done {
        let state = self.journal.replay().state;
        let campaign = state.campaign;
        let name = campaign.player(side);
        let is_member = |&player: &PlayerId| {
            state.contender_of(player) == side || campaign.players[player].side == Some(side)
        };
        let members = campaign.player_ids().filter(is_member);
        let members: Vec<&str> = members.map(|player| campaign.player(player)).collect();
        let problem = if self.has_played(side) {
            Problem::error(format!("{name} has been in play, so it stays"))
                .hint("its players can still leave, or move to other sides")
        } else if !members.is_empty() {
            let members = names::some_of(&members, "and");
            Problem::error(format!("{name} still has players"))
                .hint(format!("first move {members} to another side"))
        } else {
            return Ok(());
        };
        Err(problem.into())
    }

    fn remove(&mut self, player: PlayerId) -> Done {
        let campaign = self.campaign();
        let who = campaign.player(player);
        let (list, position, count) = match player.index().checked_sub(campaign.player_ids().len())
        {
            Some(position) => (Key::Side, position, campaign.side_count),
            None => (Key::Player, player.index(), campaign.player_ids().len()),
        };
        if count <= 2 {
            let problem = Problem::error(format!("a campaign needs two {list}s"));
            return Err(problem.hint("add another first").into());
        }
        self.vacate(player)?;
        self.drop_levels(|level| level.contender == player)?;
        self.fit_order(player, self.when_joining(player), false)?;
        self.drop_tidying(player)?;
        let mut edits = vec![Edit::Delete(Address::default(), list, position)];
        for (space, setup) in SpaceId::each(&campaign.spaces) {
            if setup.owner == Some(player) {
                let row = self.rows_of(space)?[0].address();
                edits.extend([Key::Owner, Key::Garrison].map(|key| Edit::Remove(row.clone(), key)));
            }
        }
        self.apply(&edits)?;
        let with_units = match campaign.players[player].units.len() {
            0 => "",
            _ => ", with their units",
        };
        self.say(format!("{who} is removed from the campaign{with_units}."));
        self.keep_marks(&campaign, |_| true)
    }

    /// Deletes the steps with which the player has changed their own pool.
    fn drop_tidying(&mut self, player: PlayerId) -> Done {
        let campaign = self.campaign();
        let mut edits = Vec::new();
        for (index, turn) in campaign.turns.iter().enumerate() {
            for (position, step) in turn.steps.iter().enumerate().rev() {
                if step.player == player && step.action.is_tidying() {
                    edits.push(Edit::Delete(Address::turn(index), Key::Step, position));
                }
            }
        }
        self.apply(&edits)
    }
}

/// What goes with a player who leaves as the outcome's last turn begins.
fn losses(outcome: &Outcome<'_>, leaver: PlayerId) -> Vec<String> {
    let state = &outcome.state;
    let wording = Wording::of(state);
    let mut sentences = Vec::new();
    for event in outcome.events_of(state.turn) {
        match &event.what {
            EventKind::Left { released } if event.player == Some(leaver) => {
                let mut unowned = Vec::new();
                for &world in released {
                    match state.owner(world).map(|heir| wording.who(heir)) {
                        Some(heir) => {
                            sentences.push(format!("{} goes to {heir}.", wording.world(world)))
                        }
                        None => unowned.push(world),
                    }
                }
                if !unowned.is_empty() {
                    let worlds = wording.worlds(&unowned, "or");
                    sentences.push(format!("Nobody then holds {worlds}."));
                }
            }
            EventKind::Lapsed(battle) if battle.involves(leaver) => {
                let game = wording.battle(battle);
                sentences.push(format!("{game}, which was postponed, lapses."));
            }
            _ => {}
        }
    }
    sentences
}
