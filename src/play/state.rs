//! How things stand.

use std::sync::Arc;

use super::battle::Battle;
use crate::army::{ArmyId, Unit};
use crate::campaign::{Campaign, PlayerId};
use crate::input::names;
use crate::map::{Map, SpaceId};
use crate::rules::{Kind, KindId, Rules, StartId};
use crate::traits::Extra;

#[derive(Clone, Debug)]
pub struct State<'c> {
    pub campaign: &'c Campaign,
    /// The rules and the map in force.
    pub rules: &'c Rules,
    pub map: &'c Map,
    /// The open turn, or else the one to come. From 1.
    pub turn: usize,
    pub open: bool,
    pub spaces: Vec<Holding>,
    pub players: Vec<PlayerState>,
    /// The battles entered in this turn.
    pub battles: Vec<Battle>,
    /// This turn's order, once it is known.
    pub order: Option<Vec<PlayerId>>,
    /// What only the rule set keeps track of.
    pub progress: Extra,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug)]
pub struct Holding {
    pub kind: KindId,
    pub owner: Option<PlayerId>,
    pub garrison: ArmyId,
    pub rule: Option<StartId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Awaited,
    Playing,
    Left,
}

#[derive(Clone, Debug)]
pub struct PlayerState {
    pub presence: Presence,
    /// The side that a player is on now.
    pub side: Option<PlayerId>,
    /// The starting score, and what the organiser has added.
    pub banked: i64,
    /// The worth of their worlds, added up over the turns in which it was.
    pub accrued: i64,
    /// Where each army stands.
    pub armies_at: Vec<SpaceId>,
    /// Shared between turns until they change, which makes a turn's changes cheap to find.
    pub units: Vec<Arc<Unit>>,
}

#[derive(Clone, Debug)]
pub struct Ending {
    /// The number of the last turn played.
    pub turn: usize,
    pub cause: Cause,
    pub winners: Vec<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    VictoryPoints(u32),
    /// The turn said `last = true`.
    Called,
    /// `house.turns` was reached.
    Time,
    /// Somebody won at once, for this reason.
    Outright(&'static str),
    Conceded,
}

impl<'c> State<'c> {
    pub fn kind(&self, space: SpaceId) -> &'c Kind {
        self.rules.kind(self.spaces[space].kind)
    }

    pub fn owner(&self, space: SpaceId) -> Option<PlayerId> {
        self.spaces[space].owner
    }

    pub fn owners(&self) -> Vec<Option<PlayerId>> {
        self.spaces.iter().map(|space| space.owner).collect()
    }

    pub fn held_by(&self, player: PlayerId) -> impl Iterator<Item = SpaceId> + Clone + use<'_, 'c> {
        self.map
            .ids()
            .filter(move |&space| self.owner(space) == Some(player))
    }

    /// The player or side whose home this is, once they have joined.
    pub fn native(&self, world: SpaceId) -> Option<PlayerId> {
        self.contenders()
            .find(|&player| self.campaign.players[player].lives_at(world))
    }

    /// How many worlds of each kind the player holds.
    pub fn tally(&self, player: PlayerId) -> Vec<u32> {
        let mut counts = vec![0; self.rules.kinds.len()];
        self.held_by(player)
            .for_each(|world| counts[self.spaces[world].kind] += 1);
        counts
    }

    /// What the player's worlds are worth together.
    pub fn worth(&self, player: PlayerId) -> i64 {
        self.worth_of(&self.tally(player))
    }

    pub fn worth_of(&self, tally: &[u32]) -> i64 {
        self.rules
            .kinds
            .values()
            .zip(tally)
            .map(|(kind, &held)| i64::from(kind.score) * i64::from(held))
            .sum()
    }

    pub fn is_playing(&self, player: PlayerId) -> bool {
        self.players[player].presence == Presence::Playing
    }

