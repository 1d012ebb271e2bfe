//! Random edits in mid-campaign.

use warledger::Dice;

use super::arguments;
use crate::support::{Desk, FILE, files_in};

const EDITS: usize = 16;

fn random_edit(desk: &Desk, dice: &mut Dice) -> String {
    let file = super::parsed(desk);
    let mut one_of = |list: &serde_json::Value, key: &str| {
        dice.pick(list.as_array().unwrap()).unwrap()[key]
            .as_str()
            .unwrap()
            .replace(' ', "~")
    };
    let player = one_of(&file["player"], "name");
    let [space, other] = [(); 2].map(|()| one_of(&file["map"]["spaces"], "at"));
    let number = 1 + dice.below(9);
    let kind = dice.pick(&["forge", "hive", "void"]).unwrap();
    let edits = [
        format!("set house.pool_points 3{number}00"),
        format!("set house.kinds.forge.score {number}"),
        format!("set house.turns 1{number}"),
        "set house.turns --unset".to_owned(),
        format!("set story Part~{number}."),
        format!("player add New{number} --seed 1"),
        format!("player add New{number} --home {space} --seed 1"),
        format!("player set {player} --colour teal --faction Host~{number}"),
        format!("player leave {player}"),
        format!("rename {player} Zed{number} --what player"),
        format!("rename {space} World~{number}"),
        format!("map add M{number} --kind {kind}"),
        format!("map set {space} --kind {kind} --note Cold."),
        format!("map link {space} {other}"),
        format!("map unlink {space} {other}"),
        format!("map remove {space}"),
    ];
    dice.pick(&edits).unwrap().clone()
}

/// The stored scores and the hexes that changed hands, in order and without the names.
fn results(desk: &Desk) -> Vec<(Vec<serde_json::Value>, Vec<String>)> {
    let file = super::parsed(desk);
    let results = file["turn"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|turn| turn.get("result"));
    let stored = |result: &serde_json::Value| {
        let table = |key: &str| result[key].as_object().unwrap().clone();
        (
            table("scores").into_values().collect(),
            table("owners").keys().cloned().collect(),
        )
    };
    results.map(stored).collect()
}

#[test]
fn settled_turns_keep_their_results_comments_survive_and_undo_gives_back_the_bytes() {
    for (seed, path) in (0..).zip(files_in("campaigns", "toml")) {
        let desk = Desk::with(std::fs::read(&path).unwrap());
        let mut dice = Dice::seeded(seed);
        let settled = results(&desk);
        let comments = |text: String| {
            text.lines()
                .filter_map(|line| Some(line.split_once("# ")?.1.to_owned()))
                .filter(|comment| !comment.starts_with("Opened by"))
                .collect::<Vec<_>>()
        };
        let first_comments = comments(desk.read(FILE));
        let mut versions = vec![desk.bytes(FILE)];
        for _ in 0..EDITS {
            let edit = random_edit(&desk, &mut dice);
            let ran = desk.run(
                &arguments(&edit)
                    .iter()
                    .map(String::as_str)
                    .collect::<Vec<_>>(),
            );
            let has_changed = desk.bytes(FILE) != *versions.last().unwrap();
            assert!(
                ran.code == Some(0) || (ran.code == Some(1) && !has_changed),
                "{edit}: {ran:?}"
            );
            if has_changed {
                versions.push(desk.bytes(FILE));
                desk.ok(&["check", FILE]);
                assert_eq!(results(&desk), settled, "{edit} in {path:?}");
                assert_eq!(
                    comments(desk.read(FILE)),
                    first_comments,
                    "{edit} in {path:?}"
                );
            }
        }
        assert!(
            versions.len() > EDITS / 3,
            "hardly any edit was taken in {path:?}"
        );
        for version in versions.iter().rev().skip(1) {
            desk.ok(&["undo", FILE]);
            assert!(desk.bytes(FILE) == *version, "{path:?}");
        }
    }
}
