//! A fair map for each rule set.

use super::layout::{Layout, Size};
use super::{conquest, search, stellar};
use crate::dice::Dice;
use crate::limits;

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
