//! What is read from each format, and what is refused.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use warledger::{ArmyList, LIST_BYTES, ListedUnit};

use super::{FIRST, STELLAR};
use crate::support::{Desk, FILE};

macro_rules! fixtures {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../../lists/", $name)))),*] };
}

const FIXTURES: &[(&str, &str)] = fixtures![
    "app.txt",
    "battlescribe-1.15.ros",
    "battlescribe-1.15.txt",
    "battlescribe-2.01.ros",
    "battlescribe-2.03.ros",
    "battlescribe-bbcode.txt",
    "battlescribe-full.txt",
    "battlescribe-markdown.txt",
    "battlescribe-minimal.txt",
    "heresy-transport.ros",
    "new-recruit-gw.txt",
    "new-recruit-plain.txt",
    "new-recruit-wtc-compact.txt",
    "new-recruit-wtc.txt",
    "new-recruit.json",
    "plain.csv",
    "spreadsheet.csv",
];

fn fixture(name: &str) -> &'static str {
    FIXTURES.iter().find(|(own, _)| *own == name).unwrap().1
}

fn list(bytes: impl AsRef<[u8]>) -> ArmyList {
    ArmyList::read("list", bytes.as_ref()).unwrap_or_else(|problem| panic!("{}", problem))
}

fn unit(file: &str, name: &str) -> ListedUnit {
    list(fixture(file))
        .units()
        .into_iter()
        .find(|unit| unit.name == name)
        .unwrap()
}

/// The unit as the campaign file has it.
fn stored(file: &str, name: &str) -> toml::Table {
    let desk = Desk::with(STELLAR);
    desk.write("list", fixture(file));
    desk.ok(&[&["import", FILE, "list", "--player", "Ann"], &FIRST[..]].concat());
    let campaign: toml::Table = desk.read(FILE).parse().unwrap();
    let units = campaign["player"][0]["army"][0]["units"]
        .as_array()
        .unwrap();
    let unit = units
        .iter()
        .find(|unit| unit["name"].as_str() == Some(name));
    unit.unwrap().as_table().unwrap().clone()
}

/// A list or a table in a unit, as in "tank transport" or "T4 W3".
fn spelt_out(unit: &toml::Table, key: &str) -> String {
    let plain = |value: &toml::Value| value.as_str().map_or(value.to_string(), str::to_owned);
    let items: Vec<String> = match unit.get(key) {
        Some(toml::Value::Table(stats)) => stats
            .iter()
            .map(|(name, value)| format!("{name}{}", plain(value)))
            .collect(),
        Some(toml::Value::Array(items)) => items.iter().map(plain).collect(),
        _ => Vec::new(),
    };
    items.join(" ")
}

/// With its doubts.
fn warnings(text: &str) -> Vec<String> {
    let list = list(text);
    let said = [list.doubts(), list.warnings().to_vec()].concat();
    said.into_iter().map(|problem| problem.message).collect()
}

/// Returns the line that the problem points at.
#[track_caller]
fn refused(bytes: impl AsRef<[u8]>, saying: &str) -> Option<usize> {
    let problem = ArmyList::read("list", bytes.as_ref()).expect_err(saying);
    let is_clear = problem.message.starts_with("list")
        && problem.message.contains(saying)
        && !problem.hints.is_empty();
    assert!(is_clear, "{}", problem);
    problem.place.map(|place| place.line_number())
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer
            .start_file(*name, SimpleFileOptions::default())
            .unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn roster(selections: &str) -> String {
    format!(
        "<roster><forces><force><selections>{selections}</selections></force></forces></roster>"
    )
}

#[test]
fn every_fixture_reads_as_expected_and_without_warnings() {
    let expected: toml::Table = include_str!("../../lists/expected.toml").parse().unwrap();
    assert_eq!(expected.len(), FIXTURES.len());
    for (file, text) in FIXTURES {
        let row = |unit: &ListedUnit| {
            let ListedUnit {
                name,
                kind,
                points,
                models,
                ..
            } = unit.clone();
            toml::Value::from(
                toml::toml! { name = name kind = kind points = points models = models },
            )
        };
        assert_eq!(
            toml::Value::Array(list(text).units().iter().map(row).collect()),
            expected[*file]["units"],
            "{file}"
        );
        assert_eq!(warnings(text), [""; 0], "{file}");
    }
}

#[test]
fn encodings_line_ends_and_zips_change_nothing() {
    for (file, text) in FIXTURES {
        let utf16 = format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        let packed = zipped(&[("any name", text.as_bytes()), ("__MACOSX/._any name", b"")]);
        let retyped = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\u{feff}{text}"),
        ];
        for bytes in retyped
            .map(String::into_bytes)
            .into_iter()
            .chain([utf16, packed])
        {
            assert_eq!(list(bytes).units(), list(text).units(), "{file}");
        }
    }
    assert_eq!(
        list(fixture("app.txt").replace(' ', "\u{a0}")).units(),
        list(fixture("app.txt")).units()
    );
    assert_eq!(
        list(b"Unit|Cost\nSe\xf1ora|1\xa0500").units()[0].name,
        "Señora"
    );
}

