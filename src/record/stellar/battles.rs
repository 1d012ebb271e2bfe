//! The boxes that only a stellar slip has.

use crate::army::Unit;
use crate::army::aftermath::Fate;
use crate::campaign::AssaultKind;
use crate::campaign::edit::{self, Edit, Key};
use crate::input::numbers::counted;
use crate::record::choices;
use crate::record::interview::{Asked, Interview};
use crate::record::query::Query;
use crate::record::task::{Job, Task};
use crate::rules::Edition;
use crate::words::band;

const NOT_RECORDED: &str = "not recorded";

impl Interview<'_> {
    pub fn slips(&mut self) -> Asked {
        let steps = self
            .at
            .draft
            .battles()
            .into_iter()
            .filter_map(|battle| battle.step);
        let unfinished = steps.filter(|&step| self.is_unfinished(step));
        let jobs = unfinished.map(|step| Job {
            step: Some(step),
            ..self.job(Task::Slip)
        });
        self.schedule(jobs.collect());
        Ok(())
    }

    /// What the players settle before the game.
    pub fn terms(&mut self, step: usize) -> Asked {
        let Some(battle) = self.at.draft.battle(step) else {
            return Ok(());
        };
        let Some(assault) = battle.assault() else {
            return Ok(());
        };
        if assault.kind == AssaultKind::Invade && assault.seize.is_none() {
            let terms = self.draft().wording().rules.edition.terms();
            let mut query = Query::d6(terms.seize, 1).help("the defender's d6");
            // It is only a record of what the table rolled.
            query.roll = None;
            let seize = self.ask(query.or_skip(NOT_RECORDED))?;
            self.set_any(Key::Seize, seize)?;
        }
        if assault.kind == AssaultKind::Invade && battle.mission.is_none() {
            let mission = self.mission()?;
            self.set_any(Key::Mission, mission)?;
        }
        if battle.points.is_none() {
            let points = self.ask(self.points(step).or_skip("not played yet"))?;
            self.set_any(Key::Points, points)?;
        }
        Ok(())
    }

    fn mission(&mut self) -> Asked<Option<String>> {
        let draft = self.draft();
        let rules = draft.wording().rules;
        let known = crate::rulesets::stellar::settings::invasion_missions(rules).into_iter();
        let known = known.map(|name| (name, Some(name.to_owned())));
        let by_name =
            (rules.edition == Edition::Tenth).then_some(("a core mission, by its name", None));
        let query = Query::one_of("Mission", choices::named(known.chain(by_name)));
        match self.ask(query.or_skip(NOT_RECORDED))? {
            Some(None) => self.ask(Query::name("Name of the mission").or_skip(NOT_RECORDED)),
            chosen => Ok(chosen.flatten()),
        }
    }

    pub fn points(&self, step: usize) -> Query<'static, i64> {
        let draft = &self.at.draft;
        let limits = draft.battle(step).and_then(|battle| {
            let assault = battle.assault()?;
            draft
                .before(step)
                .stellar()?
                .band(assault.kind, assault.world)
        });
        Query::count("Points").help(limits.map(band).unwrap_or_default())
    }

    pub fn save(&mut self, step: usize, entry: usize) -> Asked {
        let draft = self.draft();
        let before = draft.before(step);
        // Units listed earlier in this battle may have spent the save.
        let after = draft.before(step + 1);
        let Some((stellar, battle)) = after.stellar().zip(draft.battle(step)) else {
            return Ok(());
        };
        let listed = draft.fight(step).and_then(|fight| fight.units.get(entry));
        let Some(listed) =
            listed.filter(|listed| listed.fate == Fate::Destroyed && listed.save.is_none())
        else {
            return Ok(());
        };
        let mut units = before.forces(&battle).into_iter().flat_map(|force| {
            before
                .fieldable(force)
                .map(move |unit| (force.player, unit))
        });
        let Some((player, unit)) = units.find(|&(player, unit)| listed.unit.means(player, unit))
        else {
            return Ok(());
        };
        if stellar.can_save(&battle, player, unit).is_err() {
            return Ok(());
        }
        let query = Query::d6(format!("Save for {}", unit.name()), 1);
        match self.ask(query.or_skip("no save"))? {
            Some(roll) => self.set_die(
                draft.address(Some(step)).then(Key::Units, entry),
                Key::Save,
                roll.into(),
            ),
            None => Ok(()),
        }
    }

    pub fn guests(&mut self, step: usize) -> Asked {
        let draft = self.draft();
        let after = draft.before(step + 1);
        let Some((stellar, battle)) = after.stellar().zip(draft.battle(step)) else {
            return Ok(());
        };
        for force in after.forces(&battle) {
            let who = draft.campaign.player(force.player);
            for _ in 0..stellar.budget(force.player).guests {
                let query =
                    Query::name(format!("Guest of {who}")).help("a unit from outside the pool");
                let Some(name) = self.ask(query.or_skip("none"))? else {
                    break;
                };
                let points = self.ask(Query::count(format!("Points of {name}")))?;
                let guest = edit::table([
                    (Key::Player, who.into()),
                    (Key::Name, name.into()),
                    (Key::Points, points.into()),
                ]);
                self.enter(vec![Edit::Insert(
                    draft.address(Some(step)),
                    Key::Guests,
                    None,
                    guest,
                )])?;
            }
        }
        Ok(())
    }

    /// Every unit on the table, to be checked against the points.
    pub fn fielded(&mut self, step: usize) -> Asked {
        let draft = self.draft();
        let state = draft.before(step);
        let Some(battle) = draft.battle(step) else {
            return Ok(());
        };
        let mut rows = Vec::new();
        for force in state.forces(&battle) {
            let who = draft.campaign.player(force.player);
            let mut units = choices::units(&state, force.player);
            units.retain(|(_, unit)| force.can_field(unit).is_ok());
            for (choice, unit) in &mut units {
                choice.detail = counted(unit.profile.points, "point");
            }
            let row = |unit: &Unit| {
                edit::table([(Key::Name, unit.name().into()), (Key::Player, who.into())])
            };
            rows.extend(
                self.ask(Query::several_of(format!("Fielded by {who}"), units))?
                    .into_iter()
                    .map(row),
            );
        }
        self.set(Key::Fielded, edit::rows(rows))
    }
}
