//! Byes, duties, scoring by what is held, postponed conquest games, and players who come back.

use crate::war::{War, conquest, stellar};

const EVERYONE_ATTACKS: &str = "Ann>Bo Bo>Cy Cy>Ann";

fn rotating() -> War {
    conquest().house("games = 'one-each'; byes = 'rotate'")
}

fn led(war: War) -> War {
    war.with("Ann", "war_master = { name = 'Oru' }")
        .with("Bo", "war_master = { name = 'Grak' }")
}

#[test]
fn c17_everyone_sits_out_once_before_anyone_does_twice() {
    let night = |war: War, attacker: &str| {
        war.phase(EVERYONE_ATTACKS)
            .step(&format!("{attacker} attack"), "result = 'drawn'")
    };
    let first = night(rotating(), "Ann").gives("Ann.byes = 0; Bo.byes = 0; Cy.byes = 1");
    let second = night(first, "Ann").gives("Ann.byes = 0; Bo.byes = 1; Cy.byes = 1");
    night(second, "Bo").gives("turn = 4; Ann.byes = 1; Bo.byes = 1; Cy.byes = 1");
}

#[test]
fn c17_an_unplayed_game_is_no_bye_and_nor_is_an_absence() {
    rotating()
        .phase(EVERYONE_ATTACKS)
        .step("Ann attack", "result = 'unplayed'")
        .phase("Ann>Bo Bo Cy")
        .swap(
            "{ player = 'Cy', pass = true }",
            "{ player = 'Cy', absent = true }",
        )
        .step("Ann attack", "result = 'postponed'")
        .gives("turn = 3; Ann.byes = 0; Bo.byes = 0; Cy.byes = 1");
}

#[test]
fn c17_the_bye_cannot_be_attacked_and_claims_twice_only_after_ordering_an_attack() {
    let war = rotating()
        .phase("Ann>Cy Bo Cy")
        .step("Cy claim", "world = 'Kiln'");
    war.swap("'Nadir', 'Harrow', 'Calyx'", "'Tarn', 'Umber', 'Vesper'")
        .step("Cy claim", "world = 'Harrow'")
        .refused("Cy may claim only once");
    rotating()
        .owned("Bo", "Tarn")
        .phase("Ann>Cy Bo Cy")
        .step("Ann attack", "result = 'won'; capture = 'Tarn'")
        .gives("Ann.worlds = ['C1', 'E2']");
}

#[test]
fn c17_without_duties_both_war_masters_fight() {
    led(conquest().house("war_master_duty = false"))
        .phase("Ann>Bo Bo Cy")
        .swap("war_master = 'attack', ", "")
        .step("Ann attack", "result = 'drawn'; units = [{ name = 'Oru', rolls = [11] }, { name = 'Grak', rolls = [12] }]")
        .gives("Ann.war_master.traits = [11]; Bo.war_master.traits = [12]");
}

#[test]
fn c18_a_held_score_is_the_worlds_and_what_the_organiser_gave() {
    conquest()
        .with("Ann", "score = 5; claims = ['Anvil']")
        .phase("Ann Bo Cy")
        .phase("Ann Bo Cy")
        .and("house.scoring = 'held'")
        .step("Ann adjust", "score = 2; reason = 'painted'")
        .gives("turn = 3; Ann.score = 14; Bo.score = 4");
}

#[test]
fn c19_a_resumed_game_keeps_the_duties_of_its_own_phase() {
    let resumed = |units: &str| {
        led(conquest())
            .phase("Ann>Bo Bo>Cy Cy")
            .step("Ann attack", "result = 'postponed'")
            .step("Bo attack", "result = 'unplayed'")
            .phase("Ann Bo Cy")
            .step(
                "Ann attack",
                &format!("resumed = true; result = 'drawn'; units = [{units}]"),
            )
    };
    resumed("{ name = 'Oru', rolls = [11] }")
        .gives("turn = 3; games = []; Ann.war_master.traits = [11]; Bo.war_master.traits = []");
    resumed("{ name = 'Oru', rolls = [11] }, { name = 'Grak', rolls = [11] }")
        .refused("Grak was not on duty");
}

