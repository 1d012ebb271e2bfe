use serde_json::json;

use super::{assert_has, close, record, set_up, turn};
use crate::support::{Desk, FILE};
use crate::terminal::{CTRL_C, ESC};

const ORDERS: &str = "
    Date |
    Ann, attack | b
    War Master Oru | a
    attacking | s
    defending | f
    Bo, attack | c
    War Master Grak | a
    attacking | o
    defending | h
    Cy, attack | a
    War Master Syl | a
    attacking | i
    defending | c";

const ORDER_AND_STORM: &str = "
    Order, first | a
    Order, second | b
    first world | na
    eye | ha
    third world | ca";

const ANN: &str = "
    Ann, claim | ve
    Result for Ann | w
    Ann, capture | sa
    War Master Oru | s
    d66 for Oru | 11";

const BO_AND_CY: &str = "
    Bo, claim | ro
    Result for Bo | w
    Bo, capture | ki
    War Master Grak | d
    d66 for Grak | 41
    Cy, claim | br
    Result for Cy | w
    Cy, capture | an
    War Master Syl | s
    d66 for Syl | 21";

fn three_players(house: &str) -> Desk {
    set_up(
        "c10-war-master-rolls",
        &[
            ("[map]", &format!("{house}\n[map]")),
            (
                "home = \"Orison\"",
                "home = \"Orison\"\nclaims = [\"Anvil\", \"Umber\"]",
            ),
            (
                "home = \"Gaunt\"",
                "home = \"Gaunt\"\nclaims = [\"Xanthe\", \"Sable\"]\nwar_master = { name = \"Grak\" }",
            ),
            (
                "home = \"Calyx\"",
                "home = \"Calyx\"\nclaims = [\"Fenwick\", \"Kiln\"]\nwar_master = { name = \"Syl\" }",
            ),
        ],
    )
}

/// Each keeps a throne (4) and a hive (2), loses a forge and takes one (3).
#[track_caller]
fn assert_whole_phase(desk: &Desk) {
    let status = desk.status();
    assert_eq!(
        (&status["turn"], &status["resolve_due"]),
        (&json!(2), &json!(false))
    );
    assert_eq!(status["Ann"]["worlds"], json!(["C1", "D1", "D2", "D3"]));
    assert_eq!(status["Bo"]["worlds"], json!(["B3", "C4", "D4", "E4"]));
    assert_eq!(
        ["Ann", "Bo", "Cy"].map(|name| status[name]["score"].clone()),
        [json!(9), json!(9), json!(9)]
    );
    assert_eq!(status["Ann"]["war_master"]["traits"], json!([11]));
    assert_eq!(status["Bo"]["war_master"]["injuries"], json!([41]));
    assert!(!desk.read(FILE).contains("open") && !desk.read(FILE).contains("rolled"));
}

#[test]
fn a_full_phase_takes_at_most_120_keystrokes_and_one_undo() {
    let desk = three_players("");
    let before = desk.read(FILE);
    let mut night = record(&desk);
    night.answer(&[ORDERS, ORDER_AND_STORM, ANN, BO_AND_CY].concat());
    let screen = close(&mut night);
    println!("conquest keystrokes: {}", night.keystrokes);
    assert!(night.keystrokes <= 120, "{} keystrokes", night.keystrokes);
    assert!(
        screen.contains("Oru rolled trait 11") && screen.contains("Phase 2 is next."),
        "{screen}"
    );
    assert_whole_phase(&desk);
    desk.ok(&["undo", FILE]);
    assert_eq!(desk.read(FILE), before);
}

#[test]
fn it_resumes_after_ctrl_c_stop_or_a_closed_terminal_even_mid_battle() {
    let desk = three_players("[house]\ndice = \"table\"");
    let mut night = record(&desk);
    night.answer(ORDERS);
    assert!(!night.question("Order, first").contains("roll"));
    night.press("Order, first", CTRL_C);
    night.ends_with(0);
    desk.ok(&["check", FILE]);

    let script = [ORDER_AND_STORM, ANN].concat();
    let mut lines: Vec<&str> = script.lines().collect();
    let (die, fate) = (lines.pop().unwrap(), lines.pop().unwrap());
    night = record(&desk);
    night.answer(&lines.join("\n"));
    night.answer("War Master Oru | stop");
    night.ends_with(0);
    desk.ok(&["check", FILE]);

    night = record(&desk);
    night.answer(fate);
    assert!(!night.question("d66 for Oru").contains("roll it"));
    drop(night);
    desk.ok(&["check", FILE]);
    assert_eq!(desk.status()["open"], true);

    night = record(&desk);
    night.answer(&[die, BO_AND_CY].concat());
    close(&mut night);
    assert_whole_phase(&desk);
}

#[test]
fn esc_goes_back_and_only_legal_choices_are_offered() {
    let desk = three_players("");
    let mut night = record(&desk);
    night.answer(&[ORDERS, ORDER_AND_STORM].concat());
    let claims = night.question("Ann, claim");
    assert!(
        claims.contains("Vesper") && !claims.contains("Terra") && !claims.contains("Rook"),
        "{claims}"
    );
    night.answer("Ann, claim | ix\nResult for Ann | l");
    night.press("War Master Oru", ESC);
    night.press("Result for Ann", ESC);
    night.answer(&[ANN, BO_AND_CY].concat());
    close(&mut night);
    assert_whole_phase(&desk);
}

