//! `new`, and `check --balance`.

use std::collections::HashSet;

use crate::support::{Desk, FILE};
use crate::terminal::{CTRL_C, Terminal};

const SCHEMA: &str = "warledger.schema.json";
const NAMES: [&str; 10] = [
    "A\"nn",
    "Bo\\",
    "C'y \"\"\" '''",
    "{{ Dee }}",
    "# Éa",
    "[[turn]]",
    "李雷",
    "<b>&",
    "{% if %}",
    "A1",
];

fn new(desk: &Desk, rules: &str, more: &[&str]) -> toml::Table {
    desk.ok(&[&["new", FILE, "--rules", rules], more].concat());
    toml::from_str(&desk.read(FILE)).unwrap()
}

#[test]
fn any_players_get_a_fair_campaign_under_their_own_names() {
    for rules in ["conquest", "stellar"] {
        for (count, size) in [(2, "small"), (3, "medium"), (5, "large"), (10, "medium")] {
            let (desk, names) = (Desk::new(), &NAMES[..count]);
            new(
                &desk,
                rules,
                &[
                    "--players",
                    &names.join(", "),
                    "--name",
                    NAMES[2],
                    "--size",
                    size,
                ],
            );
            let checked = desk.ok(&["check", FILE, "--balance"]);
            assert!(
                checked.out.contains("The map is fair") && checked.err.is_empty(),
                "{checked:?}"
            );
            let status = desk.status();
            let players: Vec<_> = status["players"]
                .as_array()
                .unwrap()
                .iter()
                .map(|one| one["name"].clone())
                .collect();
            assert_eq!(players, names);
            assert_eq!(status["name"], NAMES[2]);
        }
    }
}

#[test]
fn every_suggestion_works_once_its_hash_is_removed() {
    for rules in ["conquest", "stellar"] {
        let desk = Desk::new();
        new(&desk, rules, &["--players", &NAMES[..3].join(",")]);
        let is_toml = |line: &&str| line.starts_with(['[', ']', ' ']) || line.contains(" = ");
        let text = desk.read(FILE);
        let lines: Vec<_> = text
            .lines()
            .map(|line| line.strip_prefix("# ").filter(is_toml).unwrap_or(line))
            .collect();
        desk.write(FILE, lines.join("\n"));
        assert_eq!(desk.ok(&["resolve", FILE]).err, "");
        assert_eq!(desk.status()["turn"], 2);
    }
}

#[test]
fn stellar_homes_have_different_rules_and_two_empty_armies() {
    let campaign = new(
        &Desk::new(),
        "stellar",
        &["--players", &NAMES.join(","), "--fog"],
    );
    let spaces = campaign["map"]["spaces"].as_array().unwrap();
    let rules: HashSet<_> = spaces
        .iter()
        .filter_map(|space| space.get("rule")?.as_str())
        .collect();
    assert_eq!(rules.len(), 10);
    let empty: toml::Table = toml::from_str(
        r#"army = [{ name = "First", units = [] }, { name = "Second", units = [] }]"#,
    )
    .unwrap();
    assert!(
        campaign["player"]
            .as_array()
            .unwrap()
            .iter()
            .all(|player| player["army"] == empty["army"])
    );
    assert_eq!(campaign["house"]["fog_of_war"].as_bool(), Some(true));
}

#[test]
fn a_seed_repeats_the_map_and_the_file_gives_the_name() {
    let written = |seed: &str| {
        let desk = Desk::new();
        desk.ok(&[
            "new",
            "cinder-marches.toml",
            "--rules",
            "conquest",
            "--players",
            "Ann,Bo",
            "--seed",
            seed,
        ]);
        desk.read("cinder-marches.toml")
    };
    assert_eq!(written("1"), written("1"));
    assert_ne!(written("1"), written("2"));
    assert!(written("1").contains("\nname = \"Cinder Marches\"\n"));
}

