//! Invasions, raids and assassinations.

use super::benefits::spend;
use super::detail::AssaultDetail;
use super::facts::StellarEvent;
use super::fielding::{fielded_units, name_target};
use super::refusal::{Barrier, StellarRefusal};
use super::view::{AsStellar, Stellar};
use crate::army::ArmyId;
use crate::campaign::{BattleResult, PlayerId, Step};
use crate::map::SpaceId;
use crate::play::{Battle, EventKind, Missing, NotFree, Replay};
use crate::rulesets::stellar::steps::Assault;
use crate::rulesets::stellar::{AssaultKind, Band};

impl Stellar<'_> {
    /// Whether the world is open to this kind of attack by the player, from wherever.
    fn is_target(self, player: PlayerId, kind: AssaultKind, world: SpaceId) -> Result<(), Barrier> {
        let is_there = |battle: &Battle| battle.world == Some(world);
        let is_cancelled = |battle: &Battle| {
            battle.declared < self.turn && battle.result == Some(BattleResult::Unplayed)
        };
        let was_attacked = self
            .battles
            .iter()
            .any(|battle| is_there(battle) && !is_cancelled(battle));
        match self.owner(world) {
            _ if self.kind(world).unownable => Err(Barrier::NotFree(NotFree::Unownable)),
            None => Err(Barrier::Unowned),
            Some(owner) if owner == player => Err(Barrier::NotFree(NotFree::OwnedBy(owner))),
            _ if was_attacked => Err(Barrier::AlreadyAttacked),
            _ if self.sector.postponed.iter().any(is_there) => Err(Barrier::Postponed),
            _ if kind == AssaultKind::Raid && self.powers(world).unraidable => {
                Err(Barrier::Unraidable)
            }
            Some(_) => Ok(()),
        }
    }

    fn can_assault(
        self,
        player: PlayerId,
        (army, at): (ArmyId, SpaceId),
        kind: AssaultKind,
        world: SpaceId,
    ) -> Result<(), Barrier> {
        self.is_target(player, kind, world)?;
        if at == world || self.map.adjacent(at, world) {
            Ok(())
        } else {
            Err(Barrier::OutOfReach { army, at })
        }
    }

    /// The worlds that an army standing at `at` may attack in this way.
    pub(super) fn targets(
        self,
        player: PlayerId,
        (army, at): (ArmyId, SpaceId),
        kind: AssaultKind,
    ) -> Vec<SpaceId> {
        let near = std::iter::once(at).chain(self.map.neighbours(at).iter().copied());
        near.filter(|&world| self.can_assault(player, (army, at), kind, world).is_ok())
            .collect()
    }

    pub fn band(self, kind: AssaultKind, world: SpaceId) -> Option<Band> {
        match kind {
            AssaultKind::Invade => self.powers(world).invasion,
            AssaultKind::Raid => self.settings.raid_points,
            AssaultKind::Assassinate => self.settings.assassination_points,
        }
    }

    /// A battle as it would be declared now.
    pub fn declare(
        self,
        attacker: PlayerId,
        army: ArmyId,
        kind: AssaultKind,
        world: SpaceId,
    ) -> Battle {
        let detail = AssaultDetail {
            kind,
            armies: [army, self.spaces[world].garrison],
            world,
            from: self.army_at(attacker, army),
            seize: None,
            target: None,
        };
        let only_size = self.band(kind, world).filter(|band| band.0 == band.1);
        Battle {
            points: only_size.map(|band| band.0),
            ..Battle::new(attacker, self.owner(world), self.turn, kind.key())
        }
        .with_assault(detail)
    }

    pub fn declared_games(self) -> Vec<Battle> {
        let entered = self.battles.iter().filter(|battle| battle.result.is_none());
        entered.chain(&self.sector.postponed).cloned().collect()
    }
}

pub fn assault(replay: &mut Replay<'_, '_>, step: &Step, assault: &Assault) {
    let declared = if assault.resumed {
        resume(replay, step, assault)
    } else {
        launch(replay, step, assault)
    };
    let Some(declared) = declared else { return };
    let Assault { kind, fight, .. } = assault;
    let world = assault.world.value;
    let mission = assault.mission.clone();
    let mut battle = Battle {
        points: assault
            .points
            .map(|points| points.value)
            .or(declared.points),
        mission: mission.or(declared.mission),
        result: fight.outcome(),
        forfeit: fight.forfeit,
        step: Some(replay.step_index()),
        ..declared
    };
    if let Some(detail) = battle.assault_mut() {
        detail.seize = assault.seize.or(detail.seize);
    }
    if let Some((points, band)) = assault.points.zip(replay.stellar().band(*kind, world))
        && !(band.0..=band.1).contains(&points.value)
    {
        let refusal = StellarRefusal::OutsideBand {
            kind: *kind,
            world,
            points: points.value,
            band,
        };
        replay.refuse(points.span, refusal);
    }
    name_target(replay, &mut battle, assault);
    replay.tell(step.player, EventKind::Fought(Box::new(battle.clone())));
    match battle.result {
        None => replay.want(step.span, Missing::Result(Box::new(battle.clone()))),
        Some(BattleResult::Postponed) => replay.sector().postponed.push(Battle {
            step: None,
            ..battle.clone()
        }),
        Some(BattleResult::Won) => take_spoils(replay, &battle),
        Some(_) => {}
    }
    if fight.was_played() && battle.points.is_none() {
        replay.want(step.span, Missing::Points(Box::new(battle.clone())));
    }
    let fielded = fielded_units(replay, step, &battle, assault);
    replay.apply_casualties(step, &battle, fight, &fielded);
    replay.out.state.battles.push(battle);
}

