//! Events, refusals and what is missing, as sentences.

pub mod army_list;
pub mod balance;
pub mod blank_turn;
pub mod charts;
mod events;
pub mod json;
pub mod log;
mod missing;
pub mod new_campaign;
mod refusals;
pub mod status;
mod stellar_refusals;
pub mod text;
mod unit_refusals;

use crate::army::{ArmyId, Held};
use crate::campaign::{Campaign, PlayerId};
use crate::input::{names, numbers};
use crate::map::SpaceId;
use crate::rules::{Band, Recovery, Rules, StartId};

/// Speaks of one campaign, under the rules in force in one turn.
#[derive(Clone, Copy)]
pub struct Wording<'c> {
    pub campaign: &'c Campaign,
    pub rules: &'c Rules,
}

impl<'c> Wording<'c> {
    /// `turn` is a turn's number, or 0 for the set-up.
    pub fn new(campaign: &'c Campaign, turn: usize) -> Self {
        let played = &campaign.turns[..turn.min(campaign.turns.len())];
        Self {
            campaign,
            rules: played.last().map_or(&campaign.rules, |turn| &turn.rules),
        }
    }

    fn who(self, player: PlayerId) -> &'c str {
        self.campaign.player(player)
    }

    fn world(self, space: SpaceId) -> &'c str {
        self.campaign.map.label(space)
    }

    /// "Ann's First Lance".
    fn army(self, player: PlayerId, army: ArmyId) -> String {
        format!(
            "{}'s {}",
            self.who(player),
            self.campaign.army(player, army)
        )
    }

    pub fn players(self, players: &[PlayerId], conjunction: &str) -> String {
        names::list(
            &players
                .iter()
                .map(|&player| self.who(player))
                .collect::<Vec<_>>(),
            conjunction,
        )
    }

    /// "Ann, Bo, Cy".
    pub fn order(self, players: &[PlayerId]) -> String {
        players
            .iter()
            .map(|&player| self.who(player))
            .collect::<Vec<_>>()
            .join(", ")
    }

    pub fn worlds(self, spaces: &[SpaceId], conjunction: &str) -> String {
        names::some_of(
            &spaces
                .iter()
                .map(|&space| self.world(space))
                .collect::<Vec<_>>(),
            conjunction,
        )
    }

    /// "31 Tough as Nails".
    pub fn held(self, held: &Held) -> String {
        format!("{} {}", held.roll, held.row(self.rules).name)
    }

    /// "S3 Logistical Support".
    pub fn start(self, rule: StartId) -> String {
        self.rules
            .starts
            .get_index(rule)
            .map(|(key, start)| format!("{key} {}", start.name))
            .unwrap_or_default()
    }

    /// "2 games" or "1 turn".
    pub fn absence(self, count: u32) -> String {
        let unit = if self.rules.recovery == Recovery::NextGame {
            "game"
        } else {
            &self.rules.turn_name
        };
        numbers::counted(count, unit)
    }

    /// What a score is counted in.
    pub fn score_unit(self) -> &'static str {
        if self.rules.is_conquest() {
            "VP"
        } else {
            "points"
        }
    }
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters
        .next()
        .map(|first| first.to_uppercase().chain(characters).collect())
        .unwrap_or_default()
}

/// "1,000–1,500", or "3,000".
pub fn band(band: Band) -> String {
    let [least, most] = [band.0, band.1].map(numbers::grouped);
    if least == most {
        least
    } else {
        format!("{least}–{most}")
    }
}
