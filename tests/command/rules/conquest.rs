use crate::war::{War, conquest};

fn led() -> War {
    conquest()
        .with("Ann", "war_master = { name = 'Oru' }")
        .with("Bo", "war_master = { name = 'Grak' }")
}

fn pooled() -> War {
    let army = "[[player.army]]\nname = 'Host'\nunits = [
  { name = 'Oru', kind = 'character', points = 100 },
  { name = 'Vex', kind = 'character', points = 80 },
  { name = 'Squad', kind = 'infantry', points = 200 },
]\n[[player]]\nname = 'Bo'";
    led().swap("[[player]]\nname = 'Bo'", army)
}

const ORU_DIES: &str =
    "result = 'lost'; units = [{ name = 'Oru', fate = 'destroyed', rolls = [11] }]";

#[test]
fn c1_two_to_ten_players() {
    let of = |count: usize| {
        let spaces: String = (1..=12)
            .map(|row| format!("{{ at = 'A{row}' }},"))
            .collect();
        let top = War(format!(
            "format = 1\nname = 'x'\nrules = 'conquest'\nmap.spaces = [{spaces}]\n"
        ));
        (1..=count).fold(top, |war, n| {
            war.and(&format!("[[player]]; name = 'P{n}'; home = 'A{n}'"))
        })
    };
    of(1).refused("from two to ten players");
    of(2).gives("P2.worlds = ['A2']");
    of(10).gives("P10.worlds = ['A10']");
    of(11).refused("from two to ten players");
}

#[test]
fn c2_at_most_two_starting_claims_which_score_nothing_yet() {
    conquest()
        .with("Ann", "claims = ['Anvil', 'Umber']")
        .gives("Ann.score = 0; Ann.worlds = ['C1', 'C2', 'D1']");
    conquest()
        .with("Ann", "claims = ['Anvil', 'Umber', 'Ixion']")
        .refused("at most 2 claims");
    conquest()
        .with("Ann", "claims = ['Anvil', 'Terra']")
        .refused("takes 4 of its neighbours");
    conquest()
        .with("Ann", "claims = ['Umber', 'Tarn']")
        .with("Bo", "claims = ['Flint', 'Tarn']")
        .refused("Ann's already");
}

#[test]
fn c3_orders_are_whole_and_given_once() {
    let war = led().phase("Ann>Bo Bo Cy");
    war.swap(", defending = 'Fortify'", "")
        .refused("no \"defending\"");
    war.swap("war_master = 'attack', ", "")
        .refused("no \"war_master\"");
    conquest()
        .orders("Ann Bo Cy Cy")
        .refused("Cy has orders already");
    conquest()
        .phase("Ann Bo Cy")
        .step("Ann attack", "result = 'lost'")
        .refused("ordered no attack");
}

#[test]
fn c3_c9_the_mission_is_the_cell_and_a_pass_holds_the_line() {
    let missions = "battle_points = 1250; missions.Spearhead = { Fortify = 'Siege', 'Hold the line' = 'Field' }";
    let games = conquest()
        .house(missions)
        .phase("Ann>Bo Bo>Cy Cy")
        .desk()
        .status()["games"]
        .clone();
    assert_eq!(
        [&games[0]["mission"], &games[1]["mission"]],
        ["Siege", "Field"]
    );
    assert_eq!(games[0]["points"], 1250);
}

#[test]
fn c4_nothing_is_rolled_until_all_orders_are_in() {
    let war = led()
        .orders("Ann>Bo Cy")
        .step("Ann attack", "result = 'lost'");
    assert_eq!(war.gives("open = true; resolve_due = false").0, war.0);
}

#[test]
fn c5_a_world_in_the_storm_still_scores_and_counts_for_terra() {
    let war = conquest()
        .owned("Ann", "Anvil Vesper Sable Kestrel")
        .orders("Ann Bo Cy");
    war.and("storm = ['Anvil', 'Vesper', 'Sable']")
        .step("Ann claim", "world = 'Terra'")
        .gives("Ann.score = 14");
    war.and("storm = ['Anvil', 'Vesper', 'Anvil']")
        .refused("three different worlds");
}

#[test]
fn c5_a_map_with_no_chain_has_no_storm() {
    let war = conquest()
        .swap("[map]", "[map]\nlanes = [['C1', 'C2'], ['E4', 'D3']]")
        .orders("Ann Bo Cy");
    assert!(!war.gives("turn = 2").0.contains("storm"));
}

