//! Stellar order forms and battle slips say what the rules allow, and no more.

use super::pack;
use crate::pdf::squeezed;
use crate::war::{War, stellar};

const WORLDS: &str =
    "Brine Corvid Drift Bastion Ferrum Warren Anvil Kirosan Tilth Fang Derelict Maw Gyre Tear";

/// What the form offers Ann's Lance, as in "move 1 Brine", and the form's text.
fn options(war: &War) -> (Vec<String>, String) {
    let text = war.desk().print("--only orders --player Ann").text();
    let lance = text
        .split_once("Lance")
        .unwrap()
        .1
        .split_once("Shield")
        .unwrap()
        .0
        .replace(',', "");
    let words: Vec<&str> = lance.split(' ').collect();
    let (mut deed, mut cost, mut offered) = (String::new(), "", Vec::new());
    for pair in words.windows(2) {
        if ["move", "claim", "jump", "attack"].contains(&&*pair[0].to_lowercase()) {
            deed = pair[0].to_lowercase();
        } else if pair[1] == "AP" {
            cost = pair[0];
        } else if WORLDS.split(' ').any(|world| world == pair[0]) {
            offered.push(format!("{deed} {cost} {}", pair[0]));
        }
    }
    offered.sort();
    (offered, text)
}

#[test]
fn t3_to_t7_an_army_is_offered_what_three_ap_can_buy() {
    let (offered, text) = options(&stellar());
    let moves = "move 1 Brine; move 1 Warren; move 2 Anvil; move 2 Corvid; move 2 Maw; move 3 Drift; move 3 Kirosan";
    let others = "attack 1 Brine; claim 2 Warren; claim 3 Anvil; claim 3 Corvid; jump 3 Maw";
    assert_eq!(offered.join("; "), format!("{others}; {moves}"));
    assert!(
        text.contains("1,000–1,500") && text.contains("500–1,000"),
        "{text}"
    );
}

#[test]
fn t4_tolls_raise_the_printed_costs() {
    let (offered, _) = options(&stellar().owned("Bo", "Kirosan Bastion"));
    let moves = "move 1 Brine; move 1 Warren; move 2 Corvid; move 2 Maw; move 3 Anvil";
    assert_eq!(
        offered.join("; "),
        format!("attack 1 Brine; claim 2 Warren; claim 3 Corvid; jump 3 Maw; {moves}")
    );
}

#[test]
fn t3_the_core_adds_an_ap_and_its_benefits() {
    let (offered, text) = options(&stellar().owned("Ann", "Kirosan"));
    assert!(
        offered.contains(&"move 4 Tilth".to_owned())
            && offered.contains(&"claim 3 Anvil".to_owned()),
        "{offered:?}"
    );
    assert_eq!(
        (text.matches("Save").count(), text.matches("Guest").count()),
        (3, 1),
        "{text}"
    );
    assert!(!options(&stellar()).1.contains("Save"));
}

#[test]
fn a_form_gives_no_hex_for_a_space_that_has_a_name() {
    let (offered, text) = options(&stellar().house("ap = 9"));
    assert!(offered.len() > 15, "{offered:?}");
    let is_hex = |word: &&str| matches!(word.as_bytes(), [b'A'..=b'H', b'1'..=b'9', ..]);
    let words: Vec<&str> = text.split(' ').collect();
    let mut bare = words.windows(2).filter(|pair| pair[0] != "at");
    assert_eq!(bare.find(|pair| is_hex(&pair[1])), None);
}

/// The special rules on the slip for Ann's invasion of `world`, which she makes from Aster.
fn special_rules(war: &War, world: &str) -> Vec<&'static str> {
    let invasion = format!("world = '{world}'; allow = 'fought from afar'");
    let pdf = war
        .turn("")
        .step("Ann invade Lance", &invasion)
        .desk()
        .print("--only battle --player Ann");
    let (slip, pack) = (&pdf.pages[0], pack("stellar"));
    assert!(
        slip.has(world) && slip.has("Lance") && slip.has("Horde"),
        "{}",
        slip.text()
    );
    let is_printed = |rule: &&str| {
        let text = pack["kinds"][rule]["battlefield"]
            .as_str()
            .or(pack["starts"][rule]["effect"].as_str());
        // A blank slip may share the page.
        let own = slip.text();
        let own = own.split("BATTLE FOR").next().unwrap();
        squeezed(own).contains(&squeezed(text.unwrap()))
    };
    ["station", "hulk", "S1", "S2", "S6"]
        .into_iter()
        .filter(is_printed)
        .collect()
}

#[test]
fn t14_a_slip_has_the_rules_of_its_own_world_only() {
    let war = stellar().owned("Bo", "Bastion Derelict");
    let starting =
        |home: &str, rule: &str| war.with(home, &format!("kind = 'home'; rule = '{rule}'"));
    assert_eq!(
        special_rules(&starting("Ferrum", "S1"), "Bastion"),
        ["station"]
    );
    assert_eq!(
        special_rules(&starting("Ferrum", "S6"), "Derelict"),
        ["hulk"]
    );
    assert_eq!(special_rules(&starting("Ferrum", "S2"), "Brine"), [""; 0]);
    for rule in ["S1", "S2", "S6"] {
        assert_eq!(special_rules(&starting("Ferrum", rule), "Ferrum"), [rule]);
    }
    assert_eq!(special_rules(&starting("Aster", "S2"), "Brine"), ["S2"]);
    assert_eq!(special_rules(&starting("Aster", "S1"), "Brine"), [""; 0]);
}
