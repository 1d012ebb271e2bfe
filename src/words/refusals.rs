//! Refusals as problems: the rule in words, and the legal choices.

use super::Wording;
use crate::campaign::{AssaultKind, PlayerId};
use crate::input::names;
use crate::input::numbers::counted;
use crate::map::SpaceId;
use crate::play::conquest::storm;
use crate::play::{Barrier, Deed, Difference, Fault, FaultLevel, Missing, Refusal, UnitRefusal};
use crate::problem::{Problem, Severity};

pub(super) fn error(message: String, hint: impl Into<String>) -> Problem {
    Problem::error(message).hint(hint)
}

impl Wording<'_> {
    pub fn fault(self, fault: &Fault) -> Problem {
        let mut problem = self
            .refusal(&fault.refusal, fault.level)
            .at(self.campaign.place(fault.span));
        match &fault.refusal {
            Refusal::Unit(UnitRefusal::OverLimit { .. })
                if fault.turn == 0 && self.campaign.is_settled(1) =>
            {
                problem.hints.push(
                    "to lower the limit from now on, put it under [turn.house] in the coming turn"
                        .into(),
                );
            }
            Refusal::Unit(UnitRefusal::UnknownUnit { .. })
                if self.campaign.is_settled(fault.turn) =>
            {
                problem.hints.push(
                    "if you have renamed it in the set-up, rename it in the past turns too".into(),
                );
            }
            _ => {}
        }
        match fault.level {
            FaultLevel::Warning => problem.severity = Severity::Warning,
            FaultLevel::Drift => problem.hints.push(format!(
                "{} is settled: if the file is right as it stands, run resolve with --accept",
                self.rules.turn_label(fault.turn)
            )),
            FaultLevel::Error
                if fault.turn > 0
                    && fault.turn <= self.campaign.turns.len()
                    && fault.refusal.can_be_allowed() =>
            {
                let table = if fault.step.is_some() {
                    "step"
                } else {
                    "[[turn]]"
                };
                problem.hints.push(format!(
                    "if the table let it stand, add to the {table}: allow = \"the reason\""
                ));
            }
            FaultLevel::Error | FaultLevel::Due => {}
        }
        problem
    }

    /// One warning for all that no longer holds in settled turns. `faults` is not empty.
    pub fn drift(self, faults: &[&Fault]) -> Problem {
        const MOST: usize = 6;
        let mut turns: Vec<String> = faults
            .iter()
            .map(|fault| self.rules.turn_label(fault.turn))
            .collect();
        turns.dedup();
        let verb = if turns.len() == 1 {
            "is settled, but no longer holds"
        } else {
            "are settled, but no longer hold"
        };
        let mut problem = Problem::warning(format!(
            "{} {verb} as written",
            names::some_of(&turns, "and")
        ));
        problem.place = faults.first().map(|fault| self.campaign.place(fault.span));
        for fault in faults.iter().take(MOST) {
            let told = Wording::new(self.campaign, fault.turn).refusal(&fault.refusal, fault.level);
            problem.hints.push(format!(
                "{}: {}",
                self.rules.turn_label(fault.turn),
                told.message
            ));
        }
        problem.hint("it is taken as played; `warledger check` shows it all, and resolve with --accept lets it stand")
    }

    fn refusal(self, refusal: &Refusal, level: FaultLevel) -> Problem {
        let (turn, map) = (&self.rules.turn_name, &self.campaign.map);
        match refusal {
            Refusal::AfterTheEnd(ending) => {
                let when = match ending.turn {
                    0 => format!("before its first {turn}"),
                    last => format!("with {}", self.rules.turn_label(last)),
                };
                error(
                    format!("the campaign ended {when}, and nothing comes after the end"),
                    self.ending(ending),
                )
                .hint("remove this, or change what ended the campaign")
            }
            Refusal::Unfinished(Missing::KeptOpen) => error(
                format!("only the last {turn} may be open"),
                self.remedy(&Missing::KeptOpen),
            ),
            Refusal::Unfinished(missing) if level == FaultLevel::Drift => error(
                format!("this {turn} now lacks {}", self.missing(missing)),
                self.remedy(missing),
            ),
            Refusal::Unfinished(missing) => error(
                format!(
                    "only the last {turn} may be open, and this one lacks {}",
                    self.missing(missing)
                ),
                self.remedy(missing),
            ),
            Refusal::AbsentRoll(missing) => error(
                format!(
                    "the table rolls its own dice, and this {turn} lacks {}",
                    self.missing(missing)
                ),
                self.remedy(missing),
            )
            .hint("or remove house.dice = \"table\", and the resolver will roll it"),
            Refusal::Differs(differences) => {
                let told: Vec<String> = differences.iter().take(8).map(difference).collect();
                let more = if differences.len() > told.len() {
                    "; and more"
                } else {
                    ""
                };
                error(
                    format!(
                        "the stored result no longer matches: {}{more}",
                        told.join("; ")
                    ),
                    "if an edit was a slip, take it back",
                )
            }
            Refusal::NotPlaying(player) => error(
                format!(
                    "{} is not in the campaign in this {turn}",
                    self.who(*player)
                ),
                "check the name, and that player's joins and leaves",
            ),
            Refusal::HomeTaken { player, by } => error(
                format!(
                    "{} cannot start on {}: it is {}'s",
                    self.who(*player),
                    self.world(self.campaign.players[*player].home.value),
                    self.who(*by)
                ),
                "choose a home that is unowned when the player joins",
            ),
            Refusal::TooManyClaims(player) => error(
                format!(
                    "{} may start with at most {}",
                    self.who(*player),
                    counted(self.rules.starting_claims, "claim")
                ),
                "remove this one",
            ),
            Refusal::BadOrder {
                absent,
                repeated,
                strangers,
            } => {
                let absent = (!absent.is_empty())
                    .then(|| format!("leaves out {}", self.players(absent, "and")));
                let repeated = (!repeated.is_empty())
                    .then(|| format!("repeats {}", self.players(repeated, "and")));
                let strangers = (!strangers.is_empty()).then(|| {
                    format!(
                        "has {}, who cannot play in this {turn}",
                        self.players(strangers, "and")
                    )
                });
                let faults: Vec<String> = [absent, repeated, strangers]
                    .into_iter()
                    .flatten()
                    .collect();
                error(
                    format!("this turn order {}", names::list(&faults, "and")),
                    format!("list each player who is in this {turn} once"),
                )
            }
            Refusal::OrdersTwice(player) => error(
                format!("{} has orders already", self.who(*player)),
                "keep one set for each player",
            ),
            Refusal::AttacksSelf(player) => error(
                format!("{0} cannot attack {0}", self.who(*player)),
                "name an opponent, or write pass = true",
            ),
            Refusal::OrdersLack(player, key) => {
                let duties = ["attack".to_owned(), "defend".to_owned()];
                let choices = match *key {
                    "attacking" => &self.rules.attacking[..],
                    "defending" => &self.rules.defending[..],
                    _ => &duties[..],
                };
                let choices: Vec<String> = choices
                    .iter()
                    .map(|choice| format!("\"{choice}\""))
                    .collect();
                error(
                    format!("{}'s orders have no \"{key}\"", self.who(*player)),
                    format!("add {key} = {}", names::list(&choices, "or")),
                )
            }
            Refusal::UnknownTactic {
                typed,
                attacking: true,
            } => names::unknown(
                "attacking tactic",
                typed,
                self.rules.attacking.iter().map(String::as_str),
            ),
            Refusal::UnknownTactic { typed, .. } => names::unknown(
                "defending tactic",
                typed,
                self.rules.defending.iter().map(String::as_str),
            ),
            Refusal::StormSize => error(
                "a storm is three different worlds".to_owned(),
                "list the first world, the eye and the third world",
            ),
            Refusal::StormBroken { world, eye } => error(
                format!(
                    "{} is not next to {}, the eye of the storm",
                    self.world(*world),
                    self.world(*eye)
                ),
                format!(
                    "the eye comes second, and touches {}",
                    self.worlds(&storm::thirds(map, *world, *eye), "and")
                ),
            ),
            Refusal::OutOfOrder { player, after } => error(
                format!(
                    "{} acts out of order: {} comes later, and has acted already",
                    self.who(*player),
                    self.who(*after)
                ),
                format!(
                    "steps follow the turn order, whenever their games were played: move this one above {}'s",
                    self.who(*after)
                ),
            ),
            Refusal::ClaimAfterBattle(player) => error(
                format!("{} must claim before the battle", self.who(*player)),
                "move this step above the attack",
            ),
            Refusal::Again(player, deed) => error(
                format!("{} may {deed} only once in a {turn}", self.who(*player)),
                "remove one of the two steps",
            ),
            Refusal::NoAttackOrdered(player) => error(
                format!("{} ordered no attack in this {turn}", self.who(*player)),
                "name the opponent in orders, or remove this step",
            ),
            Refusal::World {
                player,
                deed,
                world,
                why,
                legal,
            } => self.barred(*player, *deed, *world, *why, legal),
            Refusal::CaptureWithoutWin => error(
                format!(
                    "only {} captures a world",
                    if self.rules.defender_captures {
                        "a winner"
                    } else {
                        "an attacker who won"
                    }
                ),
                "check result, which is the attacker's, or remove capture",
            ),
            Refusal::ForfeitWithoutWinner => error(
                "a forfeit needs a winner".to_owned(),
                "write result = \"won\" or \"lost\"; if nobody won, write result = \"unplayed\" alone",
            ),
            Refusal::NoGame => error(
                "no game took place, so there are no casualties and no rolls".to_owned(),
                "check result and forfeit, or remove units",
            ),
            Refusal::CasualtiesWithoutResult => error(
                "this battle has casualties or rolls, but no result".to_owned(),
                "add result, or remove units until the game is played",
            ),
            Refusal::Unownable(space) => error(
                format!("nobody can own {}", self.world(*space)),
                "choose a world, or remove owner",
            ),
            Refusal::Stellar(refusal) => self.stellar_refusal(refusal),
            Refusal::Unit(refusal) => self.unit_refusal(refusal, level),
        }
    }

    fn barred(
        self,
        player: PlayerId,
        deed: Deed,
        world: SpaceId,
        why: Barrier,
        legal: &[SpaceId],
    ) -> Problem {
        let who = self.who(player);
        let verb = match deed {
            Deed::Claim => "claim",
            Deed::Capture => "capture",
            Deed::Assault(AssaultKind::Assassinate) => "assassinate at",
            Deed::Assault(kind) => kind.key(),
        };
        let reason = match why {
            Barrier::Unownable => "nobody can own it".to_owned(),
            Barrier::OwnedBy(owner) => format!("it is {}'s already", self.who(owner)),
            Barrier::Unowned => "it has no owner, so it is claimed and not attacked".to_owned(),
            Barrier::NotOf(loser) => format!("it does not belong to {}, who lost", self.who(loser)),
            Barrier::Home => "a home can never be captured".to_owned(),
            Barrier::InStorm => "it is in the warp storm".to_owned(),
            Barrier::NotAdjacent => format!("it is not next to any of {who}'s worlds"),
            Barrier::OnlyFromStorm => format!("every world of {who}'s next to it is in the warp storm"),
            Barrier::Neighbours { held, needed } => {
                format!("that takes {needed} of its neighbours, and {who} holds {held}")
            }
            Barrier::NoPath => "the warp storm or other players' worlds block every path".to_owned(),
            Barrier::NotOn { army, at } => {
                format!("an army must stand on it, and {} is at {}", self.campaign.army(player, army), self.world(at))
            }
            Barrier::OutOfReach { army, at } => {
                format!(
                    "an army must be on it or next to it, and {} is at {}",
                    self.campaign.army(player, army),
                    self.world(at)
                )
            }
            Barrier::AlreadyAttacked => "a world is attacked only once a turn".to_owned(),
            Barrier::Postponed => {
                "a postponed battle there is still to be played (enter that one with resumed = true)".to_owned()
            }
            Barrier::Unraidable => "a home cannot be raided".to_owned(),
        };
        let hint = if legal.is_empty() {
            let remedy = if deed == Deed::Capture {
                "write capture = false"
            } else {
                "check the steps above, or remove it"
            };
            format!("there was no world that {who} could {verb} in this step: {remedy}")
        } else {
            format!("{who} could {verb} {}", self.worlds(legal, "or"))
        };
        error(
            format!("{who} cannot {verb} {}: {reason}", self.world(world)),
            hint,
        )
    }
}

fn difference(difference: &Difference) -> String {
    let change = |owner: &Option<Option<String>>| match owner {
        None => "did not change hands".to_owned(),
        Some(None) => "became unowned".to_owned(),
        Some(Some(owner)) => format!("went to {owner}"),
    };
    match difference {
        Difference::Score {
            player,
            stored,
            now: Some(now),
        } => {
            format!("{player}'s score was {stored} and is now {now}")
        }
        Difference::Score { player, .. } => {
            format!("{player} had a score, but is now no player in that turn")
        }
        Difference::Owner { world, stored, now } => {
            format!(
                "{world} {} as stored, but {} as written",
                change(stored),
                change(now)
            )
        }
        Difference::Unit {
            name,
            key,
            stored,
            now,
        } => format!("{name} had {key} = {stored} and now has {now}"),
        Difference::UnitChanged { name, now: true } => {
            format!("{name} changes as written, but did not as stored")
        }
        Difference::UnitChanged { name, .. } => {
            format!("{name} changed as stored, but does not as written")
        }
    }
}
