//! Claiming and capturing worlds.

use std::collections::VecDeque;

use crate::campaign::PlayerId;
use crate::input::field::At;
use crate::map::SpaceId;
use crate::play::replay::Replay;
use crate::play::{Barrier, Cause, Deed, EventKind, Refusal, State};
use crate::rules::Bonus;

impl<'c> State<'c> {
    pub fn in_storm(&self, world: SpaceId) -> bool {
        self.phase
            .storm
            .as_ref()
            .is_some_and(|storm| storm.contains(&world))
    }

    fn can_take(&self, player: PlayerId, world: SpaceId) -> Result<(), Barrier> {
        let held = self
            .campaign
            .map
            .neighbours(world)
            .iter()
            .filter(|&&next| self.owner(next) == Some(player))
            .count();
        let needed = self.kind(world).needs_neighbours;
        if self.in_storm(world) {
            Err(Barrier::InStorm)
        } else if held < needed as usize {
            Err(Barrier::Neighbours { held, needed })
        } else {
            Ok(())
        }
    }

    fn can_claim(&self, player: PlayerId, world: SpaceId) -> Result<(), Barrier> {
        self.is_free(world)?;
        let mut footholds = self
            .campaign
            .map
            .neighbours(world)
            .iter()
            .filter(|&&next| self.owner(next) == Some(player))
            .peekable();
        footholds.peek().ok_or(Barrier::NotAdjacent)?;
        self.can_take(player, world)?;
        if footholds.all(|&next| self.in_storm(next)) {
            Err(Barrier::OnlyFromStorm)
        } else {
            Ok(())
        }
    }

    /// Whether anyone could claim it.
    pub(in crate::play) fn is_free(&self, world: SpaceId) -> Result<(), Barrier> {
        match self.owner(world) {
            _ if self.kind(world).unownable => Err(Barrier::Unownable),
            Some(owner) => Err(Barrier::OwnedBy(owner)),
            None => Ok(()),
        }
    }

    pub fn claimable(&self, player: PlayerId) -> Vec<SpaceId> {
        self.campaign
            .map
            .ids()
            .filter(|&world| self.can_claim(player, world).is_ok())
            .collect()
    }

    /// For each space, whether a path from the player's worlds arrives there through unowned or own worlds.
    /// The search spreads outwards, and stops early if it comes to `goal`.
    fn reach(&self, player: PlayerId, goal: Option<SpaceId>) -> Vec<bool> {
        let mut reached = vec![false; self.spaces.len()];
        let mut frontier: VecDeque<SpaceId> = self
            .held_by(player)
            .filter(|&world| !self.in_storm(world))
            .collect();
        while let Some(space) = frontier
            .pop_front()
            .filter(|_| !goal.is_some_and(|goal| reached[goal]))
        {
            for &next in self.campaign.map.neighbours(space) {
                if !std::mem::replace(&mut reached[next], true)
                    && self.owner(next).is_none()
                    && !self.in_storm(next)
                {
                    frontier.push_back(next);
                }
            }
        }
        reached
    }

    fn can_capture(
        &self,
        (winner, loser): (PlayerId, PlayerId),
        world: SpaceId,
        reach: &[bool],
    ) -> Result<(), Barrier> {
        if self.kind(world).unownable {
            return Err(Barrier::Unownable);
        } else if self.owner(world) != Some(loser) {
            return Err(Barrier::NotOf(loser));
        } else if self.native(world).is_some_and(|native| native != winner) {
            return Err(Barrier::Home);
        }
        self.can_take(winner, world)?;
        if reach[world] {
            Ok(())
        } else {
            Err(Barrier::NoPath)
        }
    }

    /// Worlds of `loser` that `winner` may take after a victory.
    pub fn capturable(&self, winner: PlayerId, loser: PlayerId) -> Vec<SpaceId> {
        let reach = self.reach(winner, None);
        self.held_by(loser)
            .filter(|&world| self.can_capture((winner, loser), world, &reach).is_ok())
            .collect()
    }

    pub(in crate::play) fn holds_every_world(&self, player: PlayerId) -> bool {
        let is_accounted_for = |world| {
            self.owner(world) == Some(player)
                || self.kind(world).unownable
                || self.native(world).is_some_and(|native| native != player)
        };
        self.rules.is_conquest() && self.campaign.map.ids().all(is_accounted_for)
    }

    /// The rules in battle that the player's worlds give.
    pub fn bonuses(&self, player: PlayerId) -> Vec<&'c Bonus> {
        let kinds = self.rules.kinds.values().zip(self.tally(player));
        kinds
            .filter_map(|(kind, held)| {
                kind.bonus
                    .as_ref()
                    .filter(|bonus| held >= bonus.worlds.max(1))
            })
            .collect()
    }
}

impl Replay<'_, '_> {
    /// Refuses the deed if `allowed` says so. False if the world cannot change hands even under `allow`.
    pub(in crate::play) fn check_world(
        &mut self,
        (player, deed): (PlayerId, Deed),
        world: At<SpaceId>,
        allowed: Result<(), Barrier>,
        legal: impl FnOnce(&State<'_>) -> Vec<SpaceId>,
    ) -> bool {
        let Err(why) = allowed else { return true };
        self.refuse(
            world.span,
            Refusal::World {
                player,
                deed,
                world: world.value,
                why,
                legal: legal(&self.out.state),
            },
        );
        why != Barrier::Unownable
    }

    pub(in crate::play) fn claim(&mut self, player: PlayerId, world: At<SpaceId>) {
        let allowed = self.out.state.can_claim(player, world.value);
        if self.check_world((player, Deed::Claim), world, allowed, |state| {
            state.claimable(player)
        }) {
            self.out.state.hand_over(world.value, Some(player), 0);
            self.tell(player, EventKind::Claimed(world.value));
        }
    }

    /// With no victor, an allowed capture is the attacker's.
    pub(super) fn capture(
        &mut self,
        victor: Option<(PlayerId, PlayerId)>,
        attacker: PlayerId,
        world: At<SpaceId>,
    ) {
        let state = &self.out.state;
        let (winner, loser) = victor.unwrap_or((attacker, attacker));
        let (allowed, from) = (
            state.can_capture(
                (winner, loser),
                world.value,
                &state.reach(winner, Some(world.value)),
            ),
            state.owner(world.value),
        );
        if victor.is_none() && allowed != Err(Barrier::Unownable) {
            self.refuse(world.span, Refusal::CaptureWithoutWin);
        } else if !self.check_world((winner, Deed::Capture), world, allowed, |state| {
            state.capturable(winner, loser)
        }) {
            return;
        }
        self.out.state.hand_over(world.value, Some(winner), 0);
        self.tell(
            winner,
            EventKind::Captured {
                world: world.value,
                from,
            },
        );
    }

    pub(in crate::play) fn check_for_conquest(&mut self, player: PlayerId) {
        let state = &self.out.state;
        if state.ending.is_none() && state.is_playing(player) && state.holds_every_world(player) {
            self.end(Cause::EveryWorld, vec![player]);
        }
    }
}
