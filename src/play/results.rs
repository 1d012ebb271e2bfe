//! A closed turn's result: working it out, and comparing it with the one that is stored.

use std::sync::Arc;

use toml_edit::{InlineTable, Value};

use super::replay::Replay;
use super::{Refusal, Standing, State};
use crate::army::{Held, Unit};
use crate::campaign::edit::{self, Address, Edit};
use crate::campaign::{Campaign, PlayerId, Turn, TurnResult, UnitResult};
use crate::input::names;
use crate::map::SpaceId;

/// How things stood before a turn.
pub(super) struct Baseline {
    owners: Vec<Option<PlayerId>>,
    units: Vec<Vec<Arc<Unit>>>,
}

impl Baseline {
    pub fn of(state: &State<'_>) -> Self {
        let owners = state.spaces.iter().map(|space| space.owner).collect();
        Self { owners, units: state.players.iter().map(|side| side.units.clone()).collect() }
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

/// One way in which a stored result no longer holds.
#[derive(Clone, Debug)]
pub enum Difference {
    Score {
        player: String,
        stored: i64,
        now: Option<i64>,
    },
    /// `None` is no change, and `Some(None)` a change to no owner.
    Owner {
        world: String,
        stored: Option<Option<String>>,
        now: Option<Option<String>>,
    },
    Unit {
        name: String,
        key: &'static str,
        stored: String,
        now: String,
    },
    UnitChanged {
        name: String,
        now: bool,
    },
}

fn numbers(held: &[Held]) -> Vec<u32> {
    let mut numbers: Vec<u32> = held.iter().map(|held| held.roll.number()).collect();
    numbers.sort_unstable();
    numbers
}

fn record(unit: &Unit) -> (Vec<u32>, Vec<u32>, u32, bool) {
    (numbers(&unit.traits), numbers(&unit.injuries), unit.out, unit.dead)
}

impl Replay<'_, '_> {
    pub(super) fn record_result(&mut self, turn: &Turn, before: &Baseline) {
        let state = &self.out.state;
        let moved = (0..state.spaces.len()).filter(|&world| state.owner(world) != before.owners[world]);
        let mut units = Vec::new();
        for (player, side) in state.players.iter().enumerate() {
            let old = &before.units[player];
            for (index, unit) in side.units.iter().enumerate() {
                let was =
                    || old.iter().find(|old| old.name() == unit.name()).map(|old| record(old)).unwrap_or_default();
                if !old.get(index).is_some_and(|old| Arc::ptr_eq(old, unit)) && was() != record(unit) {
                    units.push((player, Arc::clone(unit)));
                }
            }
        }
        let mut closed = Closed {
            number: self.number,
            scores: state.joined().map(|player| (player, state.score(player))).collect(),
            owners: moved.map(|world| (world, state.owner(world))).collect(),
            units,
            was_settled: turn.result.is_some(),
            differs: false,
        };
        if let Some(stored) = &turn.result {
            let differences = closed.differences(&stored.value, state.campaign);
            closed.differs = !differences.is_empty();
            let follows_error = self.out.faults.iter().any(|fault| fault.standing == Standing::Error);
            if closed.differs && !self.is_in_doubt() && !follows_error {
                self.fault(stored.span, Refusal::Differs(differences), Standing::Drift);
            }
        }
        self.out.closed.push(closed);
    }
}

impl Closed {
    fn differences(&self, stored: &TurnResult, campaign: &Campaign) -> Vec<Difference> {
        let mut differences = Vec::new();
        for (player, &stored) in &stored.scores {
            let now =
                self.scores.iter().find(|(id, _)| names::same(campaign.player(*id), player)).map(|&(_, score)| score);
            if now != Some(stored) {
                differences.push(Difference::Score { player: player.clone(), stored, now });
            }
        }
        if let Some(owners) = &stored.owners {
            let name = |owner: Option<PlayerId>| owner.map(|owner| campaign.player(owner).to_owned());
            let mut unmatched = self.owners.clone();
            for (typed, stored) in owners {
                let world = campaign.map.find(typed);
                let now = unmatched
                    .iter()
                    .position(|&(changed, _)| Some(changed) == world)
                    .map(|index| name(unmatched.remove(index).1));
                if !now.as_ref().is_some_and(|now| {
                    names::same(now.as_deref().unwrap_or_default(), stored.0.as_deref().unwrap_or_default())
                }) {
                    let world = world.map_or(typed.as_str(), |world| campaign.map.label(world)).to_owned();
                    differences.push(Difference::Owner { world, stored: Some(stored.0.clone()), now });
                }
            }
            let new = |(world, owner)| Difference::Owner {
                world: campaign.map.label(world).to_owned(),
                stored: None,
                now: Some(name(owner)),
            };
            differences.extend(unmatched.into_iter().map(new));
        }
        if let Some(units) = &stored.units {
            let mut unmatched: Vec<_> = self.units.iter().collect();
            for stored in units {
                let is_it = |(player, unit): &&(PlayerId, Arc<Unit>)| {
                    names::same(unit.name(), &stored.name) && names::same(campaign.player(*player), &stored.player)
                };
                match unmatched.iter().position(is_it) {
                    Some(index) => differences.extend(unit_differences(stored, &unmatched.remove(index).1)),
                    None => differences.push(Difference::UnitChanged { name: stored.name.clone(), now: false }),
                }
            }
            differences.extend(
                unmatched
                    .into_iter()
                    .map(|(_, unit)| Difference::UnitChanged { name: unit.name().to_owned(), now: true }),
            );
        }
        differences
    }

    /// The change that stores this result in its turn.
    pub fn edit(&self, campaign: &Campaign) -> Edit {
        let scores = edit::table(self.scores.iter().map(|&(player, score)| (campaign.player(player), score.into())));
        let owner = |owner: Option<PlayerId>| owner.map_or(Value::from(false), |owner| campaign.player(owner).into());
        let owners: InlineTable =
            self.owners.iter().map(|&(world, to)| (campaign.map.hex(world).to_string(), owner(to))).collect();
        let mut result = edit::table([("scores", scores.into()), ("owners", owners.into())]);
        let stored = campaign.turns[self.number - 1].result.as_ref();
        let has_units = campaign.players.iter().any(|player| !player.units.is_empty());
        if has_units || !self.units.is_empty() || stored.is_some_and(|stored| stored.value.units.is_some()) {
            result
                .insert("units", edit::rows(self.units.iter().map(|(player, unit)| unit_row(campaign, *player, unit))));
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

fn unit_differences(stored: &UnitResult, unit: &Unit) -> Vec<Difference> {
    fn differ<T: PartialEq + std::fmt::Debug>(
        key: &'static str,
        stored: Option<T>,
        now: T,
        unit: &Unit,
    ) -> Option<Difference> {
        let stored = stored.filter(|stored| *stored != now)?;
        Some(Difference::Unit {
            name: unit.name().to_owned(),
            key,
            stored: format!("{stored:?}"),
            now: format!("{now:?}"),
        })
    }
    let sorted = |list: &Option<Vec<u32>>| {
        let mut list = list.clone()?;
        list.sort_unstable();
        Some(list)
    };
    let found = [
        differ("traits", sorted(&stored.traits), numbers(&unit.traits), unit),
        differ("injuries", sorted(&stored.injuries), numbers(&unit.injuries), unit),
        differ("out", stored.out, unit.out, unit),
        differ("dead", stored.dead, unit.dead, unit),
    ];
    found.into_iter().flatten().collect()
}