#[test]
fn missing_arguments_and_bad_players_are_wrong_usage() {
    let (desk, eleven) = (Desk::new(), NAMES.join(",") + ",Kit");
    let players = |list| vec!["new", FILE, "--rules", "conquest", "--players", list];
    for (args, said) in [
        (vec!["new"], "FILE, --rules and --players"),
        (vec!["new", FILE, "--players", "Ann,Bo"], "give --rules"),
        (
            vec!["new", FILE, "--players", "Ann,Bo", "--rules", "steller"],
            "stellar",
        ),
        (players("Ann Bo"), "commas"),
        (players(&eleven), "has 11"),
        (players("Ann,,Bo"), "player 2: this name is empty"),
        (players("Ann,Bo,ANN"), "one name"),
        (players("Ann,B\no"), "line break"),
    ] {
        let ran = desk.run(&args);
        assert!(
            ran.code == Some(2) && ran.err.contains(said),
            "{args:?}: {ran:?}"
        );
    }
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 0);
}

#[test]
fn a_terminal_is_asked_for_what_was_left_out() {
    let desk = Desk::new();
    let mut stopped = Terminal::start(&desk, &["new", FILE, "--rules", "conquest"]);
    stopped.press("Players", CTRL_C);
    assert!(stopped.ends_with(1).contains("nothing was written") && !desk.path(FILE).exists());

    let mut terminal = Terminal::start(&desk, &["new", "--size", "small"]);
    terminal.answer(
        "Folder |\nFile |\nRules | stellar\nPlayers | Ann, Bo\nname | The Deeps\nnights | 0\nEdition | 10\nfog | y",
    );
    terminal.ends_with(0);
    let status = desk.status();
    assert_eq!(
        [&status["name"], &status["rules"], &status["Bo"]["name"]],
        ["The Deeps", "stellar", "Bo"]
    );
    let text = desk.read(FILE);
    assert!(text.contains("\nfog_of_war = true") && text.contains("\nedition = \"10th\""));
}

#[test]
fn nothing_is_overwritten_but_an_older_schema() {
    let args = ["new", FILE, "--rules", "conquest", "--players", "Ann,Bo"];
    let taken = Desk::with("mine");
    assert!(taken.refused(&args).contains("already exists"));
    assert!(!taken.path(SCHEMA).exists());

    let foreign = Desk::new();
    foreign.write(SCHEMA, "mine");
    foreign.ok(&args);
    assert_eq!(foreign.read(SCHEMA), "mine");
    assert!(
        foreign
            .read(FILE)
            .starts_with("#:schema ./warledger-2.schema.json\n")
    );
    assert_eq!(
        foreign.read("warledger-2.schema.json"),
        foreign.ok(&["schema"]).out
    );

    let older = Desk::new();
    older.write(SCHEMA, r#"{ "title": "warledger campaign" }"#);
    older.ok(&args);
    assert!(
        older
            .read(FILE)
            .starts_with("#:schema ./warledger.schema.json\n")
    );
    assert_eq!(older.read(SCHEMA), older.ok(&["schema"]).out);
}

#[test]
fn an_uneven_map_is_explained_and_is_no_error() {
    let desk = Desk::with(
        r#"format = 1
        name = "Line"
        rules = "conquest"
        map.spaces = [
          { at = "A1", name = "Holy Terra", kind = "terra" }, { at = "A2" }, { at = "A3" }, { at = "A4" }, { at = "E9" },
        ]
        player = [{ name = "Ann", home = "A2" }, { name = "Bo", home = "A4" }, { name = "Cy", home = "E9" }]"#,
    );
    let said = desk.ok(&["check", FILE, "--balance"]).out;
    for sentence in [
        "steps to Holy Terra is 1 for Ann, but 3 for Bo.",
        "within 2 steps of home is 4 for Cy, but 12 for Ann.",
        "Bo's home is only 2 steps from a rival's.",
        "No path leads from Cy's home to Holy Terra.",
    ] {
        assert!(said.contains(sentence), "{said}");
    }
}
