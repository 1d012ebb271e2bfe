//! Refusals as problems: the rule in words, and the legal choices.

use super::wording::{Wording, error};
use crate::campaign::PlayerId;
use crate::input::names;
use crate::map::SpaceId;
use crate::play::{Deed, Difference, Fault, FaultLevel, Missing, NotFree, Refusal, UnitRefusal};
use crate::problem::{Problem, Remedy, Severity};
use crate::traits::Barrier;

impl Wording<'_> {
    /// For a step that is not in the file: with the legal choices, but with no place, and no advice on editing.
    pub fn plain_fault(self, fault: &Fault) -> Problem {
        self.refusal(&fault.refusal, FaultLevel::Due)
    }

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
            FaultLevel::Drift => problem.remedies.push(Remedy::Accept {
                turn: self.rules.turn_label(fault.turn),
            }),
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
        problem.remedy(Remedy::CheckAndAccept)
    }

    fn refusal(self, refusal: &Refusal, level: FaultLevel) -> Problem {
        let turn = &self.rules.turn_name;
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
                    "if an edit was a mistake, take it back",
                )
            }
            Refusal::NotPlaying(player) => error(
                format!(
                    "{} is not in the campaign in this {turn}",
                    self.who(*player)
                ),
                "check the name, and that player's joins, leaves and returns",
            ),
            Refusal::HomeTaken { player, home, by } => error(
                format!(
                    "{} cannot start on {}: it is {}'s",
                    self.who(*player),
                    self.world(*home),
                    self.who(*by)
                ),
                "choose a home that is unowned when the player joins",
            ),
            Refusal::Backdated { player, joins } => error(
                format!(
                    "{} has no part in any {turn} that was played, but counts from the first",
                    self.who(*player)
                ),
                format!("for a player who joins now, add joins = {joins}"),
            ),
            Refusal::EndsWithGameOwed(battle) => error(
                format!(
                    "the campaign ends with {} still to be played",
                    self.battle(battle)
                ),
                format!("to let that game count, undo this, and enter it before the {turn} closes"),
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
            Refusal::World {
                player,
                deed,
                world,
                why,
                legal,
            } => self.barred(*player, *deed, *world, &**why, legal),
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
            Refusal::OwnedMadeUnownable { world, owner } => error(
                format!(
                    "{} is {}'s, so it cannot become a space that nobody can own",
                    self.world(*world),
                    self.who(*owner)
                ),
                format!("choose another kind, or take it from its owner in an earlier {turn}"),
            ),
            Refusal::HomeKindFixed { home, player } => error(
                format!(
                    "{} is {}'s home, and a home's kind is fixed",
                    self.world(*home),
                    self.who(*player)
                ),
                "leave its kind as it is",
            ),
            Refusal::RuleOffHome(space) => error(
                format!(
                    "{} is not a home, so it cannot carry a starting-world rule",
                    self.world(*space)
                ),
                "move the rule to a home",
            ),
            Refusal::Unit(refusal) => self.unit_refusal(refusal, level),
            Refusal::Special(refusal) => refusal.problem(self),
        }
    }

    fn barred(
        self,
        player: PlayerId,
        deed: Deed,
        world: SpaceId,
        why: &dyn Barrier,
        legal: &[SpaceId],
    ) -> Problem {
        let who = self.who(player);
        let Deed { verb, remedy } = deed;
        let reason = why.reason(self, player);
        let hint = if legal.is_empty() {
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

impl Barrier for NotFree {
    fn reason(&self, wording: Wording<'_>, _: PlayerId) -> String {
        match *self {
            Self::Unownable => "nobody can own it".to_owned(),
            Self::OwnedBy(owner) => format!("it is {}'s already", wording.who(owner)),
        }
    }

    fn is_absolute(&self) -> bool {
        *self == Self::Unownable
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
