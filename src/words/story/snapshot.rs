//! How things stood when a turn closed.

use std::cmp::Reverse;

use crate::campaign::{BattleResult, MapChange, PlayerId};
use crate::map::SpaceId;
use crate::play::{Battle, EventKind, Outcome, State};
use crate::rules::KindId;

/// A player's place in the standings.
#[derive(Clone, Debug)]
pub struct Placing {
    /// The player's position in the campaign.
    pub player: PlayerId,
    pub name: String,
    pub score: i64,
    /// Since the turn before.
    pub gain: i64,

    pub conceded: bool,
}

/// A world that changed hands.
#[derive(Clone, Debug)]
pub struct WorldChange {
    pub space: SpaceId,
    pub name: String,
    /// The positions of its old and its new owner.
    pub from: Option<PlayerId>,
    pub to: Option<PlayerId>,
}

#[derive(Clone, Debug)]
pub struct Snapshot {
    /// The turn's number, or 0 for the set-up.
    pub turn: usize,
    pub owners: Vec<Option<PlayerId>>,
    pub kinds: Vec<KindId>,
    /// Of everyone who has joined.
    pub scores: Vec<(PlayerId, i64)>,
}

impl Snapshot {
    pub fn first(outcome: &Outcome<'_>) -> Self {
        let holdings = &outcome.first_holdings;
        Self {
            turn: 0,
            owners: holdings.iter().map(|holding| holding.owner).collect(),
            kinds: holdings.iter().map(|holding| holding.kind).collect(),
            scores: outcome.first_scores.clone(),
        }
    }

    /// When this turn closed.
    pub fn after(outcome: &Outcome<'_>, turn: usize) -> Self {
        let mut snapshot = Self::first(outcome);
        for closed in outcome.closed.iter().take(turn) {
            for event in outcome.events_of(closed.number) {
                match event.what {
                    EventKind::MapChanged(MapChange::Add { kind, .. }) => snapshot.kinds.push(kind),
                    EventKind::MapChanged(MapChange::Kind(space, kind)) => {
                        snapshot.kinds[space] = kind
                    }
                    EventKind::Joined {
                        home: Some(home), ..
                    } => {
                        snapshot.kinds[home] = outcome
                            .state
                            .campaign
                            .rules_in(closed.number)
                            .kind_of_home();
                    }
                    _ => {}
                }
            }
            snapshot.owners.resize(snapshot.kinds.len(), None);
            for &(world, owner) in &closed.owners {
                snapshot.owners[world] = owner;
            }
            snapshot.turn = closed.number;
            snapshot.scores.clone_from(&closed.scores);
        }
        snapshot
    }

    pub fn now(state: &State<'_>) -> Self {
        Self {
            turn: state.turn,
            owners: state.owners(),
            kinds: state.spaces.iter().map(|space| space.kind).collect(),
            scores: state.scores(),
        }
    }

    pub(super) fn changes(&self, outcome: &Outcome<'_>, before: &Self) -> Vec<WorldChange> {
        let change = |(space, &to): (SpaceId, &Option<PlayerId>)| {
            let from = before.owners.get(space.index()).copied().flatten();
            let name = outcome.state.campaign.atlas.label(space);
            (from != to).then(|| WorldChange {
                space,
                name: name.to_owned(),
                from,
                to,
            })
        };
        SpaceId::each(&self.owners).filter_map(change).collect()
    }

    /// From the highest score down, with ties settled as at the end. `gone` are those who have conceded.
    pub fn standings(
        &self,
        outcome: &Outcome<'_>,
        before: &Self,
        gone: &[PlayerId],
    ) -> Vec<Placing> {
        let state = &outcome.state;
        let held = |player| {
            let spaces = SpaceId::all(self.owners.len());
            spaces.filter(move |&space| self.owners[space] == Some(player))
        };
        let placing = |&(player, score): &(PlayerId, i64)| {
            let old = before.scores.iter().find(|old| old.0 == player);
            let old = old.map_or(state.campaign.players[player].score, |old| old.1);
            Placing {
                player,
                name: state.campaign.player(player).to_owned(),
                score,
                gain: score - old,

                conceded: gone.contains(&player),
            }
        };
        let mut placings: Vec<Placing> = self
            .scores
            .iter()
            .filter(|score| state.campaign.is_contender(score.0))
            .map(placing)
            .collect();
        placings.sort_by_cached_key(|placing| {
            let has_centre = held(placing.player).any(|world| state.kind(world).centre);
            Reverse((
                !placing.conceded,
                placing.score,
                has_centre,
                held(placing.player).count(),
            ))
        });
        placings
    }
}

/// The games that were put off, and neither played nor lapsed, by the end of `turn`.
pub fn postponed(outcome: &Outcome<'_>, turn: usize) -> Vec<Battle> {
    let mut waiting: Vec<&Battle> = Vec::new();
    for event in outcome.events.iter().take_while(|event| event.turn <= turn) {
        if let EventKind::Fought(battle) | EventKind::Lapsed(battle) = &event.what {
            waiting.retain(|old| {
                (old.attacker, old.world, old.declared)
                    != (battle.attacker, battle.world, battle.declared)
            });
        }
        if let EventKind::Fought(battle) = &event.what
            && battle.result == Some(BattleResult::Postponed)
        {
            waiting.push(battle);
        }
    }
    waiting.into_iter().cloned().collect()
}