#[test]
fn c5_c6_dice_rolled_late_agree_with_the_steps_of_every_phase() {
    let war = conquest()
        .house("victory_points = 999")
        .owned("Bo", "Vesper")
        .owned("Cy", "Kestrel")
        .owned("Ann", "Sable Kiln");
    let won = |world: &str| format!("result = 'won'; capture = '{world}'");
    let swaps = |war: War, _| {
        let war = war
            .orders("Ann>Bo Bo>Ann Cy")
            .step("Ann attack", &won("Vesper"))
            .step("Bo attack", &won("Sable"));
        war.orders("Ann>Bo Bo>Ann Cy")
            .step("Bo attack", &won("Vesper"))
            .step("Ann attack", &won("Sable"))
    };
    (0..10).fold(war, swaps).gives("turn = 21");
}

#[test]
fn c6_each_player_claims_and_then_fights_once() {
    let fought = conquest()
        .phase("Ann>Bo Bo Cy")
        .step("Ann attack", "result = 'lost'");
    fought
        .step("Ann claim", "world = 'Anvil'")
        .refused("must claim before the battle");
    fought
        .step("Ann attack", "result = 'lost'")
        .refused("only once");
    conquest()
        .phase("Ann>Bo Bo Cy")
        .gives("turn = 1; open = true");
    conquest()
        .phase("Ann Bo Cy")
        .swap("\"Cy\"]", "\"Bo\"]")
        .refused("leaves out Cy and repeats Bo");
}

#[test]
fn c7_terra_is_kept_with_fewer_neighbours() {
    let war = conquest()
        .owned("Bo", "Terra Anvil Vesper Sable Rook")
        .phase("Ann>Bo Bo Cy");
    war.step("Ann attack", "result = 'won'; capture = 'Anvil'")
        .gives("Bo.score = 11");
}

#[test]
fn c8_a_win_with_nothing_to_capture_needs_no_capture() {
    conquest()
        .phase("Ann>Bo Bo Cy")
        .step("Ann attack", "result = 'won'")
        .gives("turn = 2");
}

#[test]
fn c8_a_throne_can_be_captured_unless_it_is_a_home() {
    let won = |war: War, world: &str| {
        war.phase("Ann>Bo Bo Cy")
            .step("Ann attack", "result = 'won'")
            .and(world)
    };
    won(
        conquest().with("Tarn", "kind = 'throne'; owner = 'Bo'"),
        "capture = 'Tarn'",
    )
    .gives("Ann.score = 8");
    let handed = conquest()
        .phase("Ann Bo Cy")
        .step("Bo adjust", "reason = 'x'; world = 'Calyx'; owner = 'Bo'");
    won(handed, "capture = 'Calyx'").refused("a home can never be captured");
}

#[test]
fn c8_a_defender_captures_only_by_house_rule() {
    let lost = |war: War| {
        war.owned("Ann", "Anvil")
            .phase("Ann>Bo Bo Cy")
            .step("Ann attack", "result = 'lost'")
    };
    lost(conquest())
        .and("capture = 'Anvil'")
        .refused("only an attacker who won");
    lost(conquest().house("defender_captures = true")).gives("turn = 1; open = true");
}

#[test]
fn c10_on_defend_duty_he_fights_in_every_defence_and_not_in_the_attack() {
    let rolled = |roll| format!("result = 'drawn'; units = [{{ name = 'Oru', rolls = [{roll}] }}]");
    let war = conquest()
        .with("Ann", "war_master = { name = 'Oru' }")
        .phase("Ann>Bo Bo>Ann Cy>Ann");
    let war = war.swap("war_master = 'attack'", "war_master = 'defend'");
    war.step("Ann attack", &rolled(21)).refused("not on duty");
    let war = war
        .step("Ann attack", "result = 'lost'")
        .step("Bo attack", &rolled(21))
        .step("Cy attack", &rolled(22));
    war.gives("Ann.war_master.traits = [21, 22]");
}

#[test]
fn c10_if_he_falls_he_rolls_for_injury_only_and_does_not_sit_out() {
    let fell = "result = 'lost'; units = [{ name = 'Oru', fate = 'destroyed', rolls = [24] }]";
    let war = led().phase("Ann>Cy Bo Cy").step("Ann attack", fell);
    war.gives("Ann.war_master = { traits = [], injuries = [24], out = 0 }");
}

