use crate::support::FILE;
use crate::war::{War, conquest, shows, stellar};

const ALL_PASS: &str = "Ann Bo Cy";

#[test]
fn g1_the_resolver_rolls_only_what_is_absent_and_says_so() {
    let desk = conquest()
        .orders(ALL_PASS)
        .and("order = ['Cy', 'Ann', 'Bo']")
        .desk();
    let said = desk.ok(&["resolve", FILE]).out;
    assert!(said.contains("The turn order was Cy, Ann, Bo.\n"), "{said}");
    assert_eq!(said.matches("rolled by the resolver").count(), 1, "{said}");
    assert!(desk.read(FILE).contains("rolled = [\"storm\"]"));
}

#[test]
fn g1_a_seed_repeats_and_a_dry_run_writes_nothing() {
    let war = conquest().orders(ALL_PASS);
    assert_eq!(war.gives("turn = 2").0, war.gives("turn = 2").0);
    let desk = war.desk();
    desk.ok(&["resolve", FILE, "--dry-run"]);
    assert_eq!(desk.read(FILE), war.0);
    assert!(!desk.path("campaign.toml.history").exists());
}

#[test]
fn g1_with_table_dice_every_absent_roll_is_an_error() {
    let (phases, turns) = (
        conquest().house("dice = 'table'"),
        stellar().house("dice = 'table'"),
    );
    phases.phase(ALL_PASS).gives("turn = 2");
    phases
        .orders(ALL_PASS)
        .and("order = ['Ann', 'Bo', 'Cy']")
        .refused("lacks the warp storm");
    let led = phases.with("Ann", "war_master = { name = 'Oru' }");
    led.phase("Ann>Bo Bo Cy")
        .step("Ann attack", "result = 'lost'")
        .refused("a d66 for Oru");
    turns
        .battle("{ name = 'Squad', earned = true }")
        .refused("a d66 for Squad");
    turns
        .with("Squad", "traits = [11, 12]")
        .battle("{ name = 'Squad', fate = 'halved' }")
        .refused("Squad lost");
    turns
        .with("Lance", "at = 'Maw'")
        .turn("")
        .step("Ann jump Lance", "to = 'Gyre'; roll = 9")
        .refused("came out");
}

#[test]
fn g2_only_the_last_turn_may_be_open() {
    conquest()
        .phase("Ann>Bo Bo Cy")
        .phase(ALL_PASS)
        .refused("only the last phase may be open");
    stellar()
        .turn("open = true")
        .turn("")
        .refused("only the last turn may be open");
}

#[test]
fn g2_steps_after_an_unplayed_battle_stand_and_are_checked_again() {
    let war = conquest()
        .owned("Bo", "Sable")
        .phase("Ann>Bo Bo Cy")
        .step("Ann attack", "# result");
    let war = war
        .step("Bo claim", "world = 'Rook'")
        .gives("open = true; Bo.worlds = ['C4', 'D3', 'E4']");
    war.swap("# result", "result = 'lost'").gives("turn = 2");
    war.swap("# result", "result = 'won'\ncapture = 'Sable'")
        .refused("Bo cannot claim Rook");
}

#[test]
fn g3_allow_skips_the_checks_and_ap_stop_at_0() {
    let far = "path = ['Brine', 'Corvid', 'Drift', 'Bastion']; allow = 'agreed'";
    let war = stellar().turn("").step("Ann move Lance", far);
    war.gives("turn = 2; Ann.Lance.at = 'E1'; Ann.ap = 3");
    war.step("Ann claim Lance", "world = 'Bastion'")
        .refused("has 0 left");
}

#[test]
fn g3_allow_excuses_no_unknown_name_impossible_die_or_owned_rift() {
    let war = stellar()
        .with("Lance", "at = 'Maw'")
        .turn("allow = 'agreed'");
    war.step("Ann claim Lance", "world = 'Maw'; allow = 'agreed'")
        .refused("nobody can own it");
    war.step(
        "Ann adjust",
        "reason = 'x'; world = 'Maw'; owner = 'Ann'; allow = 'agreed'",
    )
    .refused("nobody can own Maw");
    war.step("Ann jump Lance", "to = 'Gyre'; roll = 13; allow = 'agreed'")
        .refused("13 cannot be rolled");
    stellar()
        .battle("{ name = 'Nobody' }")
        .and("allow = 'agreed'")
        .refused("no unit called");
    conquest()
        .phase("Ann>Bo Bo Cy")
        .and("allow = 'agreed'")
        .swap("Spearhead", "Charge")
        .refused("no attacking tactic");
}

#[test]
fn g3_allow_on_a_turn_covers_its_own_keys_and_not_its_steps() {
    let war = conquest()
        .phase(ALL_PASS)
        .swap("'Harrow', 'Calyx'", "'Tarn', 'Calyx'")
        .and("allow = 'misread'");
    war.gives("turn = 2");
    war.step("Ann claim", "world = 'Rook'")
        .refused("Ann cannot claim Rook");
}

