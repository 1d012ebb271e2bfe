//! The charts that the campaign uses, a page each, and the mission table.

use serde::Serialize;

use super::kit::Sheet;
use super::missions;
use super::view::View;
use crate::rules::{self, ChartId, Rules, WAR_MASTER};
use crate::words::{charts, edition};

#[derive(Serialize)]
struct ChartPage<'a> {
    name: &'a str,
    note: &'a str,
    house: bool,
    edition: Option<&'static str>,
    again: String,
    rows: Vec<ChartLine>,
}

#[derive(Serialize)]
struct ChartLine {
    roll: String,
    name: String,
    effect: String,
    note: String,
}

pub fn sheets(view: &View<'_>) -> Vec<Sheet> {
    let rules = view.rules;
    let mut units = view
        .campaign
        .player_ids()
        .flat_map(|player| view.state.units(player));
    let has_armour = units.any(|unit| unit.profile.armour.is_some());
    let of_war_masters = reached(rules, |role| role == WAR_MASTER);
    let chart = |id: ChartId| {
        let chart = &rules.charts[id];
        let row = |(rolls, row): (&rules::Rolls, &rules::Row)| ChartLine {
            roll: rolls.to_string(),
            name: row.name.clone(),
            effect: row.effect.clone(),
            note: charts::note(row, rules, has_armour),
        };
        let key = rules
            .charts
            .get_index(id.index())
            .map_or("", |(key, _)| key);
        let is_house = chart.house || rules.is_changed(&format!("charts.{key}"));
        let data = &ChartPage {
            name: &chart.name,
            note: &chart.note,
            house: is_house,
            edition: edition::notice(rules, !of_war_masters.contains(&id)),
            again: rules.reminder("again"),
            rows: chart.rows.iter().map(row).collect(),
        };
        Sheet::new("chart", "Tables", data)
    };
    missions::sheets(view)
        .into_iter()
        .chain(used(view).into_iter().map(chart))
        .collect()
}

/// The charts that this campaign's units can come to roll on.
fn used(view: &View<'_>) -> Vec<ChartId> {
    reached(view.rules, |role| {
        if role == WAR_MASTER {
            view.state.conquest().is_some()
        } else {
            view.campaign.has_armies()
        }
    })
}

/// The charts of these kinds of unit, and those that they lead to.
fn reached(rules: &Rules, is_wanted: impl Fn(&str) -> bool) -> Vec<ChartId> {
    let roles = rules.units.iter().filter(|(role, _)| is_wanted(role));
    let mut waiting: Vec<&String> = roles
        .flat_map(|(_, role)| role.traits.iter().chain(&role.injuries))
        .collect();
    let mut used = Vec::new();
    while let Some(name) = waiting.pop() {
        if let Some(id) = rules.find_chart(name).filter(|id| !used.contains(id)) {
            used.push(id);
            waiting.extend(
                rules.charts[id]
                    .rows
                    .values()
                    .filter_map(|row| row.more.as_ref()?.chart.as_ref()),
            );
        }
    }
    used.sort_unstable();
    used
}
