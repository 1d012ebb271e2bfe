//! What a replay found, and what of that goes back into the file.

use super::closed::Closed;
use super::event::Event;
use super::missing::Missing;
use super::refusal::{Fault, FaultLevel, Refusal};
use super::state::{Holding, State};
use crate::campaign::PlayerId;
use crate::campaign::edit::{Address, Edit, Key};
use crate::rules::Roller;

const ACCEPTED: &str = "stood before a correction";

#[derive(Clone)]
pub struct Outcome<'c> {
    pub state: State<'c>,
    pub events: Vec<Event>,
    pub faults: Vec<Fault>,
    /// What the open turn lacks.
    pub missing: Vec<Missing>,
    /// The dice that were rolled, as changes to the file.
    pub rolled: Vec<Edit>,
    /// Each space after the set-up.
    pub first_holdings: Vec<Holding>,
    pub first_scores: Vec<(PlayerId, i64)>,
    pub first_standings: Vec<PlayerId>,
    pub closed: Vec<Closed>,
}

impl<'c> Outcome<'c> {
    pub fn new(state: State<'c>) -> Self {
        Self {
            state,
            events: Vec::new(),
            faults: Vec::new(),
            missing: Vec::new(),
            rolled: Vec::new(),
            first_holdings: Vec::new(),
            first_scores: Vec::new(),
            first_standings: Vec::new(),
            closed: Vec::new(),
        }
    }

    /// The events of one turn, or of the set-up if `number` is 0.
    pub fn events_of(&self, number: usize) -> &[Event] {
        let start = self.events.partition_point(|event| event.turn < number);
        let end = self.events.partition_point(|event| event.turn <= number);
        &self.events[start..end]
    }

    /// Whether `resolve` has a turn to close or a die to roll.
    pub fn is_resolve_due(&self) -> bool {
        self.closed.iter().any(|closed| !closed.was_settled)
            || (self.state.may_roll() && self.missing.iter().any(Missing::resolver_could_roll))
    }

    /// All that `resolve` writes: the dice, an `allow` for what no longer holds in a settled turn, and the results.
    pub fn edits(&self) -> Vec<Edit> {
        let drifted = self.faults.iter().filter(|fault| {
            fault.level == FaultLevel::Drift && !matches!(fault.refusal, Refusal::Differs(_))
        });
        let allows = drifted.map(|fault| {
            let turn = Address::turn(fault.turn - 1);
            Edit::Set(
                fault
                    .step
                    .map_or(turn.clone(), |step| turn.then(Key::Step, step)),
                Key::Allow,
                ACCEPTED.into(),
            )
        });
        let results = self
            .closed
            .iter()
            .filter(|closed| !closed.was_settled || closed.differs);
        // `rolled` reads best after all the dice that it names.
        let (marks, dice): (Vec<Edit>, Vec<Edit>) = self
            .rolled
            .iter()
            .cloned()
            .partition(|edit| matches!(edit, Edit::Push(..)));
        dice.into_iter()
            .chain(marks)
            .chain(allows)
            .chain(results.map(|closed| closed.edit(self.state.campaign)))
            .collect()
    }
}

impl State<'_> {
    /// Nothing is rolled until all the orders are in, since they say who fights.
    pub fn may_roll(&self) -> bool {
        self.rules.dice == Roller::Resolver && !self.rules.rule_set.awaits_orders(self)
    }
}
