//! What keeps a turn from closing.

use crate::traits::SpecialMissing;
use std::sync::Arc;

use super::battle::Battle;
use crate::army::Held;
use crate::campaign::PlayerId;
use crate::campaign::edit::Key;
use crate::map::SpaceId;
use crate::rules::ChartId;

#[derive(Clone, Debug)]
pub enum Missing {
    Result(Box<Battle>),
    Points(Box<Battle>),
    Die(Die),
    /// The turn says `open = true`.
    KeptOpen,
    /// The turn has nothing but tidying.
    Play,
    Special(Arc<dyn SpecialMissing>),
}

#[derive(Clone, Debug)]
pub struct Die {
    pub step: usize,
    /// The position in the step's `units`. `None` for the step's own die, or a leader who is not listed.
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
    /// The step's own d6, for something such as a "jump".
    Roll {
        dice: u32,
        what: &'static str,
    },
    /// Which of these spaces, of some kind, an army came out at.
    Exit {
        kind: &'static str,
        among: Vec<SpaceId>,
    },
}

impl Wanted {
    pub fn key(&self) -> Key {
        match self {
            Self::Chart(_) => Key::Rolls,
            Self::Lost(_) => Key::Lost,
            Self::Save => Key::Save,
            Self::Roll { .. } => Key::Roll,
            Self::Exit { .. } => Key::Exit,
        }
    }
}

impl<T: SpecialMissing> From<T> for Missing {
    fn from(missing: T) -> Self {
        Self::Special(Arc::new(missing))
    }
}

impl Missing {
    /// The position of the step that lacks it.
    pub fn step(&self) -> Option<usize> {
        match self {
            Self::Result(battle) | Self::Points(battle) => battle.step,
            Self::Die(die) => Some(die.step),
            Self::Special(missing) => missing.step(),
            _ => None,
        }
    }

    pub fn is_die(&self) -> bool {
        match self {
            Self::Special(missing) => missing.is_die(),
            _ => matches!(self, Self::Die(_)),
        }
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
