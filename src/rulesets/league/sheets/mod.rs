//! A league on paper.

mod map;
mod night;
mod orders;
mod results;
mod round;
mod rules;
mod sky;
mod slip;
mod table;

use super::{League, Rulebook};
use crate::input::numbers::grouped;
use crate::map::SpaceId;
use crate::play::{Battle, Force};
use crate::rules::{KindId, Rules};
use crate::sheets::art::Point;
use crate::sheets::map::{self as hex_map, Overlay, Plate};
use crate::sheets::rules::{KindText, RuleTable};
use crate::sheets::standings::Column;
use crate::sheets::{Sheet, SheetName, View};
use crate::traits::{Settings, Sheets};
use crate::words::story::Snapshot;

impl Sheets for Rulebook {
    fn forms(&self, view: &View<'_>, name: SheetName) -> Vec<Sheet> {
        let is_for_one = view.options.player.is_some();
        match name {
            SheetName::Orders if view.is_chosen(name) || is_for_one => orders::sheets(view),
            // All that it says is of one round.
            SheetName::Night if view.is_dated() => vec![night::sheet(view)],
            SheetName::Results => vec![results::sheet(view)],
            SheetName::Battle => slip::sheets(view),
            _ => Vec::new(),
        }
    }

    fn declared_games(&self, view: &View<'_>) -> Vec<Battle> {
        Vec::from_iter(slip::asked_for(view))
    }

    fn game_slip(&self, view: &View<'_>, _: Option<&Battle>, forces: &[Force]) -> Sheet {
        slip::alone(view, forces)
    }

    fn map_sheets(&self, view: &View<'_>) -> Vec<Sheet> {
        let sheets = if !view.campaign.has_map() {
            vec![table::sheet(view)]
        } else if League::of(view.state).has_levels() {
            map::sheets(view)
        } else {
            return hex_map::sheets(view);
        };
        if view.options.as_picture {
            return sheets.into_iter().map(Sheet::unnumbered).collect();
        }
        sheets
    }

    fn map_overlay(&self, view: &View<'_>) -> Overlay {
        map::overlay(view)
    }

    fn map_figure(
        &self,
        view: &View<'_>,
        snapshot: &Snapshot,
        ringed: &[SpaceId],
        named: &[SpaceId],
        room: Point,
    ) -> Plate {
        let has_levels = League::of(view.state).has_levels();
        let sky = has_levels.then(|| sky::figure(view, snapshot, ringed, room));
        sky.flatten()
            .unwrap_or_else(|| hex_map::figure(view, snapshot, ringed, named, room))
    }

    fn rate_column<'a>(&self, view: &'a View<'_>) -> Column<'a> {
        Column::new("Points", |contender| {
            grouped(League::of(view.state).points(contender))
        })
    }

    fn remark_column<'a>(&self, view: &'a View<'_>) -> Column<'a> {
        let heading = if view.campaign.has_map() {
            "Bonuses"
        } else {
            ""
        };
        Column::new(heading, |contender| round::bonus_names(view, contender))
    }

    fn describe_kind(&self, rules: &Rules, kind: KindId) -> KindText {
        rules::kind(rules, kind)
    }

    fn rule_tables(&self, rules: &Rules) -> Vec<RuleTable> {
        rules::tables(rules)
    }

    fn rules_tell_of(&self, key: &str) -> bool {
        self.added_keys().settings.contains(&key) || key == "victory_points" || key == "kinds"
    }
}
