//! Mission cards, for the book and for a game's pack.

mod deployment;

use serde::Serialize;

use super::kit::Sheet;
use super::view::View;
use crate::rules::{Rules, find};
use deployment::Deployment;

#[derive(Serialize)]
pub struct Card {
    name: String,
    /// The choices that lead to it.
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
struct Cards<T> {
    table: T,
    cards: Vec<Card>,
}

/// More text than this may not fit beside the map on one page.
const CHARACTERS_ON_A_PAGE: usize = 2_500;

/// The cards of the missions that this campaign can play, under a `table` that picks one, if there is any.
pub fn sheet(view: &View<'_>, table: impl Serialize) -> Option<Sheet> {
    let names = view.rules.missions_in_use().into_iter();
    let cards: Vec<Card> = names.filter_map(|name| named(view.rules, name)).collect();
    (!cards.is_empty()).then(|| Sheet::new("mission-cards", "Missions", &Cards { table, cards }))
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
        tactics: rules.rule_set.ways_to_mission(rules, name),
        story: card.story.clone(),
        paragraphs,
        basics: rules.every_mission.text.clone(),
        tall: length + card.story.len() > CHARACTERS_ON_A_PAGE,
        map: Deployment::of(card),
    })
}
