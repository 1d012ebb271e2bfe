//! `record --turn`

use super::conquest::{ORDER_AND_STORM, ORDERS, whole_phase};
use super::night::Night;
use crate::support::FILE;
use crate::war::{War, conquest, shows, stellar};

#[test]
fn a_changed_result_shows_what_follows_before_it_is_stored() {
    let war = whole_phase().phase("Ann Bo Cy").gives("Ann.score = 18");
    let night = Night::correcting(&war, 1)
        .answer("corrected | Ann's attack\nWhich box | Result\nResult | drew\ncorrected | done");
    let shown = night.question().warnings.join("\n");
    // Sable pays 3 in each of two phases.
    for words in [
        "Ann's score goes from 18 to 12",
        "Bo's score goes from 18 to 24",
        "Sable is Bo's",
    ] {
        assert!(shown.contains(words), "{shown}");
    }
    assert!(night.recording.draft().is_empty());
    let desk = night.answer("Store | yes").finish().desk();
    desk.ok(&["check", FILE]);
    shows(
        &desk,
        "turn = 3; Ann.score = 12; Ann.war_master.traits = [11]",
    );
}

#[test]
fn a_correction_that_is_not_stored_changes_nothing() {
    let night = Night::correcting(&whole_phase(), 1).answer("corrected | Ann's attack\nWhich box | claim\nWorld I claim |\ncorrected | done\nStore | no\ncorrected | leave");
    assert!(night.recording.finish().unwrap().is_empty());
}

#[test]
fn a_forgotten_claim_goes_above_the_result() {
    let war = conquest().phase("Ann Bo Cy").gives("turn = 2");
    let war = Night::correcting(&war, 1)
        .answer(
            "corrected | Ann's claim\nWhich box |\nclaim | Anvil\ncorrected | done\nStore | yes",
        )
        .finish();
    assert_eq!(war.desk().ok(&["check", FILE]).err, "");
    shows(&war.desk(), "Ann.score = 7");
}

#[test]
fn a_later_step_that_no_longer_holds_is_named_and_stands() {
    let war = stellar()
        .turn("")
        .step("Ann move Lance", "path = ['A3']")
        .turn("")
        .step("Ann claim Lance", "world = 'A3'")
        .gives("turn = 3");
    let night = Night::correcting(&war, 1).answer("corrected | Ann\nWhich box | Action 1\nAction 1 | move Brine Lance\ncorrected | done\nStore | yes");
    assert!(
        night.said.contains("In turn 2, Ann cannot claim Warren"),
        "{}",
        night.said
    );
    shows(
        &night.finish().desk(),
        "Ann.Lance.at = 'B1'; Ann.worlds = ['A1', 'A3']",
    );
}

const A_DRAW: &str = "Ann's attack on Bo: Result | drew";
const STORE: &str = "corrected | done\nStore | yes";

/// From the header of the second turn on.
fn second_turn(war: &War) -> &str {
    let (start, _) = war.0.match_indices("[[turn]]").nth(1).unwrap();
    &war.0[start..]
}

#[test]
fn it_rolls_nothing_for_the_open_turn_and_closes_none() {
    let only_orders = Night::of(&whole_phase()).answer(ORDERS).finish();
    let unresolved = whole_phase().phase("Ann Bo Cy");
    for war in [only_orders, unresolved] {
        let corrected = Night::correcting(&war, 1)
            .fill(A_DRAW)
            .answer(STORE)
            .finish();
        assert!(corrected.0.contains("result = \"drawn\""));
        assert_eq!(second_turn(&corrected), second_turn(&war));
    }
}

#[test]
fn what_was_played_in_the_open_turn_stands() {
    let war = Night::of(&whole_phase())
        .answer(ORDERS)
        .answer(ORDER_AND_STORM)
        .fill("Bo's attack on Cy: Result | I won\nBo's attack on Cy: World I capture | Anvil")
        .finish();
    let night = Night::correcting(&war, 1)
        .fill("Cy's attack on Ann: Result | drew")
        .answer(STORE);
    assert!(
        night.said.contains("In phase 2, Bo cannot capture Anvil"),
        "{}",
        night.said
    );
    let desk = night.finish().desk();
    desk.ok(&["check", FILE]);
    shows(
        &desk,
        "turn = 2; Bo.worlds = ['B3', 'C2', 'C4', 'D4', 'E4']",
    );
}

#[test]
fn a_step_that_is_entered_again_keeps_its_note_its_date_and_its_comments() {
    let remarks = [
        "# above the path",
        "# beside the path",
        "note = 'A bold move'",
        "date = 2026-03-06",
    ];
    let [above, beside, note, date] = remarks;
    let war = stellar()
        .turn("")
        .step(
            "Ann move Lance",
            &format!("{note}\n{date}\n{above}\npath = ['A3'] {beside}"),
        )
        .gives("turn = 2");
    let war = Night::correcting(&war, 1)
        .fill("Action 1 | raid Brine Lance\nPoints | 500\nResult | I lost\nUnits |")
        .answer(STORE)
        .finish();
    assert!(
        war.0.contains("raid") && !war.0.contains("path ="),
        "{}",
        war.0
    );
    for remark in remarks {
        assert!(war.0.contains(remark), "no {remark} in:\n{}", war.0);
    }
}

