//! The mission table.

use serde::Serialize;

use crate::rules::conquest::Settings;
use crate::sheets::kit::Sheet;
use crate::sheets::view::View;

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

pub fn sheet(view: &View<'_>, settings: &Settings) -> Sheet {
    let page = MissionPage {
        missions: table(settings),
        note: view.rules.reminder("missions"),
    };
    Sheet::new("missions", "Tables", &page)
}
