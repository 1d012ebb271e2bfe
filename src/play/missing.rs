//! What keeps a turn from closing.

use super::Battle;
use crate::army::Held;
use crate::campaign::PlayerId;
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
    pub fn key(&self) -> &'static str {
        match self {
            Self::Chart(_) => "rolls",
            Self::Lost(_) => "lost",
            Self::Save => "save",
            Self::Jump | Self::Explore => "roll",
            Self::Exit(_) => "exit",
        }
    }
}

impl Missing {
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
