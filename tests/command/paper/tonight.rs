//! A night's sheets hold what tonight needs, and a player's form what is theirs.

use super::{HOME_PAPERS, TEN_PLAYERS, pack};
use crate::pdf::Pdf;
use crate::support::{Desk, FILE};
use crate::war::{War, conquest, stellar};

const LONG_NAME: &str = "Bartholomew Quillfeather";

/// The kit of the turn after those in the file.
fn next_kit(war: &War, options: &str) -> Pdf {
    let desk = war.desk();
    desk.ok(&["resolve", FILE, "--seed", "1"]);
    desk.print(options)
}

fn form_of(war: &War, player: &str) -> Pdf {
    next_kit(war, &format!("--only orders --player {player}"))
}

#[test]
fn the_night_sheet_has_no_rule_that_the_book_has() {
    for (name, war) in [("conquest", conquest()), ("stellar", stellar())] {
        let (night, rules) = (war.desk().print("--only night"), pack(name));
        for key in ["claim", "capture", "earn", "after_unit", "again"] {
            let reminder = rules["reminders"][key].as_str();
            let opening = reminder.and_then(|text| text.get(..30));
            assert!(opening.is_none_or(|words| !night.has(words)), "{key}");
        }
        assert_eq!(night.has("REPLACE OR UPGRADE"), name == "stellar");
    }
}

#[test]
fn ten_long_names_are_whole_on_one_night_sheet() {
    let names: Vec<String> = (TEN_PLAYERS.split(','))
        .map(|name| format!("{name} Featherstonehaugh"))
        .collect();
    let desk = Desk::new();
    let new = ["new", FILE, "--rules", "conquest", "--games", "one-each"];
    desk.ok(&[&new[..], &["--seed", "1", "--players", &names.join(",")]].concat());
    for paper in HOME_PAPERS {
        let night = desk.print(&format!("--only night --paper {paper}"));
        assert_eq!(night.pages.len(), 1, "{paper}");
        assert!(names.iter().all(|name| night.has(name)), "{paper}");
    }
    let two = Desk::with(conquest().0.replace("'Bo'", &format!("'{LONG_NAME}'")));
    assert!(two.print("--only night").has(LONG_NAME));
}

#[test]
fn a_form_has_only_its_players_bonuses() {
    let bonus = &pack("conquest")["kinds"]["forge"]["bonus"];
    let effect = bonus["effect"].as_str().unwrap();
    let war = conquest()
        .house("kinds.forge.bonus.worlds = 1")
        .owned("Ann", "Anvil");
    assert!(form_of(&war, "Ann").has(effect));
    assert!(!form_of(&war, "Bo").has(bonus["name"].as_str().unwrap()));
    assert!(next_kit(&war, "--only night").has(effect));
}

#[test]
fn an_odd_half_page_is_a_spare_form() {
    let three = conquest().desk().print("--only orders");
    assert_eq!(three.pages.len(), 2);
    assert!(three.pages[1].has("SPARE ORDERS") && !three.pages[0].has("SPARE"));
    assert!(!form_of(&conquest(), "Ann").has("SPARE"));
}

#[test]
fn c17_the_paper_counts_byes_and_asks_no_duty() {
    let usual = conquest().with("Cy", "war_master = { name = 'Oru' }");
    let war = usual
        .house("games = 'one-each'; byes = 'rotate'; war_master_duty = false")
        .phase("Ann>Bo Bo Cy")
        .swap("war_master = 'attack', ", "")
        .step("Ann attack", "result = 'drawn'");
    let night = next_kit(&war, "--only night");
    let page = &night.pages[0];
    // Each has a throne world's 4 VP.
    for (player, byes) in [("Ann", "0"), ("Bo", "0"), ("Cy", "1")] {
        let row = page.row_of(page.run(player)).join(" ");
        assert!(row.contains(&format!("{player} {byes} 4")), "{row}");
    }
    assert!(night.has("whoever has had fewest"));
    let form = form_of(&war, "Cy");
    assert!(form.has("I have had 1 bye") && form.has("fights in every game"));
    assert!(!form.has("leads my attack") && form_of(&usual, "Cy").has("leads my attack"));
}

#[test]
fn c18_a_held_score_is_not_added_up() {
    let played = |war: War| war.phase("Ann Bo Cy").phase("Ann Bo Cy");
    let held = played(conquest().house("scoring = 'held'"));
    assert!(form_of(&held, "Ann").has("My score is 4 VP, by the worlds that I hold now"));
    assert!(!next_kit(&held, "--only night").has("adds the VP"));
    let added = played(conquest());
    assert!(form_of(&added, "Ann").has("My score is 8 VP, and my worlds add 4"));
    assert!(next_kit(&added, "--only night").has("adds the VP"));
}

#[test]
fn c19_a_postponed_game_has_its_slip_in_the_next_kit() {
    let war = conquest()
        .phase("Ann>Bo Bo Cy")
        .step("Ann attack", "result = 'postponed'");
    let kit = next_kit(&war, "");
    let slips = kit.pages.iter().filter(|page| page.has("BATTLE SLIP"));
    let slips: Vec<_> = slips.collect();
    assert!(matches!(slips[..], [slip] if slip.has("postponed from phase 1") && slip.has("Bo")));
    assert!(next_kit(&war, "--only night").has("Postponed from phase 1"));
    for (player, is_owed) in [("Ann", true), ("Bo", true), ("Cy", false)] {
        assert_eq!(form_of(&war, player).has("Still to play"), is_owed);
    }
    assert!(!conquest().desk().print("").has("BATTLE SLIP"));
}

#[test]
fn g11_one_who_comes_back_is_on_the_night_sheet_and_has_a_form() {
    let away = conquest()
        .with("Cy", "leaves = 2; returns = 3")
        .phase("Ann Bo Cy");
    assert!(!next_kit(&away, "--only night,orders").has("Cy"));
    let back = away.phase("Ann Bo");
    assert!(next_kit(&back, "--only night").has("Cy came back"));
    assert!(form_of(&back, "Cy").has("I am back"));
}

#[test]
fn a_blank_slip_has_fourteen_rows_a_side() {
    for paper in HOME_PAPERS {
        let slips = stellar()
            .desk()
            .print(&format!("--only battle --paper {paper}"));
        let page = &slips.pages[0];
        assert_eq!(page.text().matches("BATTLE FOR").count(), 2);
        // Two slips, of two sides, with three boxes in a row.
        assert!(page.outlines(4.0).len() >= 2 * 2 * 14 * 3, "{paper}");
    }
}
