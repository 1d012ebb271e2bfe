//! Once play has begun, the past stands.

use serde_json::json;

use super::{change, parsed, refuses};
use crate::support::{Desk, FILE};
use crate::war::{War, conquest, shows, stellar};

/// Ann holds her throne and a plain world, and has 4 VP.
fn after_a_phase() -> War {
    conquest()
        .phase("Ann Bo Cy")
        .step("Ann claim", "world = 'Ixion'")
        .gives("Ann.score = 4")
}

/// Closes the open phase, in which these players pass.
fn pass(desk: &Desk, players: &str) {
    let orders: Vec<String> = players
        .split(' ')
        .map(|name| format!("{{ player = '{name}', pass = true }}"))
        .collect();
    let mut text = desk.read(FILE);
    if desk.status()["open"] == false {
        text += "\n[[turn]]\n";
    }
    let at = text.rfind("[[turn]]\n").unwrap() + "[[turn]]\n".len();
    text.insert_str(at, &format!("orders = [{}]\n", orders.join(", ")));
    desk.write(FILE, text);
    desk.ok(&["resolve", FILE]);
}

#[test]
fn a_setting_starts_with_the_coming_turn_and_costs_none() {
    let desk = after_a_phase().desk();
    assert!(change(&desk, "set house.kinds.plain.score 2").contains("from phase 2 on"));
    desk.ok(&["resolve", FILE]);
    shows(&desk, "turn = 2; Ann.score = 4");
    pass(&desk, "Ann Bo Cy");
    shows(&desk, "turn = 3; Ann.score = 10");
    change(&desk, "set house.kinds.plain.score --unset");
    pass(&desk, "Ann Bo Cy");
    shows(&desk, "Ann.score = 14");
}

#[test]
fn a_change_waits_after_an_open_turn_that_has_play() {
    let desk = after_a_phase().phase("Ann>Bo Bo Cy").desk();
    assert!(change(&desk, "map set Ixion --kind forge").contains("from phase 3 on"));
    assert!(change(&desk, "player leave Cy").contains("from phase 3 on"));
    shows(&desk, "turn = 2; open = true; Cy.left = false");
    let attack = "[[turn.step]]\nplayer = 'Ann'\ndo = 'attack'\nresult = 'drawn'\n\n[[turn]]\n";
    let text = desk.read(FILE);
    let (before, after) = text.rsplit_once("[[turn]]\n").unwrap();
    desk.write(FILE, [before, attack, after].concat());
    desk.ok(&["resolve", FILE]);
    shows(&desk, "turn = 3; Ann.score = 8; Cy.left = true");
    pass(&desk, "Ann Bo");
    shows(&desk, "Ann.score = 15");
}

#[test]
fn from_start_rewrites_the_past_and_shows_the_effect() {
    let desk = after_a_phase().desk();
    refuses(&desk, "set house.starting_claims 1", "--from-start");
    let said = change(&desk, "set house.kinds.plain.score 2 --from-start");
    assert!(said.contains("Ann's score goes from 4 to 6"), "{said}");
    shows(&desk, "turn = 2; open = false; Ann.score = 6");
}

#[test]
fn from_start_rolls_nothing_for_the_open_turn() {
    let desk = after_a_phase().orders("Ann Bo Cy").desk();
    let open = parsed(&desk)["turn"][1].clone();
    change(&desk, "set house.kinds.plain.score 2 --from-start");
    let turns = &parsed(&desk)["turn"];
    assert_eq!(turns[0]["result"]["scores"]["Ann"], 6);
    assert_eq!(turns[1], open);
}

#[test]
fn what_affects_no_play_goes_into_the_set_up() {
    let desk = after_a_phase().desk();
    for line in [
        "set house.edition 10th",
        "set story Once.",
        "set print.ink low",
        "player set Ann --colour red --letter AK",
        "map set Ixion --note Cold. --name Rime",
    ] {
        change(&desk, line);
    }
    assert_eq!(parsed(&desk)["turn"].as_array().unwrap().len(), 1);
    assert_eq!(parsed(&desk)["turn"][0]["step"][0]["world"], "Rime");
}

