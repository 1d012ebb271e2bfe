//! `import`: reading lists, and filling the set-up.

mod corrections;
mod doubts;
mod formats;
mod in_play;
mod posted;

use std::io::Write;

use serde_json::{Value, json};

use crate::support::{Desk, FILE, project};

const STELLAR: &str = r#"format = 1
name = "Import"
rules = "stellar"
map.spaces = [{ at = "A1", kind = "home" }, { at = "A2" }, { at = "A3", kind = "home" }]

[[player]]
name = "Ann"  # the organiser
home = "A1"

# Bo plays on Fridays.
[[player]]
name = "Bo"
home = "A3"
"#;
const CONQUEST: &str = r#"format = 1
name = "Import"
rules = "conquest"
map.spaces = [{ at = "A1" }, { at = "A3" }]

[[player]]
name = "Ann"
home = "A1"
war_master = { name = "Oru", relic = "Ash Mantle" }

[[player]]
name = "Bo"
home = "A3"
"#;
const LANCE: &str = "Oru,character,100\nWardens,infantry,200\nOld Pyre,vehicle,300";
const FIRST: [&str; 2] = ["--army", "First"];

/// The arguments that import these rows of CSV for Ann.
fn import<'a>(desk: &Desk, rows: &str, more: &[&'a str]) -> Vec<&'a str> {
    desk.write("list.csv", format!("Name,Kind,Points,Tags\n{rows}\n"));
    [&["import", FILE, "list.csv", "--player", "Ann"], more].concat()
}

fn names(list: &Value) -> Vec<&str> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item["name"].as_str().unwrap())
        .collect()
}

fn assert_listed(desk: &Desk, list: &str) {
    let expected: Value =
        toml::from_str(&std::fs::read_to_string(project("tests/lists/expected.toml")).unwrap())
            .unwrap();
    let facts = |units: &Value| -> Vec<_> {
        let facts =
            |unit: &Value| ["name", "kind", "points", "models"].map(|key| unit[key].clone());
        units.as_array().unwrap().iter().map(facts).collect()
    };
    assert_eq!(
        facts(&desk.status()["Ann"]["First"]["units"]),
        facts(&expected[list]["units"]),
        "{list}"
    );
}

#[test]
fn every_list_gives_its_units() {
    let expected = std::fs::read_to_string(project("tests/lists/expected.toml")).unwrap();
    for list in expected.parse::<toml::Table>().unwrap().keys() {
        let (desk, path) = (Desk::with(STELLAR), project("tests/lists").join(list));
        desk.ok(&[
            "import",
            FILE,
            path.to_str().unwrap(),
            "--player",
            "ann",
            "--army",
            "first",
        ]);
        assert_listed(&desk, list);
        assert_eq!(desk.ok(&["check", FILE]).err, "", "{list}");
    }
}

#[test]
fn a_zipped_roster_is_read() {
    let desk = Desk::with(STELLAR);
    let mut zip = zip::ZipWriter::new(std::fs::File::create(desk.path("ann.rosz")).unwrap());
    zip.start_file("ann.ros", zip::write::SimpleFileOptions::default())
        .unwrap();
    zip.write_all(&std::fs::read(project("tests/lists/battlescribe-2.03.ros")).unwrap())
        .unwrap();
    zip.finish().unwrap();
    desk.ok(&[
        "import", FILE, "ann.rosz", "--player", "Ann", "--army", "First",
    ]);
    assert_listed(&desk, "battlescribe-2.03.ros");
}

#[test]
fn a_dash_reads_standard_input() {
    let desk = Desk::with(STELLAR);
    let mut command = desk.command(&["import", FILE, "-", "--player", "Ann", "--army", "First"]);
    let ran = command
        .stdin(std::fs::File::open(project("tests/lists/app.txt")).unwrap())
        .output()
        .unwrap();
    assert!(ran.status.success());
    assert_listed(&desk, "app.txt");
}

#[test]
fn a_dry_run_marks_the_guesses_and_writes_nothing() {
    let desk = Desk::with(STELLAR);
    let said = desk
        .ok(&import(
            &desk,
            "Oru,character,100\nWardens,,200",
            &["--army", "First", "--dry-run"],
        ))
        .out;
    assert!(
        said.contains("infantry?") && !said.contains("character?") && said.contains("300 of 3,000"),
        "{said}"
    );
    assert_eq!(desk.read(FILE), STELLAR);
}

