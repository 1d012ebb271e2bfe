//! The actions that name a unit: an exploration, a starting world's rule, and an assassination.

use crate::army::{Facing, Unit};
use crate::campaign::PlayerId;
use crate::campaign::edit::Key;
use crate::play::{Battle, State, Stellar};
use crate::problem::Problem;
use crate::record::choices;
use crate::record::interview::{Asked, Interview};
use crate::record::query::Query;
use crate::rules::StartId;

impl Interview<'_> {
    /// The name of one of the player's units.
    pub fn unit_of(
        &mut self,
        prompt: &str,
        state: &State<'_>,
        player: PlayerId,
        suits: impl Fn(&Unit) -> bool,
    ) -> Asked<String> {
        let units = choices::units(state, player);
        if units.is_empty() {
            let message = format!("{} has no unit to choose", state.campaign.player(player));
            return Err(Problem::error(message)
                .hint("import the army's list first")
                .into());
        }
        let unit = self.ask(Query::among(prompt, units, |unit| suits(unit)))?;
        Ok(unit.name().to_owned())
    }

    pub(super) fn target(&mut self, stellar: Stellar<'_>, battle: &Battle) -> Asked<String> {
        let Some(&defence) = stellar.forces(battle).get(1) else {
            return Err(Problem::error("nobody else holds that world, so it has no target").into());
        };
        self.unit_of("Target", &stellar, defence.player, |unit| {
            defence.can_field(unit).is_ok()
        })
    }

    pub(super) fn explore(
        &mut self,
        stellar: Stellar<'_>,
        player: PlayerId,
        position: usize,
    ) -> Asked {
        let unit = self.unit_of("Unit", &stellar, player, |unit| {
            stellar.can_explore(unit).is_ok()
        })?;
        self.add_step(position, player, "explore", vec![(Key::Unit, unit.into())])
    }

    pub(super) fn use_rule(
        &mut self,
        stellar: Stellar<'_>,
        player: PlayerId,
        rule: StartId,
        position: usize,
    ) -> Asked {
        let Some((key, start)) = stellar.settings.starts.get_index(rule.index()) else {
            return Ok(());
        };
        let mut keys = vec![(Key::Rule, key.into())];
        if start.takes_unit() {
            let suits = |unit: &Unit| stellar.can_use_on(player, start, unit).is_ok();
            keys.push((
                Key::Unit,
                self.unit_of("Unit", &stellar, player, suits)?.into(),
            ));
        }
        if start.takes_facing() && stellar.rules.edition.terms().has_armour {
            keys.push((
                Key::Facing,
                self.ask(Query::word("Facing", Facing::ALL.map(Facing::key)))?
                    .into(),
            ));
        }
        self.add_step(position, player, "use", keys)
    }
}
