//! A campaign that is too big to print is refused with the limit, and still opens.

use crate::support::{Desk, FILE};

fn stellar(map: &str, pool: &str) -> String {
    let player = |name, home| format!("[[player]]\nname = '{name}'\nhome = '{home}'\n{pool}\n");
    let players = player("Ann", "A1") + &player("Bo", "A2");
    format!(
        "format = 1\nname = 'Big'\nrules = 'stellar'\nhouse.armies = 20\nhouse.pool_points = 9000\n[map]\n{map}\n{players}"
    )
}

fn column(letters: &str) -> String {
    (1..=100)
        .map(|row| format!("{{ at = '{letters}{row}' }},"))
        .collect()
}

fn pools(armies: usize, wargear: &str) -> String {
    let unit = |army, number| {
        format!(
            "{{ name = 'U{army}-{number}', kind = 'infantry', points = 1, wargear = '{wargear}' }},"
        )
    };
    let army = |army| {
        let units: String = (0..500).map(|number| unit(army, number)).collect();
        format!("[[player.army]]\nname = 'Army {army}'\nunits = [{units}]\n")
    };
    (0..armies).map(army).collect()
}

#[track_caller]
fn is_refused(campaign: String, sheets: &str, words: &str) {
    let desk = Desk::with(campaign);
    desk.ok(&["status", FILE]);
    let said = desk.refused(&["print", FILE, "--only", sheets]);
    assert!(said.contains(words), "{said}");
}

#[test]
fn too_many_units() {
    let map = format!("spaces = [{}]", column("A"));
    let words = "6,000 units in the pools, and the limit for printing is 5,000";
    is_refused(stellar(&map, &pools(6, "")), "pools", words);
}

#[test]
fn too_much_text() {
    let map = format!("spaces = [{}]", column("A"));
    let campaign = stellar(&map, &pools(1, &"long rifle ".repeat(180)));
    is_refused(campaign, "pools", "the limit for printing is 1,000,000");
}

#[test]
fn lanes_that_are_too_long() {
    // Column ZZ is 701 hexes from column A.
    let lanes: String = (1..=15)
        .map(|row| format!("['A{row}', 'ZZ{row}'],"))
        .collect();
    let map = format!(
        "spaces = [{}{}]\nlanes = [{lanes}]",
        column("A"),
        column("ZZ")
    );
    is_refused(stellar(&map, ""), "map", "10,515 hexes of links and lanes");
}

#[test]
fn too_long_a_chronicle() {
    let map = format!("spaces = [{}]", column("A"));
    let campaign = stellar(&map, "").replace("[map]", "house.victory_points = 1000000\n[map]");
    let turns = "[[turn]]\nopen = false\n".repeat(301);
    is_refused(
        campaign + &turns,
        "chronicle",
        "30,100 spaces on the chronicle's maps",
    );
}

#[test]
fn too_many_pages() {
    let desk = Desk::with(
        stellar(&format!("spaces = [{}]", column("A")), "") + "[print]\ntemplates = '.'",
    );
    desk.write("ledger.typ", "#for _ in range(300) { pagebreak() }");
    let said = desk.refused(&["print", FILE, "--only", "ledger"]);
    assert!(said.contains("301 pages, and the limit is 300"), "{said}");
}
