//! A game between two players, declared or played.

use crate::army::ArmyId;
use crate::campaign::{AssaultKind, BattleResult, PlayerId};
use crate::map::SpaceId;

#[derive(Clone, Debug)]
pub struct Battle {
    pub attacker: PlayerId,
    /// Unknown only for an attack that was refused or allowed.
    pub defender: Option<PlayerId>,
    pub points: Option<u32>,
    pub mission: Option<String>,
    pub result: Option<BattleResult>,
    pub forfeit: bool,
    /// The number of the turn in which it was declared.
    pub declared: usize,
    /// Its position among its turn's steps, if it is there.
    pub step: Option<usize>,
    pub detail: BattleDetail,
}

#[derive(Clone, Debug)]
pub enum BattleDetail {
    /// Conquest's attack on a player.
    Attack {
        captured: Option<SpaceId>,
    },
    Assault(AssaultDetail),
}

/// Stellar's attack on a world.
#[derive(Clone, Debug)]
pub struct AssaultDetail {
    pub kind: AssaultKind,
    /// The attacker's and the defender's.
    pub armies: [ArmyId; 2],
    pub world: SpaceId,
    /// Where the attacker stood.
    pub from: SpaceId,
    pub seize: Option<u32>,
    pub target: Option<String>,
}

impl Battle {
    pub(super) fn new(
        attacker: PlayerId,
        defender: Option<PlayerId>,
        declared: usize,
        detail: BattleDetail,
    ) -> Self {
        Self {
            attacker,
            defender,
            points: None,
            mission: None,
            result: None,
            forfeit: false,
            declared,
            step: None,
            detail,
        }
    }

    pub fn assault(&self) -> Option<&AssaultDetail> {
        match &self.detail {
            BattleDetail::Attack { .. } => None,
            BattleDetail::Assault(assault) => Some(assault),
        }
    }

    pub(super) fn assault_mut(&mut self) -> Option<&mut AssaultDetail> {
        match &mut self.detail {
            BattleDetail::Attack { .. } => None,
            BattleDetail::Assault(assault) => Some(assault),
        }
    }

    /// The world that an assault is on.
    pub fn world(&self) -> Option<SpaceId> {
        self.assault().map(|assault| assault.world)
    }

    /// The world that was taken after an attack.
    pub fn captured(&self) -> Option<SpaceId> {
        match self.detail {
            BattleDetail::Attack { captured } => captured,
            BattleDetail::Assault(_) => None,
        }
    }

    /// Its step's `do`.
    pub fn verb(&self) -> &'static str {
        self.assault()
            .map_or("attack", |assault| assault.kind.key())
    }

    /// The attacker, and then the defender.
    pub fn sides(&self) -> Vec<PlayerId> {
        [self.attacker].into_iter().chain(self.defender).collect()
    }

    pub fn involves(&self, player: PlayerId) -> bool {
        self.attacker == player || self.defender == Some(player)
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
