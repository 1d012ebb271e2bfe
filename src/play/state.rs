//! How things stand.

use std::sync::Arc;

use super::battle::Battle;
use super::conquest::phase::Phase;
use super::stellar::sector::Sector;
use crate::army::{ArmyId, Unit};
use crate::campaign::{Campaign, PlayerId};
use crate::input::names;
use crate::map::{Map, SpaceId};
use crate::rules::{Kind, KindId, Rules, StartId};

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
    pub players: Vec<Side>,
    /// The battles entered in this turn.
    pub battles: Vec<Battle>,
    /// This turn's order, once it is known.
    pub order: Option<Vec<PlayerId>>,
    pub(super) own: RuleSetState,
    pub ending: Option<Ending>,
}

/// What only one rule set keeps track of.
#[derive(Clone, Debug)]
pub(super) enum RuleSetState {
    Conquest(Phase),
    Stellar(Sector),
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
pub struct Side {
    pub presence: Presence,
    /// Conquest: the whole score. Stellar: what the organiser has added to that of the worlds.
    pub banked: i64,
    pub armies_at: Vec<SpaceId>,
    /// Shared between turns until they change, which makes a turn's changes cheap to find.
    pub units: Vec<Arc<Unit>>,
    /// The one-off rules used.
    pub used: Vec<StartId>,
    /// The War Master chosen to take over when the phase closes.
    pub heir: Option<Unit>,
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
    EveryWorld,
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

    /// The player whose home this is, once they have joined.
    pub fn native(&self, world: SpaceId) -> Option<PlayerId> {
        self.joined()
            .find(|&player| self.campaign.players[player].home.value == world)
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

    pub(super) fn worth_of(&self, tally: &[u32]) -> i64 {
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

    pub fn war_master(&self, player: PlayerId) -> Option<&Unit> {
        self.units(player).find(|unit| unit.war_master.is_some())
    }

    pub fn find_unit(&self, player: PlayerId, typed: &str) -> Option<usize> {
        names::position(typed, self.units(player).map(Unit::name))
    }

    pub(super) fn unit_mut(&mut self, player: PlayerId, index: usize) -> &mut Unit {
        Arc::make_mut(&mut self.players[player].units[index])
    }

    /// A change of owner also ends a raid.
    pub(super) fn hand_over(&mut self, world: SpaceId, owner: Option<PlayerId>, garrison: ArmyId) {
        if self.owner(world) != owner
            && let RuleSetState::Stellar(sector) = &mut self.own
        {
            sector.raids.retain(|&(raided, _)| raided != world);
        }
        self.spaces[world] = Holding {
            owner,
            garrison,
            ..self.spaces[world]
        };
    }

    pub(super) fn sector_mut(&mut self) -> Option<&mut Sector> {
        match &mut self.own {
            RuleSetState::Conquest(_) => None,
            RuleSetState::Stellar(sector) => Some(sector),
        }
    }
}
