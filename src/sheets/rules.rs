//! The rules reference: the turn in order, world kinds, starting worlds, rulings and house rules.

use indexmap::IndexMap;
use serde::Serialize;

use super::kit::Sheet;
use super::view::View;
use crate::input::names;
use crate::rules::{HouseRule, Icon, Kind, KindId, Rules, Start, StartId};
use crate::words::{capitalised, edition};

#[derive(Serialize)]
struct RulesPage<'a> {
    name: &'a str,
    turn_name: &'a str,
    unit: &'static str,
    edition: Option<&'static str>,
    sequence: Vec<Stage<'a>>,
    diagram: Option<serde_json::Value>,
    kinds: Vec<KindEntry>,
    starts: Vec<StartEntry>,
    rulings: Vec<String>,
    house: Vec<String>,
    credit: &'a str,
}

/// What a rule set says of a kind of space.
pub struct KindText {
    /// The points that a battle for it is played at.
    pub game_size: Option<String>,
    pub sentences: Vec<String>,
}

#[derive(Serialize)]
struct Stage<'a> {
    title: &'a str,
    text: String,
}

#[derive(Serialize)]
struct KindEntry {
    icon: Icon,
    name: String,
    score: Option<i64>,
    invasion: Option<String>,
    text: String,
}

#[derive(Serialize)]
struct StartEntry {
    name: String,
    text: String,
    worlds: String,
}

pub fn sheet(view: &View<'_>) -> Sheet {
    let rules = view.rules;
    let start = |(id, start): (StartId, &Start)| {
        let worlds: Vec<_> = view
            .map
            .ids()
            .filter(|&space| view.state.spaces[space].rule == Some(id))
            .collect();
        StartEntry {
            name: view.wording.start(id),
            text: start.effect.clone(),
            worlds: view.list(&worlds, 60),
        }
    };
    let rulings = rules.rulings.values().filter(|ruling| {
        (view.campaign.has_armies() || !ruling.armies)
            && rules.calls_for(&ruling.when, &IndexMap::new())
            && !ruling
                .unless
                .as_ref()
                .is_some_and(|setting| rules.is_changed(setting))
    });
    let data = &RulesPage {
        name: &rules.name,
        turn_name: &rules.turn_name,
        unit: rules.rule_set.score_heading(),
        edition: edition::notice(rules, view.campaign.has_armies()),
        sequence: rules
            .sequence
            .iter()
            .filter(|step| rules.calls_for(&step.when, &step.except))
            .map(|step| Stage {
                title: &step.title,
                text: rules.fill(&step.text),
            })
            .collect(),
        diagram: rules.rule_set.diagram(rules),
        kinds: KindId::each(rules.kinds.values())
            .map(|(id, kind)| kind_entry(rules, id, kind))
            .collect(),
        starts: StartId::each(rules.starts().values()).map(start).collect(),
        rulings: rulings.map(|ruling| rules.fill(&ruling.text)).collect(),
        house: rules
            .house
            .iter()
            .filter(|rule| rule.setting != "edition")
            .map(|rule| house_rule(rules, rule))
            .collect(),
        credit: &rules.credit,
    };
    Sheet::new("rules", "Rules", data)
}

/// The settings whose meaning their name does not give away are spelt out.
fn house_rule(rules: &Rules, rule: &HouseRule) -> String {
    let value = names::fold_keyword(&rule.value);
    if let Some(explained) = rules.rule_set.explain_house_rule(&rule.setting, &value) {
        return explained.to_owned();
    }
    let path: Vec<&str> = rule.setting.split('.').collect();
    let was = rule
        .was
        .as_ref()
        .filter(|was| was.len() <= 40)
        .map(|was| format!(", in place of {was}"))
        .unwrap_or_default();
    match (path.as_slice(), value.as_str()) {
        (["recovery"], "nextturn") => {
            "An absence counts the turns that close, and not the games that the army plays."
                .to_owned()
        }
        (["victory_points"], "false" | "no") => "No score ends the campaign.".to_owned(),
        (["mission_cards", mission, ..], _) => {
            format!("The mission {mission} is the club’s own: see its card.")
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

fn kind_entry(rules: &Rules, id: KindId, kind: &Kind) -> KindEntry {
    let KindText {
        game_size,
        sentences,
    } = rules.rule_set.describe_kind(rules, id);
    let first = kind.unownable.then(|| "Nobody can own it.".to_owned());
    let last = kind.centre.then(|| "Its holder wins a tie.".to_owned());
    let sentences: Vec<String> = first.into_iter().chain(sentences).chain(last).collect();
    KindEntry {
        icon: kind.icon,
        name: kind.name.clone(),
        score: (!kind.unownable).then_some(kind.score.into()),
        invasion: game_size,
        text: sentences.join(" "),
    }
}