#[test]
fn c10_if_he_dies_he_misses_the_phase_and_then_has_a_successor() {
    let war = conquest()
        .with("Ann", "war_master = { name = 'Oru', traits = [21] }")
        .phase("Bo>Ann Cy>Ann Ann");
    let war = war
        .step("Bo attack", ORU_DIES)
        .step("Cy attack", "result = 'lost'");
    war.and("units = [{ name = 'Oru' }]").refused("Oru is dead");
    let war = war
        .gives("Ann.war_master = { name = 'Oru II', traits = [], dead = false }")
        .phase("Ann>Bo Bo Cy");
    war.step("Ann attack", &ORU_DIES.replace("Oru", "Oru II"))
        .gives("Ann.war_master.name = 'Oru III'");
}

#[test]
fn c10_replace_gives_a_new_war_master_only_after_a_death() {
    let heir = "war_master = { name = 'Vex' }";
    let died = led().phase("Ann>Cy Bo Cy").step("Ann attack", ORU_DIES);
    died.step("Ann replace", heir)
        .gives("turn = 2; Ann.war_master.name = 'Vex'");
    died.turn("")
        .step("Ann replace", heir)
        .gives("turn = 2; Ann.war_master.name = 'Vex'");
    led()
        .turn("")
        .step("Ann replace", heir)
        .refused("Oru is alive");
}

#[test]
fn c10_he_is_a_character_and_not_a_named_one() {
    conquest()
        .with("Ann", "war_master = { name = 'Oru', tags = ['unique'] }")
        .refused("cannot be the War Master");
    let died = pooled().phase("Ann>Cy Bo Cy").step("Ann attack", ORU_DIES);
    died.step("Ann replace", "war_master = { name = 'Squad' }")
        .refused("cannot be the War Master");
    died.step("Ann replace", "war_master = { name = 'Vex' }")
        .gives("Ann.war_master.points = 80");
}

#[test]
fn c11_exactly_100_ends_it_and_99_does_not() {
    conquest()
        .with("Ann", "score = 96")
        .phase("Ann Bo Cy")
        .gives("over = true; winners = ['Ann']");
    conquest()
        .with("Ann", "score = 95")
        .phase("Ann Bo Cy")
        .gives("over = false");
}

#[test]
fn c12_the_last_claim_wins_at_once_and_nothing_follows() {
    let rest = "Terra Umber Xanthe Fenwick Anvil Sable Kiln Ixion Tarn Flint Vesper Rook Nadir Harrow Brume";
    let war = conquest()
        .with("Bo", "score = 99")
        .owned("Ann", rest)
        .phase("Ann>Bo Bo>Ann Cy");
    let war = war.step("Ann claim", "world = 'Kestrel'");
    war.gives("winners = ['Ann']; Ann.score = 0; Bo.score = 99");
    war.step("Bo attack", "result = 'lost'")
        .refused("nothing comes after the end");
}

#[test]
fn c13_the_war_master_dies_on_one_fall_in_twelve() {
    let pack: toml::Table =
        std::fs::read_to_string(crate::support::project("campaigns/rules/conquest.toml"))
            .unwrap()
            .parse()
            .unwrap();
    let rows = |chart: &str| pack["charts"][chart]["rows"].as_table().unwrap();
    assert!(rows("war_master").len() >= 18 && rows("war_master_injury").len() >= 12);
    let deadly = rows("war_master_injury")
        .iter()
        .filter(|(_, row)| row.get("dies").is_some());
    assert_eq!(
        deadly.map(|(rolls, _)| rolls).collect::<Vec<_>>(),
        ["11-13"]
    );
}

#[test]
fn c14_a_pool_follows_the_army_rules_but_its_war_master_does_not() {
    let fell = "result = 'lost'; units = [{ name = 'Oru', fate = 'destroyed', rolls = [24] }, \
        { name = 'Vex', fate = 'destroyed', rolls = [24] }, { name = 'Squad', fate = 'destroyed' }]";
    let war = pooled().phase("Ann>Cy Bo Cy>Ann").step("Ann attack", fell);
    war.gives("Ann.Oru = { injuries = [24], out = 0 }; Ann.Vex.out = 2; Ann.Squad.out = 1");
    war.step("Cy attack", "result = 'lost'")
        .gives("Ann.Vex.out = 1; Ann.Squad.out = 0; Ann.Host.points = 380");
}
