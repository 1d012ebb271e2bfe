//! Nothing in doubt is written, and what is not in doubt is right.

use warledger::ArmyList;

use super::*;
use crate::support::compare;

const ENDS_IN_A_SUM: &str = "Warden Lord - 100pts\n10 Gate Wardens - 160pts\nÖsszesen - 260pts\n";

fn import_text<'a>(desk: &Desk, list: impl AsRef<[u8]>, more: &[&'a str]) -> Vec<&'a str> {
    desk.write("list.txt", list);
    let args = ["import", FILE, "list.txt", "--player", "Ann"];
    [&args[..], &FIRST, more].concat()
}

fn read(text: &str) -> ArmyList {
    ArmyList::read("list", text.as_bytes()).unwrap()
}

#[test]
fn a_list_in_doubt_is_shown_and_then_accepted_or_cut() {
    let desk = Desk::with(STELLAR);
    let ran = desk.run(&import_text(&desk, ENDS_IN_A_SUM, &[]));
    assert_eq!((ran.code, desk.read(FILE).as_str()), (Some(1), STELLAR));
    assert!(ran.out.contains("3 units, 520 points"), "{}", ran.out);
    for said in ["list.txt:3", "--drop", "--accept"] {
        assert!(ran.err.contains(said), "{}", ran.err);
    }
    let misspelt = import_text(&desk, ENDS_IN_A_SUM, &["--drop", "Oszesen"]);
    assert!(desk.refused(&misspelt).contains("Összesen"));

    for (flags, points) in [(&["--accept"][..], 520), (&["--drop", "összesen"], 260)] {
        let desk = Desk::with(STELLAR);
        desk.ok(&import_text(&desk, ENDS_IN_A_SUM, flags));
        assert_eq!(desk.status()["Ann"]["First"]["points"], points);
    }
}

#[test]
fn dropping_a_row_settles_only_what_it_explains() {
    let list = "Warden Lord - 100pts\nReserve - 45pts\n10 Gate Wardens - 160pts\nTotal: 260\n";
    let desk = Desk::with(STELLAR);
    let said = desk.refused(&import_text(&desk, list, &["--drop", "Warden Lord"]));
    assert!(said.contains("says 260 points, but its units add up to 205"));
    desk.ok(&import_text(&desk, list, &["--drop", "Reserve"]));

    // A list that proves itself may lose any row.
    let desk = Desk::with(STELLAR);
    let proved = list.replace("260", "305");
    desk.ok(&import_text(&desk, proved, &["--drop", "Warden Lord"]));
    assert_eq!(desk.status()["Ann"]["First"]["points"], 205);
}

#[test]
fn a_guessed_encoding_is_a_doubt_only_where_a_name_rests_on_it() {
    let desk = Desk::with(STELLAR);
    let excel = b"Name;Points\r\nKh\xe2rn;100\r\n";
    assert!(
        desk.refused(&import_text(&desk, excel, &[]))
            .contains("UTF-8")
    );
    let ran = desk.ok(&import_text(
        &desk,
        b"Arm\xe9e\r\nName;Points\r\nKarn;100\r\n",
        &[],
    ));
    assert_eq!(ran.err, "");
}

#[test]
fn layouts_that_could_be_misread_are_in_doubt() {
    for list in [
        "Captain - 100pts\nWardens - 150pts each",
        "Captain - 100pts\n2x Wardens (10 models) - 150pts",
        "Captain - 100pts\nWardens - 2 x 150pts",
        "Captain - 100pts\ntwo squads of Wardens - 150pts",
        "Captain 100pts, Wardens 150pts\nRhino 75pts",
        "Captain - 100pts\nScouts - 70pts\n10 Wardens - 150",
        "Captain - 100pts\nScouts - 70pts\nRhino75pts",
        "Captain - 100pts\n+ Power fist (25pts)\nScouts - 70pts",
        "Captain - 90pts\nPower fist - 25pts\nScouts - 70pts\nTotal: 185",
        "Captain - 100pts\n\n10 Wardens\n\nScouts - 70pts",
        "Rhino - 150pts\n\n10 Wardens - 100pts\n\n5 Scouts - 50pts",
        "Captain - 100pts\nFlyer - 200pts\nScouts - 70pts",
        "HQ\nCaptain - 100pts\nHQ total: 100\n\nTotal: 500",
        "Host (2000 points)\n\nCHARACTERS\n\nCaptain (100 points)\n  • 1x Maul",
        "+ SPIELER: Ann\n+ ARMEEPUNKTE: 1000\n\nCaptain (100 pts)\nScouts (70 pts)",
        "Captain 80pts\n3 Bikers @ 32pts",
        "Captain 80pts\nScouts 70pts\nI have 50 points left",
        "Captain 80pts +25\nScouts 70pts",
        "HQ: Captain 80, Seer 65\nTroops: Scouts 70, Levy 80",
        "Captain 80 points; Scouts 80 points; Tank 160 points",
        "Captain 80pts\nScouts 70pts\nTank 240pts\nAlles zusammen 400pts",
        "Name,Qty,Cost\nLevy,20,9\nCaptain,1,65",
        "Unit,Points,Upgrades\nCaptain,80,25",
        "Name,Points\n3x10 Levy,85\nCaptain,100",
        "Name,Cost,Total\nLevy,85,255\nCaptain,100,100",
        "Name,Points\nCaptain,100\nSeer,80\nVezérek,180\n\nScouts,70",
    ] {
        assert!(!read(list).doubts().is_empty(), "{list}");
    }
}

