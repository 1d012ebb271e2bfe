//! The text of a new campaign.

use serde::Serialize;

use super::text::{self, Target};
use crate::campaign::{DEFAULT_ARMIES, FORMAT};
use crate::generate::opening::Opening;
use crate::map::SpaceId;
use crate::problem::Problem;
use crate::rules::{Edition, RuleSet, Rules, Shape};

const TEMPLATE: &str = include_str!("../../templates/text/campaign.toml.jinja");
/// Suggestions, with those that are easiest to tell apart first.
const COLOURS: [&str; 10] = [
    "blue",
    "vermilion",
    "green",
    "pink",
    "orange",
    "sky",
    "purple",
    "brown",
    "olive",
    "grey",
];
const WAR_MASTERS: [&str; 5] = [
    "Captain Oru",
    "Boss Grindle",
    "Cantor Ilveth",
    "Marshal Voll",
    "Lector Maun",
];

pub struct NewCampaign<'a> {
    pub name: &'a str,
    pub rules: &'a Rules,
    pub opening: &'a Opening,
    pub edition: Edition,
    pub one_each: bool,
    pub nights: Option<u32>,
    pub fog: bool,
    /// The name of the schema's file, beside the campaign.
    pub schema: Option<&'a str>,
}

/// What the template reads.
#[derive(Serialize)]
struct Context<'a> {
    schema: Option<&'a str>,
    format: i64,
    name: &'a str,
    rules: Shape,
    edition: Edition,
    fog: bool,
    one_each: bool,
    nights: Option<u32>,
    /// `None` under other rules.
    conquest: Option<Tactics<'a>>,
    armies: &'a [&'a str],
    spaces: Vec<SpaceLine<'a>>,
    lanes: Vec<[String; 2]>,
    players: Vec<PlayerLines<'a>>,
}

#[derive(Serialize)]
struct Tactics<'a> {
    starting_claims: u32,
    attacking: &'a [String],
    defending: &'a [String],
}

#[derive(Serialize)]
struct SpaceLine<'a> {
    at: String,
    name: Option<&'a str>,
    kind: Option<&'a str>,
    rule: Option<&'a str>,
    rule_name: Option<&'a str>,
}

#[derive(Serialize)]
struct PlayerLines<'a> {
    name: &'a str,
    home: &'a str,
    neighbours: Vec<&'a str>,
    colour: &'a str,
    war_master: &'a str,
}

impl<'a> NewCampaign<'a> {
    pub fn text(&self) -> Result<String, Problem> {
        text::render(TEMPLATE, Target::Line, &self.context())
    }

    fn context(&self) -> Context<'a> {
        let map = &self.opening.layout.map;
        let lane =
            |&(one, other): &(SpaceId, SpaceId)| [one, other].map(|end| map.hex(end).to_string());
        let (conquest, armies) = match &self.rules.set {
            RuleSet::Conquest(settings) => {
                let tactics = Tactics {
                    starting_claims: settings.starting_claims,
                    attacking: &settings.attacking,
                    defending: &settings.defending,
                };
                (Some(tactics), &[][..])
            }
            RuleSet::Stellar(_) => (None, &DEFAULT_ARMIES[..]),
        };
        let players = 0..self.opening.players.names().len();
        Context {
            schema: self.schema,
            format: FORMAT,
            name: self.name,
            rules: self.rules.shape,
            edition: self.edition,
            fog: self.fog,
            one_each: self.one_each,
            nights: self.nights,
            conquest,
            armies,
            spaces: map.ids().map(|space| self.space(space)).collect(),
            lanes: map.lanes().unwrap_or_default().iter().map(lane).collect(),
            players: players.map(|index| self.player(index)).collect(),
        }
    }

    fn player(&self, index: usize) -> PlayerLines<'a> {
        let Opening {
            layout, players, ..
        } = self.opening;
        let home = layout.homes[index];
        let neighbours = layout.map.neighbours(home).iter();
        PlayerLines {
            name: &players.names()[index],
            home: layout.map.label(home),
            neighbours: neighbours.map(|&space| layout.map.label(space)).collect(),
            colour: COLOURS[index % COLOURS.len()],
            war_master: WAR_MASTERS[index % WAR_MASTERS.len()],
        }
    }

    fn space(&self, id: SpaceId) -> SpaceLine<'a> {
        let Opening { layout, starts, .. } = self.opening;
        let mut homes = layout.homes.iter().zip(starts);
        let start = homes.find(|&(&home, _)| home == id);
        let start = start.and_then(|(_, start)| self.rules.starts().get_index(start.index()));
        SpaceLine {
            at: layout.map.hex(id).to_string(),
            name: layout.map.space(id).name.as_deref(),
            kind: Some(layout.kinds[id]).filter(|&kind| kind != self.rules.default_kind),
            rule: start.map(|(key, _)| key.as_str()),
            rule_name: start.map(|(_, start)| start.name.as_str()),
        }
    }
}
