//! Sides, joiners, names and rounds in a league.

use serde_json::json;

use super::{change, parsed, refuses};
use crate::support::{Desk, FILE};
use crate::war::{War, shows};

const SIDES: &str = "[[side]]
name = 'Order'
home = 'Karsk'
[[side]]
name = 'Chaos'
home = 'Sable'
[[player]]
name = 'Ann'
side = 'Order'
[[player]]
name = 'Bo'
side = 'Chaos'
[[player]]
name = 'Cy'
side = 'Order'
";

const MAP: &str = "[map]
spaces = [
  { at = 'A1', name = 'Karsk', kind = 'home', levels = { Order = 2 } },
  { at = 'A2', name = 'Tarn' },
  { at = 'A3', name = 'Flint' },
  { at = 'B1', name = 'Rook' },
  { at = 'B2', name = 'Brume' },
  { at = 'C1', name = 'Kiln' },
  { at = 'C2', name = 'Nadir' },
  { at = 'C3', name = 'Sable', kind = 'home', levels = { Chaos = 2 } },
]
";

pub fn with_sides(rules: &str) -> War {
    War(format!(
        "format = 1\nname = 'Case'\nrules = '{rules}'\n{MAP}{SIDES}"
    ))
}

/// Players P1, P2 and so on, with no map.
pub fn table_of(count: usize) -> War {
    let player = |number| format!("[[player]]\nname = 'P{number}'\n");
    let players: String = (1..=count).map(player).collect();
    War(format!(
        "format = 1\nname = 'Case'\nrules = 'league'\n{players}"
    ))
}

/// Round 2 is open, and Ann has beaten Bo in each round.
fn in_round_two() -> War {
    let game = "opponent = 'Bo'; result = 'won'; world = 'Tarn'";
    let first = with_sides("fronts").turn("").step("Ann game", game);
    first
        .gives("turn = 2")
        .turn("open = true")
        .step("Ann game", game)
}

fn side(desk: &Desk, name: &str) -> serde_json::Value {
    let status = desk.status();
    let mut sides = status["sides"].as_array().unwrap().iter();
    sides.find(|side| side["name"] == name).unwrap().clone()
}

#[test]
fn a_joiner_enters_the_open_round_on_the_smallest_side() {
    let desk = in_round_two().desk();
    assert!(change(&desk, "player add Dee").contains("Dee joins Chaos in round 2."));
    change(&desk, "player add Eli --side order");
    refuses(&desk, "player add Fay --side Xenos", "no side called");
    refuses(&desk, "player add Fay --home Rook", "a home is a side's");
    refuses(&desk, "player add Chaos", "a side called that");
    let game = "opponent = 'Ann'; result = 'won'; world = 'Rook'";
    let desk = War(desk.read(FILE)).step("Dee game", game).desk();
    shows(
        &desk,
        "Dee.points = 3; Dee.side = 'Chaos'; Eli.side = 'Order'",
    );
    assert!(change(&desk, "player leave Eli").contains("removed"));
    assert!(change(&desk, "player leave Dee").contains("from round 3 on"));
}

#[test]
fn l1_a_change_of_side_is_a_defection_once_the_player_has_played() {
    let desk = with_sides("fronts").desk();
    change(&desk, "player set Cy --side Chaos");
    assert_eq!(parsed(&desk)["player"][2]["side"], "Chaos");

    let game = "opponent = 'Bo'; result = 'won'; world = 'Tarn'";
    let played = with_sides("fronts").turn("").step("Ann game", game);
    let desk = played.gives("turn = 2").desk();
    change(&desk, "player set Ann --side Chaos");
    desk.ok(&["resolve", FILE]);
    shows(&desk, "turn = 2; open = true; Ann.side = 'Chaos'");
    assert_eq!(side(&desk, "Order")["points"], 3);
    assert_eq!(side(&desk, "Chaos")["points"], 1);
}

