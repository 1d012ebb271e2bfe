//! Stellar on paper.

mod map;
mod night;
mod orders;
mod prospects;
mod rules;
mod slip;

use serde_json::{Value, json};

use super::{Rulebook, Stellar};
use crate::army::ArmyId;
use crate::campaign::PlayerId;
use crate::play::{Battle, Force};
use crate::rules::{KindId, Rules};
use crate::sheets::map::Overlay;
use crate::sheets::rules::KindText;
use crate::sheets::standings::Column;
use crate::sheets::{Sheet, SheetName, View, numeral, tokens};
use crate::traits::Sheets;

const RAID_TOKENS: usize = 3;

impl Sheets for Rulebook {
    fn forms(&self, view: &View<'_>, name: SheetName) -> Vec<Sheet> {
        let stellar = Stellar::of(view.state);
        match name {
            SheetName::Orders => orders::sheets(view, stellar),
            SheetName::Night => vec![night::sheet(view, stellar)],
            SheetName::Battle => slip::sheets(view, stellar),
            _ => Vec::new(),
        }
    }

    fn game_slip(&self, view: &View<'_>, battle: Option<&Battle>, forces: &[Force]) -> Sheet {
        slip::alone(view, Stellar::of(view.state), battle, forces)
    }

    fn map_overlay(&self, view: &View<'_>) -> Overlay {
        map::overlay(view, Stellar::of(view.state))
    }

    fn rate_column<'a>(&self, view: &'a View<'_>) -> Column<'a> {
        Column::new("AP", |player| {
            Stellar::of(view.state).budget(player).ap.to_string()
        })
    }

    fn remark_column<'a>(&self, view: &'a View<'_>) -> Column<'a> {
        Column::new("Armies", |player| {
            let places = ArmyId::each(&view.state.players[player].armies_at).map(|(army, &at)| {
                let name = view.campaign.army(player, army);
                format!("{} {name} at {}", numeral(army), view.hex(at))
            });
            Vec::from_iter(places).join(" · ")
        })
    }

    fn numbers_armies(&self) -> bool {
        true
    }

    fn tokens(&self, view: &View<'_>) -> Sheet {
        let others = |player: PlayerId| {
            let armies = view.campaign.players[player].armies.iter();
            let names: Vec<&str> = armies.map(|army| army.name.as_str()).collect();
            json!({ "armies": names, "raids": RAID_TOKENS })
        };
        tokens::sheet(view, |_| json!({ "storm": null }), others)
    }

    fn describe_kind(&self, rules: &Rules, kind: KindId) -> KindText {
        rules::kind(rules, kind)
    }

    fn diagram(&self, rules: &Rules) -> Option<Value> {
        rules::toll_diagram(rules)
    }
}
