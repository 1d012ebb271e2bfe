//! Moves, tolls, claims and jumps.

use super::benefits::spend;
use super::facts::StellarEvent;
use super::refusal::{Barrier, StellarRefusal};
use super::view::{AsStellar, Stellar};
use crate::army::ArmyId;
use crate::campaign::edit::Key;
use crate::campaign::{PlayerId, Step};
use crate::input::field::At;
use crate::map::SpaceId;
use crate::play::{Deed, Die, EventKind, Missing, Replay, Wanted};

/// The cheapest way for an army to get somewhere.
pub(super) struct Way {
    pub to: SpaceId,
    pub cost: u32,
    /// Each space entered.
    pub path: Vec<SpaceId>,
}

impl<'a> Stellar<'a> {
    pub fn army_at(self, player: PlayerId, army: ArmyId) -> SpaceId {
        self.players[player].armies_at[army]
    }

    /// The players who take a toll from the others for entering this space.
    pub fn toll_takers(self, space: SpaceId) -> impl Iterator<Item = PlayerId> + use<'a> {
        let next = self.state.map.neighbours(space).iter();
        next.filter(move |&&world| self.powers(world).toll)
            .filter_map(move |&world| self.sector.benefits[world])
    }

    fn entry_cost(self, player: PlayerId, space: SpaceId) -> u32 {
        let costs = self.settings.costs;
        if self.toll_takers(space).any(|taker| taker != player) {
            costs.toll
        } else {
            costs.r#move
        }
    }

    /// Everywhere that `ap` can take the army, cheapest first, starting with where it stands.
    pub(super) fn ways(self, player: PlayerId, army: ArmyId, ap: u32) -> Vec<Way> {
        let from = self.army_at(player, army);
        let routes = self
            .map
            .routes(from, ap, |space| self.entry_cost(player, space));
        let reach = |to: SpaceId| {
            let cost = routes[to]?.cost;
            let back = std::iter::successors(Some(to), |&space| Some(routes[space]?.via));
            let mut path: Vec<SpaceId> = back.take_while(|&space| space != from).collect();
            path.reverse();
            Some(Way { to, cost, path })
        };
        let mut ways: Vec<Way> = self.map.ids().filter_map(reach).collect();
        ways.sort_by_key(|way| (way.cost, way.path.len()));
        ways
    }

    /// Whether an army standing at `at` may claim `world`.
    pub(super) fn can_claim_from(
        self,
        army: ArmyId,
        at: SpaceId,
        world: SpaceId,
    ) -> Result<(), Barrier> {
        self.is_free(world).map_err(Barrier::NotFree)?;
        if at == world {
            Ok(())
        } else {
            Err(Barrier::NotOn { army, at })
        }
    }

    pub fn rifts(self) -> impl Iterator<Item = SpaceId> + use<'a> {
        self.map.ids().filter(move |&space| self.powers(space).rift)
    }

    /// Where a jump from `at` can lead.
    pub fn other_rifts(self, at: SpaceId) -> Vec<SpaceId> {
        self.rifts().filter(|&rift| rift != at).collect()
    }
}

pub fn march(replay: &mut Replay<'_, '_>, step: &Step, army: ArmyId, path: &[At<SpaceId>]) {
    let player = step.player;
    let mut from = replay.stellar().army_at(player, army);
    let mut cost = 0u32;
    for to in path {
        if !replay.out.state.map.adjacent(from, to.value) {
            replay.refuse(to.span, StellarRefusal::NoLane { from, to: to.value });
        }
        from = to.value;
        cost = cost.saturating_add(replay.stellar().entry_cost(player, to.value));
    }
    spend(replay, step, cost);
    replay.out.state.players[player].armies_at[army] = from;
    let path = path.iter().map(|space| space.value).collect();
    replay.tell(player, StellarEvent::Moved { army, path, cost });
}

pub fn claim_with_army(replay: &mut Replay<'_, '_>, step: &Step, army: ArmyId, world: At<SpaceId>) {
    let stellar = replay.stellar();
    let player = step.player;
    let at = stellar.army_at(player, army);
    let cost = stellar.settings.costs.claim;
    let allowed = stellar.can_claim_from(army, at, world.value);
    let legal = Vec::from_iter(stellar.is_free(at).is_ok().then_some(at));
    if replay.check_world((player, Deed::CLAIM), world, allowed, |_| legal) {
        spend(replay, step, cost);
        replay.out.state.hand_over(world.value, Some(player), army);
        replay.tell(player, EventKind::Claimed(world.value));
    }
}

