//! The free steps: exploring a hulk, and using a starting world's rule.

use super::facts::StellarEvent;
use super::movement::step_roll;
use super::refusal::StellarRefusal;
use super::restoring::restore;
use super::view::{AsStellar, Stellar};
use crate::army::aftermath::{Fate, UnitFate};
use crate::army::{Facing, Mark, Unit};
use crate::campaign::edit::Key;
use crate::campaign::{ChartDice, PlayerId, Step};
use crate::input::field::At;
use crate::play::{Presence, Replay, Rolling, Unready, Wanted, readiness};
use crate::rules::{Start, StartId};

impl Stellar<'_> {
    /// The starting-world rules that serve the player.
    pub fn starts_of(self, player: PlayerId) -> Vec<StartId> {
        let home = self.campaign.players[player].home();
        let is_awaited = self.players[player].presence == Presence::Awaited;
        let awaited_home = home.filter(|&home| is_awaited && self.map.has(home));
        let worlds = self.held_by(player).chain(awaited_home);
        worlds.filter_map(|world| self.spaces[world].rule).collect()
    }

    fn can_use(self, player: PlayerId, rule: StartId) -> Result<(), StellarRefusal> {
        if !self.settings.starts[rule].once {
            Err(StellarRefusal::RuleNotUsable(rule))
        } else if self.sector.used.contains(&(player, rule)) {
            Err(StellarRefusal::RuleSpent(player, rule))
        } else if !self.starts_of(player).contains(&rule) {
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
    pub fn usable(self, player: PlayerId) -> Vec<StartId> {
        StartId::all(self.settings.starts.len())
            .filter(|&rule| self.can_use(player, rule).is_ok())
            .collect()
    }

    pub fn can_use_on(self, player: PlayerId, start: &Start, unit: &Unit) -> Result<(), Unready> {
        let lacking = start
            .unit_tag
            .as_ref()
            .filter(|tag| !unit.profile.has_tag(tag));
        if let Some(kind) = start.unit_kind.filter(|&kind| kind != unit.profile.kind) {
            Err(Unready::NotKind(kind))
        } else if let Some(tag) = lacking {
            Err(Unready::NotTagged(tag.clone()))
        } else if start.restores {
            self.can_restore(player, unit)
        } else if unit.dead {
            Err(Unready::Dead)
        } else {
            Ok(())
        }
    }

    pub fn can_explore(self, unit: &Unit) -> Result<(), Unready> {
        readiness(unit)
    }
}

pub fn explore(
    replay: &mut Replay<'_, '_>,
    step: &Step,
    name: &At<String>,
    typed: Option<u32>,
    dice: &ChartDice,
) {
    let player = step.player;
    let left = &mut replay.sector().budgets[player].explorations;
    if std::mem::replace(left, left.saturating_sub(1)) == 0 {
        replay.refuse(step.span, StellarRefusal::NoExploration(player));
    }
    let Some(index) = replay.own_unit(player, name) else {
        return;
    };
    let stellar = replay.stellar();
    if let Err(why) = stellar.can_explore(&stellar.players[player].units[index]) {
        let legal = stellar.units_that(player, |unit| stellar.can_explore(unit));
        replay.refuse_unit(name, why, legal);
    }
    if let Some(rolls) = dice.rolls.as_ref().filter(|_| typed.is_none()) {
        replay.refuse(rolls.span, StellarRefusal::RollsWithoutRoll);
    }
    let Some(roll) = step_roll(
        replay,
        step,
        &name.value,
        typed,
        1,
        Wanted::Roll {
            dice: 1,
            what: "exploration",
        },
    ) else {
        return;
    };
    let is_rolled = typed.is_none() || replay.is_rolled(Key::Roll);
    let unit = replay.out.state.players[player].units[index]
        .name()
        .to_owned();
    replay.tell_rolled(player, StellarEvent::Explored { unit, roll }, is_rolled);
    let settings = replay.stellar().settings;
    let devoured = roll <= settings.explore_kills;
    let unit_fate = UnitFate {
        fate: if devoured {
            Fate::Destroyed
        } else {
            Fate::Survived
        },
        earned: roll >= settings.explore_earns,
        saved: false,
        devoured,
    };
    replay.roll_charts(Rolling::in_step(step, index), unit_fate, dice);
}

pub fn use_rule(
    replay: &mut Replay<'_, '_>,
    step: &Step,
    rule: At<StartId>,
    name: Option<&At<String>>,
    facing: Option<Facing>,
    dice: &ChartDice,
) {
    let player = step.player;
    let start = &replay.out.state.rules.starts()[rule.value];
    if let Err(mut refusal) = replay.stellar().can_use(player, rule.value) {
        if let StellarRefusal::RuleNotHeld { legal, .. } = &mut refusal {
            *legal = replay.stellar().usable(player);
        }
        replay.refuse(rule.span, refusal);
    }
    let rule = rule.value;
    let index = name.and_then(|name| replay.own_unit(player, name));
    let budget = &mut replay.sector().budgets[player];
    budget.ap = budget.ap.saturating_add(start.ap);
    replay.sector().used.push((player, rule));
    let units = &replay.out.state.players[player].units;
    let unit = index.map(|index| units[index].name().to_owned());
    replay.tell(player, StellarEvent::Used { rule, unit, facing });
    let Some((name, index)) = name.zip(index) else {
        return;
    };
    let stellar = replay.stellar();
    if let Err(why) = stellar.can_use_on(player, start, &stellar.players[player].units[index]) {
        let legal = stellar.units_that(player, |unit| stellar.can_use_on(player, start, unit));
        replay.refuse_unit(name, why, legal);
    }
    if start.restores {
        restore(replay, player, index);
    }
    if start.mark.is_some() {
        replay
            .out
            .state
            .unit_mut(player, index)
            .marks
            .push(Mark { rule, facing });
    }
    if start.trait_roll {
        let unit_fate = UnitFate {
            earned: true,
            ..UnitFate::default()
        };
        replay.roll_charts(Rolling::in_step(step, index), unit_fate, dice);
    }
}
