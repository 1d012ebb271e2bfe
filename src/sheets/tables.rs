//! The charts that the campaign uses, a page each, and the mission table.

use serde::Serialize;

use super::kit::Sheet;
use super::view::View;
use crate::rules::{self, ChartId, Rules, UnitKind};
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
    let of_leaders = reached(rules, rules.rule_set.leader_role());
    let army_roles = UnitKind::ALL
        .into_iter()
        .map(UnitKind::key)
        .filter(|_| view.campaign.has_armies());
    let used = reached(rules, army_roles.chain(rules.rule_set.leader_role()));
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
            edition: edition::notice(rules, !of_leaders.contains(&id)),
            again: rules.reminder("again"),
            rows: chart.rows.iter().map(row).collect(),
        };
        Sheet::new("chart", "Tables", data)
    };
    rules
        .rule_set
        .tables(view)
        .into_iter()
        .chain(used.into_iter().map(chart))
        .collect()
}

/// The charts of these kinds of unit, and those that they lead to.
fn reached(rules: &Rules, roles: impl IntoIterator<Item = &'static str>) -> Vec<ChartId> {
    let roles = roles.into_iter().filter_map(|role| rules.unit_rules(role));
    let mut waiting: Vec<&String> = roles
        .flat_map(|role| role.traits.iter().chain(&role.injuries))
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
