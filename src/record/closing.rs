//! The last question of a night, and what can still be added there.

use super::bookmark::End;
use super::choices;
use super::interview::{Asked, Interview};
use super::query::{Choices, Query};
use super::question::Part;
use super::task::Task;
use crate::campaign::edit::{Edit, Key};
use crate::play::Refusal;
use crate::words::capitalised;

#[derive(Clone, Copy)]
enum Last {
    Close,
    /// Close it, and call the campaign.
    Call,
    KeepOpen,
    Slip,
    Action,
    Task(Task),
}

impl Interview<'_> {
    pub fn closing(&mut self) -> Asked {
        self.turn_to(Part::Close, "The end of the night");
        self.step = None;
        let last = self.ask(Query::one_of("Is that all?", self.last_choices()).insisting())?;
        self.then([Task::Closing]);
        match last {
            Last::Close => self.close(false)?,
            Last::Call => self.close(true)?,
            Last::KeepOpen => self.at.end = Some(End::Stopped),
            Last::Slip => {
                let draft = self.draft();
                let battles = draft
                    .battles()
                    .into_iter()
                    .filter_map(|battle| Some((draft.wording().battle(&battle), battle.step?)));
                let step = self.pick("Which battle?", choices::named(battles))?;
                self.amend_slip(step)?;
            }
            Last::Action => {
                let player = self.whose()?;
                self.then([Task::Actions(player), Task::Slips]);
            }
            Last::Task(task) => self.then([task]),
        }
        Ok(())
    }

    fn last_choices(&self) -> Choices<Last> {
        let draft = &self.at.draft;
        let state = draft.state();
        let turn = draft.turn_label();
        let can_close = draft.can_close();
        let goes_on = state.ending.is_none();
        let has_unentered_game =
            state.conquest().is_some() && state.games().iter().any(|game| game.step.is_none());
        let choices = [
            (
                can_close && draft.has_play(),
                format!("yes: close {turn}"),
                Last::Close,
            ),
            (true, format!("for now: keep {turn} open"), Last::KeepOpen),
            (
                can_close && !draft.has_play(),
                format!("close {turn} with nothing played"),
                Last::Close,
            ),
            (
                has_unentered_game,
                "games: enter those that are missing".to_owned(),
                Last::Task(Task::Games),
            ),
            (
                !draft.battles().is_empty(),
                "battle: change a slip, or add to it".to_owned(),
                Last::Slip,
            ),
            (
                goes_on && state.stellar().is_some(),
                "action: add one".to_owned(),
                Last::Action,
            ),
            (
                goes_on && self.can_tidy_pools(),
                "replace or upgrade".to_owned(),
                Last::Task(Task::Pools),
            ),
            (true, "note".to_owned(), Last::Task(Task::Note)),
            (
                goes_on,
                "adjust a world, a score or a unit".to_owned(),
                Last::Task(Task::Adjust),
            ),
            (
                goes_on && can_close,
                format!("last: close {turn}, and call the campaign"),
                Last::Call,
            ),
        ];
        let offered = choices.into_iter().filter(|choice| choice.0);
        choices::named(offered.map(|(_, name, last)| (name, last)))
    }

    fn close(&mut self, is_last: bool) -> Asked {
        let draft = self.draft();
        let turn = draft.address(None);
        let mut edits = vec![if draft.has_play() {
            Edit::Remove(turn.clone(), Key::Open)
        } else {
            Edit::Set(turn.clone(), Key::Open, false.into())
        }];
        edits.extend(is_last.then(|| Edit::Set(turn, Key::Last, true.into())));
        let closed = draft.edited(&edits)?;
        let faults = closed.outcome().faults;
        let owed = faults
            .iter()
            .filter(|fault| matches!(fault.refusal, Refusal::EndsWithGameOwed(_)));
        let warnings: Vec<String> = owed
            .map(|fault| format!("{}.", capitalised(&closed.wording().fault(fault).message)))
            .collect();
        if !warnings.is_empty() {
            let answers = choices::named([
                ("no: go back", false),
                ("yes: end it without that game", true),
            ]);
            let mut query =
                Query::one_of("End the campaign all the same?", answers).with_nothing_else();
            query.question.warnings = warnings;
            if !self.ask(query)? {
                return Ok(());
            }
        }
        self.enter_quietly(edits)?;
        self.at.end = Some(End::Closed);
        Ok(())
    }
}
