//! What a new campaign starts from: what was asked for, a map, and a rule for each home.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::layout::{Layout, Size};
use super::offer::Offer;
use super::roster::{NewSide, Roster};
use crate::dice::Dice;
use crate::input::names;
use crate::limits;
use crate::problem::Problem;
use crate::rules::{Edition, Rules, StartId};

/// What a new campaign is to be. What is left out is as its rules have it.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct CreateOptions {
    pub name: String,
    /// The name of a built-in campaign.
    pub rules: String,
    /// With sides, each of these joins the smallest.
    pub players: Vec<String>,
    pub sides: Vec<NewSide>,
    pub size: Option<Size>,
    /// The edition of the game that the kit is printed for, if not the newest.
    pub edition: Option<Edition>,
    /// A fixed length, in place of a points target.
    pub nights: Option<u32>,
    /// Whether to play with fog of war.
    pub fog: bool,
    /// The answers to the offer's own questions, by key.
    pub choices: IndexMap<String, String>,
    /// The name of the schema's file, if one will lie beside the campaign.
    pub schema: Option<String>,
}

pub struct Opening<'a> {
    pub rules: &'a Rules,
    pub options: &'a CreateOptions,
    pub roster: Roster,
    pub edition: Edition,
    pub nights: Option<u32>,
    choices: IndexMap<&'static str, &'static str>,
    pub layout: Option<Layout>,
    /// A different one for each home, in their order. Empty under rules that have none.
    pub starts: Vec<StartId>,
}

impl<'a> Opening<'a> {
    pub fn deal(
        rules: &'a Rules,
        options: &'a CreateOptions,
        dice: &mut Dice,
    ) -> Result<Self, Problem> {
        let offer = rules.rule_set.offer(rules);
        names::check(&options.name)?;
        let roster = Roster::new(&offer, &options.players, &options.sides)?;
        let nights = length(&offer, options.nights)?;
        let choices = options.choices.iter();
        let choices = choices.map(|(key, typed)| choice(&offer, key, typed));
        let choices = choices.collect::<Result<_, _>>()?;

        let homes = roster.contenders().len();
        let size = options.size.unwrap_or(offer.size);
        let layout = rules.rule_set.deal_map(rules, homes, size, dice);
        let layout = layout.map(|layout| layout.named(rules.rule_set.fixed_names(), dice));
        let mut starts: Vec<StartId> = StartId::all(rules.starts().len()).collect();
        dice.shuffle(&mut starts);
        starts.truncate(homes);
        Ok(Self {
            rules,
            options,
            roster,
            edition: options.edition.unwrap_or(offer.edition),
            nights,
            choices,
            layout,
            starts,
        })
    }

    /// The answer to one of the offer's own questions, if one was given.
    pub fn choice(&self, key: &str) -> Option<&'static str> {
        self.choices.get(key).copied()
    }
}

fn length(offer: &Offer, nights: Option<u32>) -> Result<Option<u32>, Problem> {
    match nights {
        None if offer.is_open_ended => Ok(None),
        None => Ok(Some(offer.nights)),
        Some(nights) if (1..=limits::TURNS).contains(&(nights as usize)) => Ok(Some(nights)),
        Some(_) => {
            let problem = format!(
                "a campaign has from 1 to {} {}s",
                limits::TURNS,
                offer.night
            );
            Err(Problem::error(problem).hint("give another number, or none"))
        }
    }
}

fn choice(offer: &Offer, key: &str, typed: &str) -> Result<(&'static str, &'static str), Problem> {
    let Some(choice) = offer.choices.iter().find(|choice| choice.key == key) else {
        let problem = Problem::error(format!("{} has no choice of {key}", offer.title));
        return Err(problem.hint("leave it out, or choose other rules"));
    };
    let values = choice.options.iter().map(|option| option.value);
    let index = names::pick(key, typed, values)?;
    Ok((choice.key, choice.options[index].value))
}