#[test]
fn filling_one_default_army_keeps_the_other_and_the_layout() {
    for before in [STELLAR.to_owned(), STELLAR.replace('\n', "\r\n")] {
        let desk = Desk::with(&before);
        desk.ok(&import(&desk, "Oru,character,100", &["--army", "Second"]));
        let armies = "\n[[player.army]]\nname = \"First\"\nunits = []\n\n[[player.army]]\nname = \"Second\"\n\
            units = [\n  { name = \"Oru\", kind = \"character\", points = 100 },\n]\n\n# Bo";
        let after = STELLAR.replace("\n# Bo", armies);
        assert_eq!(
            desk.read(FILE),
            if before.contains('\r') {
                after.replace('\n', "\r\n")
            } else {
                after
            }
        );
        assert!(desk.ok(&["undo", FILE]).out.contains("import Second"));
        assert_eq!(desk.read(FILE), before);
    }
}

#[test]
fn a_new_name_takes_over_a_default_army_that_nothing_refers_to() {
    let desk = Desk::with(format!(
        "{STELLAR}[[turn]]\nstep = [{{ player = 'Ann', do = 'move', army = 'First', path = ['A2'] }}]"
    ));
    assert!(
        desk.ok(&import(&desk, LANCE, &["--army", "Lance"]))
            .out
            .contains("empty army Second")
    );
    assert_eq!(names(&desk.status()["Ann"]["armies"]), ["First", "Lance"]);
    assert!(
        desk.refused(&import(&desk, LANCE, &["--army", "Spear"]))
            .contains("at most 2")
    );
    assert!(
        desk.refused(&import(&desk, LANCE, &["--army", "Lanse", "--add"]))
            .contains("did you mean \"Lance\"")
    );
}

#[test]
fn only_a_player_with_one_army_may_leave_it_out() {
    let desk = Desk::with(STELLAR);
    assert!(
        desk.refused(&import(&desk, LANCE, &[]))
            .contains("--army: First or Second")
    );
    let desk = Desk::with(CONQUEST);
    desk.ok(&import(&desk, LANCE, &["--army", "Lance"]));
    desk.ok(&import(&desk, "Riders,other,50", &["--add"]));
    assert_eq!(desk.status()["Ann"]["Lance"]["points"], 650);
}

#[test]
fn a_second_import_needs_replace_or_add() {
    let desk = Desk::with(STELLAR);
    desk.ok(&import(&desk, LANCE, &FIRST));
    let said = desk.refused(&import(&desk, LANCE, &FIRST));
    assert!(
        said.contains("--replace") && said.contains("--add"),
        "{said}"
    );
    assert_eq!(
        desk.run(&import(
            &desk,
            LANCE,
            &["--army", "First", "--add", "--replace"]
        ))
        .code,
        Some(2)
    );
    desk.ok(&import(
        &desk,
        "Wardens,infantry,150",
        &["--army", "First", "--add"],
    ));
    assert_eq!(
        names(&desk.status()["Ann"]["First"]["units"]),
        ["Oru", "Wardens", "Old Pyre", "Wardens 2"]
    );
    desk.ok(&import(
        &desk,
        "Riders,other,50",
        &["--army", "First", "--replace"],
    ));
    assert_eq!(names(&desk.status()["Ann"]["First"]["units"]), ["Riders"]);
    assert!(!desk.read(FILE).contains("[[turn]]"));
}

