//! `set`, `player`, `rename` and `map`.

mod any_order;
mod before_play;
mod in_play;
mod leagues;
mod marks;
mod one_after_another;
mod random;
mod renaming;

use std::sync::Arc;

use warledger::{Journal, NoFolder, Source};

use crate::support::{Desk, FILE};

pub fn open(text: &str) -> Journal {
    Journal::open(Source::new(FILE, text), Arc::new(NoFolder)).unwrap()
}

/// `line` is a command without its file, with `~` for a space in an argument.
fn arguments(line: &str) -> Vec<String> {
    let mut words: Vec<String> = line.split(' ').map(|word| word.replace('~', " ")).collect();
    let depth = if ["player", "side", "map"].contains(&words[0].as_str()) {
        2
    } else {
        1
    };
    words.insert(depth, FILE.to_owned());
    words
}

/// Makes the change, which must leave a sound file, and gives what was said.
#[track_caller]
fn change(desk: &Desk, line: &str) -> String {
    let said = desk
        .ok(&arguments(line)
            .iter()
            .map(String::as_str)
            .collect::<Vec<_>>())
        .out;
    desk.ok(&["check", FILE]);
    said
}

#[track_caller]
fn refuses(desk: &Desk, line: &str, words: &str) {
    let said = desk.refused(
        &arguments(line)
            .iter()
            .map(String::as_str)
            .collect::<Vec<_>>(),
    );
    assert!(said.contains(words), "{line}: no \"{words}\" in:\n{said}");
}

fn parsed(desk: &Desk) -> serde_json::Value {
    toml::from_str(&desk.read(FILE)).unwrap()
}
