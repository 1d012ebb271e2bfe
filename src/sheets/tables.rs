//! The charts that the campaign uses, a page each, and the mission table.

use serde_json::{Value, json};

use super::{Sheet, View};
use crate::rules::{self, ChartId, WAR_MASTER};
use crate::words::charts;

pub fn sheets(view: &View<'_>) -> Vec<Sheet> {
    let rules = view.rules;
    let chart = |id: ChartId| {
        let chart = &rules.charts[id];
        let row = |(rolls, row): (&rules::Rolls, &rules::Row)| {
            json!({
                "roll": rolls.to_string(),
                "name": row.name,
                "effect": row.effect,
                "note": charts::note(row),
            })
        };
        let key = rules.charts.get_index(id).map_or("", |(key, _)| key);
        let is_house = chart.house || rules.is_changed(&format!("charts.{key}"));
        let data = json!({
            "name": chart.name,
            "note": chart.note,
            "house": is_house,
            "again": rules.reminder("again"),
            "rows": chart.rows.iter().map(row).collect::<Vec<_>>(),
        });
        Sheet::new("chart", "Tables", data)
    };
    let missions = rules.is_conquest().then(|| {
        Sheet::new(
            "missions",
            "Tables",
            json!({ "missions": missions(view), "note": rules.reminder("missions") }),
        )
    });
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
            rules.is_conquest()
        } else {
            view.campaign.has_armies()
        }
    });
    let mut waiting: Vec<&String> = roles
        .flat_map(|(_, role)| role.traits.iter().chain(&role.injuries))
        .collect();
    let mut used = Vec::new();
    while let Some(name) = waiting.pop() {
        if let Some(id) = rules::find(&rules.charts, name).filter(|id| !used.contains(id)) {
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

pub fn missions(view: &View<'_>) -> Value {
    let rules = view.rules;
    let row = |attacking: usize| {
        (0..rules.defending.len())
            .map(|defending| rules.mission(attacking, defending))
            .collect::<Vec<_>>()
    };
    json!({
        "attacking": rules.attacking,
        "defending": rules.defending,
        "cells": (0..rules.attacking.len()).map(row).collect::<Vec<_>>(),
    })
}
