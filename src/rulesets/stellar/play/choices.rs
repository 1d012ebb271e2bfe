//! The one list of what an army may do, which order forms, questions and hints all show.

use std::collections::HashSet;

use super::view::Stellar;
use crate::army::ArmyId;
use crate::campaign::PlayerId;
use crate::map::SpaceId;
use crate::rulesets::stellar::AssaultKind;

/// What an army does for AP.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Act {
    Move,
    Claim,
    Assault(AssaultKind),
    Jump,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub act: Act,
    /// Where it moves or jumps to, or the world that it claims or attacks.
    pub space: SpaceId,
    /// Each space entered on the cheapest way to where it does that.
    pub path: Vec<SpaceId>,
    /// In AP, the way there included.
    pub cost: u32,
}

impl Act {
    pub const ALL: [Self; 6] = [
        Self::Move,
        Self::Claim,
        Self::Assault(AssaultKind::Invade),
        Self::Assault(AssaultKind::Raid),
        Self::Assault(AssaultKind::Assassinate),
        Self::Jump,
    ];

    /// Its step's `do`.
    pub fn verb(self) -> &'static str {
        match self {
            Self::Move => "move",
            Self::Claim => "claim",
            Self::Assault(kind) => kind.key(),
            Self::Jump => "jump",
        }
    }
}

impl Stellar<'_> {
    /// All that the army can do with `ap`, moving first where it must. The nearest come first.
    pub fn choices_within(self, player: PlayerId, army: ArmyId, ap: u32) -> Vec<Choice> {
        let mut choices = Vec::new();
        let mut attacked = HashSet::new();
        for way in self.ways(player, army, ap) {
            for act in Act::ALL {
                let cost = way.cost.saturating_add(self.cost_of(act));
                if cost > ap || (act == Act::Move && way.path.is_empty()) {
                    continue;
                }
                for space in self.spaces_for(act, player, army, way.to) {
                    if !matches!(act, Act::Assault(_)) || attacked.insert((act, space)) {
                        choices.push(Choice {
                            act,
                            space,
                            path: way.path.clone(),
                            cost,
                        });
                    }
                }
            }
        }
        choices
    }

    /// What the army can do as its next step, with the AP that are left.
    pub fn choices(self, player: PlayerId, army: ArmyId) -> Vec<Choice> {
        let mut choices = self.choices_within(player, army, self.ap_left(player));
        choices.retain(|choice| choice.act == Act::Move || choice.path.is_empty());
        choices
    }

    /// Beyond that of getting there.
    fn cost_of(self, act: Act) -> u32 {
        let costs = self.settings.costs;
        match act {
            Act::Move => 0,
            Act::Claim => costs.claim,
            Act::Assault(_) => costs.attack,
            Act::Jump => costs.jump,
        }
    }

    fn spaces_for(self, act: Act, player: PlayerId, army: ArmyId, at: SpaceId) -> Vec<SpaceId> {
        match act {
            Act::Move => vec![at],
            Act::Claim if self.can_claim_from(army, at, at).is_ok() => vec![at],
            Act::Assault(kind) => self.targets(player, (army, at), kind),
            Act::Jump if self.powers(at).rift => self.other_rifts(at),
            Act::Claim | Act::Jump => Vec::new(),
        }
    }
}
