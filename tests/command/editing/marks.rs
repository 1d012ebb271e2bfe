//! Once dealt, a player's letter, colour and shape change only when they are asked to.

use std::collections::BTreeMap;

use warledger::Journal;

use super::{change, open, refuses};
use crate::support::{Desk, FILE};
use crate::war::{War, conquest};

/// Each player's letter, colour and picture, which shows the shape.
pub fn marks(journal: &Journal) -> BTreeMap<String, [String; 3]> {
    let players = journal.position(None).unwrap().overview().players;
    let entry = |player: warledger::PlayerView| {
        let badge = player.badge;
        (player.name, [badge.letter, badge.colour, badge.svg])
    };
    players.into_iter().map(entry).collect()
}

fn marks_on(desk: &Desk) -> BTreeMap<String, [String; 3]> {
    marks(&open(&desk.read(FILE)))
}

fn five() -> War {
    conquest()
        .and("[[player]]; name = 'Bea'; home = 'Tarn'")
        .and("[[player]]; name = 'Eli'; home = 'Nadir'")
}

#[test]
fn a_file_that_gives_no_marks_keeps_those_that_it_was_always_dealt() {
    let dealt = marks(&open(&five().with("Cy", "colour = 'blue'").0));
    let wanted = [
        ("Ann", "A", "#d55e00"),
        ("Bo", "B", "#cc79a7"),
        ("Cy", "C", "#0072b2"),
        ("Bea", "D", "#e6b800"),
        ("Eli", "E", "#6a3d9a"),
    ];
    for (name, letter, colour) in wanted {
        assert_eq!(dealt[name][..2], [letter, colour], "{name}");
    }
}

#[test]
fn nobody_else_s_marks_change() {
    let desk = five().desk();
    for (line, subject) in [
        ("player set Ann --colour red", "Ann"),
        ("player set Bo --letter Z --shape slant", "Bo"),
        ("player add Dee", "Dee"),
        ("player leave Ann", "Ann"),
        ("player add Abe --colour navy", "Abe"),
        ("player set Bo --letter  --shape  --colour ", "Bo"),
    ] {
        let mut before = marks_on(&desk);
        change(&desk, line);
        let mut after = marks_on(&desk);
        for part in 0..2 {
            let mut all: Vec<&String> = after.values().map(|marks| &marks[part]).collect();
            all.sort();
            all.dedup();
            assert_eq!(all.len(), after.len(), "{line} left two alike");
        }
        assert_ne!(before.remove(subject), after.remove(subject), "{line}");
        assert_eq!(before, after, "{line}");
    }
}

#[test]
fn a_renamed_player_keeps_their_letter_and_is_told_so() {
    let desk = conquest().desk();
    let mut wanted = marks_on(&desk);
    assert!(change(&desk, "rename Ann Bea").contains("Bea keeps the letter A"));
    let hers = wanted.remove("Ann").unwrap();
    wanted.insert("Bea".to_owned(), hers);
    assert_eq!(marks_on(&desk), wanted);
}

#[test]
fn a_mark_that_is_taken_is_refused() {
    let desk = conquest().desk();
    refuses(&desk, "player set Cy --colour blue", "Bo has it");
    refuses(&desk, "player set Cy --colour #0173b3", "Bo has it");
    refuses(&desk, "player set Cy --shape Shield", "Ann has it");
    refuses(&desk, "player add Abe --letter a", "Ann has it");
    refuses(&desk, "player set Cy --shape blob", "diamond");
    change(&desk, "player set Bo --colour blue");
}

#[test]
fn no_control_character_gets_into_a_name() {
    let desk = conquest().desk();
    for line in [
        "rename Ann *",
        "rename Tarn *",
        "set name *",
        "player add *",
        "player set Ann --faction *",
        "player set Ann --letter *",
        "player set Ann --war-master *",
        "player set Ann --war-master Oru --relic *",
        "map add H4 --name *",
        "map set Tarn --name *",
    ] {
        for name in ["A\u{202e}", "\u{1b}Z"] {
            refuses(&desk, &line.replace('*', name), "control character");
        }
    }
}

#[test]
fn in_a_new_campaign_a_colour_that_is_typed_in_moves_no_other() {
    let desk = Desk::new();
    desk.ok(&["new", FILE, "--rules", "league", "--players", "Ann,Bo,Cy"]);
    let mut before = marks_on(&desk);
    desk.write(FILE, desk.read(FILE).replace("\"vermilion\"", "'navy'"));
    let mut after = marks_on(&desk);
    assert_ne!(before.remove("Ann"), after.remove("Ann"));
    assert_eq!(before, after);
}
