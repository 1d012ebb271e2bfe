//! A battle's slip, as far as its result.

use super::choices;
use super::interview::{Asked, Interview};
use super::query::Query;
use super::question::Part;
use super::task::Task;
use crate::campaign::edit::{Edit, Key};
use crate::campaign::{BattleResult, Fight};
use crate::play::{Battle, Missing};
use crate::words::capitalised;

/// What can be done to a slip that has been entered.
#[derive(Clone, Copy)]
pub enum Amendment {
    Task(Task),
    Points,
    UnitsAgain,
    Fielded,
    Remove,
}

impl Interview<'_> {
    /// The file cannot say whether the last slip was entered to its end.
    pub fn is_unfinished(&self, step: usize) -> bool {
        let draft = &self.at.draft;
        !draft.gaps(step).is_empty() || (self.at.resumed_at == Some(step) && !draft.is_correction())
    }

    fn turn_to_battle(&mut self, battle: &Battle) {
        let draft = self.draft();
        self.turn_to(Part::Battles, capitalised(&draft.wording().battle(battle)));
        self.topic.detail = draft.wording().particulars(battle).join(", ");
        self.topic.player = Some(draft.campaign.player(battle.attacker).to_owned());
    }

    pub fn slip(&mut self, step: usize) -> Asked {
        let Some(battle) = self.at.draft.battle(step) else {
            return Ok(());
        };
        self.at.resumed_at.take_if(|resumed| *resumed == step);
        self.turn_to_battle(&battle);
        match battle.result {
            None => self.then([Task::Terms, Task::Result]),
            Some(_) => self.then([Task::Capture(false), Task::Aftermath]),
        }
        Ok(())
    }

    pub fn result(&mut self, step: usize) -> Asked {
        let draft = self.draft();
        let Some(battle) = draft.battle(step) else {
            return Ok(());
        };
        let mut results = vec![
            ("I won", (BattleResult::Won, false)),
            ("I lost", (BattleResult::Lost, false)),
            ("We drew", (BattleResult::Drawn, false)),
            ("Not played", (BattleResult::Unplayed, false)),
        ];
        results.extend(
            battle
                .assault()
                .map(|_| ("Postponed", (BattleResult::Postponed, false))),
        );
        results.push(("I won by forfeit", (BattleResult::Won, true)));
        results.push(("I lost by forfeit", (BattleResult::Lost, true)));
        let query = Query::one_of("Result", choices::named(results)).help(format!(
            "as {} has it",
            draft.campaign.player(battle.attacker)
        ));
        let Some((result, forfeit)) = self.ask(query.or_skip("still to be played"))? else {
            return Ok(());
        };
        let address = draft.address(Some(step));
        let mut edits = vec![Edit::Set(address.clone(), Key::Result, result.key().into())];
        edits.push(if forfeit {
            Edit::Set(address.clone(), Key::Forfeit, true.into())
        } else {
            Edit::Remove(address.clone(), Key::Forfeit)
        });
        if battle.result.is_some() {
            edits.push(Edit::Remove(address.clone(), Key::Capture));
        }
        if forfeit || matches!(result, BattleResult::Unplayed | BattleResult::Postponed) {
            edits.push(Edit::Remove(address, Key::Units));
        }
        self.then([Task::Capture(true), Task::Aftermath]);
        self.enter(edits)
    }

    pub fn aftermath(&mut self, step: usize) -> Asked {
        let draft = self.draft();
        let Some((fight, battle)) = draft.fight(step).zip(draft.battle(step)) else {
            return Ok(());
        };
        if !fight.was_played() {
            return Ok(());
        }
        if draft
            .gaps(step)
            .iter()
            .any(|missing| matches!(missing, Missing::Points(_)))
        {
            let points = self.ask(self.points(step))?;
            self.set(Key::Points, points)?;
        }
        let state = draft.before(step);
        let sides = state.forces(&battle).into_iter().map(|force| force.player);
        let is_leader = |entry: usize| {
            let leads = |player| {
                state
                    .war_master(player)
                    .is_some_and(|unit| fight.units[entry].unit.means(player, unit))
            };
            sides.clone().any(leads)
        };
        let mut tasks = Vec::new();
        for entry in 0..fight.units.len() {
            tasks.extend([Task::Save(entry), Task::Dice(Some(entry))]);
        }
        tasks.extend(sides.clone().map(Task::WarMaster));
        if (0..fight.units.len()).all(is_leader) {
            tasks.extend([Task::Units, Task::Guests]);
        }
        self.then(tasks);
        Ok(())
    }

    /// Changes the battle at this position, or adds to it.
    pub fn amend_slip(&mut self, step: usize) -> Asked {
        let draft = self.draft();
        let Some(battle) = draft.battle(step) else {
            return Ok(());
        };
        self.step = Some(step);
        self.turn_to_battle(&battle);
        let was_played = draft.fight(step).is_some_and(Fight::was_played);
        let is_assault = battle.assault().is_some();
        let has_victor = draft
            .before(step)
            .conquest()
            .is_some_and(|conquest| conquest.victor(&battle).is_some());
        let amendments = [
            (
                !draft.gaps(step).is_empty(),
                "enter what it lacks",
                Amendment::Task(Task::Slip),
            ),
            (
                battle.result.is_some(),
                "change the result",
                Amendment::Task(Task::Result),
            ),
            (
                has_victor,
                "change the capture",
                Amendment::Task(Task::Capture(true)),
            ),
            (is_assault, "change the points", Amendment::Points),
            (was_played, "add units", Amendment::Task(Task::Units)),
            (
                was_played,
                "enter its units and their dice again",
                Amendment::UnitsAgain,
            ),
            (
                was_played && is_assault,
                "add a guest",
                Amendment::Task(Task::Guests),
            ),
            (
                was_played && is_assault,
                "list who was fielded",
                Amendment::Fielded,
            ),
            (true, "give its date", Amendment::Task(Task::Date)),
            (true, "write a note", Amendment::Task(Task::Note)),
            (true, "remove it", Amendment::Remove),
        ];
        let offered = amendments.into_iter().filter(|amendment| amendment.0);
        let offered = choices::named(offered.map(|(_, name, amendment)| (name, amendment)));
        match self.ask(Query::one_of("What about it?", offered).with_nothing_else())? {
            Amendment::Task(task) => self.then([task]),
            Amendment::Points => {
                let points = self.ask(self.points(step))?;
                self.set(Key::Points, points)?;
            }
            Amendment::UnitsAgain => {
                self.then([Task::Aftermath]);
                self.enter(vec![Edit::Remove(draft.address(Some(step)), Key::Units)])?;
            }
            Amendment::Fielded => self.fielded(step)?,
            Amendment::Remove => self.remove_step(step)?,
        }
        Ok(())
    }

    pub fn remove_step(&mut self, step: usize) -> Asked {
        self.step = None;
        self.enter(vec![Edit::Delete(
            self.at.draft.address(None),
            Key::Step,
            step,
        )])
    }
}