#[test]
fn text_survives_losing_its_indents() {
    let app = fixture("app.txt").replace("    •", "◦");
    for (text, expected) in [(app.as_str(), 31), (fixture("new-recruit-plain.txt"), 12)] {
        let flat: Vec<&str> = text.lines().map(str::trim_start).collect();
        assert_eq!(
            list(flat.join("\n"))
                .units()
                .iter()
                .map(|unit| unit.models)
                .sum::<u32>(),
            expected
        );
    }
}

#[test]
fn formats_and_titles() {
    for (file, format, title) in [
        ("app.txt", "official app text", Some("Lanterns Out")),
        (
            "battlescribe-1.15.txt",
            "BattleScribe text",
            Some("First Lance"),
        ),
        (
            "battlescribe-2.03.ros",
            "BattleScribe roster",
            Some("Glass Choir"),
        ),
        ("new-recruit-wtc.txt", "New Recruit text", None),
        ("new-recruit.json", "New Recruit JSON", Some("Rust Riders")),
        ("spreadsheet.csv", "CSV", Some("First Lance")),
    ] {
        let title = title
            .map(|title| format!(", \"{title}\""))
            .unwrap_or_default();
        let table = list(fixture(file)).table();
        assert!(
            table.starts_with(&format!("Read list ({format}{title})")),
            "{table}"
        );
    }
}

#[test]
fn stats_are_those_of_the_main_model() {
    for (file, name, expected) in [
        (
            "battlescribe-1.15.ros",
            "Ash Marshal",
            "WS6 BS5 S4 T4 W3 I5 A3 Ld10 Sv3+ Inv4+",
        ),
        (
            "battlescribe-2.01.ros",
            "Bog Titaness",
            "BS4+ S7 T7 W12 A4 Ld7 Sv3+",
        ),
        (
            "battlescribe-2.03.ros",
            "Mother Ilse",
            "M6 WS2+ BS2+ S4 T4 W5 A4 Ld9 Sv3+",
        ),
        (
            "battlescribe-2.03.ros",
            "Chorister Squad",
            "M6 WS3+ BS3+ S4 T4 W2 A2 Ld7 Sv3+",
        ),
        (
            "battlescribe-2.03.ros",
            "Reliquary Engines",
            "M12 WS6+ BS3+ S6 T7 W11 A3 Ld8 Sv3+",
        ),
        (
            "new-recruit.json",
            "Boss Krell",
            "M6 T5 W6 Ld6+ Sv4+ Inv4+ FNP5+ OC1",
        ),
        ("plain.csv", "Captain Oru", "T4 W3 Ld10 Sv3+"),
    ] {
        assert_eq!(spelt_out(&stored(file, name), "stats"), expected, "{name}");
    }
    for file in ["battlescribe-1.15.ros", "plain.csv"] {
        assert_eq!(spelt_out(&stored(file, "Old Pyre"), "armour"), "14 13 10");
    }
}

