//! What `new` writes for each kind of campaign, and maps that are dealt again.

use serde_json::json;

use crate::support::{Desk, FILE, project};
use crate::terminal::Terminal;

const PACKS: [&str; 4] = ["league", "fronts", "sieges", "empires"];
const TWO_SIDES: [&str; 4] = ["--side", "Imperium: Ann, Bo", "--side", "Chaos: Cy"];

fn new(rules: &str, more: &[&str]) -> (Desk, serde_json::Value) {
    let desk = Desk::new();
    desk.ok(&[&["new", FILE, "--rules", rules], more].concat());
    let file = toml::from_str(&desk.read(FILE)).unwrap();
    (desk, file)
}

fn players(count: usize) -> String {
    let names = (1..=count).map(|number| format!("Player {number}"));
    names.collect::<Vec<_>>().join(",")
}

#[test]
fn conquest_is_the_texts_own_until_a_choice_is_made() {
    let house = |more: &[&str]| {
        let (_, file) = new("conquest", &[&["--players", "Ann,Bo,Cy"], more].concat());
        file["house"].clone()
    };
    assert_eq!(house(&[]), json!({ "edition": "11th" }));
    assert_eq!(house(&["--edition", "original"]), json!({}));
    assert_eq!(
        house(&["--games", "one-each"]),
        json!({
            "games": "one-each", "defender_captures": true, "byes": "rotate", "war_master_duty": false,
            "edition": "11th",
        })
    );
    assert_eq!(
        house(&["--nights", "6"]),
        json!({ "turns": 6, "victory_points": false, "scoring": "held", "edition": "11th" })
    );
    assert_eq!(
        house(&["--nights", "6", "--scoring", "added"]),
        json!({ "turns": 6, "victory_points": false, "edition": "11th" })
    );
}

#[test]
fn a_league_has_six_rounds_with_growing_armies_and_a_late_rise() {
    for pack in PACKS {
        let (desk, file) = new(pack, &TWO_SIDES);
        let house = &file["house"];
        let column = |key: &str| {
            let rounds = house["rounds"].as_array().unwrap().iter();
            json!(rounds.map(|round| &round[key]).collect::<Vec<_>>())
        };
        assert_eq!(house["turns"], 6);
        assert_eq!(house["games_counted"], false);
        assert_eq!(column("size"), json!([500, 750, 1000, 1500, 1750, 2000]));
        if pack == "sieges" {
            let placings = json!([[2, 1], [2, 1], [2, 1], [4, 2], [6, 3], [8, 4]]);
            assert_eq!(column("placings"), placings);
        } else {
            assert_eq!(column("stakes"), json!([1, 1, 1, 2, 3, 5]));
        }
        assert_eq!(desk.status()["Cy"]["side"], "Chaos");
        assert_eq!(file.get("map").is_some(), pack != "league");
    }
    for nights in [1, 2, 9] {
        let (_, file) = new(
            "league",
            &["--players", "A,B", "--nights", &nights.to_string()],
        );
        let rounds = file["house"]["rounds"].as_array().unwrap();
        assert_eq!(rounds.len(), nights);
        assert_eq!(rounds[nights - 1]["size"], 2000);
        assert!(file["house"].get("games_counted").is_none());
    }
}

#[test]
fn every_contender_starts_with_one_world_on_a_fair_map() {
    for pack in &PACKS[1..] {
        for count in 2..=10 {
            for size in ["small", "medium", "large"] {
                let (desk, file) = new(pack, &["--players", &players(count), "--size", size]);
                let checked = desk.ok(&["check", FILE, "--balance"]);
                let is_fair = checked.out.contains("The map is fair") && checked.err.is_empty();
                assert!(is_fair, "{pack}, {count}, {size}: {checked:?}");
                for player in desk.status()["players"].as_array().unwrap() {
                    assert_eq!(player["worlds"].as_array().unwrap().len(), 1);
                    assert_eq!(player["score"], 1);
                }
                let worlds = file["map"]["spaces"].as_array().unwrap().len();
                assert!(*pack == "empires" || (6..=12).contains(&worlds));
            }
        }
    }
}

#[test]
fn a_leagues_suggestions_work_once_their_hash_is_removed() {
    for pack in PACKS {
        for who in [&TWO_SIDES[..], &["--players", "A\"nn,{{ Bo }}"]] {
            let (desk, _) = new(pack, who);
            let is_toml = |line: &&str| line.starts_with('[') || line.contains(" = ");
            let text = desk.read(FILE);
            let lines = text.lines();
            let lines = lines.map(|line| line.strip_prefix("# ").filter(is_toml).unwrap_or(line));
            desk.write(FILE, lines.collect::<Vec<_>>().join("\n"));
            assert_eq!(desk.status()["players"][0]["won"], 1);
        }
    }
}

