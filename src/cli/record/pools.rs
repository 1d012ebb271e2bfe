//! Tidying a pool: replacements, upgrades and a new War Master.

use toml_edit::InlineTable;

use super::battle::fight;
use super::interview::{Asked, Choices, Interview, Keys, read_count, read_name, read_text, words};
use crate::army::Unit;
use crate::campaign::{PlayerId, edit};
use crate::play::State;
use crate::rules::UnitKind;

#[derive(Clone)]
enum Change {
    Replace(String),
    Upgrade(String),
    Heir,
}

/// Each change, with whether the rules allow it.
fn changes(state: &State<'_>, player: PlayerId) -> Choices<(PlayerId, Change, bool)> {
    let who = state.campaign.player(player);
    let of_unit = |unit: &Unit| {
        let name = unit.name();
        [
            (
                format!("{name} ({who}): replace"),
                (
                    player,
                    Change::Replace(name.into()),
                    state.can_replace(unit).is_ok(),
                ),
            ),
            (
                format!("{name} ({who}): upgrade"),
                (
                    player,
                    Change::Upgrade(name.into()),
                    state.can_upgrade(unit).is_ok(),
                ),
            ),
        ]
    };
    let leader = state.war_master(player).map(|leader| {
        let label = format!("{} ({who}): name a new War Master", leader.name());
        (
            label,
            (player, Change::Heir, state.can_name_heir(player).is_ok()),
        )
    });
    state
        .units(player)
        .filter(|unit| unit.war_master.is_none())
        .flat_map(of_unit)
        .chain(leader)
        .collect()
}

impl Interview<'_, '_> {
    /// Where a step that costs nothing goes: after the games that were played, and before those still to come.
    pub fn free_position(&self) -> usize {
        let (steps, from) = (
            self.draft.steps(),
            self.last_played().map_or(0, |step| step + 1),
        );
        (from..steps.len())
            .find(|&step| fight(&steps[step]).is_some())
            .unwrap_or(steps.len())
    }

    fn pool_changes(&self) -> Choices<(PlayerId, Change, bool)> {
        let state = self.draft.before(self.free_position());
        state
            .playing()
            .flat_map(|player| changes(&state, player))
            .collect()
    }

    pub fn can_tidy_pools(&self) -> bool {
        self.pool_changes()
            .iter()
            .any(|(_, (.., is_legal))| *is_legal)
    }

    /// Asks nothing if there is nothing that anyone may change.
    pub fn tidy_pools(&mut self, question: &str) -> Asked {
        while self.can_tidy_pools() {
            self.step = None;
            let changes = self
                .pool_changes()
                .into_iter()
                .map(|(label, change)| (label, Some(change)));
            let choices = [("nothing".to_owned(), None)]
                .into_iter()
                .chain(changes)
                .collect();
            let picked = self.pick_among(question, choices, |change| {
                change.as_ref().is_none_or(|change| change.2)
            })?;
            let Some((player, change, _)) = picked else {
                break;
            };
            let (verb, keys) = match change {
                Change::Replace(name) => (
                    "replace",
                    vec![
                        ("unit", name.into()),
                        ("with", edit::rows(self.new_units()?)),
                    ],
                ),
                Change::Upgrade(name) => ("upgrade", self.upgrade(name)?),
                Change::Heir => ("replace", vec![("war_master", self.heir()?.into())]),
            };
            self.add_step(self.free_position(), player, verb, keys)?;
        }
        Ok(())
    }

    fn new_units(&mut self) -> Asked<Vec<InlineTable>> {
        let mut units = Vec::new();
        let mut next =
            Some(self.typed("New unit's name:", "it may be the old one's", read_name)?);
        while let Some(name) = next {
            let kind = self.choose(
                &format!("{name}, kind:"),
                words(UnitKind::ALL.map(UnitKind::key)),
            )?;
            let points = self.typed(&format!("{name}, points:"), "a number", read_count)?;
            let models = self.optional(&format!("{name}, models:"), read_count)?;
            let wargear = self.optional(&format!("{name}, wargear:"), read_text)?;
            let mut keys: Keys = vec![
                ("name", name.into()),
                ("kind", kind.into()),
                ("points", points.into()),
            ];
            keys.extend(
                models
                    .filter(|&models| models > 1)
                    .map(|models| ("models", models.into())),
            );
            keys.extend(wargear.map(|wargear| ("wargear", wargear.into())));
            units.push(edit::table(keys));
            next = self.optional("Another new unit's name:", read_name)?;
        }
        Ok(units)
    }

    fn upgrade(&mut self, name: String) -> Asked<Keys> {
        let wargear = self.typed(
            &format!("{name}, wargear added:"),
            "what was bought",
            read_text,
        )?;
        let points = self.typed(&format!("{name}, points added:"), "a number", read_count)?;
        Ok(vec![
            ("unit", name.into()),
            ("wargear", wargear.into()),
            ("points", points.into()),
        ])
    }

    fn heir(&mut self) -> Asked<InlineTable> {
        let name = self.typed(
            "New War Master's name:",
            "a character, but not a named one",
            read_name,
        )?;
        self.war_master(&name)
    }

    pub fn war_master(&mut self, name: &str) -> Asked<InlineTable> {
        let mut keys: Keys = vec![("name", name.into())];
        for key in ["wargear", "warlord_trait", "relic"] {
            let gear = self.optional(&format!("{name}, {}:", key.replace('_', " ")), read_text)?;
            keys.extend(gear.map(|gear| (key, gear.into())));
        }
        Ok(edit::table(keys))
    }
}
