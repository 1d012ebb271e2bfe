use serde_json::json;

use super::{assert_has, close, record, set_up};
use crate::support::{Desk, FILE};
use crate::terminal::CTRL_C;

fn two_players(changes: &[(&str, &str)]) -> Desk {
    set_up("t13-postponed", changes)
}

#[test]
fn a_night_of_moves_claims_and_two_battles() {
    let desk = two_players(&[(
        "name = \"Bastion\",",
        "name = \"Bastion\", owner = \"Ann\",",
    )]);
    let mut night = record(&desk);
    night.answer(
        "Date |
        Roll-off, first | a
        Ann, 3 AP left | i
        Army | l
        World | b
        Ann, 2 AP left | m
        Army | s
        To | w
        Ann, 1 AP left | c
        Army |
        World |
        Ann, 0 AP left |
        Bo, 3 AP left | r
        Army | h
        World | b
        Bo, 2 AP left | m
        Army | r
        To | de
        Bo, 1 AP left | c
        Army |
        World |
        Bo, 0 AP left |
        Seize | 3
        Mission | st
        Points, 1,000–1,500 | 1200
        Result for Ann | w
        Units | sq
        Squad | e
        d66 for Squad | 11
        Units | bos
        Boss | d
        d66 for Boss | 41
        Units | m
        Mob | h
        Units |
        Points, 500–1,000 | 750
        Result for Bo | l
        Units | t
        Tank | e
        d66 for Tank | 12
        Units |",
    );
    close(&mut night);
    println!("stellar keystrokes: {}", night.keystrokes);
    assert!(night.keystrokes <= 120, "{} keystrokes", night.keystrokes);
    let status = desk.status();
    assert_eq!(
        (&status["Ann"]["score"], &status["Bo"]["score"]),
        (&json!(4 + 3 + 1 + 2), &json!(4 + 3))
    );
    assert_eq!(
        (
            &status["Ann"]["Squad"]["traits"],
            &status["Ann"]["Tank"]["traits"]
        ),
        (&json!([11]), &json!([12]))
    );
    assert_eq!(
        (
            &status["Bo"]["Boss"]["injuries"],
            &status["Bo"]["Boss"]["out"]
        ),
        (&json!([41]), &json!(0))
    );
}

#[test]
fn saves_losses_guests_further_rolls_and_choices_survive_a_stop() {
    let desk = two_players(&[
        ("name = \"Anvil\",", "name = \"Anvil\", owner = \"Ann\","),
        ("name = \"Warren\",", "name = \"Warren\", owner = \"Ann\","),
        ("tags = [\"tank\"]", "traits = [12]"),
        (
            "points = 200, models = 10",
            "points = 200, models = 10, traits = [11, 12]",
        ),
    ]);
    let mut night = record(&desk);
    night.answer(
        "Date |\nRoll-off |\nAnn | as\nArmy |\nWorld |\nTarget | m\nAnn |\nBo |
        Points |\nResult | d\nPoints | 500
        Units | ta\nTank | d\nTank, save | 5
        Units | gu\nGuest's name | Knight\nGuest's points | lots\nGuest's points | 300
        Units | sq\nSquad | earned and h\ntrait that Squad lost | 12\nd66 | 11\nd66 | 66\nd66 | 13",
    );
    night.press("d66 for Squad", CTRL_C);
    assert!(
        night
            .ends_with(0)
            .contains("rolled again because it has that already")
    );
    desk.ok(&["check", FILE]);
    night = record(&desk);
    night.answer("d66 for Squad | 35\nchoice | bolters\nUnits |");
    close(&mut night);
    assert_has(
        &desk,
        &[
            "target = \"Mob\"",
            "name = \"Knight\", points = 300",
            "choices = { 35 = \"bolters\" }",
        ],
    );
    let ann = &desk.status()["Ann"];
    assert_eq!(
        (&ann["Tank"]["traits"], &ann["Tank"]["out"]),
        (&json!([12]), &json!(1))
    );
    assert_eq!(ann["Squad"]["traits"], json!([11, 13, 35]));
}

