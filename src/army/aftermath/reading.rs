//! The ways to read a list of rolls: to the letter, or as the table must have played it.

use super::run::Run;
use super::state::{Aftermath, Fate, Happening, Short, UnitFate};
use crate::dice::Dice;
use crate::rules::Rules;

impl Aftermath {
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
