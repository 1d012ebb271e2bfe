//! Invasions, raids and assassinations.

use crate::army::ArmyId;
use crate::campaign::{Assault, AssaultKind, BattleResult, PlayerId, Step, UnitName};
use crate::map::SpaceId;
use crate::play::replay::Replay;
use crate::play::{
    Barrier, Battle, Deed, EventKind, Missing, State, StellarRefusal, UnitRefusal, Unready,
};
use crate::rules::Band;

impl State<'_> {
    /// Whether the world is open to this kind of attack by the player, from wherever.
    fn is_target(
        &self,
        player: PlayerId,
        kind: AssaultKind,
        world: SpaceId,
    ) -> Result<(), Barrier> {
        let is_there = |battle: &Battle| battle.world == Some(world);
        let is_cancelled = |battle: &Battle| {
            battle.declared < self.turn && battle.result == Some(BattleResult::Unplayed)
        };
        match self.owner(world) {
            _ if self.kind(world).unownable => Err(Barrier::Unownable),
            None => Err(Barrier::Unowned),
            Some(owner) if owner == player => Err(Barrier::OwnedBy(owner)),
            _ if self
                .battles
                .iter()
                .any(|battle| is_there(battle) && !is_cancelled(battle)) =>
            {
                Err(Barrier::AlreadyAttacked)
            }
            _ if self.postponed.iter().any(is_there) => Err(Barrier::Postponed),
            _ if kind == AssaultKind::Raid && self.kind(world).unraidable => {
                Err(Barrier::Unraidable)
            }
            Some(_) => Ok(()),
        }
    }

    fn can_assault(
        &self,
        player: PlayerId,
        (army, at): (ArmyId, SpaceId),
        kind: AssaultKind,
        world: SpaceId,
    ) -> Result<(), Barrier> {
        self.is_target(player, kind, world)?;
        if at == world || self.campaign.map.adjacent(at, world) {
            Ok(())
        } else {
            Err(Barrier::OutOfReach { army, at })
        }
    }

    /// The worlds that an army standing at `at` may attack in this way.
    pub fn targets(
        &self,
        player: PlayerId,
        (army, at): (ArmyId, SpaceId),
        kind: AssaultKind,
    ) -> Vec<SpaceId> {
        let near = [at]
            .into_iter()
            .chain(self.campaign.map.neighbours(at).iter().copied());
        near.filter(|&world| self.can_assault(player, (army, at), kind, world).is_ok())
            .collect()
    }

    pub fn band(&self, kind: AssaultKind, world: SpaceId) -> Option<Band> {
        match kind {
            AssaultKind::Invade => self.kind(world).invasion,
            AssaultKind::Raid => self.rules.raid_points,
            AssaultKind::Assassinate => self.rules.assassination_points,
        }
    }

    /// A battle as it would be declared now.
    pub fn declare(
        &self,
        attacker: PlayerId,
        army: ArmyId,
        kind: AssaultKind,
        world: SpaceId,
    ) -> Battle {
        Battle {
            kind: Some(kind),
            attacker,
            defender: self.owner(world),
            armies: [army, self.spaces[world].garrison],
            world: Some(world),
            from: Some(self.army_at(attacker, army)),
            points: self
                .band(kind, world)
                .filter(|band| band.0 == band.1)
                .map(|band| band.0),
            declared: self.turn,
            ..Battle::default()
        }
    }
}

impl Replay<'_, '_> {
    pub(in crate::play) fn assault(&mut self, step: &Step, assault: &Assault) {
        let declared = if assault.resumed {
            self.resume(step, assault)
        } else {
            self.launch(step, assault)
        };
        let Some(declared) = declared else { return };
        let (fight, world, player) = (&assault.fight, assault.world.value, step.player);
        let mut battle = Battle {
            points: assault
                .points
                .map(|points| points.value)
                .or(declared.points),
            mission: assault
                .mission
                .map(|mission| mission.key().to_owned())
                .or(declared.mission),
            seize: assault.seize.or(declared.seize),
            result: fight.outcome(),
            forfeit: fight.forfeit,
            step: Some(self.step_index()),
            ..declared
        };
        if let Some((points, band)) = assault.points.zip(self.out.state.band(assault.kind, world))
            && !(band.0..=band.1).contains(&points.value)
        {
            self.refuse(
                points.span,
                StellarRefusal::OutsideBand {
                    kind: assault.kind,
                    world,
                    points: points.value,
                    band,
                },
            );
        }
        self.name_target(&mut battle, assault);
        self.tell(player, EventKind::Fought(Box::new(battle.clone())));
        match battle.result {
            None => self.want(step.span, Missing::Result(Box::new(battle.clone()))),
            Some(BattleResult::Postponed) => self.out.state.postponed.push(Battle {
                step: None,
                ..battle.clone()
            }),
            Some(BattleResult::Won) => self.take_spoils(&battle, world),
            Some(_) => {}
        }
        if fight.was_played() && battle.points.is_none() {
            self.want(step.span, Missing::Points(Box::new(battle.clone())));
        }
        let fielded = self.fielded_units(step, &battle, assault);
        self.apply_casualties(step, &battle, fight, &fielded);
        self.out.state.battles.push(battle);
    }

