//! Before play, every change goes into the set-up.

use serde_json::json;

use super::{change, parsed, refuses};
use crate::support::{Desk, FILE};
use crate::war::{conquest, shows, stellar};

#[test]
fn settings_are_written_whatever_form_their_tables_have() {
    let forms = [
        "",
        "house.turns = 3\n",
        "house = { turns = 3 }\n",
        "[House]\nturns = 3 # ours\n",
    ];
    for form in forms {
        let desk = conquest().swap("[map]", &format!("{form}[map]")).desk();
        for line in [
            "set house.turns 8",
            "set house.kinds.plain.score 1",
            "set house.attacking Spearhead,Infiltration,Orbital~drop",
            "set print.paper letter",
            "set name The~\"Long\"~War",
            "set story Once.",
        ] {
            change(&desk, line);
        }
        shows(
            &desk,
            "expected_end = 8; open = false; name = 'The \"Long\" War'",
        );
        assert_eq!(parsed(&desk)["print"]["paper"], "letter");
        assert_eq!(desk.read(FILE).contains("# ours"), form.contains("# ours"));
        change(&desk, "set house.turns --unset");
        assert!(!desk.read(FILE).contains("turns"), "{}", desk.read(FILE));
    }
}

#[test]
fn a_change_that_cannot_be_made_says_why_and_writes_nothing() {
    let desk = conquest().desk();
    for (line, words) in [
        ("set house.trns 3", "turns"),
        ("set house.trns --unset", "house.turns"),
        ("set turns 3", "house.turns"),
        ("set house.turns lots", "lots"),
        ("set print.paper a9", "a9"),
        ("player add ann", "taken"),
        ("player add Dee --home Orison", "owned by Ann"),
        ("player add Dee --colour plaid", "not a colour"),
        ("player set Ann --letter ABC", "one or two"),
        ("player set Ann", "nothing was given"),
        ("player leave Zed", "no player"),
        ("map add C1", "there already"),
        ("map add F9 --name Orison", "taken"),
        ("map add F9 --kind lava", "lava"),
        ("map set Orison --kind forge", "kind is fixed"),
        ("map link Orison C1", "both ends"),
        ("map move Anvil C1", "there already"),
        ("map remove Orison", "Ann's home"),
    ] {
        refuses(&desk, line, words);
    }
    assert!(!desk.path("campaign.toml.history").exists());
}

#[test]
fn a_dry_run_writes_nothing() {
    let desk = conquest().desk();
    let before = desk.read(FILE);
    assert!(change(&desk, "player add Dee --dry-run").contains("Dee joins"));
    assert_eq!(desk.read(FILE), before);
}

#[test]
fn a_player_who_has_not_played_is_removed() {
    let desk = conquest().owned("Bo", "Sable").desk();
    change(&desk, "player leave Bo");
    assert!(!desk.read(FILE).contains("Bo"));
    refuses(&desk, "player leave Cy", "needs two");
}

#[test]
fn lanes_homes_and_armies_follow_a_move_and_go_with_a_removal() {
    let desk = stellar()
        .swap("home = 'Aster'", "home = 'A1'")
        .with("Shield", "at = 'C1'")
        .desk();
    change(&desk, "map move Aster H7");
    shows(&desk, "Ann.worlds = ['H7']; Ann.Lance.at = 'H7'");
    assert_eq!(parsed(&desk)["map"]["lanes"][0], json!(["H7", "B1"]));
    change(&desk, "map remove Corvid");
    shows(&desk, "Ann.Shield.at = 'H7'");
    assert!(!desk.read(FILE).contains("C1"));
}

#[test]
fn linking_and_unlinking_undo_each_other() {
    for (war, pair) in [(conquest(), "Orison Gaunt"), (stellar(), "Aster Ferrum")] {
        let desk = war.desk();
        let lists = |desk: &Desk| {
            ["lanes", "link", "unlink"]
                .map(|key| parsed(desk)["map"][key].as_array().map_or(0, Vec::len))
        };
        let before = lists(&desk);
        change(&desk, &format!("map link {pair}"));
        assert_eq!(
            lists(&desk).iter().sum::<usize>(),
            before.iter().sum::<usize>() + 1
        );
        assert!(change(&desk, &format!("map link {pair}")).contains("already"));
        change(&desk, &format!("map unlink {pair}"));
        assert_eq!(lists(&desk), before);
    }
}

#[test]
fn a_drawn_shape_is_filled_fairly() {
    for rules in ["conquest", "stellar"] {
        let hexes = "ABCDEFG"
            .chars()
            .flat_map(|column| (1..=6).map(move |row| format!("{{ at = '{column}{row}' }}")));
        let spaces = hexes.collect::<Vec<_>>().join(", ");
        let players = "[{ name = 'Ann', home = 'A1' }, { name = 'Bo', home = 'A2' }, { name = 'Cy', home = 'A3' }]";
        let desk = Desk::with(format!(
            "format = 1\nname = 'Drawn'\nrules = '{rules}'\nmap.spaces = [{spaces}]\nplayer = {players}\n"
        ));
        let said = change(&desk, "map fill --seed 1");
        assert!(said.contains("The map is fair"), "{said}");
        let file = parsed(&desk);
        let spaces = file["map"]["spaces"].as_array().unwrap();
        assert!(
            spaces
                .iter()
                .all(|space| space["name"].is_string() || space["kind"] == "void")
        );
        let with_rule = spaces
            .iter()
            .filter(|space| space["rule"].is_string())
            .count();
        assert_eq!(with_rule, if rules == "stellar" { 3 } else { 0 });
        change(&desk, "map add K9");
        refuses(&desk, "map fill", "in pieces");
    }
}