pub fn jump(
    replay: &mut Replay<'_, '_>,
    step: &Step,
    army: ArmyId,
    to: At<SpaceId>,
    typed: Option<u32>,
    exit: Option<At<SpaceId>>,
) {
    let stellar = replay.stellar();
    let player = step.player;
    let at = stellar.army_at(player, army);
    let cost = stellar.settings.costs.jump;
    let arrives = stellar.settings.jump_arrives;
    let legal = stellar.other_rifts(at);
    if !stellar.powers(at).rift {
        replay.refuse(step.span, StellarRefusal::NotOnRift { player, army, at });
    }
    if let Some(wrong) = std::iter::once(to)
        .chain(exit)
        .find(|space| !legal.contains(&space.value))
    {
        let space = wrong.value;
        let is_here = space == at && replay.stellar().powers(at).rift;
        replay.refuse(
            wrong.span,
            StellarRefusal::NotARift {
                space,
                is_here,
                legal: legal.clone(),
            },
        );
    }
    spend(replay, step, cost);
    let has_arrived = typed.is_none_or(|roll| roll <= arrives);
    if let Some(exit) = exit.filter(|exit| exit.value != to.value && has_arrived) {
        replay.refuse(exit.span, StellarRefusal::ExitWithoutStraying(typed));
    }
    let name = replay.out.state.campaign.army(player, army);
    let roll = step_roll(
        replay,
        step,
        name,
        typed,
        2,
        Wanted::Roll {
            dice: 2,
            what: "jump",
        },
    );
    let strays = roll.is_some_and(|roll| roll > arrives) && exit.is_none() && legal.len() > 1;
    let drawn = if strays {
        draw_exit(replay, step, name, legal)
    } else {
        Some(exit.unwrap_or(to).value)
    };
    replay.out.state.players[player].armies_at[army] = drawn.unwrap_or(to.value);
    if let Some((roll, exit)) = roll.zip(drawn) {
        let rolled = typed.is_none() || replay.is_rolled(Key::Roll);
        let only_exit_rolled = !rolled && (strays || replay.is_rolled(Key::Exit));
        let jumped = StellarEvent::Jumped {
            army,
            roll,
            to: to.value,
            exit,
            only_exit_rolled,
        };
        replay.tell_rolled(player, jumped, rolled || only_exit_rolled);
    }
}

fn draw_exit(
    replay: &mut Replay<'_, '_>,
    step: &Step,
    army: &str,
    rifts: Vec<SpaceId>,
) -> Option<SpaceId> {
    let exit = replay.dice().and_then(|dice| dice.pick(&rifts).copied());
    match exit {
        Some(exit) => replay.write_roll(
            replay.address(),
            Key::Exit,
            replay.out.state.map.label(exit),
        ),
        None => want_die(
            replay,
            step,
            army,
            Wanted::Exit {
                kind: "rift",
                among: rifts,
            },
        ),
    }
    exit
}

/// The step's own `roll`, of `count` d6.
pub(super) fn step_roll(
    replay: &mut Replay<'_, '_>,
    step: &Step,
    name: &str,
    typed: Option<u32>,
    count: u32,
    wanted: Wanted,
) -> Option<u32> {
    let roll = typed.or_else(|| {
        replay
            .dice()
            .map(|dice| (0..count).map(|_| dice.d6()).sum())
    });
    match (typed, roll) {
        (None, Some(roll)) => replay.write_roll(replay.address(), Key::Roll, roll),
        (None, None) => want_die(replay, step, name, wanted),
        (Some(_), _) => {}
    }
    roll
}

fn want_die(replay: &mut Replay<'_, '_>, step: &Step, name: &str, wanted: Wanted) {
    let die = Die {
        step: replay.step_index(),
        entry: None,
        player: step.player,
        name: name.to_owned(),
        wanted,
        must_be_typed: false,
    };
    replay.want(step.span, Missing::Die(die));
}