    pub fn playing(&self) -> impl Iterator<Item = PlayerId> + Clone + '_ {
        self.campaign
            .player_ids()
            .filter(|&player| self.is_playing(player))
    }

    /// Everyone who has joined, whether or not they have left.
    pub fn joined(&self) -> impl Iterator<Item = PlayerId> + Clone + '_ {
        self.campaign
            .player_ids()
            .filter(|&player| self.players[player].presence != Presence::Awaited)
    }

    /// The sides, or else the players who have joined.
    pub fn contenders(&self) -> impl Iterator<Item = PlayerId> + Clone + '_ {
        let has_joined = |&id: &PlayerId| self.players[id].presence != Presence::Awaited;
        self.campaign.contenders().filter(has_joined)
    }

    /// Those of them who can still win.
    pub fn in_contention(&self) -> impl Iterator<Item = PlayerId> + Clone + '_ {
        self.contenders().filter(|&id| self.is_playing(id))
    }

    /// The player's side, or else the player.
    pub fn contender_of(&self, player: PlayerId) -> PlayerId {
        self.players[player].side.unwrap_or(player)
    }

    /// What a player is given goes to their side too, and stays there if they move on.
    pub fn bank_for_side(&mut self, player: PlayerId, points: i64) {
        if let Some(side) = self.players[player].side {
            self.players[side].banked += points;
        }
    }

    pub fn score(&self, player: PlayerId) -> i64 {
        self.rules.rule_set.score(self, player)
    }

    /// Of everyone who has joined, and of the sides.
    pub fn scores(&self) -> Vec<(PlayerId, i64)> {
        let everyone = self.joined().chain(self.campaign.side_ids());
        everyone
            .map(|player| (player, self.score(player)))
            .collect()
    }

    /// The first turn with no play in it, which is where a change starts.
    pub fn coming_turn(&self) -> usize {
        let turn = self.campaign.turn(self.turn);
        self.turn + usize::from(turn.is_some_and(|turn| turn.is_under_way()))
    }

    /// The battles that are declared and have no result yet, postponed ones included.
    pub fn games(&self) -> Vec<Battle> {
        match self.ending {
            Some(_) => Vec::new(),
            None => self.rules.rule_set.games(self),
        }
    }

    /// The players in this turn's order, or as listed until that is known.
    pub fn acting_order(&self) -> Vec<PlayerId> {
        let mut players: Vec<PlayerId> = self.playing().collect();
        players.sort_by_key(|&player| self.place_in_order(player));
        players
    }

    pub fn place_in_order(&self, player: PlayerId) -> Option<usize> {
        let order = self.order.as_ref()?;
        let place = order.iter().position(|&listed| listed == player);
        Some(place.unwrap_or(order.len()))
    }

    pub fn opponents(&self, player: PlayerId) -> impl Iterator<Item = PlayerId> + '_ {
        self.playing().filter(move |&other| other != player)
    }

    pub fn units(&self, player: PlayerId) -> impl Iterator<Item = &Unit> + Clone {
        self.players[player].units.iter().map(|unit| &**unit)
    }

    pub fn pool(&self, player: PlayerId, army: ArmyId) -> impl Iterator<Item = &Unit> + Clone {
        self.units(player)
            .filter(move |unit| unit.army == Some(army))
    }

    pub fn leader(&self, player: PlayerId) -> Option<&Unit> {
        self.units(player).find(|unit| unit.leader.is_some())
    }

    pub fn find_unit(&self, player: PlayerId, typed: &str) -> Option<usize> {
        names::position(typed, self.units(player).map(Unit::name))
    }

    pub fn unit_mut(&mut self, player: PlayerId, index: usize) -> &mut Unit {
        Arc::make_mut(&mut self.players[player].units[index])
    }

    pub fn hand_over(&mut self, world: SpaceId, owner: Option<PlayerId>, garrison: ArmyId) {
        if self.owner(world) != owner {
            self.rules.rule_set.world_changes_hands(self, world);
        }
        self.spaces[world] = Holding {
            owner,
            garrison,
            ..self.spaces[world]
        };
    }
}
