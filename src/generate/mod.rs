//! New campaigns: fair maps, and names for their worlds.
//!
//! A map is drafted in stages: an `outline` with the homes on it, `lanes` for a star chart, then a `deal` of the
//! kinds. `search` candidates until one is fair.

pub mod balance;
mod candidate;
mod conquest;
mod deal;
mod grid;
mod lanes;
mod names;
pub mod opening;
mod outline;
mod search;
mod stellar;
#[cfg(test)]
mod tests;

use crate::dice::Dice;
use crate::limits;
use crate::map::{Map, SpaceId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Size {
    Small,
    #[default]
    Medium,
    Large,
}

/// A generated map. Its spaces are in column then row order, from column A and row 1.
#[derive(Clone, Debug)]
pub struct Layout {
    pub map: Map,
    /// Each space's kind, as its key in the rule pack.
    pub kinds: Vec<&'static str>,
    /// One for each player, clockwise.
    pub homes: Vec<SpaceId>,
}

/// A hex map around Holy Terra. `score` is what a kind of world is worth.
///
/// With the rule pack's own scores the map is always fair. With others it is the fairest found.
pub fn conquest(
    players: usize,
    size: Size,
    score: impl Fn(&str) -> u32,
    dice: &mut Dice,
) -> Layout {
    search::fair(dice, |dice| {
        conquest::candidate(within_limits(players), size, &score, dice)
    })
    .named(dice)
}

/// A star chart around the Core, as fair as a map from [`conquest()`].
pub fn stellar(players: usize, size: Size, score: impl Fn(&str) -> u32, dice: &mut Dice) -> Layout {
    search::fair(dice, |dice| {
        stellar::candidate(within_limits(players), size, &score, dice)
    })
    .named(dice)
}

fn within_limits(players: usize) -> usize {
    players.clamp(*limits::PLAYERS.start(), *limits::PLAYERS.end())
}
