//! A game between two players, declared or played.

use crate::campaign::{BattleResult, PlayerId};
use crate::input::numbers::counted;
use crate::map::SpaceId;
use crate::traits::Extra;

#[derive(Clone, Debug)]
pub struct Battle {
    pub attacker: PlayerId,
    /// Unknown only for an attack that was refused or allowed.
    pub defender: Option<PlayerId>,
    pub points: Option<u32>,
    pub mission: Option<String>,
    pub result: Option<BattleResult>,
    pub forfeit: bool,
    /// It is for the story alone, and counts for nothing.
    pub friendly: bool,
    /// The number of the turn in which it was declared.
    pub declared: usize,
    /// Its position among its turn's steps, if it is there.
    pub step: Option<usize>,
    /// Its step's `do`.
    pub verb: &'static str,
    /// What it is called, as in "invasion".
    pub noun: &'static str,
    /// Those who fought beside the attacker, and beside the defender.
    pub attacking_allies: Vec<PlayerId>,
    pub defending_allies: Vec<PlayerId>,
    /// The world that it is fought over.
    pub world: Option<SpaceId>,
    /// The world that was taken after it.
    pub captured: Option<SpaceId>,
    pub detail: Option<Extra>,
}

impl Battle {
    pub fn new(
        attacker: PlayerId,
        defender: Option<PlayerId>,
        declared: usize,
        verb: &'static str,
    ) -> Self {
        Self {
            attacker,
            defender,
            points: None,
            mission: None,
            result: None,
            forfeit: false,
            friendly: false,
            declared,
            step: None,
            verb,
            noun: verb,
            attacking_allies: Vec::new(),
            defending_allies: Vec::new(),
            world: None,
            captured: None,
            detail: None,
        }
    }

    /// Its mission and its size, as far as they are known.
    pub fn mission_and_size(&self) -> Vec<String> {
        let size = self.points.map(|points| counted(points, "point"));
        self.mission.iter().cloned().chain(size).collect()
    }

    /// The attacker and their allies.
    pub fn attackers(&self) -> Vec<PlayerId> {
        [&[self.attacker], &self.attacking_allies[..]].concat()
    }

    pub fn defenders(&self) -> Vec<PlayerId> {
        [self.defender.as_slice(), &self.defending_allies].concat()
    }

    pub fn players(&self) -> Vec<PlayerId> {
        [self.attackers(), self.defenders()].concat()
    }

    /// The attacker, and then the defender.
    pub fn sides(&self) -> Vec<PlayerId> {
        [self.attacker].into_iter().chain(self.defender).collect()
    }

    pub fn involves(&self, player: PlayerId) -> bool {
        self.players().contains(&player)
    }

    /// The winner and the loser.
    pub fn decision(&self) -> Option<(PlayerId, PlayerId)> {
        match self.result? {
            BattleResult::Won => Some((self.attacker, self.defender?)),
            BattleResult::Lost => Some((self.defender?, self.attacker)),
            _ => None,
        }
    }
}
