//! A closed turn's result, and the form in which it is stored.

use std::sync::Arc;

use crate::army::{Held, Unit};
use crate::campaign::edit::{self, Address, Edit, Key, Table, Value};
use crate::campaign::{Campaign, PlayerId};
use crate::map::SpaceId;

#[derive(Clone, Debug)]
pub struct Closed {
    pub number: usize,
    pub scores: Vec<(PlayerId, i64)>,
    /// The contenders in their order, and the one who was alone in front. Ties are settled as at the end.
    pub standings: Vec<PlayerId>,
    pub front_runner: Option<PlayerId>,
    /// The side that each player was on.
    pub sides: Vec<Option<PlayerId>>,
    /// The worlds and the units that changed.
    pub owners: Vec<(SpaceId, Option<PlayerId>)>,
    pub units: Vec<(PlayerId, Arc<Unit>)>,
    pub was_settled: bool,
    /// It is not the result that is stored.
    pub differs: bool,
}

pub fn numbers(held: &[Held]) -> Vec<u32> {
    let mut numbers: Vec<u32> = held.iter().map(|held| held.roll.number()).collect();
    numbers.sort_unstable();
    numbers
}

impl Closed {
    /// The change that stores this result in its turn.
    pub fn edit(&self, campaign: &Campaign) -> Edit {
        let scores = self
            .scores
            .iter()
            .map(|&(player, score)| (campaign.player(player), score.into()));
        let owners = self.owners.iter().map(|&(world, owner)| {
            let owner = owner.map_or(Value::from(false), |owner| campaign.player(owner).into());
            (campaign.atlas.hex(world).to_string(), owner)
        });
        let mut result = Table::default();
        result.set(Key::Scores, edit::by_name(scores));
        result.set(Key::Owners, edit::by_name(owners));
        let stored = campaign.turns[self.number - 1].result.as_ref();
        let has_units = campaign
            .players
            .iter()
            .any(|player| !player.units.is_empty());
        if has_units
            || !self.units.is_empty()
            || stored.is_some_and(|stored| stored.value.units.is_some())
        {
            let rows = self
                .units
                .iter()
                .map(|(player, unit)| unit_row(campaign, *player, unit));
            result.set(Key::Units, edit::rows(rows));
        }
        Edit::SetTable(Address::turn(self.number - 1), Key::Result, result)
    }
}

fn unit_row(campaign: &Campaign, player: PlayerId, unit: &Unit) -> Table {
    let can_be_injured = unit.injury_chart(&campaign.rules).is_some() || !unit.injuries.is_empty();
    let mut row = Table::default();
    row.set(Key::Player, campaign.player(player));
    row.set(Key::Name, unit.name());
    row.set(Key::Traits, edit::list(numbers(&unit.traits)));
    if can_be_injured {
        row.set(Key::Injuries, edit::list(numbers(&unit.injuries)));
    }
    row.set(Key::Out, unit.out);
    if unit.dead || (can_be_injured && unit.out > 0) {
        row.set(Key::Dead, unit.dead);
    }
    row
}
