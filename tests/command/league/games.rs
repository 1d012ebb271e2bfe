//! `game` and `resolve --close`.

use super::{after, has, line, on_a_map, run, table};
use crate::support::FILE;
use crate::war::{self, shows};

#[test]
fn a_game_keeps_the_round_open_and_says_what_it_changed() {
    let desk = on_a_map("shift").desk();
    let said = run(&desk, "game ann beat Bo --world brine");
    has(&said, "Ann earned 3 points for Red");
    has(&said, "Red rose from level 0 to 1 on Brine");
    run(&desk, "game Drew drew Abe --world C1; resolve");
    shows(
        &desk,
        "turn = 1; open = true; Red.points = 5; Blue.points = 3; levels.B1.Red = 1; Drew.drawn = 1",
    );
    run(&desk, "resolve --close");
    shows(&desk, "turn = 2; open = false; resolve_due = false");
    run(&desk, "undo; undo");
    shows(&desk, "turn = 1; Red.points = 3");
}

#[test]
fn teams_forfeits_and_friendlies_earn_what_the_rules_say() {
    let desk = table().desk();
    run(
        &desk,
        "game Ann,Abe beat Bo,Zoë --points 2000 --date 2026-03-06 --note Close; \
         game Bo lost to Ann --forfeit; game Abe beat Bo --friendly; game Ann beat Zoë",
    );
    // Ann's third game does not count for her.
    shows(
        &desk,
        "Ann = { points = 6, won = 3 }; Abe = { points = 3, won = 1 }; Bo.points = 1; 'Zoë'.points = 2",
    );
    has(&desk.read(FILE), "date = 2026-03-06\nnote = \"Close\"");
}

#[test]
fn a_dry_run_writes_nothing() {
    let desk = table().desk();
    has(&run(&desk, "game Ann beat Bo --dry-run"), "3 points");
    assert_eq!(desk.read(FILE), table().0);
}

#[test]
fn bad_input_is_refused_with_what_would_do() {
    let (shift, take) = (on_a_map("shift"), on_a_map("take"));
    let ended = after(&table(), "set house.turns 1; resolve --close");
    for (war, command, words) in [
        (&table(), "Anne beat Bo", "did you mean \"Ann\""),
        (&table(), "A beat Bo", "could be Ann or Abe"),
        (&table(), "Ann beat Ann", "twice"),
        (&table(), "Ann beat Bo --world Brine", "map"),
        (&table(), "Ann beat Bo --date 03/04/2026", "2026"),
        (&table(), "Ann beat Bo --date 0026-03-06", "full year"),
        (&table(), "Ann drew Bo --forfeit", "leave the game out"),
        (&table(), "Ann beat Bo --round 2", "from 1 to 1"),
        (&table(), "Ann beat Bo --points 4000000000", "limit"),
        (&shift, "Ann beat Abe --world Brine", "Bo or Drew"),
        (&shift, "Red beat Bo --world Brine", "is a side"),
        (&shift, "Ann beat Bo", "Brine, Corvid"),
        (&shift, "Ann beat Bo --world Brin", "Brine"),
        (&shift, "Ann beat Bo --world B1 --claim B1", "nobody claims"),
        (&take, "Ann beat Bo --claim Corvid", "could claim Brine"),
        (&take, "Ann drew Bo --claim Brine", "no winner"),
        (&ended, "Ann beat Bo", "no round 2"),
        (&war::conquest(), "Ann beat Bo", "only a league"),
    ] {
        has(
            &war.desk().refused(&line(&format!("game {command}"))),
            words,
        );
    }
    assert_eq!(table().desk().run(&line("game Ann Bo")).code, Some(2));
}

#[test]
fn a_forty_first_player_is_refused() {
    let players = (5..=40).map(|number| format!("[[player]]; name = 'P{number}'"));
    let full = players.fold(table(), |war, player| war.and(&player));
    has(&full.desk().refused(&["player", "add", FILE, "Late"]), "40");
}

#[test]
fn spoils_are_lost_only_on_request() {
    let desk = on_a_map("take").desk();
    has(&run(&desk, "game Ann beat Bo"), "could claim Brine");
    has(&desk.refused(&line("resolve --close")), "Red has 1 spoil");
    run(&desk, "resolve --close --accept");
    run(&desk, "game Ann lost to Bo --claim Drift; resolve --close");
    shows(
        &desk,
        "turn = 3; Red.worlds = ['A1']; Blue.worlds = ['D1', 'E1']",
    );
}

