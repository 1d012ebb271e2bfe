//! Writing an entry into the draft. What it would lose, and any rule that it breaks, is put to the organiser first.

use super::choices;
use super::draft::Draft;
use super::entry::Entry;
use super::night::Night;
use super::query::Query;
use super::question::{Choice, Need};
use super::take_out::without_what_fails;
use crate::campaign::edit::{Edit, Key};
use crate::input::names;
use crate::journal::Change;
use crate::play::Fault;
use crate::problem::{Problem, Problems};
use crate::words::capitalised;

const LEAVE_IT: &str = "leave it as it was";

/// What cut a pass over the forms short.
pub enum Turnout {
    /// An entry was written, or was given up.
    Changed(Draft),
    /// The answer that has just come in cannot stand.
    Refused(Problems),
    Ended(Draft, End),
}

#[derive(Clone)]
pub enum End {
    /// The turn stays open, or the correction is dropped.
    Stopped,
    /// The turn is ready to be resolved.
    Closed,
    /// The organiser has seen what follows from this correction, and wants it.
    Corrected(Box<Change>),
}

/// Why an entry is not written.
enum Halt {
    /// A box that asks about it is open.
    Waiting,
    GivenUp,
    Refused(Problems),
}

impl From<Problems> for Halt {
    fn from(problems: Problems) -> Self {
        Self::Refused(problems)
    }
}

#[derive(Clone)]
enum Remedy {
    TakeOut(Draft),
    LetStand,
    LeaveIt,
}

impl Night<'_> {
    pub(super) fn write(&mut self, entry: Entry) {
        let turnout = match self.agreed(&entry) {
            Ok(draft) if entry.closes => Turnout::Ended(draft, End::Closed),
            Ok(draft) => Turnout::Changed(draft),
            Err(Halt::Waiting) => return,
            Err(Halt::Refused(problems)) if self.in_hand.has_fresh_answer => {
                Turnout::Refused(problems)
            }
            Err(Halt::Refused(_) | Halt::GivenUp) => Turnout::Changed(self.draft.clone()),
        };
        self.conclude(turnout);
    }

    /// The entry in hand is done with.
    pub(super) fn conclude(&mut self, turnout: Turnout) {
        if let Some(entry) = &self.in_hand.key {
            self.pencil.erase_entry(entry);
        }
        self.turnout.get_or_insert(turnout);
    }

    /// The entry in hand is not written, and its boxes show what the file has again.
    pub fn give_up(&mut self) {
        self.conclude(Turnout::Changed(self.draft.clone()));
    }

    /// The entry in hand cannot be written, for this reason.
    pub fn refuse(&mut self, message: String) {
        if self.in_hand.has_fresh_answer {
            self.conclude(Turnout::Refused(Problem::error(message).into()));
        } else if self.is_changed() {
            self.give_up();
        }
    }

    /// Asks why something stands against the rules. `Some(None)` if it is not to.
    pub fn reason(&mut self, warnings: Vec<String>) -> Option<Option<String>> {
        let query = Query::text("Why does it stand?").help("the log will show this");
        self.ask(
            query
                .warning(warnings)
                .or_skip(LEAVE_IT)
                .need(Need::Required),
        )
    }

    fn agreed(&mut self, entry: &Entry) -> Result<Draft, Halt> {
        let old = self.draft;
        let mut edits = entry.edits.clone();
        if self.in_hand.replaces_irregular {
            edits.push(Edit::Remove(old.address(entry.step), Key::Allow));
        }
        let mut draft = old.edited(&edits)?;
        let broken_by_entry = |draft: &Draft| {
            let mut faults = draft.faults_beyond(old);
            faults.retain(|fault| fault.step.is_none() || fault.step == entry.step);
            faults
        };
        for fallback in &entry.fallbacks {
            if !broken_by_entry(&draft).is_empty() {
                draft = draft.edited(fallback)?;
            }
        }
        let mut losses = Vec::from_iter(entry.loss.clone());
        losses.extend(draft.games_paired_anew(old, entry.step));
        if !losses.is_empty() {
            let answers = choices::named([(LEAVE_IT, false), ("change it", true)]);
            let query = Query::one_of("Change it all the same?", answers).warning(losses);
            if !self.ask(query).ok_or(Halt::Waiting)? {
                return Err(Halt::GivenUp);
            }
        }
        let draft = self.let_stand(&broken_by_entry(&draft), draft)?;
        self.settle_later_steps(draft)
    }

    fn let_stand(&mut self, faults: &[Fault], draft: Draft) -> Result<Draft, Halt> {
        if faults.is_empty() {
            return Ok(draft);
        }
        if !faults.iter().all(|fault| draft.can_stand(fault)) {
            // Their places and their hints are for an editor.
            let told = |fault| Problem::error(draft.message(fault));
            return Err(Problems(faults.iter().map(told).collect()).into());
        }
        let reason = self
            .reason(sentences(&draft, faults))
            .ok_or(Halt::Waiting)?;
        let reason = reason.ok_or(Halt::GivenUp)?;
        let allow =
            |fault: &Fault| Edit::Set(draft.address(fault.step), Key::Allow, (&reason).into());
        Ok(draft.edited(&faults.iter().map(allow).collect::<Vec<_>>())?)
    }

    /// For the other steps, which held until now.
    fn settle_later_steps(&mut self, draft: Draft) -> Result<Draft, Halt> {
        let faults = draft.faults_beyond(self.draft);
        if faults.is_empty() {
            return Ok(draft);
        }
        let mut remedies = vec![(Choice::named(LEAVE_IT), Remedy::LeaveIt)];
        if let Some((mended, lost)) = without_what_fails(self.draft, draft.clone()) {
            let choice = Choice::named("take out what no longer holds")
                .with_detail(names::list(&lost, "and"));
            remedies.push((choice, Remedy::TakeOut(mended)));
        }
        if faults.iter().all(|fault| draft.can_stand(fault)) {
            remedies.push((
                Choice::named("let it stand, with a reason"),
                Remedy::LetStand,
            ));
        }
        let query = Query::one_of("That upsets what came after it. What now?", remedies);
        let query = query.warning(sentences(&draft, &faults)).insisting();
        match self.ask(query).ok_or(Halt::Waiting)? {
            Remedy::TakeOut(mended) => Ok(mended),
            Remedy::LetStand => self.let_stand(&faults, draft),
            Remedy::LeaveIt => Err(Halt::GivenUp),
        }
    }
}

pub fn sentences(draft: &Draft, faults: &[Fault]) -> Vec<String> {
    let sentence = |fault| format!("{}.", capitalised(&draft.message(fault)));
    faults.iter().map(sentence).collect()
}
