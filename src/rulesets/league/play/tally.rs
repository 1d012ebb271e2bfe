//! Points that are committed to worlds, and the placings that they win when the round closes.

use std::cmp::Reverse;

use super::facts::LeagueEvent;
use super::levels;
use super::view::{AsLeague, League};
use crate::campaign::PlayerId;
use crate::map::SpaceId;
use crate::play::Replay;
use crate::rulesets::league::Contest;

/// How one contender stands on a world in this round.
#[derive(Clone, Copy, Debug)]
pub struct Placing {
    pub contender: PlayerId,
    pub points: i64,
    /// From 1. Those who tie all have the lowest place that they share.
    pub place: usize,
    pub is_tied: bool,
    /// The levels that the place is worth.
    pub gain: u32,
}

impl League<'_> {
    /// The points that the contender has on the world in this round.
    pub fn tally_on(self, world: SpaceId, contender: PlayerId) -> i64 {
        let tally = self.season.round.tallies.get(&(world, contender));
        tally.copied().unwrap_or(0)
    }

    /// As they would be if the round closed now, the best first.
    pub fn placings(self, world: SpaceId) -> Vec<Placing> {
        let tallies = self
            .in_contention()
            .map(|contender| (contender, self.tally_on(world, contender)));
        let mut tallies: Vec<(PlayerId, i64)> = tallies.filter(|&(_, points)| points > 0).collect();
        tallies.sort_by_key(|&(_, points)| Reverse(points));
        let mut placings = Vec::new();
        for tied in tallies.chunk_by(|(_, one), (_, other)| one == other) {
            let place = placings.len() + tied.len();
            placings.extend(tied.iter().map(|&(contender, points)| Placing {
                contender,
                points,
                place,
                is_tied: tied.len() > 1,
                gain: self.round().placings.get(place - 1).copied().unwrap_or(0),
            }));
        }
        placings
    }
}

pub fn commit(replay: &mut Replay<'_, '_>, player: PlayerId, world: SpaceId, points: i64) {
    if points == 0 {
        return;
    }
    let contender = replay.out.state.contender_of(player);
    let total = replay.league().tally_on(world, contender) + points;
    replay
        .season()
        .round
        .tallies
        .insert((world, contender), total);
    replay.tell(
        contender,
        LeagueEvent::Tallied {
            world,
            points,
            total,
        },
    );
}

pub fn give_placings(replay: &mut Replay<'_, '_>) {
    if replay.league().settings.contest != Contest::Tally {
        return;
    }
    for world in replay.out.state.map.ids() {
        for placing in replay.league().placings(world) {
            let Placing {
                contender,
                points,
                place,
                is_tied,
                gain,
            } = placing;
            replay.tell(
                contender,
                LeagueEvent::Placed {
                    world,
                    points,
                    place,
                    is_tied,
                },
            );
            levels::raise(replay, world, contender, gain);
        }
    }
    levels::settle_all(replay);
}
