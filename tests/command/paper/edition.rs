//! `house.edition`: what it changes on paper, and that it changes nothing else.

use std::collections::HashSet;

use serde_json::Value;

use super::{example_text, pack};
use crate::pdf::squeezed;
use crate::support::{Desk, FILE, project};
use crate::war::{War, conquest, stellar};

const NOTICE: &str = "For 10th edition: our own conversion, not play-tested.";
const EVERY_SHEET: &str = "--only map,orders,night,battle,pools,book,blips";
/// Terms of 7th and 8th edition that 10th does not have.
const OLD_TERMS: [&str; 44] = [
    "initiative",
    "hull point",
    "facing",
    "armour value",
    "best armour",
    "its armour",
    "morale",
    "pinning",
    "fearless",
    "stubborn,",
    "has fear",
    "has fleet",
    "rending",
    "fleshbane",
    "armourbane",
    "haywire hits",
    "instant death",
    "eternal warrior",
    "gets hot",
    "it will not die",
    "furious charge",
    "hit & run",
    "outflank",
    "shrouded",
    "master-crafted",
    "penetrating",
    "glancing",
    "ordnance 1",
    "skyfire",
    "warlord trait",
    " relic",
    "planetstrike",
    "stronghold assault",
    "maelstrom",
    "apocalypse",
    "aegis",
    "super-heavy",
    "gargantuan",
    "independent character",
    "assault phase",
    "objective secured",
    "psychic power",
    "scatter",
    "command point",
];

pub(super) fn in_tenth(text: &str) -> String {
    assert!(text.contains("\n[map]"));
    if text.contains("\n[house]\n") {
        text.replacen("\n[house]\n", "\n[house]\nedition = '10th'\n", 1)
    } else {
        text.replacen("\n[map]", "\n[house]\nedition = '10th'\n[map]", 1)
    }
}

/// A campaign of each rule set with pools, War Masters and fog.
fn wars() -> [(&'static str, War); 2] {
    let tank = "armour = [12, 11, 10]; stats = { HP = 3, I = 2 }; traits = [26, 32]";
    let army = "[[player.army]]; name = 'Host'; units = [{ name = 'Mob', kind = 'infantry', points = 90 }]";
    let conquest = conquest()
        .with("Ann", "war_master = { name = 'Oru' }")
        .and(army);
    [
        ("conquest", conquest),
        (
            "stellar",
            stellar().with("Tank", tank).with("Aster", "rule = 'S6'"),
        ),
    ]
    .map(|(name, war)| (name, war.house("fog_of_war = true")))
}

fn with_released_pack(name: &str, campaign: &str) -> Desk {
    let own = campaign.replace(&format!("rules = '{name}'"), "rules = 'pack.toml'");
    let own = own.replace(&format!("rules = \"{name}\""), "rules = 'pack.toml'");
    assert!(own.contains("pack.toml"));
    let desk = Desk::with(own);
    let released = project(&format!("tests/frozen/packs-0.1/{name}.toml"));
    desk.write("pack.toml", std::fs::read(released).unwrap());
    desk
}

fn old_terms_on(desk: &Desk) -> Vec<&'static str> {
    let pages = desk.print(EVERY_SHEET).pages;
    let runs = pages.iter().flat_map(|page| &page.runs);
    let words: Vec<&str> = runs.flat_map(|run| run.text.split_whitespace()).collect();
    let text = words.join(" ").to_lowercase();
    OLD_TERMS
        .into_iter()
        .filter(|term| text.contains(term))
        .collect()
}

#[test]
fn g10_eleventh_edition_has_tenths_words_but_for_those_that_changed() {
    let gone = [
        "10th edition",
        "Tank Shock",
        "Grenade Stratagem",
        "over 9”",
        "Hidden damage",
        "core mission",
    ];
    // Only 11th has the first three, and it takes the last from 10th.
    let wanted = [
        "Crushing Impact",
        "over 8”",
        "Secret damage",
        "Has Infiltrators and Scouts 6”",
    ];
    for (name, war) in wars() {
        let campaign = in_tenth(&war.0).replace("'10th'", "'11th'");
        for desk in [Desk::with(&campaign), with_released_pack(name, &campaign)] {
            let pages = desk.print(EVERY_SHEET).pages;
            let runs = pages.iter().flat_map(|page| &page.runs);
            let text = squeezed(&runs.map(|run| run.text.as_str()).collect::<String>());
            let has = |words: &&str| text.contains(&squeezed(words));
            assert_eq!(gone.into_iter().find(has), None, "{name}");
            assert_eq!(wanted.into_iter().find(|words| !has(words)), None, "{name}");
        }
    }
}

