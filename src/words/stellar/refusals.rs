//! Refusals that only the stellar rules make.

use crate::input::names;
use crate::input::numbers::grouped;
use crate::play::StellarRefusal;
use crate::problem::Problem;
use crate::rules::stellar::Settings;
use crate::words::wording::{Wording, band, error, or_none};

impl Wording<'_> {
    pub(in crate::words) fn stellar_refusal(
        self,
        refusal: &StellarRefusal,
        settings: &Settings,
    ) -> Problem {
        match *refusal {
            StellarRefusal::NoAp {
                player,
                needed,
                left,
            } => {
                let toll = settings.costs.toll;
                error(
                    format!(
                        "this costs {needed} AP, and {} has {left} left",
                        self.who(player)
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
            StellarRefusal::NoLane { from, to } => {
                let onward = or_none(self.worlds(self.map.neighbours(from), "or"));
                let from = self.world(from);
                error(
                    format!("{} is not next to {from}", self.world(to)),
                    format!("list each space entered; from {from} an army can go to {onward}"),
                )
            }
            StellarRefusal::NotOnRift { player, army, at } => error(
                format!(
                    "{} is at {}, which is not a rift",
                    self.army(player, army),
                    self.world(at)
                ),
                "move it onto a rift first",
            ),
            StellarRefusal::AgainstRollOff { player, after } => {
                let who = self.who(player);
                let after = self.who(after);
                error(
                    format!(
                        "the steps contradict order: {who} goes before {after}, but is written after"
                    ),
                    format!("steps happen as they are written: move {who}'s above {after}'s"),
                )
            }
            StellarRefusal::NotARift {
                space,
                is_here,
                ref legal,
            } => {
                let space = self.world(space);
                let reason = if is_here {
                    format!("the army is at {space} already")
                } else {
                    format!("{space} is not a rift")
                };
                error(
                    format!("a jump leads to another rift, and {reason}"),
                    format!("it could lead to {}", or_none(self.worlds(legal, "or"))),
                )
            }
            StellarRefusal::ExitWithoutStraying(Some(roll)) => error(
                format!("on a roll of {roll} the army arrives where it chose"),
                "remove exit, or check roll",
            ),
            StellarRefusal::ExitWithoutStraying(None) => error(
                "this jump has an exit but no roll".to_owned(),
                "add roll = the 2d6",
            ),
            StellarRefusal::RollsWithoutRoll => error(
                "this exploration has trait rolls but no roll of its own".to_owned(),
                "add roll = the d6",
            ),
            StellarRefusal::OutsideBand {
                kind,
                world,
                points,
                band: allowed,
            } => error(
                format!(
                    "this {} at {} is played at {} points, not {}",
                    kind.noun(),
                    self.world(world),
                    band(allowed),
                    grouped(points)
                ),
                "points is the size of the game; either side may field less",
            ),
            StellarRefusal::NotPostponed { player, world } => error(
                format!(
                    "{} has no postponed battle at {}",
                    self.who(player),
                    self.world(world)
                ),
                "check world, or remove resumed",
            ),
            StellarRefusal::ResumedDiffers { ref battle, army } => error(
                format!(
                    "what was postponed is {}, by {}",
                    self.battle(battle),
                    self.campaign.army(battle.attacker, army)
                ),
                "give the same do and army",
            ),
            StellarRefusal::ResumedTooSoon => error(
                "a postponed battle is resumed in a later turn".to_owned(),
                "give the result in the first step, and remove this one",
            ),
            StellarRefusal::OverFielded {
                player,
                total,
                points,
            } => error(
                format!(
                    "{} fielded {} points in a game of {}",
                    self.who(player),
                    grouped(total),
                    grouped(points)
                ),
                "check fielded, guests and points",
            ),
            StellarRefusal::NoGuest { player, ref name } => error(
                format!("{} cannot field {name} as a guest here", self.who(player)),
                "a side in the battle has one guest a turn \
                 for each hive world or Core whose benefit it has",
            ),
            StellarRefusal::NoExploration(player) => error(
                format!("{} has no exploration left", self.who(player)),
                "there is one a turn for each hulk whose benefit was theirs when the turn began",
            ),
            StellarRefusal::RuleNotHeld {
                player,
                rule,
                ref legal,
            } => {
                let who = self.who(player);
                let legal: Vec<String> = legal.iter().map(|&rule| self.start(rule)).collect();
                error(
                    format!("{who} does not own the world with {}", self.start(rule)),
                    format!("{who} could use {}", or_none(names::list(&legal, "or"))),
                )
            }
            StellarRefusal::RuleSpent(player, rule) => error(
                format!("{} has used {} already", self.who(player), self.start(rule)),
                "each player may use it once in the campaign",
            ),
            StellarRefusal::RuleNotUsable(rule) => error(
                format!("{} is always in force, and is not a step", self.start(rule)),
                "remove this step",
            ),
        }
    }
}
