//! The rules reference: the turn in order, world kinds, starting worlds, rulings and house rules.

use serde_json::json;

use super::{Sheet, View};
use crate::input::names;
use crate::input::numbers::counted;
use crate::rules::{HouseRule, Kind, Start};
use crate::words::{band, capitalised};

pub fn sheet(view: &View<'_>) -> Sheet {
    let rules = view.rules;
    let kind = |kind: &Kind| {
        json!({
            "icon": kind.icon,
            "name": kind.name,
            "score": (!kind.unownable).then_some(kind.score),
            "invasion": kind.invasion.map(band),
            "text": powers(view, kind),
        })
    };
    let start = |(id, start): (usize, &Start)| {
        let worlds: Vec<_> = view
            .campaign
            .map
            .ids()
            .filter(|&space| view.campaign.spaces[space].rule == Some(id))
            .collect();
        json!({ "name": view.wording.start(id), "text": start.effect, "worlds": view.list(&worlds, 60) })
    };
    let rulings = rules.rulings.values().filter(|ruling| {
        (view.campaign.has_armies() || !ruling.armies)
            && !ruling
                .unless
                .as_ref()
                .is_some_and(|setting| rules.is_changed(setting))
    });
    let data = json!({
        "name": rules.name,
        "turn_name": rules.turn_name,
        "unit": if rules.is_conquest() { "VP" } else { "Score" },
        "sequence": rules
            .sequence
            .iter()
            .map(|step| json!({ "title": step.title, "text": rules.fill(&step.text) }))
            .collect::<Vec<_>>(),
        "kinds": rules.kinds.values().map(kind).collect::<Vec<_>>(),
        "starts": rules.starts.values().enumerate().map(start).collect::<Vec<_>>(),
        "rulings": rulings.map(|ruling| rules.fill(&ruling.text)).collect::<Vec<_>>(),
        "house": rules.house.iter().map(house_rule).collect::<Vec<_>>(),
        "credit": rules.credit,
    });
    Sheet::new("rules", "Rules", data)
}

/// The settings whose meaning their name does not give away are spelt out.
fn house_rule(rule: &HouseRule) -> String {
    let path: Vec<&str> = rule.setting.split('.').collect();
    let was = rule
        .was
        .as_ref()
        .filter(|was| was.len() <= 40)
        .map(|was| format!(", in place of {was}"))
        .unwrap_or_default();
    match (path.as_slice(), names::fold_keyword(&rule.value).as_str()) {
        (["recovery"], "nextturn") => {
            "An absence counts the turns that close, and not the games that the army plays."
                .to_owned()
        }
        (["defender_captures"], "true") => {
            "A defender who won captures a world too, in the same way as an attacker.".to_owned()
        }
        (["dice"], "table") => "Every die is rolled at the table.".to_owned(),
        (["fog_of_war"], "true") => {
            "Battles are fought under the fog of war, with blips.".to_owned()
        }
        (["charts", chart], _) => format!("The chart {chart} is added: see its page."),
        (["charts", chart, "rows", roll, ..], _) => {
            format!("Row {roll} of the chart {chart} is changed: see its page.")
        }
        (["kinds", kind], _) => format!("The kind of space “{kind}” is added: see below."),
        (["starts", start], _) => format!("The starting-world rule {start} is added: see below."),
        (["rulings", ..], _) => "The rulings below have one of the club’s own.".to_owned(),
        _ => {
            let setting = capitalised(&path.join(", ").replace('_', " "));
            format!(
                "{setting}: {}.",
                format!("{}{was}", rule.value).trim_end_matches('.')
            )
        }
    }
}

fn powers(view: &View<'_>, kind: &Kind) -> String {
    let saves: Vec<&str> = kind.saves.iter().map(|kind| kind.key()).collect();
    let is_home = names::same_keyword(
        &view.rules.home_kind,
        view.rules
            .kinds
            .iter()
            .find(|(_, own)| std::ptr::eq(*own, kind))
            .map_or("", |(key, _)| key),
    );
    let sentences = [
        kind.unownable.then(|| "Nobody can own it.".to_owned()),
        kind.rift.then(|| "Armies jump from here.".to_owned()),
        (is_home && view.rules.is_conquest())
            .then(|| "A player’s own home can never be captured.".to_owned()),
        (kind.needs_neighbours > 0).then(|| {
            format!(
                "To take it, hold {} of its neighbours.",
                kind.needs_neighbours
            )
        }),
        kind.bonus
            .as_ref()
            .map(|bonus| format!("Hold {} for {}: {}", bonus.worlds, bonus.name, bonus.effect)),
        (kind.ap > 0).then(|| format!("+{} AP.", kind.ap)),
        kind.toll.then(|| "Toll.".to_owned()),
        (!saves.is_empty()).then(|| {
            format!(
                "One save{} for {}.",
                if saves.len() > 1 { " each" } else { "" },
                names::list(&saves, "and")
            )
        }),
        (kind.guests > 0).then(|| format!("{}.", counted(kind.guests, "guest"))),
        (kind.explorations > 0).then(|| format!("{}.", counted(kind.explorations, "exploration"))),
        kind.in_every_game
            .as_ref()
            .map(|text| format!("In every game: {text}")),
        kind.unraidable.then(|| "Cannot be raided.".to_owned()),
        kind.battlefield
            .as_ref()
            .map(|text| format!("In a battle here: {text}")),
        kind.centre.then(|| "Its holder wins a tie.".to_owned()),
    ];
    sentences
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}
