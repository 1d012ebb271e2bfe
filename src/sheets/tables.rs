//! The charts that the campaign uses, a page each, and the mission table.

use serde::Serialize;

use super::conquest::missions;
use super::{Sheet, View};
use crate::rules::{self, ChartId, WAR_MASTER};
use crate::words::charts;

#[derive(Serialize)]
struct ChartPage<'a> {
    name: &'a str,
    note: &'a str,
    house: bool,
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
    let chart = |id: ChartId| {
        let chart = &rules.charts[id];
        let row = |(rolls, row): (&rules::Rolls, &rules::Row)| ChartLine {
            roll: rolls.to_string(),
            name: row.name.clone(),
            effect: row.effect.clone(),
            note: charts::note(row),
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
            again: rules.reminder("again"),
            rows: chart.rows.iter().map(row).collect(),
        };
        Sheet::new("chart", "Tables", data)
    };
    let missions = view
        .state
        .conquest()
        .map(|conquest| missions::sheet(view, conquest.settings));
    missions
        .into_iter()
        .chain(used(view).into_iter().map(chart))
        .collect()
}

/// The charts that some kind of unit in this campaign rolls on, and those that they lead to.
fn used(view: &View<'_>) -> Vec<ChartId> {
    let rules = view.rules;
    let roles = rules.units.iter().filter(|(role, _)| {
        if *role == WAR_MASTER {
            view.state.conquest().is_some()
        } else {
            view.campaign.has_armies()
        }
    });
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
