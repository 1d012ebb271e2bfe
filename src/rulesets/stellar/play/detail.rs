//! What a battle has under the stellar rules.

use crate::army::ArmyId;
use crate::map::SpaceId;
use crate::play::{Battle, Deed};
use crate::rulesets::stellar::AssaultKind;
use crate::traits::Extra;

/// An attack on a world.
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

impl AssaultKind {
    pub(super) fn deed(self) -> Deed {
        Deed::new(match self {
            Self::Assassinate => "assassinate at",
            _ => self.key(),
        })
    }
}

impl Battle {
    pub fn assault(&self) -> Option<&AssaultDetail> {
        self.detail.as_ref()?.find()
    }

    pub(super) fn assault_mut(&mut self) -> Option<&mut AssaultDetail> {
        self.detail.as_mut().map(Extra::get_mut)
    }

    pub(super) fn with_assault(self, assault: AssaultDetail) -> Self {
        Self {
            verb: assault.kind.key(),
            noun: assault.kind.noun(),
            world: Some(assault.world),
            detail: Some(Extra::new(assault)),
            ..self
        }
    }
}
