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
        "invasion of Brine",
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
