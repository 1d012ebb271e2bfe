//! What keeps a turn from closing.

use super::battle::Battle;
use crate::army::Held;
use crate::campaign::PlayerId;
use crate::campaign::edit::Key;
use crate::map::SpaceId;
use crate::rules::ChartId;

#[derive(Clone, Debug)]
pub enum Missing {
    Orders(PlayerId),
    Order,
    Storm,
    Result(Box<Battle>),
    Points(Box<Battle>),
    Capture {
        step: usize,
        winner: PlayerId,
        legal: Vec<SpaceId>,
    },
    Die(Die),
    /// The turn says `open = true`.
    KeptOpen,
    /// The turn has nothing but tidying.
    Play,
}

#[derive(Clone, Debug)]
pub struct Die {
    pub step: usize,
    /// The position in the step's `units`. `None` for the step's own die, or a War Master who is not listed.
    pub entry: Option<usize>,
    pub player: PlayerId,
    /// The unit or army that it is for.
    pub name: String,
    pub wanted: Wanted,
    /// It is the next of a list that the table began, which the resolver never finishes.
    pub must_be_typed: bool,
}

#[derive(Clone, Debug)]
pub enum Wanted {
    Chart(ChartId),
    Lost(Vec<Held>),
    Save,
    Jump,
    Exit(Vec<SpaceId>),
    Explore,
}

impl Wanted {
    pub fn key(&self) -> Key {
        match self {
            Self::Chart(_) => Key::Rolls,
            Self::Lost(_) => Key::Lost,
            Self::Save => Key::Save,
            Self::Jump | Self::Explore => Key::Roll,
            Self::Exit(_) => Key::Exit,
        }
    }
}

impl Missing {
    /// The position of the step that lacks it.
    pub fn step(&self) -> Option<usize> {
        match self {
            Self::Result(battle) | Self::Points(battle) => battle.step,
            Self::Capture { step, .. } | Self::Die(Die { step, .. }) => Some(*step),
            _ => None,
        }
    }

    pub fn is_die(&self) -> bool {
        matches!(self, Self::Order | Self::Storm | Self::Die(_))
    }

    pub fn resolver_could_roll(&self) -> bool {
        self.is_die()
            && !matches!(
                self,
                Self::Die(Die {
                    must_be_typed: true,
                    ..
                })
            )
    }
}
