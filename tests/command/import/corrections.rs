//! Putting guesses right before anything is written, and what an import warns of.

use warledger::{ArmyList, Correction};

use super::*;

const TYPED: &str = "Captain Oru - 100pts\nRhino Riders - 90pts\n";

#[test]
fn a_correction_ends_a_guess_and_a_bad_one_changes_nothing() {
    let mut list = ArmyList::read("list", TYPED.as_bytes()).unwrap();
    let before = list.units();
    assert!(before[1].kind_guessed && before[1].models_guessed);
    let mut correction = Correction::default();
    correction.kind = Some("Other".into());
    correction.models = Some(0);
    assert!(
        list.correct(1, &correction)
            .unwrap_err()
            .message
            .contains("0 models")
    );
    assert_eq!(list.units(), before);
    correction.models = Some(3);
    assert!(list.correct(2, &correction).is_err());
    list.correct(1, &correction).unwrap();
    assert_eq!(
        serde_json::to_value(&list.units()[1]).unwrap(),
        json!({ "name": "Rhino Riders", "kind": "other", "kind_guessed": false, "models": 3, "models_guessed": false,
            "points": 90, "wargear": "", "dropped": false, "in_doubt": false })
    );
}

#[test]
#[cfg(unix)]
fn the_menu_offers_to_correct_guesses_before_it_writes() {
    let desk = Desk::with(STELLAR);
    desk.write("list.txt", TYPED);
    let mut terminal = crate::terminal::Terminal::start(&desk, &[FILE]);
    for (question, keys) in [
        ("", "import\r"),
        ("Whose list", "Ann\r"),
        ("which army", "First\r"),
        ("list file", "list.txt\r"),
        ("Correct a unit", "Rhino\r"),
        ("Rhino Riders", "correct\r"),
        ("Kind of Rhino Riders", "other\r"),
        ("Models", "3\r"),
        ("Points", "95\r"),
    ] {
        terminal.press(question, keys);
    }
    assert_eq!(desk.read(FILE), STELLAR);
    terminal.press("Correct a unit", "\r");
    terminal.question("");
    let wanted = json!({ "kind": "other", "models": 3, "points": 95 });
    crate::support::compare(&wanted, &desk.status()["Ann"]["Rhino Riders"], "the unit");
    assert!(!desk.read(FILE).contains("tank"));
}

#[test]
fn a_lone_character_in_both_pools_gets_a_warning() {
    let desk = Desk::with(STELLAR);
    desk.ok(&import(&desk, LANCE, &FIRST));
    let said = desk.ok(&import(&desk, LANCE, &["--army", "Second"])).err;
    assert!(said.contains("Oru is in Ann's First too"), "{said}");
    assert_eq!(said.matches("warning").count(), 1);
}

#[test]
fn replacing_in_play_lists_the_changes_names_the_lock_and_logs_one_line() {
    let desk = Desk::with(STELLAR);
    let replace = |rows: &str| {
        desk.write("list.csv", format!("Name,Kind,Points,Wargear\n{rows}"));
        desk.ok(&[
            "import",
            FILE,
            "list.csv",
            "--player",
            "Ann",
            "--army",
            "First",
            "--replace",
        ])
    };
    replace("Oru,character,100,Maul\nWardens,infantry,200,Rifles");
    desk.write(FILE, desk.read(FILE) + "\n[[turn]]\n[[turn.step]]\nplayer = \"Ann\"\ndo = \"adjust\"\nreason = \"a prize\"\nscore = 1\n");
    desk.ok(&["resolve", FILE]);
    let ran = replace("Oru,character,110,Sword\nWardens,infantry,190,Rifles");
    let oru = "Oru is brought up to date from the list: points from 100 to 110; wargear from \"Maul\" to \"Sword\".";
    assert!(
        ran.out.contains(oru) && ran.out.contains("points from 200 to 190."),
        "{}",
        ran.out
    );
    assert!(
        ran.err.contains("wargear is locked") && !ran.err.contains("Wardens"),
        "{}",
        ran.err
    );
    let log = desk.ok(&["log", FILE]).out;
    assert_eq!(log.matches("imported from").count(), 1, "{log}");
    assert!(!log.contains("Oru"), "{log}");
}
