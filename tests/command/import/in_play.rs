//! `import` once play has begun.

use serde_json::json;

use super::{CONQUEST, FIRST, LANCE, STELLAR, import, names};
use crate::support::{Desk, FILE};

const REPLACE: [&str; 3] = ["--army", "First", "--replace"];
const BATTLE: &str = r#"
[[turn]]
step = [
  { player = "Ann", do = "move", army = "First", path = ["A2"] },
  { player = "Ann", do = "invade", army = "First", world = "A3", points = 3000, result = "lost", units = [
    { name = "Oru", earned = true, rolls = [31] },
    { name = "Wardens", fate = "destroyed" },
  ] },
]
"#;

fn play(desk: &Desk, turn: &str) {
    desk.write(FILE, desk.read(FILE) + turn);
    desk.ok(&["resolve", FILE]);
}

/// Oru has trait 31, the Wardens sit out a game, and turn 1 is settled.
fn after_a_battle() -> Desk {
    let desk = Desk::with(STELLAR);
    desk.ok(&import(&desk, LANCE, &FIRST));
    play(&desk, BATTLE);
    desk
}

#[test]
fn an_empty_army_is_filled_in_the_set_up_however_late() {
    let desk = after_a_battle();
    play(
        &desk,
        "[[turn]]\nopen = false\nstep = [{ player = 'Ann', do = 'adjust', reason = 'x', unit = 'Wardens', rename = 'Guard' }]\n",
    );
    desk.ok(&import(
        &desk,
        "Wardens,infantry,100\nGuard,infantry,100",
        &["--army", "Second"],
    ));
    let status = desk.status();
    assert_eq!(
        names(&status["Ann"]["Second"]["units"]),
        ["Wardens 2", "Guard 2"]
    );
    assert_eq!(
        (&status["turn"], &status["open"]),
        (&json!(3), &json!(false))
    );
    desk.ok(&["check", FILE]);
}

#[test]
fn a_blank_turn_is_not_play() {
    let desk = Desk::with(format!("{STELLAR}\n[[turn]]\n# to fill in\n"));
    desk.ok(&import(&desk, LANCE, &FIRST));
    desk.ok(&import(&desk, "Riders,other,50", &REPLACE));
    assert!(desk.read(FILE).ends_with("\n[[turn]]\n# to fill in\n"));
}

#[test]
fn additions_go_into_one_open_turn_and_leave_the_past_alone() {
    let desk = after_a_battle();
    let before = desk.read(FILE);
    desk.ok(&import(
        &desk,
        "Riders,other,50",
        &["--army", "First", "--add"],
    ));
    desk.ok(&import(
        &desk,
        "Riders,other,50",
        &["--army", "First", "--add"],
    ));
    let after = desk.read(FILE);
    assert_eq!(
        after
            .strip_prefix(&before)
            .unwrap()
            .matches("reason = \"imported from list.csv\"")
            .count(),
        2
    );
    let status = desk.status();
    assert_eq!(
        (&status["turn"], &status["open"]),
        (&json!(2), &json!(true))
    );
    assert_eq!(status["Ann"]["First"]["points"], 700);
    desk.ok(&["check", FILE]);
}

#[test]
fn replace_keeps_the_veterans_and_stays_within_the_limit_at_every_step() {
    let desk = after_a_battle();
    let list = "Oru,character,1000\nWardens,infantry,100\nFurnace,titanic,1900";
    assert!(
        desk.ok(&import(&desk, list, &REPLACE))
            .out
            .contains("not in the list: Old Pyre")
    );
    let ann = &desk.status()["Ann"];
    assert_eq!(names(&ann["First"]["units"]), ["Oru", "Wardens", "Furnace"]);
    assert_eq!(
        [
            &ann["First"]["points"],
            &ann["Oru"]["traits"],
            &ann["Wardens"]["out"]
        ],
        [&json!(3000), &json!([31]), &json!(1)]
    );
    let once = desk.read(FILE);
    assert!(
        desk.ok(&import(&desk, list, &REPLACE))
            .out
            .contains("nothing to write")
    );
    assert_eq!(desk.read(FILE), once);
}

#[test]
fn a_step_goes_below_the_keys_of_a_blank_turn_and_above_its_steps() {
    let desk = after_a_battle();
    desk.ok(&["next", FILE]);
    desk.ok(&import(
        &desk,
        "Riders,other,50",
        &["--army", "First", "--add"],
    ));
    let text = desk.read(FILE);
    assert!(
        ["# order = ", "do = \"adjust\"", "# [[turn.step]]"]
            .map(|line| text.find(line).unwrap())
            .is_sorted(),
        "{text}"
    );
}

#[test]
fn a_second_army_waits_until_steps_name_the_first() {
    let desk =
        Desk::with(STELLAR.replace("# Bo plays on Fridays.", "[[player.army]]\nname = 'Lance'"));
    play(
        &desk,
        "[[turn]]\nstep = [{ player = 'Ann', do = 'move', path = ['A2'] }]\n",
    );
    assert!(
        desk.refused(&import(&desk, LANCE, &["--army", "Spear"]))
            .contains("add army = \"Lance\"")
    );
}

