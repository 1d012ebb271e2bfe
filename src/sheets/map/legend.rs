//! What is explained under the map.

use serde::Serialize;

use super::{cells, routes};
use crate::campaign::PlayerId;
use crate::dice::PickTable;
use crate::map::SpaceId;
use crate::rules::{Icon, Kind, KindId};
use crate::sheets::lettering::Face;
use crate::sheets::view::{View, numeral};
use crate::words::story;

/// The measures of map.typ, in millimetres.
const LEGEND_LINE: f64 = 6.4;
const SIGN: f64 = 10.0;
const NOTE_LINE: f64 = 4.3;

#[derive(Serialize)]
pub struct Legend {
    kinds: Vec<LegendEntry>,
    /// The other signs that the map has.
    signs: Vec<Sign>,
    armies: bool,
    tolls: bool,
    raids: bool,
    storm: bool,
}

#[derive(Serialize)]
struct LegendEntry {
    icon: Icon,
    text: String,
}

#[derive(Serialize)]
struct Sign {
    sign: &'static str,
    text: String,
}

#[derive(Serialize)]
pub struct Note {
    title: &'static str,
    text: String,
}

pub fn height(view: &View<'_>, legend: &Legend, notes: &[Note]) -> f64 {
    let width = view.page.width();
    let kinds = legend.kinds.iter().map(|entry| &entry.text);
    let mut lines = 1.0;
    let mut used = 0.0;
    for text in kinds.chain(legend.signs.iter().map(|sign| &sign.text)) {
        let own = SIGN + Face::Slim.width(text, 8.5);
        if used + own > width {
            lines += 1.0;
            used = 0.0;
        }
        used += own;
    }
    let note = |note: &Note| Face::Slim.lines(&note.text, 9.0, width - 20.0);
    3.0 + LEGEND_LINE * lines + NOTE_LINE * notes.iter().map(note).sum::<f64>()
}

pub fn legend(view: &View<'_>) -> Legend {
    let state = view.state;
    let map = view.map;
    let stellar = state.stellar();
    let kinds = KindId::each(view.rules.kinds.values())
        .filter(|&(id, _)| state.spaces.iter().any(|space| space.kind == id));
    let entry = |(id, kind): (KindId, &Kind)| {
        let mut text = kind.name.clone();
        if let Some(conquest) = state.conquest() {
            text += &format!(", {} VP", kind.score);
            let needed = conquest.settings.kinds[id].needs_neighbours;
            if needed > 0 {
                text += &format!(": needs {needed} neighbours");
            }
        }
        LegendEntry {
            icon: kind.icon,
            text,
        }
    };
    let stellar_now = stellar.filter(|_| view.is_dated() && state.ending.is_none());
    let tolls = stellar_now.is_some_and(|stellar| {
        map.ids()
            .any(|space| stellar.toll_takers(space).next().is_some())
    });
    let raids = stellar_now.is_some_and(|stellar| !stellar.sector.raided.is_empty());
    let storm = view.is_dated() && view.storm().is_some();
    let firsts = cells::storm_firsts(view);
    let table = PickTable::among(firsts.len());
    let again = table
        .again()
        .map(|throws| format!(" ({throws}: roll again)"));
    let dice = format!(
        "{} for the storm, as in each space{}",
        table.name(),
        again.unwrap_or_default()
    );
    let signs = [
        (!firsts.is_empty(), "die", dice.as_str()),
        (cells::is_for_pencil(view), "box", "new owner"),
        (stellar.is_some(), "army", "army I stands here"),
        (
            stellar.is_some(),
            "garrison",
            "owner, and the army that defends it",
        ),
        (stellar.is_some(), "code", "hex and score"),
        (tolls, "toll", "toll"),
        (raids, "raid", "raided"),
        (
            !cells::contested(view).is_empty(),
            "battle",
            "battle to play",
        ),
        (storm, "storm", "warp storm"),
        (
            !routes::routes(map).is_empty(),
            "route",
            "route: its ends are adjacent",
        ),
        (!routes::walls(map).is_empty(), "wall", "wall: not adjacent"),
    ];
    let signs = signs.into_iter().filter(|&(is_shown, ..)| is_shown);
    Legend {
        kinds: kinds.map(entry).collect(),
        signs: signs
            .map(|(_, sign, text)| Sign {
                sign,
                text: text.to_owned(),
            })
            .collect(),
        armies: stellar.is_some(),
        tolls,
        raids,
        storm,
    }
}

