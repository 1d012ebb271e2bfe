//! Refusals that concern units and pools.

use super::charts;
use super::wording::{Wording, error};
use crate::input::names;
use crate::input::numbers::grouped;
use crate::limits;
use crate::play::{FaultLevel, UnitRefusal, Unready, Wanted};
use crate::problem::{Problem, Remedy};
use crate::rules::{Roller, Rules};

impl Wording<'_> {
    pub(super) fn unit_refusal(self, refusal: &UnitRefusal, level: FaultLevel) -> Problem {
        match refusal {
            UnitRefusal::UnknownUnit { typed, among } => {
                names::unknown("unit", typed, among.iter().map(String::as_str))
            }
            UnitRefusal::UnknownArmy {
                typed,
                owner: Some(owner),
                ..
            } => {
                let armies = self.campaign.players[*owner]
                    .armies
                    .iter()
                    .map(|army| army.name.as_str());
                names::unknown(&format!("army of {}", self.who(*owner)), typed, armies)
            }
            UnitRefusal::UnknownArmy { world, .. } => error(
                format!("{} has no owner, so it has no garrison", self.world(*world)),
                "add owner",
            ),
            UnitRefusal::Ambiguous {
                name,
                sides: [one, other],
            } => error(
                format!(
                    "both {} and {} have a unit called {name}",
                    self.who(*one),
                    self.who(*other)
                ),
                format!(
                    "say whose it is: {{ name = \"{name}\", player = \"{}\" }}",
                    self.who(*one)
                ),
            ),
            UnitRefusal::NameTaken(name) => error(
                format!("this player already has a unit called {name}"),
                format!("tell them apart, as in \"{name} 2\""),
            ),
            UnitRefusal::Unready { name, why, legal } => {
                let (reason, remedy) = unready(why, self.rules);
                let mut problem = error(format!("{name} {reason}"), remedy);
                if *why == Unready::SittingOut {
                    problem.remedies.push(Remedy::ReadUnitLog);
                }
                problem.hints.extend(
                    (!legal.is_empty())
                        .then(|| format!("choose from {}", names::some_of(legal, "or"))),
                );
                problem
            }
            UnitRefusal::UnfitChange(name, unfit_change) => unfit_change.problem(name),
            UnitRefusal::RanOut { name, wanted, last } => {
                let reason = match (last, wanted) {
                    (Some((roll, why)), _) => {
                        format!("{roll} must be rolled again because {}", charts::again(why))
                    }
                    (None, Wanted::Chart(chart)) => {
                        format!("it needs another on {}", self.rules.charts[*chart].name)
                    }
                    (None, _) => "it loses one more trait".to_owned(),
                };
                let key = wanted.key();
                let problem = error(
                    format!("the {key} list for {name} runs out: {reason}"),
                    self.die_remedy(name, wanted),
                );
                if level == FaultLevel::Drift || self.rules.dice == Roller::Table {
                    return problem;
                }
                problem.hint(format!(
                    "or remove {key}, and the resolver will roll afresh"
                ))
            }
            UnitRefusal::LeftOver { name, key, spare } => error(
                format!(
                    "the {key} list for {name} has {} left over",
                    names::some_of(
                        &spare.iter().map(ToString::to_string).collect::<Vec<_>>(),
                        "and"
                    )
                ),
                "nothing calls for more: remove the rest, or check the unit's kind, fate and earned",
            ),
            UnitRefusal::CannotLose { name, roll, among } => error(
                format!("{name} cannot lose {roll}: it has no such trait that is not protected"),
                format!("it could lose {}", self.all_held(among, "or")),
            ),
            UnitRefusal::NewUnitHasRecord(name) => error(
                format!("{name} is new, so it has no traits or injuries"),
                "remove them",
            ),
            UnitRefusal::LeaderLives(name) => error(
                format!(
                    "{name} is alive, and a {} is replaced only after dying",
                    self.rules.leader_title()
                ),
                "remove this step",
            ),
            UnitRefusal::UniqueTwice { name, other } => error(
                format!("{name} is unique, and is in this player's other army as {other}"),
                "remove one, or its unique tag",
            ),
            UnitRefusal::OverLimit {
                player,
                army,
                total,
                limit,
            } => error(
                format!(
                    "{} totals {} points, and its limit is {}",
                    self.army(*player, *army),
                    grouped(*total),
                    grouped(*limit)
                ),
                format!(
                    "take {} points out of it, or raise house.pool_points",
                    grouped(total - limit)
                ),
            ),
            UnitRefusal::TooManyUnits(player, army) => error(
                format!(
                    "{} is at the limit of {} units",
                    self.army(*player, *army),
                    limits::UNITS_IN_ARMY
                ),
                "remove some first",
            ),
        }
    }
}

