//! The prompts themselves, in a pseudo-terminal.

use super::conquest::three_players;
use crate::support::{Desk, FILE};
use crate::terminal::{CTRL_C, ESC, Terminal};
use crate::war::{shows, stellar};

const ORDERS: &str = "
    Date |\nWho is absent | cy\nWho is absent |
    Whom I attack | b\nWar Master | a\nattacking | s\ndefending | f
    Whom I attack |\nWar Master |\ndefending |";
const REST: &str = "
    Turn order, place 1 | a\nplace 2 | b\nfirst world | na\neye | ha\nthird world | ca
    claim | ve\nResult | won\ncapture | sa\nOru | s\nd66 for Oru | 11\nGrak | s\nd66 for Grak |\nmoment |\nclaim |\nIs that all? |";

fn record(desk: &Desk) -> Terminal {
    Terminal::start(desk, &["record", FILE, "--seed", "1"])
}

#[test]
fn a_night_is_one_undo() {
    let desk = three_players().desk();
    let before = desk.read(FILE);
    let mut night = record(&desk);
    night.answer(&[ORDERS, REST, "\nPrint | just"].concat());
    let screen = night.ends_with(0);
    assert!(
        screen.contains("Oru rolled trait 11") && screen.contains("Phase 2 is next."),
        "{screen}"
    );
    shows(&desk, "Ann.score = 12");
    assert!(desk.bytes("campaign-phase-2.pdf").starts_with(b"%PDF"));
    desk.ok(&["undo", FILE]);
    assert_eq!(desk.read(FILE), before);
}

#[test]
fn esc_goes_back_and_ctrl_c_or_a_closed_window_loses_nothing() {
    let desk = three_players().desk();
    let mut night = record(&desk);
    night.answer(ORDERS);
    night.press("Turn order", ESC);
    night.answer("defending |");
    night.press("Turn order", CTRL_C);
    assert!(night.ends_with(0).contains("goes on from here"));
    let (storm, games) = REST.split_at(REST.find("    claim").unwrap());
    night = record(&desk);
    night.answer(storm);
    night.question("claim");
    drop(night);
    night = record(&desk);
    night.answer(&[games, "\nPrint | n"].concat());
    night.ends_with(0);
    shows(&desk, "turn = 2; Ann.score = 12");
}

#[test]
fn a_file_that_changes_meanwhile_is_kept_and_so_is_the_night() {
    let desk = three_players().desk();
    let mut night = record(&desk);
    night.answer(ORDERS);
    night.question("Turn order");
    let edited = desk.read(FILE) + "# from an editor\n";
    desk.write(FILE, &edited);
    night.answer(REST);
    assert!(night.ends_with(1).contains("campaign.recorded-1.toml"));
    assert_eq!(desk.read(FILE), edited);
    shows(
        &Desk::with(desk.bytes("campaign.recorded-1.toml")),
        "Ann.score = 12",
    );
}

#[test]
fn units_are_ticked_together_whatever_their_accents_and_a_miss_is_said() {
    let desk = stellar().swap("'Boss'", "'Khârn'").desk();
    let mut night = record(&desk);
    night.answer(
        "Date |\nRoll-off |\nAction | zzz\nAction | inv brine lance\nAction |\nAction |
        Seize |\nMission |\nPoints | lots\nPoints | 1000\nResult | lost
        Units | kharn d\nUnits | squad e\nUnits |\nd66 for Squad | 11\nd66 for Khârn | 41\nNote |\nIs that all? |\nPrint | n",
    );
    assert!(night.ends_with(0).contains("nothing matches"));
    shows(&desk, "Ann.Squad.traits = [11]; Bo.'Khârn'.injuries = [41]");
}

#[test]
fn a_world_that_cannot_be_claimed_is_found_by_its_name_and_gives_the_reason() {
    let desk = three_players().desk();
    let mut night = record(&desk);
    night.answer(&[ORDERS, &REST[..REST.find("    claim").unwrap()]].concat());
    night.answer("claim | sable\nWhy does it stand |");
    night.press("claim", CTRL_C);
    let screen = night.ends_with(0);
    assert!(screen.contains("Ann cannot claim Sable"), "{screen}");
    assert!(!desk.read(FILE).contains("[[turn.step]]"));
}
