//! What some boxes write, once they are all filled.

use super::draft::Draft;
use crate::campaign::PlayerId;
use crate::campaign::edit::{self, Edit, Key, Value};

/// A step's keys, but for `player` and `do`.
pub type StepKeys = Vec<(Key, Value)>;

/// What is the organiser's own in a step, and stays when the step is entered again.
const REMARKS: [Key; 2] = [Key::Date, Key::Note];

#[derive(Default)]
pub struct Entry {
    /// The position of the step that it writes, if it is about one. The rules that this step breaks are its own.
    pub(super) step: Option<usize>,
    pub(super) edits: Vec<Edit>,
    /// Each is made in turn, for as long as the step breaks a rule.
    pub(super) fallbacks: Vec<Vec<Edit>>,
    /// What it takes out of the file, as a sentence. The organiser is asked first.
    pub(super) loss: Option<String>,
    /// It ends the night, with the turn ready to be resolved.
    pub(super) closes: bool,
}

/// Where a step goes.
#[derive(Clone, Copy)]
pub enum Slot {
    /// Before the step at this position, or after the last.
    New(usize),
    /// In place of the step at this position.
    Again(usize),
}

impl Slot {
    pub fn position(self) -> usize {
        match self {
            Self::New(position) | Self::Again(position) => position,
        }
    }
}

impl Entry {
    /// For the turn's own keys, or the set-up's.
    pub fn of_turn() -> Self {
        Self::default()
    }

    /// For keys of the step at this position.
    pub fn of_step(position: usize) -> Self {
        Self {
            step: Some(position),
            ..Self::default()
        }
    }

    /// A whole step. One that is entered again keeps its remarks and comments, and the keys in `kept`.
    pub fn step(
        draft: &Draft,
        slot: Slot,
        (player, verb): (PlayerId, &str),
        keys: StepKeys,
        kept: &[Key],
    ) -> Self {
        let head = [
            (Key::Player, draft.campaign.player(player).into()),
            (Key::Do, verb.into()),
        ];
        let keys = head.into_iter().chain(keys);
        let entry = Self::of_step(slot.position());
        match slot {
            Slot::New(position) => {
                let step = edit::table(keys);
                entry.and([Edit::Insert(
                    draft.address(None),
                    Key::Step,
                    Some(position),
                    step,
                )])
            }
            Slot::Again(position) => {
                let address = draft.address(Some(position));
                let mut kept = [&REMARKS, kept].concat();
                kept.extend(keys.clone().map(|(key, _)| key));
                entry
                    .and(keys.map(|(key, value)| Edit::Set(address.clone(), key, value)))
                    .and([Edit::Retain(address.clone(), kept)])
            }
        }
    }

    /// Takes out the step at this position.
    pub fn removal(draft: &Draft, position: usize) -> Self {
        let entry = Self::of_turn().and([Edit::Delete(draft.address(None), Key::Step, position)]);
        let note = draft.steps()[position].note.as_ref();
        entry.losing(note.map(|note| format!("Its note goes with it: \"{note}\"")))
    }

    pub fn and(mut self, edits: impl IntoIterator<Item = Edit>) -> Self {
        self.edits.extend(edits);
        self
    }

    /// Sets a key of its step, or else of the turn.
    pub fn with(self, draft: &Draft, key: Key, value: impl Into<Value>) -> Self {
        self.with_any(draft, key, Some(value))
    }

    /// As `with`, but an empty box removes the key.
    pub fn with_any(self, draft: &Draft, key: Key, value: Option<impl Into<Value>>) -> Self {
        let address = draft.address(self.step);
        self.and([Edit::set_or_remove(address, key, value)])
    }

    pub fn without(self, draft: &Draft, key: Key) -> Self {
        self.with_any(draft, key, None::<Value>)
    }

    /// If the step then breaks a rule, these are made too. They take out what hung on the old answer, on the same form.
    pub fn or_else(mut self, edits: impl IntoIterator<Item = Edit>) -> Self {
        self.fallbacks.push(edits.into_iter().collect());
        self
    }

    pub fn losing(mut self, loss: Option<String>) -> Self {
        self.loss = loss.or(self.loss);
        self
    }
}
