//! What happened, a sentence for each event.

use super::{Wording, capitalised, charts};
use crate::army::aftermath::Happening;
use crate::campaign::{AssaultKind, BattleResult, PlayerId};
use crate::input::names;
use crate::input::numbers::{counted, grouped};
use crate::play::{Battle, Cause, Ending, Event, EventKind, Subject};

impl Wording<'_> {
    /// Dice that the resolver rolled are marked.
    pub fn event(self, event: &Event) -> String {
        let sentence = self.what(event.player.unwrap_or(0), &event.what);
        match event.what {
            EventKind::Jumped {
                only_exit_rolled: true,
                ..
            } => format!("{sentence} (exit rolled by the resolver)"),
            _ if event.rolled => format!("{sentence} (rolled by the resolver)"),
            _ => sentence,
        }
    }

    fn what(self, player: PlayerId, what: &EventKind) -> String {
        let (who, unit) = (self.who(player), self.score_unit());
        let from = |from: &Option<PlayerId>| {
            from.map(|from| format!(" from {}", self.who(from)))
                .unwrap_or_default()
        };
        match what {
            EventKind::Joined { home, score: 0 } => {
                format!("{who} began at {}.", self.world(*home))
            }
            EventKind::Joined { home, score } => {
                format!(
                    "{who} began at {}, with {} {unit}.",
                    self.world(*home),
                    grouped(*score)
                )
            }
            EventKind::HeldFromStart(world) => {
                format!("{who} held {} from the start.", self.world(*world))
            }
            EventKind::Left { released } if released.is_empty() => format!("{who} conceded."),
            EventKind::Left { released } => format!(
                "{who} conceded, and {} became unowned.",
                self.worlds(released, "and")
            ),
            EventKind::HouseRules(rules) => {
                format!("House rules from here on: {}.", rules.join("; "))
            }
            EventKind::Order(order) => format!("The turn order was {}.", self.order(order)),
            EventKind::Storm(worlds) => {
                format!("The warp storm covered {}.", self.worlds(worlds, "and"))
            }
            EventKind::Passed => format!("{who} passed."),
            EventKind::Claimed(world) => format!("{who} claimed {}.", self.world(*world)),
            EventKind::Fought(battle) => self.fought(battle),
            EventKind::Captured { world, from: old } => {
                format!("{who} captured {}{}.", self.world(*world), from(old))
            }
            EventKind::Declined => format!("{who} captured nothing."),
            EventKind::Raided { world, from: old } => {
                format!(
                    "{who} took next turn's benefit of {}{}.",
                    self.world(*world),
                    from(old)
                )
            }
            EventKind::Lapsed(battle) => format!("{} lapsed.", self.battle(battle)),
            EventKind::Guest { name, points } => format!(
                "{who} fielded {name} ({}) as a guest.",
                counted(*points, "point")
            ),
            EventKind::Moved { army, path, cost } => {
                let (last, through) = path.split_last().map_or(("", &[][..]), |(last, through)| {
                    (self.world(*last), through)
                });
                let through = if through.is_empty() {
                    String::new()
                } else {
                    format!(" through {}", self.worlds(through, "and"))
                };
                format!(
                    "{} moved{through} to {last} for {cost} AP.",
                    self.army(player, *army)
                )
            }
            EventKind::Jumped {
                army,
                roll,
                to,
                exit,
                ..
            } => {
                let arrival = if to == exit {
                    "arrived there".to_owned()
                } else {
                    format!("came out at {}", self.world(*exit))
                };
                format!(
                    "{} jumped for {}, rolled {roll}, and {arrival}.",
                    self.army(player, *army),
                    self.world(*to)
                )
            }
            EventKind::Used { rule, unit, facing } => {
                let on = unit
                    .as_ref()
                    .map(|unit| format!(" on {unit}"))
                    .unwrap_or_default();
                let facing = facing
                    .map(|facing| format!(" ({} armour)", facing.key()))
                    .unwrap_or_default();
                format!("{who} used {}{on}{facing}.", self.start(*rule))
            }
            EventKind::Unit { name, to } => format!("{name} {}", self.subject(player, to)),
            EventKind::Replaced { old, new } => {
                format!("{who} replaced {old} with {}.", names::some_of(new, "and"))
            }
            EventKind::Succeeded {
                old: Some(old),
                new,
            } => format!("{new} followed {old} as {who}'s War Master."),
            EventKind::Succeeded { old: None, new } => format!("{new} became {who}'s War Master."),
            EventKind::Handed {
                world,
                from: old,
                to: Some(to),
            } => {
                format!(
                    "{} passed{} to {}.",
                    self.world(*world),
                    from(old),
                    self.who(*to)
                )
            }
            EventKind::Handed {
                world, to: None, ..
            } => format!("{} became unowned.", self.world(*world)),
            EventKind::Garrisoned { world, army } => {
                format!(
                    "{} took over the defence of {}.",
                    self.army(player, *army),
                    self.world(*world)
                )
            }
            EventKind::Awarded { points, total } => format!(
                "{who}'s score changed by {points:+}, to {}.",
                grouped(*total)
            ),
            EventKind::Placed { army, at } => format!(
                "{} was placed at {}.",
                self.army(player, *army),
                self.world(*at)
            ),
            EventKind::Adjusted { reason } => format!("Adjusted for {who}: {reason}"),
            EventKind::Allowed { reason } => format!("Allowed: {reason}"),
            EventKind::Note(note) => format!("Note: {note}"),
            EventKind::Scored { gained, total, .. } if self.rules.is_conquest() => {
                format!(
                    "{who} scored {} {unit}, and has {}.",
                    grouped(*gained),
                    grouped(*total)
                )
            }
            EventKind::Scored { total, .. } => format!("{who}'s score is {}.", grouped(*total)),
            EventKind::Ended(ending) => self.ending(ending),
        }
    }

    /// "Ann's attack on Bo", or "Ann's raid on Brine".
    pub fn battle(self, battle: &Battle) -> String {
        let on = battle
            .world
            .map(|world| self.world(world))
            .or(battle.defender.map(|defender| self.who(defender)));
        let noun = battle.kind.map_or("attack", AssaultKind::noun);
        let link = match battle.kind {
            Some(AssaultKind::Invade) => "of",
            Some(AssaultKind::Assassinate) => "at",
            _ => "on",
        };
        format!(
            "{}'s {noun}{}",
            self.who(battle.attacker),
            on.map(|on| format!(" {link} {on}")).unwrap_or_default()
        )
    }

    /// The armies, mission, size and target, as far as they are known.
    pub fn particulars(self, battle: &Battle) -> Vec<String> {
        let armies = battle
            .defender
            .filter(|_| battle.kind.is_some())
            .map(|defender| {
                format!(
                    "{} against {}",
                    self.campaign.army(battle.attacker, battle.armies[0]),
                    self.army(defender, battle.armies[1])
                )
            });
        let known = [
            armies,
            battle.mission.clone(),
            battle.points.map(|points| counted(points, "point")),
            battle.seize.map(|seize| format!("seize roll {seize}")),
            battle
                .target
                .as_ref()
                .map(|target| format!("target {target}")),
        ];
        known.into_iter().flatten().collect()
    }

    fn fought(self, battle: &Battle) -> String {
        let forfeit = if battle.forfeit { " by forfeit" } else { "" };
        let outcome = match battle.result {
            None => "is still to be played".to_owned(),
            Some(BattleResult::Unplayed) => "was not played".to_owned(),
            Some(result) => format!("was {}{forfeit}", result.key()),
        };
        let particulars = self.particulars(battle);
        let colon = if particulars.is_empty() { "" } else { ": " };
        format!(
            "{} {outcome}{colon}{}.",
            self.battle(battle),
            particulars.join(", ")
        )
    }

    pub fn ending(self, ending: &Ending) -> String {
        let how = match ending.cause {
            Cause::VictoryPoints(goal) => {
                format!("a player reached {} {}", grouped(goal), self.score_unit())
            }
            Cause::Called => "it was called".to_owned(),
            Cause::Time => format!("it ran its {}", counted(ending.turn, &self.rules.turn_name)),
            Cause::EveryWorld => "one player held every world but the other homes".to_owned(),
            Cause::Conceded => "no opponents were left".to_owned(),
        };
        let verb = if ending.winners.len() == 1 {
            "won"
        } else {
            "shared the win"
        };
        format!(
            "{} {verb}. The campaign is over: {how}.",
            self.players(&ending.winners, "and")
        )
    }

    fn subject(self, player: PlayerId, subject: &Subject) -> String {
        match subject {
            Subject::Underwent(happening) => self.happening(happening),
            Subject::Saved { roll, kept } => {
                format!(
                    "{} its save with a {roll}.",
                    if *kept { "made" } else { "failed" }
                )
            }
            Subject::Explored(roll) => format!("explored a hulk, and rolled {roll}."),
            Subject::Chose(roll, choice) => format!("chose {choice} for {roll}."),
            Subject::SatOut(0) => format!("sat out {}, and is ready again.", self.absence(1)),
            Subject::SatOut(left) => format!("sat out {}, with {left} to go.", self.absence(1)),
            Subject::Upgraded { wargear, points } => {
                format!(
                    "was upgraded with {wargear} for {}.",
                    counted(*points, "point")
                )
            }
            Subject::Added(army) => format!("joined {}.", self.army(player, *army)),
            Subject::Removed(army) => format!("left {}.", self.army(player, *army)),
            Subject::Renamed(name) => format!("was renamed {name}."),
            Subject::Set(keys) => {
                format!("was given a new value for {}.", names::list(keys, "and"))
            }
            Subject::Noted(note) => format!("has a note: {note}"),
        }
    }

    fn happening(self, happening: &Happening) -> String {
        match happening {
            Happening::Halved => "was halved.".to_owned(),
            Happening::Destroyed => "was destroyed.".to_owned(),
            Happening::RolledAgain(chart, roll, why) => {
                format!(
                    "rolled {roll} {}, and rolled again because {}.",
                    self.rules.row(*chart, *roll).name,
                    charts::again(why)
                )
            }
            Happening::Result {
                chart,
                roll,
                protected,
            } => {
                let (row, what) = (
                    self.rules.row(*chart, *roll),
                    if self.rules.charts[*chart].injuries {
                        "injury"
                    } else {
                        "trait"
                    },
                );
                let protected = if *protected { " (protected)" } else { "" };
                format!(
                    "rolled {what} {roll} {}{protected}: {}",
                    row.name,
                    capitalised(&row.effect)
                )
            }
            Happening::Gained(held) => format!(
                "gained trait {}: {}",
                self.held(held),
                held.row(self.rules).effect
            ),
            Happening::Lost(held) => format!("lost trait {}.", self.held(held)),
            Happening::LostAllTraits => "lost all its traits.".to_owned(),
            Happening::KeptTraits => "kept its traits.".to_owned(),
            Happening::NothingStands(chart) => {
                format!(
                    "gained nothing: no result on {} can stand.",
                    self.rules.charts[*chart].name
                )
            }
            Happening::NoChart => "gained nothing: its kind has no trait chart.".to_owned(),
            Happening::Died => "died.".to_owned(),
            Happening::SitsOut(count) => format!("must sit out {}.", self.absence(*count)),
        }
    }
}
