//! An edit that meets what an earlier edit, an import or a night has left.

use super::{change, parsed, refuses};
use crate::support::{Desk, FILE, project};
use crate::war::{War, conquest, shows, stellar};

const LIST: &str = "name,kind,points\nRangers,infantry,90\n";

fn desk_with(path: &str) -> Desk {
    let desk = Desk::with(std::fs::read(project(path)).unwrap());
    desk.write("list.csv", LIST);
    desk
}

/// Ann's Tank has to sit out.
fn after_a_loss() -> War {
    stellar()
        .battle("{ name = 'Tank', fate = 'destroyed' }")
        .gives("turn = 2")
}

#[test]
fn an_import_goes_into_the_open_turn_while_a_setting_waits_after_it() {
    let desk = desk_with("tests/faults/game-owed.toml");
    change(&desk, "set house.battle_points 1000");
    change(&desk, "import list.csv --player Ann --add");
    shows(&desk, "turn = 1; open = true; Ann.Rangers.points = 90");
    assert!(parsed(&desk)["turn"][1].get("step").is_none());
}

#[test]
fn a_player_can_leave_after_replacing_a_unit_and_has_the_new_one_on_coming_back() {
    let desk = after_a_loss().desk();
    desk.write("list.csv", LIST);
    change(&desk, "import list.csv --player Ann --for Tank");
    assert!(change(&desk, "player leave Ann").contains("Bo"));
    shows(&desk, "over = true");
    assert_eq!(desk.ok(&["check", FILE]).err, "");
    assert!(change(&desk, "player add Ann").contains("stays after all"));
    change(&desk, "player add Cy");
    change(&desk, "player leave Ann");
    shows(
        &desk,
        "over = false; Ann.left = true; Ann.Rangers.points = 90",
    );
}

#[test]
fn g11_a_player_comes_back_and_can_go_again() {
    let played = conquest().phase("Ann Bo Cy").gives("Cy.score = 4");
    let away = played.with("Cy", "leaves = 2").phase("Ann Bo");
    let desk = away.gives("Cy.left = true").desk();
    assert!(change(&desk, "player add cy").contains("Cy comes back in phase 3"));
    shows(&desk, "Cy.left = false; Cy.score = 4; Cy.worlds = ['A4']");
    assert_eq!(parsed(&desk)["player"][2]["returns"], 3);
    refuses(&desk, "player add Cy", "is taken");

    let back = War(desk.read(FILE));
    change(&desk, "player leave Cy");
    assert!(parsed(&desk)["player"][2].get("returns").is_none());

    let desk = back.phase("Ann Bo Cy").gives("Cy.score = 8").desk();
    change(&desk, "player leave Cy");
    assert_eq!(
        parsed(&desk)["player"][2]["leaves"],
        serde_json::json!([2, 4])
    );
}

#[test]
fn a_turn_whose_order_is_rolled_takes_a_joiner_and_loses_a_leaver() {
    let desk = after_a_loss().turn("order = ['Bo', 'Ann']").desk();
    assert!(change(&desk, "player add Cy").contains("Cy goes last"));
    change(&desk, "player leave Bo");
    assert_eq!(
        parsed(&desk)["turn"][1]["order"],
        serde_json::json!(["Ann", "Cy"])
    );
}

#[test]
fn a_war_master_who_took_a_numeral_can_be_renamed() {
    for line in [
        "rename The~Broodfather~II Grond",
        "player set Eli --war-master Grond",
    ] {
        let desk = desk_with("tests/clubs/six.toml");
        let mut wanted = desk.status()["Eli"]["war_master"].clone();
        change(&desk, line);
        wanted["name"] = "Grond".into();
        assert_eq!(desk.status()["Eli"]["war_master"], wanted);
        change(&desk, "rename Grond Gorm");
        change(&desk, "rename The~Broodfather Old~One");
        shows(&desk, "Eli.war_master.name = 'Gorm'");
    }
}

#[test]
fn a_home_that_is_cut_off_gets_a_warning() {
    let warning = "Ann's home, A1, is cut off";
    let desk = desk_with("tests/faults/home-cut-off.toml");
    let said = desk.ok(&["check", FILE]).err;
    assert!(said.contains(warning) && !said.contains("Bo's"), "{said}");
    change(&desk, "map link A1 A2");
    assert_eq!(desk.ok(&["check", FILE]).err, "");
    let said = desk.ok(&["map", "unlink", FILE, "A1", "A2"]).err;
    assert!(said.contains(warning), "{said}");

    // A rift is a way out.
    let desk = stellar().desk();
    let unlink = |one, other| desk.ok(&["map", "unlink", FILE, one, other]).err;
    assert_eq!(unlink("A1", "B1") + &unlink("A3", "B3"), "");
    assert!(unlink("A3", "A5").contains("Aster"));
}