#[test]
fn a_new_side_gets_a_home_that_it_holds_and_leaves_the_past_alone() {
    let desk = in_round_two().desk();
    assert!(change(&desk, "side add Xenos --home C1 --colour purple").contains("in round 2"));
    assert_eq!(side(&desk, "Xenos")["worlds"], json!(["C1"]));
    assert_eq!(desk.status()["levels"]["C1"]["Xenos"], 2);
    refuses(&desk, "side set Xenos --colour blue", "Chaos has it");
    refuses(&desk, "side set Ann --colour red", "no side called");
    refuses(&desk, "side remove Chaos", "has been in play");
    change(&desk, "side set Xenos --home Flint --emblem claw");
    assert_eq!(side(&desk, "Xenos")["worlds"], json!(["A3"]));
    change(&desk, "player add Dee");
    refuses(&desk, "side remove Xenos", "first move Dee");
    change(&desk, "player set Dee --side Chaos");
    change(&desk, "side remove Xenos");
    assert!(!desk.read(FILE).contains("Xenos"));
}

#[test]
fn a_name_is_followed_into_every_key() {
    let game =
        "allies = ['Cy']; opponent = 'Bo'; result = 'won'; world = 'Tarn'; their_world = 'Rook'";
    let war = with_sides("sieges")
        .turn("")
        .step("Ann game", game)
        .step(
            "Bo game",
            "opponent = ['Ann', 'Cy']; result = 'drawn'; world = 'Rook'",
        )
        .step("Cy defect", "side = 'Chaos'")
        .step(
            "Ann adjust",
            "reason = 'x'; world = 'Kiln'; levels = { Chaos = 3 }",
        );
    let desk = war.gives("turn = 2").desk();
    let scores = |names: [&str; 2]| names.map(|name| side(&desk, name)["score"].clone());
    let before = scores(["Order", "Chaos"]);
    for old in ["Chaos", "Order", "Ann", "Bo", "Cy", "Tarn", "Rook", "Karsk"] {
        change(&desk, &format!("rename {old} {}~2", old.to_uppercase()));
        assert!(!desk.read(FILE).contains(old), "{old}");
    }
    assert_eq!(scores(["ORDER 2", "CHAOS 2"]), before);
}

#[test]
fn l1_a_league_with_no_map_has_no_homes_and_forty_players() {
    let desk = table_of(39).desk();
    refuses(&desk, "player add Zed --home A1", "no map");
    refuses(&desk, "player add Zed --side Chaos", "no sides");
    refuses(&desk, "side add Chaos", "no sides");
    refuses(&desk, "map add A1", "no map");
    refuses(&desk, "map link A1 A2", "no map");
    refuses(&desk, "map fill", "no map");
    assert!(change(&desk, "player add Zed --colour blue").starts_with("Zed joins.\n"));
    refuses(&desk, "player add Yan", "40 players at most");
    let mut letters: Vec<String> = (super::marks::marks(&super::open(&desk.read(FILE))))
        .into_values()
        .map(|[letter, ..]| letter)
        .collect();
    letters.sort();
    letters.dedup();
    assert_eq!(letters.len(), 40);
}

#[test]
fn l11_a_round_is_set_in_its_own_row() {
    let desk = in_round_two().desk();
    let points = || desk.status()["Ann"]["points"].clone();
    assert!(change(&desk, "set house.rounds.2.stakes 2").contains("from 6 to 9"));
    change(&desk, "set house.rounds.1.name 1984");
    change(&desk, "set house.rounds.4.story Yes,~at~last.");
    let rows = json!([
        { "name": "1984" },
        { "stakes": 2 },
        { "stakes": 2 },
        { "stakes": 2, "story": "Yes, at last." },
    ]);
    assert_eq!(parsed(&desk)["house"]["rounds"], rows);
    refuses(&desk, "set house.rounds.1.stakes 3", "--from-start");
    refuses(&desk, "set house.rounds.0.name X", "no round 0");
    refuses(&desk, "set house.rounds.3.steaks 2", "stakes");
    refuses(&desk, "set house.rounds.3.steaks --unset", "stakes");
    refuses(&desk, "set house.rounds 6", "such as house.rounds.1.name");
    refuses(&desk, "set house.earn 3", "such as house.earn.win");
    assert!(change(&desk, "set house.earn.win 10").contains("from round 3 on"));
    assert_eq!(points(), 9);
    change(&desk, "set house.rounds.1.stakes 3 --from-start");
    assert_eq!(points(), 15);
    desk.ok(&["undo", FILE]);
    assert_eq!(points(), 9);

    let desk = with_sides("sieges").desk();
    change(&desk, "set house.rounds.1.placings 5,3");
    assert_eq!(
        parsed(&desk)["house"]["rounds"][0]["placings"],
        json!([5, 3])
    );
}

