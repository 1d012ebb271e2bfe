//! The names and phrases that every sentence is made of.

use crate::army::{ArmyId, Held};
use crate::campaign::{Campaign, PlayerId};
use crate::input::{names, numbers};
use crate::map::{Map, SpaceId};
use crate::play::State;
use crate::problem::Problem;
use crate::rules::{Recovery, Rules, StartId};

/// Speaks of one campaign, under the rules in force in one turn.
#[derive(Clone, Copy)]
pub struct Wording<'c> {
    pub campaign: &'c Campaign,
    pub rules: &'c Rules,
    pub map: &'c Map,
}

impl<'c> Wording<'c> {
    /// `turn` is a turn's number, or 0 for the set-up.
    pub fn new(campaign: &'c Campaign, turn: usize) -> Self {
        Self {
            campaign,
            rules: campaign.rules_in(turn),
            map: campaign.map_in(turn),
        }
    }

    pub fn of(state: &State<'c>) -> Self {
        Self::new(state.campaign, state.turn)
    }

    pub fn who(self, player: PlayerId) -> &'c str {
        self.campaign.player(player)
    }

    /// "Ann takes", but "Orks took": a side's name may be singular or plural, and the past suits both.
    pub fn does(self, player: PlayerId, present: &str, past: &str) -> String {
        let verb = if self.campaign.is_side(player) {
            past
        } else {
            present
        };
        format!("{} {verb}", self.who(player))
    }

    pub fn world(self, space: SpaceId) -> &'c str {
        self.campaign.atlas.label(space)
    }

    /// "Ann's First Lance".
    pub fn army(self, player: PlayerId, army: ArmyId) -> String {
        format!(
            "{}'s {}",
            self.who(player),
            self.campaign.army(player, army)
        )
    }

    fn names(self, players: &[PlayerId]) -> Vec<&'c str> {
        players.iter().map(|&player| self.who(player)).collect()
    }

    pub fn players(self, players: &[PlayerId], conjunction: &str) -> String {
        names::list(&self.names(players), conjunction)
    }

    /// "Ann, Bo, Cy".
    pub fn order(self, players: &[PlayerId]) -> String {
        self.names(players).join(", ")
    }

    pub fn worlds(self, spaces: &[SpaceId], conjunction: &str) -> String {
        let worlds: Vec<&str> = spaces.iter().map(|&space| self.world(space)).collect();
        names::some_of(&worlds, conjunction)
    }

    /// "31 Tough as Nails".
    pub fn held(self, held: &Held) -> String {
        format!("{} {}", held.roll, held.row(self.rules).name)
    }

    pub fn all_held(self, held: &[Held], conjunction: &str) -> String {
        let named: Vec<String> = held.iter().map(|held| self.held(held)).collect();
        or_none(names::list(&named, conjunction))
    }

    /// "S3 Logistical Support".
    pub fn start(self, rule: StartId) -> String {
        let start = self.rules.starts().get_index(rule.index());
        start
            .map(|(key, start)| format!("{key} {}", start.name))
            .unwrap_or_default()
    }

    /// "2 games" or "1 turn".
    pub fn absence(self, count: u32) -> String {
        let unit = match self.rules.recovery {
            Recovery::NextGame => "game",
            Recovery::NextTurn => &self.rules.turn_name,
        };
        numbers::counted(count, unit)
    }

    /// "12 VP", or "1 point".
    pub fn score(self, score: i64) -> String {
        let unit = self.score_unit();
        let singular = unit.strip_suffix('s').filter(|_| score == 1);
        format!("{} {}", numbers::grouped(score), singular.unwrap_or(unit))
    }

    /// What a score is counted in.
    pub fn score_unit(self) -> &'static str {
        self.rules.rule_set.score_unit(self.rules)
    }
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    let first = characters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(characters).collect()
}

/// "Ann's", but "Orks'".
pub fn possessive(name: &str) -> String {
    let ending = if name.ends_with('s') { "'" } else { "'s" };
    format!("{name}{ending}")
}

/// Cut to `most` characters, of which the last is an ellipsis.
pub fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        return text.to_owned();
    }
    let start: String = text.chars().take(most - 1).collect();
    format!("{}…", start.trim_end())
}

pub fn or_none(list: String) -> String {
    if list.is_empty() {
        "none".to_owned()
    } else {
        list
    }
}

pub fn error(message: String, hint: impl Into<String>) -> Problem {
    Problem::error(message).hint(hint)
}
