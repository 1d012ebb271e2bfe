//! The rules reference: the turn in order, world kinds, starting worlds, rulings and house rules.

use indexmap::IndexMap;
use serde::Serialize;

use super::kit::Sheet;
use super::view::View;
use crate::input::names;
use crate::input::numbers::counted;
use crate::rules::{
    HouseRule, Icon, Kind, KindId, RuleSet, Rules, Start, StartId, conquest, stellar,
};
use crate::words::{band, capitalised, edition};

#[derive(Serialize)]
struct RulesPage<'a> {
    name: &'a str,
    turn_name: &'a str,
    unit: &'static str,
    edition: Option<&'static str>,
    sequence: Vec<Stage<'a>>,
    diagram: Option<Diagram>,
    kinds: Vec<KindEntry>,
    starts: Vec<StartEntry>,
    rulings: Vec<String>,
    house: Vec<String>,
    credit: &'a str,
}

/// The rule that is hardest to picture.
#[derive(Serialize)]
#[serde(tag = "of", rename_all = "lowercase")]
enum Diagram {
    Capture,
    Toll { step: u32, toll: u32, icon: Icon },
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
    let kind = |(id, kind): (KindId, &Kind)| KindEntry {
        icon: kind.icon,
        name: kind.name.clone(),
        score: (!kind.unownable).then_some(kind.score.into()),
        invasion: view
            .state
            .stellar()
            .and_then(|stellar| stellar.settings.kinds[id].invasion)
            .map(band),
        text: powers(view, id),
    };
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
        unit: match rules.set {
            RuleSet::Conquest(_) => "VP",
            RuleSet::Stellar(_) => "Score",
        },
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
        diagram: diagram(rules),
        kinds: KindId::each(rules.kinds.values()).map(kind).collect(),
        starts: StartId::each(rules.starts().values()).map(start).collect(),
        rulings: rulings.map(|ruling| rules.fill(&ruling.text)).collect(),
        house: rules
            .house
            .iter()
            .filter(|rule| rule.setting != "edition")
            .map(house_rule)
            .collect(),
        credit: &rules.credit,
    };
    Sheet::new("rules", "Rules", data)
}

fn diagram(rules: &Rules) -> Option<Diagram> {
    let RuleSet::Stellar(settings) = &rules.set else {
        return Some(Diagram::Capture);
    };
    let mut kinds = rules.kinds.values().zip(&settings.kinds);
    let (kind, _) = kinds.find(|(_, powers)| powers.toll)?;
    Some(Diagram::Toll {
        step: settings.costs.r#move,
        toll: settings.costs.toll,
        icon: kind.icon,
    })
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
        (["games"], "oneeach") => {
            "One game each: players are paired in turn order, everyone claims, and then all the games are played at once.".to_owned()
        }
        (["victory_points"], "false" | "no") => "No score ends the campaign.".to_owned(),
        (["mission_cards", mission, ..], _) => format!("The mission {mission} is the club’s own: see its card."),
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

fn powers(view: &View<'_>, id: KindId) -> String {
    let kind = view.rules.kind(id);
    let own = match &view.rules.set {
        RuleSet::Conquest(settings) => {
            conquest_powers(&settings.kinds[id], id == view.rules.kind_of_home())
        }
        RuleSet::Stellar(settings) => stellar_powers(&settings.kinds[id]),
    };
    let first = kind.unownable.then(|| "Nobody can own it.".to_owned());
    let last = kind.centre.then(|| "Its holder wins a tie.".to_owned());
    let sentences = [first].into_iter().chain(own).chain([last]);
    sentences.flatten().collect::<Vec<_>>().join(" ")
}

fn conquest_powers(kind: &conquest::KindRules, is_home: bool) -> Vec<Option<String>> {
    vec![
        is_home.then(|| "A player’s own home can never be captured.".to_owned()),
        (kind.needs_neighbours > 0).then(|| {
            format!(
                "To take it, hold {} of its neighbours.",
                kind.needs_neighbours
            )
        }),
        kind.bonus
            .as_ref()
            .map(|bonus| format!("Hold {} for {}: {}", bonus.worlds, bonus.name, bonus.effect)),
    ]
}

fn stellar_powers(kind: &stellar::KindRules) -> Vec<Option<String>> {
    let saves: Vec<&str> = kind.saves.iter().map(|kind| kind.key()).collect();
    vec![
        kind.rift.then(|| "Armies jump from here.".to_owned()),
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
    ]
}
