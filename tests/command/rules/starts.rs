use crate::support::FILE;
use crate::war::{War, stellar};

fn starting(rule: &str) -> War {
    stellar().with("Aster", &format!("rule = '{rule}'"))
}

/// Bo takes Aster.
fn overrun(war: &War) -> War {
    war.with("Horde", "at = 'Brine'")
        .turn("")
        .step("Bo invade Horde", "world = 'Aster'; result = 'won'")
}

#[test]
fn t14_only_a_home_carries_a_rule_and_it_serves_the_owner_once_each() {
    stellar()
        .with("Corvid", "rule = 'S3'")
        .refused("not a home");
    let used = starting("S3").turn("").step("Ann use", "rule = 'S3'");
    overrun(&used)
        .step("Bo use", "rule = 'S3'")
        .and("[[turn]]")
        .gives("Bo.ap = 4");
    overrun(&starting("S3"))
        .step("Ann use", "rule = 'S3'")
        .refused("does not own the world");
}

#[test]
fn s1_s2_s6_s10_are_not_steps() {
    for rule in ["S1", "S2", "S6", "S10"] {
        starting(rule)
            .turn("")
            .step("Ann use", &format!("rule = '{rule}'"))
            .refused("always in force");
    }
}

#[test]
fn s3_adds_1_ap_to_this_turn_only() {
    starting("S3")
        .turn("open = true")
        .step("Ann use", "rule = 'S3'")
        .gives("Ann.ap = 4");
    starting("S3")
        .turn("")
        .step("Ann use", "rule = 'S3'")
        .gives("turn = 2; Ann.ap = 3");
}

#[test]
fn s4_is_a_free_record_made_once() {
    let war = starting("S4")
        .turn("")
        .step("Ann move Lance", "path = ['Warren', 'Maw']")
        .step("Ann use", "rule = 'S4'");
    war.step("Ann jump Lance", "to = 'Tear'; roll = 5")
        .gives("Ann.Lance.at = 'F5'");
    war.step("Ann use", "rule = 'S4'").refused("already");
}

#[test]
fn s5_undoes_a_destruction_under_a_new_name_but_not_a_replacement() {
    let fell = starting("S5")
        .with("Squad", "traits = [11]")
        .battle("{ name = 'Squad', fate = 'destroyed' }");
    let restore =
        |war: War, unit: &str| war.step("Ann use", &format!("rule = 'S5'; unit = '{unit}'"));
    restore(fell.clone(), "Squad").gives("Ann.Squad = { traits = [11], out = 0 }");
    restore(
        fell.step(
            "Ann adjust",
            "reason = 'x'; unit = 'Squad'; rename = 'Vets'",
        ),
        "Vets",
    )
    .gives("Ann.Vets.out = 0");

    let anew = "unit = 'Squad'; with = [{ name = 'Squad', kind = 'vehicle', points = 50 }]";
    restore(fell.step("Ann replace", anew), "Squad")
        .refused("no destruction that can still be undone");
}

#[test]
fn s5_leaves_an_earned_trait_and_doubles_none() {
    for (earned, traits) in [(21, "21, 62"), (62, "62")] {
        let entry = format!(
            "{{ name = 'Captain', fate = 'destroyed', earned = true, rolls = [22, {earned}] }}"
        );
        let war = starting("S5")
            .with("Captain", "traits = [62]")
            .battle(&entry);
        war.step("Ann use", "rule = 'S5'; unit = 'Captain'")
            .gives(&format!("Ann.Captain = {{ traits = [{traits}], out = 0 }}"));
    }
}

/// The mark shows in the ledger through trait 16, which needs armour over 12.
#[test]
fn s7_thickens_a_tank_until_it_is_destroyed() {
    let mark = |unit: &str| format!("rule = 'S7'; unit = '{unit}'; facing = 'front'");
    let war = starting("S7")
        .with("Tank", "armour = [12, 11, 10]")
        .turn("");
    war.step("Ann use", &mark("Squad"))
        .refused("not of the kind vehicle");
    war.swap("'tank'", "'walker'")
        .step("Ann use", &mark("Tank"))
        .refused("not tagged tank");
    let (marked, earns) = (
        war.step("Ann use", &mark("Tank")),
        "{ name = 'Tank', earned = true, rolls = [16] }",
    );
    marked.battle(earns).gives("Ann.Tank.traits = [16]");
    marked
        .battle("{ name = 'Tank', fate = 'destroyed' }")
        .battle("")
        .battle(earns)
        .refused("armour is 12 or less");
}

#[test]
fn s8_marks_one_unit_and_is_no_trait() {
    let war = starting("S8")
        .turn("")
        .step("Ann use", "rule = 'S8'; unit = 'Beast'");
    war.gives("Ann.Beast.traits = []");
    war.step("Ann use", "rule = 'S8'; unit = 'Squad'")
        .refused("already");
}

#[test]
fn s9_gives_a_character_a_trait_roll() {
    let used = |keys: &str| {
        starting("S9")
            .turn("")
            .step("Ann use", &format!("rule = 'S9'; {keys}"))
    };
    used("unit = 'Captain'; rolls = [66, 31, 32]").gives("Ann.Captain.traits = [31, 32]");
    assert!(
        used("unit = 'Captain'")
            .gives("turn = 2")
            .0
            .contains("rolled = [\"rolls\"]")
    );
    used("unit = 'Squad'; rolls = [11]").refused("not of the kind character");
}

#[test]
fn s10_serves_one_army_and_losing_it_is_a_warning() {
    let big = |points: u32| {
        starting("S10").unit(
            "Squad",
            "Titan",
            &format!("kind = 'titanic'; points = {}", points - 700),
        )
    };
    big(3501).refused("its limit is 3,500");
    let both = big(3500).unit("Scouts", "Knight", "kind = 'titanic'; points = 2901");
    both.refused("Shield totals 3,001");
    let said = overrun(&big(3500)).desk().ok(&["resolve", FILE]).err;
    assert!(
        said.starts_with("warning: Ann's Lance totals 3,500 points"),
        "{said}"
    );
}
