//! Refusals that only the conquest rules make.

use crate::campaign::Duty;
use crate::campaign::edit::Key;
use crate::input::names;
use crate::input::numbers::counted;
use crate::play::ConquestRefusal;
use crate::play::conquest::storm;
use crate::problem::Problem;
use crate::rules::conquest::Settings;
use crate::words::wording::{Wording, error};

impl Wording<'_> {
    pub(in crate::words) fn conquest_refusal(
        self,
        refusal: &ConquestRefusal,
        settings: &Settings,
    ) -> Problem {
        let turn = &self.rules.turn_name;
        match *refusal {
            ConquestRefusal::TooManyClaims { player, most } => error(
                format!(
                    "{} may start with at most {}",
                    self.who(player),
                    counted(most, "claim")
                ),
                "remove this one",
            ),
            ConquestRefusal::OrdersTwice(player) => error(
                format!("{} has orders already", self.who(player)),
                "keep one set for each player",
            ),
            ConquestRefusal::AttacksSelf(player) => error(
                format!("{0} cannot attack {0}", self.who(player)),
                "name an opponent, or write pass = true",
            ),
            ConquestRefusal::OrdersLack(player, key) => {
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
                    format!("{}'s orders have no \"{key}\"", self.who(player)),
                    format!("add {key} = {}", names::list(&choices, "or")),
                )
            }
            ConquestRefusal::UnknownTactic { ref typed, side } => {
                let (what, among) = match side {
                    Duty::Attack => ("attacking tactic", &settings.attacking),
                    Duty::Defend => ("defending tactic", &settings.defending),
                };
                names::unknown(what, typed, among.iter().map(String::as_str))
            }
            ConquestRefusal::StormSize => error(
                "a storm is three different worlds".to_owned(),
                "list the first world, the eye and the third world",
            ),
            ConquestRefusal::StormBroken { world, eye } => {
                let around = self.worlds(&storm::thirds(self.map, world, eye), "and");
                error(
                    format!(
                        "{} is not next to {}, the eye of the storm",
                        self.world(world),
                        self.world(eye)
                    ),
                    format!("the eye comes second, and touches {around}"),
                )
            }
            ConquestRefusal::OutOfOrder { player, after } => {
                let who = self.who(player);
                let after = self.who(after);
                error(
                    format!("{who} acts out of order: {after} comes later, and has acted already"),
                    format!(
                        "steps follow the turn order, whenever their games were played: \
                             move this one above {after}'s"
                    ),
                )
            }
            ConquestRefusal::AbsentClaims(player) => error(
                format!(
                    "{} is absent in this {turn}, and makes no claim",
                    self.who(player)
                ),
                "remove this step, or write pass = true in place of absent = true",
            ),
            ConquestRefusal::NoClaimLeft { player, due } => {
                let times = if due == 1 { "once" } else { "twice" };
                error(
                    format!("{} may claim only {times} in this {turn}", self.who(player)),
                    "remove one of the claims",
                )
            }
            ConquestRefusal::ClaimAfterBattle(player) => error(
                format!("{} must claim before the battle", self.who(player)),
                "move this step above the attack",
            ),
            ConquestRefusal::ClaimAfterGames(player) => error(
                format!("{} must claim before any game is played", self.who(player)),
                "with one game each, everyone claims first: move this step above the attacks",
            ),
            ConquestRefusal::NoAttackOrdered(player) => error(
                format!("{} ordered no attack in this {turn}", self.who(player)),
                "name the opponent in orders, or remove this step",
            ),
            ConquestRefusal::AttacksTwice(player) => error(
                format!("{} may attack only once in a {turn}", self.who(player)),
                "remove one of the two steps",
            ),
            ConquestRefusal::Unpaired {
                player,
                attacker: Some(attacker),
            } => {
                let attacker = self.who(attacker);
                error(
                    format!(
                        "{} has a game already, defending against {attacker}",
                        self.who(player)
                    ),
                    format!(
                        "everyone has one game: enter it as {attacker}'s attack, with that result"
                    ),
                )
            }
            ConquestRefusal::Unpaired {
                player,
                attacker: None,
            } => error(
                format!(
                    "{} has no game: everyone else is absent or has one",
                    self.who(player)
                ),
                "remove this step; a player who is left with no game may claim twice",
            ),
            ConquestRefusal::CaptureWithoutWin => {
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
}
