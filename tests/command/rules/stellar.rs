use crate::support::FILE;
use crate::war::{War, stellar};

/// Each kind of world, with its score, its AP and the points of an invasion.
const WORLDS: [(&str, i32, i32, [i32; 2]); 9] = [
    ("moon", 1, 0, [1000, 1500]),
    ("system", 2, 0, [1500, 2000]),
    ("forge", 2, 0, [1500, 2000]),
    ("agri", 2, 0, [1500, 2000]),
    ("death", 2, 0, [1500, 2000]),
    ("hive", 2, 0, [1500, 2000]),
    ("station", 3, 0, [2000, 2500]),
    ("hulk", 3, 0, [2000, 2500]),
    ("core", 5, 1, [3000, 3000]),
];

fn attack(war: &War, deed: &str, keys: &str) -> War {
    war.turn("").step(
        &format!("Ann {deed} Lance"),
        &format!("world = 'Brine'; {keys}"),
    )
}

#[test]
fn t1_t7_each_kind_has_its_score_ap_and_band() {
    for (kind, score, ap, [least, most]) in WORLDS {
        let war = stellar().swap("'moon'", &format!("'{kind}'"));
        let invaded = |war: &War, points: i32, result| {
            attack(
                war,
                "invade",
                &format!("points = {points}; result = '{result}'"),
            )
        };
        invaded(&invaded(&war, least, "lost"), most, "won").gives(&format!(
            "Ann.score = {}; Ann.ap = {}",
            4 + score,
            3 + ap
        ));
        let outside = invaded(&invaded(&war, least - 1, "lost"), most + 1, "lost");
        assert_eq!(
            outside
                .desk()
                .refused(&["check", crate::support::FILE])
                .matches("is played at")
                .count(),
            2
        );
    }
}

#[test]
fn t2_a_toll_lasts_the_turn_in_which_its_station_falls() {
    let war = stellar()
        .owned("Bo", "Bastion")
        .with("Lance", "at = 'Bastion'")
        .with("Shield", "at = 'Corvid'");
    let war = war.turn("").step(
        "Ann invade Lance",
        "world = 'Bastion'; points = 2000; result = 'won'",
    );
    war.step("Ann move Shield", "path = ['Drift', 'Corvid']")
        .refused("costs 3 AP");
    war.turn("")
        .step("Ann move Shield", "path = ['Drift', 'Corvid', 'Drift']")
        .gives("Ann.Shield.at = 'D1'");
}

#[test]
fn t3_ap_are_not_saved_and_the_order_is_only_a_record() {
    let war = stellar().turn("open = false").turn("order = ['Bo', 'Ann']");
    war.step(
        "Ann move Lance",
        "path = ['Brine', 'Corvid', 'Drift', 'Bastion']",
    )
    .refused("has 3 left");
    war.step("Ann move Lance", "path = ['Brine']")
        .step("Bo move Horde", "path = ['Bastion']")
        .gives("turn = 3");
}

#[test]
fn t4_tolls_do_not_add_up_and_nothing_blocks_an_army() {
    let war = stellar()
        .with("Corvid", "kind = 'station'")
        .owned("Bo", "Corvid Bastion")
        .with("Lance", "at = 'Corvid'");
    let war = war.with("Horde", "at = 'Drift'").turn("");
    war.step("Ann move Lance", "path = ['Drift', 'Bastion']")
        .gives("Ann.Lance.at = 'E1'");
}

#[test]
fn t4_without_lanes_hexes_that_touch_are_adjacent() {
    let text = stellar().0;
    let lanes = &text[text.find("lanes").unwrap()..text.find("[[player]]").unwrap()];
    let war = stellar().swap(lanes, "").turn("");
    war.step("Ann move Lance", "path = ['B1', 'C1']")
        .gives("Ann.Lance.at = 'C1'");
    war.step("Ann move Lance", "path = ['A3']")
        .refused("not next to");
}

#[test]
fn t5_a_claim_is_made_from_on_the_world_and_costs_1_ap() {
    stellar()
        .turn("")
        .step("Ann claim Lance", "world = 'Warren'")
        .refused("must stand on it");
    let moved = |path: &str| {
        stellar()
            .turn("")
            .step("Ann move Lance", &format!("path = [{path}]"))
    };
    moved("'Brine'")
        .step("Ann claim Lance", "world = 'Brine'")
        .refused("Bo's already");
    moved("'Warren', 'Anvil', 'Kirosan'")
        .step("Ann claim Lance", "world = 'Kirosan'")
        .refused("has 0 left");
}

