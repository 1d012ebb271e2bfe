//! Refusals that only the conquest rules make.

use crate::campaign::edit::Key;
use crate::campaign::{Duty, PlayerId};
use crate::input::names;
use crate::input::numbers::counted;
use crate::play::{Excuse, NotFree};
use crate::problem::Problem;
use crate::rulesets::conquest::Settings;
use crate::rulesets::conquest::play::{Barrier, ConquestRefusal, storm};
use crate::traits::{self, SpecialRefusal};
use crate::words::{Wording, error};

impl SpecialRefusal for ConquestRefusal {
    fn problem(&self, wording: Wording<'_>) -> Problem {
        let settings: &Settings = wording.rules.settings.get();
        let turn = &wording.rules.turn_name;
        match *self {
            Self::TooManyClaims { player, most } => error(
                format!(
                    "{} may start with at most {}",
                    wording.who(player),
                    counted(most, "claim")
                ),
                "remove this one",
            ),
            Self::OrdersTwice(player) => error(
                format!("{} has orders already", wording.who(player)),
                "keep one set for each player",
            ),
            Self::AttacksSelf(player) => error(
                format!("{0} cannot attack {0}", wording.who(player)),
                "name an opponent, or write pass = true",
            ),
            Self::OrdersLack(player, key) => {
                let duties = ["attack".to_owned(), "defend".to_owned()];
                let choices = match key {
                    Key::Attacking => &settings.attacking[..],
                    Key::Defending => &settings.defending[..],
                    _ => &duties[..],
                };
                let choices: Vec<String> = choices
                    .iter()
                    .map(|choice| format!("\"{choice}\""))
                    .collect();
                error(
                    format!("{}'s orders have no \"{key}\"", wording.who(player)),
                    format!("add {key} = {}", names::list(&choices, "or")),
                )
            }
            Self::UnknownTactic { ref typed, side } => {
                let (what, among) = match side {
                    Duty::Attack => ("attacking tactic", &settings.attacking),
                    Duty::Defend => ("defending tactic", &settings.defending),
                };
                names::unknown(what, typed, among.iter().map(String::as_str))
            }
            Self::StormSize => error(
                "a storm is three different worlds".to_owned(),
                "list the first world, the eye and the third world",
            ),
            Self::StormBroken { world, eye } => {
                let around = wording.worlds(&storm::thirds(wording.map, world, eye), "and");
                error(
                    format!(
                        "{} is not next to {}, the eye of the storm",
                        wording.world(world),
                        wording.world(eye)
                    ),
                    format!("the eye comes second, and touches {around}"),
                )
            }
            Self::OutOfOrder { player, after } => {
                let who = wording.who(player);
                let after = wording.who(after);
                error(
                    format!("{who} acts out of order: {after} comes later, and has acted already"),
                    format!(
                        "steps follow the turn order, whenever their games were played: \
                             move this one above {after}'s"
                    ),
                )
            }
            Self::AbsentClaims(player) => error(
                format!(
                    "{} is absent in this {turn}, and makes no claim",
                    wording.who(player)
                ),
                "remove this step, or write pass = true in place of absent = true",
            ),
            Self::NoClaimLeft { player, due } => {
                let times = if due == 1 { "once" } else { "twice" };
                error(
                    format!(
                        "{} may claim only {times} in this {turn}",
                        wording.who(player)
                    ),
                    "remove one of the claims",
                )
            }
            Self::ClaimAfterBattle(player) => error(
                format!("{} must claim before the battle", wording.who(player)),
                "move this step above the attack",
            ),
            Self::ClaimAfterGames(player) => error(
                format!(
                    "{} must claim before any game is played",
                    wording.who(player)
                ),
                "with one game each, everyone claims first: move this step above the attacks",
            ),
            Self::NoAttackOrdered(player) => error(
                format!("{} ordered no attack in this {turn}", wording.who(player)),
                "name the opponent in orders, or remove this step",
            ),
            Self::AttacksTwice(player) => error(
                format!("{} may attack only once in a {turn}", wording.who(player)),
                "remove one of the two steps",
            ),
            Self::Unpaired {
                player,
                attacker: Some(attacker),
            } => {
                let attacker = wording.who(attacker);
                error(
                    format!(
                        "{} has a game already, defending against {attacker}",
                        wording.who(player)
                    ),
                    format!(
                        "everyone has one game: enter it as {attacker}'s attack, with that result"
                    ),
                )
            }
            Self::Unpaired {
                player,
                attacker: None,
            } => error(
                format!("{} has no game in this {turn}", wording.who(player)),
                "remove this step; a player who is left with no game may claim twice",
            ),
            Self::NotPaired { player, opponent } => error(
                format!(
                    "the orders do not give {} an attack on {}",
                    wording.who(player),
                    wording.who(opponent)
                ),
                "check the orders and the turn order, or remove opponent",
            ),
            Self::NothingToResume { player, opponent } => {
                let on = opponent.map(|opponent| format!(" on {}", wording.who(opponent)));
                error(
                    format!(
                        "{} has no attack{} that was postponed in an earlier {turn}",
                        wording.who(player),
                        on.unwrap_or_default()
                    ),
                    "a resumed game is its attacker's step: check player, or remove resumed",
                )
            }
            Self::CaptureWithoutWin => {
                let captor = if settings.defender_captures {
                    "a winner"
                } else {
                    "an attacker who won"
                };
                error(
                    format!("only {captor} captures a world"),
                    "check result, which is the attacker's, or remove capture",
                )
            }
        }
    }

    fn excuse(&self) -> Excuse {
        match self {
            Self::UnknownTactic { .. } => Excuse::IfSettled,
            _ => Excuse::Always,
        }
    }

    fn may_be_caused_by_roll(&self) -> bool {
        matches!(
            self,
            Self::OutOfOrder { .. }
                | Self::Unpaired { .. }
                | Self::NotPaired { .. }
                | Self::NoClaimLeft { .. }
        )
    }
}

impl traits::Barrier for Barrier {
    fn reason(&self, wording: Wording<'_>, player: PlayerId) -> String {
        let who = wording.who(player);
        match *self {
            Self::NotFree(why) => why.reason(wording, player),
            Self::NotOf(loser) => format!("it does not belong to {}, who lost", wording.who(loser)),
            Self::Home => "a home can never be captured".to_owned(),
            Self::InStorm => "it is in the warp storm".to_owned(),
            Self::NotAdjacent => format!("it is not next to any of {who}'s worlds"),
            Self::OnlyFromStorm => {
                format!("every world of {who}'s next to it is in the warp storm")
            }
            Self::Neighbours { held, needed } => {
                format!("that takes {needed} of its neighbours, and {who} holds {held}")
            }
            Self::NoPath => "the warp storm or other players' worlds block every path".to_owned(),
        }
    }

    fn is_absolute(&self) -> bool {
        *self == Self::NotFree(NotFree::Unownable)
    }

    fn may_be_caused_by_roll(&self) -> bool {
        matches!(
            self,
            Self::InStorm | Self::OnlyFromStorm | Self::NoPath | Self::NotOf(_)
        )
    }
}