#[test]
fn the_map_s_shape_and_the_homes_are_fixed() {
    let desk = after_a_phase().desk();
    for line in [
        "map remove Tarn",
        "map move Tarn H7",
        "map fill",
        "map remove Tarn --from-start",
    ] {
        refuses(&desk, line, "play has begun");
    }
    refuses(&desk, "player set Ann --home Tarn", "--from-start");
    refuses(&desk, "player add Dee --home Ixion", "owned by Ann");
}

#[test]
fn a_joiner_gets_a_free_home_or_a_new_one_at_the_rim() {
    let desk = after_a_phase().desk();
    assert!(change(&desk, "player add Dee --war-master Oru").contains("fairest free space"));
    shows(
        &desk,
        "turn = 2; Dee.score = 0; Dee.war_master.name = 'Oru'",
    );
    assert_eq!(parsed(&desk)["player"][3]["joins"], 2);

    let owned = stellar().owned(
        "Ann",
        "Corvid Bastion Warren Anvil Kirosan Tilth Fang Derelict",
    );
    let desk = owned
        .turn("")
        .step("Ann move Lance", "path = ['B1']")
        .gives("turn = 2")
        .desk();
    let said = change(&desk, "player add Cy");
    assert!(
        said.contains("at the rim") && said.contains("has the rule S"),
        "{said}"
    );
    let map = &parsed(&desk)["turn"][1]["map"];
    assert_eq!(
        desk.status()["Cy"]["worlds"],
        json!([map["spaces"][0]["at"]])
    );
    assert_eq!(map["link"][0][0], map["spaces"][0]["at"]);
    change(&desk, "player leave Cy");
    assert!(!desk.read(FILE).contains("\"Cy\""));
}

#[test]
fn a_war_master_is_named_renamed_and_equipped_without_costing_a_turn() {
    let desk = after_a_phase().desk();
    change(&desk, "player set Ann --war-master Oru");
    change(&desk, "player set Ann --war-master Orun --relic Ash~Mantle");
    desk.ok(&["resolve", FILE]);
    shows(&desk, "turn = 2; Ann.war_master.name = 'Orun'");
}

#[test]
fn a_campaign_that_has_run_its_nights_can_be_given_more() {
    let desk = conquest()
        .house("turns = 1")
        .phase("Ann Bo Cy")
        .gives("over = true")
        .desk();
    refuses(&desk, "player add Dee", "is over");
    change(&desk, "set house.turns 3");
    shows(&desk, "over = false; turn = 2; expected_end = 3");
}

#[test]
fn g9_an_owned_world_cannot_become_unownable() {
    let desk = stellar()
        .turn("")
        .step("Ann move Lance", "path = ['B1']")
        .gives("turn = 2")
        .desk();
    refuses(&desk, "map set Brine --kind void", "Bo's");
    change(&desk, "map set Corvid --kind void");
}

#[test]
fn a_setting_says_which_scores_it_changes() {
    let desk = after_a_phase()
        .phase("Ann Bo Cy")
        .gives("Ann.score = 8")
        .desk();
    let said = change(&desk, "set house.scoring held");
    assert!(said.contains("Ann's score goes from 8 to 4."), "{said}");
    assert!(said.contains("consider setting house.turns"), "{said}");
}

#[test]
fn as_many_nights_as_have_been_played_end_the_campaign_now() {
    let desk = after_a_phase().desk();
    assert!(change(&desk, "set house.turns 1").contains("over"));
    shows(&desk, "over = true; winners = ['Ann']");
}

#[test]
fn a_leaver_is_told_what_goes_with_them_and_stays_in_the_past() {
    let war = after_a_phase()
        .phase("Bo>Ann Ann Cy")
        .step("Bo attack", "result = 'postponed'");
    let desk = war.gives("turn = 3").desk();
    refuses(&desk, "player leave Ann --from-start", "Ann has played");
    let said = change(&desk, "player leave Ann");
    assert!(said.contains("Nobody then holds Ixion."), "{said}");
    assert!(
        said.contains("Bo's attack on Ann, which was postponed, lapses."),
        "{said}"
    );
}

#[test]
fn fewer_nights_than_have_begun_are_refused() {
    let desk = after_a_phase().phase("Ann>Bo Bo Cy").desk();
    refuses(&desk, "set house.turns 1", "give 2 or more");
    let between_nights = after_a_phase().phase("Ann Bo Cy").gives("turn = 3").desk();
    refuses(&between_nights, "set house.turns 1", "give 2 or more");
}
