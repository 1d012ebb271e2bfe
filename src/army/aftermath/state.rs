//! A unit's fate, the dice that were given for it, and what came of them.

use schemars::JsonSchema;
use serde::Deserialize;

use super::reason::Again;
use crate::army::{Held, Unit};
use crate::dice::D66;
use crate::rules::ChartId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    /// Also a unit that fled.
    #[default]
    Survived,
    /// It lost more than half of its models.
    Halved,
    Destroyed,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct UnitFate {
    pub fate: Fate,
    pub earned: bool,
    /// A save was made.
    pub saved: bool,
    /// It was destroyed in a hulk, where no save, trait or injury roll helps it.
    pub devoured: bool,
}

#[derive(Clone, Debug)]
pub enum Happening {
    Halved,
    Destroyed,
    RolledAgain(ChartId, D66, Again),
    Result {
        chart: ChartId,
        roll: D66,
        protected: bool,
    },
    /// A trait that came with an injury.
    Gained(Held),
    Lost(Held),
    LostAllTraits,
    KeptTraits,
    NothingStands(ChartId),
    NoChart,
    Died,
    SitsOut(u32),
}

/// The die that was needed when none was left.
#[derive(Clone, Debug)]
pub enum Short {
    Roll(ChartId),
    /// A random loss, among these.
    Lost(Vec<Held>),
}

/// Results that were typed in, in order.
#[derive(Clone, Debug, Default)]
pub struct Supply {
    pub values: Vec<D66>,
    /// More may be rolled when these run out.
    pub may_roll: bool,
    pub(super) used: usize,
}

impl Supply {
    pub fn new(values: &[D66], may_roll: bool) -> Self {
        Self {
            values: values.to_vec(),
            may_roll,
            used: 0,
        }
    }

    pub fn spare(&self) -> &[D66] {
        &self.values[self.used..]
    }

    pub(super) fn next(&mut self, roll: impl FnOnce() -> Option<D66>) -> Option<D66> {
        if self.used == self.values.len() {
            self.values.push(self.may_roll.then(roll)??);
        }
        self.used += 1;
        Some(self.values[self.used - 1])
    }
}

#[derive(Clone, Debug)]
pub struct Aftermath {
    pub unit: Unit,
    pub rolls: Supply,
    pub lost: Supply,
    /// Positions in `rolls` of results that the table kept, though they should have been rolled again.
    pub(super) kept: Vec<usize>,
    /// A random loss whose die is absent takes nothing, and the rolls after it still count.
    pub(super) waives_losses: bool,
    /// A row's `stands_if` counts.
    pub(super) reads_widely: bool,
    /// Positions of the results that could have been kept in that way.
    pub(super) passed_over: Vec<usize>,
    pub happenings: Vec<Happening>,
    /// The traits of the earned roll, which owe nothing to the unit's fate.
    pub earned: Vec<Held>,
    pub short: Option<Short>,
    /// A typed loss that was not among the traits that could be lost.
    pub wrongly_lost: Option<(D66, Vec<Held>)>,
}

impl Aftermath {
    pub fn new(unit: Unit, rolls: Supply, lost: Supply) -> Self {
        let (kept, passed_over, happenings, earned) = Default::default();
        Self {
            unit,
            rolls,
            lost,
            kept,
            passed_over,
            happenings,
            earned,
            waives_losses: false,
            reads_widely: false,
            short: None,
            wrongly_lost: None,
        }
    }
}
