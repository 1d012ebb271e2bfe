//! A league's refusals: the rule in words, and the legal choices.

use crate::campaign::PlayerId;
use crate::input::names;
use crate::input::numbers::{counted, grouped};
use crate::play::Excuse;
use crate::problem::Problem;
use crate::rulesets::league::Settings;
use crate::rulesets::league::play::{Barrier, LeagueRefusal};
use crate::traits::{self, SpecialRefusal};
use crate::words::{Wording, error};

impl SpecialRefusal for LeagueRefusal {
    fn problem(&self, wording: Wording<'_>) -> Problem {
        let levels = &Settings::of(wording.rules).levels;
        let turn = &wording.rules.turn_name;
        match *self {
            Self::ListedTwice(player) => error(
                format!("{} is in this game twice", wording.who(player)),
                "name each player once",
            ),
            Self::SameSide { players, side, ref legal } => {
                let who = wording.who(players[0]);
                let legal: Vec<&str> = legal.iter().map(|&rival| wording.who(rival)).collect();
                let mut problem = Problem::error(format!(
                    "{} are both on the side {}, so they cannot be opponents",
                    wording.players(&players, "and"),
                    wording.who(side)
                ));
                if !legal.is_empty() {
                    problem = problem.hint(format!("{who} could play {}", names::some_of(&legal, "or")));
                }
                problem.hint("or make it a friendly, which counts for nothing")
            }
            Self::NoWorld { ref legal } => error(
                "this game does not say which world it was fought over".to_owned(),
                format!("give its world: {}", wording.worlds(legal, "or")),
            ),
            Self::NoTallies => error(
                "these rules tally no points on worlds, so the opponents have no world of their own".to_owned(),
                "leave their world out",
            ),
            Self::CasualtiesInFriendly => error(
                "a friendly has no casualties and no rolls".to_owned(),
                "remove units, or friendly",
            ),
            Self::AlreadyOnSide { player, side } => {
                let others: Vec<PlayerId> = wording.campaign.side_ids().filter(|&other| other != side).collect();
                error(
                    format!("{} is on the side {} already", wording.who(player), wording.who(side)),
                    format!("choose {}", wording.players(&others, "or")),
                )
            }
            Self::NoClaims => error(
                "under these rules, nobody claims a world".to_owned(),
                "leave the claim out; an adjustment can give a world another owner, or other levels",
            ),
            Self::NoLevels => error(
                "under these rules, worlds have no levels".to_owned(),
                "set the world's owner",
            ),
            Self::LevelOutOfRange(level) => error(
                format!("there is no level {level}"),
                format!("give one from {} to {}", levels.least, levels.most),
            ),
            Self::PoolOverfull { world, total, pool } => error(
                format!(
                    "the levels on {} add up to {total}, and a world has only {pool}",
                    wording.world(world)
                ),
                "lower some, or raise house.levels.pool",
            ),
            Self::HoldTooWeak { world, owner } => error(
                format!(
                    "{}'s level on {} is too low to keep it past the next game",
                    wording.who(owner),
                    wording.world(world)
                ),
                format!("set levels too: the holder needs the highest, and at least {}", levels.holds_at),
            ),
            Self::BegunWithoutMap => error(
                format!("this campaign began with no map, so a {turn} cannot bring one in"),
                "start a new campaign, and give each player their points as a starting score",
            ),
        }
    }

    fn excuse(&self) -> Excuse {
        match self {
            Self::ListedTwice(_) | Self::BegunWithoutMap => Excuse::IfSettled,
            _ => Excuse::Always,
        }
    }
}

impl traits::Barrier for Barrier {
    fn reason(&self, wording: Wording<'_>, _: PlayerId) -> String {
        let turn = &wording.rules.turn_name;
        let who = |player: PlayerId| wording.who(player);
        match *self {
            Self::Unownable => "nobody can own it".to_owned(),
            Self::HeldAlready(owner) => format!("{} holds it already", who(owner)),
            Self::Home(owner) => format!(
                "it is the home of {}, and a home is never taken",
                who(owner)
            ),
            Self::Unbeaten { contender, rival } => format!(
                "{1} holds it, and {0} has no win over {1} that counts in this {turn}",
                who(contender),
                who(rival)
            ),
            Self::WinsUsed { contender, rival } => format!(
                "each win over {1} allows {2}, and {0} has taken that many",
                who(contender),
                who(rival),
                counted(Settings::of(wording.rules).spoils.per_win, "world")
            ),
            Self::OutOfReach(contender) => {
                format!("it touches no world that {} holds", who(contender))
            }
            Self::NearerWorld { contender, rival } => format!(
                "it touches no world that {} holds, and {} has one that does",
                who(contender),
                who(rival)
            ),
            Self::TooDear {
                contender,
                price,
                unspent,
            } => format!(
                "it costs {}, and {} has {} to spend in this {turn}",
                counted(price, "spoil"),
                who(contender),
                if unspent == 0 {
                    "none".to_owned()
                } else {
                    grouped(unspent)
                }
            ),
        }
    }

    fn is_absolute(&self) -> bool {
        matches!(self, Self::Unownable)
    }
}