/// Lines under the legend, for what a hex has no room to spell out.
pub fn notes(view: &View<'_>) -> Vec<Note> {
    let route = |(one, other)| {
        format!(
            "{} to {}",
            view.label_and_hex(one),
            view.label_and_hex(other)
        )
    };
    let mut sections = vec![(
        "Routes",
        routes::routes(view.map).into_iter().map(route).collect(),
    )];
    if view.is_dated() && view.state.ending.is_none() {
        let storm = view.storm().into_iter().map(|storm| view.list(storm, 200));
        let games = view.state.games();
        sections.extend([
            ("Storm", storm.collect()),
            ("Tolls", tolls(view)),
            ("Raids", raids(view)),
            ("Armies", crowds(view)),
            (
                "To play",
                games
                    .iter()
                    .map(|game| story::fixture(view.wording, game))
                    .collect(),
            ),
        ]);
    }
    let shown = sections
        .into_iter()
        .filter(|(_, parts): &(_, Vec<String>)| !parts.is_empty());
    shown
        .map(|(title, parts)| Note {
            title,
            text: parts.join(" · "),
        })
        .collect()
}

fn tolls(view: &View<'_>) -> Vec<String> {
    let toll = |player| {
        let stellar = view.state.stellar()?;
        let is_taken = |&space: &SpaceId| stellar.toll_takers(space).any(|taker| taker == player);
        let spaces: Vec<SpaceId> = view.map.ids().filter(is_taken).collect();
        let who = view.campaign.player(player);
        (!spaces.is_empty()).then(|| format!("to {who} at {}", view.list(&spaces, 70)))
    };
    view.state.playing().filter_map(toll).collect()
}

fn raids(view: &View<'_>) -> Vec<String> {
    let raid = |when: &'static str| {
        move |&(world, raider): &(SpaceId, PlayerId)| {
            let raider = view.campaign.player(raider);
            format!("{} gives its benefit to {raider} {when}", view.label(world))
        }
    };
    let raids = view.state.stellar().into_iter().flat_map(|stellar| {
        let now = stellar.sector.raided.iter().map(raid("this turn"));
        now.chain(stellar.sector.raids.iter().map(raid("next turn")))
    });
    raids.collect()
}

/// The spaces that may hold more armies than they have room to show.
fn crowds(view: &View<'_>) -> Vec<String> {
    let crowd = |space: SpaceId| {
        let here = |player: PlayerId| {
            let armies = view.state.players[player]
                .armies_at
                .iter()
                .zip(view.campaign.army_ids(player));
            let numbers: Vec<String> = armies
                .filter(|&(&at, _)| at == space)
                .map(|(_, army)| numeral(army))
                .collect();
            (!numbers.is_empty()).then_some((player, numbers))
        };
        let present: Vec<_> = view.state.playing().filter_map(here).collect();
        let is_crowded = present.len() > 1
            || present
                .iter()
                .any(|(_, numbers)| numbers.concat().len() > 3);
        let side = |(player, numbers): &(PlayerId, Vec<String>)| {
            format!("{} {}", view.campaign.player(*player), numbers.join("+"))
        };
        let sides: Vec<String> = present.iter().map(side).collect();
        is_crowded.then(|| format!("{} at {}", sides.join(", "), view.hex(space)))
    };
    let spaces = view.map.ids().filter(|_| view.state.stellar().is_some());
    spaces.filter_map(crowd).collect()
}
