//! How a game went, as a player would say it: "Bo beat Ann at Sable".

use super::Wording;
use crate::campaign::BattleResult;
use crate::play::{Battle, Event, EventKind};

impl Wording<'_> {
    /// As `event`, but a game is told by who won it.
    pub fn told(self, event: &Event) -> String {
        let EventKind::Fought(battle) = &event.what else {
            return self.event(event);
        };
        self.result_of(battle)
            + if event.rolled {
                " (rolled by the resolver)"
            } else {
                ""
            }
    }

    /// "Bo beat Ann at Sable: Ann's raid, 1,000 points."
    pub fn result_of(self, battle: &Battle) -> String {
        let attack = format!("{}'s {}", self.who(battle.attacker), battle.noun);
        let mut particulars = Vec::from_iter(self.rules.rule_set.has_attackers().then_some(attack));
        particulars.extend(self.particulars(battle));
        let forfeit = if battle.forfeit { " by forfeit" } else { "" };
        let at = battle
            .world
            .map(|world| format!(" at {}", self.world(world)));
        let colon = if particulars.is_empty() { "" } else { ": " };
        format!(
            "{}{forfeit}{}{colon}{}.",
            self.verdict(battle),
            at.unwrap_or_default(),
            particulars.join(", ")
        )
    }

    /// "Bo beat Ann", or "Ann and Bo drew".
    pub fn verdict(self, battle: &Battle) -> String {
        if let Some((winner, loser)) = battle.decision() {
            // With no world at stake, only the verb says who attacked.
            let has_held = self.rules.rule_set.has_attackers()
                && winner != battle.attacker
                && battle.world.is_none()
                && !battle.forfeit;
            let verb = if has_held { "held off" } else { "beat" };
            let team = |lead| {
                if lead == battle.attacker {
                    battle.attackers()
                } else {
                    battle.defenders()
                }
            };
            return format!(
                "{} {verb} {}",
                self.players(&team(winner), "and"),
                self.players(&team(loser), "and")
            );
        }
        let sides = match battle.players()[..] {
            [_, _, _, ..] if battle.result == Some(BattleResult::Drawn) => {
                let [one, other] =
                    [battle.attackers(), battle.defenders()].map(|team| self.players(&team, "and"));
                return format!("{one} drew with {other}");
            }
            ref players => self.players(players, "and"),
        };
        let verb = match battle.result {
            Some(BattleResult::Won) => "won",
            Some(BattleResult::Lost) => "lost",
            Some(BattleResult::Drawn) => "drew",
            Some(BattleResult::Unplayed) => "did not play",
            Some(BattleResult::Postponed) => "put off their game",
            None => "still have to play",
        };
        format!("{sides} {verb}")
    }

    /// " at Sable", or " in Bunker Assault" for a game that is fought over no world.
    pub fn scene(self, battle: &Battle) -> String {
        let forfeit = if battle.forfeit { " by forfeit" } else { "" };
        let was_played = !battle.forfeit && battle.result != Some(BattleResult::Unplayed);
        match (battle.world, &battle.mission) {
            (Some(world), _) => format!("{forfeit} at {}", self.world(world)),
            (None, Some(mission)) if was_played => format!(" in {}", without_source(mission)),
            (None, _) => forfeit.to_owned(),
        }
    }

    /// What the winner got by it, to follow the scene: ", and took Anvil".
    pub fn spoils(self, battle: &Battle) -> String {
        self.rules.rule_set.spoils(self, battle)
    }
}

/// A mission's name without the book that it is from.
fn without_source(mission: &str) -> &str {
    let name = mission
        .strip_suffix(')')
        .and_then(|open| open.rsplit_once(" ("));
    name.map_or(mission, |(name, _)| name)
}
