//! Editing a turn that is settled, and finding every problem at once.

use crate::support::{Desk, FILE};
use crate::war::{War, conquest, shows, stellar};

/// The edited campaign opens with one warning, fails the checks, and is mended by `--accept`, which rolls nothing.
#[track_caller]
fn drifts(edited: &War, told: &str, wanted: &str) -> String {
    let desk = edited.desk();
    let warned = desk.ok(&["status", FILE]).err;
    assert!(
        warned.matches("warning").count() == 1 && warned.contains(told),
        "{warned}"
    );
    shows(&desk, wanted);
    for command in ["check", "resolve"] {
        let said = desk.refused(&[command, FILE]);
        assert!(said.contains(told) && said.contains("--accept"), "{said}");
    }
    desk.ok(&["resolve", FILE, "--accept"]);
    let mended = desk.read(FILE);
    assert_eq!(
        mended.matches("rolled").count(),
        edited.0.matches("rolled").count(),
        "{mended}"
    );
    assert_eq!(desk.ok(&["check", FILE]).err, "");
    shows(&desk, wanted);
    desk.ok(&["resolve", FILE]);
    assert_eq!(desk.read(FILE), mended);
    mended
}

const ACCEPTED: &str = "allow = \"stood before a correction\"";

#[test]
fn an_edit_that_changes_the_score() {
    let war = conquest()
        .phase("Ann Bo Cy")
        .step("Ann claim", "world = 'Anvil'")
        .phase("Ann Bo Cy")
        .gives("Ann.score = 14");
    let mended = drifts(
        &war.swap("world = 'Anvil'", "world = 'Umber'"),
        "Ann's score was 7 and is now 6",
        "Ann.score = 12",
    );
    assert!(!mended.contains(ACCEPTED));
}

#[test]
fn an_edit_that_makes_a_later_capture_illegal() {
    let war = conquest()
        .phase("Ann Bo Cy")
        .step("Bo claim", "world = 'Sable'")
        .phase("Ann>Bo Bo Cy");
    let war = war
        .step("Ann attack", "result = 'won'; capture = 'Sable'")
        .gives("Ann.score = 11");
    let edited = war.swap("world = 'Sable'", "world = 'Flint'");
    let mended = drifts(
        &edited,
        "Ann cannot capture Sable",
        "Ann.worlds = ['C1', 'D3']; Bo.score = 8",
    );
    assert!(
        mended.contains(&format!("capture = 'Sable'\n{ACCEPTED}")),
        "{mended}"
    );
}

#[test]
fn an_edit_that_ends_the_campaign_sooner() {
    let war = conquest()
        .phase("Ann Bo Cy")
        .phase("Ann Bo Cy")
        .step("Bo claim", "world = 'Sable'")
        .gives("over = false");
    drifts(
        &war.house("victory_points = 4"),
        "ended with phase 1",
        "winners = ['Bo']; Bo.score = 11",
    );
}

#[test]
fn an_edit_that_changes_who_died() {
    let fell = |name: &str, roll| {
        format!(
            "result = 'lost'; units = [{{ name = '{name}', fate = 'destroyed', rolls = [{roll}] }}]"
        )
    };
    let war = conquest()
        .with("Ann", "war_master = { name = 'Oru' }")
        .phase("Ann>Bo Bo Cy")
        .step("Ann attack", &fell("Oru", 11));
    let war = war
        .phase("Ann>Bo Bo Cy")
        .step("Ann attack", &fell("Oru II", 24))
        .gives("turn = 3");
    drifts(
        &war.swap("[11]", "[14]"),
        "Oru II is not the War Master",
        "Ann.war_master = { name = 'Oru', injuries = [14, 24] }",
    );

    let war = stellar()
        .battle("{ name = 'Captain', fate = 'destroyed', rolls = [41] }")
        .battle("");
    let war = war
        .battle("{ name = 'Captain', earned = true, rolls = [31] }")
        .gives("turn = 4");
    drifts(
        &war.swap("rolls = [41]", "rolls = [11]"),
        "Captain is dead",
        "Ann.Captain.dead = true",
    );
}

#[test]
fn spare_dice_are_skipped_missing_dice_give_nothing_and_a_kept_result_stands() {
    let war = stellar()
        .battle("{ name = 'Squad', earned = true, rolls = [11] }, { name = 'Tank' }")
        .gives("turn = 2");
    drifts(
        &war.swap("earned = true, ", ""),
        "11 left over",
        "Ann.Squad.traits = []",
    );
    drifts(
        &war.swap("{ name = 'Tank' }", "{ name = 'Tank', earned = true }"),
        "a d66 for Tank",
        "Ann.Tank.traits = []",
    );
    drifts(
        &war.swap("rolls = [11]", "rolls = [66, 11]"),
        "runs out",
        "Ann.Squad.traits = [11]",
    );
    drifts(
        &war.house("charts.unit.rows.11.again_if.no_traits = true"),
        "must be rolled again",
        "Ann.Squad.traits = [11]",
    );
}

