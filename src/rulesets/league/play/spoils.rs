//! The spoils of a game, and the worlds that they buy.

use super::facts::LeagueEvent;
use super::game::Team;
use super::refusal::{Barrier, LeagueRefusal};
use super::view::{AsLeague, League};
use crate::army::ArmyId;
use crate::campaign::PlayerId;
use crate::input::field::At;
use crate::map::SpaceId;
use crate::play::{Deed, EventKind, Replay};
use crate::rulesets::league::Contest;
use crate::rulesets::league::settings::Reach;
use crate::rulesets::league::steps::Verdict;

impl League<'_> {
    /// What the contender can still spend in this round.
    pub fn unspent(self, contender: PlayerId) -> i64 {
        self.season.round.purses[contender].unspent
    }

    /// What the world costs anyone but its owner.
    pub fn price(self, world: SpaceId) -> i64 {
        let surcharge = self
            .owner(world)
            .map_or(0, |_| self.settings.spoils.surcharge);
        i64::from(self.settings.kinds[self.spaces[world].kind].price) + i64::from(surcharge)
    }

    pub fn claimable(self, contender: PlayerId) -> Vec<SpaceId> {
        let worlds = self
            .map
            .ids()
            .filter(|_| self.settings.contest == Contest::Take);
        worlds
            .filter(|&world| self.can_claim(contender, world).is_ok())
            .collect()
    }

    /// The contenders whose spoils would buy a world now, and would be lost if the round closed.
    pub fn spenders(self) -> Vec<PlayerId> {
        self.in_contention()
            .filter(|&contender| self.unspent(contender) > 0)
            .filter(|&contender| !self.claimable(contender).is_empty())
            .collect()
    }

    fn can_claim(self, contender: PlayerId, world: SpaceId) -> Result<(), Barrier> {
        match self.owner(world) {
            _ if self.kind(world).unownable => return Err(Barrier::Unownable),
            Some(owner) if owner == contender => return Err(Barrier::HeldAlready(owner)),
            Some(rival) if self.is_home(world) => return Err(Barrier::Home(rival)),
            Some(rival) => self.may_take_from(contender, rival)?,
            None => {}
        }
        self.can_reach(contender, world)?;
        let price = self.price(world);
        let unspent = self.unspent(contender);
        if price > unspent {
            return Err(Barrier::TooDear {
                contender,
                price,
                unspent,
            });
        }
        Ok(())
    }

    /// A leaver's home is a world like any other.
    pub fn is_home(self, world: SpaceId) -> bool {
        self.owner(world)
            .is_some_and(|owner| self.campaign.players[owner].lives_at(world))
    }

    fn may_take_from(self, contender: PlayerId, rival: PlayerId) -> Result<(), Barrier> {
        match self.season.round.purses[contender].allowances.get(&rival) {
            None => Err(Barrier::Unbeaten { contender, rival }),
            Some(..=0) => Err(Barrier::WinsUsed { contender, rival }),
            Some(_) => Ok(()),
        }
    }

    fn can_reach(self, contender: PlayerId, world: SpaceId) -> Result<(), Barrier> {
        let touches = |world: SpaceId| {
            let mut neighbours = self.map.neighbours(world).iter();
            neighbours.any(|&next| self.owner(next) == Some(contender))
        };
        let reach = self.settings.spoils.reach;
        if reach == Reach::Any || touches(world) || self.held_by(contender).next().is_none() {
            return Ok(());
        }
        let Some(rival) = self.owner(world).filter(|_| reach == Reach::AdjacentFirst) else {
            return Err(Barrier::OutOfReach(contender));
        };
        if self
            .held_by(rival)
            .any(|other| !self.is_home(other) && touches(other))
        {
            return Err(Barrier::NearerWorld { contender, rival });
        }
        Ok(())
    }
}

/// For a game that counts for the team's lead.
pub fn gain(replay: &mut Replay<'_, '_>, team: &Team, rival: PlayerId) {
    let rules = replay.league().settings.spoils.clone();
    let purse = &mut replay.season().round.purses[team.contender];
    if team.verdict == Verdict::Won {
        *purse.allowances.entry(rival).or_default() += i64::from(rules.per_win);
    }
    let due = i64::from(team.verdict.pick(rules.win, rules.draw, rules.loss));
    if due == 0 || team.has_forfeited {
        return;
    }
    let gained = rules
        .most
        .map_or(due, |most| due.min(i64::from(most) - purse.earned));
    purse.earned += gained;
    purse.unspent += gained;
    let unspent = purse.unspent;
    replay.tell(
        team.contender,
        LeagueEvent::SpoilsGained { gained, unspent },
    );
}

pub fn claim(replay: &mut Replay<'_, '_>, player: PlayerId, world: At<SpaceId>) {
    let league = replay.league();
    let contender = league.contender_of(player);
    let from = league.owner(world.value);
    let price = league.price(world.value);
    let allowed = league.can_claim(contender, world.value);
    let legal = |replay: &Replay<'_, '_>| replay.league().claimable(contender);
    if league.settings.contest != Contest::Take && !league.kind(world.value).unownable {
        replay.refuse(world.span, LeagueRefusal::NoClaims);
    } else if !replay.check_world((player, Deed::CLAIM), world, allowed, legal) {
        return;
    }
    let world = world.value;
    replay
        .out
        .state
        .hand_over(world, Some(contender), ArmyId::FIRST);
    match from {
        None => replay.tell(contender, EventKind::Claimed(world)),
        Some(_) => replay.tell(contender, EventKind::Captured { world, from }),
    }
    let purse = &mut replay.season().round.purses[contender];
    // Under `allow`, neither goes below 0.
    if let Some(allowance) = from.and_then(|rival| purse.allowances.get_mut(&rival)) {
        *allowance = (*allowance - 1).max(0);
    }
    let price = price.min(purse.unspent);
    purse.unspent -= price;
    let unspent = purse.unspent;
    replay.tell(
        contender,
        LeagueEvent::SpoilsSpent {
            by: player,
            price,
            unspent,
        },
    );
}

pub fn lose_unspent(replay: &mut Replay<'_, '_>) {
    for contender in replay.out.state.campaign.contenders() {
        let unspent = std::mem::take(&mut replay.season().round.purses[contender].unspent);
        if unspent > 0 {
            replay.tell(contender, LeagueEvent::SpoilsLost(unspent));
        }
    }
}