#[test]
fn the_end_of_the_campaign_can_be_taken_back() {
    let war = Night::of(&stellar())
        .fill("Ann's orders: Action | move Warren Lance\nIs that all? | last\nEnd the campaign? | yes")
        .finish();
    shows(&war.desk(), "over = true");
    let war = Night::correcting(&war, 1)
        .fill("ends here | no")
        .answer(STORE)
        .finish();
    shows(&war.desk(), "over = false; turn = 2");
}

#[test]
fn a_correction_outlives_a_reload() {
    let night = Night::correcting(&whole_phase(), 1).fill(A_DRAW).reloaded();
    shows(&night.answer(STORE).finish().desk(), "Ann.score = 6");
}

#[test]
fn so_does_one_that_was_stored_as_a_list_of_answers() {
    let stored = r#"{"turn":1,"is_correction":true,"script":{"given":[
        {"label":{"part":"battles","heading":"Ann's attack on Bo","prompt":"What about it?"},"answer":{"kind":"one","value":"change the result"},"origin":"given"},
        {"label":{"part":"battles","heading":"Ann's attack on Bo","prompt":"Result"},"answer":{"kind":"one","value":"We drew"},"origin":"given"}
        ],"kept":[],"insists_at":null}}"#;
    let night = Night::resumed(&whole_phase(), stored);
    shows(&night.answer(STORE).finish().desk(), "Ann.score = 6");
}

/// Cy has the first bye. Bo has the second, so Ann attacks Cy and takes Brume.
fn two_nights_of_three() -> War {
    conquest()
        .house("games = 'one-each'; byes = 'rotate'")
        .owned("Cy", "Brume")
        .phase("Ann>Bo Bo Cy")
        .step("Ann attack", "result = 'drawn'")
        .phase("Ann>Bo Bo>Ann Cy")
        .step("Ann attack", "result = 'won'; capture = 'Brume'")
        .gives("turn = 3; Bo.byes = 1; Cy.byes = 1")
}

#[track_caller]
fn ann_still_beat_cy(war: &War) {
    let desk = war.desk();
    desk.ok(&["check", FILE]);
    let log = desk.ok(&["log", FILE, "--turn", "2"]).out;
    assert!(log.contains("Ann beat Cy"), "{log}");
    shows(&desk, "Ann.worlds = ['A2', 'C1']");
}

#[test]
fn a_bye_that_moves_does_not_pair_a_later_night_anew() {
    let night = Night::correcting(&two_nights_of_three(), 1)
        .fill("Who is absent | Cy\nChange it all the same | change it");
    let said = night.find("Store this correction").warnings.join("\n");
    assert!(
        said.contains("do not give Ann an attack on Cy. It stands as played"),
        "{said}"
    );
    ann_still_beat_cy(&night.fill("Store this correction | yes").finish());
}

#[test]
fn nor_does_a_setting_that_is_changed_from_the_start() {
    let desk = two_nights_of_three().desk();
    desk.ok(&["set", FILE, "house.byes", "left-over", "--from-start"]);
    ann_still_beat_cy(&War(desk.read(FILE)));
}

#[test]
fn a_resumed_game_keeps_its_opponent_when_it_was_never_postponed() {
    let war = conquest()
        .phase("Ann>Bo Bo Cy")
        .step("Ann attack", "result = 'postponed'")
        .phase("Ann>Cy Bo Cy")
        .step("Ann attack", "result = 'postponed'")
        .phase("Ann Bo Cy")
        .step("Ann attack", "resumed = true; result = 'lost'")
        .gives("turn = 4");
    let night = Night::correcting(&war, 1).fill("Result | Not played\nStore this correction | yes");
    let desk = night.finish().desk();
    let log = desk.ok(&["log", FILE, "--turn", "3"]).out;
    assert!(log.contains("Bo held off Ann"), "{log}");
    assert_eq!(desk.status()["games"][0]["defender"], "Cy");
}

#[test]
fn a_battle_that_gets_another_defender_is_named() {
    let war = conquest()
        .phase("Ann>Bo Bo Cy")
        .step("Ann attack", "result = 'drawn'")
        .gives("turn = 2");
    let night =
        Night::correcting(&war, 1).fill("Ann's orders: Whom I attack | Cy\nall the same | change");
    let said = night.find("Store this correction").warnings.join("\n");
    assert!(
        said.contains("Ann's attack is now against Cy, and not Bo"),
        "{said}"
    );
}
