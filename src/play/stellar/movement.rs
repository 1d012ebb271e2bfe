//! Moves, tolls, claims and jumps.

use crate::army::ArmyId;
use crate::campaign::{PlayerId, Step};
use crate::input::field::At;
use crate::map::SpaceId;
use crate::play::replay::Replay;
use crate::play::{Barrier, Deed, Die, EventKind, Missing, State, StellarRefusal, Wanted};

/// The cheapest way for an army to get somewhere.
#[derive(Clone, Debug)]
pub struct Move {
    pub to: SpaceId,
    pub cost: u32,
    /// Each space entered.
    pub path: Vec<SpaceId>,
}

impl State<'_> {
    pub fn army_at(&self, player: PlayerId, army: ArmyId) -> SpaceId {
        self.players[player].armies_at[army]
    }

    /// The players who take a toll from the others for entering this space.
    pub fn toll_takers(&self, space: SpaceId) -> impl Iterator<Item = PlayerId> + '_ {
        let next = self.campaign.map.neighbours(space).iter();
        next.filter(|&&world| self.kind(world).toll)
            .filter_map(|&world| self.night.benefits[world])
    }

    pub fn entry_cost(&self, player: PlayerId, space: SpaceId) -> u32 {
        let costs = self.rules.costs;
        if self.toll_takers(space).any(|taker| taker != player) {
            costs.toll
        } else {
            costs.r#move
        }
    }

    /// Everywhere that `ap` can take the army, cheapest first, starting with where it stands.
    pub fn moves(&self, player: PlayerId, army: ArmyId, ap: u32) -> Vec<Move> {
        let from = self.army_at(player, army);
        let routes = self
            .campaign
            .map
            .routes(from, ap, |space| self.entry_cost(player, space));
        let reach = |to: SpaceId| {
            let back = std::iter::successors(Some(to), |&space| Some(routes[space]?.via));
            let mut path: Vec<SpaceId> = back.take_while(|&space| space != from).collect();
            path.reverse();
            Some(Move {
                to,
                cost: routes[to]?.cost,
                path,
            })
        };
        let mut moves: Vec<Move> = self.campaign.map.ids().filter_map(reach).collect();
        moves.sort_by_key(|way| (way.cost, way.path.len()));
        moves
    }

    /// Whether an army standing at `at` may claim `world`.
    pub fn can_claim_from(&self, army: ArmyId, at: SpaceId, world: SpaceId) -> Result<(), Barrier> {
        self.is_free(world)?;
        if at == world {
            Ok(())
        } else {
            Err(Barrier::NotOn { army, at })
        }
    }

    pub fn rifts(&self) -> impl Iterator<Item = SpaceId> + '_ {
        self.campaign
            .map
            .ids()
            .filter(|&space| self.kind(space).rift)
    }

    /// Where a jump from `at` can lead.
    pub fn other_rifts(&self, at: SpaceId) -> Vec<SpaceId> {
        self.rifts().filter(|&rift| rift != at).collect()
    }
}

impl Replay<'_, '_> {
    pub(in crate::play) fn march(&mut self, step: &Step, army: ArmyId, path: &[At<SpaceId>]) {
        let player = step.player;
        let (mut from, mut cost) = (self.out.state.army_at(player, army), 0u32);
        for to in path {
            if !self.out.state.campaign.map.adjacent(from, to.value) {
                self.refuse(to.span, StellarRefusal::NoLane { from, to: to.value });
            }
            (from, cost) = (
                to.value,
                cost.saturating_add(self.out.state.entry_cost(player, to.value)),
            );
        }
        self.spend(step, cost);
        self.out.state.players[player].armies_at[army] = from;
        self.tell(
            player,
            EventKind::Moved {
                army,
                path: path.iter().map(|space| space.value).collect(),
                cost,
            },
        );
    }

