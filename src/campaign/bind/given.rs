//! A step being bound, and the keys that several kinds of step share.

use super::binder::Binder;
use crate::army::ArmyId;
use crate::campaign::PlayerId;
use crate::campaign::file::StepKeys;
use crate::input::field::{At, Field};
use crate::input::names;
use crate::map::SpaceId;
use crate::problem::Problem;
use crate::rules::Rules;

/// A step being bound.
#[derive(Clone, Copy)]
pub struct Given<'f> {
    pub keys: &'f StepKeys,
    pub table: At<&'static str>,
    pub player: PlayerId,
    pub rules: &'f Rules,
}

impl Binder {
    pub fn world_of(&mut self, given: Given<'_>) -> Option<At<SpaceId>> {
        let typed = self.need(
            &given.keys.world,
            given.table,
            "world = \"its name or hex\"",
        )?;
        self.space(typed)
    }

    pub fn unit_of(&mut self, given: Given<'_>) -> Option<At<String>> {
        self.need(&given.keys.unit, given.table, "unit = \"its name\"")
            .cloned()
    }

    pub fn acting_army(&mut self, given: Given<'_>) -> Option<ArmyId> {
        let player = &self.campaign.players[given.player];
        let armies: Vec<String> = player
            .armies
            .iter()
            .map(|army| format!("\"{}\"", army.name))
            .collect();
        match (&given.keys.army, armies.len()) {
            (Field::Absent, 1) => Some(ArmyId::FIRST),
            (Field::Absent, 0) => {
                let problem = Problem::error(format!("{} has no army", player.name));
                self.report(
                    given.table.span,
                    problem.hint("add a [[player.army]] with a name under the player"),
                );
                None
            }
            (army, _) => {
                let typed = self.need(
                    army,
                    given.table,
                    &format!("army = {}", names::list(&armies, "or")),
                )?;
                self.army(given.player, typed)
            }
        }
    }
}
