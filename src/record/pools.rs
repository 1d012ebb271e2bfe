//! Tidying a pool: replacements, upgrades and a new War Master.

use super::choices;
use super::entering::Keys;
use super::interview::{Asked, Interview};
use super::query::Query;
use super::task::Task;
use crate::campaign::PlayerId;
use crate::campaign::edit::{self, Key, Table};
use crate::play::State;
use crate::rules::UnitKind;

#[derive(Clone)]
enum Tidying {
    Replace(String),
    Upgrade(String),
    Heir,
}

/// Each one in words, with whose it is and whether the rules allow it.
fn tidyings(state: &State<'_>) -> Vec<(String, (PlayerId, Tidying), bool)> {
    let mut all = Vec::new();
    for player in state.playing() {
        let who = state.campaign.player(player);
        for unit in state.units(player) {
            let name = unit.name();
            let mut offer = |deed: &str, tidying, is_legal| {
                all.push((
                    format!("{name} ({who}): {deed}"),
                    (player, tidying),
                    is_legal,
                ))
            };
            if let Some(conquest) = state.conquest().filter(|_| unit.war_master.is_some()) {
                offer(
                    "name a new War Master",
                    Tidying::Heir,
                    conquest.can_name_heir(player).is_ok(),
                );
            } else {
                offer(
                    "replace",
                    Tidying::Replace(name.into()),
                    state.can_replace(unit).is_ok(),
                );
                offer(
                    "upgrade",
                    Tidying::Upgrade(name.into()),
                    state.can_upgrade(unit).is_ok(),
                );
            }
        }
    }
    all
}

impl Interview<'_> {
    pub fn can_tidy_pools(&self) -> bool {
        let draft = &self.at.draft;
        tidyings(&draft.before(draft.free_position()))
            .iter()
            .any(|&(.., is_legal)| is_legal)
    }

    /// Asks nothing if there is nothing that anyone may change.
    pub fn tidy_pools(&mut self) -> Asked {
        if !self.can_tidy_pools() {
            return Ok(());
        }
        let draft = self.draft();
        let position = draft.free_position();
        let (legal, others) = tidyings(&draft.before(position))
            .into_iter()
            .partition(|&(.., is_legal)| is_legal);
        let [legal, others] = [legal, others].map(|list: Vec<_>| {
            choices::named(list.into_iter().map(|(name, tidying, _)| (name, tidying)))
        });
        let query = Query::one_of("Replace or upgrade", legal).or_else(others);
        let Some((player, tidying)) = self.ask(query.or_skip("nothing"))? else {
            return Ok(());
        };
        let (verb, keys) = match tidying {
            Tidying::Replace(name) => (
                "replace",
                vec![
                    (Key::Unit, name.into()),
                    (Key::With, edit::rows(self.new_units()?)),
                ],
            ),
            Tidying::Upgrade(name) => ("upgrade", self.upgrade(name)?),
            Tidying::Heir => {
                let name = self.ask(
                    Query::name("New War Master's name").help("a character, but not a named one"),
                )?;
                (
                    "replace",
                    vec![(Key::WarMaster, self.war_master(&name)?.into())],
                )
            }
        };
        self.then([Task::Pools]);
        self.add_step(position, player, verb, keys)
    }

    fn new_units(&mut self) -> Asked<Vec<Table>> {
        let mut units = Vec::new();
        let mut next =
            Some(self.ask(Query::name("New unit's name").help("it may be the old one's"))?);
        while let Some(name) = next {
            let mut unit = edit::table([(Key::Name, (&name).into())]);
            unit.set(
                Key::Kind,
                self.ask(Query::word(
                    format!("Kind of {name}"),
                    UnitKind::ALL.map(UnitKind::key),
                ))?,
            );
            unit.set(
                Key::Points,
                self.ask(Query::count(format!("Points of {name}")))?,
            );
            let models = self.ask(Query::number(format!("Models in {name}"), 1).or_skip("one"))?;
            if let Some(models) = models.filter(|&models| models > 1) {
                unit.set(Key::Models, models);
            }
            if let Some(wargear) =
                self.ask(Query::text(format!("Wargear of {name}")).or_skip("none"))?
            {
                unit.set(Key::Wargear, wargear);
            }
            units.push(unit);
            next = self.ask(Query::name("Another new unit's name").or_skip("no more"))?;
        }
        Ok(units)
    }

    fn upgrade(&mut self, name: String) -> Asked<Keys> {
        let wargear = self.ask(Query::text(format!("Wargear added to {name}")))?;
        let points = self.ask(Query::count(format!("Points added to {name}")))?;
        Ok(vec![
            (Key::Unit, name.into()),
            (Key::Wargear, wargear.into()),
            (Key::Points, points.into()),
        ])
    }

    pub fn war_master(&mut self, name: &str) -> Asked<Table> {
        let mut leader = edit::table([(Key::Name, name.into())]);
        let terms = self.draft().wording().rules.edition.terms();
        let boxes = [
            Some((Key::Wargear, "Wargear")),
            terms.warlord_trait.map(|label| (Key::WarlordTrait, label)),
            Some((Key::Relic, terms.relic)),
        ];
        for (key, label) in boxes.into_iter().flatten() {
            let query = Query::text(format!("{label} of {name}")).or_skip("none");
            if let Some(gear) = self.ask(query.with_nothing_else())? {
                leader.set(key, gear);
            }
        }
        Ok(leader)
    }
}