fn launch(replay: &mut Replay<'_, '_>, step: &Step, assault: &Assault) -> Option<Battle> {
    let Assault { kind, world, .. } = *assault;
    let player = step.player;
    let army = assault.army.unwrap_or(ArmyId::FIRST);
    let from = (army, replay.stellar().army_at(player, army));
    let allowed = replay
        .stellar()
        .can_assault(player, from, kind, world.value);
    let legal = |replay: &Replay<'_, '_>| replay.stellar().targets(player, from, kind);
    if !replay.check_world((player, kind.deed()), world, allowed, legal) {
        return None;
    }
    spend(replay, step, replay.stellar().settings.costs.attack);
    Some(replay.stellar().declare(player, army, kind, world.value))
}

/// Free, and from anywhere.
fn resume(replay: &mut Replay<'_, '_>, step: &Step, assault: &Assault) -> Option<Battle> {
    let player = step.player;
    let world = assault.world.value;
    let postponed = &mut replay.sector().postponed;
    let position = postponed
        .iter()
        .position(|battle| battle.attacker == player && battle.world == Some(world));
    let old = position.map(|position| postponed.remove(position));
    let was = old.as_ref().and_then(Battle::assault).cloned();
    let army = assault
        .army
        .or(was.as_ref().map(|was| was.armies[0]))
        .unwrap_or(ArmyId::FIRST);
    let now = replay.stellar().declare(player, army, assault.kind, world);
    let open = replay.stellar().is_target(player, assault.kind, world);
    let Some((old, was)) = old.zip(was) else {
        replay.refuse(step.span, StellarRefusal::NotPostponed { player, world });
        return (open != Err(Barrier::NotFree(NotFree::Unownable))).then_some(now);
    };
    if old.declared == replay.number {
        replay.refuse(step.span, StellarRefusal::ResumedTooSoon);
    } else if was.kind != assault.kind || was.armies[0] != army {
        let battle = Box::new(old.clone());
        replay.refuse(
            step.span,
            StellarRefusal::ResumedDiffers {
                battle,
                army: was.armies[0],
            },
        );
    } else if assault.fight.outcome() != Some(BattleResult::Unplayed) {
        replay.check_world((player, assault.kind.deed()), assault.world, open, |_| {
            Vec::new()
        });
    }
    let armies = [army, replay.out.state.spaces[world].garrison];
    let detail = AssaultDetail {
        kind: assault.kind,
        armies,
        ..was
    };
    Some(
        Battle {
            defender: now.defender,
            ..old
        }
        .with_assault(detail),
    )
}

fn take_spoils(replay: &mut Replay<'_, '_>, battle: &Battle) {
    let Some(&AssaultDetail {
        kind,
        armies,
        world,
        ..
    }) = battle.assault()
    else {
        return;
    };
    let player = battle.attacker;
    let from = battle.defender;
    match kind {
        AssaultKind::Invade => {
            replay.out.state.hand_over(world, Some(player), armies[0]);
            replay.tell(player, EventKind::Captured { world, from });
        }
        AssaultKind::Raid => {
            let raids = &mut replay.sector().raids;
            raids.retain(|&(raided, _)| raided != world);
            raids.push((world, player));
            replay.tell(player, StellarEvent::Raided { world, from });
        }
        AssaultKind::Assassinate => {}
    }
}

/// A leaver's raids and postponed battles end.
pub fn drop_affairs_of(replay: &mut Replay<'_, '_>, player: PlayerId) {
    let sector = replay.sector();
    sector.raids.retain(|&(_, raider)| raider != player);
    let lapsed = sector
        .postponed
        .extract_if(.., |battle| battle.involves(player));
    for battle in lapsed.collect::<Vec<_>>() {
        replay.tell(battle.attacker, EventKind::Lapsed(Box::new(battle)));
    }
}
