//! Dice: d6, d66, fair picks, and the tables that make a pick on paper.

use std::fmt;

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// Two d6 read as tens and ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct D66(u8);

impl D66 {
    pub fn new(number: u32) -> Option<Self> {
        let is_face = |digit| (1..=6).contains(&digit);
        (is_face(number / 10) && is_face(number % 10)).then_some(Self(number as u8))
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..36).map(Self::nth)
    }

    /// Wraps round after 66.
    pub fn nth(index: usize) -> Self {
        Self((index / 6 % 6 * 10 + index % 6 + 11) as u8)
    }

    /// From 0 for 11 to 35 for 66.
    pub fn index(self) -> usize {
        usize::from((self.0 / 10 - 1) * 6 + self.0 % 10 - 1)
    }

    pub fn number(self) -> u32 {
        u32::from(self.0)
    }
}

impl fmt::Display for D66 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The source of all chance.
pub struct Dice(StdRng);

impl Dice {
    /// The same seed gives the same rolls. The front end supplies one that nobody can foresee.
    pub fn seeded(seed: u64) -> Self {
        Self(StdRng::seed_from_u64(seed))
    }

    /// A number from 0 to `count - 1`. `count` is at least 1.
    pub fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..count)
    }

    /// Dice for each number, whose rolls do not depend on how many the others make.
    pub(crate) fn split(&mut self) -> impl Fn(usize) -> Self + use<> {
        let seed: u64 = self.0.random();
        move |number| Self::seeded(seed.wrapping_add(number as u64))
    }

    pub fn d6(&mut self) -> u32 {
        self.0.random_range(1..=6)
    }

    pub fn d66(&mut self) -> D66 {
        D66::nth(self.below(36))
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len())])
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }
}

/// A fair pick among some things, with the fewest d6 that give enough results.
#[derive(Clone, Copy, Debug)]
pub struct PickTable {
    pub dice: u32,
    things: usize,
    share: usize,
}

impl PickTable {
    pub fn among(things: usize) -> Self {
        let things = things.max(1);
        let dice = (things - 1).max(1).ilog(6) + 1;
        Self {
            dice,
            things,
            share: 6usize.pow(dice) / things,
        }
    }

    /// The results that pick thing number `index`, as in "11–13".
    pub fn range(&self, index: usize) -> String {
        self.results(index * self.share, (index + 1) * self.share - 1)
    }

    /// The results that pick nothing, if there are any.
    pub fn again(&self) -> Option<String> {
        let (used, all) = (self.things * self.share, 6usize.pow(self.dice));
        (used < all).then(|| self.results(used, all - 1))
    }

    /// "d6", "d66", "d666".
    pub fn name(&self) -> String {
        format!("d{}", "6".repeat(self.dice as usize))
    }

    fn results(&self, first: usize, last: usize) -> String {
        let faces = |result: usize| -> String {
            (0..self.dice)
                .rev()
                .map(|place| (result / 6usize.pow(place) % 6 + 1).to_string())
                .collect()
        };
        if first == last {
            faces(first)
        } else {
            format!("{}–{}", faces(first), faces(last))
        }
    }
}
