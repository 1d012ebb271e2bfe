//! The campaigns that can be started, and what is suggested for each. Every front end asks its questions from these.

use schemars::JsonSchema;
use serde::Serialize;

use super::layout::Size;
use crate::limits;
use crate::rules::{Edition, Rules};

const USUAL_NIGHTS: u32 = 8;

/// One built-in campaign.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Offer {
    /// What a campaign's `rules` says.
    pub rules: &'static str,
    pub title: String,
    /// What it is like to play.
    pub line: &'static str,
    /// What its length is counted in.
    pub night: &'static str,
    pub most_players: usize,
    pub most_without_sides: usize,
    pub has_sides: bool,
    pub has_map: bool,
    /// The suggested length.
    pub nights: u32,
    /// Whether it can do without a fixed length.
    pub is_open_ended: bool,
    /// The suggested size.
    pub size: Size,
    /// The suggested edition.
    pub edition: Edition,
    /// The newest first.
    pub editions: Vec<Labelled<Edition>>,
    pub choices: Vec<HouseChoice>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Labelled{T}")]
pub struct Labelled<T> {
    pub value: T,
    pub label: &'static str,
}

/// A question that only some campaigns ask.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct HouseChoice {
    pub key: &'static str,
    pub question: &'static str,
    /// Whether it is asked only of a campaign with a fixed length.
    pub needs_nights: bool,
    /// The first is suggested.
    pub options: Vec<Labelled<&'static str>>,
}

impl Offer {
    /// Up to ten players, each for themselves, on a map.
    pub(crate) fn new(rules: &Rules, line: &'static str) -> Self {
        let editions = Edition::ALL.into_iter().rev().map(|value| Labelled {
            value,
            label: value.label(),
        });
        Self {
            rules: rules.rule_set.shape(),
            title: rules.name.clone(),
            line,
            night: "night",
            most_players: *limits::PLAYERS.end(),
            most_without_sides: *limits::PLAYERS.end(),
            has_sides: false,
            has_map: true,
            nights: USUAL_NIGHTS,
            is_open_ended: true,
            size: Size::default(),
            edition: Edition::NEWEST,
            editions: editions.collect(),
            choices: Vec::new(),
        }
    }
}
