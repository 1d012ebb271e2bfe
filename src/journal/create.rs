//! A new campaign, with a fair map.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::built_in::rule_sets;
use super::change::Change;
use super::judge::Strictness;
use super::open::Journal;
use crate::campaign::Campaign;
use crate::dice::Dice;
use crate::generate::Size;
use crate::generate::opening::{Opening, Players};
use crate::input::folder::NoFolder;
use crate::input::names;
use crate::input::numbers::counted;
use crate::limits;
use crate::problem::{Problem, Problems, Source};
use crate::rules::{Edition, Games, Rules, Shape};
use crate::words::new_campaign::NewCampaign;

/// What a new campaign is to be.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct CreateOptions {
    pub name: String,
    /// The name of a built-in rule set.
    pub rules: String,
    pub players: Players,
    #[serde(default)]
    pub size: Size,
    /// The edition of the game that the kit is printed for.
    #[serde(default)]
    pub edition: Edition,
    /// Conquest: whether every ordered attack is played, or one game each. With one each, defenders capture too.
    #[serde(default)]
    pub games: Games,
    /// A fixed length, in place of a points target.
    #[serde(default)]
    pub nights: Option<u32>,
    /// Whether to play with fog of war.
    #[serde(default)]
    pub fog: bool,
    /// The name of the schema's file, if one will lie beside the campaign.
    #[serde(default)]
    pub schema: Option<String>,
}

impl CreateOptions {
    pub fn new(name: impl Into<String>, rules: impl Into<String>, players: Players) -> Self {
        Self {
            name: name.into(),
            rules: rules.into(),
            players,
            size: Size::default(),
            edition: Edition::default(),
            games: Games::default(),
            nights: None,
            fog: false,
            schema: None,
        }
    }
}

impl Journal {
    /// `file` is what messages call the text. `dice` deals the map.
    pub fn create(
        file: &str,
        options: &CreateOptions,
        dice: &mut Dice,
    ) -> Result<Change, Problems> {
        names::check(&options.name)?;
        let pack = Rules::built_in(&options.rules)
            .ok_or_else(|| names::unknown("rule set", &options.rules, rule_sets()))?;
        let rules = Rules::read(&pack, None)?;
        crate::rulesets::interim::require_known(&rules, "dealt")?;
        if rules.shape == Shape::Stellar && options.games == Games::OneEach {
            let problem = Problem::error("only conquest pairs its players for one game each");
            return Err(problem
                .hint("in stellar, a night's games are those that the armies start")
                .into());
        }
        if options
            .nights
            .is_some_and(|nights| !(1..=limits::TURNS).contains(&(nights as usize)))
        {
            let problem =
                Problem::error(format!("a campaign has from 1 to {} nights", limits::TURNS));
            return Err(problem.hint("give another number, or none").into());
        }
        let opening = Opening::deal(&rules, options.players.clone(), options.size, dice);
        let new = NewCampaign {
            name: options.name.trim(),
            rules: &rules,
            opening: &opening,
            edition: options.edition,
            one_each: options.games == Games::OneEach,
            nights: options.nights,
            fog: options.fog,
            schema: options.schema.as_deref(),
        };
        let journal = Self::open(Source::new(file, new.text()?), Arc::new(NoFolder))?;
        journal.judged(Strictness::Checking)?;
        let summary = summary(journal.campaign());
        Ok(Change::unchecked(journal, "new")
            .summarised(summary)
            .rolled(true))
    }
}

fn summary(campaign: &Campaign) -> String {
    let noun = match campaign.rules.shape {
        Shape::Conquest => "world",
        Shape::Stellar => "space",
    };
    let homes = campaign.players.iter().filter_map(|player| {
        let home = campaign.atlas.label_and_hex(player.home()?);
        Some(format!("\n  {} starts at {home}.", player.name))
    });
    format!(
        "{}, under the {} rules, on a map of {}.{}",
        campaign.name,
        campaign.rules.name,
        counted(campaign.spaces.len(), noun),
        homes.collect::<String>()
    )
}
