//! Who might play whom in this round, from the position when it began.

use mwmatching::{Matching, SENTINEL};

use super::view::League;
use crate::campaign::PlayerId;

/// The matching works in 32 bits, and its sums reach some multiples of a weight for each player.
const HEAVIEST: i64 = i32::MAX as i64 / 160;
/// More meetings of one pair than this are not told apart.
const MOST_MEETINGS: u32 = 100;

type Pair = [PlayerId; 2];

#[derive(Clone, Copy, Debug)]
pub struct Fixture {
    pub players: Pair,
    /// What each adds to their army, for holding fewer worlds.
    pub underdog_points: [u32; 2],
    /// The size of each army with that, if the round has a size.
    pub sizes: Option<[u32; 2]>,
}

impl League<'_> {
    /// None once the campaign is over.
    pub fn fixtures(self) -> Vec<Fixture> {
        if self.ending.is_some() {
            return Vec::new();
        }
        let pairs = self.best_pairs().into_iter();
        pairs.map(|pair| self.fixture(pair)).collect()
    }

    /// For any two players, suggested or not.
    pub fn fixture(self, [one, other]: Pair) -> Fixture {
        let underdog_points = [
            self.underdog_points(one, other),
            self.underdog_points(other, one),
        ];
        let sizes = |size: u32| underdog_points.map(|points| size.saturating_add(points));
        Fixture {
            players: [one, other],
            underdog_points,
            sizes: self.round().size.map(sizes),
        }
    }

    fn underdog_points(self, player: PlayerId, opponent: PlayerId) -> u32 {
        let openings = &self.season.round.openings;
        let fewer = openings[opponent]
            .worlds
            .saturating_sub(openings[player].worlds);
        let rules = &self.settings.underdog;
        let points = rules.points.saturating_mul(fewer as u32);
        points.min(rules.most.unwrap_or(points))
    }

    /// Of the largest sets of games, the best by each of the other aims in turn.
    fn best_pairs(self) -> Vec<Pair> {
        let round = &self.season.round;
        let openings = &round.openings;
        let later = |one: PlayerId| self.playing().filter(move |&other| other > one);
        let possible: Vec<Pair> = self
            .playing()
            .flat_map(|one| later(one).map(move |other| [one, other]))
            .filter(|&[one, other]| openings[one].contender != openings[other].contender)
            .collect();

        // A first matching finds how many games one must have had to be left out. Only that need then be weighed.
        let games = |player: PlayerId| i64::from(openings[player].games);
        let fairest = matching(&possible, |[one, other]| games(one) + games(other)).concat();
        let left_out = self.playing().filter(|player| !fairest.contains(player));
        let enough = left_out.map(games).min().unwrap_or(0);
        let surfeit = |player: PlayerId| 1 + (games(player) - enough).signum();

        let meetings =
            |[one, other]: Pair| i64::from(round.earlier_meetings[one][other].min(MOST_MEETINGS));
        let gap = |[one, other]: Pair| (openings[one].points - openings[other].points).abs();
        let greatest = |measure: &dyn Fn(Pair) -> i64| {
            possible.iter().copied().map(measure).max().unwrap_or(0)
        };

        // One step of an aim outweighs all that the lesser aims can add up to.
        let count = (fairest.len() / 2).max(1) as i64;
        let meeting_steps = count * greatest(&meetings) + 1;
        let widest_gap = greatest(&gap).max(1);
        let gap_scale = widest_gap.min(HEAVIEST / (5 * meeting_steps * (count + 1)));
        let gap_steps = count * gap_scale + 1;
        matching(&possible, |pair| {
            let surfeits = surfeit(pair[0]) + surfeit(pair[1]);
            let scaled_gap = i128::from(gap(pair)) * i128::from(gap_scale) / i128::from(widest_gap);
            (surfeits * meeting_steps + meetings(pair)) * gap_steps + scaled_gap as i64
        })
    }
}

/// As many of these pairs as have no player twice, at the least cost.
fn matching(possible: &[Pair], cost: impl Fn(Pair) -> i64) -> Vec<Pair> {
    let edge = |&pair: &Pair| {
        let weight = HEAVIEST - cost(pair).min(HEAVIEST);
        (pair[0].index(), pair[1].index(), weight as i32)
    };
    let mates = Matching::new(possible.iter().map(edge).collect())
        .max_cardinality()
        .solve();
    PlayerId::each(mates)
        .filter(|&(player, mate)| mate != SENTINEL && player.index() < mate)
        .map(|(player, mate)| [player, PlayerId::new(mate)])
        .collect()
}