#[test]
fn t6_nobody_moves_and_only_another_players_world_is_attacked() {
    attack(&stellar(), "invade", "points = 1000; result = 'won'")
        .gives("Ann.Lance.at = 'A1'; Bo.Horde.at = 'F1'");
    stellar()
        .turn("")
        .step("Ann raid Lance", "world = 'Warren'")
        .refused("it has no owner");
    stellar()
        .turn("")
        .step("Ann invade Lance", "world = 'Aster'")
        .refused("Ann's already");
}

#[test]
fn t6_a_garrison_defends_in_place_of_the_first_army() {
    let war = stellar().with("Brine", "garrison = 'Reserve'");
    war.battle("{ name = 'Runts', fate = 'destroyed' }")
        .gives("Bo.Runts.out = 1");
    war.battle("{ name = 'Mob' }")
        .refused("not in an army that fought");
}

#[test]
fn t7_raids_and_assassinations_are_500_to_1000() {
    for (deed, keys) in [
        ("raid", "result = 'lost'"),
        ("assassinate", "result = 'lost'; target = 'Boss'"),
    ] {
        let sized = |points| attack(&stellar(), deed, &format!("{keys}; points = {points}"));
        sized(500).gives("turn = 2");
        sized(499).refused("500–1,000");
        sized(1001).refused("500–1,000");
    }
}

#[test]
fn t7_seize_and_mission_are_records_and_never_rolled() {
    assert!(!stellar().battle("").gives("turn = 2").0.contains("seize"));
    stellar()
        .battle("")
        .and("seize = 5; mission = 'planetstrike'")
        .gives("turn = 2");
    attack(&stellar(), "invade", "result = 'lost'").gives("open = true");
}

#[test]
fn t8_a_raid_moves_the_benefit_and_not_the_score_unless_the_world_changes_hands() {
    let war = attack(
        &stellar().swap("'moon'", "'core'"),
        "raid",
        "points = 500; result = 'won'",
    );
    war.gives("Ann.ap = 4; Bo.ap = 3; Ann.score = 4; Bo.score = 9");
    war.turn("")
        .step(
            "Ann move Lance",
            "path = ['Brine', 'Corvid', 'Drift', 'Bastion']",
        )
        .gives("Bo.ap = 4");
    war.step("Bo adjust", "reason = 'x'; world = 'Brine'; owner = false")
        .gives("Ann.ap = 3; Bo.ap = 3");
}

#[test]
fn t9_the_target_is_ready_in_the_defending_army_and_is_fielded() {
    let aimed = |war: &War, keys: &str| {
        attack(
            war,
            "assassinate",
            &format!("points = 500; result = 'won'; {keys}"),
        )
    };
    aimed(&stellar(), "target = 'Boss'")
        .gives("turn = 2; Bo.worlds = ['B1', 'F1']; Bo.Boss.out = 0");
    aimed(&stellar(), "target = 'Runts'").refused("not in an army that fought");
    aimed(&stellar().with("Boss", "out = 1"), "target = 'Boss'").refused("sitting out");
    aimed(&stellar(), "target = 'Boss'; fielded = ['Mob']").refused("must be fielded");
}

#[test]
fn t10_seven_arrives_and_eight_strays_to_another_rift() {
    let jumped = |keys: &str| {
        stellar()
            .with("Lance", "at = 'Maw'")
            .turn("")
            .step("Ann jump Lance", keys)
    };
    jumped("to = 'Gyre'; roll = 7").gives("Ann.Lance.at = 'C5'");
    jumped("to = 'Gyre'; roll = 7; exit = 'Tear'").refused("arrives where it chose");
    jumped("to = 'Gyre'; roll = 8; exit = 'Gyre'").gives("Ann.Lance.at = 'C5'");
    jumped("to = 'Gyre'; roll = 8; exit = 'Maw'").refused("another rift");
    jumped("to = 'Maw'; roll = 2").refused("another rift");
    assert!(
        jumped("to = 'Gyre'; roll = 8")
            .gives("turn = 2")
            .0
            .contains("rolled = [\"exit\"]")
    );
    let said = jumped("to = 'Gyre'; roll = 8")
        .desk()
        .ok(&["resolve", FILE])
        .out;
    assert!(said.contains("(exit rolled by the resolver)"), "{said}");
    stellar()
        .turn("")
        .step("Ann jump Lance", "to = 'Gyre'; roll = 2")
        .refused("not a rift");
}

