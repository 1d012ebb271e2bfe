//! Damaged campaigns and army lists give problems: never a panic, an overflow or a hang.

use std::path::Path;

use super::{for_seeds, one_in, one_of, sound};
use crate::campaign::{Campaign, edit};
use crate::dice::Dice;
use crate::import;
use crate::play::{FaultLevel, Until, replay};
use crate::problem::{Problem, Problems, Source};
use crate::rules::{BUILT_IN, Rules};
use crate::words::{Wording, blank_turn, log, status};

const NUMBERS: [&str; 12] = [
    "0",
    "1",
    "2",
    "6",
    "11",
    "65",
    "66",
    "-1",
    "1000000",
    "4294967295",
    "9223372036854775807",
    "99999999999999999999",
];
const VALUES: [&str; 9] = [
    "true",
    "false",
    "[]",
    "{}",
    "[[]]",
    "''",
    "1.5",
    "2026-03-06",
    "'é\u{301}’'",
];
const LINES: [&str; 7] = [
    "allow = 'x'",
    "open = true",
    "open = false",
    "last = true",
    "[[turn]]",
    "leaves = 2",
    "forfeit = true",
];

fn samples(folder: &str) -> Vec<String> {
    let files = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.retain(|path| path.is_file() && path.extension().is_some_and(|own| own != "standing"));
    paths.sort();
    paths
        .iter()
        .filter_map(|path| std::fs::read_to_string(path).ok())
        .collect()
}

/// Cuts, swaps or repeats some of `parts`.
fn rearranged(mut parts: Vec<&str>, dice: &mut Dice) -> Vec<String> {
    let (one, other) = (dice.below(parts.len()), dice.below(parts.len()));
    match dice.below(7) {
        0 => parts.truncate(one + 1),
        1 | 2 => drop(parts.remove(one)),
        3 | 4 => parts.swap(one, other),
        _ => parts.insert(other, parts[one]),
    }
    parts.into_iter().map(str::to_owned).collect()
}

fn damaged(text: &str, dice: &mut Dice) -> String {
    let spans = |is_part: fn(char) -> bool| -> Vec<&str> {
        text.split(|c| !is_part(c))
            .filter(|s| !s.is_empty())
            .collect()
    };
    let retyped = |old: Option<&&str>, new: &str| {
        let Some(old) = old else {
            return text.to_owned();
        };
        let start = old.as_ptr().addr() - text.as_ptr().addr();
        [&text[..start], new, &text[start + old.len()..]].concat()
    };
    let quoted: Vec<&str> = text.split('"').skip(1).step_by(2).collect();
    let values: Vec<&str> = text
        .lines()
        .filter_map(|line| Some(line.split_once(" = ")?.1))
        .collect();
    let line_starts: Vec<&str> = text.lines().map(|line| &line[..0]).collect();
    match dice.below(9) {
        0 => text[..text.floor_char_boundary(dice.below(text.len() + 1))].to_owned(),
        1 => rearranged(text.split('\n').collect(), dice).join("\n"),
        2 | 3 => rearranged(text.split("\n\n").collect(), dice).join("\n\n"),
        4 | 5 => retyped(
            dice.pick(&spans(|c| c.is_ascii_digit())),
            one_of(&NUMBERS, dice),
        ),
        6 => retyped(dice.pick(&values), one_of(&VALUES, dice)),
        7 => retyped(
            dice.pick(&line_starts),
            &format!("{}\n", one_of(&LINES, dice)),
        ),
        _ => {
            // Another word from beside the same key usually still reads, and so reaches the rules.
            let key = |word: &str| {
                text[..word.as_ptr().addr() - text.as_ptr().addr()]
                    .split_whitespace()
                    .nth_back(2)
            };
            let old = dice.pick(&quoted);
            let alike: Vec<&str> = quoted
                .iter()
                .copied()
                .filter(|word| key(word) == old.and_then(|old| key(old)))
                .collect();
            retyped(old, dice.pick(&alike).unwrap_or(&""))
        }
    }
}

#[track_caller]
fn tell(problems: &[Problem]) {
    for problem in problems {
        assert!(
            !problem.hints.is_empty(),
            "no remedy in {}",
            problem.render()
        );
    }
    problems
        .iter()
        .take(3)
        .for_each(|problem| drop(problem.render()));
}

