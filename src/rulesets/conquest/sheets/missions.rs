//! The mission table.

use serde::Serialize;

use crate::rules::{Rules, find};
use crate::rulesets::conquest::Settings;
use crate::sheets::{Sheet, View, missions};

#[derive(Serialize)]
pub struct MissionTable<'a> {
    attacking: &'a [String],
    defending: &'a [String],
    /// A row for each attacking tactic.
    cells: Vec<Vec<Option<&'a str>>>,
}

#[derive(Serialize)]
struct MissionPage<'a> {
    missions: MissionTable<'a>,
    note: String,
}

pub fn table(rules: &Settings) -> MissionTable<'_> {
    let row = |attacking: usize| {
        (0..rules.defending.len())
            .map(|defending| rules.mission(attacking, defending))
            .collect()
    };
    MissionTable {
        attacking: &rules.attacking,
        defending: &rules.defending,
        cells: (0..rules.attacking.len()).map(row).collect(),
    }
}

pub fn sheets(view: &View<'_>) -> Vec<Sheet> {
    let rules = view.rules;
    let settings = rules.settings.get::<Settings>();
    let mut cells = settings.cells();
    if cells.all(|cell| find(&rules.mission_cards, cell.mission).is_some()) {
        return Vec::from_iter(missions::sheet(view, table(settings)));
    }
    // A table that names published missions has a page of its own, with room to note where they are.
    let page = MissionPage {
        missions: table(settings),
        note: rules.reminder("missions"),
    };
    let mut sheets = vec![Sheet::new("missions", "Tables", &page)];
    sheets.extend(missions::sheet(view, ()));
    sheets
}

pub fn tactics_for(rules: &Rules, mission: &str) -> Vec<String> {
    let card = |name| find(&rules.mission_cards, name);
    let cells = rules.settings.get::<Settings>().cells();
    cells
        .filter(|cell| card(cell.mission) == card(mission))
        .map(|cell| format!("{} v. {}", cell.attacking, cell.defending))
        .collect()
}