/// What follows the unit's name, and the remedy.
fn unready(why: &Unready, rules: &Rules) -> (String, &'static str) {
    let title = rules.leader_title();
    let another = "choose another unit";
    let no_save = "remove save";
    let (reason, remedy) = match why {
        Unready::Dead => (
            "is dead",
            "take it out of this step, with any dice rolled for it, or replace it first",
        ),
        Unready::SittingOut => (
            "is sitting out, and cannot take part",
            "take it out of this step",
        ),
        Unready::Elsewhere => (
            "is not in an army that fought this battle",
            rules.rule_set.whose_units_fight(),
        ),
        Unready::NotInArmy => ("is not in this army", "check army"),
        Unready::OffDuty => (
            "was not on duty in this battle",
            "they fight in the attack or in the defences, as the orders say",
        ),
        Unready::ListedTwice => (
            "is listed twice",
            "put all that happened to it in one entry",
        ),
        Unready::NotFielded => (
            "is not among the units fielded",
            "add it to fielded, or remove its entry",
        ),
        Unready::TargetNotFielded => ("is the target, and must be fielded", "add it to fielded"),
        Unready::Succeeded(present) => {
            return (
                format!("is not the {title} at this point: {present} is"),
                "use that name",
            );
        }
        Unready::NotKind(kind) => {
            return (
                format!("is not of the kind {}, as this rule needs", kind.key()),
                another,
            );
        }
        Unready::NotTagged(tag) => {
            return (
                format!("is not tagged {tag}, as this rule needs"),
                "choose another unit, or add the tag",
            );
        }
        Unready::NoFallToUndo => (
            "has no destruction that can still be undone",
            "use this rule after the unit is destroyed: in the same turn, or later while it is dead or sitting out",
        ),
        Unready::Locked => (
            "is neither dead nor sitting out, so it cannot be replaced",
            "to change a pool outside the rules, use an adjust step with add and remove",
        ),
        Unready::IsLeader => {
            let hint = "replace a dead one with war_master = { name = \"...\" }";
            return (format!("is the {title}"), hint);
        }
        Unready::NotLeader => {
            let why = format!("is not a {title}, and has no warlord trait or relic");
            return (why, "list it under wargear");
        }
        Unready::CannotLead => {
            let why =
                format!("cannot be the {title}, who is a character but not a unique, named one");
            return (why, another);
        }
        Unready::NoUpgrade => (
            "has no unspent trait that allows an upgrade, so its wargear is locked",
            another,
        ),
        Unready::NotDestroyed => (
            "was not destroyed, so it has nothing to save",
            "remove save, or add fate = \"destroyed\"",
        ),
        Unready::NoTraitToSave => ("has no trait to save", no_save),
        Unready::AssassinsTarget => ("was the assassination's target, and gets no save", no_save),
        Unready::NoSaveLeft(kind) => {
            return (
                format!(
                    "gets no save: its player has no {} save left in this turn",
                    kind.key()
                ),
                no_save,
            );
        }
    };
    (reason.to_owned(), remedy)
}
