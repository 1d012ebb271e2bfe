//! What a game does to one unit: losses, injuries and traits, with every re-roll.

mod conditions;
mod reason;
mod run;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Held, Unit};
use crate::dice::{D66, Dice};
use crate::rules::{ChartId, Rules};
pub use conditions::{is_useless, unprinted_rerolls};
pub use reason::Again;
use run::Run;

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
    used: usize,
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

    fn next(&mut self, roll: impl FnOnce() -> Option<D66>) -> Option<D66> {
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
    kept: Vec<usize>,
    /// A random loss whose die is absent takes nothing, and the rolls after it still count.
    waives_losses: bool,
    /// A row's `stands_if` counts.
    reads_widely: bool,
    /// Positions of the results that could have been kept in that way.
    passed_over: Vec<usize>,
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

    /// Follows the rules to the letter, as far as the dice go.
    ///
    /// A list is first read with no row's `stands_if`, as the table may have read the chart, and with them only if
    /// it then runs out. New rolls are made with them.
    pub fn strictly(
        mut self,
        unit_fate: UnitFate,
        rules: &Rules,
        mut dice: Option<&mut Dice>,
    ) -> Self {
        let may_roll = std::mem::replace(&mut self.rolls.may_roll, false);
        let mut narrow = self.clone().follow(unit_fate, rules, dice.as_deref_mut());
        narrow.rolls.may_roll = may_roll;
        if !matches!(narrow.short, Some(Short::Roll(_))) {
            return narrow;
        }
        self.rolls.may_roll = may_roll;
        // A random loss is rolled once, however often the list is read.
        self.lost.values = narrow.lost.values;
        let wide = Self {
            reads_widely: true,
            ..self.clone()
        };
        let wide = wide.follow(unit_fate, rules, dice.as_deref_mut());
        if wide.short.is_none() && !wide.rolls.spare().is_empty() {
            self.follow(unit_fate, rules, dice)
        } else {
            wide
        }
    }

    fn follow(mut self, unit_fate: UnitFate, rules: &Rules, dice: Option<&mut Dice>) -> Self {
        let mut run = Run {
            state: &mut self,
            rules,
            dice,
        };
        self.short = run.endure(unit_fate).err();
        if unit_fate.fate == Fate::Destroyed
            && self.unit.out > 0
            && !self.unit.dead
            && self.short.is_none()
        {
            self.happenings.push(Happening::SitsOut(self.unit.out));
        }
        self
    }

    /// Where the typed rolls run out, the table must have kept a result: the latest ones stand.
    pub fn leniently(
        mut self,
        unit_fate: UnitFate,
        rules: &Rules,
        mut dice: Option<&mut Dice>,
    ) -> Self {
        self.waives_losses = true;
        loop {
            let tried = self.clone().strictly(unit_fate, rules, dice.as_deref_mut());
            match (&tried.short, tried.passed_over.last()) {
                (Some(Short::Roll(_)), Some(&position)) => self.kept.push(position),
                _ => return tried,
            }
        }
    }
}
