//! A new name changes nothing else.

use std::sync::Arc;

use warledger::{Dice, Edit, Journal, NameKind, NoFolder, Source};

use super::{change, refuses};
use crate::support::{FILE, files_in};
use crate::war::{conquest, shows, stellar};

#[test]
fn everything_in_every_example_can_be_renamed() {
    for path in [
        files_in("campaigns", "toml"),
        files_in("tests/frozen/format-1", "toml"),
    ]
    .concat()
    {
        let text = std::fs::read_to_string(&path).unwrap();
        let mut journal =
            Journal::open(Source::new("war.toml", &text), Arc::new(NoFolder)).unwrap();
        let before = journal.position(None).unwrap().status_json();
        let status: serde_json::Value = serde_json::from_str(&before).unwrap();
        let name = |value: &serde_json::Value| value["name"].as_str().unwrap().to_owned();
        let player = &status["players"][0];
        let mut things = vec![];
        for army in player["armies"].as_array().unwrap() {
            let units = army["units"].as_array().unwrap().iter();
            let veterans =
                units.filter(|unit| unit["traits"] != serde_json::json!([]) || unit["out"] != 0);
            things.extend(
                veterans
                    .take(3)
                    .map(|unit| (name(unit), NameKind::Unit, Some(name(player)))),
            );
            things.push((name(army), NameKind::Army, Some(name(player))));
        }
        let worlds = player["worlds"].as_array().unwrap().iter().take(3);
        things.extend(worlds.map(|hex| (hex.as_str().unwrap().to_owned(), NameKind::World, None)));
        things.push((name(player), NameKind::Player, None));
        for (old, what, player) in things {
            let rename = Edit::Rename {
                new: format!("{old}¤ ¤"),
                old,
                what: Some(what),
                player,
            };
            journal = journal
                .edit(&rename, false, &mut Dice::seeded(1))
                .unwrap()
                .journal()
                .clone();
        }
        assert_eq!(
            journal.check().unwrap().status_json().replace("¤ ¤", ""),
            before,
            "{path:?}"
        );
        let comments = |text: &str| {
            text.lines()
                .filter(|line| line.starts_with('#'))
                .collect::<String>()
        };
        assert_eq!(comments(journal.text()), comments(&text));
    }
}

#[test]
fn a_name_that_two_things_have_must_be_settled_and_a_taken_one_is_refused() {
    let desk = stellar()
        .swap("'Horde'", "'Lance'")
        .swap("'Corvid'", "'Ann'")
        .desk();
    refuses(&desk, "rename Ann Annika", "--what: player or world");
    refuses(&desk, "rename Lance Spear", "--player: Ann or Bo");
    refuses(&desk, "rename Bo ann", "taken");
    refuses(&desk, "rename Squad Tank", "taken");
    refuses(&desk, "rename Brine F1", "taken");
    refuses(&desk, "rename Sqad X", "Squad");
    change(&desk, "rename Lance Spear --player Bo");
    change(&desk, "rename Ann Annika --what player");
    shows(&desk, "Bo.Spear.at = 'F1'; Annika.Lance.at = 'A1'");
}

#[test]
fn a_unit_may_take_the_name_of_an_opponent_that_it_fought() {
    let entries = "{ name = 'Squad', earned = true, rolls = [11], note = 'Squad held' }, { name = 'Mob', fate = 'destroyed' }";
    let desk = stellar().battle(entries).gives("turn = 2").desk();
    change(&desk, "rename Squad Mob");
    shows(
        &desk,
        "Ann.Mob = { traits = [11], out = 0 }; Bo.Mob.out = 1",
    );
    assert!(desk.read(FILE).contains("Squad held"));
    change(&desk, "rename Mob Rabble --player Bo");
    shows(&desk, "Ann.Mob.traits = [11]; Bo.Rabble.out = 1");
}

#[test]
fn a_war_master_s_successors_take_the_new_name() {
    let fight = |name: &str, keys: &str| {
        format!("result = 'drawn'; units = [{{ name = '{name}', {keys} }}]")
    };
    let war = conquest()
        .with("Ann", "war_master = 'Oru'")
        .phase("Ann>Bo Bo Cy")
        .step(
            "Ann attack",
            &fight("Oru", "fate = 'destroyed', rolls = [11]"),
        );
    let war = war
        .phase("Ann>Bo Bo Cy")
        .step("Ann attack", &fight("Oru II", "rolls = [11]"));
    let desk = war.gives("Ann.war_master.name = 'Oru II'").desk();
    change(&desk, "rename Oru Voll");
    shows(
        &desk,
        "Ann.war_master = { name = 'Voll II', traits = [11] }",
    );
}

#[test]
fn an_army_that_the_file_does_not_declare_can_be_renamed() {
    let desk = stellar()
        .and("[[player]]; name = 'Cy'; home = 'Corvid'")
        .turn("")
        .step("Cy move Second", "path = ['D1']")
        .gives("turn = 2")
        .desk();
    change(&desk, "rename Second Rearguard");
    shows(&desk, "Cy.Rearguard.at = 'D1'; Cy.First.at = 'C1'");
}
