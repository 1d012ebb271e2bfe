//! `record`, from the results sheet.

use super::{after, has, on_a_map, table};
use crate::record::night::Night;
use crate::war::{War, shows};

const NO_MORE: &str = "Next game: Player |\nNext extra: Player |";

#[test]
fn games_and_extras_are_entered_and_the_round_stays_open_unless_it_is_closed() {
    let night = Night::of(&on_a_map("shift")).answer(
        "Date |
         Next game: Player | Ann
         Result | won",
    );
    assert_eq!(night.choices(), ["Bo", "Drew", "a team"]);
    let night = night.answer(
        "Opponent | Bo
         World | Brine
         Note | Close
         Next game: Player | a team
         Lead | Drew
         Allies | Bo
         Result | won by forfeit
         Opponent | Abe
         World | Corvid
         Note |
         Next game: Player | Ann
         Result | drew a friendly
         Opponent | Abe
         Note |
         Next game: Player |
         Next extra: Player | Abe
         Extra | painted
         How many | 2
         Next extra: Player | Bo
         Extra | report
         Next extra: Player |
         Is that all? |",
    );
    let war = night.finish();
    shows(
        &war.desk(),
        "turn = 1; open = true; Red.points = 5; Blue.points = 8; levels.B1.Red = 1; levels.C1.Blue = 1",
    );
    Night::of(&war).answer(NO_MORE).gives("turn = 2");
}

#[test]
fn each_team_may_put_its_points_on_its_own_world() {
    let night = Night::of(&on_a_map("tally")).answer(
        "Date |
         Player | Ann
         Result | lost
         Opponent | Bo
         World | Brine
         Their world | Drift
         Note |",
    );
    let night = night.answer(NO_MORE);
    night.gives("levels.B1 = { Red = 2, Blue = 0 }; levels.D1.Blue = 2");
}

#[test]
fn claims_are_offered_and_it_asks_before_spoils_are_lost() {
    let night = Night::of(&after(&on_a_map("take"), "game Drew beat Abe")).answer(
        "Player | Ann
         Result | won
         Opponent | Bo",
    );
    assert_eq!(night.choices(), ["Brine (B1)"]);
    let night = night.answer(
        "Ann claims | Brine
         Bo claims |
         Note |
         Next game: Player |
         Next extra: Player |
         Is that all? | yes
         Close round 1 all the same? | no",
    );
    has(&night.said, "Blue has 1 spoil");
    let night = Night::of(&night.saved()).answer(
        "Next game: Player |
         Blue claims | Drift
         Next extra: Player |",
    );
    night.gives("Red.worlds = ['A1', 'B1']; Blue.worlds = ['D1', 'E1']");
}

#[test]
fn a_closed_round_is_corrected() {
    let war = after(
        &on_a_map("take"),
        "game Ann beat Bo --claim Brine --note Close; game Abe drew Drew; resolve --close",
    );
    let night = Night::correcting(&war, 1).fill(
        "Ann beat Bo: Result | drew
         That upsets | take out
         Game 2, Abe and Drew drew: Player |
         Change it all the same? | change it
         A late game: Player | Drew
         A late game: Result | lost
         A late game: Opponent | Abe
         Store this correction? | yes",
    );
    let war = night.finish();
    has(&war.0, "Close");
    shows(
        &war.desk(),
        "turn = 2; resolve_due = false; Ann.points = 2; Abe.points = 3; Red.worlds = ['A1']",
    );
}

#[test]
fn an_adjustment_is_for_the_players_side() {
    let adjusted = |contest: &str, script: &str| {
        let night = Night::of(&on_a_map(contest)).fill("Adjust a world | Ann");
        night.fill(script).fill("Why? | Agreed").saved().desk()
    };
    let owned = adjusted("take", "What changes? | gains\n: World | Drift");
    shows(&owned, "Red.worlds = ['A1', 'D1']");
    let raised = adjusted(
        "shift",
        "What changes? | level\n: World | Drift\nlevel there | 4",
    );
    shows(&raised, "levels.D1.Red = 4");
}

#[test]
fn l13_a_unit_that_falls_sits_out_the_next_game() {
    let army = "[[player.army]]\nname = 'Lance'\nunits = [
      { name = 'Squad', kind = 'infantry', points = 200 },
      { name = 'Scouts', kind = 'infantry', points = 100 },
    ]\n";
    let war = War(table().0.replace("'Ann'\n", &format!("'Ann'\n{army}")));
    let game = "Next game: Player | Ann\nNext game: Result | won\nNext game: Opponent | Bo";
    let night = Night::of(&war).fill(game).fill("Units | Squad destroyed");
    shows(&night.saved().desk(), "Ann.Squad.out = 1");
    let night = night.fill(game);
    let units = serde_json::to_string(&night.find("Game 2, Ann beat Bo: Units").input).unwrap();
    assert!(
        units.contains("Scouts") && !units.contains("Squad"),
        "{units}"
    );
    shows(&night.saved().desk(), "Ann.Squad.out = 0");
}

#[cfg(unix)]
#[test]
fn a_round_is_run_from_the_menu() {
    let desk = on_a_map("take").desk();
    let mut menu = crate::terminal::Terminal::start(&desk, &[crate::support::FILE]);
    menu.answer(
        "what now | record\nDate |\nPlayer | ann\nResult |\nOpponent | bo\nAnn claims | brine\nNote |
        Player | drew\nResult |\nOpponent | abe\nDrew claims | nothing\nNote |
        Player | no more\nPlayer | no more\nIs that all? |
        what now | close\nClose round 1? | yes\nall the same | yes\nwhat now | quit",
    );
    menu.ends_with(0);
    shows(&desk, "turn = 2; Red.worlds = ['A1', 'B1']; Drew.won = 1");
}
