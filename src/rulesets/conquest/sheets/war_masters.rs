//! A card for each War Master.

use serde::Serialize;

use crate::campaign::PlayerId;
use crate::rules::{self, LEADER, Terms};
use crate::sheets::Sheet;
use crate::sheets::SheetName;
use crate::sheets::View;
use crate::sheets::unit::{self, UnitEntry};

#[derive(Serialize)]
struct Cards<'a> {
    cards: Vec<Card<'a>>,
    bonus: String,
    roll: String,
    house: bool,
    terms: Terms,
}

#[derive(Serialize)]
struct Card<'a> {
    player: PlayerId,
    unit: Option<UnitEntry<'a>>,
}

pub fn sheet(view: &View<'_>) -> Option<Sheet> {
    let wants_blank =
        view.is_first_kit() || !view.is_dated() || view.is_asked_for(SheetName::Pools);
    let card = |player: PlayerId| {
        let leader = view.state.leader(player);
        let unit = leader.map(|leader| unit::entry(view, player, leader));
        (unit.is_some() || wants_blank).then_some(Card { player, unit })
    };
    let is_house = view
        .rules
        .unit_rules(LEADER)
        .and_then(|role| rules::find(&view.rules.charts, role.traits.as_ref()?))
        .is_some_and(|chart| view.rules.charts[chart].house);
    let data = Cards {
        cards: view.addressees().into_iter().filter_map(card).collect(),
        bonus: view.rules.reminder("war_master"),
        roll: view.rules.reminder("war_master_roll"),
        house: is_house,
        terms: view.rules.edition.terms(),
    };
    (!data.cards.is_empty()).then(|| Sheet::new("war-masters", "War Masters", &data))
}
