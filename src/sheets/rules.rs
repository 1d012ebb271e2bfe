//! The rules reference: the turn in order, world kinds, starting worlds, rulings and house rules.

use serde::Serialize;

use super::kit::Sheet;
use super::view::View;
use crate::input::names;
use crate::input::numbers::counted;
use crate::map::SpaceId;
use crate::rules::{HouseRule, Icon, Kind, KindId, Rules, Start, StartId};
use crate::words::{capitalised, edition};

/// On a map of no more worlds than this, each kind names its own.
const MOST_NAMED: usize = 12;
/// The reminders that are the steps after a game, in order.
const AFTERMATH: [&str; 3] = ["earn", "after_character", "after_unit"];

#[derive(Serialize)]
struct RulesPage<'a> {
    name: &'a str,
    turn_name: &'a str,
    unit: &'static str,
    edition: Option<&'static str>,
    sequence: Vec<Stage<'a>>,
    diagram: Option<serde_json::Value>,
    tables: Vec<RuleTable>,
    /// What to do after a game with an army pool.
    aftermath: Vec<String>,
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
pub struct RuleTable {
    pub title: &'static str,
    pub heads: Vec<String>,
    pub rows: Vec<Vec<String>>,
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
    let has_armies = view.campaign.has_armies();
    // Nothing else is in an edition's terms.
    let has_effects = has_armies || view.campaign.has_map();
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
        (has_armies || !ruling.armies)
            && rules.calls_for(&ruling.when, &ruling.except)
            && !ruling
                .unless
                .as_ref()
                .is_some_and(|setting| rules.is_changed(setting))
    });
    let is_told = |setting: &str| {
        let key = setting.split('.').next().unwrap_or(setting);
        key == "edition" || rules.rule_set.rules_tell_of(key)
    };
    let data = &RulesPage {
        name: &rules.name,
        turn_name: &rules.turn_name,
        unit: rules.rule_set.score_heading(),
        edition: edition::notice(rules, has_armies).filter(|_| has_effects),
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
        tables: rules.rule_set.rule_tables(rules),
        aftermath: view.reminders(if has_armies { &AFTERMATH } else { &[] }),
        kinds: KindId::each(rules.kinds.values())
            .filter(|_| view.campaign.has_map())
            .map(|(id, kind)| kind_entry(view, id, kind))
            .collect(),
        starts: StartId::each(rules.starts().values()).map(start).collect(),
        rulings: rulings.map(|ruling| rules.fill(&ruling.text)).collect(),
        house: rules
            .house
            .iter()
            .filter(|rule| !is_told(&rule.setting))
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
        (["turns"], _) => match rules.turns {
            Some(turns) => format!("The campaign lasts {}.", counted(turns, &rules.turn_name)),
            None => "The campaign has no fixed length.".to_owned(),
        },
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

fn kind_entry(view: &View<'_>, id: KindId, kind: &Kind) -> KindEntry {
    let rules = view.rules;
    let KindText {
        game_size,
        sentences,
    } = rules.rule_set.describe_kind(rules, id);
    let first = kind.unownable.then(|| "Nobody can own it.".to_owned());
    let last = kind.centre.then(|| "Its holder wins a tie.".to_owned());
    let is_of_kind = |&space: &SpaceId| view.state.spaces[space].kind == id;
    let worlds: Vec<SpaceId> = view.map.ids().filter(is_of_kind).collect();
    let is_named = !worlds.is_empty() && view.map.ids().len() <= MOST_NAMED;
    let named = is_named.then(|| format!("({})", view.list(&worlds, 120)));
    let sentences: Vec<String> = first
        .into_iter()
        .chain(sentences)
        .chain(last)
        .chain(named)
        .collect();
    KindEntry {
        icon: kind.icon,
        name: kind.name.clone(),
        score: (!kind.unownable).then_some(kind.score.into()),
        invasion: game_size,
        text: sentences.join(" "),
    }
}
