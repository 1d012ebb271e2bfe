//! Mission cards, for the book and for a game's pack.

mod deployment;

use serde::Serialize;

use super::conquest::missions::{self as table, MissionTable};
use super::kit::Sheet;
use super::view::View;
use crate::rules::conquest::{Cell, Settings};
use crate::rules::{RuleSet, Rules, find};
use deployment::Deployment;

#[derive(Serialize)]
pub struct Card {
    name: String,
    /// The pairs of tactics that lead to it.
    tactics: Vec<String>,
    story: String,
    paragraphs: Vec<CardParagraph>,
    /// What holds in every mission.
    basics: String,
    /// It is too long to be kept on one page.
    tall: bool,
    map: Deployment,
}

#[derive(Serialize)]
struct CardParagraph {
    title: &'static str,
    text: String,
}

#[derive(Serialize)]
struct Cards<'a> {
    table: Option<MissionTable<'a>>,
    cards: Vec<Card>,
}

/// More text than this may not fit beside the map on one page.
const CHARACTERS_ON_A_PAGE: usize = 2_500;

/// Conquest's table, and the cards of the missions that this campaign can play.
pub fn sheets(view: &View<'_>) -> Vec<Sheet> {
    let rules = view.rules;
    let names = rules.missions_in_use().into_iter();
    let cards: Vec<Card> = names.filter_map(|name| named(rules, name)).collect();
    let has_card = |cell: Cell<'_>| find(&rules.mission_cards, cell.mission).is_some();
    // A table that names published missions has a page of its own, with room to note where they are.
    let (own_page, table) = match &rules.set {
        RuleSet::Conquest(settings) if settings.cells().all(has_card) => {
            (None, Some(table::table(settings)))
        }
        RuleSet::Conquest(settings) => (Some(table::sheet(view, settings)), None),
        RuleSet::Stellar(_) => (None, None),
    };
    let cards = (!cards.is_empty()).then(|| sheet(&Cards { table, cards }));
    own_page.into_iter().chain(cards).collect()
}

/// `None` for a mission that we know only by name.
pub fn named(rules: &Rules, name: &str) -> Option<Card> {
    let index = find(&rules.mission_cards, name)?;
    let (name, card) = rules.mission_cards.get_index(index)?;
    let texts = [
        ("Set-up", &card.set_up),
        ("Twist", &card.twist),
        ("Scoring", &card.scoring),
    ];
    let paragraphs: Vec<CardParagraph> = texts
        .into_iter()
        .filter(|(_, text)| !text.is_empty())
        .map(|(title, text)| CardParagraph {
            title,
            text: text.clone(),
        })
        .collect();
    let length: usize = texts.iter().map(|(_, text)| text.len()).sum();
    Some(Card {
        name: name.clone(),
        tactics: match &rules.set {
            RuleSet::Conquest(settings) => tactics_for(rules, settings, index),
            RuleSet::Stellar(_) => Vec::new(),
        },
        story: card.story.clone(),
        paragraphs,
        basics: rules.every_mission.text.clone(),
        tall: length + card.story.len() > CHARACTERS_ON_A_PAGE,
        map: Deployment::of(card),
    })
}

fn tactics_for(rules: &Rules, settings: &Settings, card: usize) -> Vec<String> {
    settings
        .cells()
        .filter(|cell| find(&rules.mission_cards, cell.mission) == Some(card))
        .map(|cell| format!("{} v. {}", cell.attacking, cell.defending))
        .collect()
}

pub fn alone(card: Card) -> Sheet {
    sheet(&Cards {
        table: None,
        cards: vec![card],
    })
}

fn sheet(cards: &Cards<'_>) -> Sheet {
    Sheet::new("mission-cards", "Missions", cards)
}
