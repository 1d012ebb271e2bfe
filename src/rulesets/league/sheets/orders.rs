//! A quarter page for each player to take home.

use serde::Serialize;

use super::results::{self, Extra};
use super::round::{self, Entrant, Term};
use crate::campaign::PlayerId;
use crate::rulesets::league::League;
use crate::sheets::slip::BattleRule;
use crate::sheets::{Sheet, View};

const PER_PAGE: usize = 4;

#[derive(Serialize)]
struct Cards<'a> {
    first: bool,
    cards: &'a [Card],
    name: Option<&'a str>,
    rule: Option<&'a str>,
    terms: Vec<Term>,
    columns: &'static [&'static str],
    extras: Vec<Extra<'a>>,
}

#[derive(Default, Serialize)]
struct Card {
    /// A spare card is nobody's.
    player: Option<PlayerId>,
    contender: Option<PlayerId>,
    /// The player comes first.
    fixture: Option<[Entrant; 2]>,
    bonuses: Vec<BattleRule>,
}

pub fn sheets(view: &View<'_>) -> Vec<Sheet> {
    let league = League::of(view.state);
    let is_dated = view.is_dated();
    let fixtures = if is_dated {
        league.fixtures()
    } else {
        Vec::new()
    };
    let card = |player: PlayerId| {
        let fixture = fixtures.iter().find(|game| game.players.contains(&player));
        let mut fixture = fixture.map(|&game| round::entrants(league, game));
        if let Some(entrants) = &mut fixture {
            entrants.sort_by_key(|entrant| entrant.player != player);
        }
        Card {
            player: Some(player),
            contender: Some(league.contender_of(player)),
            fixture,
            bonuses: if is_dated {
                round::bonuses_of(view, player)
            } else {
                Vec::new()
            },
        }
    };
    let mut cards: Vec<Card> = view.addressees().into_iter().map(card).collect();
    cards.resize_with(cards.len() + view.options.spare, Card::default);
    let page = |(index, cards)| {
        let page = Cards {
            first: index == 0,
            cards,
            name: league.round().name.filter(|_| is_dated),
            rule: league.round().rule.filter(|_| is_dated),
            terms: if is_dated {
                round::terms(league)
            } else {
                Vec::new()
            },
            columns: results::columns(league),
            extras: results::extras(league),
        };
        Sheet::new("orders-league", "Orders", &page)
    };
    cards.chunks(PER_PAGE).enumerate().map(page).collect()
}
