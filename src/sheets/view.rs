//! What every sheet of a campaign starts from.

use std::cell::OnceCell;

use serde::Serialize;
use serde_json::Value;

use super::kit;
use super::name::SheetName;
use super::options::KitOptions;
use super::page::Page;
use crate::army::ArmyId;
use crate::campaign::{Campaign, PlayerId};
use crate::dice::PickTable;
use crate::input::numbers;
use crate::map::{Map, SpaceId};
use crate::play::{Outcome, State};
use crate::rules::Rules;
use crate::words::Wording;

/// A longer name gives way to its hex in lists and dice tables. The map has it whole.
const LONGEST_LISTED: usize = 26;

pub struct View<'a> {
    pub outcome: &'a Outcome<'a>,
    pub state: &'a State<'a>,
    pub campaign: &'a Campaign,
    pub rules: &'a Rules,
    pub map: &'a Map,
    pub wording: Wording<'a>,
    pub options: &'a KitOptions,
    pub page: Page,
    /// The armies whose pool sheets are due, which two sheets ask for.
    pub due_pools: OnceCell<Vec<(PlayerId, ArmyId)>>,
}

/// A dice table that picks one space fairly.
#[derive(Serialize)]
pub struct Pick {
    dice: String,
    entries: Vec<PickEntry>,
    again: Option<String>,
}

#[derive(Serialize)]
struct PickEntry {
    roll: String,
    name: Option<String>,
    hex: String,
}

impl<'a> View<'a> {
    pub fn new(outcome: &'a Outcome<'a>, options: &'a KitOptions) -> Self {
        let state = &outcome.state;
        let campaign = outcome.state.campaign;
        let page = Page::new(options.paper, options.ink, &campaign.name);
        Self {
            outcome,
            state,
            campaign,
            rules: state.rules,
            map: state.map,
            wording: Wording::new(campaign, state.turn),
            options,
            page,
            due_pools: OnceCell::new(),
        }
    }

    pub fn is_first_kit(&self) -> bool {
        self.state.turn == 1 && !(self.state.open && self.campaign.turns[0].has_play())
    }

    pub fn is_asked_for(&self, name: SheetName) -> bool {
        self.options.only.contains(&name)
    }

    /// Whether the sheet is named, for this kit or for every one.
    pub fn is_chosen(&self, name: SheetName) -> bool {
        self.is_asked_for(name) || self.options.usual.contains(&name)
    }

    /// Whether the sheets show this turn, as opposed to being a pad for any.
    pub fn is_dated(&self) -> bool {
        !self.options.blank
    }

    /// Whether they show a turn that is still to be played.
    pub fn is_live(&self) -> bool {
        self.is_dated() && self.state.ending.is_none()
    }

    /// Whether the map is to be played on, and not only looked at.
    pub fn is_for_pencil(&self) -> bool {
        !self.options.as_picture && self.state.ending.is_none()
    }

    pub fn date_of(&self, turn: usize) -> Option<String> {
        Some(self.campaign.turns.get(turn - 1)?.date?.to_string())
    }

    /// Those of these reminders that the rules have.
    pub fn reminders(&self, keys: &[&str]) -> Vec<String> {
        let texts = keys.iter().map(|key| self.rules.reminder(key));
        texts.filter(|text| !text.is_empty()).collect()
    }

    pub fn playing(&self) -> Vec<PlayerId> {
        self.state.playing().collect()
    }

    /// The players whose own sheets are wanted.
    pub fn addressees(&self) -> Vec<PlayerId> {
        match (self.options.game, self.options.player) {
            (Some(both), _) => both.to_vec(),
            (None, Some(player)) => vec![player],
            (None, None) => self.playing(),
        }
    }

    /// The world's name, if it has one that is short enough for a list.
    pub fn short_name(&self, space: SpaceId) -> Option<&'a str> {
        self.map
            .space(space)
            .name
            .as_deref()
            .filter(|name| name.chars().count() <= LONGEST_LISTED)
    }

    pub fn hex(&self, space: SpaceId) -> String {
        self.map.hex(space).to_string()
    }

    pub fn label(&self, space: SpaceId) -> String {
        self.short_name(space)
            .map_or_else(|| self.hex(space), str::to_owned)
    }

    /// "Orison D1".
    pub fn label_and_hex(&self, space: SpaceId) -> String {
        self.short_name(space).map_or_else(
            || self.hex(space),
            |name| format!("{name} {}", self.hex(space)),
        )
    }

    /// By name if that takes no more than `room` characters, and otherwise by hex.
    pub fn list(&self, spaces: &[SpaceId], room: usize) -> String {
        let joined = |label: &dyn Fn(SpaceId) -> String| {
            spaces
                .iter()
                .map(|&space| label(space))
                .collect::<Vec<_>>()
                .join(", ")
        };
        Some(joined(&|space| self.label(space)))
            .filter(|names| names.chars().count() <= room)
            .unwrap_or_else(|| joined(&|space| self.hex(space)))
    }

    /// A fair pick among spaces.
    pub fn pick(&self, spaces: &[SpaceId]) -> Pick {
        let table = PickTable::among(spaces.len());
        let entry = |(index, &space): (usize, &SpaceId)| PickEntry {
            roll: table.range(index),
            name: self.short_name(space).map(str::to_owned),
            hex: self.hex(space),
        };
        Pick {
            dice: table.name().to_owned(),
            entries: spaces.iter().enumerate().map(entry).collect(),
            again: table.again(),
        }
    }

    pub fn names(&self) -> Vec<String> {
        let campaign = self.campaign;
        let map = self.map;
        let players = campaign.players.iter().flat_map(|player| {
            [&player.name, &player.faction]
                .into_iter()
                .chain(player.armies.iter().map(|army| &army.name))
        });
        let units = campaign
            .player_ids()
            .flat_map(|player| self.state.units(player))
            .map(|unit| unit.name());
        let names = [&campaign.name]
            .into_iter()
            .chain(players)
            .map(String::as_str)
            .chain(map.ids().map(|space| map.label(space)))
            .chain(units);
        names
            .filter(|name| !name.is_ascii())
            .map(str::to_owned)
            .collect()
    }
}

/// Armies are I and II on paper, since a player's letter and a digit would read as a hex.
pub fn numeral(army: ArmyId) -> String {
    numbers::roman(army.index() as u32 + 1)
}

/// Whether some data holds so much text that it may not fit one page, and must be allowed to break.
pub fn is_tall(data: &impl Serialize, most_characters: usize) -> bool {
    fn characters(value: &Value) -> usize {
        match value {
            Value::String(text) => text.chars().count(),
            Value::Array(items) => items.iter().map(|item| 20 + characters(item)).sum(),
            Value::Object(entries) => entries.values().map(characters).sum(),
            _ => 0,
        }
    }
    characters(&kit::plain(data)) > most_characters
}
