//! Any box at any time, as on the page.

use super::conquest::{ANN, BO_AND_CY, ORDER_AND_STORM, ORDERS, WHOLE_PHASE, three_players};
use super::night::Night;
use crate::war::{War, stellar};

/// Every paper is entered, and the recording has been stopped and begun again.
fn entered() -> Night {
    let script = [ORDERS, ORDER_AND_STORM, ANN, BO_AND_CY].concat();
    Night::of(&Night::of(&three_players()).answer(&script).finish())
}

fn headings(night: &Night) -> Vec<&str> {
    let forms = night.recording.forms().iter();
    forms.map(|form| form.heading.as_str()).collect()
}

fn steps(war: &War) -> Vec<String> {
    let file: toml::Table = war.0.parse().unwrap();
    let steps = file["turn"][0]["step"].as_array().unwrap().iter();
    let words = |step: &toml::Value| {
        ["player", "do"]
            .map(|key| step[key].as_str().unwrap().to_owned())
            .join(" ")
    };
    steps.map(words).collect()
}

#[test]
fn each_paper_is_a_form_that_shows_what_the_file_has() {
    let night = entered();
    assert_eq!(
        headings(&night),
        [
            "Before phase 1",
            "Phase 1",
            "Ann's orders",
            "Bo's orders",
            "Cy's orders",
            "Turn order and storm",
            "Ann's attack on Bo",
            "Bo's attack on Cy",
            "Cy's attack on Ann",
            "The end of the night",
        ]
    );
    let boxes = night.boxes();
    for shown in [
        "Bo's orders: My attacking tactic | Orbital drop",
        "Turn order and storm: Turn order | Ann, Bo, Cy",
        "Ann's claim: World I claim | Vesper (D2)",
        "Ann's attack on Bo: World I capture | Sable (D3)",
        "Bo's attack on Cy: Bo's War Master Grak | fell",
    ] {
        assert!(
            boxes.iter().any(|line| line == shown),
            "no {shown} in {boxes:#?}"
        );
    }
}

#[test]
fn changing_an_early_answer_changes_nothing_else_in_the_saved_text() {
    let night = entered();
    let before = night.saved().0;
    let night = night.fill("Ann's orders: My defending tactic | Hold");
    assert_eq!(
        night.saved().0,
        before.replacen("Fortify", "Hold the line", 1)
    );
    let night = night.fill("Ann's orders: My defending tactic | Fortify\nAnn's claim | Ixion");
    assert_eq!(
        night.saved().0,
        before.replace("world = \"Vesper\"", "world = \"Ixion\"")
    );
}

#[test]
fn a_form_is_filled_in_any_order_and_half_of_one_outlives_a_reload() {
    let night = Night::of(&three_players())
        .fill("Bo's orders: My defending tactic | Hold\nBo's orders: My attacking | Orbital");
    assert!(night.recording.draft().is_empty());
    let night = night
        .reloaded()
        .fill("Bo's orders: My War Master | attack\nBo's orders: Whom I attack | Cy");
    assert!(night.saved().0.contains("attacking = \"Orbital drop\""));
}

#[test]
fn half_an_order_form_that_was_stored_as_a_list_of_answers_is_taken_up() {
    let stored = r#"{"turn":1,"is_correction":false,"script":{"given":[
        {"label":{"part":"start","heading":"Phase 1","prompt":"Date"},"answer":{"kind":"skip"},"origin":"given"},
        {"label":{"part":"orders","heading":"Ann's orders","prompt":"Whom I attack"},"answer":{"kind":"one","value":"Bo"},"origin":"given"}
        ],"kept":[],"insists_at":null}}"#;
    let night = Night::resumed(&three_players(), stored);
    assert!(
        night
            .boxes()
            .contains(&"Ann's orders: Whom I attack | Bo".to_owned())
    );
}

#[test]
fn a_fate_that_is_ticked_before_the_result_is_written_with_it() {
    let night = Night::of(&three_players())
        .answer(ORDERS)
        .answer(ORDER_AND_STORM);
    let night = night.fill("War Master Oru | fell\nAnn's attack on Bo: Result | drew");
    assert!(
        night
            .saved()
            .0
            .contains("name = \"Oru\", fate = \"destroyed\"")
    );
}