#[test]
fn tags() {
    for (file, name, expected) in [
        ("battlescribe-1.15.ros", "Ash Marshal", "keen-senses"),
        ("battlescribe-1.15.ros", "Cinder Guard", "leaderless"),
        ("battlescribe-1.15.ros", "Walking Furnace", "walker"),
        ("battlescribe-2.01.ros", "Bog Titaness", "no-guns"),
        ("battlescribe-2.01.ros", "Skitterlings", ""),
        ("heresy-transport.ros", "Muster Lord", "unique"),
        ("heresy-transport.ros", "Line Cohort", ""),
        (
            "heresy-transport.ros",
            "Ox Carrier",
            "tank transport assault",
        ),
        ("new-recruit.json", "Scrappers", "no-grenades"),
        ("new-recruit.json", "Rust Bikes", "multi-wound"),
        ("new-recruit-plain.txt", "Captain Oru", "unique"),
        ("plain.csv", "Señora's Hounds", "keen-senses multi-wound"),
    ] {
        assert_eq!(spelt_out(&stored(file, name), "tags"), expected, "{name}");
    }
}

#[test]
fn wargear() {
    for (file, name, expected) in [
        (
            "app.txt",
            "Captain Oru",
            "Ash Mantle, Ember maul, Shard pistol",
        ),
        (
            "battlescribe-1.15.txt",
            "Ash Marshal",
            "Ember maul, Shard pistol",
        ),
        (
            "battlescribe-2.03.ros",
            "Chorister Squad",
            "Organ gun, Shard pistol, 3x Shard rifle",
        ),
        (
            "battlescribe-full.txt",
            "Gate Wardens",
            "8x Shard rifle, Organ gun, Sabre",
        ),
        (
            "new-recruit-plain.txt",
            "Gate Wardens",
            "Sabre, 5x Shard rifle, Organ gun",
        ),
        (
            "new-recruit-plain.txt",
            "Old Pyre",
            "2x Flame cannon, Armoured tracks",
        ),
        (
            "new-recruit-wtc.txt",
            "Gate Wardens",
            "Sabre, 5x Shard rifle, Organ gun",
        ),
        (
            "new-recruit-wtc.txt",
            "Captain Oru",
            "Ash Mantle, Ember maul",
        ),
    ] {
        assert_eq!(unit(file, name).wargear, expected, "{file}");
    }
    let items: Vec<String> = (10..99).map(|number| format!("Trinket {number}")).collect();
    let wargear = list(format!("Hoarder (5 pts): {}", items.join(", ")))
        .units()
        .remove(0)
        .wargear;
    assert!(wargear.ends_with("Trinket 25, …"), "{wargear}");
}

#[test]
fn guesses_are_marked() {
    for (file, name, kind_guessed, models_guessed) in [
        ("app.txt", "Captain Oru", false, false),
        ("app.txt", "Old Pyre", true, false),
        ("battlescribe-2.03.ros", "Chorister Squad", false, true),
        ("battlescribe-full.txt", "Bog Titaness", false, true),
        ("battlescribe-full.txt", "Gate Wardens", true, true),
        ("heresy-transport.ros", "Line Cohort", false, false),
        ("spreadsheet.csv", "Captain Oru", true, false),
    ] {
        let unit = unit(file, name);
        assert_eq!(
            (unit.kind_guessed, unit.models_guessed),
            (kind_guessed, models_guessed),
            "{name}"
        );
    }
    let bare = list("name\tpoints\nGate Wardens\t90").units().remove(0);
    assert_eq!(
        (bare.kind.as_str(), bare.kind_guessed, bare.models_guessed),
        ("infantry", true, true)
    );
}

#[test]
fn names_are_clean_and_distinct() {
    let units = list("Name,Points\nMob,1\nMOB,1\nMob 2,1\n\"Two\nlines\u{7}\",1").units();
    assert_eq!(
        units.iter().map(|unit| &unit.name).collect::<Vec<_>>(),
        ["Mob", "MOB 3", "Mob 2", "Two lines"]
    );
    let longest = "n".repeat(200);
    let twins = list(format!("Name,Points\n{longest},1\n{longest},1")).units();
    assert!(
        twins
            .iter()
            .all(|unit| warledger::text::check_name(&unit.name).is_ok())
    );
    assert_eq!(
        refused(format!("Name,Points\n{longest}n,1"), "the limit is 200"),
        Some(2)
    );
}