#[test]
fn every_offered_setting_takes_its_own_value() {
    for war in [
        with_sides("fronts"),
        with_sides("sieges"),
        with_sides("empires"),
        table_of(2),
    ] {
        let journal = super::open(&war.0);
        for setting in journal.settings() {
            let value = Some(setting.value.clone()).filter(|value| !value.is_empty());
            let key = setting.key.clone();
            let edit = warledger::Edit::Set { key, value };
            let change = journal.edit(&edit, false, &mut warledger::Dice::seeded(1));
            let after = change.unwrap().journal().settings();
            let same = after.iter().find(|other| other.key == setting.key).unwrap();
            assert_eq!(same.value, setting.value, "{}", setting.key);
        }
    }
}

#[test]
fn nothing_is_put_off_until_after_the_last_round() {
    let desk = in_round_two().desk();
    change(&desk, "set house.turns 2");
    refuses(
        &desk,
        "set house.earn.win 4",
        "round 2 has begun and is the last",
    );
    refuses(&desk, "player leave Ann", "is the last");
    change(&desk, "player add Dee");
    change(&desk, "side add Xenos");
    change(&desk, "player set Ann --side Xenos");
    change(&desk, "set house.turns 3");
    assert!(change(&desk, "set house.earn.win 4").contains("from round 3 on"));
}

#[test]
fn a_row_of_the_map_keeps_its_spacing() {
    let desk = with_sides("fronts").desk();
    change(&desk, "side set Order --home Tarn");
    let rows = [
        "{ at = 'A1', name = 'Karsk', kind = \"plain\" },",
        "{ at = 'A2', name = 'Tarn', kind = \"home\", levels = { Order = 2 } },",
    ];
    for row in rows {
        assert!(desk.read(FILE).contains(row), "{}", desk.read(FILE));
    }
}

#[test]
fn the_open_round_can_be_made_the_last() {
    let desk = in_round_two().desk();
    change(&desk, "set house.turns 2");
    desk.ok(&["resolve", FILE, "--close"]);
    shows(&desk, "over = true; winners = ['Order']");
}

#[test]
fn nobody_is_on_a_side_before_it_joins() {
    let war = with_sides("sieges").and("[[side]]; name = 'Xenos'; joins = 2");
    let defection = war.turn("").step("Ann defect", "side = 'Xenos'");
    defection.refused("Xenos");
    let founder = war.and("[[player]]; name = 'Dee'; side = 'Xenos'");
    founder.refused("joins only in round 2");
}

#[cfg(unix)]
#[test]
fn the_menu_adds_a_side_moves_a_player_and_brings_one_back() {
    let desk = in_round_two().desk();
    let mut menu = crate::terminal::Terminal::start(&desk, &[FILE]);
    menu.answer(
        "what now | players\nhappens | add a side\nname | Xenos\nHome |
        what now | players\nhappens | joins\nname | Dee\nFaction |\nSide |
        what now | players\nhappens | change a player\nWhich | ann\nchanges | side\nSide | chaos
        what now | players\nhappens | change a side\nWhich | xenos\nchanges | letter\nLetter | Z
        what now | players\nhappens | leaves\nWho | cy
        what now | players\nhappens | comes back\nWho |
        what now | quit",
    );
    menu.ends_with(0);
    shows(&desk, "Dee.side = 'Xenos'; Ann.side = 'Chaos'");
    assert_eq!(parsed(&desk)["side"][2]["letter"], "Z");
    assert!(parsed(&desk)["player"][2].get("leaves").is_none());
}
