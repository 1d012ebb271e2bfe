use warledger::Answer;

use super::night::{Night, open};
use crate::war::{War, conquest, shows};

pub const ORDERS: &str = "
    Date |
    Who is absent |
    Ann's orders: Whom I attack | Bo\nMy War Master | leads my attack\nattacking | Spear\ndefending | Fortify
    Bo's orders: Whom I attack | Cy\nMy War Master | leads my attack\nattacking | Orbital\ndefending | Hold
    Cy's orders: Whom I attack | Ann\nMy War Master | leads my attack\nattacking | Infil\ndefending | Counter";
pub const ORDER_AND_STORM: &str = "
    Turn order | Ann, Bo, Cy\nfirst world | Nadir\neye | Harrow\nthird world | Calyx";
pub const ANN: &str = "
    Ann's claim | Vesper\nResult | I won\nWorld I capture | Sable\nWar Master Oru | survived\nd66 for Oru | 11\nmoment |";
pub const BO_AND_CY: &str = "
    Bo's claim | Rook\nResult | I won\nWorld I capture | Kiln\nWar Master Grak | fell\nd66 for Grak | 41\nmoment |
    Cy's claim | Brume\nResult | I won\nWorld I capture | Anvil\nWar Master Syl | survived\nd66 for Syl | 21\nmoment |";
/// Each keeps a throne (4) and a hive (2), loses a forge and takes one (3).
pub const WHOLE_PHASE: &str = "turn = 2; Ann.worlds = ['C1', 'D1', 'D2', 'D3']; Bo.worlds = ['B3', 'C4', 'D4', 'E4']; \
    Ann.score = 9; Bo.score = 9; Cy.score = 9; Ann.war_master.traits = [11]; Bo.war_master.injuries = [41]";

pub fn three_players() -> War {
    conquest()
        .with("Ann", "claims = ['Anvil', 'Umber']; war_master = 'Oru'")
        .with("Bo", "claims = ['Xanthe', 'Sable']; war_master = 'Grak'")
        .with("Cy", "claims = ['Fenwick', 'Kiln']; war_master = 'Syl'")
}

pub fn whole_phase() -> War {
    Night::of(&three_players())
        .answer(&[ORDERS, ORDER_AND_STORM, ANN, BO_AND_CY].concat())
        .gives(WHOLE_PHASE)
}

#[test]
fn a_whole_phase_leaves_nothing_open_and_nothing_rolled() {
    let text = whole_phase().0;
    assert!(!text.contains("open") && !text.contains("rolled"), "{text}");
}

#[test]
fn it_goes_on_from_the_saved_file_even_in_mid_battle() {
    let night = Night::of(&three_players().house("dice = 'table'")).answer(ORDERS);
    assert!(!night.question().can_roll);
    let (result, dice) = ANN.split_at(ANN.find("\nd66").unwrap());
    let war = Night::of(&night.finish())
        .answer(ORDER_AND_STORM)
        .answer(result)
        .finish();
    Night::of(&war)
        .answer(dice)
        .answer(BO_AND_CY)
        .gives(WHOLE_PHASE);
}

#[test]
fn only_legal_choices_are_offered_and_back_takes_an_answer_back() {
    let night = Night::of(&three_players())
        .answer(ORDERS)
        .answer(ORDER_AND_STORM);
    assert_eq!(
        night.choices(),
        ["Ixion (B1)", "Tarn (E2)", "Vesper (D2)", "Kestrel (B2)"]
    );
    let mut night = night.answer("claim | Ixion\nResult | I lost");
    assert!(night.recording.back() && night.recording.back());
    night.answer(ANN).answer(BO_AND_CY).gives(WHOLE_PHASE);
}

#[test]
fn one_answer_rolls_the_whole_storm_and_going_back_keeps_it() {
    let mut night = Night::of(&three_players())
        .answer(ORDERS)
        .answer("Turn order | roll\nfirst world | roll");
    let rolled = night.recording.draft().text().to_owned();
    assert!(
        rolled.contains("rolled = [\"order\", \"storm\"]"),
        "{rolled}"
    );
    night = night.answer("claim |");
    assert!(night.recording.back());
    assert_eq!(night.recording.draft().text(), rolled);
}

#[test]
fn a_game_that_is_played_late_stands_in_turn_order() {
    let night = Night::of(&three_players())
        .answer(ORDERS)
        .answer(ORDER_AND_STORM)
        .answer("Ann's claim |\nResult |")
        .answer(BO_AND_CY);
    assert!(
        night
            .choices()
            .iter()
            .all(|choice| !choice.contains("close"))
    );
    let war = night.answer("Is that all? | for now").finish();
    let file: toml::Table = Night::of(&war)
        .answer(ANN)
        .gives(WHOLE_PHASE)
        .0
        .parse()
        .unwrap();
    let steps = file["turn"][0]["step"].as_array().unwrap().iter();
    assert_eq!(
        steps
            .map(|step| step["player"].as_str().unwrap())
            .collect::<Vec<_>>(),
        ["Ann", "Ann", "Bo", "Bo", "Cy", "Cy"]
    );
}

