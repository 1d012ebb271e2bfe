//! The end of a correction: seeing what follows from it before it is stored.

use super::choices;
use super::draft::Draft;
use super::entry::Entry;
use super::night::Night;
use super::query::Query;
use super::question::Need;
use super::writing::{End, Turnout};
use crate::campaign::edit::{self, Key};
use crate::journal::{Change, Strictness};
use crate::play::FaultLevel;
use crate::problem::Problems;
use crate::words::{capitalised, consequences};

impl Night<'_> {
    pub(super) fn end_of_correction(&mut self, unfinished: Option<String>) {
        let draft = self.draft;
        let original = draft.original.campaign().turn(draft.number);
        if original.is_some_and(|turn| turn.last) {
            let answers = choices::named([("yes", true), ("no: it goes on", false)]);
            let query = Query::one_of("The campaign ends here", answers)
                .holding(draft.turn().map(|turn| turn.last));
            self.entry(|night| {
                let ends = night.ask(query)?;
                Some(Entry::of_turn().with_any(draft, Key::Last, ends.then_some(true)))
            });
        }
        let mut warnings: Vec<String> = Vec::new();
        let mut storable = None;
        if draft.text() == draft.original.text() {
            warnings.push("Nothing is changed yet.".to_owned());
        } else if !draft.can_close() {
            warnings.push("It cannot be stored while an answer is missing.".to_owned());
            warnings.extend(unfinished);
        } else {
            match corrected(draft) {
                Ok((change, lines)) => {
                    warnings.extend(unfinished.into_iter().chain(lines));
                    storable = Some(("yes: store it", Box::new(change)));
                }
                Err(Problems(problems)) => {
                    let errors = problems.iter().filter(|problem| problem.is_error());
                    warnings.extend(
                        errors.map(|error| format!("It cannot be stored: {}.", error.message)),
                    );
                }
            }
        }
        let query =
            Query::one_of("Store this correction?", choices::named(storable)).warning(warnings);
        self.entry(|night| {
            let change = night.ask(query.insisting().need(Need::Required))?;
            night.conclude(Turnout::Ended(draft.clone(), End::Corrected(change)));
            None
        });
    }
}

/// The change, and all that follows from it in sentences. No die is rolled and no turn is closed.
pub(super) fn corrected(draft: &Draft) -> Result<(Change, Vec<String>), Problems> {
    let before = draft.original.replay();
    let journal = draft.original.reread(draft.text())?;
    let journal = journal.with_opponents_as_in(&before, draft.number)?;
    let mut outcome = journal.replay();
    outcome.closed.retain(|closed| closed.was_settled);
    // What was played in a turn that is still open stands, as it does in a settled one.
    for fault in &mut outcome.faults {
        if fault.level == FaultLevel::Error
            && fault.turn > draft.number
            && fault.refusal.can_be_allowed()
        {
            fault.level = FaultLevel::Drift;
        }
    }
    let lines = consequences::of(&before, &outcome);
    let text = edit::apply(journal.campaign(), &outcome.edits())?;
    let turn = draft.turn_label();
    let change = draft
        .original
        .change(text, Strictness::Viewing, format!("correct {turn}"))?;
    let summary = format!(
        "{} is corrected.\n  {}",
        capitalised(&turn),
        lines.join("\n  ")
    );
    Ok((change.summarised(summary), lines))
}
