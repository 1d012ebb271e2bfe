//! One unit's way through the charts, roll by roll.

use std::collections::HashSet;

use super::conditions::{is_excused, is_useless, unmet};
use super::reason::Again;
use super::state::{Aftermath, Fate, Happening, Short, UnitFate};
use crate::army::{Held, Unit};
use crate::dice::{D66, Dice};
use crate::rules::{ChartId, More, Rolls, Rules};

/// What the row that called for a roll demands of it.
#[derive(Clone, Default)]
struct Within<'r> {
    more: Option<&'r More>,
    earlier: Vec<Rolls>,
    protect: bool,
}

pub(super) struct Run<'a, 'r> {
    pub state: &'a mut Aftermath,
    pub rules: &'r Rules,
    pub dice: Option<&'a mut Dice>,
}

impl<'r> Run<'_, 'r> {
    fn tell(&mut self, happening: Happening) {
        self.state.happenings.push(happening);
    }

    pub fn endure(&mut self, unit_fate: UnitFate) -> Result<(), Short> {
        let rules = self.rules;
        let unit = &mut self.state.unit;
        let injury_chart = unit.injury_chart(rules).filter(|_| !unit_fate.devoured);
        let is_leader = unit.leader.is_some();
        let keeps_traits =
            !unit_fate.devoured && unit.traits.iter().any(|held| held.row(rules).keeps_traits);
        match unit_fate.fate {
            Fate::Survived => {}
            Fate::Halved => {
                self.tell(Happening::Halved);
                if injury_chart.is_none() && !keeps_traits {
                    self.lose_random()?;
                }
            }
            Fate::Destroyed => {
                unit.marks.clear();
                if !is_leader {
                    unit.out = unit.out.max(rules.absence);
                }
                self.tell(Happening::Destroyed);
                let Some(chart) = injury_chart else {
                    self.lose_all(keeps_traits || unit_fate.saved);
                    return Ok(());
                };
                self.roll_on(chart, &Within::default())?;
            }
        }
        let rolls_for_trait = if is_leader {
            unit_fate.fate != Fate::Destroyed
        } else {
            unit_fate.earned
        };
        if !rolls_for_trait || self.state.unit.dead {
            return Ok(());
        }
        let Some(chart) = self.state.unit.trait_chart(rules) else {
            self.tell(Happening::NoChart);
            return Ok(());
        };
        let before = self.state.unit.traits.len();
        self.roll_on(chart, &Within::default())?;
        self.state.earned = self
            .state
            .unit
            .traits
            .get(before..)
            .unwrap_or_default()
            .to_vec();
        Ok(())
    }

    fn lose_all(&mut self, spared: bool) {
        if self.state.unit.traits.is_empty() {
            return;
        }
        if !spared {
            self.state.unit.traits.clear();
        }
        self.tell(if spared {
            Happening::KeptTraits
        } else {
            Happening::LostAllTraits
        });
    }

    fn lose_random(&mut self) -> Result<(), Short> {
        let among: Vec<Held> = self.state.unit.losable(self.rules).cloned().collect();
        let Some(first) = among.first() else {
            return Ok(());
        };
        let is_forced = among.iter().all(|held| held.roll == first.roll);
        let roll = if is_forced && self.state.lost.spare().is_empty() {
            first.roll
        } else {
            let dice = self.dice.as_deref_mut();
            match self.state.lost.next(|| Some(dice?.pick(&among)?.roll)) {
                Some(roll) => roll,
                None if self.state.waives_losses => return Ok(()),
                None => return Err(Short::Lost(among)),
            }
        };
        if among.iter().all(|held| held.roll != roll) {
            self.state.wrongly_lost.get_or_insert((roll, among));
        }
        let traits = &mut self.state.unit.traits;
        let copies = (0..traits.len()).filter(|&index| traits[index].roll == roll);
        if let Some(index) = copies.max_by_key(|&index| !traits[index].protected) {
            let lost = traits.remove(index);
            self.tell(Happening::Lost(lost));
        }
        Ok(())
    }

    /// Rolls until a result stands, and gives its row.
    fn roll_on(&mut self, chart: ChartId, within: &Within<'r>) -> Result<Option<Rolls>, Short> {
        if !self.can_stand(chart, within, &mut HashSet::new()) {
            // The table may have rolled any number of times before it saw that.
            self.state.rolls.used = self.state.rolls.values.len();
            self.tell(Happening::NothingStands(chart));
            return Ok(None);
        }
        loop {
            let roll = self.next_roll(chart).ok_or(Short::Roll(chart))?;
            let position = self.state.rolls.used - 1;
            match self
                .again(chart, roll, within)
                .filter(|_| !self.state.kept.contains(&position))
            {
                Some(why) => {
                    if self.rules.row(chart, roll).more.is_none() {
                        self.state.passed_over.push(position);
                    }
                    self.tell(Happening::RolledAgain(chart, roll, why));
                }
                None => return self.apply(chart, roll, within.protect).map(Some),
            }
        }
    }

    /// The next of the list, or else a new one. Like the table, the resolver leaves out a roll that cannot apply.
    fn next_roll(&mut self, chart: ChartId) -> Option<D66> {
        let Aftermath { unit, rolls, .. } = &mut *self.state;
        let dice = self.dice.as_deref_mut();
        let applies = |&roll: &D66| !is_useless(self.rules.row(chart, roll), unit);
        rolls.next(|| {
            let dice = dice?;
            D66::all().find(applies)?;
            std::iter::repeat_with(|| dice.d66()).find(applies)
        })
    }

    /// Whether some roll leads to a result. `tried` holds the rows that were followed already, and led to none.
    fn can_stand(
        &self,
        chart: ChartId,
        within: &Within<'r>,
        tried: &mut HashSet<(ChartId, Rolls)>,
    ) -> bool {
        let is_typed = !self.state.rolls.spare().is_empty();
        D66::all()
            .filter(|&roll| is_typed || !is_useless(self.rules.row(chart, roll), &self.state.unit))
            .filter(|&roll| self.again(chart, roll, within).is_none())
            .any(|roll| {
                let (rolls, row) = self.rules.charts[chart].row(roll);
                let Some(more) = row.more.as_ref().filter(|_| row.passing) else {
                    return true;
                };
                let inside = Within {
                    more: Some(more),
                    ..Within::default()
                };
                tried.insert((chart, rolls))
                    && self.can_stand(self.chart_of(more, chart), &inside, tried)
            })
    }

    fn chart_of(&self, more: &More, own: ChartId) -> ChartId {
        more.chart
            .as_ref()
            .and_then(|name| self.rules.find_chart(name))
            .unwrap_or(own)
    }

    fn again(&self, chart: ChartId, roll: D66, within: &Within<'r>) -> Option<Again> {
        let (rolls, row) = self.rules.charts[chart].row(roll);
        let unit = &self.state.unit;
        if within
            .more
            .is_some_and(|more| more.skip.iter().any(|skipped| skipped.contains(roll)))
        {
            Some(Again::Skipped)
        } else if within.earlier.contains(&rolls) {
            Some(Again::Repeat)
        } else if !row.stacks && has(unit, chart, rolls) {
            Some(Again::AlreadyHas)
        } else if self.state.reads_widely && is_excused(row, unit) {
            None
        } else {
            unmet(row, unit, self.rules)
        }
    }

    fn apply(&mut self, chart: ChartId, roll: D66, protect: bool) -> Result<Rolls, Short> {
        let rules = self.rules;
        let (rolls, row) = rules.charts[chart].row(roll);
        self.tell(Happening::Result {
            chart,
            roll,
            protected: protect && !row.passing,
        });
        let unit = &mut self.state.unit;
        if !row.passing {
            let list = if rules.charts[chart].injuries {
                &mut unit.injuries
            } else {
                &mut unit.traits
            };
            list.push(Held {
                protected: protect,
                ..Held::new(chart, roll)
            });
        }
        unit.out = unit.out.max(row.out);
        if row.dies {
            unit.dead = true;
            unit.traits.clear();
            unit.injuries.clear();
            self.tell(Happening::Died);
            return Ok(rolls);
        }
        let removed: Vec<Held> = unit
            .traits
            .extract_if(.., |held| row.removes.contains(&held.roll.number()))
            .collect();
        self.state
            .happenings
            .extend(removed.into_iter().map(Happening::Lost));
        if let Some(first) = row.gains.and_then(D66::new) {
            self.gain(D66::nth(first.index() + roll.index() - rolls.first.index()));
        }
        for _ in 0..(row.loses as usize).min(self.state.unit.traits.len()) {
            self.lose_random()?;
        }
        if let Some(more) = &row.more {
            let mut within = Within {
                more: Some(more),
                earlier: Vec::new(),
                protect: protect || more.protect,
            };
            for _ in 0..more.rolls {
                if !self.state.unit.dead {
                    let stood = self.roll_on(self.chart_of(more, chart), &within)?;
                    within.earlier.extend(stood);
                }
            }
        }
        Ok(rolls)
    }

    fn gain(&mut self, roll: D66) {
        let unit = &mut self.state.unit;
        if let Some(chart) = unit.trait_chart(self.rules)
            && !has(unit, chart, self.rules.charts[chart].row(roll).0)
        {
            unit.traits.push(Held::new(chart, roll));
            self.tell(Happening::Gained(Held::new(chart, roll)));
        }
    }
}

fn has(unit: &Unit, chart: ChartId, rolls: Rolls) -> bool {
    unit.traits
        .iter()
        .chain(&unit.injuries)
        .any(|held| held.chart == chart && rolls.contains(held.roll))
}
