//! The text of a new campaign.

use serde_json::json;

use super::text::{self, Target};
use crate::campaign::{DEFAULT_ARMIES, FORMAT};
use crate::generate::opening::Opening;
use crate::map::SpaceId;
use crate::problem::Problem;
use crate::rules::Rules;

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
    pub fog: bool,
    /// The name of the schema's file, beside the campaign.
    pub schema: &'a str,
}

impl NewCampaign<'_> {
    pub fn text(&self) -> Result<String, Problem> {
        text::render(TEMPLATE, Target::Line, &self.context())
    }

    fn context(&self) -> serde_json::Value {
        let (rules, layout) = (self.rules, &self.opening.layout);
        let map = &layout.map;
        let player = |(index, (name, &home)): (usize, (&String, &SpaceId))| {
            json!({
                "name": name,
                "home": map.label(home),
                "neighbours": map.neighbours(home).iter().map(|&space| map.label(space)).collect::<Vec<_>>(),
                "colour": COLOURS[index % COLOURS.len()],
                "war_master": WAR_MASTERS[index % WAR_MASTERS.len()],
            })
        };
        let players = self.opening.players.names().iter().zip(&layout.homes);
        let lane =
            |&(one, other): &(SpaceId, SpaceId)| [one, other].map(|end| map.hex(end).to_string());
        json!({
            "schema": self.schema,
            "format": FORMAT,
            "name": self.name,
            "rules": rules.shape,
            "conquest": rules.is_conquest(),
            "fog": self.fog,
            "starting_claims": rules.starting_claims,
            "attacking": rules.attacking,
            "defending": rules.defending,
            "armies": if rules.is_conquest() { &[][..] } else { &DEFAULT_ARMIES },
            "spaces": map.ids().map(|space| self.space(space)).collect::<Vec<_>>(),
            "lanes": map.lanes().unwrap_or_default().iter().map(lane).collect::<Vec<_>>(),
            "players": players.enumerate().map(player).collect::<Vec<_>>(),
        })
    }

    fn space(&self, id: SpaceId) -> serde_json::Value {
        let Opening { layout, starts, .. } = self.opening;
        let start = layout
            .homes
            .iter()
            .zip(starts)
            .find(|&(&home, _)| home == id);
        let start = start.and_then(|(_, &start)| self.rules.starts.get_index(start));
        json!({
            "at": layout.map.hex(id).to_string(),
            "name": layout.map.space(id).name,
            "kind": Some(layout.kinds[id]).filter(|&kind| kind != self.rules.default_kind),
            "rule": start.map(|(key, _)| key),
            "rule_name": start.map(|(_, start)| &start.name),
        })
    }
}
