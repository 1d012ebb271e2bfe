//! The campaigns in `campaigns/`, which people copy to start their own.

use crate::support::{Desk, FILE, files_in, project};

#[test]
fn every_example_is_sound_settled_and_fair() {
    for path in files_in("campaigns", "toml") {
        let text = std::fs::read_to_string(&path).unwrap();
        let desk = Desk::with(&text);
        let checked = desk.ok(&["check", FILE, "--balance"]);
        assert_eq!(checked.err, "", "{path:?}");
        assert!(
            checked.out.contains("The map is fair"),
            "{path:?}:\n{}",
            checked.out
        );
        desk.ok(&["resolve", FILE]);
        assert_eq!(desk.read(FILE), text, "resolve was due in {path:?}");
    }
}

#[test]
fn the_stellar_example_has_full_pools_and_something_for_every_sheet() {
    let status = Desk::with(std::fs::read(project("campaigns/stellar.toml")).unwrap()).status();
    for army in status["players"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|player| player["armies"].as_array().unwrap())
    {
        assert!(
            (2900..=3000).contains(&army["points"].as_i64().unwrap()),
            "{}",
            army["name"]
        );
    }
    assert_eq!(status["turn"], 4);
    assert_eq!(status["games"][0]["postponed"], true);
    assert_eq!(status["Cy"]["Seer Amarante"]["dead"], true);
    assert_eq!(status["Ann"]["Chaplain Tesk"]["out"], 2);
}

#[test]
fn the_house_rules_example_rolls_on_its_own_chart() {
    let status = Desk::with(std::fs::read(project("campaigns/house-rules.toml")).unwrap()).status();
    assert_eq!(status["open"], true);
    assert_eq!(
        status["Bo"]["King Clank"]["traits"],
        serde_json::json!([45, 53])
    );
}
