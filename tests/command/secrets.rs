//! Until all of a phase's orders are in, no output tells anything of one but that it is in.

use crate::support::{Desk, FILE};

const SET_UP: &str = r#"
format = 1
name = "Sealed"
rules = "conquest"
map.spaces = [
  { at = "A1" }, { at = "A2" }, { at = "A3" }, { at = "B1" }, { at = "B2" }, { at = "B3" },
  { at = "C1" }, { at = "C2" }, { at = "C3" },
]
player = [
  { name = "Ann", home = "A1", war_master = { name = "Oru" } },
  { name = "Bo", home = "C3" },
  { name = "Cy", home = "A3" },
]
"#;

const EARLY_ORDERS: [&str; 3] = [
    r#"{ player = "Ann", attack = "Bo", war_master = "attack", attacking = "Spearhead", defending = "Fortify" },
       { player = "Bo", attack = "Ann", attacking = "Spearhead", defending = "Fortify" }"#,
    r#"{ player = "Ann", attack = "Cy", war_master = "defend", attacking = "Spearhead", defending = "Fortify" },
       { player = "Bo", pass = true }"#,
    r#"{ player = "Ann", absent = true },
       { player = "Bo", pass = true }"#,
];

fn with_orders(house: &str, orders: &str, more: &str) -> Desk {
    Desk::with(format!(
        "{SET_UP}house = {{ {house} }}\n[[turn]]\norders = [{orders}]\n{more}"
    ))
}

/// All that the commands say, and the sheets that they print.
fn outputs(desk: &Desk) -> Vec<String> {
    let commands: [&[&str]; 9] = [
        &["status", FILE],
        &["status", FILE, "--json"],
        &["resolve", FILE, "--dry-run"],
        &["next", FILE],
        &["log", FILE],
        &["log", FILE, "Ann"],
        &["log", FILE, "--brief"],
        &["check", FILE],
        &[
            "print",
            FILE,
            "--only",
            "night,battle,news",
            "-o",
            "kit.pdf",
        ],
    ];
    let said = commands.map(|args| desk.ok(args));
    let said = said.into_iter().map(|ran| ran.out + &ran.err);
    let journal = crate::editing::open(&desk.read(FILE));
    let overview = journal.position(None).unwrap().overview();
    let kit = crate::pdf::Pdf::read(&desk.bytes("kit.pdf")).text();
    said.chain([serde_json::to_string(&overview).unwrap(), kit])
        .collect()
}

#[test]
fn every_output_is_the_same_whatever_the_early_orders_say() {
    let rolled = "order = [\"Ann\", \"Bo\", \"Cy\"]\n";
    for (house, more) in [("games = \"all\"", ""), ("games = \"one-each\"", rolled)] {
        let [first, others @ ..] =
            EARLY_ORDERS.map(|orders| outputs(&with_orders(house, orders, more)));
        assert!(first[0].contains("Cy's orders"), "{}", first[0]);
        for other in others {
            assert_eq!(other, first);
        }
    }
}

#[test]
fn the_last_order_shows_them_all() {
    let orders = format!("{}, {{ player = \"Cy\", absent = true }}", EARLY_ORDERS[0]);
    let said = with_orders("", &orders, "").ok(&["status", FILE]).out;
    assert!(said.contains("Ann's attack on Bo"), "{said}");
    assert!(said.contains("Absent: Cy"), "{said}");
}
