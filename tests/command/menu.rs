//! `warledger` with no command.

use crate::support::{Desk, FILE, project};
use crate::terminal::{CTRL_C, ESC, Terminal};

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
fn a_campaign_is_run_without_a_flag() {
    let desk = Desk::new();
    desk.write("my list.csv", "name,kind,points\nCaptain,character,150\n");
    let mut menu = Terminal::start(&desk, &[]);
    menu.answer(
        "Which campaign? | new\nFile |\nRules | stellar\nPlayers | Ann, Bo\nname |\nSize |\nfog |
        campaign.toml | import\nWhose | a\nwhich army |\nlist file | 'my list.csv'
        campaign.toml | record\nDate |\nRoll-off |\nAnn | m\nArmy |\nTo |\nAnn |\nBo |\nIs that all? |\nPrint | n
        campaign.toml | print
        campaign.toml | standings
        campaign.toml | story\nOf which | ann",
    );
    menu.question("campaign.toml");
    assert!(desk.bytes("campaign-turn-2.pdf").starts_with(b"%PDF"));
    let status = desk.status();
    assert_eq!(
        (
            status["turn"].as_u64(),
            status["Ann"]["Captain"]["points"].as_u64()
        ),
        (Some(2), Some(150))
    );
    menu.answer("campaign.toml | undo\nPut the file back | y\ncampaign.toml | quit");
    let screen = menu.ends_with(0);
    assert!(
        screen.contains("Ann, a player") && screen.contains("Undid record turn 1."),
        "{screen}"
    );
    assert_eq!(desk.status()["turn"], 1);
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