#[test]
fn g4_only_a_win_changes_the_map() {
    for (result, worlds) in [
        ("won", "'A1', 'B1'"),
        ("lost", "'A1'"),
        ("drawn", "'A1'"),
        ("unplayed", "'A1'"),
    ] {
        stellar()
            .battle("")
            .swap("'lost'", &format!("'{result}'"))
            .gives(&format!("turn = 2; Ann.worlds = [{worlds}]"));
    }
}

#[test]
fn g4_a_game_that_did_not_take_place_costs_nothing_and_serves_no_absence() {
    for no_game in ["'won'\nforfeit = true", "'unplayed'", "'postponed'"] {
        let fought = |units| {
            stellar()
                .with("Tank", "out = 1")
                .battle(units)
                .swap("'lost'", no_game)
        };
        fought("").gives("turn = 2; Ann.Tank.out = 1");
        fought("{ name = 'Squad', fate = 'destroyed' }").refused("no game took place");
        fought("{ name = 'Sqad' }").refused("no unit called");
    }
    stellar()
        .battle("")
        .swap("'lost'", "'drawn'\nforfeit = true")
        .refused("a forfeit needs a winner");
    let war = conquest()
        .owned("Bo", "Sable")
        .with("Ann", "war_master = { name = 'Oru' }")
        .phase("Ann>Bo Bo Cy");
    war.step(
        "Ann attack",
        "result = 'won'; forfeit = true; capture = 'Sable'",
    )
    .gives("Ann.score = 7; Ann.war_master.traits = []");
}

#[test]
fn g5_an_empty_or_tidying_turn_closes_only_when_told_to() {
    for (war, score) in [(stellar(), 4), (conquest(), 0)] {
        let tidying = |keys| {
            war.turn(keys)
                .step("Ann adjust", "reason = 'painted'; score = 1")
        };
        war.turn("")
            .gives("turn = 1; open = true; resolve_due = false");
        tidying("").gives(&format!("turn = 1; open = true; Ann.score = {}", score + 1));
        war.turn("open = false")
            .gives("turn = 2; open = false; Ann.score = 4")
            .gives("turn = 2");
        tidying("open = false").gives("turn = 2; Ann.score = 5");
    }
}

#[test]
fn g5_open_false_does_not_close_a_turn_that_lacks_something() {
    conquest()
        .phase("Ann>Bo Bo Cy")
        .and("open = false")
        .gives("turn = 1; open = true");
    conquest()
        .orders("Ann Bo")
        .and("open = false")
        .gives("turn = 1; open = true");
}

#[test]
fn g6_a_late_player_needs_an_unowned_world_which_becomes_a_home() {
    let war = stellar().and("[[player]]; name = 'Cy'; home = 'Warren'; joins = 2");
    assert!(war.desk().status()["Cy"].is_null());
    let war = war.turn("").step("Ann move Lance", "path = ['Warren']");
    war.gives("Cy.score = 4; Cy.ap = 3; Cy.First.at = 'A3'");
    war.step("Ann claim Lance", "world = 'Warren'")
        .refused("Cy cannot start on Warren");
    war.step("Cy move First", "path = ['Anvil']")
        .refused("Cy is not in the campaign");
}

#[test]
fn g6_leaving_frees_the_worlds_and_is_no_part_of_the_turn_before() {
    let war = stellar()
        .with("Bo", "leaves = 2")
        .and("[[player]]; name = 'Cy'; home = 'Corvid'")
        .turn("open = false");
    let war = war.gives("over = false; Bo.worlds = []; Bo.score = 0");
    assert!(
        war.0
            .contains("scores = { Ann = 4, Bo = 5, Cy = 4 }\nowners = {}"),
        "{}",
        war.0
    );
    war.turn("")
        .step("Bo move Horde", "path = ['Bastion']")
        .refused("Bo is not in the campaign");
}

#[test]
fn g6_one_who_left_cannot_win_or_be_attacked() {
    let war = conquest()
        .with("Bo", "leaves = 2; score = 90")
        .owned("Ann", "Umber")
        .phase(ALL_PASS);
    war.phase("Ann Cy")
        .and("last = true")
        .gives("winners = ['Ann']; Bo.score = 94");
    war.phase("Ann>Bo Cy").refused("Bo is not in the campaign");
}

#[test]
fn g6_if_all_leave_the_best_of_the_last_wins() {
    stellar()
        .with("Ann", "leaves = 2")
        .with("Bo", "leaves = 2")
        .turn("open = false")
        .gives("winners = ['Bo']");
}

#[test]
fn g6_nobody_joins_or_leaves_once_it_is_over() {
    let war = stellar()
        .with("Bo", "leaves = 2")
        .and("[[player]]; name = 'Cy'; home = 'Brine'; joins = 2");
    let war = war
        .turn("open = false; last = true")
        .gives("winners = ['Bo']; Bo.score = 5");
    assert!(war.desk().status()["Cy"].is_null());
}

