//! A night's kit is short, and has one box for all that is recorded afterwards.

use super::{HOME_PAPERS, example, example_text};
use crate::pdf::{Pdf, squeezed};
use crate::support::{Desk, FILE, project};
use crate::war::{conquest, stellar};

fn six_players() -> String {
    std::fs::read_to_string(project("tests/clubs/six.toml")).unwrap()
}

fn one_each(campaign: &str) -> String {
    let house = "[house]\ngames = 'one-each'\ndefender_captures = true\n";
    let (set_up, _) = campaign.split_once("[[turn]]").unwrap();
    set_up.replacen("[house]\n", house, 1)
}

fn count(text: &str, words: &str) -> usize {
    let text = squeezed(text).to_lowercase();
    text.matches(&squeezed(words).to_lowercase()).count()
}

/// How often a label is printed, in capitals as labels are.
fn boxes(pdf: &Pdf, label: &str) -> usize {
    let label = squeezed(label).to_uppercase();
    squeezed(&pdf.text()).matches(&label).count()
}

#[track_caller]
fn assert_in_order(text: &str, labels: &[&str]) {
    let text = squeezed(text).to_lowercase();
    let mut rest = text.as_str();
    for label in labels {
        let Some((_, after)) = rest.split_once(&squeezed(label).to_lowercase()) else {
            panic!("{label:?} is missing or out of order in {text}")
        };
        rest = after;
    }
}

#[test]
fn an_ordinary_night_keeps_to_its_pages() {
    let nights = [
        (example_text("conquest"), 4),
        (six_players(), 7),
        (example_text("stellar"), 13),
    ];
    for (campaign, most) in nights {
        let desk = Desk::with(campaign);
        for paper in HOME_PAPERS {
            let pdf = desk.print(&format!("--paper {paper}"));
            assert!(
                pdf.pages.len() <= most,
                "{}: {} pages on {paper}",
                pdf.title,
                pdf.pages.len()
            );
        }
    }
}

#[test]
fn c15_six_players_with_one_game_each_still_have_half_a_page() {
    let next = "\n[[turn]]\n[turn.house]\ngames = 'one-each'\ndefender_captures = true\n";
    let desk = Desk::with(six_players() + next);
    for paper in HOME_PAPERS {
        let pdf = desk.print(&format!("--paper {paper}"));
        assert_eq!(
            (pdf.pages.len(), boxes(&pdf, "Second world I claim")),
            (7, 6),
            "{paper}"
        );
    }
}

#[test]
fn a_conquest_night_has_each_box_once_and_in_order() {
    let desk = Desk::with(one_each(&six_players()));
    let own = [
        "Whom I attack",
        "My War Master",
        "My attacking tactic",
        "My defending tactic",
        "In the end I attack",
        "World I claim",
        "Second world I claim",
        "Result",
        "I won",
        "I lost",
        "We drew",
        "Not played",
        "Postponed",
        "won or lost by forfeit",
        "World I capture",
        "World the defender captures",
        "took nothing",
        "survived",
        "fell",
        "Rolls",
        "Trait lost",
    ];
    assert_in_order(&desk.print("--only orders --player Ann").text(), &own);
    let shared = [
        "Date",
        "Who is absent",
        "Turn order",
        "Storm: first world",
        "Storm: eye",
        "Storm: third world",
    ];
    assert_in_order(&desk.print("--only night").text(), &shared);

    let kit = example("conquest").print("");
    for label in shared {
        assert_eq!(boxes(&kit, label), 1, "{label}");
    }
    for label in [
        "Whom I attack",
        "World I claim",
        "Result",
        "World I capture",
    ] {
        // Three players' forms, and a spare.
        assert_eq!(boxes(&kit, label), 4, "{label}");
    }
    assert_eq!(
        boxes(&kit, "Second world") + boxes(&kit, "defender captures"),
        0
    );
}

#[test]
fn c15_the_night_sheet_says_how_to_pair_off() {
    let text = Desk::with(one_each(&six_players()))
        .print("--only night")
        .text();
    let rule = ["absent", "passed", "first other player", "claim twice"];
    assert_in_order(text.split_once("ONE GAME EACH").unwrap().1, &rule);
    assert!(
        !Desk::with(six_players())
            .print("--only night")
            .has("claim twice")
    );
}

#[test]
fn a_stellar_night_has_each_box_once_and_in_order() {
    let desk = stellar().owned("Ann", "Kirosan").desk();
    let slip = [
        "Seize roll",
        "Mission",
        "Points",
        "Result",
        "Postponed",
        "Units",
        "Earned",
        "Halved",
        "Destroyed",
        "Save",
        "Rolls",
        "Trait lost",
        "Guest",
        "Note",
    ];
    assert_in_order(&desk.print("--only battle").text(), &slip);
    assert_in_order(&desk.print("--only night").text(), &["Date", "Roll-off"]);
    let pdf = desk.print("--only orders,night,battle");
    assert_eq!(
        ["Date", "Roll-off", "Action"].map(|label| boxes(&pdf, label)),
        [1, 1, 2]
    );
}

