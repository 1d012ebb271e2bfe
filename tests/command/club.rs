//! What goes wrong in running a club, and what is said about it.

use serde_json::json;

use crate::support::{Desk, FILE, project};
use crate::war::{conquest, shows, stellar};

fn fault(name: &str) -> Desk {
    Desk::with(std::fs::read(project(&format!("tests/faults/{name}.toml"))).unwrap())
}

#[test]
fn a_campaign_that_ends_with_a_game_owed_names_it() {
    let said = fault("ends-with-a-game-owed").ok(&["resolve", FILE]).err;
    assert!(
        said.contains("warning: the campaign ends with Bo's invasion of Mid"),
        "{said}"
    );
}

#[test]
fn a_joiner_without_joins_is_told_to_add_it_and_not_to_accept() {
    let said = fault("joiner-without-joins").refused(&["check", FILE]);
    assert!(
        said.contains("add joins = 2") && !said.contains("--accept"),
        "{said}"
    );
}

#[test]
fn steps_that_contradict_the_roll_off_get_a_warning_and_next_follows_it() {
    let said = fault("roll-off-ignored").refused(&["resolve", FILE]);
    assert!(
        said.contains("warning: the steps contradict order"),
        "{said}"
    );
    let desk = stellar().turn("order = ['Bo', 'Ann']").desk();
    desk.ok(&["next", FILE]);
    let text = desk.read(FILE);
    assert!(text.find("## Bo has").unwrap() < text.find("## Ann has").unwrap());
}

#[test]
fn a_centre_that_nobody_can_take_is_not_fair() {
    let ran = fault("terra-out-of-reach").ok(&["check", FILE, "--balance"]);
    assert!(
        ran.err.contains("nobody can ever take Holy Terra") && !ran.out.contains("is fair"),
        "{ran:?}"
    );
}

#[test]
fn an_adjustment_takes_traits_by_name_and_tells_the_old_and_the_new() {
    let war = stellar()
        .with("Captain", "traits = [31]")
        .turn("open = false");
    let desk = war
        .step(
            "Ann adjust",
            "reason = 'x'; unit = 'Captain'; traits = [33]",
        )
        .desk();
    let said = desk.ok(&["resolve", FILE]).out;
    let (old, new) = said
        .split_once("changed from 31 ")
        .unwrap()
        .1
        .split_once(" to 33 ")
        .unwrap();
    let name = new.split('.').next().unwrap();
    assert!(old.len() > 3 && name.len() > 3, "{said}");
    war.step(
        "Ann adjust",
        &format!("reason = 'x'; unit = 'Captain'; traits = [\"{name}\"]"),
    )
    .gives("Ann.Captain.traits = [33]");
}

#[test]
fn a_name_that_is_misspelt_where_it_is_given_is_one_error_there() {
    let club = std::fs::read_to_string(project("campaigns/club.toml")).unwrap();
    let text = club.replacen("name = \"Ann\"", "name = \"Anm\"", 1);
    let line = text.lines().position(|line| line.contains("Anm")).unwrap() + 1;
    let said = Desk::with(text).refused(&["check", FILE]);
    assert_eq!(said.matches("error:").count(), 1, "{said}");
    assert!(said.contains(&format!("{FILE}:{line}:")), "{said}");
    assert!(
        said.contains("if the name is \"Ann\", mend it here"),
        "{said}"
    );
}

#[test]
fn one_unreadable_fate_is_one_error() {
    stellar()
        .with("Mob", "out = 1")
        .battle("{ name = 'Squad', fate = 'dead' }")
        .turn("")
        .step("Bo move Horde", "path = ['E1']")
        .turn("")
        .step("Bo move Horde", "path = ['D1', 'C1', 'B1']")
        .turn("")
        .step(
            "Bo invade Horde",
            "world = 'Aster'; result = 'lost'; units = [{ name = 'Mob', fate = 'destroyed' }]",
        )
        .refused("dead");
}

#[test]
fn a_misspelt_unit_is_looked_for_in_the_two_armies() {
    let war = stellar()
        .unit("Runts", "Plaguebursts", "kind = 'infantry'; points = 1")
        .unit("Mob", "Plagueburst Crawler", "kind = 'vehicle'; points = 1");
    let said = war
        .battle("{ name = 'Plagueburst', earned = true }")
        .desk()
        .refused(&["resolve", FILE]);
    assert!(
        said.contains("did you mean \"Plagueburst Crawler\""),
        "{said}"
    );
}

