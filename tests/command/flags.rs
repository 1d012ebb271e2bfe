//! Every command, flag and value that has been released.

use crate::support::Desk;

const PAGE: &str =
    "-o --output --paper a4 letter a3 tabloid --ink full low grey --font-path --open";
const BLIPS: &str = "--small --large --count --shape round square --bleed --shuffle --fold --seed";
const RELEASED: [(&str, &[&str]); 14] = [
    (
        "new",
        &["--rules conquest stellar --players --name --size small medium large --fog --seed"],
    ),
    (
        "import",
        &["--player --army --replace --add --for --dry-run"],
    ),
    (
        "print",
        &[
            PAGE,
            BLIPS,
            "--player --turn --all --spare --blank --poster --watch",
            "--only map orders night battle pools ledger tables rules tokens blips",
        ],
    ),
    ("record", &["--seed"]),
    ("next", &[]),
    ("resolve", &["--dry-run --accept --seed"]),
    ("status", &["--json --turn"]),
    ("log", &["--format text markdown"]),
    ("check", &["--balance"]),
    ("undo", &[]),
    (
        "blips",
        &[
            PAGE,
            BLIPS,
            "--sides --only counters markers lists reference",
        ],
    ),
    ("eject", &[]),
    ("schema", &[]),
    ("completions", &["bash elvish fish powershell zsh"]),
];

#[test]
fn every_released_command_still_takes_its_flags_and_their_values() {
    for (command, groups) in RELEASED {
        let help = Desk::new().ok(&[command, "--help"]).out;
        let options = help.split("Example:").next().unwrap();
        let words: Vec<&str> = options
            .split(|c: char| !c.is_alphanumeric() && c != '-')
            .collect();
        for word in groups.iter().flat_map(|group| group.split(' ')) {
            assert!(words.contains(&word), "{command} has lost {word}");
        }
    }
}