#[test]
fn enter_rolls_a_die_and_going_back_keeps_earlier_rolls() {
    let desk = three_players("");
    let mut night = record(&desk);
    night.answer(&[ORDERS, "\nOrder, first |\nfirst world |"].concat());
    night.question(", claim");
    let rolled = turn(&desk, 0);
    night.answer(", claim | no");
    night.press("Result", ESC);
    night.answer(", claim | no\nResult | d\nWar Master |\nd66 |");
    night.press("", CTRL_C);
    night.ends_with(0);
    let now = turn(&desk, 0);
    assert_eq!(
        (&now["order"], &now["storm"]),
        (&rolled["order"], &rolled["storm"])
    );
    assert_has(
        &desk,
        &["rolled = [\"order\", \"storm\"]", "rolled = [\"rolls\"]"],
    );
    desk.ok(&["check", FILE]);
}

#[test]
fn games_played_out_of_order_stand_in_turn_order() {
    let desk = three_players("");
    let mut night = record(&desk);
    night.answer(
        &[
            ORDERS,
            ORDER_AND_STORM,
            "\nAnn, claim | no\nResult for Ann | sti",
            BO_AND_CY,
        ]
        .concat(),
    );
    assert!(!night.question("Is that all?").contains("close"));
    night.answer("Is that all? |");
    night.ends_with(0);
    night = record(&desk);
    night.answer(ANN);
    close(&mut night);
    assert_whole_phase(&desk);
    let steps = turn(&desk, 0)["step"].as_array().unwrap().clone();
    let players: Vec<_> = steps
        .iter()
        .map(|step| step["player"].as_str().unwrap())
        .collect();
    assert_eq!(players, ["Ann", "Ann", "Bo", "Bo", "Cy", "Cy"]);
}

#[test]
fn starting_claims_something_else_a_forfeit_and_calling_the_campaign() {
    let desk = set_up("c10-war-master-rolls", &[]);
    desk.ok(&["next", FILE]);
    let mut night = record(&desk);
    night.answer(
        "Ann's starting claim, 1 of 2 | an
        Ann's starting claim, 2 of 2 | ke
        Name of Bo's War Master | Grak
        wargear | Klaw
        warlord trait |
        relic |
        Bo's starting claim | xa
        Bo's starting claim |
        Name of Cy's War Master |
        Cy's starting claim |
        Has phase 1 begun? | y
        Date | 6 March 2026
        Ann, attack | b
        War Master |
        attacking |
        defending |
        Bo, attack | p
        War Master Grak |
        defending |
        Cy, attack | p
        defending |",
    );
    night.answer(ORDER_AND_STORM);
    night.answer(
        "Ann, claim | else
        Against the rules | terra
        why does it stand | we misread the rule
        Result for Ann | for
        Ann, capture | no
        Bo, claim |
        Cy, claim |
        Is that all? | last
        Print | n",
    );
    assert!(night.ends_with(0).contains("Ann cannot claim Terra"));
    let claims = "claims = [\"Anvil\", \"Kestrel\"]";
    assert_has(
        &desk,
        &[
            claims,
            "date = 2026-03-06",
            "allow = \"we misread the rule\"",
            "forfeit = true",
        ],
    );
    assert_has(
        &desk,
        &["war_master = { name = \"Grak\", wargear = \"Klaw\" }"],
    );
    assert!(
        !desk.read(FILE).contains("##"),
        "the untouched examples of `next` are dropped"
    );
    let status = desk.status();
    assert_eq!(
        (&status["winners"], &status["Ann"]["score"]),
        (&json!(["Ann"]), &json!(4 + 3 + 4))
    );
}

#[test]
fn a_file_that_changes_meanwhile_is_kept_and_so_is_the_night() {
    let desk = three_players("");
    let mut night = record(&desk);
    night.answer(ORDERS);
    night.question("Order, first");
    let edited = desk.read(FILE) + "# from an editor\n";
    desk.write(FILE, &edited);
    night.answer(&[ORDER_AND_STORM, ANN, BO_AND_CY, "\nIs that all? |"].concat());
    assert!(night.ends_with(1).contains("campaign.recorded-1.toml"));
    assert_eq!(desk.read(FILE), edited);
    assert_whole_phase(&Desk::with(desk.bytes("campaign.recorded-1.toml")));
}

#[test]
fn a_night_with_no_answer_writes_nothing() {
    let desk = three_players("");
    let before = desk.read(FILE);
    let mut night = record(&desk);
    night.answer("Date |\nAnn, attack | stop");
    assert!(night.ends_with(0).contains("unchanged"));
    assert_eq!(desk.read(FILE), before);
    assert!(!desk.path("campaign.toml.history").exists());
}

#[test]
fn a_capture_that_wins_the_campaign_still_asks_for_the_war_master() {
    let desk = Desk::with(
        r#"format = 1
name = "Short"
rules = "conquest"
house.starting_claims = 0
map.spaces = [{ at = "A1" }, { at = "A2", owner = "Bo" }, { at = "A3", owner = "Ann" }, { at = "A4", owner = "Ann" }, { at = "A5" }]
player = [{ name = "Ann", home = "A1", war_master = { name = "Oru" } }, { name = "Bo", home = "A5" }]
"#,
    );
    let mut night = record(&desk);
    night.answer(
        "Bo's War Master |\nbegun |
        Date |\nAnn, attack |\nWar Master |\nattacking |\ndefending |\nBo, attack |\nattacking |\ndefending |
        Order, first | a\nfirst world | a3\neye | a4\nthird |
        Ann, claim |\nResult for Ann | w\nAnn, capture | a2\nWar Master Oru |\nd66 | 11
        Is that all? |\nPrint | just",
    );
    night.ends_with(0);
    assert!(desk.bytes("campaign-final.pdf").starts_with(b"%PDF"));
    assert_eq!(desk.status()["winners"], json!(["Ann"]));
}