#[test]
fn an_invasion_of_ones_own_world_is_said_plainly() {
    let invade = |result: &str| format!("world = 'Brine'; points = 1000; result = '{result}'");
    let war = stellar()
        .turn("")
        .step("Ann invade Lance", &invade("lost"))
        .turn("")
        .step("Ann invade Lance", &invade("won"));
    let desk = war.gives("turn = 3").swap("'lost'", "'won'").desk();
    desk.ok(&["resolve", FILE, "--accept"]);
    let log = desk.ok(&["log", FILE]).out;
    assert!(
        log.contains("already Ann's") && !log.contains("Lance against Ann's"),
        "{log}"
    );
}

#[test]
fn our_untouched_comments_go_when_the_turn_closes() {
    let desk = conquest().desk();
    desk.ok(&["next", FILE]);
    let passes = "orders = [{ player = 'Ann', pass = true }, { player = 'Bo', pass = true }, { player = 'Cy', pass = true }]";
    let typed = desk.read(FILE).replacen(
        "[[turn]]\n",
        &format!("[[turn]]\n## Pizza: Bo.\n{passes}\n"),
        1,
    );
    desk.write(
        FILE,
        typed.replace("home = 'Orison'", "home = 'Orison'\nclaims = ['Anvil']")
            + "# result = \"ask Cy\"\n",
    );
    desk.ok(&["resolve", FILE]);
    let text = desk.read(FILE);
    let comments: Vec<&str> = text
        .lines()
        .filter(|line| line.starts_with('#') && !line.contains("world ="))
        .collect();
    assert_eq!(
        comments,
        ["## Pizza: Bo.", "# result = \"ask Cy\""],
        "{text}"
    );
    assert!(!text.contains("\n\n\n"), "{text}");
}

#[test]
fn next_offers_nothing_that_the_ap_cannot_pay_for() {
    let desk = stellar().house("costs.attack = 4").desk();
    desk.ok(&["next", FILE]);
    let text = desk.read(FILE);
    assert!(
        text.contains("It can move to") && !text.contains("It can invade"),
        "{text}"
    );
}

/// A throne pays 4 a phase, so 10 VP take three.
#[test]
fn status_says_when_it_will_end_and_check_warns_if_that_is_too_soon() {
    let desk = conquest().house("victory_points = 10; turns = 5").desk();
    assert_eq!(desk.status()["expected_end"], 3);
    assert!(
        desk.ok(&["status", FILE])
            .out
            .contains("At this pace it ends with phase 3")
    );
    assert!(
        desk.ok(&["check", FILE])
            .err
            .contains("set to run for 5 phases")
    );
    desk.ok(&["set", FILE, "house.victory_points", "false"]);
    assert_eq!(desk.status()["expected_end"], 5);
    assert_eq!(desk.ok(&["check", FILE]).err, "");
}

#[test]
fn c15_the_games_are_the_pairs() {
    let desk = conquest()
        .house("games = 'one-each'")
        .phase("Cy>Bo Ann>Bo Bo>Ann")
        .desk();
    let games = &desk.status()["games"];
    assert_eq!(
        (
            games.as_array().unwrap().len(),
            &games[0]["attacker"],
            &games[0]["defender"]
        ),
        (1, &json!("Cy"), &json!("Bo"))
    );
    assert!(desk.ok(&["status", FILE]).out.contains("two claims: Ann"));
}

#[test]
fn c15_a_rolled_order_agrees_with_the_steps_that_were_typed() {
    let war = conquest()
        .house("games = 'one-each'")
        .orders("Ann>Bo Bo>Ann Cy>Ann");
    let war = war
        .step("Ann claim", "world = 'Anvil'")
        .step("Ann claim", "world = 'Umber'")
        .step("Cy attack", "result = 'drawn'");
    // Ann could claim twice only if the other two were paired, and Cy would have attacked Ann.
    assert!(war.desk().refused(&["resolve", FILE]).contains("only once"));
    let war = conquest()
        .house("games = 'one-each'")
        .orders("Ann>Bo Bo>Ann Cy>Ann")
        .step("Bo attack", "result = 'drawn'");
    for seed in ["1", "2", "3", "4"] {
        let desk = war.desk();
        desk.ok(&["resolve", FILE, "--seed", seed]);
        shows(&desk, "turn = 2");
    }
}
