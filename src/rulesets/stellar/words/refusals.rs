//! Refusals that only the stellar rules make.

use super::band;
use crate::campaign::PlayerId;
use crate::input::names;
use crate::input::numbers::grouped;
use crate::play::NotFree;
use crate::problem::Problem;
use crate::rulesets::stellar::Settings;
use crate::rulesets::stellar::play::{Barrier, StellarRefusal};
use crate::traits::{self, SpecialRefusal};
use crate::words::{Wording, error, or_none};

impl SpecialRefusal for StellarRefusal {
    fn problem(&self, wording: Wording<'_>) -> Problem {
        let settings: &Settings = wording.rules.settings.get();
        match *self {
            Self::NoAp {
                player,
                needed,
                left,
            } => {
                let toll = settings.costs.toll;
                error(
                    format!(
                        "this costs {needed} AP, and {} has {left} left",
                        wording.who(player)
                    ),
                    format!(
                        "a player's armies share the AP, \
                             and a space under another player's toll costs {toll}"
                    ),
                )
                .hint(
                    "check this player's steps in this turn, \
                       and move what does not fit to the next",
                )
            }
            Self::NoLane { from, to } => {
                let onward = or_none(wording.worlds(wording.map.neighbours(from), "or"));
                let from = wording.world(from);
                error(
                    format!("{} is not next to {from}", wording.world(to)),
                    format!("list each space entered; from {from} an army can go to {onward}"),
                )
            }
            Self::NotOnRift { player, army, at } => error(
                format!(
                    "{} is at {}, which is not a rift",
                    wording.army(player, army),
                    wording.world(at)
                ),
                "move it onto a rift first",
            ),
            Self::AgainstRollOff { player, after } => {
                let who = wording.who(player);
                let after = wording.who(after);
                error(
                    format!(
                        "the steps contradict order: {who} goes before {after}, but is written after"
                    ),
                    format!("steps happen as they are written: move {who}'s above {after}'s"),
                )
            }
            Self::NotARift {
                space,
                is_here,
                ref legal,
            } => {
                let space = wording.world(space);
                let reason = if is_here {
                    format!("the army is at {space} already")
                } else {
                    format!("{space} is not a rift")
                };
                error(
                    format!("a jump leads to another rift, and {reason}"),
                    format!("it could lead to {}", or_none(wording.worlds(legal, "or"))),
                )
            }
            Self::ExitWithoutStraying(Some(roll)) => error(
                format!("on a roll of {roll} the army arrives where it chose"),
                "remove exit, or check roll",
            ),
            Self::ExitWithoutStraying(None) => error(
                "this jump has an exit but no roll".to_owned(),
                "add roll = the 2d6",
            ),
            Self::RollsWithoutRoll => error(
                "this exploration has trait rolls but no roll of its own".to_owned(),
                "add roll = the d6",
            ),
            Self::OutsideBand {
                kind,
                world,
                points,
                band: allowed,
            } => error(
                format!(
                    "this {} at {} is played at {} points, not {}",
                    kind.noun(),
                    wording.world(world),
                    band(allowed),
                    grouped(points)
                ),
                "points is the size of the game; either side may field less",
            ),
            Self::NotPostponed { player, world } => error(
                format!(
                    "{} has no postponed battle at {}",
                    wording.who(player),
                    wording.world(world)
                ),
                "check world, or remove resumed",
            ),
            Self::ResumedDiffers { ref battle, army } => error(
                format!(
                    "what was postponed is {}, by {}",
                    wording.battle(battle),
                    wording.campaign.army(battle.attacker, army)
                ),
                "give the same do and army",
            ),
            Self::ResumedTooSoon => error(
                "a postponed battle is resumed in a later turn".to_owned(),
                "give the result in the first step, and remove this one",
            ),
            Self::OverFielded {
                player,
                total,
                points,
            } => error(
                format!(
                    "{} fielded {} points in a game of {}",
                    wording.who(player),
                    grouped(total),
                    grouped(points)
                ),
                "check fielded, guests and points",
            ),
            Self::NoGuest { player, ref name } => error(
                format!(
                    "{} cannot field {name} as a guest here",
                    wording.who(player)
                ),
                "a side in the battle has one guest a turn \
                 for each hive world or Core whose benefit it has",
            ),
            Self::NoExploration(player) => error(
                format!("{} has no exploration left", wording.who(player)),
                "there is one a turn for each hulk whose benefit was theirs when the turn began",
            ),
            Self::RuleNotHeld {
                player,
                rule,
                ref legal,
            } => {
                let who = wording.who(player);
                let legal: Vec<String> = legal.iter().map(|&rule| wording.start(rule)).collect();
                error(
                    format!("{who} does not own the world with {}", wording.start(rule)),
                    format!("{who} could use {}", or_none(names::list(&legal, "or"))),
                )
            }
            Self::RuleSpent(player, rule) => error(
                format!(
                    "{} has used {} already",
                    wording.who(player),
                    wording.start(rule)
                ),
                "each player may use it once in the campaign",
            ),
            Self::RuleNotUsable(rule) => error(
                format!(
                    "{} is always in force, and is not a step",
                    wording.start(rule)
                ),
                "remove this step",
            ),
        }
    }
}

impl traits::Barrier for Barrier {
    fn reason(&self, wording: Wording<'_>, player: PlayerId) -> String {
        let stands = |army, at| {
            format!(
                "{} is at {}",
                wording.campaign.army(player, army),
                wording.world(at)
            )
        };
        match *self {
            Self::NotFree(why) => why.reason(wording, player),
            Self::Unowned => "it has no owner, so it is claimed and not attacked".to_owned(),
            Self::NotOn { army, at } => format!("an army must stand on it, and {}", stands(army, at)),
            Self::OutOfReach { army, at } => format!("an army must be on it or next to it, and {}", stands(army, at)),
            Self::AlreadyAttacked => "a world is attacked only once a turn".to_owned(),
            Self::Postponed => "a postponed battle there is still to be played (enter that one with resumed = true)".to_owned(),
            Self::Unraidable => "a home cannot be raided".to_owned(),
        }
    }

    fn is_absolute(&self) -> bool {
        *self == Self::NotFree(NotFree::Unownable)
    }
}
