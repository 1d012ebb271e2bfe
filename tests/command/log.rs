//! The story, whole and by name.

use crate::support::{Desk, FILE};

const CAMPAIGN: &str = r#"
format = 1
name = "The *Long* War"
rules = "stellar"

[map]
spaces = [
  { at = "A1", name = "Aster", kind = "home" },
  { at = "A2", name = "Brine", kind = "moon", owner = "@Bo_[x]" },
  { at = "A3", name = "Ferrum", kind = "home" },
]

[[player]]
name = "Ann"
home = "Aster"
[[player.army]]
name = "Lance"
units = [{ name = "Squad", kind = "infantry", points = 100 }, { name = "Scouts", kind = "infantry", points = 100 }]

[[player]]
name = "@Bo_[x]"
home = "Ferrum"
[[player.army]]
name = "Horde"
units = [{ name = "Scouts", kind = "infantry", points = 100 }]

[[turn]]
date = 2026-03-06
note = "one line\n# and another"
[[turn.step]]
player = "Ann"
do = "invade"
army = "Lance"
world = "Brine"
points = 1000
result = "won"
units = [{ name = "Squad", fate = "destroyed" }, { name = "Scouts", player = "Ann", earned = true }]

[[turn.step]]
player = "Ann"
do = "adjust"
reason = "best painted"
score = 2
unit = "Squad"
rename = "Veterans"
"#;

fn log(args: &[&str]) -> String {
    let desk = Desk::with(CAMPAIGN);
    desk.ok(&["resolve", FILE, "--seed", "1"]);
    desk.ok(&[&["log", FILE], args].concat()).out
}

#[track_caller]
fn assert_tells(story: &str, facts: &[&str]) {
    let mut rest = story;
    for fact in facts {
        rest = rest
            .split_once(fact)
            .unwrap_or_else(|| panic!("no {fact:?} in its place in:\n{story}"))
            .1;
    }
}

#[test]
fn the_story_is_in_order_and_marks_the_resolvers_dice() {
    let facts = [
        "Set-up",
        "Turn 1, 2026-03-06",
        "Ann captured Brine",
        "(rolled by the resolver)",
        "Ann: 7 points",
    ];
    assert_tells(&log(&[]), &facts);
}

#[test]
fn markdown_escapes_names_and_keeps_a_note_on_its_line() {
    let facts = [
        r"# The \*Long\* War",
        r"- \@Bo\_\[x\] began at Ferrum.",
        r"- Note: one line \# and another",
    ];
    assert_tells(&log(&["--format", "markdown"]), &facts);
}

#[test]
fn a_players_score_is_explained() {
    let facts = [
        "captured Brine",
        "best painted",
        "1 × 1 (",
        "1 × 4 (",
        "= 5.",
        "7 points: 5 for the worlds",
        "+2",
    ];
    assert_tells(&log(&["ann"]), &facts);
}

#[test]
fn a_world_lists_its_holders() {
    let story = log(&["A2"]);
    assert_tells(
        &story,
        &[
            "@Bo_[x] held Brine from the start",
            "Ann captured Brine",
            "Ann holds Brine",
            "Lance",
        ],
    );
    assert!(!story.contains("Squad"), "{story}");
}

#[test]
fn a_unit_is_followed_through_a_rename() {
    let story = log(&["Veterans"]);
    let facts = [
        "Ann beat @Bo_[x] at Brine",
        "Squad was destroyed",
        "renamed Veterans",
        "until Ann's Lance has played 1 game",
    ];
    assert_tells(&story, &facts);
    assert_eq!(log(&["Squad"]), story);
}

#[test]
fn a_shared_name_tells_both_and_an_unknown_one_offers_the_nearest() {
    assert_tells(
        &log(&["Scouts"]),
        &[
            "Scouts, a unit of Ann",
            "Trait",
            "Scouts, a unit of @Bo_[x]",
        ],
    );
    assert!(
        Desk::with(CAMPAIGN)
            .refused(&["log", FILE, "Brime"])
            .contains("did you mean \"Brine\"?")
    );
}

#[test]
fn a_turn_is_told_as_a_player_would_with_its_notes_and_no_bookkeeping() {
    let news = log(&["--turn", "1"]);
    let facts = [
        "Turn 1, 2026-03-06",
        "Ann takes Brine",
        "Ann beat @Bo_[x] at Brine, and took it. Ann lost Squad.",
        "best painted",
        "Standings",
        "Ann: 7 points (+3)",
    ];
    assert_tells(&news, &facts);
    assert!(news.contains("one line # and another"), "{news}");
    assert!(
        !news.contains("resolver") && !news.contains("renamed"),
        "{news}"
    );
    let said = Desk::with(CAMPAIGN).refused(&["log", FILE, "--turn", "5"]);
    assert!(said.contains("nothing has happened in turn 5"), "{said}");
}

#[test]
fn the_brief_news_fits_a_chat_however_long_the_notes() {
    let note = "word ".repeat(390);
    let wordy = CAMPAIGN.replace("one line", &note).replace(
        "result = \"won\"",
        &format!("result = \"won\"\nnote = \"{note}\""),
    );
    let desk = Desk::with(wordy);
    desk.ok(&["resolve", FILE, "--seed", "1"]);
    let news = desk.ok(&["log", FILE, "--brief"]).out;
    assert!(news.chars().count() < 2000, "{news}");
    assert_tells(
        &news,
        &["Ann beat @Bo_[x] at Brine", "word word", "Standings: Ann 7"],
    );
}

#[test]
fn a_name_is_found_whatever_its_accents() {
    let desk = Desk::with(CAMPAIGN.replace("Squad", "Khârn").replace("Brine", "Łódź"));
    desk.ok(&["resolve", FILE, "--seed", "1"]);
    assert!(
        desk.ok(&["log", FILE, "kharn"])
            .out
            .contains("Khârn was destroyed")
    );
    assert!(
        desk.ok(&["log", FILE, "lodz"])
            .out
            .contains("Ann holds Łódź")
    );
    assert!(
        desk.refused(&["log", FILE, "zzz"])
            .contains("no player, world or unit")
    );
}
