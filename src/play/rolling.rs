//! One unit's dice: taking those typed, rolling those absent, and refusing a list that does not fit.

use std::sync::Arc;

use super::bookkeeping::Replay;
use super::event::{EventKind, Subject};
use super::missing::{Die, Missing, Wanted};
use super::refusal::UnitRefusal;
use crate::army::{Held, Unit};

use crate::army::aftermath::{Aftermath, Fate, Happening, Short, Supply, UnitFate};
use crate::campaign::edit::{self, Address, Key};
use crate::campaign::{ChartDice, PlayerId, Step, UnfitChange};
use crate::dice::D66;
use crate::input::field::At;
use crate::problem::Span;

/// A unit that is rolling, and where its dice are in the file.
#[derive(Clone, Copy)]
pub struct Rolling<'a> {
    pub player: PlayerId,
    pub index: usize,
    pub span: Span,
    /// The position in the step's `units`, unless the dice are the step's own.
    pub entry: Option<usize>,
    pub rolled: &'a [String],
}

/// A unit's latest destruction, in case it is undone.
#[derive(Clone, Debug)]
pub struct Fall {
    pub player: PlayerId,
    pub name: String,
    pub turn: usize,
    pub before: Arc<Unit>,
    pub after: Arc<Unit>,
    /// The traits of its earned roll, which owe nothing to the fall.
    pub earned: Vec<Held>,
}

impl<'a> Rolling<'a> {
    /// For a unit whose dice are the step's own.
    pub fn in_step(step: &'a Step, index: usize) -> Self {
        Self {
            player: step.player,
            index,
            span: step.span,
            entry: None,
            rolled: &step.rolled,
        }
    }

    pub fn has_rolled(&self, key: Key) -> bool {
        self.rolled.iter().any(|rolled| rolled == key.word())
    }
}

impl Replay<'_, '_> {
    pub fn address_of(&self, rolling: Rolling<'_>) -> Address {
        rolling.entry.map_or(self.address(), |entry| {
            self.address().then(Key::Units, entry)
        })
    }

    pub fn tell_unit(&mut self, player: PlayerId, index: usize, to: Subject, rolled: bool) {
        let name = self.out.state.players[player].units[index]
            .name()
            .to_owned();
        self.tell_rolled(player, EventKind::Unit { name, to }, rolled);
    }

    pub fn roll_charts(&mut self, rolling: Rolling<'_>, unit_fate: UnitFate, typed: &ChartDice) {
        let Rolling { player, index, .. } = rolling;
        let before = self.out.state.players[player].units[index].clone();
        let mut after = self.follow_charts(rolling, unit_fate, typed);
        let mut is_ours = [false; 2];
        for (slot, (key, given, supply)) in [
            (Key::Rolls, &typed.rolls, &after.rolls),
            (Key::Lost, &typed.lost, &after.lost),
        ]
        .into_iter()
        .enumerate()
        {
            let has_grown =
                supply.values.len() > given.as_ref().map_or(0, |given| given.value.len());
            is_ours[slot] = has_grown || rolling.has_rolled(key);
            if has_grown {
                self.write_roll(
                    self.address_of(rolling),
                    key,
                    edit::list(supply.values.iter().copied()),
                );
            } else if let Some(given) = given
                .as_ref()
                .filter(|_| after.short.is_none() && !supply.spare().is_empty())
            {
                self.refuse(
                    given.span,
                    UnitRefusal::LeftOver {
                        name: before.name().to_owned(),
                        key,
                        spare: supply.spare().to_vec(),
                    },
                );
            }
        }
        if let Some(((roll, among), lost)) = after.wrongly_lost.take().zip(typed.lost.as_ref()) {
            self.refuse(
                lost.span,
                UnitRefusal::CannotLose {
                    name: before.name().to_owned(),
                    roll,
                    among,
                },
            );
        }
        for happening in after.happenings {
            let rolled = match happening {
                Happening::RolledAgain(..) | Happening::Result { .. } => is_ours[0],
                Happening::Lost(_) => is_ours[1],
                _ => false,
            };
            self.tell_unit(player, index, Subject::Underwent(happening), rolled);
        }
        for choice in &typed.choices {
            let (roll, chosen) = &choice.value;
            if after.unit.choose(*roll, chosen, self.out.state.rules) {
                self.tell_unit(player, index, Subject::Chose(*roll, chosen.clone()), false);
            } else if after.short.is_none() {
                self.refuse(
                    choice.span,
                    UnitRefusal::UnfitChange(before.name().to_owned(), UnfitChange::NotHeld(*roll)),
                );
            }
        }
        if let Some(leader) = &mut after.unit.leader {
            leader.untried = false;
        }
        let unit = Arc::new(after.unit);
        self.out.state.players[player].units[index] = Arc::clone(&unit);
        if unit_fate.fate == Fate::Destroyed {
            let fall = Fall {
                player,
                name: before.name().to_owned(),
                turn: self.number,
                before,
                after: unit,
                earned: after.earned,
            };
            self.rule_set().unit_fell(&mut self.out.state, fall);
        }
    }

    fn follow_charts(
        &mut self,
        rolling: Rolling<'_>,
        unit_fate: UnitFate,
        typed: &ChartDice,
    ) -> Aftermath {
        let rules = self.out.state.rules;
        let unit = &self.out.state.players[rolling.player].units[rolling.index];
        // A list that the table typed is never finished behind its back. One that the resolver began may be.
        let supply = |given: &Option<At<Vec<D66>>>, key: Key| {
            Supply::new(
                given.as_ref().map_or(&[][..], |given| &given.value),
                given.is_none() || rolling.has_rolled(key),
            )
        };
        let fresh = Aftermath::new(
            (**unit).clone(),
            supply(&typed.rolls, Key::Rolls),
            supply(&typed.lost, Key::Lost),
        );
        let after = fresh.clone().strictly(unit_fate, rules, self.dice());
        let (wanted, given, may_roll) = match &after.short {
            None => return after,
            Some(Short::Roll(chart)) => (Wanted::Chart(*chart), &typed.rolls, after.rolls.may_roll),
            Some(Short::Lost(among)) => (
                Wanted::Lost(among.clone()),
                &typed.lost,
                after.lost.may_roll,
            ),
        };
        let name = after.unit.name().to_owned();
        let Some(given) = given
            .as_ref()
            .filter(|_| self.is_settled() || !(may_roll || self.is_kept_open()))
        else {
            let die = Die {
                step: self.step_index(),
                entry: rolling.entry,
                player: rolling.player,
                name,
                wanted,
                must_be_typed: !may_roll,
            };
            self.want(rolling.span, Missing::Die(die));
            return if self.is_settled() {
                fresh.leniently(unit_fate, rules, None)
            } else {
                after
            };
        };
        let last = match after.happenings.last() {
            Some(Happening::RolledAgain(_, roll, why)) => Some((*roll, why.clone())),
            _ => None,
        };
        self.refuse(given.span, UnitRefusal::RanOut { name, wanted, last });
        fresh.leniently(unit_fate, rules, self.dice())
    }
}
