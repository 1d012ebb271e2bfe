//! How things stood when a turn closed.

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
    /// The contenders, from the first place down.
    order: Vec<PlayerId>,
}

impl Snapshot {
    pub fn first(outcome: &Outcome<'_>) -> Self {
        let holdings = &outcome.first_holdings;
        Self {
            turn: 0,
            owners: holdings.iter().map(|holding| holding.owner).collect(),
            kinds: holdings.iter().map(|holding| holding.kind).collect(),
            scores: outcome.first_scores.clone(),
            order: outcome.first_standings.clone(),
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
            snapshot.order.clone_from(&closed.standings);
        }
        snapshot
    }

    pub fn now(state: &State<'_>) -> Self {
        Self {
            turn: state.turn,
            owners: state.owners(),
            kinds: state.spaces.iter().map(|space| space.kind).collect(),
            scores: state.scores(),
            order: state.standings(),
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
        let campaign = outcome.state.campaign;
        let score_in = |snapshot: &Self, player: PlayerId| {
            let found = snapshot.scores.iter().find(|score| score.0 == player);
            found.map_or(campaign.players[player].score, |score| score.1)
        };
        let placing = |&player: &PlayerId| Placing {
            player,
            name: campaign.player(player).to_owned(),
            score: score_in(self, player),
            gain: score_in(self, player) - score_in(before, player),
            conceded: gone.contains(&player),
        };
        self.order.iter().map(placing).collect()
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
