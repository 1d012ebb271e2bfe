//! The free steps: exploring a hulk, and using a starting world's rule.

use crate::army::aftermath::{Fate, UnitFate};
use crate::army::{Facing, Held, Mark, Unit};
use crate::campaign::{ChartDice, PlayerId, Step};
use crate::input::field::At;
use crate::map::SpaceId;
use crate::play::charts::Rolling;
use crate::play::forces::readiness;
use crate::play::replay::Replay;
use crate::play::{EventKind, Presence, State, StellarRefusal, Subject, Unready, Wanted};
use crate::rules::{Start, StartId};

impl State<'_> {
    /// The starting-world rules that serve the player, each with its world.
    pub fn starts_of(&self, player: PlayerId) -> impl Iterator<Item = (SpaceId, StartId)> + '_ {
        let awaited_home = (self.players[player].presence == Presence::Awaited)
            .then_some(self.campaign.players[player].home.value);
        self.held_by(player)
            .chain(awaited_home)
            .filter_map(|world| Some((world, self.campaign.spaces[world].rule?)))
    }

    fn can_use(&self, player: PlayerId, rule: StartId) -> Result<(), StellarRefusal> {
        if !self.rules.starts[rule].once {
            Err(StellarRefusal::RuleNotUsable(rule))
        } else if self.players[player].used.contains(&rule) {
            Err(StellarRefusal::RuleSpent(player, rule))
        } else if self.starts_of(player).all(|(_, held)| held != rule) {
            Err(StellarRefusal::RuleNotHeld {
                player,
                rule,
                legal: Vec::new(),
            })
        } else {
            Ok(())
        }
    }

    /// The one-off rules that the player has left.
    pub fn usable(&self, player: PlayerId) -> Vec<StartId> {
        (0..self.rules.starts.len())
            .filter(|&rule| self.can_use(player, rule).is_ok())
            .collect()
    }

    pub fn can_use_on(&self, player: PlayerId, start: &Start, unit: &Unit) -> Result<(), Unready> {
        if let Some(kind) = start.unit_kind.filter(|&kind| kind != unit.profile.kind) {
            Err(Unready::NotKind(kind))
        } else if let Some(tag) = start
            .unit_tag
            .as_ref()
            .filter(|tag| !unit.profile.has_tag(tag))
        {
            Err(Unready::NotTagged(tag.clone()))
        } else if start.restores {
            self.fall_of(player, unit)
                .map(drop)
                .ok_or(Unready::NotDestroyedThisTurn)
        } else if unit.dead {
            Err(Unready::Dead)
        } else {
            Ok(())
        }
    }

    pub fn can_explore(&self, unit: &Unit) -> Result<(), Unready> {
        readiness(unit)
    }

    fn fall_of(&self, player: PlayerId, unit: &Unit) -> Option<usize> {
        self.night
            .fallen
            .iter()
            .rposition(|fallen| fallen.player == player && fallen.before.name() == unit.name())
    }

    /// A trait that the unit earned in that game owed nothing to its fall, so it stays.
    fn restore(&mut self, player: PlayerId, index: usize) {
        let fall = self
            .fall_of(player, &self.players[player].units[index])
            .map(|position| self.night.fallen.remove(position));
        let rules = self.rules;
        let unit = self.unit_mut(player, index);
        (unit.out, unit.dead) = (0, false);
        if let Some(fall) = fall {
            let is_new = |held: &Held| {
                held.row(rules).stacks || fall.before.traits.iter().all(|old| old.roll != held.roll)
            };
            unit.traits.clone_from(&fall.before.traits);
            unit.traits.extend(fall.earned.into_iter().filter(is_new));
            unit.injuries.clone_from(&fall.before.injuries);
            unit.marks.clone_from(&fall.before.marks);
        }
    }
}

impl Replay<'_, '_> {
    pub(in crate::play) fn explore(
        &mut self,
        step: &Step,
        name: &At<String>,
        typed: Option<u32>,
        dice: &ChartDice,
    ) {
        let player = step.player;
        let left = &mut self.out.state.night.budgets[player].explorations;
        if std::mem::replace(left, left.saturating_sub(1)) == 0 {
            self.refuse(step.span, StellarRefusal::NoExploration(player));
        }
        let Some(index) = self.own_unit(player, name) else {
            return;
        };
        let (state, rules) = (&self.out.state, self.out.state.rules);
        if let Err(why) = state.can_explore(&state.players[player].units[index]) {
            self.refuse_unit(
                name,
                why,
                state.units_that(player, |unit| state.can_explore(unit)),
            );
        }
        if let Some(rolls) = dice.rolls.as_ref().filter(|_| typed.is_none()) {
            self.refuse(rolls.span, StellarRefusal::RollsWithoutRoll);
        }
        let Some(roll) = self.step_roll(step, &name.value, typed, 1, Wanted::Explore) else {
            return;
        };
        self.tell_unit(
            player,
            index,
            Subject::Explored(roll),
            typed.is_none() || self.is_rolled("roll"),
        );
        let devoured = roll <= rules.explore_kills;
        let fate = if devoured {
            Fate::Destroyed
        } else {
            Fate::Survived
        };
        let unit_fate = UnitFate {
            fate,
            earned: roll >= rules.explore_earns,
            saved: false,
            devoured,
        };
        self.roll_charts(
            Rolling {
                player,
                index,
                span: step.span,
                entry: None,
                rolled: &step.rolled,
            },
            unit_fate,
            dice,
        );
    }

    pub(in crate::play) fn use_rule(
        &mut self,
        step: &Step,
        rule: At<StartId>,
        name: Option<&At<String>>,
        facing: Option<Facing>,
        dice: &ChartDice,
    ) {
        let (state, player) = (&self.out.state, step.player);
        let start = &state.rules.starts[rule.value];
        match state.can_use(player, rule.value) {
            Err(StellarRefusal::RuleNotHeld { .. }) => self.refuse(
                rule.span,
                StellarRefusal::RuleNotHeld {
                    player,
                    rule: rule.value,
                    legal: state.usable(player),
                },
            ),
            Err(refusal) => self.refuse(rule.span, refusal),
            Ok(()) => {}
        }
        let index = name.and_then(|name| self.own_unit(player, name));
        let state = &mut self.out.state;
        state.players[player].used.push(rule.value);
        state.night.budgets[player].ap = state.night.budgets[player].ap.saturating_add(start.ap);
        let unit = index.map(|index| state.players[player].units[index].name().to_owned());
        self.tell(
            player,
            EventKind::Used {
                rule: rule.value,
                unit,
                facing,
            },
        );
        let Some((name, index)) = name.zip(index) else {
            return;
        };
        let state = &self.out.state;
        if let Err(why) = state.can_use_on(player, start, &state.players[player].units[index]) {
            self.refuse_unit(
                name,
                why,
                state.units_that(player, |unit| state.can_use_on(player, start, unit)),
            );
        }
        if start.restores {
            self.out.state.restore(player, index);
        }
        if start.mark.is_some() {
            self.out.state.unit_mut(player, index).marks.push(Mark {
                rule: rule.value,
                facing,
            });
        }
        if start.trait_roll {
            let rolling = Rolling {
                player,
                index,
                span: step.span,
                entry: None,
                rolled: &step.rolled,
            };
            self.roll_charts(
                rolling,
                UnitFate {
                    earned: true,
                    ..UnitFate::default()
                },
                dice,
            );
        }
    }
}
