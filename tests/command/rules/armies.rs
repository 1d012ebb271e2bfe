use crate::support::FILE;
use crate::war::stellar;

#[test]
fn a1_two_armies_of_3000_and_a_unique_unit_in_only_one() {
    stellar()
        .unit("Squad", "Titan", "kind = 'titanic'; points = 2300")
        .gives("Ann.Lance.points = 3000");
    stellar()
        .house("pool_points = 699")
        .refused("its limit is 699");
    stellar()
        .and("[[player.army]]; name = 'Third'")
        .refused("one too many");
    let twin = |name| {
        stellar().with("Captain", "tags = ['unique']").unit(
            "Scouts",
            name,
            "kind = 'character'; points = 1; tags = ['unique']",
        )
    };
    twin("Captain").refused("is unique");
    twin("Captain 2").refused("is unique");
    stellar()
        .and("[[player]]; name = 'Cy'; home = 'Corvid'")
        .gives("Cy.First.units = []; Cy.Second.at = 'C1'");
}

#[test]
fn a2_an_entry_may_report_nothing_but_comes_once() {
    stellar()
        .battle("{ name = 'Squad' }, { name = 'Mob', fate = 'survived' }")
        .gives("Ann.Squad.traits = []");
    stellar()
        .battle("{ name = 'Squad' }, { name = 'Squad' }")
        .refused("listed twice");
    stellar()
        .battle("{ name = 'Scouts' }")
        .refused("not in an army that fought");
}

#[test]
fn a2_a_name_on_both_sides_needs_its_player() {
    let war = stellar().swap("'Mob'", "'Squad'");
    war.battle("{ name = 'Squad' }").refused("both Ann and Bo");
    war.battle("{ name = 'Squad', player = 'Bo', fate = 'destroyed' }")
        .gives("Ann.Squad.out = 0; Bo.Squad.out = 1");
}

#[test]
fn a2_only_fielded_is_checked_against_the_points() {
    let war = stellar().unit("Squad", "Titan", "kind = 'titanic'; points = 850");
    let war = war.battle("{ name = 'Titan', earned = true }, { name = 'Squad' }");
    war.gives("Ann.Titan.traits = []");
    war.and("fielded = ['Titan', 'Squad']")
        .refused("fielded 1,050 points");
    war.swap("{ name = 'Squad' }]", "]")
        .and("fielded = ['Titan', 'Tank', 'Mob']")
        .gives("turn = 2");
}

#[test]
fn a3_the_other_armys_games_do_not_count_and_a_second_game_that_night_does() {
    let war = stellar()
        .owned("Bo", "Warren")
        .battle("{ name = 'Squad', fate = 'destroyed' }");
    let raid = "world = 'Warren'; points = 500; result = 'drawn'";
    war.step("Ann raid Shield", raid).gives("Ann.Squad.out = 1");
    war.step("Ann raid Lance", raid).gives("Ann.Squad.out = 0");
    war.house("recovery = 'next-turn'")
        .step("Ann raid Lance", raid)
        .swap("[[turn]]", "[[turn]]\nopen = true")
        .gives("Ann.Squad.out = 1");
}

#[test]
fn a4_a_character_keeps_its_traits_and_the_dead_earn_nothing() {
    let war = stellar().with("Captain", "traits = [31, 62]");
    war.battle("{ name = 'Captain', fate = 'halved' }")
        .gives("Ann.Captain.traits = [31, 62]");
    war.battle("{ name = 'Captain', fate = 'destroyed', earned = true, rolls = [11] }")
        .gives("Ann.Captain.dead = true");
    war.battle("{ name = 'Captain', fate = 'destroyed', earned = true, rolls = [11, 32] }")
        .refused("32 left over");
}

#[test]
fn a5_lost_is_needed_only_where_there_is_a_choice() {
    let halved = |traits: &str, keys: &str| {
        stellar()
            .with("Squad", traits)
            .battle(&format!("{{ name = 'Squad', fate = 'halved'{keys} }}"))
    };
    assert!(
        !halved("traits = [11, 61]", "")
            .gives("Ann.Squad.traits = [61]")
            .0
            .contains("lost =")
    );
    assert!(
        halved("traits = [11, 12]", "")
            .gives("turn = 2")
            .0
            .contains("rolled = [\"lost\"]")
    );
    halved("traits = [11, 12]; protected = [11, 12]", "").gives("Ann.Squad.traits = [11, 12]");
    halved("traits = [11, 12, 61]", ", lost = [61]").refused("cannot lose 61");
    halved("traits = [11]", ", earned = true, rolls = [11]").gives("Ann.Squad.traits = [11]");
}

#[test]
fn a5_a_destroyed_unit_loses_even_protected_traits_and_gains_nothing() {
    let war = stellar().with("Squad", "traits = [11, 61]; protected = [11]");
    war.battle("{ name = 'Squad', fate = 'destroyed', earned = true }")
        .gives("Ann.Squad = { traits = [], out = 1 }");
}

