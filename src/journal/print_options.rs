//! What to print, and how.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::campaign::print::{BlipShape, Defaults, Ink, Paper, check_bleed, check_blip};
use crate::campaign::{Campaign, PlayerId};
use crate::input::length::Length;
use crate::input::names;
use crate::press::{FontSource, Format};
use crate::problem::Problem;
use crate::rules::Edition;
use crate::sheets::{BlipPart, BlipSettings, GAME_PARTS, SheetName};

/// Whatever is left out comes from the campaign's `[print]`, or else is the usual.
#[derive(Clone, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PrintOptions {
    pub format: Format,
    /// How many of each document's first pages to draw for a screen too.
    pub previews: usize,
    pub paper: Option<Paper>,
    pub ink: Option<Ink>,
    /// Empty for the sheets that the turn calls for.
    pub only: Vec<SheetName>,
    /// Only this player's sheets.
    pub player: Option<String>,
    /// Two players, the attacker first: only the pack for their game. With `all`, it has their counters.
    pub game: Vec<String>,
    /// Add the reference sheets, which otherwise come only before the first turn.
    pub all: bool,
    /// How many blank order forms to add.
    pub spare: Option<u32>,
    /// An undated pad, for some weeks without a computer.
    pub blank: bool,
    /// The pages across and down that the map is spread over.
    pub poster: Option<(usize, usize)>,
    /// The width of a small blip, as in "32mm" or "1.25in".
    #[schemars(with = "Option<String>")]
    pub small: Option<Length>,
    /// The width of a large blip.
    #[schemars(with = "Option<String>")]
    pub large: Option<Length>,
    /// How far a blip's colour runs past its cut line.
    #[schemars(with = "Option<String>")]
    pub bleed: Option<Length>,
    pub shape: Option<BlipShape>,
    /// How many small and large blips each side gets.
    pub count: Option<[usize; 2]>,
    /// Which parts of the blips. Empty for all that are due.
    pub parts: Vec<BlipPart>,
    /// Number the blip lists at random, in one private document for each player.
    pub shuffle: bool,
    /// Shuffle, and add fold-over counters with each unit's name underneath.
    pub fold: bool,
    /// For a pick-up game. The default is that of its lists, or else the newest.
    pub edition: Option<Edition>,
    /// Where to look for characters that the built-in fonts lack.
    #[serde(skip)]
    pub fonts: Option<Arc<dyn FontSource>>,
}

impl PrintOptions {
    /// The most pages across or down a poster.
    pub const MOST_TILES: usize = 10;

    pub(super) fn page(&self, defaults: &Defaults) -> (Paper, Ink) {
        (
            self.paper.or(defaults.paper).unwrap_or_default(),
            self.ink.or(defaults.ink).unwrap_or_default(),
        )
    }

    pub(super) fn game(&self, campaign: &Campaign) -> Result<Option<[PlayerId; 2]>, Problem> {
        let two = || {
            Problem::error("a game is between two different players")
                .hint("name the attacker, and then the defender")
        };
        let players = match self.game.as_slice() {
            [] => return Ok(None),
            [one, other] => [campaign.find_player(one)?, campaign.find_player(other)?],
            _ => return Err(two()),
        };
        if players[0] == players[1] {
            return Err(two());
        }
        if self.blank || self.player.is_some() {
            let problem =
                Problem::error("a game's pack cannot also be a blank pad, or one player's sheets");
            return Err(problem.hint("print them one after the other"));
        }
        if let Some(other) = self.only.iter().find(|name| !GAME_PARTS.contains(name)) {
            let parts = names::list(&GAME_PARTS.map(SheetName::key), "and");
            let problem = Problem::error(format!("a game's pack has no {}", other.key()));
            return Err(problem.hint(format!("its sheets are {parts}")));
        }
        Ok(Some(players))
    }

    pub(super) fn tiles(&self) -> Result<Option<(usize, usize)>, Problem> {
        let fits = |pages| (1..=Self::MOST_TILES).contains(&pages);
        match self.poster {
            Some((across, down)) if !(fits(across) && fits(down)) => Err(Problem::error(format!(
                "a poster has from 1 to {} pages each way",
                Self::MOST_TILES
            ))),
            poster => Ok(poster),
        }
    }

    pub(super) fn blips(&self, defaults: &Defaults) -> Result<BlipSettings, Problem> {
        let usual = BlipSettings::default();
        let small = self.small.or(defaults.small).map(check_blip).transpose()?;
        let large = self.large.or(defaults.large).map(check_blip).transpose()?;
        let bleed = self.bleed.or(defaults.bleed).map(check_bleed).transpose()?;
        Ok(BlipSettings {
            sizes: [
                small.map_or(usual.sizes[0], |width| width.mm),
                large.map_or(usual.sizes[1], |width| width.mm),
            ],
            bleed: bleed.map_or(usual.bleed, |width| width.mm),
            shape: self.shape.or(defaults.shape).unwrap_or(usual.shape),
            count: self.count,
            only: self.parts.clone(),
            shuffle: self.shuffle || self.fold,
            fold: self.fold,
        })
    }
}
