//! What the news and the chronicle say of a league.

use super::{after, has, on_a_map, run, table};

#[test]
fn l10_sides_that_are_level_are_ranked_by_their_points() {
    let painted = on_a_map("take")
        .swap("[map]", "turns = 1\n[map]")
        .turn("open = true")
        .step("Bo extra", "for = 'painted'");
    let desk = after(&painted, "resolve --close").desk();
    let chronicle = desk.print("--only chronicle");
    for words in [
        "Blue went ahead in round 1",
        "Blue stood ahead, by the tie-break alone, of Red",
    ] {
        assert!(chronicle.has(words), "{words}: {}", chronicle.text());
    }
    has(&run(&desk, "log --turn 1"), "Blue won the campaign");
}

#[test]
fn a_friendly_is_called_one_and_makes_no_headline() {
    let desk = after(&table(), "game Ann beat Bo --friendly; resolve --close").desk();
    let news = run(&desk, "log --brief");
    has(&news, "Ann beat Bo in a friendly.");
    assert!(!news.contains("Ann beats Bo"), "{news}");
}

#[test]
fn a_defection_is_news_and_the_fixtures_follow_it() {
    let war = on_a_map("shift")
        .turn("open = true")
        .step("Ann defect", "side = 'Blue'");
    let fixtures = war.desk().status()["fixtures"].clone();
    assert_eq!(fixtures.as_array().unwrap().len(), 1);
    has(&fixtures.to_string(), "Abe");
    let desk = after(&war, "resolve --close").desk();
    assert!(desk.print("--only night").has("Ann left Red for Blue"));
}
