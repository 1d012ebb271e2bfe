//! How things stand.

use std::sync::Arc;

use super::Ending;
use super::conquest::Phase;
use super::stellar::Night;
use crate::army::{ArmyId, Unit};
use crate::campaign::{AssaultKind, BattleResult, Campaign, PlayerId};
use crate::input::names;
use crate::map::SpaceId;
use crate::rules::{Kind, KindId, Rules, StartId};

#[derive(Clone, Debug)]
pub struct State<'c> {
    pub campaign: &'c Campaign,
    /// The rules in force.
    pub rules: &'c Rules,
    /// The open turn, or else the one to come. From 1.
    pub turn: usize,
    pub open: bool,
    pub spaces: Vec<Holding>,
    pub players: Vec<Side>,
    /// The battles entered in this turn.
    pub battles: Vec<Battle>,
    pub postponed: Vec<Battle>,
    /// Worlds raided in this turn, whose benefit moves in the next.
    pub raids: Vec<(SpaceId, PlayerId)>,
    pub phase: Phase,
    pub night: Night,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug)]
pub struct Holding {
    pub kind: KindId,
    pub owner: Option<PlayerId>,
    pub garrison: ArmyId,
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

#[derive(Clone, Debug, Default)]
pub struct Battle {
    /// `None` in conquest.
    pub kind: Option<AssaultKind>,
    pub attacker: PlayerId,
    /// Unknown only for an attack that was refused or allowed.
    pub defender: Option<PlayerId>,
    /// The attacker's and the defender's.
    pub armies: [ArmyId; 2],
    pub world: Option<SpaceId>,
    /// Where the attacker stood.
    pub from: Option<SpaceId>,
    pub points: Option<u32>,
    pub mission: Option<String>,
    pub seize: Option<u32>,
    pub target: Option<String>,
    pub result: Option<BattleResult>,
    pub forfeit: bool,
    pub captured: Option<SpaceId>,
    /// The number of the turn in which it was declared.
    pub declared: usize,
    /// Its position among the open turn's steps, if it is there.
    pub step: Option<usize>,
}

impl<'c> State<'c> {
    pub fn kind(&self, space: SpaceId) -> &'c Kind {
        self.rules.kind(self.spaces[space].kind)
    }

    pub fn owner(&self, space: SpaceId) -> Option<PlayerId> {
        self.spaces[space].owner
    }

    pub fn held_by(&self, player: PlayerId) -> impl Iterator<Item = SpaceId> + '_ {
        (0..self.spaces.len()).filter(move |&space| self.owner(space) == Some(player))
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

    pub fn score(&self, player: PlayerId) -> i64 {
        self.players[player].banked
            + if self.rules.is_conquest() {
                0
            } else {
                self.worth(player)
            }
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

    /// Those who have joined, from the highest score down. Those who have left come last.
    pub fn standings(&self) -> Vec<PlayerId> {
        let mut players: Vec<PlayerId> = self.joined().collect();
        let has_won = |player| {
            self.ending
                .as_ref()
                .is_some_and(|ending| ending.winners.contains(&player))
        };
        players.sort_by_cached_key(|&player| {
            std::cmp::Reverse((has_won(player), self.is_playing(player), self.rank(player)))
        });
        players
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
        if self.owner(world) != owner {
            self.raids.retain(|&(raided, _)| raided != world);
        }
        self.spaces[world] = Holding {
            owner,
            garrison,
            ..self.spaces[world]
        };
    }

    /// The battles that are declared and have no result yet, postponed ones included.
    pub fn games(&self) -> Vec<Battle> {
        if self.ending.is_some() {
            return Vec::new();
        }
        if self.rules.is_conquest() {
            return self.ordered_games();
        }
        let entered = self.battles.iter().filter(|battle| battle.result.is_none());
        entered.chain(&self.postponed).cloned().collect()
    }
}
