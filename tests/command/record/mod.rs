//! Nights typed into `record`.

mod conquest;
mod random;
mod stellar;

use crate::support::{Desk, FILE, project};
use crate::terminal::Terminal;

/// The set-up of one of the cases, after each of `changes` to its text.
fn set_up(case: &str, changes: &[(&str, &str)]) -> Desk {
    let text = std::fs::read_to_string(project(&format!("tests/cases/{case}.toml"))).unwrap();
    let mut text =
        text[text.find("format = 1").unwrap()..text.find("# The night").unwrap()].to_owned();
    for (old, new) in changes {
        assert!(text.contains(old), "{case} has no {old}");
        text = text.replacen(old, new, 1);
    }
    Desk::with(text)
}

fn record(desk: &Desk) -> Terminal {
    Terminal::start(desk, &["record", FILE, "--seed", "1"])
}

/// Closes the turn and declines the kit.
#[track_caller]
fn close(night: &mut Terminal) -> String {
    night.answer("Is that all? |\nPrint | n");
    night.ends_with(0)
}

fn turn(desk: &Desk, index: usize) -> toml::Value {
    desk.read(FILE).parse::<toml::Table>().unwrap()["turn"][index].clone()
}

#[track_caller]
fn assert_has(desk: &Desk, parts: &[&str]) {
    let text = desk.read(FILE);
    for part in parts {
        assert!(text.contains(part), "no {part} in:\n{text}");
    }
}

#[test]
fn outside_a_terminal_it_fails_at_once_with_a_remedy() {
    assert!(
        set_up("t13-postponed", &[])
            .refused(&["record", FILE])
            .contains("warledger next")
    );
}
