//! The levels that a space or an adjustment gives.

use super::binder::Binder;
use crate::campaign::Level;
use crate::campaign::file::{LevelKeys, MapChangeKeys};
use crate::input::field::Field;
use crate::map::{Hex, SpaceId};
use crate::problem::Problem;

impl Binder {
    pub fn levels(&mut self, world: SpaceId, keys: &LevelKeys) -> Vec<Level> {
        if !self.campaign.rules.rule_set.has_key("levels") {
            self.only_if_known("levels", keys);
            return Vec::new();
        }
        let mut levels: Vec<Level> = Vec::new();
        for (name, level) in self.get(keys).into_iter().flat_map(|table| &table.value) {
            let Some(level) = self.get(level) else {
                continue;
            };
            let Some(contender) = self.contender(&level.with(name.clone())) else {
                continue;
            };
            if levels.iter().any(|other| other.contender == contender) {
                let name = self.campaign.player(contender);
                let problem = Problem::error(format!("{name} is given two levels here"));
                self.report(level.span, problem.hint("delete one of the two"));
            }
            levels.push(Level {
                span: level.span,
                world,
                contender,
                level: level.value,
            });
        }
        levels
    }

    /// To be called before the turn changes the map, while it can be told which spaces are new.
    pub fn levels_of_new_spaces(&mut self, map: &Field<MapChangeKeys>) -> Vec<Level> {
        let spaces = map.given().and_then(|map| map.value.spaces.given());
        let spaces = spaces.into_iter().flat_map(|spaces| &spaces.value);
        let mut levels = Vec::new();
        for space in spaces.filter_map(Field::given) {
            let keys = &space.value;
            let hex = keys.at.given().and_then(|at| Hex::parse(&at.value).ok());
            let Some(world) = hex.and_then(|hex| self.campaign.atlas.at(hex)) else {
                continue;
            };
            match keys.levels.given() {
                Some(given) if self.map.has(world) => {
                    let problem = Problem::error("only a new space is given its levels here");
                    self.report(given.span, problem.hint("set them in an adjust step"));
                }
                _ => levels.extend(self.levels(world, &keys.levels)),
            }
        }
        levels
    }
}