#[test]
fn g10_no_sheet_has_a_term_that_the_edition_lacks() {
    for (name, war) in wars() {
        assert!(old_terms_on(&war.desk()).len() > 30);
        let tenth = in_tenth(&war.0);
        assert_eq!(old_terms_on(&Desk::with(&tenth)), [""; 0], "{name}");
        assert_eq!(
            old_terms_on(&with_released_pack(name, &tenth)),
            [""; 0],
            "released {name}"
        );
    }
}

#[test]
fn g10_switching_the_edition_changes_no_standing() {
    let standing = |desk: Desk| {
        desk.ok(&["check", FILE]);
        let mut status = desk.status();
        // The one thing there that is printed from the edition.
        for game in status["games"].as_array_mut().unwrap() {
            game["mission"] = Value::Null;
        }
        status
    };
    for name in ["conquest", "stellar"] {
        let text = example_text(name);
        let last_turn = text
            .rfind("[[turn.step]]")
            .and_then(|step| text[..step].rfind("\n[[turn]]\n"))
            .unwrap();
        let (earlier, later) = text.split_at(last_turn + "\n[[turn]]\n".len());
        let midway = format!("{earlier}house.edition = '10th'\n{later}");
        let original = standing(Desk::with(&text));
        assert!(original["turn"].as_u64().unwrap() > 2);
        assert_eq!(standing(Desk::with(in_tenth(&text))), original);
        assert_eq!(standing(Desk::with(midway)), original);
        assert_eq!(standing(with_released_pack(name, &text)), original);
        assert_eq!(
            standing(with_released_pack(name, &in_tenth(&text))),
            original
        );
    }
}

#[test]
fn every_row_is_converted_and_none_is_a_twin() {
    let mut rows = 0;
    for name in ["armies", "conquest"] {
        let converted = pack(&format!("10th/{name}"));
        for (key, chart) in pack(name)["charts"].as_object().unwrap() {
            let mut effects = HashSet::new();
            for roll in chart["rows"].as_object().unwrap().keys() {
                let row = converted["charts"][key]["rows"][roll].as_object().unwrap();
                let effect = row["effect"].as_str().unwrap();
                assert!(!effect.is_empty() && effects.insert(effect), "{key} {roll}");
                let is_printed =
                    |key: &String| ["effect", "changes", "cancels"].contains(&key.as_str());
                assert!(
                    row.keys().all(is_printed),
                    "{key} {roll} changes the ledger"
                );
                rows += usize::from(name == "armies");
            }
        }
    }
    assert_eq!(rows, 162);
}

#[test]
fn the_paper_says_which_edition_it_is_for() {
    let [(_, conquest), (_, stellar)] = wars();
    for only in ["rules", "tables", "blips"] {
        let print = |text: &str| Desk::with(text).print(&format!("--only {only}"));
        assert!(print(&in_tenth(&stellar.0)).has(NOTICE), "{only}");
        assert!(!print(&stellar.0).has(NOTICE), "{only}");
    }
    let seventh = "The unit charts are for 7th edition";
    assert!(conquest.desk().print("--only tables").has(seventh));
    assert!(
        !crate::war::conquest()
            .desk()
            .print("--only rules,tables")
            .has(seventh)
    );
}

#[test]
fn a_clubs_own_words_are_not_converted() {
    let house = "edition = '10th'; charts.unit.rows.22.effect = 'Falls from the sky.'; charts.unit.rows.32.name = 'Dour'";
    let tables = stellar().house(house).desk().print("--only tables");
    assert!(tables.has("Paratroopers Falls from the sky."));
    assert!(tables.has("Dour Passes every Battle-shock test."));

    let desk = with_released_pack("stellar", &stellar().house("edition = '10th'").0);
    desk.write(
        "pack.toml",
        desk.read("pack.toml")
            .replace("Has Hatred.", "Hates them all."),
    );
    let tables = desk.print("--only tables");
    assert!(tables.has("Hates them all.") && tables.has("Has Infiltrators and Scouts"));
}

#[test]
fn a11_a13_rolls_improve_downward_and_a_nerve_injury_takes_feel_no_pain() {
    let captain = "stats = { WS = '3+', BS = '2+', Ld = '6+', FNP = '5+' }; traits = [35]; injuries = [41, 46, 52]";
    let war = stellar().with("Captain", captain);
    for text in [war.0.clone(), in_tenth(&war.0)] {
        let pools = Desk::with(text).print("--only pools");
        for stat in ["WS2+", "BS4+", "Ld8+", "5+ → none"] {
            assert!(pools.has(stat), "no {stat} in {}", pools.text());
        }
        assert!(!pools.has("FNP5+"));
    }
}