#[test]
fn nothing_is_left_out_in_silence() {
    let pact =
        r#"<selection name="Pact" points="25"/><selection name="Seer" type="model" points="60"/>"#;
    let rebate = r#"<selection name="Seer" type="model" points="-5"/>"#;
    for (text, saying) in [
        (
            roster(pact).as_str(),
            "\"Pact\" costs 25 points but is not a unit",
        ),
        (&roster(rebate), "Seer costs -5 points, and is counted as 0"),
        (
            &fixture("new-recruit.json").replace("335", "400"),
            "total is 400 points, but the entries add up to 335",
        ),
        (
            "+ Configuration +\nPact [25pts]\n+ HQ +\nSeer [60pts]",
            "\"Pact\" costs 25 points",
        ),
        (
            "+ Troops +\nSeer [50pts]\n\nSpores [1 PL]\n\nMob [60pts]",
            "\"Spores\" has no points",
        ),
        ("Name,Points\nMob,60\nTotal,70", "says 70 points"),
        (
            "Name,Points,Painted\nMob,60,yes",
            "the column \"Painted\" is not known",
        ),
        (
            "Name,Points,Tags\nMob,60,loud",
            "the tag \"loud\" is not known",
        ),
        ("Name,,Points\nMob,big,60", "\"big\" has no heading"),
    ] {
        assert!(
            warnings(text)
                .first()
                .is_some_and(|warning| warning.contains(saying)),
            "{:?}",
            warnings(text)
        );
    }
}

#[test]
fn other_files_are_named() {
    refused(" \n", "is empty");
    refused("%PDF-1.7", "a PDF");
    refused(b"\x89PNG\r\n", "a picture");
    refused(b"\x7fELF\0\0\0", "binary data");
    refused("<!DOCTYPE html><html>", "an HTML page");
    refused("<catalogue/>", "a BattleScribe catalogue");
    refused(
        zipped(&[("rules.gst", b"<gameSystem/>")]),
        "a BattleScribe game system",
    );
    refused("<feed/>", "XML that starts with <feed>");
    refused("{\"name\": 1}", "JSON without a roster");
    refused("format = 1\nrules = \"stellar\"", "a warledger campaign");
    refused("Dear Ann,\nsee you on Friday.", "no line of it is a unit");
    refused(roster(""), "has no units");
    refused(zipped(&[("xl/workbook.xml", b"")]), "an Excel workbook");
    refused(zipped(&[("word/document.xml", b"")]), "a Word document");
    refused(
        zipped(&[("mimetype", b""), ("content.xml", b"")]),
        "an OpenDocument file",
    );
    refused(
        zipped(&[("a.ros", b""), ("b.ros", b"")]),
        "a zip of 2 files",
    );
    refused(
        zipped(&[("a.zip", &zipped(&[("a.rosz", &zipped(&[]))]))]),
        "a zip inside other zips",
    );
    for game in [
        "Age of Sigmar 4.0",
        "Warhammer 40,000: Kill Team (2018)",
        "Infinity",
    ] {
        refused(
            format!("<roster gameSystemName='{game}'/>"),
            &format!("another game: {game}"),
        );
    }
    refused(
        "Knights (90 points)\nCreated with Warhammer Age of Sigmar: The App",
        "another game: Age of Sigmar",
    );
}

#[test]
fn a_list_that_is_cut_short_is_noticed() {
    let packed = zipped(&[("a.ros", fixture("battlescribe-2.03.ros").as_bytes())]);
    refused(&packed[..packed.len() / 2], "cut short");
    for file in ["battlescribe-1.15.ros", "new-recruit.json"] {
        let text = fixture(file).trim_end();
        (1..text.len())
            .step_by(7)
            .for_each(|length| _ = refused(&text[..length], "cut short"));
    }
    for file in [
        "app.txt",
        "battlescribe-full.txt",
        "new-recruit-plain.txt",
        "new-recruit-wtc.txt",
    ] {
        let said = warnings(fixture(file).split("Gate Wardens").next().unwrap());
        assert!(said.concat().contains("but its units add up to"), "{file}");
    }
    refused("Seer (60 points)\nMob (9", "stops inside brackets");
    assert_eq!(
        refused("Name,Points\n\"Mob,60\nSeer,70", "a quote opens"),
        Some(2)
    );
}

