//! `record --turn`

use super::conquest::whole_phase;
use super::night::Night;
use crate::support::FILE;
use crate::war::{conquest, shows, stellar};

#[test]
fn a_changed_result_shows_what_follows_before_it_is_stored() {
    let war = whole_phase().phase("Ann Bo Cy").gives("Ann.score = 18");
    let night = Night::correcting(&war, 1).answer(
        "corrected | Ann's attack\nWhat about it | result\nResult | drew\ncorrected | done",
    );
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
    let night = Night::correcting(&whole_phase(), 1).answer("corrected | claimed Vesper\nWhat about it | remove\ncorrected | done\nStore | no\ncorrected | leave");
    assert!(night.recording.finish().unwrap().is_empty());
}

#[test]
fn a_forgotten_claim_goes_above_the_result() {
    let war = conquest().phase("Ann Bo Cy").gives("turn = 2");
    let war = Night::correcting(&war, 1)
        .answer("corrected | add\nWhich player | Ann\nclaim | Anvil\ncorrected | done\nStore | yes")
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
    let night = Night::correcting(&war, 1).answer("corrected | moved\nWhat about it | again\nAction | move Brine Lance\ncorrected | done\nStore | yes");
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
