//! Correcting a settled turn, and seeing what follows before it is stored.

use super::bookmark::End;
use super::choices;
use super::draft::Draft;
use super::interview::{Asked, Interview};
use super::query::{Choices, Query};
use super::question::Part;
use super::task::Task;
use crate::campaign::{Action, PlayerId};
use crate::journal::Change;
use crate::problem::Problems;
use crate::rules::RuleSet;
use crate::words::{capitalised, consequences};

#[derive(Clone, Copy)]
enum Correction {
    Done,
    Drop,
    Missing,
    Step(usize),
    Add,
    Orders,
    Task(Task),
}

fn corrections(draft: &Draft) -> Choices<Correction> {
    let mut all: Vec<(String, Correction)> = Vec::new();
    if !draft.can_close() {
        all.push(("enter what is missing".into(), Correction::Missing));
    } else if draft.text() != draft.original.text() {
        all.push(("done: see what follows".into(), Correction::Done));
    }
    let events = draft.events();
    for step in 0..draft.steps().len() {
        let first = events.iter().find(|event| event.step == Some(step));
        all.extend(first.map(|event| (draft.wording().event(event), Correction::Step(step))));
    }
    all.push(("add a step".into(), Correction::Add));
    let others = match draft.wording().rules.set {
        RuleSet::Conquest(_) => vec![
            ("a player's orders", Correction::Orders),
            ("the turn order", Correction::Task(Task::TurnOrder)),
            ("the storm", Correction::Task(Task::Storm)),
        ],
        RuleSet::Stellar(_) => vec![("the roll-off", Correction::Task(Task::RollOff))],
    };
    let common = [
        (
            "adjust a world, a score or a unit",
            Correction::Task(Task::Adjust),
        ),
        ("the date", Correction::Task(Task::Date)),
        ("the note", Correction::Task(Task::Note)),
        ("leave it as it was", Correction::Drop),
    ];
    all.extend(
        others
            .into_iter()
            .chain(common)
            .map(|(name, correction)| (name.to_owned(), correction)),
    );
    choices::named(all)
}

impl Interview<'_> {
    pub fn corrections(&mut self) -> Asked {
        let draft = self.draft();
        self.turn_to(
            Part::Correction,
            format!("Correcting {}", draft.turn_label()),
        );
        self.step = None;
        let correction = self.pick("What is to be corrected?", corrections(&draft))?;
        self.then([Task::Corrections]);
        match correction {
            Correction::Done => self.confirm()?,
            Correction::Drop => self.at.end = Some(End::Stopped),
            Correction::Missing => match draft.wording().rules.set {
                RuleSet::Conquest(_) => self.then([Task::Absent, Task::Games]),
                RuleSet::Stellar(_) => self.then([Task::Actors, Task::Slips]),
            },
            Correction::Step(step) if draft.fight(step).is_some() => self.amend_slip(step)?,
            Correction::Step(step) => self.correct_step(step)?,
            Correction::Add => {
                let player = self.whose()?;
                let steps = draft.steps();
                let own_last = steps.iter().rposition(|step| step.player == player);
                self.insert_step(player, own_last.map_or(steps.len(), |step| step + 1))?;
            }
            Correction::Orders => {
                let player = self.whose()?;
                self.then([Task::Orders(player)]);
            }
            Correction::Task(task) => self.then([task]),
        }
        Ok(())
    }

    fn correct_step(&mut self, step: usize) -> Asked {
        let draft = self.draft();
        let own = &draft.steps()[step];
        let answers = choices::named([("enter it again", true), ("remove it", false)]);
        let is_wanted = self.pick("What about it?", answers)?;
        self.remove_step(step)?;
        match own.action {
            _ if !is_wanted => {}
            Action::Adjust(_) => self.then([Task::Adjust]),
            _ if own.action.is_tidying() => self.then([Task::Pools]),
            _ => self.insert_step(own.player, step)?,
        }
        Ok(())
    }

    /// A conquest claim finds its own position.
    fn insert_step(&mut self, player: PlayerId, position: usize) -> Asked {
        if let RuleSet::Conquest(_) = self.at.draft.wording().rules.set {
            self.then([Task::Claim(player)]);
        } else if self.action(player, Some(position))? {
            self.then([Task::Dice(None), Task::Slip]);
        }
        Ok(())
    }

    fn confirm(&mut self) -> Asked {
        let draft = self.draft();
        let corrected = draft.original.reread(draft.text());
        let accepted =
            corrected.and_then(|corrected| Ok((corrected.resolve(true, self.dice)?, corrected)));
        let mut answers = vec![("no: go on correcting", None)];
        let warnings = match accepted {
            Err(Problems(problems)) => {
                let errors = problems.iter().filter(|problem| problem.is_error());
                errors
                    .map(|problem| format!("It cannot be stored: {}.", problem.message))
                    .collect()
            }
            Ok((change, corrected)) => {
                let lines = consequences::of(&draft.original.replay(), &corrected.replay());
                let label = format!("correct {}", draft.turn_label());
                let summary = format!(
                    "{} is corrected.\n  {}",
                    capitalised(&draft.turn_label()),
                    lines.join("\n  ")
                );
                let change = Change::unchecked(change.journal().clone(), label).summarised(summary);
                answers.insert(0, ("yes: store it", Some(Box::new(change))));
                lines
            }
        };
        let mut query =
            Query::one_of("Store this correction?", choices::named(answers)).with_nothing_else();
        query.question.warnings = warnings;
        self.at.end = self.ask(query)?.map(End::Corrected);
        Ok(())
    }
}