#[test]
fn starting_claims_something_else_a_forfeit_and_calling_the_campaign() {
    let commented = open(&conquest().with("Ann", "war_master = 'Oru'").0)
        .next()
        .unwrap();
    let night = Night::of(&War(commented.text().to_owned())).answer(
        "Ann's start: Starting claim 1 of 2 | Anvil\nclaim 2 of 2 | Kestrel
        Bo's start: My War Master's name | Grak\nclaim 1 | Xanthe\nclaim 2 |
        Cy's start: My War Master's name |\nclaim 1 |",
    );
    assert!(!night.saved().0.contains("open"), "the phase has not begun");
    let night = night.fill("Wargear of Grak | Klaw").answer(
        "Date | 6 March 2026\nWho is absent | Cy
        Whom I attack | Bo\nWar Master |\nattacking |\ndefending |
        Whom I attack |\nWar Master |\ndefending |",
    );
    let night = night.answer(ORDER_AND_STORM).answer(
        "Ann's claim | else\ninstead | Terra\nWhy does it stand | we misread the rule
        Result | won forfeit\ncapture |\nBo's claim |\nIs that all? | last\nEnd the campaign? | yes",
    );
    assert!(
        night.said.contains("Ann cannot claim Terra"),
        "{}",
        night.said
    );
    let war = night.finish();
    shows(&war.desk(), "winners = ['Ann']; Ann.score = 11");
    for part in [
        "date = 2026-03-06",
        "allow = \"we misread the rule\"",
        "forfeit = true",
        "{ name = \"Grak\", wargear = \"Klaw\" }",
        "absent = true",
    ] {
        assert!(war.0.contains(part), "no {part} in:\n{}", war.0);
    }
    assert!(
        !war.0.contains('#'),
        "the untouched examples of `next` are dropped:\n{}",
        war.0
    );
}

#[test]
fn c15_the_claims_come_first_a_bye_has_two_and_a_defender_captures() {
    let war = three_players().house("games = 'one-each'; defender_captures = true");
    Night::of(&war)
        .answer(ORDERS)
        .answer(ORDER_AND_STORM)
        .answer(
            "Ann's claim |\nBo's claim |\nCy's claim: World I claim | Brume\nSecond world | Ixion
            Ann's attack on Bo: Result | I lost\nWorld the defender captures | Anvil\nOru | survived\nd66 | 11\nmoment |",
        )
        .gives("Bo.worlds = ['C2', 'D3', 'D4', 'E4']; Cy.worlds = ['A2', 'A3', 'A4', 'B1', 'B3']");
}

#[test]
fn what_has_one_legal_answer_is_assumed_and_can_still_be_something_else() {
    let night = Night::of(&conquest().house("starting_claims = 0; attacking = ['Spearhead']"));
    let night =
        night.answer("name |\nname |\nname |\nDate |\nWho is absent | Bo, Cy\nWhom I attack | Bo");
    assert!(
        night
            .said
            .contains("Assumed, in Ann's orders. My attacking tactic: Spearhead."),
        "{}",
        night.said
    );
    let night = night
        .answer("defending | else\ninstead | change\nWhich paper | Ann\nWhich box | attacking");
    assert_eq!(night.question().prompt, "My attacking tactic");
}

#[test]
fn a_trait_that_cannot_apply_is_rolled_again() {
    let night = Night::of(&three_players())
        .answer(ORDERS)
        .answer(ORDER_AND_STORM)
        .answer(&ANN.replace("| 11", "| 12"));
    night
        .answer("Bo's claim | else\ninstead | change\nWhich paper | Ann's attack\nWhich box | d66\nd66 for Oru | 11")
        .answer(BO_AND_CY)
        .gives(WHOLE_PHASE);
}

#[test]
fn a_night_with_no_answer_changes_nothing() {
    assert!(
        Night::of(&three_players())
            .answer("Date |")
            .recording
            .finish()
            .unwrap()
            .is_empty()
    );
}

#[test]
fn the_moment_of_the_game_is_the_battle_s_note() {
    let night = Night::of(&three_players())
        .answer(ORDERS)
        .answer(ORDER_AND_STORM)
        .answer(&ANN.replace("moment |", "moment | Oru held the bridge"));
    let file: toml::Table = night.saved().0.parse().unwrap();
    assert_eq!(
        file["turn"][0]["step"][1]["note"].as_str(),
        Some("Oru held the bridge")
    );
}

