//! What a campaign has, by name, for a front end to offer.

use super::open::Journal;
use crate::campaign::print::Paper;
use crate::campaign::{MapChange, PlayerId};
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

    /// From the side with fewest players, those who are about to join included.
    pub fn side_names(&self) -> Vec<String> {
        let state = self.replay().state;
        let campaign = state.campaign;
        let staying = campaign
            .player_ids()
            .filter(|&id| campaign.players[id].leaves.is_none());
        let mut sides: Vec<PlayerId> = campaign.side_ids().collect();
        sides.sort_by_key(|&side| {
            staying
                .clone()
                .filter(|&id| state.contender_of(id) == side)
                .count()
        });
        sides
            .into_iter()
            .map(|side| campaign.player(side).to_owned())
            .collect()
    }

    /// The players who have left, or are about to. Adding one of them again brings them back.
    pub fn leavers(&self) -> Vec<String> {
        let players = self.campaign().players.iter();
        let leavers = players.filter(|player| player.leaves.is_some());
        leavers.map(|player| player.name.clone()).collect()
    }

    /// The paper that the campaign names, if it names one.
    pub fn paper(&self) -> Option<Paper> {
        self.campaign().print.paper
    }

    /// The number of each settled turn, with its name and date, as in "phase 4, 2026-03-06".
    pub fn settled_turns(&self) -> Vec<(usize, String)> {
        let turns = (1..)
            .zip(&self.campaign().turns)
            .filter(|(_, turn)| turn.result.is_some());
        let named = turns.map(|(number, turn)| {
            let date = turn.date.map(|date| format!(", {date}"));
            (
                number,
                turn.rules.turn_label(number) + &date.unwrap_or_default(),
            )
        });
        named.collect()
    }

    /// Whether its rules give each player a War Master.
    pub fn has_war_masters(&self) -> bool {
        self.campaign().rules.rule_set.has_key("player.war_master")
    }
}
