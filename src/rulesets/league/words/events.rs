//! What happened in a round.

use crate::campaign::PlayerId;
use crate::input::numbers::{counted, grouped};
use crate::rulesets::league::Settings;
use crate::rulesets::league::play::{Earning, LeagueEvent};
use crate::traits::SpecialEvent;
use crate::words::story::{NewsLine, Topic};
use crate::words::{Account, Wording};

impl SpecialEvent for LeagueEvent {
    fn account(&self, wording: Wording<'_>, player: PlayerId) -> Account {
        let who = wording.who(player);
        let turn = &wording.rules.turn_name;
        let theirs = |sentence| Account::new(sentence).about([player]);
        let for_side = |side: Option<PlayerId>| {
            side.map_or_else(String::new, |side| format!(" for {}", wording.who(side)))
        };
        match *self {
            Self::Earned {
                earning,
                side,
                total,
            } => theirs(format!(
                "{who} earned {}{}{}, and has {}.",
                counted(earning.points(), "point"),
                for_side(side),
                working(earning),
                grouped(total)
            ))
            .about(side),
            Self::Uncounted { limit } => theirs(format!(
                "It does not count for {who}: the limit is {} a {turn}.",
                counted(limit, "game")
            )),
            Self::Extra {
                ref key,
                count,
                counted: within_limit,
                points,
                side,
                total,
            } => {
                let name = Settings::of(wording.rules).extra_name(key);
                let times = if count == 1 {
                    String::new()
                } else {
                    format!(" × {count}")
                };
                let beyond = match i64::from(count) - within_limit {
                    0 => String::new(),
                    beyond => format!(" ({beyond} past the {turn}'s limit)"),
                };
                theirs(format!(
                    "{who} earned {}{} by an extra, {name}{times}{beyond}, and has {}.",
                    counted(points, "point"),
                    for_side(side),
                    grouped(total)
                ))
                .about(side)
            }
            Self::Defected { from, to } => {
                let fact = format!("{who} left {} for {}", wording.who(from), wording.who(to));
                Account {
                    news: Some(NewsLine::new(Topic::Player, &fact, ".")),
                    ..theirs(format!("{fact}.")).about([from, to])
                }
            }
            Self::FirstLevel { world, level } => theirs(format!(
                "{who} began at level {level} on {}.",
                wording.world(world)
            ))
            .at([world]),
            Self::Level { world, from, to } => {
                let verb = if to > from { "rose" } else { "fell" };
                let name = wording.world(world);
                theirs(format!("{who} {verb} from level {from} to {to} on {name}.")).at([world])
            }
            Self::LostHold(world) => {
                let sentence = format!("{who} lost {}, and nobody holds it.", wording.world(world));
                theirs(sentence).at([world]).in_news()
            }
            Self::Tallied {
                world,
                points,
                total,
            } => theirs(format!(
                "{who} put {} on {}, which makes {} there.",
                counted(points, "point"),
                wording.world(world),
                grouped(total)
            ))
            .at([world]),
            Self::Placed {
                world,
                points,
                place,
                is_tied,
            } => theirs(format!(
                "{who} came {}{} on {}, with {}.",
                if is_tied { "joint " } else { "" },
                ordinal(place),
                wording.world(world),
                counted(points, "point")
            ))
            .at([world]),
            Self::SpoilsGained { gained: 0, .. } => theirs(format!(
                "{who} already had all the spoils that a {turn} allows."
            )),
            Self::SpoilsGained { gained, unspent } => theirs(format!(
                "{who} gained {}, which makes {} to spend.",
                counted(gained, "spoil"),
                grouped(unspent)
            )),
            Self::SpoilsSpent { by, price, unspent } => theirs(format!(
                "{} spent {}{}, which leaves {}.",
                wording.who(by),
                counted(price, "spoil"),
                for_side(Some(player).filter(|&side| side != by)),
                grouped(unspent)
            ))
            .about([by]),
            Self::SpoilsLost(unspent) => {
                theirs(format!("{who} lost {}.", counted(unspent, "unspent spoil")))
            }
        }
    }
}

/// As in " (3 for the win, 1 for an upset, × 2 for the stakes)". Nothing where the result is all.
fn working(earning: Earning) -> String {
    let result = earning.verdict.pick("win", "draw", "loss");
    let mut terms = vec![format!("{} for the {result}", earning.for_result)];
    if earning.for_upset != 0 {
        terms.push(format!("{} for an upset", earning.for_upset));
    }
    if earning.stakes != 1 {
        terms.push(format!("× {} for the stakes", earning.stakes));
    }
    if terms.len() == 1 {
        return String::new();
    }
    format!(" ({})", terms.join(", "))
}

/// A map has at most ten contenders.
fn ordinal(place: usize) -> String {
    match place {
        1 => "1st".to_owned(),
        2 => "2nd".to_owned(),
        3 => "3rd".to_owned(),
        _ => format!("{place}th"),
    }
}