#[test]
fn c19_the_oldest_comes_first_at_any_point_and_beside_the_new_game() {
    conquest()
        .owned("Bo", "Tarn")
        .owned("Cy", "Brume")
        .phase("Ann>Bo Bo Cy")
        .step("Ann attack", "result = 'postponed'")
        .phase("Ann>Cy Bo Cy")
        .step("Ann attack", "result = 'postponed'")
        .phase("Ann>Bo Bo Cy")
        .step("Ann attack", "resumed = true; result = 'postponed'")
        .step("Ann attack", "result = 'lost'")
        .step("Bo claim", "world = 'Xanthe'")
        .step(
            "Ann attack",
            "resumed = true; result = 'won'; capture = 'Tarn'",
        )
        .step(
            "Ann attack",
            "resumed = true; result = 'won'; capture = 'Brume'",
        )
        .gives("turn = 4; games = []; Ann.worlds = ['A2', 'C1', 'E2']");
}

#[test]
fn c19_only_a_game_of_an_earlier_phase_is_resumed_and_it_lapses_with_a_leaver() {
    let postponed = conquest()
        .phase("Ann>Bo Bo Cy")
        .step("Ann attack", "result = 'postponed'");
    let resumed = |war: War| war.step("Ann attack", "resumed = true; result = 'lost'");
    resumed(postponed.and("")).refused("no attack that was postponed");
    let left = postponed.with("Bo", "leaves = 2");
    left.gives("turn = 2; games = []");
    resumed(left.phase("Ann Cy")).refused("no attack that was postponed");
}

#[test]
fn g11_a_player_can_come_back_and_leave_again() {
    conquest()
        .with("Cy", "leaves = [2, 4]; returns = 3; claims = ['Kiln']")
        .phase("Ann Bo Cy")
        .phase("Ann Bo")
        .phase("Ann Bo Cy")
        .phase("Ann Bo")
        .gives("Cy = { score = 11, left = true, worlds = ['A4'] }");
}

#[test]
fn g11_nobody_comes_back_who_has_not_left() {
    conquest()
        .with("Cy", "returns = 3")
        .refused("cannot come back before leaving");
    conquest()
        .with("Cy", "leaves = 3; returns = 3")
        .refused("cannot come back before leaving");
    conquest()
        .with("Cy", "leaves = [2, 4]")
        .refused("cannot leave twice");
}

#[test]
fn g11_a_stellar_home_comes_back_unless_another_has_taken_it() {
    let away = stellar()
        .and("[[player]]; name = 'Di'; home = 'Tilth'; leaves = 2; returns = 3")
        .turn("open = false")
        .turn("open = false");
    away.gives("turn = 3; Di = { left = false, score = 4 }");
    away.step(
        "Ann adjust",
        "world = 'Tilth'; owner = 'Ann'; reason = 'settled'",
    )
    .gives("turn = 3; Di = { left = false, worlds = [] }");
}

#[test]
fn c19_a_resumed_game_may_name_its_opponent() {
    let resumed = |opponent: &str| {
        conquest()
            .owned("Cy", "Brume")
            .phase("Ann>Bo Bo Cy")
            .step("Ann attack", "result = 'postponed'")
            .phase("Ann>Cy Bo>Cy Cy")
            .step("Ann attack", "result = 'postponed'")
            .step("Bo attack", "result = 'postponed'")
            .phase("Ann Bo Cy")
            .step(
                "Ann attack",
                "resumed = true; result = 'won'; capture = 'Brume'",
            )
            .and(&format!("opponent = {opponent}"))
    };
    let status = resumed("'Cy'")
        .gives("Ann.worlds = ['A2', 'C1']")
        .desk()
        .status();
    assert_eq!(status["games"][0]["defender"], "Bo");
    resumed("'Ann'").refused("against one other player");
    resumed("['Bo', 'Cy']").refused("against one other player");
}

#[test]
fn an_opponent_whom_the_orders_do_not_give_needs_allow() {
    let war = rotating()
        .phase(EVERYONE_ATTACKS)
        .step("Ann attack", "opponent = 'Cy'; result = 'drawn'");
    war.refused("the orders do not give Ann an attack on Cy");
    war.and("allow = 'Bo had to go home'")
        .gives("turn = 2; Bo.byes = 1; Cy.byes = 0");
}