#[test]
fn what_a_change_upsets_is_said_first_and_only_that_goes() {
    let night = entered();
    let before = night.saved().0;
    let night = night.fill("Ann's orders: Whom I attack | Cy\nall the same | change");
    assert_eq!(night.saved().0, before);
    assert!(night.find("What now?").warnings[0].contains("Ann cannot capture Sable"));
    let night = night.fill("What now? | leave");
    assert_eq!(
        night
            .find("Ann's orders: Whom I attack")
            .answered
            .as_ref()
            .unwrap()
            .words,
        "Bo"
    );

    let night =
        night.fill("Ann's orders: Whom I attack | Cy\nall the same | change\nWhat now? | take out");
    let wanted = before
        .replacen("attack = \"Bo\"", "attack = \"Cy\"", 1)
        .replace("capture = \"Sable\"\n", "");
    assert_eq!(night.saved().0, wanted);
}

#[test]
fn a_game_that_was_not_played_after_all_loses_its_dice_only_when_that_is_agreed() {
    let night = entered();
    let before = night.saved().0;
    let night = night.fill("Cy's attack on Ann: Result | Not played");
    assert_eq!(night.saved().0, before);
    let text = night.fill("all the same? | change it").saved().0;
    assert!(
        text.contains("unplayed") && !text.contains("[21]"),
        "{text}"
    );
}

#[test]
fn the_steps_follow_a_new_turn_order_with_their_comments() {
    let war = entered()
        .saved()
        .swap("world = \"Brume\"", "# by a whisker\nworld = \"Brume\"");
    let war = Night::of(&war)
        .fill("storm: Turn order | Ann, Cy, Bo")
        .saved();
    assert_eq!(
        steps(&war),
        [
            "Ann claim",
            "Ann attack",
            "Cy claim",
            "Cy attack",
            "Bo claim",
            "Bo attack"
        ]
    );
    assert!(war.0.contains("# by a whisker\nworld = \"Brume\""));
    Night::of(&war)
        .fill("Bo's attack on Cy: The moment |")
        .gives(WHOLE_PHASE);
}

#[test]
fn a_box_that_was_left_empty_never_wipes_what_the_file_has_since_been_given() {
    let night = Night::of(&three_players())
        .answer(ORDERS)
        .answer(ORDER_AND_STORM)
        .answer("Ann's claim |");
    let stored = serde_json::to_string(&night.recording.progress()).unwrap();
    let edited = night.saved().step("Ann claim", "world = 'Vesper'");
    assert_eq!(Night::resumed(&edited, &stored).saved().0, edited.0);
}

#[test]
fn only_an_answer_about_the_end_closes_the_turn() {
    let night =
        Night::of(&stellar()).fill("Ann's orders: Action | move Warren Lance\nIs that all? | yes");
    assert!(night.find("all the same?").warnings[0].contains("Bo's orders"));
    let night = night
        .fill("Bo's orders: Action |")
        .answer("Date |\nRoll-off |\nAnn's orders: Action |");
    assert!(!night.recording.has_ended());
}

#[test]
fn a_line_is_added_in_its_player_s_place_and_can_be_taken_out() {
    let night = Night::of(&stellar())
        .fill("Roll-off | Ann, Bo\nBo's orders: Action | move Derelict Reserve\nAnn's orders: Action | move Warren Lance")
        .answer("Date |\nAnn's orders: Action | claim Warren");
    assert_eq!(steps(&night.saved()), ["Ann move", "Ann claim", "Bo move"]);
    let night = night.fill("Ann's orders: Action 1 |\nWhat now? | take out");
    assert_eq!(steps(&night.saved()), ["Bo move"]);
}

#[test]
fn a_tick_is_changed_without_touching_the_other_units() {
    let night = Night::of(&stellar()).fill(
        "Ann's orders: Action | raid Brine Lance\nPoints | 500\nResult | I lost
        Units | Squad earned, Tank earned\nd66 for Squad | 11\nd66 for Tank | 12\nUnits | Tank earned, Mob halved\nall the same | change",
    );
    let text = night.saved().0;
    assert!(
        text.contains("{ name = \"Tank\", earned = true, rolls = [12] }"),
        "{text}"
    );
    assert!(
        text.contains("{ name = \"Mob\", fate = \"halved\" }") && !text.contains("[11]"),
        "{text}"
    );
}