#[test]
fn a_late_result_goes_into_its_round_and_later_claims_stand() {
    let desk = on_a_map("take").desk();
    run(&desk, "resolve --close; game Ann beat Bo --claim Brine");
    let said = run(&desk, "game Abe beat Drew --claim Brine --round 1");
    has(&said, "It stands as played");
    shows(
        &desk,
        "turn = 2; open = true; resolve_due = false; Red.points = 6; Red.worlds = ['A1', 'B1']",
    );
    run(&desk, "check");
    let said = run(&desk, "game Bo beat Ann --round 1");
    has(&said, "Blue lost 1 unspent spoil");
}

#[test]
fn a_game_keeps_the_comments_and_the_layout_of_the_file() {
    let step = "{ player = 'Ann', do = 'game', opponent = 'Bo', result = 'won' }";
    let inline = table().turn(&format!(
        "open = true # still on; step = [{step}]; # last words"
    ));
    for war in [inline, after(&table(), "next").and("# last words")] {
        let before = war.desk().status()["Abe"]["points"].as_i64().unwrap();
        let desk = after(&war, "game Abe beat Bo").desk();
        shows(&desk, &format!("turn = 1; Abe.points = {}", before + 3));
        has(&desk.read(FILE), "# last words");
        assert!(!desk.read(FILE).contains("##"), "the examples are left");
    }
}

#[test]
fn the_log_does_not_call_a_score_from_the_map_points() {
    let desk = on_a_map("take").desk();
    let story = run(&desk, "game Ann beat Bo --claim Brine; log");
    has(&story, "Red: 2 VP");
    has(&run(&desk, "log Red"), "Red has 3 points");
}

#[test]
fn a_setting_between_two_games_leaves_the_result_last() {
    let commands = "game Ann beat Bo; resolve --close; game Bo beat Ann; set house.turns 8; game Abe beat Bo; resolve --close";
    let desk = after(&table(), commands).desk();
    assert_eq!(desk.ok(&["check", FILE]).err, "");
    let text = desk.read(FILE);
    assert!(
        text.rfind("[turn.result]") > text.rfind("[[turn.step]]"),
        "{text}"
    );
}

#[test]
fn a_setting_that_waits_for_a_round_after_the_last_is_never_heard_of() {
    let commands = "game Ann beat Bo; set house.earn.win 5; set house.turns 1; resolve --close";
    let desk = after(&table(), commands).desk();
    assert_eq!(desk.ok(&["check", FILE]).err, "");
    assert!(!run(&desk, "log").contains("earn.win"));
    shows(&desk, "over = true; Ann.points = 3");
}

#[test]
fn a_setting_that_would_wipe_the_map_or_the_scores_is_refused() {
    let played = |war| after(&war, "game Ann beat Bo; resolve --close --accept").desk();
    has(
        &played(on_a_map("take")).refused(&line("set house.contest shift")),
        "would be lost",
    );
    has(
        &played(table()).refused(&line("set house.scoring map")),
        "no map",
    );
}

#[test]
fn a_change_of_side_does_not_begin_the_round() {
    let desk = after(&on_a_map("take"), "game Ann drew Bo; resolve --close").desk();
    desk.ok(&["player", "set", FILE, "Abe", "--side", "Blue"]);
    has(&run(&desk, "set house.earn.win 5"), "from round 2 on");
    has(
        &desk.ok(&["player", "leave", FILE, "Abe"]).out,
        "from round 2 on",
    );
    run(&desk, "game Ann beat Bo");
    shows(&desk, "Ann.points = 7; Abe.left = true");
}

#[test]
fn l8_a_leaver_is_told_who_gets_their_world() {
    let map = "[house]\ncontest = 'shift'\n[map]
        spaces = [{ at = 'A1', name = 'Aster', levels = { Ann = 2, Bo = 1 } }, { at = 'B1', name = 'Brine', levels = { Ann = 1 } }]";
    let desk = after(&table().and(map), "resolve --close").desk();
    let said = desk.ok(&["player", "leave", FILE, "Ann"]).out;
    has(&said, "Nobody then holds Brine.");
    has(&said, "Aster goes to Bo.");
}