#[test]
fn jumps_exploring_one_offs_and_tidying() {
    let desk = two_players(&[
        ("name = \"Aster\",", "name = \"Aster\", rule = \"S3\","),
        (
            "name = \"Derelict\",",
            "name = \"Derelict\", owner = \"Ann\",",
        ),
        ("name = \"Shield\"", "name = \"Shield\"\nat = \"Maw\""),
        (
            "points = 200, models = 10",
            "points = 200, models = 10, traits = [64]",
        ),
        ("kind = \"monster\",", "kind = \"monster\", out = 1,"),
    ]);
    let mut night = record(&desk);
    night.answer(
        "Date |
        replace or upgrade | sq\nwargear | Flamer\npoints | 5
        replace or upgrade | be\nname | Walker\nkind | v\npoints | 120\nmodels |\nwargear |\nAnother |
        replace or upgrade |
        Roll-off |
        Ann, 3 AP | u
        Ann, 4 AP | j\nArmy |\nTo | g\n2d6 | 9\nrift where | te
        Ann, 3 AP | i\nArmy |\nWorld |
        Ann, 2 AP | ex\nUnit | ta\nd6 | 4\nd66 | 12
        Ann, 2 AP |\nBo |
        Seize |\nMission |\nPoints | 1000\nResult | l\nUnits | ta\nTank | d\nUnits |",
    );
    close(&mut night);
    let ann = &desk.status()["Ann"];
    assert_eq!(
        (&ann["Shield"]["at"], &ann["Squad"]["points"]),
        (&json!("F5"), &json!(205))
    );
    assert_eq!(
        (&ann["Walker"]["kind"], &ann["Tank"]["out"]),
        (&json!("vehicle"), &json!(1))
    );
    assert!(
        !desk.read(FILE).contains("allow"),
        "the tank explored before the battle that destroyed it"
    );
}

#[test]
fn a_postponed_battle_is_resumed_and_a_kept_roll_is_allowed() {
    let desk = two_players(&[(
        "points = 200, models = 10",
        "points = 200, models = 10, traits = [11]",
    )]);
    let mut night = record(&desk);
    night.answer(
        "Date |\nRoll-off |\nAnn | i\nArmy |\nWorld |\nAnn |\nBo |\nSeize |\nMission |\nPoints | 1000\nResult | p",
    );
    close(&mut night);
    night = record(&desk);
    night.answer(
        "Date |\nRoll-off |\nAnn, 3 AP | res\nAnn, 3 AP |\nBo |\nSeize |\nMission |\nResult | w
        Units | sq\nSquad | e\nd66 | 11\nd66 | else\nwhy does it stand | nobody noticed\nUnits |
        Is that all? | else\nPlayer | b\nBo | sc\nscore | -2\nwhy does it stand | late",
    );
    close(&mut night);
    let status = desk.status();
    assert_eq!(
        (&status["turn"], &status["Ann"]["worlds"]),
        (&json!(3), &json!(["A1", "B1"]))
    );
    assert_eq!(
        (&status["Ann"]["Squad"]["traits"], &status["Bo"]["score"]),
        (&json!([11, 11]), &json!(4 - 2))
    );
}

#[test]
fn a_side_that_was_counted_is_checked_against_the_points() {
    let desk = two_players(&[("points = 200, models = 10", "points = 900, models = 10")]);
    let mut night = record(&desk);
    night.answer(
        "Date |
        Roll-off, first |
        Ann, 3 AP left | r
        Army | l
        World | b
        Ann, 2 AP left |
        Bo, 3 AP left |
        Points, 500–1,000 | 1000
        Result for Ann | l
        Units | sq
        Squad | d
        Units | fielded by a
        Fielded by Ann, 900 points so far | t
        Fielded by Ann, 1,050 points so far |
        What happened | we let it go
        Units |",
    );
    assert!(close(&mut night).contains("Allowed: we let it go"));
    assert_has(
        &desk,
        &[
            "{ name = \"Squad\", player = \"Ann\" }",
            "{ name = \"Tank\", player = \"Ann\" }",
        ],
    );
}
