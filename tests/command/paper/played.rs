//! A whole conquest campaign, printed at every stage.

use serde_json::Value;

use super::pack;
use crate::pdf::{Area, Page, distance};
use crate::support::{Desk, FILE};
use crate::war::{War, conquest};

/// Ann and Bo attack each other, each with Spearhead against Fortify.
const ORDERS: &str = "Ann>Bo Bo>Ann Cy";

fn texts(list: &Value) -> Vec<&str> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item.as_str().unwrap())
        .collect()
}

/// Each hex, with the point between its code and its name.
fn centres(map: &Page) -> Vec<(String, (f64, f64))> {
    let campaign: Value = toml::from_str(&conquest().0).unwrap();
    let centre = |space: &Value| {
        let labels = ["at", "name"].map(|key| map.run(space[key].as_str().unwrap()).area.centre());
        (
            space["at"].as_str().unwrap().to_owned(),
            Area::around(&labels).centre(),
        )
    };
    campaign["map"]["spaces"]
        .as_array()
        .unwrap()
        .iter()
        .map(centre)
        .collect()
}

fn pitch(map: &Page) -> f64 {
    distance(map.run("C1").area.centre(), map.run("C2").area.centre())
}

fn check_standings(page: &Page, status: &Value) {
    for name in ["Ann", "Bo", "Cy"] {
        let figures = [
            status[name]["score"].to_string(),
            texts(&status[name]["worlds"]).len().to_string(),
        ];
        let mut rows = page.runs_of(name).map(|run| page.row_of(run));
        assert!(
            rows.any(|row| figures.iter().all(|figure| row.contains(figure))),
            "{name} {figures:?}: {}",
            page.text()
        );
    }
}

fn check_owners(map: &Page, status: &Value) {
    for (hex, centre) in centres(map) {
        for name in ["Ann", "Bo", "Cy"] {
            let is_marked = map
                .runs_of(&name[..1])
                .any(|run| distance(run.area.centre(), centre) < pitch(map) / 2.0);
            assert_eq!(
                is_marked,
                texts(&status[name]["worlds"]).contains(&&*hex),
                "{name}'s mark on {hex}"
            );
        }
    }
}

/// The hexes that a ray from the middle leaves through an odd number of dashed borders.
fn stormy(map: &Page) -> Vec<String> {
    let borders = map
        .paths
        .iter()
        .filter(|path| path.is_dashed && path.area.height() > pitch(map));
    let edges: Vec<_> = borders.flat_map(|path| path.edges.clone()).collect();
    let is_inside = |(x, y): (f64, f64)| {
        let crosses =
            |&&[(x1, y1), (x2, y2)]: &&[(f64, f64); 2]| (x1 < x) != (x2 < x) && y1.midpoint(y2) < y;
        edges.iter().filter(crosses).count() % 2 == 1
    };
    let mut hexes: Vec<String> = centres(map)
        .into_iter()
        .filter(|hex| is_inside(hex.1))
        .map(|hex| hex.0)
        .collect();
    hexes.sort();
    hexes
}

fn check_open_phase(desk: &Desk, status: &Value) {
    let pdf = desk.print("--only map,battle");
    let mut storm = texts(&status["storm"]);
    storm.sort_unstable();
    assert_eq!(storm.len(), 3);
    assert_eq!(stormy(&pdf.pages[0]), storm);
    let mission = pack("conquest")["missions"]["Spearhead"]["Fortify"]
        .as_str()
        .unwrap()
        .to_owned();
    assert_eq!(pdf.text().matches(&mission).count(), 2, "{}", pdf.text());
}

/// Bo claims Xanthe and Ann takes Sable from him, each as soon as the storm allows.
fn play(war: War, status: &Value) -> War {
    let is_clear = |hexes: [&str; 2]| {
        hexes
            .iter()
            .all(|hex| !texts(&status["storm"]).contains(hex))
    };
    let bo_holds = |hex| texts(&status["Bo"]["worlds"]).contains(&hex);
    texts(&status["order"])
        .into_iter()
        .fold(war, |war, player| match player {
            "Ann" if bo_holds("D3") && is_clear(["D2", "D3"]) => {
                war.step("Ann attack", "result = 'won'; capture = 'Sable'")
            }
            "Ann" => war.step("Ann attack", "result = 'lost'"),
            "Bo" if !bo_holds("D4") && is_clear(["E4", "D4"]) => war
                .step("Bo claim", "world = 'Xanthe'")
                .step("Bo attack", "result = 'drawn'"),
            "Bo" => war.step("Bo attack", "result = 'drawn'"),
            _ => war,
        })
}

#[test]
fn the_paper_follows_a_campaign_to_100_vp() {
    let desk = conquest()
        .owned("Ann", "Umber Anvil Vesper Kiln")
        .owned("Bo", "Sable")
        .desk();
    let resolve = |war: War, phase: usize| {
        desk.write(FILE, war.0);
        desk.ok(&["resolve", FILE, "--seed", &phase.to_string()]);
        desk.status()
    };
    let mut status = desk.status();
    // Ann starts with 12 VP a phase, so nine phases are enough.
    for phase in 1..=10 {
        let pdf = desk.print("--only map,ledger");
        check_owners(&pdf.pages[0], &status);
        pdf.pages[..2]
            .iter()
            .for_each(|page| check_standings(page, &status));
        assert_eq!(stormy(&pdf.pages[0]), [""; 0]);
        if status["over"] == true {
            break;
        }
        assert_eq!(pdf.title, format!("Case: Phase {phase}"));
        let open = resolve(War(desk.read(FILE)).orders(ORDERS), phase);
        check_open_phase(&desk, &open);
        status = resolve(play(War(desk.read(FILE)), &open), phase);
    }
    assert!(
        status["Ann"]["score"].as_i64().unwrap() >= 100 && texts(&status["winners"]) == ["Ann"],
        "{status}"
    );
    assert!(
        texts(&status["Ann"]["worlds"]).contains(&"D3")
            && texts(&status["Bo"]["worlds"]).contains(&"D4")
    );
    desk.ok(&["print", FILE]);
    assert!(!desk.pdf("campaign-final.pdf").has("Battle slip"));
}

#[test]
fn the_rules_sheet_gives_each_house_rule_as_one_sentence() {
    let house = "victory_points = 60; kinds.shrine = { name = 'Shrine world', score = 2 }; reminders.again = 'Roll on.'";
    let text = conquest().house(house).desk().print("--only rules").text();
    for wanted in [
        "Victory points: 60, in place of 100.",
        "The kind of space “shrine” is added",
        "again: Roll on.",
    ] {
        assert!(text.contains(wanted), "{text}");
    }
    assert!(!text.contains(".."), "{text}");
}