#[test]
fn faults_are_refused_at_their_line() {
    for (row, saying) in [
        ("Mob,infantry,lots,5", "\"lots\" is not a whole number"),
        ("Mob,infantry,1.500,5", "ambiguous"),
        ("Mob,infantry,-5,5", "cannot have -5 points"),
        ("Mob,infantry,60,0", "cannot have 0 models"),
        ("Mob,infantry,,5", "no points"),
        (",infantry,60,5", "no name"),
        ("Mob,infantri,60,5", "no kind called \"infantri\""),
        ("Mob,infantry,60,5,tough", "cannot read \"tough\" as T"),
        ("Mob,vehicle,60,1,,12/11", "cannot read \"12/11\" as armour"),
        ("Mob,infantry,60,5,,,more", "more cells than the header"),
    ] {
        assert_eq!(
            refused(
                format!("Name,Kind,Points,Models,T,Armour\n\n{row}\n"),
                saying
            ),
            Some(3)
        );
    }
    assert_eq!(
        refused("Name,Kind\nMob,infantry", "no Points column"),
        Some(1)
    );
    assert_eq!(
        refused("Name,Points,points\nMob,1,2", "two columns"),
        Some(1)
    );
    assert_eq!(
        refused("<roster>\n<a></b>\n</roster>", "damaged XML"),
        Some(2)
    );
    assert_eq!(refused("{\"roster\":\n{,}}", "damaged JSON"), Some(2));
    assert_eq!(
        refused(
            roster("\n<selection name='Mob' points='NaN'/>"),
            "cannot read \"NaN\""
        ),
        Some(2)
    );
}

#[test]
fn limits_are_named() {
    let nested =
        "<selection><selections>".repeat(100_000) + &"</selections></selection>".repeat(100_000);
    refused(roster(&nested), "limit of 100 levels");
    refused("{\"a\":".repeat(100_000), "recursion limit");
    for (start, value) in [("[[", "0,"), ("<roster>", "<a/>"), ("Name,Points\n", ",")] {
        refused(
            start.to_owned() + &value.repeat(2_000_001),
            "limit of 2,000,000 values",
        );
    }
    refused("a\n".repeat(20_001), "limit of 20,000 lines");
    assert_eq!(list("Mob (5 pts)\n".repeat(500)).units().len(), 500);
    refused("Mob (5 pts)\n".repeat(500 + 1), "limit of 500 units");
    refused("Mob (99999999999999999999999 pts)", "limit of 1,000,000");
    refused("99999999999999999999999x Mob (5 pts)", "limit of 1,000,000");
    refused(
        roster("<selection name='Mob' type='model' number='1e300'/>"),
        "limit of 1,000,000",
    );
}

#[test]
fn the_size_limit_holds_whatever_a_zip_claims() {
    let huge = vec![b' '; LIST_BYTES as usize + 1];
    refused(&huge, "limit of 16 MB");
    let mut packed = zipped(&[("a.ros", &huge)]);
    refused(&packed, "limit of 16 MB");
    let index = packed
        .windows(4)
        .rposition(|mark| mark == b"PK\x01\x02")
        .unwrap();
    for size in [22, index + 24] {
        packed[size..size + 4].copy_from_slice(&100_u32.to_le_bytes());
    }
    assert!(ArmyList::read("list", &packed).is_err());
}

#[test]
fn what_surrounds_a_list_is_no_part_of_it() {
    let app = fixture("app.txt");
    assert_eq!(
        list(format!("Here is Friday's list (1000 points)\n\n{app}")).units(),
        list(app).units()
    );
    let two = format!("{app}\n{app}");
    assert_eq!(list(&two).units(), list(app).units());
    assert!(warnings(&two)[0].contains("a second list"));
}

#[test]
fn a_spreadsheets_own_sums_are_not_units() {
    let sheet = "Name,Points\nTotal War Machine,85\nHQ total,85\nTotal,85\nLimit,2000\nPoints remaining,1915\n";
    assert_eq!((list(sheet).units().len(), warnings(sheet)), (1, vec![]));
}

#[test]
fn the_cost_of_one_model_gives_way_to_the_units() {
    let points = |sheet: &str| {
        list(sheet)
            .units()
            .iter()
            .map(|unit| unit.points)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        points("Name,Count,Cost,Total\nMob,20,9,180\nBoss,1,65,65\n"),
        [180, 65]
    );
    let running_total = "Name,Count,Cost,Total\nMob,20,180,180\nBoss,1,65,245\n";
    assert!(warnings(running_total)[0].contains("the 65 in its row is not used"));
}