#[test]
fn a_date_needs_its_full_year() {
    let mut night = Night::of(&three_players());
    let refusal = night
        .recording
        .answer(Answer::Text("0026-03-06".to_owned()));
    assert!(refusal.unwrap_err().to_string().contains("full year"));
}

#[test]
fn c19_a_postponed_game_needs_no_orders_and_its_capture_follows_the_storm() {
    let war = Night::of(&three_players())
        .answer(ORDERS)
        .answer(ORDER_AND_STORM)
        .answer("Ann's claim | Vesper\nResult | Postponed")
        .answer(BO_AND_CY)
        .gives("turn = 2; Ann.worlds = ['C1', 'D1', 'D2']");
    let in_the_week = Night::of(&war).answer(
        "Date |\nWho is absent |\nAnn's attack on Bo, from phase 1 | played
        from phase 1: Result | I won\nWar Master Oru | survived\nd66 for Oru | 11\nmoment | At last",
    );
    let orders = &ORDERS[ORDERS.find("Ann's orders").unwrap()..];
    let night = Night::of(&in_the_week.finish())
        .answer(orders)
        .answer(ORDER_AND_STORM)
        .answer("from phase 1: World I capture | Sable");
    shows(
        &night.finish().desk(),
        "Ann.worlds = ['C1', 'D1', 'D2', 'D3']",
    );
}

#[test]
fn c17_no_duty_is_asked_where_a_war_master_always_fights() {
    let orders = ORDERS.replace("My War Master | leads my attack\n", "");
    let night = Night::of(&three_players().house("war_master_duty = false"))
        .answer(&orders)
        .answer(ORDER_AND_STORM)
        .answer("Ann's claim |\nResult | drew\nOru | survived\nd66 for Oru | 11");
    assert_eq!(night.question().prompt, "Bo's War Master Grak");
}

#[test]
fn c17_the_bye_and_its_second_claim_pass_to_another_player() {
    let up_to_claims = |war: &War| Night::of(war).answer(ORDERS).answer(ORDER_AND_STORM);
    let bye_of = |night: &Night| night.find("Second world").heading.clone();
    let first = up_to_claims(&three_players().house("games = 'one-each'; byes = 'rotate'"));
    assert_eq!(bye_of(&first), "Cy's claim");
    let war = first
        .answer("Ann's claim |\nBo's claim |\nCy's claim |\nResult | Not played")
        .gives("turn = 2");
    let second = up_to_claims(&war);
    assert_eq!(bye_of(&second), "Bo's claim");
    assert_eq!(second.find("Result").heading, "Ann's attack on Cy");
}

#[test]
fn g11_a_player_has_orders_again_from_the_phase_of_their_return() {
    let has_orders = |war: &War| {
        let boxes = Night::of(war).boxes();
        boxes.iter().any(|line| line.starts_with("Cy's orders"))
    };
    let away = conquest()
        .with("Cy", "leaves = 2; returns = 3")
        .phase("Ann Bo Cy");
    assert!(!has_orders(&away));
    assert!(has_orders(&away.phase("Ann Bo")));
}

#[test]
fn c19_the_later_of_two_postponed_games_can_be_played_first() {
    let war = conquest()
        .phase("Ann>Bo Bo Cy")
        .step("Ann attack", "result = 'postponed'")
        .phase("Ann>Cy Bo Cy")
        .step("Ann attack", "result = 'postponed'")
        .gives("turn = 3");
    let night = Night::of(&war)
        .fill("Ann's attack on Cy, from phase 2 | played\nfrom phase 2: Result | drew");
    let games = &night.finish().desk().status()["games"];
    assert_eq!(games.as_array().unwrap().len(), 1);
    assert_eq!(games[0]["defender"], "Bo");
}

#[test]
fn an_entered_result_goes_to_another_opponent_only_if_that_is_agreed() {
    let asked = || {
        Night::of(&conquest().phase("Ann>Bo Bo Cy").and("open = true"))
            .fill("Result | I lost\nAnn's orders: Whom I attack | Cy")
    };
    let said = asked().find("Change it all the same").warnings.join(" ");
    assert!(
        said.contains("Ann's attack on Bo would then count against Cy"),
        "{said}"
    );
    asked()
        .fill("all the same | leave")
        .find("Ann's attack on Bo: Result");
    asked()
        .fill("all the same | change")
        .find("Ann's attack on Cy: Result");
}

#[test]
fn closing_a_phase_calls_nothing_missing_from_one_that_waited() {
    let war = conquest()
        .phase("Ann Bo Cy")
        .turn("house.battle_points = 1500");
    let said = war.desk().ok(&["resolve", crate::support::FILE]).out;
    assert!(
        said.contains("Phase 2 is open") && !said.contains("missing"),
        "{said}"
    );
}
