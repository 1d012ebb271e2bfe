//! Writing answers into the draft, and asking why when the rules refuse them.

use super::draft::Draft;
use super::interview::{Asked, Interview};
use super::query::Query;
use crate::campaign::PlayerId;
use crate::campaign::edit::{self, Edit, Key, Value};
use crate::play::{Event, Fault, FaultLevel};
use crate::problem::{Problem, Problems};
use crate::words::capitalised;

pub type Keys = Vec<(Key, Value)>;

impl Interview<'_> {
    /// Sets a key of the step in hand, or else of the turn.
    pub fn set(&mut self, key: Key, value: impl Into<Value>) -> Asked {
        let address = self.at.draft.address(self.step);
        self.enter(vec![Edit::Set(address, key, value.into())])
    }

    /// As `set`, if the box was filled in.
    pub fn set_any(&mut self, key: Key, value: Option<impl Into<Value>>) -> Asked {
        value.map_or(Ok(()), |value| self.set(key, value))
    }

    /// Puts a step at `position`, and makes it the one in hand.
    pub fn add_step(&mut self, position: usize, player: PlayerId, verb: &str, keys: Keys) -> Asked {
        let draft = self.draft();
        let head = [
            (Key::Player, draft.campaign.player(player).into()),
            (Key::Do, verb.into()),
        ];
        let step = edit::table(head.into_iter().chain(keys));
        let waiting = self.at.agenda.iter_mut();
        for later in waiting
            .filter_map(|job| job.step.as_mut())
            .chain(&mut self.at.resumed_at)
        {
            *later += usize::from(*later >= position);
        }
        self.step = Some(position);
        let turn = draft.address(None);
        self.enter(vec![Edit::Insert(turn, Key::Step, Some(position), step)])
    }

    /// Makes the edits, and says what they led to.
    pub fn enter(&mut self, edits: Vec<Edit>) -> Asked {
        let old = self.draft();
        self.enter_quietly(edits)?;
        for sentence in news(&old, &self.at.draft) {
            self.say(sentence);
        }
        Ok(())
    }

    /// What the rules refuse stands only with a reason.
    pub fn enter_quietly(&mut self, edits: Vec<Edit>) -> Asked {
        let mut draft = self.at.draft.edited(&edits)?;
        let mut faults = draft.outcome().faults;
        faults.retain(|fault| fault.level == FaultLevel::Error);
        if draft.is_correction() {
            // The next correction may mend another step. What is left is shown before anything is stored.
            faults.retain(|fault| fault.step == self.step || !fault.refusal.can_be_allowed());
        }
        if !faults.is_empty() {
            // Its place and its hints are for an editor.
            let told = |fault: &Fault| Problem::error(draft.wording().fault(fault).message);
            let problems: Vec<Problem> = faults.iter().map(told).collect();
            let can_stand =
                |fault: &Fault| fault.turn == draft.number && fault.refusal.can_be_allowed();
            if !faults.iter().all(can_stand) {
                return Err(Problems(problems).into());
            }
            let sentence = |problem: &Problem| format!("{}.", capitalised(&problem.message));
            let reason = self.reason(problems.iter().map(sentence).collect())?;
            let allow = |fault: &Fault| {
                Edit::Set(
                    draft.address(fault.step),
                    Key::Allow,
                    reason.as_str().into(),
                )
            };
            draft = draft.edited(&faults.iter().map(allow).collect::<Vec<_>>())?;
        }
        self.at.draft = draft;
        Ok(())
    }

    pub fn reason(&mut self, warnings: Vec<String>) -> Asked<String> {
        let mut query = Query::text("Why does it stand?").help("the log will show this");
        query.question.warnings = warnings;
        self.ask(query.with_nothing_else())
    }
}

/// The sentences that `new` has and `old` lacks, but for those that only repeat an answer.
fn news(old: &Draft, new: &Draft) -> Vec<String> {
    let is_news = |event: &Event| event.rolled || !new.wording().account(event).is_as_entered;
    // A later roll by the resolver marks the unit's earlier ones too, which does not make them new.
    let unmarked = |draft: &Draft, event: &Event| {
        draft.wording().event(&Event {
            rolled: false,
            ..event.clone()
        })
    };
    let known = old.events().into_iter();
    let mut known: Vec<String> = known.map(|event| unmarked(old, &event)).collect();
    let mut sentences = Vec::new();
    for event in new.events().into_iter().filter(is_news) {
        let sentence = unmarked(new, &event);
        match known.iter().position(|old| *old == sentence) {
            Some(position) => drop(known.swap_remove(position)),
            None => sentences.push(new.wording().event(&event)),
        }
    }
    sentences
}