#[test]
fn orders_and_slips_can_be_had_apart() {
    let pdf = conquest().desk().print("--only orders,night,battle");
    let forms = pdf.pages.iter().filter(|page| page.has("WHOM I ATTACK"));
    assert!(forms.clone().count() > 0 && forms.clone().all(|page| !page.has("I won")));
    let labels = ["Whom I attack", "World I claim", "Result"];
    // The fourth form is the spare.
    assert_eq!(labels.map(|label| boxes(&pdf, label)), [4, 3, 3]);
}

#[test]
fn t6_there_are_no_more_slips_than_there_can_be_battles() {
    let slips = |desk: Desk| boxes(&desk.print(""), "Seize roll");
    // With 1 AP, only Ann's armies are next to a world of another's, and it can be attacked once.
    let short_of_ap = stellar().house("ap = 0");
    assert_eq!(slips(short_of_ap.desk()), 1);
    assert_eq!(
        slips(
            short_of_ap
                .swap("ap = 0", "ap = 0\ncosts.attack = 2")
                .desk()
        ),
        0
    );
}

#[test]
fn c8_a_slip_offers_what_is_in_reach_at_its_own_step() {
    let claimed_later = |attack: &str| {
        let war = conquest()
            .owned("Bo", "Umber")
            .phase("Ann>Bo Bo Cy")
            .and("date = 2027-01-08")
            .and(attack)
            .step("Bo claim", "world = 'Sable'");
        war.desk().print("--only battle").text()
    };
    for attack in ["[[turn.step]]; player = 'Ann'; do = 'attack'", ""] {
        let text = claimed_later(attack);
        assert!(
            text.contains("Umber") && text.contains("2027-01-08"),
            "{text}"
        );
        assert!(!text.contains("Sable"), "{text}");
    }
}

#[test]
fn c2_nothing_is_said_of_reach_before_the_starting_claims() {
    let desk = Desk::new();
    desk.ok(&[
        "new",
        FILE,
        "--rules",
        "conquest",
        "--players",
        "Ann,Bo",
        "--seed",
        "1",
    ]);
    let text = desk.print("--only orders").text();
    assert_eq!(
        count(&text, "in reach") + count(&text, "today"),
        0,
        "{text}"
    );
    assert!(example("conquest").print("--only orders").has("Open today"));
}

#[test]
fn a_form_that_cannot_list_the_open_worlds_has_the_rule_for_claims() {
    let war = conquest().house("reminders.claim = 'Plant a flag.'");
    assert!(war.desk().print("--only orders").has("Plant a flag."));
}

#[test]
fn right_to_left_names_keep_their_places_in_the_turn_order() {
    let names = ["אבי", "Bo", "علي"];
    let war = conquest().phase("Cy Ann Bo").0;
    let desk = Desk::with(war.replace("Ann", names[0]).replace("Cy", names[2]));
    let pdf = desk.print("--only night");
    let page = &pdf.pages[0];
    let top = page.run("TURN ORDER").area.bottom;
    let left = |place: &str| {
        let mut below = page.runs_of(place).filter(|run| run.area.top > top);
        below.next().unwrap().area.left
    };
    assert!(left("1") < left("2") && left("2") < left("3"));
}

#[test]
fn the_pad_is_in_order_of_nights() {
    let pdf = example("stellar").print("--blank");
    let sheets = ["ACTION", "ROLL-OFF", "SEIZE ROLL", "BLIP LIST"];
    let sheet = |page: &crate::pdf::Page| sheets.into_iter().find(|label| page.has(label));
    let mut found: Vec<&str> = pdf.pages.iter().filter_map(sheet).collect();
    found.dedup();
    assert_eq!(found, sheets.repeat(3));
    assert_eq!(boxes(&pdf, "Seize roll"), 3 * 4);
}

#[test]
fn print_only_is_the_groups_usual_kit() {
    let desk = conquest().and("[print]; only = ['Map', 'ledger']").desk();
    assert_eq!(desk.print("").pages.len(), 2);
    assert!(
        desk.print("--only night")
            .has("Who is absent".to_uppercase().as_str())
    );
    assert!(desk.print("--player Ann").has("WHOM I ATTACK"));

    let mistyped = conquest().and("[print]; only = ['map', 'nigth']").desk();
    for command in ["check", "print"] {
        let said = mistyped.refused(&[command, FILE]);
        assert!(
            said.contains("did you mean \"night\"") && said.contains("campaign.toml:"),
            "{said}"
        );
    }
}

#[test]
fn blips_for_one_player_are_counters_and_lists() {
    let pdf = example("stellar").print("--only blips --player Ann");
    assert!(pdf.has("Blip list") && pdf.pages.iter().any(|page| !page.outlines(32.0).is_empty()));
}
