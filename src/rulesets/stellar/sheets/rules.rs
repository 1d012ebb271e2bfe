//! Stellar's part in the rules reference.

use serde_json::{Value, json};

use crate::input::names;
use crate::input::numbers::counted;
use crate::rules::{KindId, Rules};
use crate::rulesets::stellar::Settings;
use crate::rulesets::stellar::words::band;
use crate::sheets::rules::KindText;

pub fn kind(rules: &Rules, id: KindId) -> KindText {
    let kind = &rules.settings.get::<Settings>().kinds[id];
    let saves: Vec<&str> = kind.saves.iter().map(|kind| kind.key()).collect();
    let each = if saves.len() > 1 { " each" } else { "" };
    let sentences = [
        kind.rift.then(|| "Armies jump from here.".to_owned()),
        (kind.ap > 0).then(|| format!("+{} AP.", kind.ap)),
        kind.toll.then(|| "Toll.".to_owned()),
        (!saves.is_empty()).then(|| format!("One save{each} for {}.", names::list(&saves, "and"))),
        (kind.guests > 0).then(|| format!("{}.", counted(kind.guests, "guest"))),
        (kind.explorations > 0).then(|| format!("{}.", counted(kind.explorations, "exploration"))),
        kind.in_every_game
            .as_ref()
            .map(|text| format!("In every game: {text}")),
        kind.unraidable.then(|| "Cannot be raided.".to_owned()),
        kind.battlefield
            .as_ref()
            .map(|text| format!("In a battle here: {text}")),
    ];
    KindText {
        game_size: kind.invasion.map(band),
        sentences: sentences.into_iter().flatten().collect(),
    }
}

pub fn toll_diagram(rules: &Rules) -> Option<Value> {
    let settings = rules.settings.get::<Settings>();
    let mut kinds = rules.kinds.values().zip(&settings.kinds);
    let (kind, _) = kinds.find(|(_, powers)| powers.toll)?;
    let costs = settings.costs;
    Some(json!({ "of": "toll", "step": costs.r#move, "toll": costs.toll, "icon": kind.icon }))
}
