//! Every sheet on every paper, in the states and with the names that strain a layout most.

use serde_json::Value;

use super::faults::{Faults, Wanted};
use super::{EXAMPLES, HOME_PAPERS, PAPERS, example, example_text, pack, ten_players};
use crate::pdf::{Pdf, squeezed};
use crate::support::{Desk, FILE};

const OPEN_PHASE: &str = "
[[turn]]
order = ['Cy', 'Ann', 'Bo']
storm = ['Holy Terra', 'Almonry', 'Anvil Deep']
orders = [
  { player = 'Ann', attack = 'Bo', war_master = 'attack', attacking = 'Spearhead', defending = 'Fortify' },
  { player = 'Bo', attack = 'Cy', war_master = 'defend', attacking = 'Orbital drop', defending = 'Hold the line' },
  { player = 'Cy', attack = 'Ann', war_master = 'attack', attacking = 'Infiltration', defending = 'Counter-attack' },
]
";

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

/// What the user named in the set-up.
fn names(campaign: &Value) -> Vec<&str> {
    let mut named = vec![campaign];
    named.extend(list(&campaign["map"]["spaces"]));
    for player in list(&campaign["player"]) {
        named.extend([player, &player["war_master"]]);
        named.extend(list(&player["army"]).flat_map(|army| list(&army["units"]).chain([army])));
    }
    let keys = ["name", "faction", "wargear", "relic", "warlord_trait"];
    named
        .into_iter()
        .flat_map(|thing| keys.map(|key| thing[key].as_str()))
        .flatten()
        .collect()
}

/// Those of `names` that no later step took out of the campaign.
fn lasting_names(campaign: &Value) -> Vec<&str> {
    let steps = list(&campaign["turn"]).flat_map(|turn| list(&turn["step"]));
    let changes = steps.filter(|step| {
        step["do"] == "replace" || step["do"] == "upgrade" || step["rename"].is_string()
    });
    let changed: Vec<&Value> = changes.map(|step| &step["unit"]).collect();
    let units = list(&campaign["player"])
        .flat_map(|player| list(&player["army"]))
        .flat_map(|army| list(&army["units"]));
    let gone: Vec<&Value> = units
        .filter(|unit| changed.contains(&&unit["name"]))
        .flat_map(|unit| [&unit["name"], &unit["wargear"]])
        .collect();
    names(campaign)
        .into_iter()
        .filter(|&name| gone.iter().all(|&gone| gone != name))
        .collect()
}

fn audit(faults: &mut Faults, case: &str, desk: &Desk, papers: &[&str], options: &str) {
    let campaign: Value = toml::from_str(&desk.read(FILE)).unwrap();
    let word = if campaign["rules"] == "conquest" {
        "phase"
    } else {
        "turn"
    };
    let turn = if options.contains("--blank") {
        String::new()
    } else {
        format!("{word} {}", turn_of(&campaign))
    };
    for paper in papers {
        let (case, pdf) = (
            format!("{case} {options} on {paper}"),
            desk.print(&format!("{options} --paper {paper}")),
        );
        faults.audit(
            &case,
            &pdf,
            &Wanted {
                paper,
                campaign: campaign["name"].as_str().unwrap(),
                turn: &turn,
            },
        );
        let text = squeezed(&pdf.text());
        for name in lasting_names(&campaign) {
            if options.contains("--all") && !text.contains(&squeezed(name)) {
                faults.add(format!("{case}: {name:?} is nowhere whole"));
            }
        }
    }
}

fn turn_of(campaign: &Value) -> usize {
    let closed = list(&campaign["turn"])
        .filter(|turn| turn["result"].is_object())
        .count();
    if list(&campaign["turn"]).any(|turn| turn["last"] == true) {
        closed
    } else {
        closed + 1
    }
}

#[track_caller]
fn assert_sound(case: &str, desk: &Desk, papers: &[&str], options: &str) {
    let mut faults = Faults::default();
    audit(&mut faults, case, desk, papers, options);
    faults.assert_none();
}

#[test]
fn the_conquest_example() {
    assert_sound("conquest", &example("conquest"), &PAPERS, "--all --spare 1");
}

#[test]
fn the_stellar_example() {
    assert_sound("stellar", &example("stellar"), &PAPERS, "--all --spare 1");
}

#[test]
fn the_house_rules_example() {
    assert_sound("house-rules", &example("house-rules"), &PAPERS, "--all");
}

#[test]
fn blank_pads() {
    let mut faults = Faults::default();
    for (name, paper) in EXAMPLES.into_iter().zip(["letter", "letter", "a4"]) {
        audit(&mut faults, name, &example(name), &[paper], "--blank");
    }
    faults.assert_none();
}

#[test]
fn finished_campaigns() {
    let mut faults = Faults::default();
    for name in ["conquest", "stellar"] {
        let text = example_text(name);
        let (before, last) = text.rsplit_once("\n[[turn]]").unwrap();
        let desk = Desk::with(format!("{before}\n[[turn]]\nlast = true{last}"));
        audit(
            &mut faults,
            &format!("finished {name}"),
            &desk,
            &HOME_PAPERS,
            "",
        );
    }
    faults.assert_none();
}

#[test]
fn an_open_phase_with_a_storm() {
    assert_sound(
        "open phase",
        &Desk::with(example_text("conquest") + OPEN_PHASE),
        &HOME_PAPERS,
        "",
    );
}

#[test]
fn ten_conquest_players() {
    assert_sound(
        "ten in conquest",
        &ten_players("conquest"),
        &HOME_PAPERS,
        "--all",
    );
}

#[test]
fn ten_stellar_players() {
    assert_sound(
        "ten in stellar",
        &ten_players("stellar"),
        &HOME_PAPERS,
        "--all",
    );
}

