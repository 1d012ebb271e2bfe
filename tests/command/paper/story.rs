//! The news and the chronicle tell a story, in order, and say what they leave out.

use crate::support::FILE;
use crate::war::{War, conquest};

fn attack(war: War, orders: &str, keys: &str) -> War {
    let attacker = orders.split('>').next().unwrap();
    war.phase(orders).step(&format!("{attacker} attack"), keys)
}

/// Bo leads with 14, Cy has 9 and Ann 4. Then Kestrel goes to Ann, back to Bo, and to Ann again.
fn feud() -> War {
    let war = conquest()
        .with("Bo", "score = 10")
        .with("Cy", "score = 5")
        .owned("Bo", "Kestrel")
        .owned("Bo", "Vesper")
        .phase("Ann Bo Cy");
    let takes = "result = 'won'; capture = 'Kestrel'";
    let war = attack(war, "Ann>Bo Bo Cy", takes);
    let war = attack(war, "Bo>Ann Ann Cy", takes);
    attack(war, "Ann>Bo Bo Cy", takes)
}

fn news_of(war: &War, turn: &str) -> String {
    war.desk().ok(&["log", FILE, "--turn", turn]).out
}

#[test]
fn a_turn_leads_with_its_upset_its_prize_and_its_feud() {
    let war = feud();
    let upset = "The upset: Ann, who was last, beat Bo, the leader.";
    assert!(news_of(&war, "2").contains("Ann topples Bo"));
    assert!(!news_of(&war, "3").contains("The upset"));
    let last = news_of(&war, "4");
    let in_order = [
        upset,
        "The prize: Kestrel changed hands for the third time, and went to Ann.",
        "The feud: Ann and Bo met for the third time, and Ann led 2–1.",
        "Ann beat Bo in",
    ];
    let places = in_order.map(|words| {
        last.find(words)
            .unwrap_or_else(|| panic!("{words}: {last}"))
    });
    assert!(places.is_sorted(), "{last}");
}

#[test]
fn the_chronicle_opens_with_the_race_and_the_comeback() {
    let war = feud()
        .phase("Ann Bo Cy")
        .and("last = true")
        .step("Ann adjust", "score = 13; reason = 'painted'");
    let chronicle = war.desk().print("--only chronicle");
    for words in [
        "The war is over, after 5 phases.",
        "Bo went ahead in phase 1. The lead changed only once, when Ann took it in phase 5.",
        "At the end, Ann stood 3 VP ahead of Bo.",
        "In phase 5, Ann took the lead, from last place and 10 VP behind after phase 4.",
        "In phase 4, Kestrel changed hands for the third time",
    ] {
        assert!(chronicle.has(words), "{words}: {}", chronicle.text());
    }
}

#[test]
fn a_forfeit_is_no_upset() {
    let war = conquest()
        .with("Bo", "score = 10")
        .with("Cy", "score = 5")
        .phase("Ann Bo Cy");
    let war = attack(war, "Ann>Bo Bo Cy", "result = 'won'; forfeit = true");
    assert!(!news_of(&war, "2").contains("upset"));
}

#[test]
fn the_news_picture_counts_the_lines_that_it_has_no_room_for() {
    let rulings = (1..=30).fold(conquest().phase("Ann Bo Cy"), |war, number| {
        war.step(
            "Ann adjust",
            &format!("score = 1; reason = 'deed {number}'"),
        )
    });
    let news = rulings.desk().print("--only news").text();
    let shown = news.matches("deed").count();
    assert!(
        shown < 30 && news.contains(&format!("And {} more", 30 - shown)),
        "{news}"
    );
}

#[test]
fn c18_held_scores_show_no_gain_for_each_phase() {
    let map = |scoring: &str| {
        let war = conquest().house(&format!("scoring = '{scoring}'"));
        war.desk().print("--only map")
    };
    assert!(map("added").has("Per phase"));
    assert!(!map("held").has("Per phase"));
}
