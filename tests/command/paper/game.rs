//! One game's pack.

use crate::support::FILE;
use crate::war::{War, conquest, stellar};

const IRON_GATE: &str = "The wall has stood for a thousand years";

fn led() -> War {
    conquest()
        .house("edition = '10th'")
        .with("Ann", "war_master = { name = 'Oru', traits = [23] }")
        .with("Cy", "war_master = { name = 'Ilveth' }")
        .owned("Bo", "Sable Kiln")
}

fn invasion() -> War {
    stellar()
        .with("Squad", "traits = [22]")
        .with("Mob", "out = 1")
        .turn("")
        .step(
            "Ann invade Lance",
            "world = 'Brine'; mission = 'The Iron Gate'",
        )
}

#[test]
fn a_declared_attack_has_its_slip_bonuses_war_master_and_mission() {
    let desk = led().phase("Ann>Bo Bo>Cy Cy").desk();
    for players in ["Ann,Bo", "bo,ann"] {
        let pack = desk.print(&format!("--game {players}"));
        for words in [
            "Oru",
            "Their unit has Fights First.",
            "Deadly Demise",
            IRON_GATE,
        ] {
            assert!(pack.has(words), "no {words} in {}", pack.text());
        }
        assert!(!pack.has("Ilveth") && !pack.has("Broken Bridge"));
        assert_eq!(pack.pages.len(), 1);
    }
}

#[test]
fn a_pack_gives_no_secret_orders_away() {
    let pack = led().orders("Ann>Bo Bo>Cy").desk().print("--game Ann,Bo");
    assert!(pack.has("Oru") && !pack.has("Iron Gate"));
    assert_eq!(pack.pages.len(), 1);
}

#[test]
fn a_declared_battle_lists_both_armies_and_no_other() {
    let pack = invasion().desk().print("--game Ann,Bo");
    for words in ["Squad", "Paratroopers", "Mob", "Sits out", IRON_GATE] {
        assert!(pack.has(words), "no {words} in {}", pack.text());
    }
    assert!(!pack.has("Scouts") && !pack.has("Runts") && !pack.has("Blip list"));
}

#[test]
fn with_fog_each_side_has_a_list_and_on_request_its_counters() {
    let plain = invasion().desk();
    let foggy = invasion().house("fog_of_war = true").desk();
    let without_fog = plain.print("--game Ann,Bo").pages.len();
    let with_lists = foggy.print("--game Ann,Bo");
    assert_eq!(with_lists.pages.len(), without_fog + 2);
    assert!(!with_lists.has("Scouts"));
    assert_eq!(
        foggy.print("--game Ann,Bo --all").pages.len(),
        without_fog + 4
    );
    let blips = |more: &str| {
        plain
            .kit(&format!("blips {FILE} --game Ann,Bo {more}"))
            .pages
            .len()
    };
    assert_eq!(
        [blips(""), blips("--all")],
        [without_fog + 2, without_fog + 4]
    );
}

#[test]
fn a_pack_has_a_file_of_its_own_and_two_players() {
    let desk = invasion().desk();
    desk.ok(&["print", FILE, "--game", "Ann, Bo"]);
    assert!(desk.path("campaign-turn-1-ann-bo.pdf").exists());
    for (players, words) in [
        ("Ann", "two different"),
        ("Ann,ann", "two different"),
        ("Ann,Bob", "\"Bo\""),
    ] {
        assert!(
            desk.refused(&["print", FILE, "--game", players])
                .contains(words)
        );
    }
    let said = desk.refused(&["print", FILE, "--game", "Ann,Bo", "--only", "map"]);
    assert!(said.contains("has no map"));
}

#[test]
fn players_with_no_pools_share_a_page_of_blip_lists() {
    let pack = conquest()
        .house("fog_of_war = true")
        .desk()
        .print("--game Ann,Bo");
    assert_eq!(pack.pages.len(), 2);
    assert!(pack.pages[1].has("Ann") && pack.pages[1].has("Bo"));
}