    fn launch(&mut self, step: &Step, assault: &Assault) -> Option<Battle> {
        let (state, player, army) = (&self.out.state, step.player, assault.army.unwrap_or(0));
        let (from, kind) = ((army, state.army_at(player, army)), assault.kind);
        let allowed = state.can_assault(player, from, kind, assault.world.value);
        self.check_world(
            (player, Deed::Assault(kind)),
            assault.world,
            allowed,
            |state| state.targets(player, from, kind),
        )
        .then(|| {
            self.spend(step, self.out.state.rules.costs.attack);
            self.out
                .state
                .declare(player, army, kind, assault.world.value)
        })
    }

    /// Free, and from anywhere.
    fn resume(&mut self, step: &Step, assault: &Assault) -> Option<Battle> {
        let (state, player, world) = (&mut self.out.state, step.player, assault.world.value);
        let position = state
            .postponed
            .iter()
            .position(|battle| battle.attacker == player && battle.world == Some(world));
        let postponed = position.map(|position| state.postponed.remove(position));
        let army = assault
            .army
            .or(postponed.as_ref().map(|battle| battle.armies[0]))
            .unwrap_or(0);
        let now = state.declare(player, army, assault.kind, world);
        let (is_cancelled, open) = (
            assault.fight.outcome() == Some(BattleResult::Unplayed),
            state.is_target(player, assault.kind, world),
        );
        let Some(old) = postponed else {
            self.refuse(step.span, StellarRefusal::NotPostponed { player, world });
            return (open != Err(Barrier::Unownable)).then_some(now);
        };
        if old.declared == self.number {
            self.refuse(step.span, StellarRefusal::ResumedTooSoon);
        } else if old.kind != now.kind || old.armies[0] != army {
            self.refuse(
                step.span,
                StellarRefusal::ResumedDiffers(Box::new(old.clone())),
            );
        } else if !is_cancelled {
            self.check_world(
                (player, Deed::Assault(assault.kind)),
                assault.world,
                open,
                |_| Vec::new(),
            );
        }
        Some(Battle {
            kind: now.kind,
            defender: now.defender,
            armies: now.armies,
            ..old
        })
    }

    fn name_target(&mut self, battle: &mut Battle, assault: &Assault) {
        let (Some(typed), Some(defender)) = (
            &assault.target,
            self.out.state.forces(battle).get(1).copied(),
        ) else {
            return;
        };
        let typed = UnitName {
            name: typed.clone(),
            player: Some(defender.player),
        };
        if let Some((player, index)) = self.identify_fielded(&typed, &[defender]) {
            battle.target = Some(
                self.out.state.players[player].units[index]
                    .name()
                    .to_owned(),
            );
        }
    }

    fn take_spoils(&mut self, battle: &Battle, world: SpaceId) {
        let (state, player, from) = (&mut self.out.state, battle.attacker, battle.defender);
        match battle.kind {
            Some(AssaultKind::Invade) => {
                state.hand_over(world, Some(player), battle.armies[0]);
                self.tell(player, EventKind::Captured { world, from });
            }
            Some(AssaultKind::Raid) => {
                state.raids.retain(|&(raided, _)| raided != world);
                state.raids.push((world, player));
                self.tell(player, EventKind::Raided { world, from });
            }
            _ => {}
        }
    }

    /// Checks `guests` and `fielded`, and returns the units that `fielded` names.
    fn fielded_units(
        &mut self,
        step: &Step,
        battle: &Battle,
        assault: &Assault,
    ) -> Vec<(PlayerId, usize)> {
        let forces = self.out.state.forces(battle);
        for guest in assault
            .guests
            .iter()
            .filter(|_| assault.fight.was_played() || battle.result.is_none())
        {
            let left = &mut self.out.state.night.budgets[guest.player].guests;
            if std::mem::replace(left, left.saturating_sub(1)) == 0
                || forces.iter().all(|force| force.player != guest.player)
            {
                self.refuse(
                    guest.span,
                    StellarRefusal::NoGuest {
                        player: guest.player,
                        name: guest.name.clone(),
                    },
                );
            }
            self.tell(
                guest.player,
                EventKind::Guest {
                    name: guest.name.clone(),
                    points: guest.points,
                },
            );
        }
        let mut fielded: Vec<(PlayerId, usize)> = Vec::new();
        for typed in &assault.fielded {
            match self.identify_fielded(typed, &forces) {
                Some(unit) if fielded.contains(&unit) => {
                    self.refuse_unit(&typed.name, Unready::ListedTwice, Vec::new())
                }
                found => fielded.extend(found),
            }
        }
        for force in forces
            .iter()
            .filter(|force| fielded.iter().any(|&(player, _)| player == force.player))
        {
            let (state, player) = (&self.out.state, force.player);
            let own = || {
                fielded
                    .iter()
                    .filter(|unit| unit.0 == player)
                    .map(|unit| &state.players[player].units[unit.1])
            };
            let guests = assault
                .guests
                .iter()
                .filter(|guest| guest.player == player)
                .map(|guest| guest.points);
            let total: i64 = own()
                .map(|unit| unit.profile.points)
                .chain(guests)
                .map(i64::from)
                .sum();
            let absent_target = battle.target.clone().filter(|target| {
                battle.defender == Some(player) && own().all(|unit| unit.name() != target)
            });
            if let Some(name) = absent_target {
                self.refuse(
                    step.span,
                    UnitRefusal::Unready {
                        name,
                        why: Unready::TargetNotFielded,
                        legal: Vec::new(),
                    },
                );
            }
            if let Some(points) = battle.points.filter(|&points| total > points.into()) {
                self.refuse(
                    step.span,
                    StellarRefusal::OverFielded {
                        player,
                        total,
                        points,
                    },
                );
            }
        }
        fielded
    }
}