#[test]
fn an_export_is_read_exactly_whatever_is_written_round_it() {
    for file in [
        "app.txt",
        "battlescribe-full.txt",
        "new-recruit-wtc.txt",
        "new-recruit-plain.txt",
    ] {
        let export = std::fs::read_to_string(project("tests/lists").join(file)).unwrap();
        for (above, below) in [
            (
                "Hi all! My list for Friday, about 1000 points",
                "Cheers, Ann",
            ),
            (
                "I dropped the Scouts (70 pts)",
                "Should I take a Rhino for 75 points?",
            ),
        ] {
            let list = read(&format!("{above}\n\n{export}\n\n{below}"));
            assert_eq!(list.units(), read(&export).units(), "{file}: {above}");
            assert!(list.doubts().is_empty(), "{file}: {above}");
        }
    }
}

#[test]
fn control_characters_never_reach_a_name() {
    let names = |text: &str| -> Vec<String> {
        read(text)
            .units()
            .into_iter()
            .map(|unit| unit.name)
            .collect()
    };
    assert_eq!(
        names("\u{1b}[32mCaptain\u{1b}[0m - 100pts\nGate \u{202e}Wardens - 150pts"),
        ["Captain", "Gate Wardens"]
    );
    assert_eq!(
        names("<p>Se&ntilde;ora &amp; Ren&eacute; - 100pts</p>"),
        ["Señora & René"]
    );
    let desk = Desk::with(STELLAR);
    assert!(
        desk.refused(&["rename", FILE, "Ann", "An\u{202e}n"])
            .contains("control")
    );
    // A campaign that was stored with one still opens.
    Desk::with(STELLAR.replace("\"Bo\"", "\"B\u{202e}o\"")).ok(&["check", FILE]);
}

#[test]
fn a_character_can_be_a_vehicle() {
    let list = "Host [315 points]\n\nSeer Oru [55 points]\n\t• Ember maul and Ash pistol\n\n\
        Pyre Tank Commander [260 points]\n\t• 2 Flame guns, Armoured tracks and Ash cannon\n\nCreated with WarOrgan";
    let desk = Desk::with(STELLAR);
    desk.ok(&import_text(&desk, list, &[]));
    let wanted = json!({ "Seer Oru": { "kind": "character" }, "Pyre Tank Commander": { "kind": "character" } });
    compare(&wanted, &desk.status()["Ann"], "Ann");
    let kinds: Vec<String> = read(list)
        .units()
        .into_iter()
        .map(|unit| unit.kind)
        .collect();
    assert_eq!(kinds, ["character", "vehicle character"]);
    assert_eq!(desk.read(FILE).matches("\"vehicle\"").count(), 1);
}

#[test]
fn blips_are_not_printed_from_a_list_in_doubt() {
    let desk = Desk::new();
    desk.write("ann.txt", ENDS_IN_A_SUM);
    let args = ["blips", "ann.txt", "--only", "lists"];
    assert!(desk.run(&args).err.contains("--drop"));
    assert!(!desk.path("blips-lists.pdf").exists());
    desk.ok(&[&args[..], &["--drop", "Összesen"]].concat());
    let text = pdf_extract::extract_text_from_mem(&desk.bytes("blips-lists.pdf")).unwrap();
    assert!(text.contains("Gate Wardens") && !text.contains("Összesen"));
}

#[test]
#[cfg(unix)]
fn the_menu_drops_and_renames_rows() {
    let desk = Desk::with(STELLAR);
    desk.write("list.txt", ENDS_IN_A_SUM);
    let mut terminal = crate::terminal::Terminal::start(&desk, &[FILE]);
    for (question, keys) in [
        ("", "import\r"),
        ("Whose list", "Ann\r"),
        ("which army", "First\r"),
        ("list file", "list.txt\r"),
        ("Correct a unit", "sszesen\r"),
        ("Összesen", "leave\r"),
        ("Correct a unit", "Lord\r"),
        ("Warden Lord", "rename\r"),
        ("New name", "Oru\r"),
        ("Correct a unit", "\r"),
    ] {
        terminal.press(question, keys);
    }
    terminal.question("");
    let wanted = json!({ "First": { "points": 260 }, "Oru": { "points": 100 } });
    compare(&wanted, &desk.status()["Ann"], "Ann");
}

