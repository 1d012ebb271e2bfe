//! `warledger` with no command.

use crate::support::{Desk, FILE, project};
use crate::terminal::{CTRL_C, ESC, Terminal};
use crate::war::shows;

fn case(name: &str) -> Vec<u8> {
    std::fs::read(project(&format!("tests/cases/{name}.toml"))).unwrap()
}

#[test]
fn outside_a_terminal_it_prints_the_help() {
    let desk = Desk::with(case("c11-scores-add-up"));
    for args in [&[][..], &[FILE]] {
        assert!(desk.ok(args).out.contains("Usage: warledger"));
    }
    let mistyped = desk.run(&["stauts"]);
    assert!(
        mistyped.code == Some(2) && mistyped.err.contains("status"),
        "{mistyped:?}"
    );
}

#[test]
fn a_conquest_campaign_is_run_from_new_to_its_end() {
    let desk = Desk::new();
    let mut menu = Terminal::start(&desk, &[]);
    let attacks = "Whom I attack | b\nattacking |\ndefending |\n";
    let passes = "Whom I attack |\ndefending |\n";
    let start = "War Master's name |\nStarting claim |\n";
    menu.answer(&format!(
        "Which campaign? | new\nFolder |\nFile |\nRules | conquest\nPlayers | Ann, Bo, Cy\nname |\nSize |
        How many nights | 2\nHow many games |\nscore | added\nEdition |\nfog |
        what now | print the\nPaper | letter
        what now | record\n{start}{start}{start}Date |\nabsent | cy\nabsent |\n{attacks}{passes}
        Turn order, place 1 | a\nplace 2 | b\nfirst world |"
    ));
    menu.skip_to("Result");
    menu.answer(&format!(
        "Result | drew\nmoment |\nIs that all? |\nPrint | n
        what now | players\nhappens | joins\nname | Dee\nFaction |\nHome |
        what now | players\nhappens | leaves\nWho | cy
        what now | rename\nThe player | Ann\nnew name | Annika
        what now | map\nmap | add\nhex | M9\nName | Nova\nKind | forge
        what now | map\nmap | link two\nOne space | terra\nThe other | nova
        what now | correct\nWhich one |\ncorrected | adjust\nAdjust | ann\nchanges | score\nAdded | 5\nWhy | a lost point
        corrected | done\nStore |
        what now | record\n{start}Date |\nabsent |\n{passes}{passes}{passes}Turn order |\nfirst world |"
    ));
    menu.skip_to("Is that all?");
    menu.answer("Is that all? |\nPrint | just\nwhat now | quit");
    let screen = menu.ends_with(0);
    assert!(
        screen.contains(&desk.path("campaign-phase-1.pdf").display().to_string()),
        "{screen}"
    );
    // A throne pays 4 in each phase.
    shows(
        &desk,
        "winners = ['Annika']; Annika.score = 13; Bo.score = 8; Cy = { score = 4, left = true }; Dee.score = 4",
    );
    let text = desk.read(FILE);
    assert!(
        text.contains("paper = \"letter\"") && text.contains("\"M9\"]]"),
        "{text}"
    );
    assert!(desk.bytes("campaign-final.pdf").starts_with(b"%PDF"));
}

#[test]
fn a_stellar_campaign_is_run_from_new_to_its_end() {
    let desk = Desk::new();
    desk.write(
        "my list.csv",
        "name,kind,points,models\nCaptain,character,150,1\n",
    );
    let mut menu = Terminal::start(&desk, &[]);
    let night = "what now | record\nDate |\nRoll-off |\nAction | move";
    menu.answer(&format!(
        "Which campaign? | new\nFolder |\nFile |\nRules | stellar\nPlayers | Ann, Bo, Cy\nname |\nSize |\nnights |\nEdition |\nfog |
        what now | settings\nWhich setting | nights\nNights | 2
        what now | import\nWhose | a\nwhich army |\nlist file | 'my list.csv'\n{night}"
    ));
    menu.skip_to("Is that all?");
    menu.answer(&format!(
        "Is that all? |\nPrint | n
        what now | players\nhappens | joins\nname | Dee\nFaction | Raiders\nHome |\nStarting-world rule |
        what now | players\nhappens | leaves\nWho | cy
        what now | rename\nThe player | First\nnew name | Vanguard\nWhose | ann
        what now | map\nmap | add\nhex | M9\nName | Nova\nKind | moon
        what now | map\nmap | link two\nOne space |\nThe other | nova
        what now | correct\nWhich one |\ncorrected | adjust\nAdjust | bo\nchanges | score\nAdded | 5\nWhy | a lost point
        corrected | done\nStore |
        what now | story\nOf which | ann
        what now | settings\nWhich setting | fog\nFog | yes\nwhat now | undo\nPut the file back | y\n{night}"
    ));
    menu.skip_to("Is that all?");
    menu.answer("Is that all? |\nPrint | n\nwhat now | standings\nwhat now | quit");
    let screen = menu.ends_with(0);
    assert!(
        screen.contains("Ann, a player") && screen.contains("Undid set house"),
        "{screen}"
    );
    shows(
        &desk,
        "winners = ['Bo']; Bo.score = 9; Ann.Vanguard.points = 150; Cy.left = true; Dee.score = 4",
    );
}

#[test]
fn the_menu_reaches_the_pad_the_poster_and_pick_up_blips() {
    let desk = Desk::with(case("c11-scores-add-up"));
    let mut menu = Terminal::start(&desk, &[]);
    menu.answer(
        "what now | other\nPrint what | ink\nInk | low
        what now | other\nPrint what | pad\nPaper | a4
        what now | other\nPrint what | poster\nHow big |
        what now | blips\nlists |\nPaper |\nwhat now | quit",
    );
    menu.ends_with(0);
    for name in [
        "campaign-pad.pdf",
        "campaign-phase-3-map-poster.pdf",
        "blips.pdf",
    ] {
        assert!(desk.bytes(name).starts_with(b"%PDF"), "{name}");
    }
    assert!(desk.read(FILE).contains("ink = \"low\""));
}

#[test]
fn an_error_leaves_the_menu_up_and_other_campaigns_can_be_picked() {
    let desk = Desk::with(case("c11-scores-add-up"));
    desk.write("broken.toml", case("f-misspelt-key"));
    desk.write("other.toml", "title = 'no campaign'");
    let mut menu = Terminal::start(&desk, &["broken.toml"]);
    menu.answer("broken.toml | standings");
    menu.press("broken.toml", ESC);
    assert!(menu.screen().contains("error: "), "{}", menu.screen());
    assert!(!menu.question("Which campaign?").contains("other.toml"));
    menu.answer("Which campaign? | c\ncampaign.toml | standings");
    menu.press("campaign.toml", CTRL_C);
    assert!(menu.ends_with(0).contains("is next."));
}
