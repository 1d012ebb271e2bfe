//! Working out what a turn changed.

use std::sync::Arc;

use super::bookkeeping::Replay;
use super::closed::{Closed, numbers};
use super::refusal::{FaultLevel, Refusal};
use super::state::State;
use crate::army::Unit;
use crate::campaign::{PlayerId, Turn};
use crate::map::SpaceId;

/// How things stood before a turn.
pub struct Baseline {
    owners: Vec<Option<PlayerId>>,
    units: Vec<Vec<Arc<Unit>>>,
}

impl Baseline {
    pub fn of(state: &State<'_>) -> Self {
        Self {
            owners: state.owners(),
            units: state
                .players
                .iter()
                .map(|side| side.units.clone())
                .collect(),
        }
    }

    fn changed_owners(&self, state: &State<'_>) -> Vec<(SpaceId, Option<PlayerId>)> {
        let was = |world: SpaceId| self.owners.get(world.index()).copied().flatten();
        SpaceId::each(state.owners())
            .filter(|&(world, owner)| owner != was(world))
            .collect()
    }

    fn changed_units(&self, state: &State<'_>) -> Vec<(PlayerId, Arc<Unit>)> {
        let mut changed = Vec::new();
        for (player, side) in PlayerId::each(&state.players) {
            let old = &self.units[player];
            for (index, unit) in side.units.iter().enumerate() {
                if old.get(index).is_some_and(|old| Arc::ptr_eq(old, unit)) {
                    continue;
                }
                let was = old.iter().find(|old| old.name() == unit.name());
                if was.map(|old| record(old)).unwrap_or_default() != record(unit) {
                    changed.push((player, Arc::clone(unit)));
                }
            }
        }
        changed
    }
}

fn record(unit: &Unit) -> (Vec<u32>, Vec<u32>, u32, bool) {
    (
        numbers(&unit.traits),
        numbers(&unit.injuries),
        unit.out,
        unit.dead,
    )
}

impl Replay<'_, '_> {
    pub fn record_result(&mut self, turn: &Turn, before: &Baseline) {
        let state = &self.out.state;
        let standings = state.standings();
        let mut closed = Closed {
            number: self.number,
            scores: state.scores(),
            front_runner: state.front_runner(&standings),
            standings,
            sides: state.players.iter().map(|player| player.side).collect(),
            owners: before.changed_owners(state),
            units: before.changed_units(state),
            was_settled: turn.result.is_some(),
            differs: false,
        };
        if let Some(stored) = &turn.result {
            let differences = closed.differences(&stored.value, state.campaign);
            closed.differs = !differences.is_empty();
            let follows_error = self
                .out
                .faults
                .iter()
                .any(|fault| fault.level == FaultLevel::Error);
            if closed.differs && !self.is_in_doubt() && !follows_error {
                self.fault(
                    stored.span,
                    Refusal::Differs(differences),
                    FaultLevel::Drift,
                );
            }
        }
        self.out.closed.push(closed);
    }
}