#[test]
fn for_replaces_only_a_unit_that_is_out() {
    let (desk, list) = (after_a_battle(), "Wardens,infantry,90\nRiders,other,50");
    assert!(
        desk.refused(&import(&desk, list, &["--for", "Oru"]))
            .contains("could replace Wardens")
    );
    assert!(
        desk.refused(&import(
            &desk,
            list,
            &["--for", "Wardens", "--army", "Second"]
        ))
        .contains("is in First")
    );
    desk.ok(&import(&desk, list, &["--for", "wardens"]));
    let ann = &desk.status()["Ann"];
    assert_eq!(
        names(&ann["First"]["units"]),
        ["Oru", "Wardens", "Riders", "Old Pyre"]
    );
    assert_eq!([&ann["First"]["points"], &ann["Riders"]["out"]], [540, 1]);
    assert!(desk.read(FILE).contains("do = \"replace\""));
}

#[test]
fn a_finished_campaign_takes_no_step() {
    let desk = after_a_battle();
    play(&desk, "[[turn]]\nlast = true\nopen = false\n");
    assert!(
        desk.refused(&import(&desk, LANCE, &REPLACE))
            .contains("the campaign is over")
    );
}

#[test]
fn a_war_master_joins_a_pool_with_his_record() {
    let phase = |entry: &str| {
        format!(
            "[[turn]]\norder = ['Ann', 'Bo']\norders = [{{ player = 'Bo', pass = true }}, {{ player = 'Ann', attack = 'Bo', \
            war_master = 'attack', attacking = 'Spearhead', defending = 'Fortify' }}]\n\
            step = [{{ player = 'Ann', do = 'attack', result = 'lost', units = [{{ name = 'Oru', {entry} }}] }}]\n"
        )
    };
    let desk = Desk::with(CONQUEST);
    desk.ok(&import(&desk, "Riders,other,50", &[]));
    play(&desk, &phase("rolls = [15]"));
    desk.ok(&import(&desk, LANCE, &["--add"]));
    let ann = &desk.status()["Ann"];
    assert_eq!(
        [&ann["First"]["points"], &ann["Oru"]["traits"]],
        [&json!(650), &json!([15])]
    );

    let desk = Desk::with(CONQUEST);
    play(&desk, &phase("fate = 'destroyed', rolls = [11]"));
    desk.ok(&import(&desk, "Oru II,character,100", &[]));
    let ann = &desk.status()["Ann"];
    assert_eq!(names(&ann["First"]["units"]), ["Oru II"]);
    assert_eq!(ann["war_master"]["points"], 100);
    desk.ok(&["check", FILE]);
}

#[test]
fn a_numbered_veteran_is_known_when_its_namesake_goes_or_they_change_places() {
    for list in [
        "Wardens,infantry,200",
        "Wardens,infantry,200\nWardens,infantry,100",
    ] {
        let desk = Desk::with(STELLAR);
        desk.ok(&import(
            &desk,
            "Wardens,infantry,100\nWardens,infantry,200",
            &FIRST,
        ));
        let turn = BATTLE.replace(
            r#"{ name = "Oru", earned"#,
            r#"{ name = "Wardens 2", earned"#,
        );
        play(&desk, &turn);
        let said = desk.ok(&import(&desk, list, &REPLACE)).out;
        assert!(
            said.contains("The list's Wardens is taken to be Wardens 2."),
            "{said}"
        );
        let veteran = &desk.status()["Ann"]["Wardens 2"];
        assert_eq!(
            (&veteran["points"], &veteran["traits"]),
            (&json!(200), &json!([31]))
        );
    }
}

#[test]
fn traits_never_go_in_silence() {
    let desk = after_a_battle();
    let said = desk
        .ok(&import(&desk, "Wardens,infantry,200", &REPLACE))
        .out;
    assert!(said.contains("The traits of Oru go too"), "{said}");
}

#[test]
fn next_gives_its_choices_to_the_turn_that_an_import_opened() {
    let desk = after_a_battle();
    desk.ok(&import(
        &desk,
        "Riders,other,50",
        &["--army", "First", "--add"],
    ));
    desk.ok(&["next", FILE]);
    let once = desk.read(FILE);
    assert!(desk.ok(&["next", FILE]).out.contains("nothing was added"));
    let (_, turn) = once.rsplit_once("[[turn]]\n").unwrap();
    let examples = turn
        .replace("\n# Opened", "\n## Opened")
        .replace("\n# ", "\n");
    desk.write(FILE, once.replace(turn, &examples));
    desk.ok(&["resolve", FILE]);
    let status = desk.status();
    assert_eq!(
        (&status["turn"], &status["Ann"]["Riders"]["points"]),
        (&json!(3), &json!(50))
    );
}
