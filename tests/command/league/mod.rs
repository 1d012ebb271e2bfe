//! Leagues, as an organiser runs them. Their rules are in `tests/cases`.

mod amending;
mod games;
mod random;
mod recording;
mod spreadsheets;
mod story;

use crate::support::{Desk, FILE};
use crate::war::War;

const SIDES: &str = "side = [{ name = 'Red', home = 'Aster' }, { name = 'Blue', home = 'Ember' }]
player = [
  { name = 'Ann', side = 'Red' },
  { name = 'Abe', side = 'Red' },
  { name = 'Bo', side = 'Blue' },
  { name = 'Drew', side = 'Blue' },
]
";

/// A row of five, each touching the next.
const MAP: &str = "[map]
spaces = [
  { name = 'Aster', at = 'A1' },
  { name = 'Brine', at = 'B1' },
  { name = 'Corvid', at = 'C1' },
  { name = 'Drift', at = 'D1' },
  { name = 'Ember', at = 'E1' },
]
";

/// Red (Ann and Abe) against Blue (Bo and Drew), with the numbers that the rules give as their defaults.
fn on_a_map(contest: &str) -> War {
    let head = "format = 1\nname = 'Case'\nrules = 'league'\n";
    War(format!("{head}{SIDES}{MAP}")).house(&format!("contest = '{contest}'; scoring = 'map'"))
}

/// Each for themselves, with no map.
fn table() -> War {
    let players = ["Ann", "Abe", "Bo", "Zoë"].map(|name| format!("[[player]]\nname = '{name}'\n"));
    War(format!(
        "format = 1\nname = 'Case'\nrules = 'league'\n{}",
        players.concat()
    ))
}

/// A command on the campaign, whose words are parted by spaces: "game Ann beat Bo".
fn line(words: &str) -> Vec<&str> {
    let mut args: Vec<&str> = words.split(' ').collect();
    args.insert(1, FILE);
    args
}

/// Runs each command, and gives what the last one said.
#[track_caller]
fn run(desk: &Desk, commands: &str) -> String {
    let mut said = String::new();
    for command in commands.split("; ") {
        said = desk.ok(&line(command)).out;
    }
    said
}

#[track_caller]
fn after(war: &War, commands: &str) -> War {
    let desk = war.desk();
    run(&desk, commands);
    War(desk.read(FILE))
}

#[track_caller]
fn has(text: &str, words: &str) {
    assert!(text.contains(words), "no \"{words}\" in:\n{text}");
}
