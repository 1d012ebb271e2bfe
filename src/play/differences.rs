//! Comparing a closed turn's result with the one that is stored.

use std::sync::Arc;

use super::closed::{Closed, numbers};
use crate::army::Unit;
use crate::campaign::{Campaign, PlayerId, TurnResult, UnitResult};
use crate::input::names;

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

impl Closed {
    pub fn differences(&self, stored: &TurnResult, campaign: &Campaign) -> Vec<Difference> {
        let mut differences = Vec::new();
        for (player, &stored) in &stored.scores {
            let now = self
                .scores
                .iter()
                .find(|(id, _)| names::same(campaign.player(*id), player))
                .map(|&(_, score)| score);
            if now != Some(stored) {
                differences.push(Difference::Score {
                    player: player.clone(),
                    stored,
                    now,
                });
            }
        }
        if let Some(owners) = &stored.owners {
            let name =
                |owner: Option<PlayerId>| owner.map(|owner| campaign.player(owner).to_owned());
            let mut unmatched = self.owners.clone();
            for (typed, stored) in owners {
                let world = campaign.atlas.find(typed);
                let stored = stored.name(|name| campaign.find_contender(name).is_ok());
                let now = unmatched
                    .iter()
                    .position(|&(changed, _)| Some(changed) == world)
                    .map(|index| name(unmatched.remove(index).1));
                if !now.as_ref().is_some_and(|now| {
                    names::same(
                        now.as_deref().unwrap_or_default(),
                        stored.unwrap_or_default(),
                    )
                }) {
                    let world = world
                        .map_or(typed.as_str(), |world| campaign.atlas.label(world))
                        .to_owned();
                    differences.push(Difference::Owner {
                        world,
                        stored: Some(stored.map(str::to_owned)),
                        now,
                    });
                }
            }
            let new = |(world, owner)| Difference::Owner {
                world: campaign.atlas.label(world).to_owned(),
                stored: None,
                now: Some(name(owner)),
            };
            differences.extend(unmatched.into_iter().map(new));
        }
        if let Some(units) = &stored.units {
            let mut unmatched: Vec<_> = self.units.iter().collect();
            for stored in units {
                let is_it = |(player, unit): &&(PlayerId, Arc<Unit>)| {
                    names::same(unit.name(), &stored.name)
                        && names::same(campaign.player(*player), &stored.player)
                };
                match unmatched.iter().position(is_it) {
                    Some(index) => {
                        differences.extend(unit_differences(stored, &unmatched.remove(index).1))
                    }
                    None => differences.push(Difference::UnitChanged {
                        name: stored.name.clone(),
                        now: false,
                    }),
                }
            }
            differences.extend(
                unmatched
                    .into_iter()
                    .map(|(_, unit)| Difference::UnitChanged {
                        name: unit.name().to_owned(),
                        now: true,
                    }),
            );
        }
        differences
    }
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
        differ(
            "traits",
            sorted(&stored.traits),
            numbers(&unit.traits),
            unit,
        ),
        differ(
            "injuries",
            sorted(&stored.injuries),
            numbers(&unit.injuries),
            unit,
        ),
        differ("out", stored.out, unit.out, unit),
        differ("dead", stored.dead, unit.dead, unit),
    ];
    found.into_iter().flatten().collect()
}
