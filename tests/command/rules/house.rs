//! House rows, house charts and whole rule packs.

use crate::support::{Desk, FILE, project};
use crate::war::{War, conquest, shows, stellar};

fn with_chart(rows: &str) -> War {
    let chart = format!(
        "units.titanic.traits = 'titan'; [house.charts.titan]; name = 'Titans'; [house.charts.titan.rows]; {rows}"
    );
    stellar()
        .house(&chart)
        .unit("Squad", "Titan", "kind = 'titanic'; points = 900")
}

fn row(rolls: &str, keys: &str) -> String {
    format!("'{rolls}' = {{ name = 'Row', effect = 'Words.', {keys} }}")
}

fn captain_falls(war: &War, roll: u32) -> War {
    war.battle(&format!(
        "{{ name = 'Captain', fate = 'destroyed', rolls = [{roll}] }}"
    ))
}

#[test]
fn g8_a_house_row_takes_only_its_own_rolls() {
    let war = stellar().house(&format!(
        "charts.injury.rows.{}; charts.injury.rows.33.out = 3",
        row("12-16", "")
    ));
    captain_falls(&war, 11).gives("Ann.Captain.dead = true");
    captain_falls(&war, 14).gives("Ann.Captain = { dead = false, injuries = [14] }");
    captain_falls(&war, 33).gives("Ann.Captain = { traits = [13], out = 3 }");
    captain_falls(&war, 35).gives("Ann.Captain = { traits = [15], out = 1 }");
}

#[test]
fn g8_a_row_changed_later_leaves_earlier_rolls_alone() {
    let war = captain_falls(&stellar(), 11).gives("Ann.Captain.dead = true");
    war.turn("open = false; house.charts.injury.rows.'11-16'.dies = false")
        .gives("turn = 3; Ann.Captain.dead = true");
}

#[test]
fn c13_tactics_missions_and_war_master_charts_can_be_replaced() {
    let tables = "attacking = ['Rush']; defending = ['Dig in']; missions.Rush.'Dig in' = 'Brawl'";
    let war = conquest().house(&format!(
        "{tables}; charts.war_master_injury.rows.{}",
        row("11-66", "passing = true")
    ));
    let war = war
        .with("Ann", "war_master = { name = 'Oru' }")
        .phase("Ann>Bo Bo Cy")
        .swap("Spearhead", "Rush");
    war.swap("Fortify", "Dig in")
        .step(
            "Ann attack",
            "result = 'lost'; units = [{ name = 'Oru', fate = 'destroyed', rolls = [11] }]",
        )
        .gives("Ann.war_master.name = 'Oru'");
}

#[test]
fn a_house_chart_serves_a_kind_that_had_none() {
    let war = with_chart(&format!(
        "{}; {}",
        row("11-36", ""),
        row("41-66", "stacks = true")
    ));
    war.battle("{ name = 'Titan', earned = true, rolls = [12] }")
        .battle("{ name = 'Titan', earned = true, rolls = [35, 41] }")
        .gives("Ann.Titan.traits = [12, 41]");
}

#[test]
fn a_chart_with_a_gap_an_overlap_or_no_end_is_refused() {
    with_chart(&row("11-64", "")).refused("no row covers 65–66");
    with_chart(&format!("{}; {}", row("11-41", ""), row("36-66", "")))
        .refused("two rows cover 36–41");
    with_chart(&row("11-66", "more = { rolls = 1 }")).refused("for ever");
    with_chart(&row("11-66", "passing = true, more = { rolls = 0 }")).refused("at least one roll");
    with_chart(&row(
        "11-66",
        "more = { rolls = 1000000, skip = ['11-66'] }",
    ))
    .refused("beyond the limit");
    stellar()
        .house("charts.character.rows.11.more = { rolls = 1, chart = 'injury' }")
        .refused("for ever");
}

#[test]
fn a_long_ladder_of_rows_that_leads_nowhere_is_seen_through_at_once() {
    let step = |roll| {
        row(
            &format!("{roll}"),
            &format!("passing = true, more = {{ rolls = 1, skip = ['11-{roll}'] }}"),
        )
    };
    let ladder: Vec<String> = (11..=65)
        .filter(|roll| (1..=6).contains(&(roll % 10)))
        .map(step)
        .collect();
    let war = with_chart(&format!(
        "{}; {}",
        ladder.join("; "),
        row("66", "again_if.no_traits = true")
    ));
    war.battle("{ name = 'Titan', earned = true }")
        .gives("turn = 2; Ann.Titan.traits = []");
}

fn pack() -> String {
    let part = |name: &str| {
        std::fs::read_to_string(project(&format!("campaigns/rules/{name}.toml"))).unwrap()
    };
    part("stellar").replace("\nap = 2 ", "\nap = 7 ") + &part("armies")
}

fn using(rules: &str) -> War {
    stellar().swap("'stellar'", &format!("'{rules}'"))
}

#[test]
fn a_rule_pack_is_read_from_the_campaigns_folder_and_house_rules_lie_over_it() {
    let desk = using("packs/ours.toml").house("kinds.home.ap = 2").desk();
    desk.write("packs/ours.toml", pack());
    shows(&desk, "Ann.ap = 9");
}

#[test]
fn a_rule_pack_outside_the_folder_is_refused() {
    let desk = Desk::new();
    desk.write("ours.toml", pack());
    for path in [
        "../ours.toml",
        "..\\ours.toml",
        desk.path("ours.toml").to_str().unwrap(),
    ] {
        desk.write("club/war.toml", using(path).0);
        assert!(
            desk.refused(&["check", "club/war.toml"])
                .contains("outside the campaign's folder"),
            "{path}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_out_of_the_folder_but_a_linked_campaign_finds_its_pack() {
    let desk = Desk::new();
    desk.write("ours.toml", pack());
    desk.write("club/war.toml", using("link.toml").0);
    std::os::unix::fs::symlink("../ours.toml", desk.path("club/link.toml")).unwrap();
    assert!(
        desk.refused(&["check", "club/war.toml"])
            .contains("outside the campaign's folder")
    );
    desk.write("club/own.toml", pack());
    desk.write("club/war.toml", using("own.toml").0);
    std::os::unix::fs::symlink("club/war.toml", desk.path(FILE)).unwrap();
    shows(&desk, "Ann.ap = 8");
}
