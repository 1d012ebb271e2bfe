//! `game --from`

use super::{after, has, line, on_a_map, run, table};
use crate::support::{Desk, FILE};
use crate::war::shows;

const READ: &str = "game --from sheet.csv";

#[track_caller]
fn read(desk: &Desk, sheet: &str) -> String {
    desk.write("sheet.csv", sheet);
    run(desk, READ)
}

#[track_caller]
fn refused(desk: &Desk, sheet: &str) -> String {
    desk.write("sheet.csv", sheet);
    desk.refused(&line(READ))
}

#[test]
fn a_growing_sheet_can_be_read_again_in_any_round() {
    for first in [
        "date,player,opponent,result\n2026-03-06,Ann,Bo,won\n",
        "date,player,opponent,result\n,Ann,Bo,won\n",
    ] {
        let desk = table().desk();
        read(&desk, first);
        run(&desk, "resolve --close");
        has(&read(&desk, first), "nothing to write");
        let rematch = first.lines().last().unwrap().replace("06", "13");
        let said = read(&desk, &format!("{first}{rematch}\n"));
        has(&said, "1 new game, 1 entered already");
        shows(&desk, "turn = 2; open = true; Ann.won = 2; Bo.lost = 2");
    }
}

#[test]
fn one_days_game_from_its_two_ends_is_one_game() {
    let desk = table().desk();
    let sheet = "Timestamp,Player,Opponent,Result,Army\n\
        25/03/2026 21:04:11,Ann,Bo,Won,Orks\n25/03/2026 22:30:00,Bo,Ann,Lost,Eldar\n";
    desk.write("sheet.csv", sheet);
    has(&desk.ok(&line(READ)).err, "\"Army\" is ignored");
    has(&read(&desk, sheet), "nothing to write");
    shows(&desk, "Ann.won = 1; Bo.lost = 1");
    let next_day = table().desk();
    next_day.write(
        "sheet.csv",
        sheet.replace("25/03/2026 22:30", "26/03/2026 00:10"),
    );
    has(
        &next_day.ok(&line(READ)).err,
        "other end of the game on line 2",
    );
    let both_won = refused(&table().desk(), &sheet.replace("Lost", "Won"));
    has(&both_won, "Bo beat Ann");
    has(&both_won, "line 2 says that Ann beat Bo");
}

#[test]
fn a_match_with_another_result_or_world_stops_the_read_and_names_both() {
    let game = "game Ann beat Bo --world Brine --date 2026-03-06";
    let desk = after(&on_a_map("shift"), game).desk();
    for (row, words) in [
        ("Bo,Ann,Brine", "Bo beat Ann at Brine"),
        ("Ann,Bo,Drift", "Ann beat Bo at Drift"),
    ] {
        let sheet = format!("winner,loser,world,date\nAbe,Drew,Brine,\n{row},2026-03-06\n");
        let said = refused(&desk, &sheet);
        has(&said, words);
        has(&said, "says that Ann beat Bo at Brine");
        has(&said, "sheet.csv:3");
    }
}

#[test]
fn every_bad_row_is_named_and_nothing_is_written() {
    let desk = on_a_map("shift").desk();
    let head = "player,opponent,result,world\nAnn,Bo,won,Brine\n";
    let said = refused(
        &desk,
        &format!("{head}Anne,Bo,won,Brine\nAnn,Bo,maybe,Brine\n"),
    );
    has(&said, "sheet.csv:3");
    has(&said, "sheet.csv:4");
    has(
        &refused(&desk, &format!("{head}Ann,Abe,won,Brine\n")),
        "sheet.csv:3",
    );
    has(&refused(&desk, "who,whom\nAnn,Bo\n"), "winner and loser");
    has(&refused(&desk, ""), "no header");
}

#[test]
fn a_date_that_could_be_two_is_settled_by_its_column_or_by_the_organiser() {
    let sheet = "winner,loser,date\nAnn,Bo,03/04/2026\n";
    let desk = table().desk();
    has(&refused(&desk, sheet), "--dates dmy");
    run(&desk, &format!("{READ} --dates mdy"));
    has(&desk.read(FILE), "date = 2026-03-04");
    let desk = table().desk();
    read(&desk, &format!("{sheet}Abe,Bo,25/04/2026\n"));
    has(&desk.read(FILE), "date = 2026-04-03");
    let mixed = format!("{sheet}Abe,Bo,25/04/2026\nAbe,Ann,04/26/2026\n");
    has(&refused(&table().desk(), &mixed), "sheet.csv:4");
}

#[test]
fn a_sheet_reads_the_same_however_it_was_saved() {
    let plain =
        "date,winner,loser,points,note\n2026-03-25,Zoë,Ann,1000,Close\n2026-03-26,Bo,Abe,,\n";
    let result = |bytes: &[u8]| {
        let desk = table().desk();
        desk.write("sheet.csv", bytes);
        run(&desk, READ);
        desk.read(FILE)
    };
    let wanted = result(plain.as_bytes());
    has(&wanted, "player = \"Zoë\"");
    let quoted = |row: &str| format!("\"{}\"\n", row.replace(',', "\",\""));
    let utf16 = format!("\u{feff}{}", plain.replace(',', "\t"));
    let utf16: Vec<u8> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("\u{feff}{}", plain.replace('\n', "\r\n")),
        format!("sep=;\n{}", plain.replace(',', ";")),
        format!("Results\n\n{}", plain.replace('\n', ",,\r")),
        plain.lines().map(quoted).collect(),
        plain
            .replace("1000", "\"1,000\"")
            .replace("Zoë", "Zoe\u{308}"),
        plain
            .replace("2026-03-25", "25.03.26")
            .replace("2026-03-26", "46107"),
    ];
    let windows = encoding_rs::WINDOWS_1252.encode(plain).0.into_owned();
    for bytes in texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16, windows])
    {
        assert_eq!(
            result(&bytes),
            wanted,
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn games_are_played_in_the_order_of_their_dates() {
    let rows = [
        "2026-03-02,Bo,Ann",
        "2026-03-05,Abe,Ann",
        "2026-03-09,Ann,Zoë",
    ];
    let newest_first: Vec<&str> = rows.into_iter().rev().collect();
    for rows in [&rows[..], &newest_first, &[rows[1], rows[2], rows[0]]] {
        let desk = table().desk();
        read(&desk, &format!("date,winner,loser\n{}\n", rows.join("\n")));
        // Only her first two games count, and she lost both (L4).
        shows(&desk, "Ann.points = 2");
    }
}

#[test]
fn a_row_that_may_be_late_or_a_rematch_is_named() {
    let war = after(
        &table(),
        "game Ann beat Bo --date 2026-03-09; resolve --close",
    );
    for (sheet, warning) in [
        (
            "date,winner,loser\n2026-03-03,Abe,Zoë\n",
            "played before round 1 ended",
        ),
        ("winner,loser\nAnn,Bo\n", "skipped, as the game in round 1"),
    ] {
        let desk = war.desk();
        desk.write("sheet.csv", sheet);
        has(&desk.ok(&line(READ)).err, warning);
    }
    let desk = war.desk();
    desk.write("sheet.csv", "date,winner,loser\n2026-03-10,Abe,Zoë\n");
    assert_eq!(desk.ok(&line(READ)).err, "");
}
