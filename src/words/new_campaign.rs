//! The text of a new campaign.

use serde::Serialize;

use super::text::{self, Target};
use crate::campaign::FORMAT;
use crate::campaign::marks::PALETTE;
use crate::campaign::print::Colour;
use crate::generate::{Layout, Opening};
use crate::map::SpaceId;
use crate::problem::Problem;
use crate::rules::Edition;

const TEMPLATE: &str = include_str!("../../templates/text/campaign.toml.jinja");

/// What the templates read.
#[derive(Serialize)]
struct Context<'a> {
    schema: Option<&'a str>,
    format: i64,
    name: &'a str,
    rules: &'a str,
    edition: Edition,
    fog: bool,
    nights: Option<u32>,
    spaces: Vec<SpaceLine<'a>>,
    lanes: Vec<[String; 2]>,
    sides: Vec<Entry<'a>>,
    players: Vec<Entry<'a>>,
    /// The rule set's.
    own: serde_json::Value,
}

#[derive(Serialize)]
struct SpaceLine<'a> {
    at: String,
    name: Option<&'a str>,
    kind: Option<&'a str>,
    rule: Option<&'a str>,
    rule_name: Option<&'a str>,
    home_of: Option<&'a str>,
}

/// A player or a side.
#[derive(Default, Serialize)]
struct Entry<'a> {
    index: usize,
    name: &'a str,
    side: Option<&'a str>,
    home: Option<&'a str>,
    neighbours: Vec<&'a str>,
    /// The one that they would be dealt. It is written so that changing one by hand moves no other.
    colour: Option<String>,
}

/// `pack` is what its `rules` is to say.
pub fn text(opening: &Opening<'_>, pack: &str) -> Result<String, Problem> {
    let Opening {
        options, roster, ..
    } = opening;
    let (blocks, own) = opening.rules.rule_set.new_file(opening);
    let sides = roster.sides.iter().enumerate();
    let players = roster.players.iter().enumerate();
    let players = players.map(|(index, (name, side))| match *side {
        Some(side) => Entry {
            index,
            name,
            side: Some(&roster.sides[side]),
            ..Entry::default()
        },
        None => contender(opening, index, name),
    });
    let layout = opening.layout.as_ref();
    let context = Context {
        schema: options.schema.as_deref(),
        format: FORMAT,
        name: options.name.trim(),
        rules: pack,
        edition: opening.edition,
        fog: options.fog,
        nights: opening.nights,
        spaces: layout.map_or_else(Vec::new, |layout| spaces(opening, layout)),
        lanes: layout.map_or_else(Vec::new, lanes),
        sides: sides
            .map(|(index, name)| contender(opening, index, name))
            .collect(),
        players: players.collect(),
        own,
    };
    text::render_over(TEMPLATE, blocks, Target::Line, &context)
}

fn contender<'a>(opening: &'a Opening<'_>, index: usize, name: &'a str) -> Entry<'a> {
    let mut entry = Entry {
        index,
        name,
        colour: PALETTE.get(index).map(|&code| Colour(code).to_string()),
        ..Entry::default()
    };
    if let Some(Layout { map, homes, .. }) = &opening.layout {
        let neighbours = map.neighbours(homes[index]).iter();
        entry.home = Some(map.label(homes[index]));
        entry.neighbours = neighbours.map(|&space| map.label(space)).collect();
    }
    entry
}

fn spaces<'a>(opening: &'a Opening<'_>, layout: &'a Layout) -> Vec<SpaceLine<'a>> {
    let rules = opening.rules;
    let contenders = opening.roster.contenders();
    let line = |id: SpaceId| {
        let native = layout.homes.iter().position(|&home| home == id);
        let start = native.and_then(|native| opening.starts.get(native));
        let start = start.and_then(|start| rules.starts().get_index(start.index()));
        SpaceLine {
            at: layout.map.hex(id).to_string(),
            name: layout.map.space(id).name.as_deref(),
            kind: Some(layout.kinds[id]).filter(|&kind| kind != rules.default_kind),
            rule: start.map(|(key, _)| key.as_str()),
            rule_name: start.map(|(_, start)| start.name.as_str()),
            home_of: native.map(|native| contenders[native]),
        }
    };
    layout.map.ids().map(line).collect()
}

fn lanes(layout: &Layout) -> Vec<[String; 2]> {
    let map = &layout.map;
    let lanes = map.lanes().unwrap_or_default().iter();
    lanes
        .map(|&(one, other)| [one, other].map(|end| map.hex(end).to_string()))
        .collect()
}
