//! What a campaign has, by name, for a front end to offer.

use super::open::Journal;
use crate::campaign::MapChange;
use crate::map::SpaceId;
use crate::rules::StartId;

impl Journal {
    /// The hex of each space that there is or will be, and its name with its hex.
    pub fn spaces(&self) -> Vec<(String, String)> {
        let atlas = &self.campaign().atlas;
        let spaces = SpaceId::all(atlas.spaces().len());
        spaces
            .map(|space| (atlas.hex(space).to_string(), atlas.label_and_hex(space)))
            .collect()
    }

    /// The key and the printed name of each kind of space.
    pub fn kinds(&self) -> Vec<(String, String)> {
        let campaign = self.campaign();
        let kinds = campaign.rules_in(campaign.turns.len()).kinds.iter();
        kinds
            .map(|(key, kind)| (key.clone(), kind.name.clone()))
            .collect()
    }

    /// The key and the name of each starting-world rule that no home has had. Conquest has none.
    pub fn unused_rules(&self) -> Vec<(String, String)> {
        let campaign = self.campaign();
        let mut used: Vec<StartId> = campaign
            .spaces
            .iter()
            .filter_map(|space| space.rule)
            .collect();
        for change in campaign.turns.iter().flat_map(|turn| &turn.map_changes) {
            if let MapChange::Rule(_, rule)
            | MapChange::Add {
                rule: Some(rule), ..
            } = change.value
            {
                used.push(rule);
            }
        }
        let starts =
            StartId::each(campaign.rules.starts()).filter(|(rule, _)| !used.contains(rule));
        starts
            .map(|(_, (key, start))| (key.clone(), start.name.clone()))
            .collect()
    }

    /// Whether its rules give each player a War Master.
    pub fn has_war_masters(&self) -> bool {
        self.campaign().rules.shape == crate::rules::Shape::Conquest
    }
}