#[test]
#[cfg(unix)]
fn the_menu_reviews_the_lists_of_a_pick_up_game() {
    let desk = Desk::new();
    desk.write("ann.txt", ENDS_IN_A_SUM);
    desk.write("bo.csv", "Name,Kind,Models,Points\nDiggers,infantry,5,60\n");
    let mut terminal = crate::terminal::Terminal::start(&desk, &[]);
    for (question, keys) in [
        ("Which campaign", "blips\r"),
        ("army lists as files", "yes\r"),
        ("first side", "ann.txt\r"),
        ("Correct a unit", "sszesen\r"),
        ("Összesen", "leave\r"),
        ("Correct a unit", "\r"),
        ("second side", "bo.csv\r"),
        ("Paper", "\r"),
    ] {
        terminal.press(question, keys);
    }
    terminal.question("");
    let text = pdf_extract::extract_text_from_mem(&desk.bytes("blips.pdf")).unwrap();
    assert!(text.contains("Gate Wardens") && text.contains("Diggers"));
    assert!(!text.contains("Összesen"));
}

#[test]
fn a_line_that_is_not_used_is_quoted() {
    let typed = "Warden Lord - 110pts\nAsh Truck - 35pts\nEverything 295\n";
    let doubts = ArmyList::read("list", typed.as_bytes()).unwrap().doubts();
    assert!(
        doubts[0].message.contains("\"Everything 295\""),
        "{doubts:?}"
    );
}

fn blips_text(list: &str, more: &[&str]) -> String {
    let desk = Desk::new();
    desk.write("ann.txt", list);
    let args = [
        "blips",
        "ann.txt",
        "--only",
        "lists,reference",
        "-o",
        "out.pdf",
    ];
    desk.ok(&[&args[..], more].concat());
    let text = pdf_extract::extract_text_from_mem(&desk.bytes("out.pdf")).unwrap();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn blips_are_for_the_lists_edition_or_else_the_newest() {
    let app = |version: &str| {
        format!("Seer (100 points)\n• 1x Maul\n\nExported with App Version: {version} (1)")
    };
    let old = "HQ\nSeer - 100pts\n\nTroops\n10 Levy - 60pts".to_owned();
    for (list, flags, said) in [
        (app("v1.40.1"), &[][..], "For 10th edition"),
        (app("v2.0.0"), &[], "For 11th edition"),
        ("Seer - 100pts".to_owned(), &[], "For 11th edition"),
        (old.clone(), &[], "For 7th and 8th edition"),
        (old, &["--edition", "10th"], "2d6 + 14 − Ld"),
    ] {
        assert!(blips_text(&list, flags).contains(said), "{list}");
    }
}

#[test]
fn f1_a_blips_size_goes_by_what_the_unit_is_and_a_guess_is_marked() {
    let list = "Name,Kind,Points,Models,Tags\nPyre Lord,character,200,1,vehicle\nSeer,character,60,1,\n\
        Crisis Battlesuits,,150,3,\nLevy,,100,20,\nScouts,infantry,70,,\n";
    let text = blips_text(list, &[]);
    for row in [
        "Pyre Lord large ",
        "Seer small ",
        "Crisis Battlesuits large?",
        "Levy large ",
        "Scouts small?",
    ] {
        assert!(text.contains(row), "{row}: {text}");
    }
}

#[test]
fn a_sides_secret_numbers_do_not_depend_on_the_other_list() {
    let deals = |first: &str| -> Vec<String> {
        let sides = [first, "Seer - 60pts\nLevy - 70pts\nScouts - 80pts"].map(|list| {
            let mut side = warledger::Side::default();
            side.list = Some(read(list));
            side
        });
        let mut options = warledger::PrintOptions::default();
        options.shuffle = true;
        options.parts = vec![warledger::BlipPart::Lists];
        let documents = warledger::pick_up_blips(&sides, &options, &mut warledger::Dice::seeded(1));
        let documents = documents.unwrap();
        documents
            .iter()
            .filter_map(|document| Some(document.deal()?.to_owned()))
            .collect()
    };
    let before = deals("Boss - 60pts");
    let after = deals("Boss - 60pts\nMob - 90pts\nRunts - 40pts\nTrukk - 70pts");
    assert!(before[0] != after[0] && before[1] == after[1]);
}

#[test]
fn what_is_no_part_of_the_army_is_in_doubt() {
    let army = "Warden Lord - 100pts\n10 Gate Wardens - 160pts\n";
    for (rest, doubt) in [
        (
            "\nOn Tuesday, Bo wrote:\n> Warden Lord - 100pts\n",
            "a second list",
        ),
        ("\nArmy 2\nIron Walker - 140pts\n", "a second list"),
        (
            "Leftover: 30pts\nSent from my phone\n",
            "\"Leftover\" could be a unit",
        ),
        ("~~Iron Walker - 140pts~~\n", "is not used"),
    ] {
        let desk = Desk::with(STELLAR);
        let said = desk.refused(&import_text(&desk, format!("{army}{rest}"), &[]));
        assert!(said.contains(doubt), "{said}");
    }
}
