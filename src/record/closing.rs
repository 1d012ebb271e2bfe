//! The last form of a night: what belongs on no other, and whether that is all.

use super::choices;
use super::entry::Entry;
use super::night::{CLOSE, Night};
use super::query::Query;
use super::question::{Form, Need};
use super::writing::{End, Turnout, sentences};
use crate::campaign::edit::Key;
use crate::input::names;
use crate::play::Refusal;

#[derive(Clone, Copy, PartialEq)]
enum Last {
    Close,
    /// Close it, and call the campaign.
    Call,
    KeepOpen,
}

impl Night<'_> {
    /// Its last entry is the one that ends the recording.
    pub(super) fn closing_form(&mut self) {
        let is_correction = self.draft.is_correction();
        let unfinished = self.unfinished();
        let rules = self.state.rules;
        // A turn that stays open for weeks is no one night.
        let noun = if rules.rule_set.closes_on_request() {
            &rules.turn_name
        } else {
            "night"
        };
        let whole = if is_correction { "correction" } else { noun };
        self.form(CLOSE, format!("The end of the {whole}"));
        let held = self.draft.turn().and_then(|turn| turn.note.as_ref());
        self.entry(|night| {
            let query = Query::text(format!("A note on the {noun}")).holding_typed(held);
            let note = night.ask(query.or_skip("none").need(Need::OnRequest))?;
            Some(Entry::of_turn().with_any(night.draft, Key::Note, note))
        });
        self.pools_after_play();
        self.adjustments();
        if is_correction {
            self.end_of_correction(unfinished);
        } else {
            self.entry(|night| night.end_of_night(unfinished));
        }
    }

    /// A sentence on the forms that lack an answer, if any does.
    fn unfinished(&self) -> Option<String> {
        let unfinished = self.forms().iter().filter(|form| !form.is_finished());
        let headings: Vec<&str> = unfinished
            .map(|form: &Form| form.heading.as_str())
            .collect();
        (!headings.is_empty()).then(|| format!("Not finished: {}.", names::list(&headings, "and")))
    }

    fn end_of_night(&mut self, unfinished: Option<String>) -> Option<Entry> {
        let draft = self.draft;
        let turn = draft.turn_label();
        let can_close = draft.can_close();
        let mut lasts = choices::offered([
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
                can_close && self.state.ending.is_none(),
                format!("last: close {turn}, and call the campaign"),
                Last::Call,
            ),
        ]);
        if self.state.rules.rule_set.closes_on_request() {
            // The first choice is the one that Enter takes.
            lasts.sort_by_key(|(_, last)| *last != Last::KeepOpen);
        }
        let query =
            Query::one_of("Is that all?", lasts).warning(unfinished.iter().cloned().collect());
        let last = self.ask(query.insisting())?;
        if last == Last::KeepOpen {
            self.conclude(Turnout::Ended(draft.clone(), End::Stopped));
            return None;
        }
        let mut entry =
            Entry::of_turn().with_any(draft, Key::Open, (!draft.has_play()).then_some(false));
        entry.closes = true;
        let mut doubts: Vec<String> = unfinished
            .into_iter()
            .filter(|_| draft.has_play())
            .collect();
        doubts.extend(self.state.rules.rule_set.lost_by_closing(self.state));
        if last == Last::Call {
            entry = entry.with(draft, Key::Last, true);
            doubts.push(format!(
                "The campaign ends with {turn}, and its winner is named."
            ));
        }
        let mut ends_campaign = last == Last::Call;
        if let Ok(closed) = draft.edited(&entry.edits) {
            let mut owed = closed.outcome().faults;
            owed.retain(|fault| matches!(fault.refusal, Refusal::EndsWithGameOwed(_)));
            ends_campaign |= !owed.is_empty();
            doubts.extend(sentences(&closed, &owed));
        }
        if doubts.is_empty() {
            return Some(entry);
        }
        let (prompt, yes) = if ends_campaign {
            ("End the campaign?".to_owned(), "yes: end it")
        } else {
            (format!("Close {turn} all the same?"), "yes: close it")
        };
        let answers = choices::named([("no: go back", false), (yes, true)]);
        if !self.ask(Query::one_of(prompt, answers).warning(doubts))? {
            self.give_up();
            return None;
        }
        Some(entry)
    }
}
