//! Claiming and capturing worlds.

use std::collections::VecDeque;

use super::refusal::{Barrier, CAPTURE, ConquestRefusal};
use super::view::{AsConquest, Conquest};
use crate::army::ArmyId;
use crate::campaign::{PlayerId, Step};
use crate::input::field::At;
use crate::map::SpaceId;
use crate::play::{Deed, EventKind, NotFree, Replay};
use crate::rulesets::conquest::Bonus;

impl<'a> Conquest<'a> {
    pub fn in_storm(self, world: SpaceId) -> bool {
        self.phase
            .storm
            .iter()
            .flatten()
            .any(|&covered| covered == world)
    }

    /// The player's own worlds next to this one.
    fn footholds(
        self,
        player: PlayerId,
        world: SpaceId,
    ) -> impl Iterator<Item = SpaceId> + use<'a> {
        let neighbours = self.state.map.neighbours(world).iter().copied();
        neighbours.filter(move |&next| self.owner(next) == Some(player))
    }

    fn can_take(self, player: PlayerId, world: SpaceId) -> Result<(), Barrier> {
        let held = self.footholds(player, world).count();
        let needed = self.settings.kinds[self.spaces[world].kind].needs_neighbours;
        if self.in_storm(world) {
            Err(Barrier::InStorm)
        } else if held < needed as usize {
            Err(Barrier::Neighbours { held, needed })
        } else {
            Ok(())
        }
    }

    fn can_claim(self, player: PlayerId, world: SpaceId) -> Result<(), Barrier> {
        self.is_free(world).map_err(Barrier::NotFree)?;
        self.footholds(player, world)
            .next()
            .ok_or(Barrier::NotAdjacent)?;
        self.can_take(player, world)?;
        if self
            .footholds(player, world)
            .all(|next| self.in_storm(next))
        {
            Err(Barrier::OnlyFromStorm)
        } else {
            Ok(())
        }
    }

    pub fn claimable(self, player: PlayerId) -> Vec<SpaceId> {
        self.map
            .ids()
            .filter(|&world| self.can_claim(player, world).is_ok())
            .collect()
    }

    /// For each space, whether a path from the player's worlds arrives there through unowned or own worlds.
    /// The search spreads outwards, and stops early if it comes to `goal`.
    fn reach(self, player: PlayerId, goal: Option<SpaceId>) -> Vec<bool> {
        let mut reached = vec![false; self.spaces.len()];
        let starts = self.held_by(player).filter(|&world| !self.in_storm(world));
        let mut frontier: VecDeque<SpaceId> = starts.collect();
        while let Some(space) = frontier.pop_front() {
            if goal.is_some_and(|goal| reached[goal]) {
                break;
            }
            for &next in self.map.neighbours(space) {
                let is_new = !std::mem::replace(&mut reached[next], true);
                if is_new && self.owner(next).is_none() && !self.in_storm(next) {
                    frontier.push_back(next);
                }
            }
        }
        reached
    }

    fn can_capture(
        self,
        (winner, loser): (PlayerId, PlayerId),
        world: SpaceId,
        reach: &[bool],
    ) -> Result<(), Barrier> {
        if self.kind(world).unownable {
            return Err(Barrier::NotFree(NotFree::Unownable));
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
    pub fn capturable(self, winner: PlayerId, loser: PlayerId) -> Vec<SpaceId> {
        let reach = self.reach(winner, None);
        self.held_by(loser)
            .filter(|&world| self.can_capture((winner, loser), world, &reach).is_ok())
            .collect()
    }

    pub fn holds_every_world(self, player: PlayerId) -> bool {
        self.map.ids().all(|world| {
            self.owner(world) == Some(player)
                || self.kind(world).unownable
                || self.native(world).is_some_and(|native| native != player)
        })
    }

    /// The rules in battle that the player's worlds give.
    pub fn bonuses(self, player: PlayerId) -> Vec<&'a Bonus> {
        let kinds = self.settings.kinds.iter().zip(self.tally(player));
        kinds
            .filter_map(|(kind, held)| {
                kind.bonus
                    .as_ref()
                    .filter(|bonus| held >= bonus.worlds.max(1))
            })
            .collect()
    }
}

pub fn claim_in_turn(replay: &mut Replay<'_, '_>, step: &Step, world: At<SpaceId>) {
    let player = step.player;
    let allowed = replay.conquest().can_claim_now(player);
    if replay.conquest().is_claim_in_order(player).is_ok() {
        replay.phase().last_claimer = Some(player);
    }
    if let Err(refusal) = allowed {
        replay.refuse(step.span, refusal);
    }
    claim(replay, player, world);
    replay.phase().claims.push((player, world.value));
    replay.check_for_outright_win(player);
}

pub fn make_starting_claims(replay: &mut Replay<'_, '_>, player: PlayerId) {
    let most = replay.conquest().settings.starting_claims;
    for (&world, count) in replay.out.state.campaign.players[player]
        .claims
        .iter()
        .zip(0..)
    {
        if count == most {
            replay.refuse(world.span, ConquestRefusal::TooManyClaims { player, most });
        }
        claim(replay, player, world);
    }
}

fn claim(replay: &mut Replay<'_, '_>, player: PlayerId, world: At<SpaceId>) {
    let allowed = replay.conquest().can_claim(player, world.value);
    let legal = |replay: &Replay<'_, '_>| replay.conquest().claimable(player);
    if replay.check_world((player, Deed::CLAIM), world, allowed, legal) {
        replay
            .out
            .state
            .hand_over(world.value, Some(player), ArmyId::FIRST);
        replay.tell(player, EventKind::Claimed(world.value));
    }
}

/// With no victor, an allowed capture is the attacker's.
pub(super) fn capture(
    replay: &mut Replay<'_, '_>,
    victor: Option<(PlayerId, PlayerId)>,
    attacker: PlayerId,
    world: At<SpaceId>,
) {
    let conquest = replay.conquest();
    let (winner, loser) = victor.unwrap_or((attacker, attacker));
    let reach = conquest.reach(winner, Some(world.value));
    let allowed = conquest.can_capture((winner, loser), world.value, &reach);
    let from = conquest.owner(world.value);
    let legal = |replay: &Replay<'_, '_>| replay.conquest().capturable(winner, loser);
    if victor.is_none() && allowed != Err(Barrier::NotFree(NotFree::Unownable)) {
        replay.refuse(world.span, ConquestRefusal::CaptureWithoutWin);
    } else if !replay.check_world((winner, CAPTURE), world, allowed, legal) {
        return;
    }
    replay
        .out
        .state
        .hand_over(world.value, Some(winner), ArmyId::FIRST);
    replay.tell(
        winner,
        EventKind::Captured {
            world: world.value,
            from,
        },
    );
}