#[test]
fn loose_players_are_shared_among_the_sides() {
    let (desk, _) = new(
        "league",
        &[&TWO_SIDES[..], &["--players", "Di,Ed"]].concat(),
    );
    let status = desk.status();
    assert_eq!(status["Di"]["side"], "Chaos");
    assert_eq!(status["Ed"]["side"], "Imperium");
}

#[test]
fn a_group_that_cannot_play_is_refused_and_nothing_is_written() {
    let desk = Desk::new();
    let (eleven, too_many) = (players(11), players(41));
    for (rules, more, said) in [
        ("league", vec!["--players", &too_many], "up to 40 players"),
        ("fronts", vec!["--players", &eleven], "put them in sides"),
        ("conquest", TWO_SIDES.to_vec(), "has no sides"),
        (
            "league",
            vec!["--side", "Reds: Ann, Bo"],
            "from 2 to 6 sides",
        ),
        ("league", vec!["--side", "Ann, Bo"], "a colon"),
        (
            "league",
            vec!["--side", "Reds: Ann, Bo", "--side", "Blues"],
            "Blues has no players",
        ),
        (
            "league",
            vec!["--side", "Reds: Ann", "--side", "Blues: ann"],
            "one name",
        ),
        (
            "league",
            vec!["--side", "Ann: Ann", "--side", "Blues: Bo"],
            "one name",
        ),
        (
            "stellar",
            vec!["--players", "A,B", "--games", "one-each"],
            "no choice of games",
        ),
    ] {
        let ran = desk.run(&[&["new", FILE, "--rules", rules], &more[..]].concat());
        assert!(
            ran.code != Some(0) && ran.err.contains(said),
            "{more:?}: {ran:?}"
        );
    }
    assert!(!desk.path(FILE).exists());
}

#[test]
fn a_terminal_is_asked_for_sides_and_suggests_what_the_library_does() {
    let desk = Desk::new();
    let mut terminal = Terminal::start(&desk, &["new", FILE, "--rules", "fronts"]);
    terminal.answer(
        "Sides | Reds and Blues\nfor Reds | Ann, Di and Ed\nfor Blues | Bo\nname |\nSize |\nrounds |\nEdition |\nfog |",
    );
    assert!(terminal.ends_with(0).contains("Reds (Ann, Di, Ed)"));

    let desk = Desk::new();
    let mut terminal = Terminal::start(&desk, &["new", FILE, "--rules", "conquest"]);
    terminal
        .answer("Players | Ann, Bo\nname |\nSize |\nnights |\ngames |\nscore |\nEdition |\nfog |");
    terminal.ends_with(0);
    let file: serde_json::Value = toml::from_str(&desk.read(FILE)).unwrap();
    let house = &file["house"];
    assert_eq!(house["turns"], warledger::offer("conquest").unwrap().nights);
    assert_eq!(
        [&house["games"], &house["scoring"], &house["edition"]],
        ["one-each", "held", "11th"]
    );
}

#[test]
fn a_ring_is_unfair_to_whoever_is_boxed_in_until_it_is_dealt_again() {
    let ring = std::fs::read_to_string(project("tests/faults/ring.toml")).unwrap();
    let boxed_in = "worlds that a home is nearest to";
    let said = Desk::with(&ring).ok(&["check", FILE, "--balance"]).out;
    assert!(
        said.contains(boxed_in) && said.contains("for Ann, but"),
        "{said}"
    );
    for seed in ["1", "2", "3"] {
        let desk = Desk::with(&ring);
        let said = desk.ok(&["map", "fill", FILE, "--seed", seed]).out;
        assert!(
            !said.contains(boxed_in) && said.contains("Steps to Holy Terra"),
            "{said}"
        );
    }
}

#[test]
fn a_name_that_the_organiser_gave_holy_terra_goes_with_it() {
    let (desk, _) = new("conquest", &["--players", "Ann,Bo"]);
    desk.ok(&["rename", FILE, "Holy Terra", "Cadmus"]);
    let said = desk.ok(&["map", "fill", FILE]).out;
    assert!(said.contains("Steps to Cadmus"), "{said}");
    assert!(!desk.read(FILE).contains("Holy Terra"));
}

#[test]
fn a_leagues_map_can_be_dealt_again() {
    for pack in &PACKS[1..] {
        let (desk, _) = new(pack, &TWO_SIDES);
        desk.ok(&["map", "fill", FILE]);
        for side in desk.status()["sides"].as_array().unwrap() {
            assert_eq!(side["worlds"].as_array().unwrap().len(), 1, "{pack}");
        }
    }
}