/// Does all that the commands do. Whatever `resolve --accept` would write must read back sound.
fn survive(text: &str, dice: &mut Dice) {
    let (campaign, mut problems) =
        match Campaign::read(&Source::new("war.toml", text), Path::new(".")) {
            Ok(read) => read,
            Err(Problems(problems)) => {
                assert!(problems.iter().any(Problem::is_error), "refused in silence");
                return tell(&problems);
            }
        };
    for outcome in [
        replay(&campaign, Until::End, None),
        replay(&campaign, Until::Turn(2), None),
    ] {
        drop((
            status::conditions(&outcome.state),
            status::summary(&outcome),
            blank_turn::body(&outcome.state),
        ));
        let names = campaign
            .players
            .iter()
            .flat_map(|player| player.units.first())
            .map(|unit| unit.name());
        names
            .take(2)
            .for_each(|name| drop(log::about(&outcome, name)));
        drop(log::whole(&outcome));
    }
    let outcome = replay(&campaign, Until::End, Some(dice));
    let is_readable = !problems.iter().any(Problem::is_error);
    problems.extend(
        outcome
            .faults
            .iter()
            .map(|fault| Wording::new(&campaign, fault.turn).fault(fault)),
    );
    tell(&problems);
    if is_readable
        && outcome
            .faults
            .iter()
            .all(|fault| matches!(fault.level, FaultLevel::Drift | FaultLevel::Warning))
    {
        let written = edit::apply(&campaign, &outcome.edits()).unwrap();
        let (after, _) = Campaign::read(&Source::new("war.toml", written), Path::new(".")).unwrap();
        sound(&after);
        assert!(
            replay(&after, Until::End, Some(dice)).edits().is_empty(),
            "a second resolve would write again"
        );
    }
}

fn try_damaged(samples: &[String], dice: &mut Dice, test: impl Fn(&str, &mut Dice)) {
    let mut text = damaged(dice.pick(samples).unwrap(), dice);
    while one_in(2, dice) {
        text = damaged(&text, dice);
    }
    let attempt = std::panic::AssertUnwindSafe(|| test(&text, dice));
    assert!(
        std::panic::catch_unwind(attempt).is_ok(),
        "this failed:\n{text}"
    );
}

#[test]
fn damaged_campaigns() {
    let (played, cases) = (
        [samples("tests/frozen/format-1"), samples("campaigns")].concat(),
        samples("tests/cases"),
    );
    for_seeds(40, |dice| {
        for samples in [&played, &played, &played, &cases] {
            try_damaged(samples, dice, survive);
        }
    });
}

/// Under `allow` every refused step is applied, which reaches states that no legal campaign does.
#[test]
fn damaged_campaigns_in_which_everything_is_allowed() {
    let allowed = |text: &String| {
        text.replace("\nallow = ", "\n# ")
            .replace("\ndo = ", "\nallow = 'x'\ndo = ")
    };
    let samples: Vec<String> = samples("tests/frozen/format-1")
        .iter()
        .map(allowed)
        .collect();
    let unsettled = |text: &String| {
        text.split("\n\n")
            .filter(|table| !table.starts_with("[turn.result]"))
            .collect::<Vec<_>>()
            .join("\n\n")
    };
    let samples = [samples.iter().map(unsettled).collect(), samples].concat();
    for_seeds(80, |dice| try_damaged(&samples, dice, survive));
}

#[test]
fn damaged_rule_packs() {
    let packs = BUILT_IN.map(|(_, pack)| pack.to_owned());
    for_seeds(40, |dice| {
        try_damaged(&packs, dice, |pack, _| {
            Rules::read(&Source::new("pack.toml", pack), None)
                .err()
                .iter()
                .for_each(|problems| tell(&problems.0));
        });
    });
}

#[test]
fn damaged_army_lists() {
    let lists = samples("tests/lists");
    for_seeds(400, |dice| {
        try_damaged(&lists, dice, |list, _| {
            match import::read("list", list.as_bytes()) {
                Ok(list) => {
                    assert!(!list.units.is_empty());
                    list.warnings
                        .iter()
                        .for_each(|warning| drop(warning.render()));
                }
                Err(problem) => tell(&[problem]),
            }
        });
    });
}
