//! What happened in a stellar turn.

use crate::campaign::PlayerId;
use crate::input::numbers::counted;
use crate::rulesets::stellar::StellarEvent;
use crate::traits::SpecialEvent;
use crate::words::{Account, Wording};

impl SpecialEvent for StellarEvent {
    fn account(&self, wording: Wording<'_>, player: PlayerId) -> Account {
        let who = wording.who(player);
        match *self {
            Self::Raided { world, from } => {
                let name = wording.world(world);
                let sentence = if from == Some(player) {
                    format!("{who} kept {name}.")
                } else {
                    format!(
                        "{who} took next turn's benefit of {name}{}.",
                        wording.taken_from(from)
                    )
                };
                Account::new(sentence).at([world])
            }
            Self::Explored { ref unit, roll } => Account {
                unit: Some(unit.clone()),
                scene: Some(" in a space hulk"),
                ..Account::new(format!("{unit} explored a hulk, and rolled {roll}."))
            }
            .in_news_as(format!("{who} sent {unit} into a space hulk.")),
            Self::Guest { ref name, points } => Account::new(format!(
                "{who} fielded {name} ({}) as a guest.",
                counted(points, "point")
            )),
            Self::Moved {
                army,
                ref path,
                cost,
            } => {
                let army = wording.army(player, army);
                let to = path.last().map_or("", |&last| wording.world(last));
                let through = match &path[..] {
                    [] | [_] => String::new(),
                    [through @ .., _] => format!(" through {}", wording.worlds(through, "and")),
                };
                Account::new(format!("{army} moved{through} to {to} for {cost} AP."))
                    .in_news_as(format!("{army} moved to {to}."))
            }
            Self::Jumped {
                army,
                roll,
                to,
                exit,
                only_exit_rolled,
            } => {
                let army = wording.army(player, army);
                let goal = wording.world(to);
                let (arrival, news) = if to == exit {
                    (
                        "arrived there".to_owned(),
                        format!("{army} jumped to {goal}."),
                    )
                } else {
                    let arrival = format!("came out at {}", wording.world(exit));
                    let news = format!("{army} jumped for {goal}, and {arrival}.");
                    (arrival, news)
                };
                let sentence = format!("{army} jumped for {goal}, rolled {roll}, and {arrival}.");
                Account {
                    part_rolled: only_exit_rolled.then_some("exit"),
                    ..Account::new(sentence).in_news_as(news)
                }
            }
            Self::Used {
                rule,
                ref unit,
                facing,
            } => {
                let on = unit
                    .as_ref()
                    .map(|unit| format!(" on {unit}"))
                    .unwrap_or_default();
                let facing = facing
                    .filter(|_| wording.rules.edition.terms().has_armour)
                    .map(|facing| format!(" ({} armour)", facing.key()))
                    .unwrap_or_default();
                let sentence = format!("{who} used {}{on}{facing}.", wording.start(rule));
                Account {
                    unit: unit.clone(),
                    restores: wording.rules.starts()[rule].restores,
                    ..Account::new(sentence).in_news()
                }
            }
        }
    }
}
