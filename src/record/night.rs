//! The shape of a night, and what can be said of any part of it.

use super::choices;
use super::interview::{Asked, Interview};
use super::query::Query;
use super::question::Part;
use super::task::Task;
use crate::campaign::PlayerId;
use crate::campaign::edit::Key;
use crate::rules::RuleSet;
use crate::words::capitalised;

impl Interview<'_> {
    pub fn start(&mut self) -> Asked {
        self.turn_to(Part::Start, capitalised(&self.at.draft.turn_label()));
        let mut tasks = self.newcomers();
        if !tasks.is_empty() {
            tasks.push(Task::HasBegun);
        }
        tasks.push(Task::Open);
        self.then(tasks);
        Ok(())
    }

    pub fn open(&mut self) -> Asked {
        self.at.draft = self.at.draft.opened()?;
        let draft = self.draft();
        let mut tasks = Vec::new();
        if !draft.has_play() {
            tasks.extend(
                draft
                    .turn()
                    .filter(|turn| turn.date.is_none())
                    .map(|_| Task::Date),
            );
            tasks.push(Task::Pools);
        }
        tasks.extend(match draft.wording().rules.set {
            RuleSet::Conquest(_) => vec![Task::Absent, Task::TurnOrder, Task::Storm, Task::Games],
            RuleSet::Stellar(_) => vec![Task::RollOff, Task::Actors, Task::Slips],
        });
        tasks.push(Task::Closing);
        self.then(tasks);
        Ok(())
    }

    pub fn date(&mut self) -> Asked {
        let date = self.ask(Query::date("Date").or_skip("not recorded"))?;
        self.set_any(Key::Date, date)
    }

    pub fn note(&mut self) -> Asked {
        let note = self.ask(Query::text("Note").or_skip("none").with_nothing_else())?;
        self.set_any(Key::Note, note)
    }

    pub fn whose(&mut self) -> Asked<PlayerId> {
        let draft = self.draft();
        let state = draft.state();
        let players = choices::players(&state, state.playing());
        self.ask(Query::one_of("Which player?", players).with_nothing_else())
    }
}
