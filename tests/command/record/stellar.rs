use super::night::Night;
use crate::war::{shows, stellar};

#[test]
fn a_night_of_moves_claims_and_two_battles() {
    let night = Night::of(&stellar().owned("Ann", "Bastion")).answer(
        "Date |\nRoll-off | Ann, Bo
        Ann's orders: Action | invade Brine Lance\nAction | move Warren Shield\nAction | claim Warren
        Bo's orders: Action | raid Bastion Horde\nAction | move Derelict Reserve\nAction | claim Derelict
        Seize | 3\nMission | standard\nPoints | 1,200\nResult | I won
        Units | Squad earned, Boss destroyed, Mob halved\nd66 for Squad | 11\nd66 for Boss | 41\nNote |
        Points | 750\nResult | I lost\nUnits | Tank earned\nd66 for Tank | 12\nNote |",
    );
    assert!(
        night
            .said
            .contains("Assumed, in Ann's orders. Action: no more.")
    );
    night.gives("Ann.score = 10; Bo.score = 7; Ann.Squad.traits = [11]; Ann.Tank.traits = [12]; Bo.Boss = { injuries = [41], out = 0 }");
}

#[test]
fn saves_losses_guests_further_rolls_and_choices_survive_a_stop() {
    let war = stellar()
        .owned("Ann", "Anvil Warren")
        .with("Tank", "traits = [12]")
        .with("Squad", "models = 10; traits = [11, 12]");
    let night = Night::of(&war).answer(
        "Date |\nRoll-off |\nAction | assassinate Brine Lance\nTarget | Mob\nAction |\nBo's orders |
        Points |\nResult | drew\nPoints | 500
        Units | Tank destroyed, Squad earned halved\nTrait lost by Squad | 12\nd66 | 11\nd66 | 66\nd66 | 13",
    );
    assert!(
        night
            .said
            .contains("rolled again because it has that already")
    );
    let war = Night::of(&night.finish())
        .answer("d66 for Squad | 35\nChoice | bolters\nSave for Tank | 5\nGuest of Ann | Knight\nPoints of Knight | 300\nNote |")
        .gives("Ann.Tank = { traits = [12], out = 1 }; Ann.Squad.traits = [11, 13, 35]");
    for part in [
        "target = \"Mob\"",
        "name = \"Knight\", points = 300",
        "choices = { 35 = \"bolters\" }",
    ] {
        assert!(war.0.contains(part), "no {part} in:\n{}", war.0);
    }
}

#[test]
fn jumps_exploring_one_offs_and_tidying() {
    let war = stellar()
        .with("Aster", "rule = 'S3'")
        .owned("Ann", "Derelict")
        .with("Shield", "at = 'Maw'")
        .with("Squad", "traits = [64]")
        .with("Beast", "out = 1");
    let war = Night::of(&war)
        .answer(
            "Date |\nReplace or upgrade | Squad\nWargear | Flamer\nPoints | 5
            Replace or upgrade | Beast\nname | Walker\nKind | vehicle\nPoints | 120\nModels |\nAnother |
            Replace or upgrade |\nRoll-off |
            Action | use S3\nAction | jump Gyre\nJump by Shield | 9\nRift where | Tear
            Action | invade Brine\nAction | explore\nUnit | Tank\nExploration | 4\nd66 | 12\nAction |\nBo's orders |
            Seize |\nMission |\nPoints | 1000\nResult | I lost\nUnits | Tank destroyed\nNote |",
        )
        .gives("Ann.Shield.at = 'F5'; Ann.Squad.points = 205; Ann.Walker.kind = 'vehicle'; Ann.Tank.out = 1");
    assert!(
        !war.0.contains("allow"),
        "the tank explored before the battle that destroyed it"
    );
}

const POSTPONED: &str = "Date |\nRoll-off |\nAction | invade Lance\nAction |\nBo's orders |\nSeize |\nMission |\nPoints | 1000\nResult | Postponed";

