//! The sides, and who is on each.

use super::binder::{Binder, twice};
use crate::campaign::file::{PlayerKeys, SideKeys};
use crate::campaign::marks::ChosenMarks;
use crate::campaign::{Player, PlayerId};
use crate::input::field::{At, Field, List};
use crate::input::{names, numbers};
use crate::limits;
use crate::problem::Problem;

impl Binder {
    /// `players` has the keys of each player who was bound.
    pub fn sides(&mut self, list: &List<SideKeys>, players: &[&At<PlayerKeys>]) {
        self.only_if_known("side", list);
        if !self.campaign.rules.rule_set.has_key("side") {
            return;
        }
        let tables = self.items(list);
        if let Some(last) = tables
            .last()
            .filter(|_| !limits::SIDES.contains(&tables.len()))
        {
            let problem = Problem::error(format!(
                "a campaign has from {} to {} sides, or none, and this one has {}",
                numbers::spelled(*limits::SIDES.start()),
                numbers::spelled(*limits::SIDES.end()),
                tables.len()
            ));
            self.report(last.span, problem.hint("add or remove a [[side]] table"));
        }
        for table in tables.iter().take(2 * limits::SIDES.end()) {
            if let Some(side) = self.new_side(table) {
                self.campaign.players.push(side);
                self.campaign.side_count += 1;
            }
        }
        for (player, table) in PlayerId::each(players) {
            if tables.is_empty() && !matches!(list, Field::Bad) {
                self.check_without_sides(player, table);
            } else {
                self.campaign.players[player].side = self.side_of(player, table);
            }
        }
    }

    fn new_side(&mut self, table: &At<SideKeys>) -> Option<Player> {
        let keys = &table.value;
        let name = self.need(&keys.name, table.with("side"), "name = \"the side's name\"")?;
        let name = self.new_name(name)?;
        let is_taken = |other: &Player| names::same(&other.name, &name.value);
        if self.campaign.players.iter().any(is_taken) {
            let hint = "rename one: case and spacing do not tell names apart";
            self.report(
                name.span,
                twice("a player or a side called", &name.value, hint),
            );
        }
        Some(Player {
            span: table.span,
            name: name.value,
            faction: String::new(),
            marks: ChosenMarks {
                colour: self.value(&keys.colour),
                letter: self.letter(&keys.letter, self.campaign.side_ids()),
                shape: self.value(&keys.shape),
            },
            emblem: self.emblem(&keys.emblem),
            side: None,
            home: self.home(&keys.home),
            claims: Vec::new(),
            joins: self
                .get(&keys.joins)
                .map_or(1, |joins| self.turn_number(joins)),
            breaks: Vec::new(),
            leaves: None,
            score: 0,
            armies: Vec::new(),
            units: Vec::new(),
        })
    }

    fn side_of(&mut self, player: PlayerId, table: &At<PlayerKeys>) -> Option<PlayerId> {
        let keys = &table.value;
        if let Some(home) = keys.home.given() {
            let problem =
                Problem::error("where there are sides, a home is a side's and not a player's");
            self.report(
                home.span,
                problem.hint("move home to the [[side]], or remove it"),
            );
        }
        let quoted = |side| format!("\"{}\"", self.campaign.player(side));
        let sides: Vec<String> = self.campaign.side_ids().map(quoted).collect();
        let example = format!("side = {}", names::list(&sides, "or"));
        let typed = self.need(&keys.side, table.with("player"), &example)?;
        let side = self.contender(typed)?;
        let joins = self.campaign.players[side].joins;
        if joins > self.campaign.players[player].joins {
            let turn = self.campaign.rules.turn_label(joins);
            let problem = Problem::error(format!("this side joins only in {turn}"));
            let hint = "start the player on another side, and add a defect step then";
            self.report(typed.span, problem.hint(hint));
        }
        Some(side)
    }

    fn check_without_sides(&mut self, player: PlayerId, table: &At<PlayerKeys>) {
        if let Some(side) = table.value.side.given() {
            let problem = Problem::error("this campaign has no sides");
            self.report(
                side.span,
                problem.hint("add a [[side]] table with a name for each, or remove this"),
            );
        }
        let most = *limits::PLAYERS.end();
        if player.index() == most && self.campaign.has_map() {
            let problem = Problem::error(format!(
                "a map shows at most {most} players who each play for themselves"
            ));
            self.report(
                table.span,
                problem.hint("put the players in sides, or choose rules with no map"),
            );
        }
    }
}
