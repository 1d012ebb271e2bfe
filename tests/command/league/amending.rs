//! The library's overview of a league, and its corrections, which the page uses.

use warledger::{GameReport, Verdict};

use super::{after, has, on_a_map, table};
use crate::record::night::open;
use crate::support::Desk;
use crate::war::shows;

#[test]
fn the_overview_has_the_table_and_what_can_be_entered() {
    let war = on_a_map("take");
    let journal = open(&after(&war, "game Ann beat Bo").0);
    let league = journal.position(None).unwrap().league().unwrap();
    let ranks: Vec<_> = (league.players.iter())
        .map(|row| (row.name.as_str(), row.rank))
        .collect();
    assert_eq!(ranks, [("Ann", 1), ("Bo", 2), ("Abe", 3), ("Drew", 3)]);
    assert_eq!(league.players[0].opponents, ["Bo", "Drew"]);
    assert_eq!(league.players[2].claimable, ["B1"]);
    has(&league.lost_by_closing[0], "Red has 1 spoil");
}

#[test]
fn a_game_is_corrected_in_an_open_or_a_closed_round_and_its_claim_goes() {
    let played = after(
        &on_a_map("take"),
        "game Ann beat Bo --claim Brine --note Close --points 750",
    );
    for war in [after(&played, "resolve --close"), played] {
        let journal = open(&war.0);
        let entries = journal.entries(1).unwrap();
        assert_eq!(entries.len(), 2);
        has(&entries[1].words, "Brine");
        let mut report = entries[0].report.clone().unwrap();
        assert_eq!(report.note.as_deref(), Some("Close"));
        (report.result, report.note) = (Verdict::Drawn, None);
        let change = journal.correct_game(1, 0, &report).unwrap();
        has(change.summary(), "taken out");
        has(change.text(), "points = 750");
        assert!(!change.text().contains("Close"));
        let corrected = "resolve_due = false; Ann.points = 2; Red.worlds = ['A1']";
        shows(&Desk::with(change.text()), corrected);

        (report.result, report.claims) = (Verdict::Lost, vec!["Drift".into()]);
        let turned = journal.correct_game(1, 0, &report).unwrap();
        let worlds = "Red.worlds = ['A1']; Blue.worlds = ['D1', 'E1']";
        shows(&Desk::with(turned.text()), worlds);

        report.opponents = vec!["Abe".into()];
        let refusal = journal.correct_game(1, 0, &report).err().unwrap();
        has(&refusal.0[0].hints[0], "Bo or Drew");

        let removed = Desk::with(journal.remove_entry(1, 0).unwrap().text());
        removed.ok(&["check", crate::support::FILE]);
        shows(&removed, "Ann.points = 0; Red.worlds = ['A1']");
        assert!(journal.remove_entry(1, 2).is_err());
    }
}

#[test]
fn extras_and_claims_are_added_one_by_one() {
    let journal = open(&on_a_map("take").0);
    let report = GameReport::new(vec!["Ann".into()], Verdict::Won, vec!["Bo".into()]);
    let change = journal.add_game(&report).unwrap();
    let change = change.journal().add_claim("Abe", "B1").unwrap();
    let change = change.journal().add_extra("Abe", "painted", 4).unwrap();
    shows(
        &Desk::with(change.text()),
        "open = true; Abe.points = 3; Red.worlds = ['A1', 'B1']",
    );
    assert!(open(&table().0).add_extra("Ann", "sang", 1).is_err());
}