#[test]
fn a_postponed_battle_is_resumed_and_a_kept_roll_is_allowed() {
    let war = Night::of(&stellar().with("Squad", "traits = [11]"))
        .answer(POSTPONED)
        .gives("turn = 2");
    Night::of(&war)
        .answer(
            "Date |\nRoll-off |\nAction | resume\nAction |\nBo's orders |\nSeize |\nMission |\nResult | I won
            Units | Squad earned\nd66 | 11\nd66 | else\ninstead | let 11 stand\nWhy does it stand | nobody noticed\nNote |",
        )
        .gives("turn = 3; Ann.worlds = ['A1', 'B1']; Ann.Squad.traits = [11, 11]");
}

#[test]
fn it_asks_before_a_campaign_ends_with_a_game_owed() {
    let night = Night::of(&stellar())
        .answer(POSTPONED)
        .answer("Is that all? | last");
    assert!(
        night
            .question()
            .warnings
            .concat()
            .contains("Ann's invasion of Brine")
    );
    let war = night
        .answer("End the campaign? | no\nIs that all? | last\nEnd the campaign? | yes")
        .finish();
    shows(&war.desk(), "over = true");
}

#[test]
fn an_adjustment_reaches_a_score_and_a_unit_s_traits_injuries_and_absence() {
    let adjust = |what: &str| {
        format!("\nIs that all? | Adjust world\nAdjust | Ann\nWhat changes | {what}\nWhy | agreed")
    };
    let unit = |change: &str| adjust(&format!("unit\nUnit | Captain\nCaptain | {change}"));
    let script = [
        "Date |\nRoll-off |\nAction | move Warren Lance\nAction |\nBo's orders |".to_owned(),
        adjust("score\nAdded | -2"),
        unit("gains trait\nWhich | 33"),
        unit("loses trait\nWhich | 31"),
        unit("gains injury\nWhich | 41"),
        unit("absence\nsits out | 2"),
    ];
    Night::of(&stellar().with("Captain", "traits = [31]"))
        .answer(&script.concat())
        .gives("Ann.score = 2; Ann.Captain = { traits = [33], injuries = [41], out = 2 }");
}

#[test]
fn a_side_that_was_counted_is_checked_against_the_points() {
    let night = Night::of(&stellar().swap("'infantry', points = 200", "'infantry', points = 900")).answer(
        "Date |\nRoll-off |\nAction | raid Lance\nAction |\nBo's orders |\nPoints | 1000\nResult | I lost\nUnits | Squad destroyed\nNote |
        Is that all? | change\nWhich paper | raid\nWhich box | Fielded Ann\nFielded by Ann | Squad, Tank
        Why does it stand | we let it go",
    );
    assert!(
        night
            .said
            .contains("Ann fielded 1,050 points in a game of 1,000")
    );
    assert!(
        night
            .gives("turn = 2")
            .0
            .contains("allow = \"we let it go\"")
    );
}

#[test]
fn the_attacker_s_form_recalls_a_postponed_battle() {
    let war = Night::of(&stellar()).answer(POSTPONED).gives("turn = 2");
    let night = Night::of(&war);
    let forms = night.recording.forms().iter();
    let reminded = forms.filter(|form| form.detail.contains("was postponed"));
    let headings: Vec<&str> = reminded.map(|form| form.heading.as_str()).collect();
    assert_eq!(headings, ["Ann's orders"]);
}

#[test]
fn unticking_a_unit_asks_before_its_dice_go() {
    let war = stellar()
        .turn("open = true")
        .step(
            "Ann invade Lance",
            "world = 'Brine'; points = 1000; result = 'lost'",
        )
        .and("units = [{ name = 'Squad', earned = true, rolls = [11] }]");
    let night = Night::of(&war).fill("Units |");
    let said = night.find("Change it all the same").warnings.join(" ");
    assert_eq!(said, "The dice for Squad would go.");
}
