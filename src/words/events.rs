//! What happened, a sentence for each event.

use super::account::Account;
use super::wording::{Wording, possessive};
use crate::campaign::{BattleResult, MapChange, PlayerId};
use crate::input::names;
use crate::input::numbers::{counted, grouped};
use crate::play::{Battle, Cause, Ending, Event, EventKind};

impl Wording<'_> {
    /// Dice that the resolver rolled are marked.
    pub fn event(self, event: &Event) -> String {
        let Account {
            sentence,
            part_rolled,
            ..
        } = self.account(event);
        match part_rolled {
            Some(part) => format!("{sentence} ({part} rolled by the resolver)"),
            None if event.rolled => format!("{sentence} (rolled by the resolver)"),
            None => sentence,
        }
    }

    pub fn account(self, event: &Event) -> Account {
        let player = event.player.unwrap_or(PlayerId::FIRST);
        let who = self.who(player);
        let unit = self.score_unit();
        let plain = Account::new;
        let theirs = |sentence| Account::new(sentence).about([player]);
        let everyones =
            |sentence| Account::new(sentence).about(PlayerId::all(self.campaign.players.len()));
        match &event.what {
            EventKind::Joined { home, score } => {
                let at = home.map(|home| format!(" at {}", self.world(home)));
                let with = (*score != 0).then(|| format!(", with {} {unit}", grouped(*score)));
                theirs(format!(
                    "{who} began{}{}.",
                    at.unwrap_or_default(),
                    with.unwrap_or_default()
                ))
                .at(*home)
            }
            EventKind::HeldFromStart(world) => {
                theirs(format!("{who} held {} from the start.", self.world(*world))).at([*world])
            }
            EventKind::Left { released } if released.is_empty() => {
                theirs(format!("{who} conceded."))
            }
            EventKind::Left { released } => {
                let worlds = self.worlds(released, "and");
                theirs(format!("{who} conceded, and {worlds} became unowned.")).at(released.clone())
            }
            EventKind::Returned { home } => {
                let at = home.map(|home| format!(", at {}", self.world(home)));
                theirs(format!("{who} came back{}.", at.unwrap_or_default())).at(*home)
            }
            EventKind::HouseRules(rules) => {
                everyones(format!("House rules from here on: {}.", rules.join("; ")))
            }
            EventKind::Order(order) => {
                plain(format!("The turn order was {}.", self.order(order))).entered()
            }
            EventKind::MapChanged(change) => plain(self.map_change(*change)).at(change.spaces()),
            EventKind::Claimed(world) => {
                theirs(format!("{who} claimed {}.", self.world(*world))).at([*world])
            }
            EventKind::Fought(battle) => plain(self.fought(battle))
                .about(battle.players())
                .at(battle.world)
                .entered(),
            EventKind::Captured { world, from } => {
                let name = self.world(*world);
                let sentence = if *from == Some(player) {
                    format!("{who} kept {name}.")
                } else {
                    format!("{who} captured {name}{}.", self.taken_from(*from))
                };
                theirs(sentence).about(*from).at([*world])
            }
            EventKind::Lapsed(battle) => plain(format!("{} lapsed.", self.battle(battle)))
                .at(battle.world)
                .in_news(),
            EventKind::Unit { name, to } => plain(format!("{name} {}", self.subject(player, to))),
            EventKind::Replaced { old, new } => plain(format!(
                "{who} replaced {old} with {}.",
                names::some_of(new, "and")
            ))
            .in_news(),
            EventKind::Succeeded {
                old: Some(old),
                new,
            } => plain(format!(
                "{new} followed {old} as {who}'s {}.",
                self.rules.leader_title()
            ))
            .in_news(),
            EventKind::Succeeded { old: None, new } => plain(format!(
                "{new} became {who}'s {}.",
                self.rules.leader_title()
            ))
            .in_news(),
            EventKind::Handed { world, from, to } => {
                let name = self.world(*world);
                let sentence = match to {
                    Some(to) => format!(
                        "{name} passed{} to {}.",
                        self.taken_from(*from),
                        self.who(*to)
                    ),
                    None => format!("{name} became unowned."),
                };
                plain(sentence).about(*from).about(*to).at([*world])
            }
            EventKind::Garrisoned { world, army } => {
                let army = self.army(player, *army);
                plain(format!(
                    "{army} took over the defence of {}.",
                    self.world(*world)
                ))
                .at([*world])
            }
            EventKind::Awarded { points, total } => theirs(format!(
                "{} score changed by {points:+}, to {}.",
                possessive(who),
                grouped(*total)
            )),
            EventKind::Placed { army, at } => plain(format!(
                "{} was placed at {}.",
                self.army(player, *army),
                self.world(*at)
            )),
            EventKind::Adjusted { reason } => plain(format!("Adjusted for {who}: {reason}")),
            EventKind::Allowed { reason } => plain(format!("Allowed: {reason}")).entered(),
            EventKind::Note(note) => plain(format!("Note: {note}")).entered(),
            EventKind::Scored { gained, total, .. } => {
                let total = grouped(*total);
                let sentence = if self.rules.rule_set.adds_up_scores(self.rules) {
                    format!("{who} scored {} {unit}, and has {total}.", grouped(*gained))
                } else {
                    format!("{} score is {total}.", possessive(who))
                };
                theirs(sentence).entered()
            }
            EventKind::Ended(ending) => everyones(self.ending(ending)),
            EventKind::Special(special) => special.account(self, player),
        }
    }

    /// " from Bo", or nothing.
    pub fn taken_from(self, old_owner: Option<PlayerId>) -> String {
        let from = old_owner.map(|owner| format!(" from {}", self.who(owner)));
        from.unwrap_or_default()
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
        self.rules.rule_set.battle_name(self, battle)
    }

    /// Its mission, size and the like, as far as they are known.
    pub fn particulars(self, battle: &Battle) -> Vec<String> {
        self.rules.rule_set.particulars(self, battle)
    }

    fn fought(self, battle: &Battle) -> String {
        if !self.rules.rule_set.has_attackers() {
            return self.result_of(battle);
        }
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
                let who = if self.campaign.has_sides() {
                    "side"
                } else {
                    "player"
                };
                format!("a {who} reached {} {}", grouped(goal), self.score_unit())
            }
            Cause::Called => "it was called".to_owned(),
            Cause::Time => format!("it ran its {}", counted(ending.turn, &self.rules.turn_name)),
            Cause::Outright(reason) => reason.to_owned(),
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
