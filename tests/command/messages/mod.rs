//! Every message, from the least input that gives it. Each area has one snapshot, which reads as a catalogue.

mod files;
mod house;
mod play;
mod printing;
mod reading;

use crate::support::FILE;
use crate::war::War;

/// What `check` says of each campaign, under its name.
fn catalogue(slips: impl IntoIterator<Item = (&'static str, War)>) -> String {
    slips
        .into_iter()
        .map(|(name, war)| entry(name, &war.desk().run(&["check", FILE]).err))
        .collect()
}

/// Without the empty lines, and with the same path separator on every system.
#[track_caller]
fn entry(name: &str, said: &str) -> String {
    assert!(
        said.contains(" = "),
        "{name} has no problem with a remedy:\n{said}"
    );
    let lines = said
        .lines()
        .filter(|line| !["", "│"].contains(&line.trim()));
    format!(
        "## {name}\n{}\n\n",
        lines
            .collect::<Vec<_>>()
            .join("\n")
            .replace("history\\", "history/")
    )
}

fn snapshot(area: &str, told: &str) {
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(area, told);
    });
}