#[test]
fn a6_each_world_saves_its_own_kind_on_4() {
    for (world, unit) in [
        ("Anvil", "Tank"),
        ("Tilth", "Squad"),
        ("Fang", "Beast"),
        ("Kirosan", "Beast"),
    ] {
        let war = stellar().owned("Ann", world).with(unit, "traits = [12]");
        let saved = |die| {
            war.battle(&format!(
                "{{ name = '{unit}', fate = 'destroyed', save = {die} }}"
            ))
        };
        saved(4).gives(&format!("Ann.{unit} = {{ traits = [12], out = 1 }}"));
        saved(3).gives(&format!("Ann.{unit}.traits = []"));
    }
}

#[test]
fn a6_a_save_is_told_after_the_fall() {
    let war = stellar()
        .owned("Ann", "Tilth")
        .with("Squad", "traits = [12]");
    let said = war
        .battle("{ name = 'Squad', fate = 'destroyed', save = 5 }")
        .desk()
        .ok(&["resolve", FILE])
        .out;
    assert!(
        said.contains(
            "Squad was destroyed.\n  Squad made its save with a 5.\n  Squad kept its traits."
        ),
        "{said}"
    );
}

#[test]
fn a6_a_save_needs_a_destroyed_unit_of_that_kind_with_a_trait() {
    let war = stellar().owned("Ann", "Tilth").unit(
        "Squad",
        "Bikes",
        "kind = 'other'; points = 1; traits = [11]",
    );
    war.battle("{ name = 'Bikes', fate = 'destroyed', save = 6 }")
        .refused("gets no save");
    war.battle("{ name = 'Squad', fate = 'destroyed', save = 6 }")
        .refused("no trait to save");
    let war = war.with("Squad", "traits = [11]");
    war.battle("{ name = 'Squad', fate = 'halved', save = 6 }")
        .refused("was not destroyed");
    let rolled = war
        .battle("{ name = 'Squad', fate = 'destroyed', save = 'roll' }")
        .gives("turn = 2");
    assert!(rolled.0.contains("rolled = [\"save\"]") && !rolled.0.contains("'roll'"));
}

#[test]
fn a7_under_allow_a_result_that_the_table_kept_stands() {
    let war = stellar().battle("{ name = 'Squad', earned = true, rolls = [26] }");
    war.refused("not tagged multi-wound");
    war.and("allow = 'missed it'")
        .gives("Ann.Squad.traits = [26]");
}

#[test]
fn a8_if_no_result_can_stand_nothing_is_gained() {
    let all: Vec<u32> = (11..=64)
        .filter(|roll| (1..=6).contains(&(roll % 10)) && *roll != 52)
        .collect();
    let war = stellar().with("Squad", &format!("traits = {all:?}; tags = ['leaderless']"));
    war.battle("{ name = 'Squad', earned = true }")
        .gives(&format!("turn = 2; Ann.Squad.traits = {all:?}"));
}

#[test]
fn a11_the_dead_cannot_be_fielded_even_after_their_game_out() {
    let war = stellar()
        .battle("{ name = 'Captain', fate = 'destroyed', rolls = [16] }")
        .battle("");
    war.gives("Ann.Captain = { dead = true, out = 0 }; Ann.Lance.points = 700");
    war.battle("{ name = 'Captain' }").refused("is dead");
}

#[test]
fn a12_a_replacement_may_reuse_the_name_and_serves_what_is_left() {
    let anew = "unit = 'Captain'; with = [{ name = 'Captain', kind = 'character', points = 90 }]";
    let fell = |roll| {
        stellar().battle(&format!(
            "{{ name = 'Captain', fate = 'destroyed', rolls = [{roll}] }}"
        ))
    };
    fell(11)
        .step("Ann replace", anew)
        .gives("Ann.Captain = { dead = false, out = 1, points = 90 }");
    fell(11)
        .battle("")
        .step("Ann replace", anew)
        .gives("Ann.Captain.out = 0");
    fell(21)
        .step("Ann replace", anew)
        .gives("Ann.Captain.out = 2");
    fell(11)
        .step("Ann replace", &anew.replace("90", "90, traits = [31]"))
        .refused("is new");
}

#[test]
fn a12_trait_64_allows_one_upgrade_within_the_limit() {
    let upgrade = |points: u32| format!("unit = 'Squad'; wargear = 'Meltagun'; points = {points}");
    stellar()
        .turn("")
        .step("Ann upgrade", &upgrade(10))
        .refused("locked");
    let war = stellar().with("Squad", "traits = [64]").turn("");
    war.step("Ann upgrade", &upgrade(2301))
        .refused("its limit is 3,000");
    war.step("Ann upgrade", &upgrade(10))
        .gives("Ann.Squad.points = 210")
        .step("Ann upgrade", &upgrade(10))
        .refused("locked");
}

#[test]
fn a13_a_choice_is_for_a_trait_that_the_unit_has() {
    let chose = |roll| {
        stellar().battle(&format!(
            "{{ name = 'Squad', earned = true, rolls = [35], choices = {{ {roll} = 'bolters' }} }}"
        ))
    };
    chose(35).gives("Ann.Squad.traits = [35]");
    chose(42).refused("does not have trait 42");
}