#[test]
fn the_pool_sheet_applies_the_editions_own_changes() {
    let war = stellar().with(
        "Tank",
        "stats = { T = 9, W = 10, HP = 3 }; traits = [26, 32]",
    );
    let original = war.desk().print("--only pools");
    assert!(original.has("T9 W10 HP4"), "{}", original.text());
    let tenth = Desk::with(in_tenth(&war.0)).print("--only pools");
    assert!(
        tenth.has("T10 W13") && !tenth.has("HP4"),
        "{}",
        tenth.text()
    );
}

#[test]
fn f3_a_sweep_counts_down_from_a_roll_to_beat() {
    let war = stellar()
        .with("Squad", "stats = { Ld = '6+' }")
        .house("edition = '10th'; fog_of_war = true");
    assert!(war.desk().print("--only blips").has("2d6 + 8"));
}

#[test]
fn each_cell_of_the_table_has_a_card_of_its_own() {
    let tables = conquest()
        .house("edition = '10th'")
        .desk()
        .print("--only tables");
    let cards = pack("missions");
    let cards = cards["mission_cards"].as_object().unwrap();
    assert_eq!(cards.len(), 9);
    for card in cards.values() {
        assert!(tables.has(card["scoring"].as_str().unwrap()));
    }
    let text = squeezed(&tables.text()).to_lowercase();
    for attacking in ["spearhead", "orbitaldrop", "infiltration"] {
        for defending in ["holdtheline", "fortify", "counter-attack"] {
            assert_eq!(
                text.matches(&format!("{attacking}v.{defending}")).count(),
                1
            );
        }
    }
}

#[test]
fn a_club_names_one_of_our_missions_or_writes_its_own() {
    let house = "missions.Spearhead.Fortify = 'Dead Ground'; missions.Infiltration.Fortify = 'Pit'; \
        mission_cards.Pit = { attacker = [{ edge = 'top', depth = 9 }], defender = [{ centre = [30, 30], radius = 8 }], scoring = 'Last one standing.' }";
    let war = conquest().house(house);
    let tables = war.desk().print("--only tables");
    assert!(tables.has("The sentries stopped answering") && tables.has("Last one standing."));
    assert!(!tables.has("Broken Bridge"));
    war.swap("radius = 8", "radius = 20")
        .refused("does not fit on a table of 60 by 44");
    war.swap("depth = 9", "depth = 0")
        .refused("has no room in it");
    war.swap(", depth = 9", "").refused("a zone needs");
}

#[test]
fn c15_the_rules_sheet_gives_the_sequence_in_force() {
    let rules = |house: &str| conquest().house(house).desk().print("--only rules");
    let usual = rules("");
    let one_each = rules("games = 'one-each'; victory_points = false; turns = 6");
    for (words, is_usual) in [
        ("Go down the turn order", false),
        ("you may claim twice", false),
        ("before the next begins", true),
        ("or more victory points", true),
    ] {
        assert_eq!(usual.has(words), is_usual, "{words}");
        assert_eq!(one_each.has(words), !is_usual, "{words}");
    }
}

#[test]
fn new_writes_the_edition_and_import_remarks_on_a_list_of_another() {
    let remark = |edition: &str, list: &str| {
        let desk = Desk::new();
        desk.ok(&[
            "new",
            FILE,
            "--rules",
            "stellar",
            "--players",
            "Ann,Bo",
            "--edition",
            edition,
        ]);
        let list = project(&format!("tests/lists/{list}"));
        let import = [
            "import",
            FILE,
            list.to_str().unwrap(),
            "--player",
            "Ann",
            "--army",
            "First",
        ];
        desk.ok(&import).err
    };
    assert!(remark("original", "app.txt").contains("house.edition 10th"));
    assert!(remark("10th", "battlescribe-1.15.ros").contains("house.edition original"));
    for (edition, list) in [
        ("10th", "app.txt"),
        ("original", "battlescribe-1.15.ros"),
        ("10th", "plain.csv"),
    ] {
        assert!(!remark(edition, list).contains("edition"), "{list}");
    }
}

#[test]
fn a_released_pack_prints_no_target_that_was_dropped() {
    let war = conquest().house("victory_points = false");
    let rules = with_released_pack("conquest", &war.0).print("--only rules");
    assert!(rules.has("No score ends the campaign.") && rules.has("The highest score wins."));
    assert!(!rules.has("or more victory points"));
}
