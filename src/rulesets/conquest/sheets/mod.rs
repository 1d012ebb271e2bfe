//! Conquest on paper.

mod bonuses;
mod map;
mod missions;
mod night;
mod orders;
mod rules;
mod slip;
mod war_masters;

use serde_json::{Value, json};

use super::{Conquest, Rulebook};
use crate::play::{Battle, Force};
use crate::rules::{KindId, LEADER, Rules};
use crate::sheets::map::Overlay;
use crate::sheets::rules::KindText;
use crate::sheets::standings::Column;
use crate::sheets::{Sheet, SheetName, View, tokens};
use crate::traits::{Play, Sheets};

/// The side of a storm's token, in radii of a hex.
const STORM_TOKEN: f64 = 0.82;

impl Sheets for Rulebook {
    fn forms(&self, view: &View<'_>, name: SheetName) -> Vec<Sheet> {
        let conquest = Conquest::of(view.state);
        match name {
            SheetName::Orders => orders::sheets(view, conquest),
            SheetName::Night => vec![night::sheet(view, conquest)],
            SheetName::Battle => slip::sheets(view, conquest),
            _ => Vec::new(),
        }
    }

    fn declared_games(&self, view: &View<'_>) -> Vec<Battle> {
        slip::declared(view, Conquest::of(view.state))
    }

    fn game_slip(&self, view: &View<'_>, battle: Option<&Battle>, forces: &[Force]) -> Sheet {
        slip::alone(view, Conquest::of(view.state), battle, forces)
    }

    fn map_overlay(&self, view: &View<'_>) -> Overlay {
        map::overlay(view, Conquest::of(view.state))
    }

    fn score_heading(&self) -> &'static str {
        "VP"
    }

    fn rate_column<'a>(&self, view: &'a View<'_>) -> Column<'a> {
        let state = view.state;
        if !self.adds_up_scores(view.rules) {
            return Column::new("", |_| String::new());
        }
        Column::new(format!("Per {}", view.rules.turn_name), move |player| {
            let gain = state.worth(player) * i64::from(state.is_playing(player));
            format!("+{gain}")
        })
    }

    fn remark_column<'a>(&self, view: &'a View<'_>) -> Column<'a> {
        Column::new("Bonus in battle", |player| {
            let bonuses = Conquest::of(view.state).bonuses(player);
            let names: Vec<&str> = bonuses.iter().map(|bonus| bonus.name.as_str()).collect();
            names.join(" · ")
        })
    }

    fn leader_role(&self) -> Option<&'static str> {
        Some(LEADER)
    }

    fn leader_cards(&self, view: &View<'_>) -> Option<Sheet> {
        war_masters::sheet(view)
    }

    fn tokens(&self, view: &View<'_>) -> Sheet {
        let storm = |radius: f64| json!({ "storm": STORM_TOKEN * radius });
        tokens::sheet(view, storm, |_| json!({ "armies": [], "raids": 0 }))
    }

    fn describe_kind(&self, rules: &Rules, kind: KindId) -> KindText {
        rules::kind(rules, kind)
    }

    fn diagram(&self, _: &Rules) -> Option<Value> {
        Some(json!({ "of": "capture" }))
    }

    fn explain_house_rule(&self, setting: &str, value: &str) -> Option<&'static str> {
        rules::house_rule(setting, value)
    }

    fn tables(&self, view: &View<'_>) -> Vec<Sheet> {
        missions::sheets(view)
    }

    fn ways_to_mission(&self, rules: &Rules, name: &str) -> Vec<String> {
        missions::tactics_for(rules, name)
    }
}

/// Orders are secret until they are all in.
fn orders_are_in(view: &View<'_>) -> bool {
    view.is_dated() && Conquest::of(view.state).awaited().is_empty()
}