#[test]
fn t11_a_hulk_gives_a_trait_on_4_and_devours_on_1() {
    let war = stellar()
        .owned("Ann", "Derelict")
        .with("Tank", "traits = [11, 44]")
        .with("Captain", "traits = [31]");
    let explored = |keys: &str| war.turn("").step("Ann explore", keys);
    explored("unit = 'Tank'; roll = 4; rolls = [12]").gives("Ann.Tank.traits = [11, 12, 44]");
    explored("unit = 'Tank'; roll = 3").gives("Ann.Tank = { traits = [11, 44], out = 0 }");
    explored("unit = 'Tank'; roll = 1").gives("Ann.Tank = { traits = [], out = 1 }");
    explored("unit = 'Captain'; roll = 1")
        .gives("Ann.Captain = { traits = [], injuries = [], out = 1, dead = false }");
    explored("unit = 'Tank'; roll = 2")
        .step("Ann explore", "unit = 'Squad'; roll = 2")
        .refused("no exploration left");
    war.with("Squad", "out = 1")
        .turn("")
        .step("Ann explore", "unit = 'Squad'; roll = 2")
        .refused("sitting out");
}

#[test]
fn t12_a_player_with_no_worlds_plays_on() {
    let war = stellar()
        .with("Horde", "at = 'Brine'")
        .turn("")
        .step("Bo invade Horde", "world = 'Aster'; result = 'won'");
    war.gives("over = false; Ann.score = 0; Ann.ap = 2; Bo.ap = 4; Ann.Lance.points = 700");
    war.turn("")
        .step("Ann invade Lance", "world = 'Aster'; result = 'won'")
        .gives("Ann.score = 4");
}

#[test]
fn t13_a_postponed_battle_spends_its_ap_and_bars_its_world_until_it_is_resumed() {
    let war = attack(&stellar(), "invade", "points = 1000; result = 'postponed'");
    war.step("Ann move Lance", "path = ['Warren', 'Anvil', 'Kirosan']")
        .refused("has 2 left");
    war.step(
        "Ann invade",
        "world = 'Brine'; resumed = true; result = 'won'",
    )
    .refused("in a later turn");
    attack(&war, "raid", "").refused("a postponed battle there");
    let cancelled = attack(&war, "invade", "resumed = true; result = 'unplayed'");
    cancelled.gives("turn = 3; games = []");
    cancelled
        .step(
            "Ann invade Lance",
            "world = 'Brine'; points = 1000; result = 'won'",
        )
        .gives("Ann.score = 5");
    attack(
        &stellar(),
        "invade",
        "points = 1000; resumed = true; result = 'won'",
    )
    .refused("no postponed battle");
}

#[test]
fn t13_it_lapses_if_either_player_leaves() {
    for leaver in ["Ann", "Bo"] {
        let war = stellar()
            .with(leaver, "leaves = 2")
            .and("[[player]]; name = 'Cy'; home = 'Corvid'");
        attack(&war, "invade", "result = 'postponed'").gives("over = false; games = []");
    }
}

#[test]
fn t13_a_renamed_target_is_still_the_target() {
    let war = stellar().owned("Bo", "Tilth").with("Mob", "traits = [11]");
    let war = attack(
        &war,
        "assassinate",
        "target = 'Mob'; points = 500; result = 'postponed'",
    );
    let war = war.step("Bo adjust", "reason = 'x'; unit = 'Mob'; rename = 'Lads'");
    let fell =
        "resumed = true; result = 'won'; units = [{ name = 'Lads', fate = 'destroyed', save = 6 }]";
    attack(&war, "assassinate", fell).refused("gets no save");
}

#[test]
fn a_hive_or_the_core_gives_one_guest_a_turn() {
    let guest = "{ player = 'Ann', name = 'Knight', points = 400 }";
    let hosted = |war: War, count: usize| {
        war.battle("")
            .and(&format!("guests = [{}]", vec![guest; count].join(", ")))
    };
    hosted(stellar(), 1).refused("as a guest");
    hosted(stellar().owned("Ann", "Warren Kirosan"), 2).gives("turn = 2");
    hosted(stellar().owned("Ann", "Warren"), 2).refused("as a guest");
}