#[test]
fn a_missing_loss_does_not_take_the_earned_roll_with_it() {
    let war = stellar()
        .battle("{ name = 'Squad', fate = 'halved', earned = true, rolls = [21] }")
        .gives("turn = 2");
    drifts(
        &war.with("Squad", "traits = [11, 12]"),
        "the trait that Squad lost",
        "Ann.Squad.traits = [11, 12, 21]",
    );
}

#[test]
fn a_settled_turn_never_reopens() {
    let war = conquest()
        .phase("Ann>Bo Bo Cy")
        .step("Ann attack", "result = 'lost'")
        .gives("turn = 2");
    drifts(
        &war.swap("result = 'lost'\n", ""),
        "now lacks the result",
        "turn = 2; open = false",
    );
    drifts(
        &war.with("Ann", "war_master = { name = 'Oru' }"),
        "a d66 for Oru",
        "Ann.war_master.traits = []",
    );
    let joined = war.and("[[player]]; name = 'Dee'; home = 'Tarn'").desk();
    assert!(joined.ok(&["status", FILE]).err.contains("add joins = 2"));
    shows(&joined, "turn = 2; Dee.score = 4");
    war.swap("[[turn]]", "[[turn]]\nopen = true")
        .gives("turn = 2");
}

#[test]
fn only_stored_keys_are_compared() {
    let war = conquest()
        .phase("Ann Bo Cy")
        .and("result = { scores = { ann = 7 } }")
        .step("Ann claim", "world = 'Anvil'");
    assert_eq!(war.gives("turn = 2").0, war.0);
}

#[track_caller]
fn reports(war: &War, wanted: &[&str]) {
    let said = Desk::with(&war.0).refused(&["check", FILE]);
    let errors: Vec<&str> = said
        .lines()
        .filter(|line| line.starts_with("error"))
        .collect();
    assert_eq!(errors.len(), wanted.len(), "{said}");
    assert!(
        errors
            .iter()
            .zip(wanted)
            .all(|(error, words)| error.contains(words)),
        "{said}"
    );
}

#[test]
fn check_reports_independent_problems_in_one_run() {
    let war = conquest()
        .phase("Ann Bo Cy")
        .and("date = '03/04/2026'")
        .step("Ann claim", "world = 'Rook'");
    let war = war
        .step("Bo claim", "wrold = 'Sable'")
        .phase("Ann Bo Cy")
        .step("Cy claim", "world = 'Tarn'; date = 'soon'");
    reports(
        &war,
        &[
            "ambiguous",
            "cannot claim Rook",
            "wrold",
            "cannot claim Tarn",
            "not a date",
        ],
    );
    let war = stellar()
        .with("Corvid", "kind = 'mon'")
        .with("Ann", "colour = 'plaid'")
        .with("Mob", "models = 0");
    reports(
        &war.turn("").step("Bo move Horde", "path = ['Bastoin']"),
        &["mon", "plaid", "one model", "Bastoin"],
    );
}

#[test]
fn check_reports_no_echoes() {
    let war = conquest()
        .phase("Ann Bo Cy")
        .step("Ann claim", "world = 'Umber'")
        .phase("Ann Bo Cy");
    let war = war.step("Ann claim", "world = 'Tarn'").gives("turn = 3");
    reports(&war.swap("world = 'Umber'", "world = 'Umbre'"), &["Umbre"]);
    reports(
        &war.swap("player = 'Ann'\ndo", "player = 'Anne'\ndo"),
        &["Anne"],
    );
    reports(&war.swap("home = 'Orison'", "home = 'Orisen'"), &["Orisen"]);
    reports(&war.swap("at = 'D1'", "at = 'D'"), &["not a hex"]);

    let war = stellar().battle("{ name = 'Squad', fate = 'destroyed' }");
    let war = war.step(
        "Ann replace",
        "unit = 'Sqad'; with = [{ name = 'Bikes', kind = 'other', points = 1 }]",
    );
    reports(&war.battle("").battle("{ name = 'Bikes' }"), &["Sqad"]);
}

#[test]
fn an_edit_to_the_set_up_must_be_mended_but_leaves_the_campaign_open() {
    let desk = stellar()
        .battle("")
        .gives("turn = 2")
        .house("pool_points = 600")
        .desk();
    assert!(
        desk.ok(&["status", FILE])
            .err
            .starts_with("warning: Ann's Lance totals 700")
    );
    assert!(desk.refused(&["check", FILE]).contains("[turn.house]"));
}