/// Stretches every name to `length` characters, wherever the file uses it.
fn with_long_names(campaign: &str, length: usize, space: &str) -> Desk {
    fn rename(value: &mut Value, longer: &impl Fn(&str) -> String) {
        match value {
            Value::String(text) => *text = longer(text),
            Value::Array(items) => items.iter_mut().for_each(|item| rename(item, longer)),
            Value::Object(entries) => {
                entries.remove("date");
                entries.values_mut().for_each(|item| rename(item, longer));
                *entries = std::mem::take(entries)
                    .into_iter()
                    .map(|(key, item)| (longer(&key), item))
                    .collect();
            }
            _ => {}
        }
    }
    let original: Value = toml::from_str(campaign).unwrap();
    let names = names(&original);
    let longer = |text: &str| {
        let tail = " of the Most Wrathful and Wholly Unremembered Marches".repeat(5);
        let stretched: String = format!("{text}{tail}")
            .replace(' ', space)
            .chars()
            .take(length - 1)
            .collect();
        if names.contains(&text) {
            stretched + "z"
        } else {
            text.to_owned()
        }
    };
    let mut renamed = original.clone();
    rename(&mut renamed, &longer);
    Desk::with(toml::to_string(&renamed).unwrap())
}

/// The two papers take turns, to keep the run short.
fn long_names(length: usize, space: &str, [first, second]: [&str; 2]) {
    let (mut faults, case) = (
        Faults::default(),
        format!("{length} characters, spaced by {space:?}"),
    );
    let cases = [
        (
            "open conquest",
            example_text("conquest") + OPEN_PHASE,
            first,
            "--all",
        ),
        (
            "conquest",
            example_text("conquest"),
            second,
            "--only map,orders,night,battle",
        ),
        ("stellar", example_text("stellar"), second, "--all"),
    ];
    let kept = with_long_names(&example_text("conquest"), length, space);
    let news = kept.print("--only news");
    assert_eq!(news.pages.len(), 1, "{case}");
    super::faults::overlaps(&news.pages[0])
        .into_iter()
        .for_each(|fault| faults.add(format!("news, {case}: {fault}")));
    audit(
        &mut faults,
        &format!("chronicle, {case},"),
        &kept,
        &[first],
        "--only chronicle,ledger",
    );
    let private = with_long_names(&example_text("house-rules"), length, space);
    private.ok(&["blips", FILE, "--fold", "--only", "lists", "--seed", "1"]);
    let campaign = private.status()["name"].as_str().unwrap().to_owned();
    let file = private
        .files()
        .into_iter()
        .find(|name| name.contains("Ann"))
        .unwrap();
    faults.audit(
        &format!("private blips, {case}"),
        &private.pdf(&file),
        &Wanted {
            paper: "a4",
            campaign: &campaign,
            turn: "phase",
        },
    );
    for (name, campaign, paper, options) in cases {
        audit(
            &mut faults,
            &format!("{name}, {case},"),
            &with_long_names(&campaign, length, space),
            &[paper],
            options,
        );
    }
    faults.assert_none();
}

#[test]
fn names_of_60_characters() {
    long_names(60, " ", ["letter", "a4"]);
}

#[test]
fn names_of_60_characters_without_spaces() {
    long_names(60, "", ["a4", "letter"]);
}

#[test]
fn names_of_200_characters() {
    long_names(200, " ", ["a4", "letter"]);
}

#[test]
fn names_of_200_characters_without_spaces() {
    long_names(200, "", ["letter", "a4"]);
}

fn lacks_a_page(pdf: &Pdf, chart: &Value) -> bool {
    let rows = chart["rows"].as_object().unwrap().values();
    let words: Vec<String> = rows
        .flat_map(|row| [&row["name"], &row["effect"]])
        .filter_map(Value::as_str)
        .map(squeezed)
        .collect();
    !pdf.pages
        .iter()
        .map(|page| squeezed(&page.text()))
        .any(|text| words.iter().all(|words| text.contains(words)))
}

#[test]
fn each_chart_is_whole_on_one_page() {
    let mut faults = Faults::default();
    for (name, pack_name, count) in [("conquest", "conquest", 2), ("stellar", "armies", 5)] {
        let pack = pack(pack_name);
        let charts = pack["charts"].as_object().unwrap();
        assert!(charts.len() >= count);
        for paper in HOME_PAPERS {
            let pdf = example(name).print(&format!("--only tables --paper {paper}"));
            for (key, _) in charts.iter().filter(|(_, chart)| lacks_a_page(&pdf, chart)) {
                faults.add(format!(
                    "{name} on {paper}: no page has every row of the {key} chart"
                ));
            }
        }
    }
    faults.assert_none();
}

#[test]
fn tenth_edition_and_a_games_pack() {
    let mut faults = Faults::default();
    for (name, open) in [("conquest", OPEN_PHASE), ("stellar", "")] {
        let text = super::edition::in_tenth(&(example_text(name) + open));
        let desk = Desk::with(&text);
        for options in ["--only rules,tables", "--game Ann,Bo"] {
            audit(&mut faults, name, &desk, &HOME_PAPERS, options);
        }
        let long = with_long_names(&text, 60, " ");
        let status = long.status();
        let player = |index: usize| status["players"][index]["name"].as_str().unwrap();
        let game = format!("{},{}", player(0), player(1));
        long.ok(&["print", FILE, "--game", &game, "-o", "pack.pdf"]);
        let wanted = Wanted {
            paper: "a4",
            campaign: status["name"].as_str().unwrap(),
            turn: "",
        };
        faults.audit(
            &format!("{name}, long names"),
            &long.pdf("pack.pdf"),
            &wanted,
        );
    }
    faults.assert_none();
}