#[test]
fn g7_ties_go_to_the_core_then_to_most_worlds_and_are_then_shared() {
    let called = |war: crate::war::War, winners: &str| {
        war.house("turns = 1").turn("open = false").gives(winners)
    };
    called(
        stellar().owned("Ann", "Kirosan").owned("Bo", "Tilth Fang"),
        "Ann.score = 9; Bo.score = 9; winners = ['Ann']",
    );
    called(
        stellar().owned("Ann", "Bastion").owned("Bo", "Tilth"),
        "Ann.score = 7; Bo.score = 7; winners = ['Bo']",
    );
    called(conquest(), "over = true; winners = ['Ann', 'Bo', 'Cy']");
}

#[test]
fn g7_the_last_turn_must_close_first_and_a_later_one_needs_allow() {
    conquest()
        .phase("Ann>Bo Bo Cy")
        .and("last = true")
        .gives("over = false; winners = []");
    let war = conquest()
        .phase(ALL_PASS)
        .and("last = true")
        .phase(ALL_PASS);
    war.refused("nothing comes after the end");
    war.and("allow = 'a decider'")
        .step("Ann claim", "world = 'Anvil'")
        .gives("winners = ['Ann']; Ann.score = 11");
}

#[test]
fn g8_later_house_rules_merge_and_leave_earlier_turns_alone() {
    let war = conquest()
        .house("kinds.plain.score = 1")
        .owned("Ann", "Ixion Anvil")
        .phase(ALL_PASS)
        .gives("Ann.score = 8");
    let war = war
        .phase(ALL_PASS)
        .and("house.kinds.forge.score = 10")
        .phase(ALL_PASS)
        .gives("Ann.score = 38");
    war.desk().ok(&["check", FILE]);
}

#[test]
fn g8_a_list_replaces_a_list() {
    let war = stellar()
        .battle("")
        .turn("house.kinds.moon.invasion = [200, 400]");
    war.step(
        "Ann invade Lance",
        "world = 'Brine'; points = 1000; result = 'won'",
    )
    .refused("200–400");
}

#[test]
fn a_past_turn_can_be_shown_and_a_complete_one_is_replayed_before_it_is_resolved() {
    let desk = conquest().phase(ALL_PASS).phase(ALL_PASS).desk();
    shows(&desk, "turn = 3; resolve_due = true; Ann.score = 8");
    assert!(desk.ok(&["status", FILE]).err.contains("resolve is due"));
    assert!(
        desk.ok(&["status", FILE, "--turn", "2", "--json"])
            .out
            .contains("\"score\": 4")
    );
    assert!(
        desk.refused(&["status", FILE, "--turn", "4"])
            .contains("has reached phase 3")
    );
}

#[test]
fn adjust_sets_whatever_the_organiser_says() {
    let adjusted = |keys: &str| {
        stellar()
            .turn("")
            .step("Ann adjust", &format!("reason = 'agreed'; {keys}"))
    };
    adjusted("world = 'Brine'; owner = false").gives("Bo.worlds = ['F1']");
    adjusted(
        "army = 'Shield'; at = 'Maw'; remove = ['Scouts']; add = [{ name = 'Bikes', kind = 'other', points = 75 }]",
    )
    .gives("Ann.Shield.at = 'A5'; Ann.Shield.points = 75");
    adjusted(
        "unit = 'Captain'; rename = 'Major'; traits = [31]; injuries = [41]; out = 2; points = 5",
    )
    .gives("Ann.Major = { traits = [31], injuries = [41], out = 2, points = 5 }");
    adjusted("world = 'Brine'; garrison = 'Reserve'")
        .battle("{ name = 'Runts', fate = 'destroyed' }")
        .gives("Bo.Runts.out = 1");
    adjusted("unit = 'Captain'; relic = 'Ash Mantle'").refused("not a War Master");
}

#[test]
fn g1_resolve_is_not_due_for_a_list_of_dice_that_the_table_is_still_typing() {
    let war = stellar().battle("{ name = 'Squad', earned = true, rolls = [66, 11] }");
    war.swap("[[turn]]", "[[turn]]\nopen = true")
        .gives("open = true; resolve_due = false");
}

#[test]
fn false_in_quotes_is_none_unless_something_has_that_name() {
    let won = |war: War| {
        war.phase("Ann>Bo Bo Cy")
            .step("Ann attack", "result = 'won'; capture = 'False'")
    };
    let war = conquest().owned("Bo", "Anvil");
    won(war.clone()).gives("Ann.worlds = ['C1']");
    won(war.swap("'Anvil'", "'False'")).gives("Ann.worlds = ['C1', 'C2']");

    let handed = |war: War| {
        war.turn("open = false").step(
            "Ann adjust",
            "reason = 'x'; world = 'Brine'; owner = 'false'",
        )
    };
    handed(stellar()).gives("Bo.worlds = ['F1']");
    let war = stellar()
        .swap("name = 'Ann'", "name = 'false'")
        .turn("open = false");
    let settled = war
        .step(
            "Bo adjust",
            "reason = 'x'; world = 'Brine'; owner = 'false'",
        )
        .gives("false.worlds = ['A1', 'B1']");
    settled.desk().ok(&["check", FILE]);
}