    pub(in crate::play) fn claim_with_army(
        &mut self,
        step: &Step,
        army: ArmyId,
        world: At<SpaceId>,
    ) {
        let (state, player) = (&self.out.state, step.player);
        let (at, cost) = (state.army_at(player, army), state.rules.costs.claim);
        let legal = |state: &State<'_>| {
            state
                .can_claim_from(army, at, at)
                .map(|()| at)
                .into_iter()
                .collect()
        };
        if self.check_world(
            (player, Deed::Claim),
            world,
            state.can_claim_from(army, at, world.value),
            legal,
        ) {
            self.spend(step, cost);
            self.out.state.hand_over(world.value, Some(player), army);
            self.tell(player, EventKind::Claimed(world.value));
        }
    }

    pub(in crate::play) fn jump(
        &mut self,
        step: &Step,
        army: ArmyId,
        to: At<SpaceId>,
        typed: Option<u32>,
        exit: Option<At<SpaceId>>,
    ) {
        let (state, player) = (&self.out.state, step.player);
        let (at, rules) = (state.army_at(player, army), state.rules);
        let legal = state.other_rifts(at);
        if !state.kind(at).rift {
            self.refuse(step.span, StellarRefusal::NotOnRift { player, army, at });
        }
        if let Some(space) = [Some(to), exit]
            .into_iter()
            .flatten()
            .find(|space| !legal.contains(&space.value))
        {
            self.refuse(
                space.span,
                StellarRefusal::NotARift {
                    space: space.value,
                    legal: legal.clone(),
                },
            );
        }
        self.spend(step, rules.costs.jump);
        if let Some(exit) = exit.filter(|exit| {
            exit.value != to.value && typed.is_none_or(|roll| roll <= rules.jump_arrives)
        }) {
            self.refuse(exit.span, StellarRefusal::ExitWithoutStraying(typed));
        }
        let name = self.out.state.campaign.army(player, army);
        let roll = self.step_roll(step, name, typed, 2, Wanted::Jump);
        let strays =
            roll.is_some_and(|roll| roll > rules.jump_arrives) && exit.is_none() && legal.len() > 1;
        let drawn = if strays {
            self.draw_exit(step, name, legal)
        } else {
            Some(exit.unwrap_or(to).value)
        };
        self.out.state.players[player].armies_at[army] = drawn.unwrap_or(to.value);
        if let Some((roll, exit)) = roll.zip(drawn) {
            let rolled = typed.is_none() || self.is_rolled("roll");
            let only_exit_rolled = !rolled && (strays || self.is_rolled("exit"));
            let jumped = EventKind::Jumped {
                army,
                roll,
                to: to.value,
                exit,
                only_exit_rolled,
            };
            self.tell_rolled(player, jumped, rolled || only_exit_rolled);
        }
    }

    fn draw_exit(&mut self, step: &Step, army: &str, rifts: Vec<SpaceId>) -> Option<SpaceId> {
        let exit = self.dice().and_then(|dice| dice.pick(&rifts).copied());
        match exit {
            Some(exit) => self.write_roll(
                self.address(),
                "exit",
                self.out.state.campaign.map.label(exit),
            ),
            None => self.want_die(step, army, Wanted::Exit(rifts)),
        }
        exit
    }

    /// The step's own `roll`, of `count` d6.
    pub(super) fn step_roll(
        &mut self,
        step: &Step,
        name: &str,
        typed: Option<u32>,
        count: u32,
        wanted: Wanted,
    ) -> Option<u32> {
        let roll = typed.or_else(|| self.dice().map(|dice| (0..count).map(|_| dice.d6()).sum()));
        match (typed, roll) {
            (None, Some(roll)) => self.write_roll(self.address(), "roll", i64::from(roll)),
            (None, None) => self.want_die(step, name, wanted),
            (Some(_), _) => {}
        }
        roll
    }

    fn want_die(&mut self, step: &Step, name: &str, wanted: Wanted) {
        let die = Die {
            step: self.step_index(),
            entry: None,
            player: step.player,
            name: name.to_owned(),
            wanted,
            must_be_typed: false,
        };
        self.want(step.span, Missing::Die(die));
    }
}
