//! A closed turn's result: working it out, and the form in which it is stored.

use std::sync::Arc;

use toml_edit::{InlineTable, Value};

use super::replay::Replay;
use super::{FaultLevel, Refusal, State};
use crate::army::{Held, Unit};
use crate::campaign::edit::{self, Address, Edit};
use crate::campaign::{Campaign, PlayerId, Turn};
use crate::map::SpaceId;

/// How things stood before a turn.
pub(super) struct Baseline {
    owners: Vec<Option<PlayerId>>,
    units: Vec<Vec<Arc<Unit>>>,
}

impl Baseline {
    pub fn of(state: &State<'_>) -> Self {
        let owners = state.spaces.iter().map(|space| space.owner).collect();
        Self {
            owners,
            units: state
                .players
                .iter()
                .map(|side| side.units.clone())
                .collect(),
        }
    }
}

#[derive(Debug)]
pub struct Closed {
    pub number: usize,
    pub scores: Vec<(PlayerId, i64)>,
    /// The worlds and the units that changed.
    pub owners: Vec<(SpaceId, Option<PlayerId>)>,
    pub units: Vec<(PlayerId, Arc<Unit>)>,
    pub was_settled: bool,
    /// It is not the result that is stored.
    pub differs: bool,
}

pub(super) fn numbers(held: &[Held]) -> Vec<u32> {
    let mut numbers: Vec<u32> = held.iter().map(|held| held.roll.number()).collect();
    numbers.sort_unstable();
    numbers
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
    pub(super) fn record_result(&mut self, turn: &Turn, before: &Baseline) {
        let state = &self.out.state;
        let moved =
            (0..state.spaces.len()).filter(|&world| state.owner(world) != before.owners[world]);
        let mut units = Vec::new();
        for (player, side) in state.players.iter().enumerate() {
            let old = &before.units[player];
            for (index, unit) in side.units.iter().enumerate() {
                let was = || {
                    old.iter()
                        .find(|old| old.name() == unit.name())
                        .map(|old| record(old))
                        .unwrap_or_default()
                };
                if !old.get(index).is_some_and(|old| Arc::ptr_eq(old, unit))
                    && was() != record(unit)
                {
                    units.push((player, Arc::clone(unit)));
                }
            }
        }
        let mut closed = Closed {
            number: self.number,
            scores: state
                .joined()
                .map(|player| (player, state.score(player)))
                .collect(),
            owners: moved.map(|world| (world, state.owner(world))).collect(),
            units,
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

impl Closed {
    /// The change that stores this result in its turn.
    pub fn edit(&self, campaign: &Campaign) -> Edit {
        let scores = edit::table(
            self.scores
                .iter()
                .map(|&(player, score)| (campaign.player(player), score.into())),
        );
        let owner = |owner: Option<PlayerId>| {
            owner.map_or(Value::from(false), |owner| campaign.player(owner).into())
        };
        let owners: InlineTable = self
            .owners
            .iter()
            .map(|&(world, to)| (campaign.map.hex(world).to_string(), owner(to)))
            .collect();
        let mut result = edit::table([("scores", scores.into()), ("owners", owners.into())]);
        let stored = campaign.turns[self.number - 1].result.as_ref();
        let has_units = campaign
            .players
            .iter()
            .any(|player| !player.units.is_empty());
        if has_units
            || !self.units.is_empty()
            || stored.is_some_and(|stored| stored.value.units.is_some())
        {
            result.insert(
                "units",
                edit::rows(
                    self.units
                        .iter()
                        .map(|(player, unit)| unit_row(campaign, *player, unit)),
                ),
            );
        }
        Edit::SetTable(Address::turn(self.number - 1), "result", result)
    }
}

fn unit_row(campaign: &Campaign, player: PlayerId, unit: &Unit) -> InlineTable {
    let list = |held: &[Held]| edit::list(numbers(held).into_iter().map(i64::from));
    let can_be_injured = unit.injury_chart(&campaign.rules).is_some() || !unit.injuries.is_empty();
    let keys = [
        Some(("player", campaign.player(player).into())),
        Some(("name", unit.name().into())),
        Some(("traits", list(&unit.traits))),
        can_be_injured.then(|| ("injuries", list(&unit.injuries))),
        Some(("out", i64::from(unit.out).into())),
        (unit.dead || can_be_injured && unit.out > 0).then(|| ("dead", unit.dead.into())),
    ];
    edit::table(keys.into_iter().flatten())
}