#[test]
fn replace_keeps_comments_corrections_and_traits_in_the_set_up() {
    let pool = |rows: &str| {
        STELLAR.replace(
            "# Bo plays on Fridays.",
            &format!("[[player.army]]\nname = 'First'\nunits = [{rows}\n]"),
        )
    };
    let desk = Desk::with(pool(
        "
  # HQ
  { name = 'Oru', kind = 'character', points = 90, traits = [31] },  # painted
  # Troops
  { name = 'Levy', kind = 'infantry', points = 50 },  # lent to Bo
  { name = 'Wardens', kind = 'other', points = 200 },  # on bikes
  { name = 'Scouts', kind = 'infantry', points = 50 }",
    ));
    desk.ok(&import(
        &desk,
        "Oru,character,100\nWardens,,200\nOx,vehicle,75",
        &["--army", "First", "--replace"],
    ));
    let after = "
  # HQ
  { name = 'Oru', kind = 'character', points = 100, traits = [31] },  # painted
  # Troops
  { name = 'Wardens', kind = 'other', points = 200 },  # on bikes
  { name = \"Ox\", kind = \"vehicle\", points = 75 },";
    assert_eq!(desk.read(FILE), pool(after));
}

#[test]
fn names_differ_across_armies_and_a_unique_unit_comes_once() {
    let (desk, second) = (Desk::with(STELLAR), ["--army", "Second"]);
    desk.ok(&import(
        &desk,
        "Ilse,character,90,unique\nWardens,infantry,200\nWardens,infantry,200",
        &FIRST,
    ));
    assert!(
        desk.refused(&import(&desk, "ILSE,character,90", &second))
            .contains("unique, and is in Ann's First")
    );
    let said = desk
        .ok(&import(
            &desk,
            "Wardens,infantry,100\nWardens,infantry,100",
            &second,
        ))
        .out;
    assert!(said.contains("Wardens is renamed Wardens 3"), "{said}");
    assert_eq!(
        names(&desk.status()["Ann"]["Second"]["units"]),
        ["Wardens 3", "Wardens 4"]
    );
}

#[test]
fn a_pool_over_its_limit_is_refused_with_the_sum() {
    let desk = Desk::with(STELLAR);
    desk.ok(&import(&desk, LANCE, &FIRST));
    let said = desk.refused(&import(
        &desk,
        "Furnace,titanic,2401",
        &["--army", "First", "--add"],
    ));
    assert!(
        said.contains("600 + 2,401 = 3,001 points") && said.contains("take 1 point out"),
        "{said}"
    );
    desk.ok(&import(
        &desk,
        "Furnace,titanic,2400",
        &["--army", "First", "--add"],
    ));
}

#[test]
fn the_unit_with_the_war_masters_name_is_the_war_master() {
    let desk = Desk::with(CONQUEST);
    assert!(
        desk.refused(&import(&desk, "Oru,vehicle,100", &[]))
            .contains("is not a character")
    );
    assert!(
        desk.refused(&import(&desk, "Oru,character,100,unique", &[]))
            .contains("unique")
    );
    desk.ok(&import(&desk, "oru,,100", &[]));
    let ann = &desk.status()["Ann"];
    assert_eq!(names(&ann["First"]["units"]), ["Oru"]);
    assert_eq!(
        [&ann["war_master"]["kind"], &ann["war_master"]["points"]],
        [&json!("character"), &json!(100)]
    );
}

#[test]
fn what_is_no_list_or_no_player_changes_nothing() {
    let desk = Desk::with(STELLAR);
    desk.write("list.pdf", "%PDF-1.7\n");
    desk.write(
        "cut.ros",
        &std::fs::read(project("tests/lists/battlescribe-2.03.ros")).unwrap()[..2000],
    );
    for (list, player, said) in [
        ("list.pdf", "Ann", "PDF"),
        ("cut.ros", "Ann", "cut short"),
        ("absent.ros", "Ann", "no file called"),
        ("cut.ros", "Anne", "did you mean \"Ann\""),
    ] {
        let refusal = desk.refused(&["import", FILE, list, "--player", player, "--army", "First"]);
        assert!(refusal.contains(said), "{refusal}");
    }
}

#[test]
fn the_table_lines_up_for_wide_and_combining_characters() {
    let desk = Desk::with(STELLAR);
    let rows = "泰拉,infantry,100\nZoe\u{301},infantry,100\nWardens,infantry,100";
    let said = desk.ok(&import(&desk, rows, &FIRST)).out;
    for start in [
        "  泰拉     infantry",
        "  Zoe\u{301}      infantry",
        "  Wardens  infantry",
    ] {
        assert!(said.contains(start), "{said}");
    }
}

#[test]
fn a_code_fence_does_not_name_the_army() {
    let desk = Desk::with(CONQUEST);
    desk.write(
        "list.csv",
        "```csv\nName,Kind,Points\nWardens,infantry,200\n```\n",
    );
    desk.ok(&["import", FILE, "list.csv", "--player", "Ann"]);
    assert_eq!(names(&desk.status()["players"][0]["armies"]), ["First"]);
}
