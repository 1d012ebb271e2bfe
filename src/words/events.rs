//! What happened, a sentence for each event.

use super::wording::Wording;
use crate::campaign::{AssaultKind, BattleResult, MapChange, PlayerId};
use crate::input::names;
use crate::input::numbers::{counted, grouped};
use crate::play::{Battle, Cause, Ending, Event, EventKind};
use crate::rules::Shape;

impl Wording<'_> {
    /// Dice that the resolver rolled are marked.
    pub fn event(self, event: &Event) -> String {
        let sentence = self.what(event.player.unwrap_or(PlayerId::FIRST), &event.what);
        match event.what {
            EventKind::Jumped {
                only_exit_rolled: true,
                ..
            } => format!("{sentence} (exit rolled by the resolver)"),
            _ if event.rolled => format!("{sentence} (rolled by the resolver)"),
            _ => sentence,
        }
    }

    /// With no word of who rolled.
    pub(super) fn fact(self, event: &Event) -> String {
        self.what(event.player.unwrap_or(PlayerId::FIRST), &event.what)
    }

    fn what(self, player: PlayerId, what: &EventKind) -> String {
        let who = self.who(player);
        let unit = self.score_unit();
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
            EventKind::MapChanged(change) => self.map_change(*change),
            EventKind::Passed => format!("{who} passed."),
            EventKind::Absent => format!("{who} was absent."),
            EventKind::Bye => format!("{who} was left with no game, and could claim twice."),
            EventKind::Claimed(world) => format!("{who} claimed {}.", self.world(*world)),
            EventKind::Fought(battle) => self.fought(battle),
            EventKind::Captured { world, from } | EventKind::Raided { world, from }
                if *from == Some(player) =>
            {
                format!("{who} kept {}.", self.world(*world))
            }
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
                    .filter(|_| self.rules.edition.terms().has_armour)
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
            EventKind::Scored { gained, total, .. } if self.rules.shape == Shape::Conquest => {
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

    pub fn map_change(self, change: MapChange) -> String {
        let kind_name = |kind| &self.rules.kind(kind).name;
        match change {
            MapChange::Add { space, kind, .. } => {
                format!(
                    "{} was added to the map: {}.",
                    self.campaign.atlas.label_and_hex(space),
                    kind_name(kind)
                )
            }
            MapChange::Kind(space, kind) => format!(
                "{} changed its kind: {}.",
                self.world(space),
                kind_name(kind)
            ),
            MapChange::Rule(space, rule) => {
                format!("{} took the rule {}.", self.world(space), self.start(rule))
            }
            MapChange::Link(one, other) => format!(
                "A way opened between {}.",
                self.worlds(&[one, other], "and")
            ),
            MapChange::Unlink(one, other) => format!(
                "The way closed between {}.",
                self.worlds(&[one, other], "and")
            ),
        }
    }

    /// "Ann's attack on Bo", or "Ann's raid on Brine".
    pub fn battle(self, battle: &Battle) -> String {
        let who = self.who(battle.attacker);
        let Some(assault) = battle.assault() else {
            let on = battle
                .defender
                .map(|defender| format!(" on {}", self.who(defender)));
            return format!("{who}'s attack{}", on.unwrap_or_default());
        };
        let link = match assault.kind {
            AssaultKind::Invade => "of",
            AssaultKind::Raid => "on",
            AssaultKind::Assassinate => "at",
        };
        format!(
            "{who}'s {} {link} {}",
            assault.kind.noun(),
            self.world(assault.world)
        )
    }

    /// The armies, mission, size and target, as far as they are known.
    pub fn particulars(self, battle: &Battle) -> Vec<String> {
        let assault = battle.assault();
        let armies = assault.zip(battle.defender).map(|(assault, defender)| {
            if defender == battle.attacker {
                return format!(
                    "{} was already {}'s",
                    self.world(assault.world),
                    self.who(defender)
                );
            }
            let attacking = self.campaign.army(battle.attacker, assault.armies[0]);
            format!(
                "{attacking} against {}",
                self.army(defender, assault.armies[1])
            )
        });
        let seize = assault.and_then(|assault| assault.seize);
        let target = assault.and_then(|assault| assault.target.as_ref());
        let known = [
            armies,
            battle.mission.clone(),
            battle.points.map(|points| counted(points, "point")),
            seize.map(|seize| format!("seize roll {seize}")),
            target.map(|target| format!("target {target}")),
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

    /// Why the campaign ended.
    pub fn cause(self, ending: &Ending) -> String {
        match ending.cause {
            Cause::VictoryPoints(goal) => {
                format!("a player reached {} {}", grouped(goal), self.score_unit())
            }
            Cause::Called => "it was called".to_owned(),
            Cause::Time => format!("it ran its {}", counted(ending.turn, &self.rules.turn_name)),
            Cause::EveryWorld => "one player held every world but the other homes".to_owned(),
            Cause::Conceded => "no opponents were left".to_owned(),
        }
    }

    pub fn ending(self, ending: &Ending) -> String {
        let how = self.cause(ending);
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
}
