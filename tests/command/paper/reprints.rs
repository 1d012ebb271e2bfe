//! A pool sheet comes again only when the old one will not do.

use crate::pdf::Pdf;
use crate::support::FILE;
use crate::war::{War, stellar};

const ARMIES: [&str; 4] = ["Lance", "Shield", "Horde", "Reserve"];

fn pools(war: &War, options: &str) -> Vec<&'static str> {
    let marks = war.desk().print(options).bookmarks;
    let is_printed = |army: &&str| {
        marks
            .iter()
            .any(|mark| mark.contains(&format!("pool: {army}")))
    };
    ARMIES.into_iter().filter(is_printed).collect()
}

fn after_a_quiet_turn(war: &War) -> War {
    war.turn("")
        .step("Ann move Shield", "path = ['Warren']")
        .gives("")
}

/// The mark on the first pool sheet.
fn mark(pdf: &Pdf) -> String {
    let text = pdf.text();
    let (_, after) = text.split_once("MARK ").unwrap();
    after.split(' ').next().unwrap().to_owned()
}

#[test]
fn every_pool_comes_with_the_first_kit_and_on_request() {
    assert_eq!(pools(&stellar(), ""), ARMIES);
    let war = after_a_quiet_turn(&stellar());
    assert_eq!(pools(&war, ""), [""; 0]);
    assert_eq!(pools(&war, "--only pools"), ARMIES);
    assert_eq!(pools(&war, "--all"), ARMIES);
    assert_eq!(pools(&war, "--player Bo"), ["Horde", "Reserve"]);
}

#[test]
fn the_armies_that_fought_come_again_once() {
    let war = stellar().battle("").gives("");
    assert_eq!(pools(&war, ""), ["Lance", "Horde"]);
    assert_eq!(pools(&after_a_quiet_turn(&war), ""), [""; 0]);
    let forfeited = stellar().battle("").and("forfeit = true").gives("");
    assert_eq!(pools(&forfeited, ""), [""; 0]);
}

#[test]
fn an_army_that_changed_comes_again() {
    let war = after_a_quiet_turn(&stellar()).turn("");
    let war = war.step(
        "Bo adjust",
        "unit = 'Runts'; out = 1; reason = 'left at home'",
    );
    assert_eq!(pools(&war, ""), ["Reserve"]);
}

#[test]
fn the_night_sheet_lists_a_mark_that_lasts_until_the_pool_changes() {
    let sheet = |war: &War| war.desk().print("--only pools --player Ann");
    let first = mark(&sheet(&stellar()));
    let moved = stellar()
        .turn("")
        .step("Ann move Lance", "path = ['Warren']")
        .gives("");
    assert_eq!(mark(&sheet(&moved)), first);
    assert!(moved.desk().print("--only night").has(&first));

    let mauled = stellar()
        .battle("{ name = 'Tank', fate = 'destroyed' }")
        .gives("");
    let second = mark(&sheet(&mauled));
    let night = mauled.desk().print("--only night");
    assert!(second != first && night.has(&second) && !night.has(&first));
}

#[test]
fn an_import_in_mid_campaign_says_to_reprint_the_pool() {
    let desk = after_a_quiet_turn(&stellar()).desk();
    desk.write(
        "list.csv",
        "name,kind,points\nScouts,infantry,100\nBikers,other,90\n",
    );
    let line = [
        "import",
        FILE,
        "list.csv",
        "--player",
        "Ann",
        "--army",
        "Shield",
        "--replace",
    ];
    let said = desk.ok(&line).out;
    assert!(
        said.contains("Reprint") && said.contains("Shield") && !said.contains("Lance"),
        "{said}"
    );
}

#[test]
fn with_fog_the_pool_sheet_or_a_quarter_page_is_the_blip_list() {
    let pdf = super::example("stellar").print("");
    assert!(pdf.has("GAME 2") && pdf.has("small blip") && !pdf.has("Blip list"));
    let war = crate::war::conquest()
        .house("fog_of_war = true")
        .phase("Ann Bo Cy")
        .gives("");
    let pdf = war.desk().print("");
    let lists: Vec<_> = pdf.pages.iter().filter(|page| page.has("GAME 2")).collect();
    assert!(lists.len() == 1 && ["Ann", "Bo", "Cy"].iter().all(|name| lists[0].has(name)));
}

#[test]
fn a12_units_keep_their_numbers_when_one_is_replaced_by_two() {
    let numbers = |war: &War| {
        let pdf = war.desk().print("--only pools --player Ann");
        let page = &pdf.pages[0];
        ["Captain", "Squad", "Tank"].map(|unit| page.row_of(page.run(unit))[0].clone())
    };
    let war = stellar().unit(
        "Captain",
        "Spent",
        "kind = 'infantry'; points = 50; out = 1",
    );
    let new = "{ name = 'One', kind = 'infantry', points = 20 }, { name = 'Two', kind = 'infantry', points = 20 }";
    let replaced = war
        .turn("")
        .step("Ann replace", &format!("unit = 'Spent'; with = [{new}]"));
    assert_eq!(numbers(&war)[0], "2");
    assert_eq!(numbers(&replaced), numbers(&war));
}
