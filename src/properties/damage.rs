//! Damaged campaigns and army lists give problems: never a panic, an overflow or a hang.

use std::path::Path;
use std::sync::Arc;

use super::{for_seeds, one_in, one_of};
use crate::play::{Until, replay};
use crate::rules::{Rules, built_in_packs};
use crate::sheets::{self, KitOptions};
use crate::{
    ArmyList, Dice, ImportMode, ImportOptions, Journal, LogFormat, NoFolder, Problem, Problems,
    Source,
};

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

const RECRUITS: &str = "name,kind,points\nRecruits,infantry,50\n";
const EMPTY_POOLS: &str = "format = 1
name = 'Pools'
rules = 'stellar'
map.spaces = [{ at = 'A1' }, { at = 'A2' }]
player = [{ name = 'Ann', home = 'A1' }, { name = 'Bo', home = 'A2' }]
";

fn samples(folder: &str) -> Vec<String> {
    let files = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.retain(|path| {
        path.is_file()
            && path
                .extension()
                .is_some_and(|extension| extension != "standing")
    });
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
        let has_remedy = !(problem.hints.is_empty() && problem.remedies.is_empty());
        assert!(has_remedy, "no remedy in {problem}");
        assert!(problem.to_string().contains(&problem.message));
    }
}

/// A failure must say why, and what to do.
#[track_caller]
fn told<T, E: Into<Problems>>(result: Result<T, E>) -> Option<T> {
    let explain = |problems: E| {
        let Problems(problems) = problems.into();
        assert!(problems.iter().any(Problem::is_error), "refused in silence");
        tell(&problems);
    };
    result.map_err(explain).ok()
}

fn open(text: &str) -> Option<Journal> {
    told(Journal::open(
        Source::new("war.toml", text),
        Arc::new(NoFolder),
    ))
}

/// Does all that the commands do, but for Typst's part. Whatever `resolve --accept` would write must read back sound.
fn survive(text: &str, dice: &mut Dice) {
    let Some(journal) = open(text) else { return };
    told(journal.check());
    assert!(!journal.balance().is_empty());
    for position in [None, Some(2)]
        .into_iter()
        .filter_map(|turn| told(journal.position(turn)))
    {
        tell(position.warnings());
        assert!(position.status_text().contains(&position.headline()));
        serde_json::from_str::<serde_json::Value>(&position.status_json()).unwrap();
        let players = journal.campaign().players.iter();
        let units = players
            .flat_map(|player| player.units.first())
            .map(|unit| Some(unit.name()));
        for name in units.take(2).chain([None]) {
            position.log(name, LogFormat::Text).unwrap();
        }
    }
    if journal.position(None).is_ok() {
        let options = KitOptions {
            all: true,
            ..KitOptions::default()
        };
        told(sheets::kits(
            &replay(journal.campaign(), Until::End, None),
            &options,
            dice,
        ));
    }
    told(journal.next());
    told(journal.record(Dice::seeded(1)));
    import_into(&journal, RECRUITS);
    if let Some(change) = told(journal.resolve(true, dice)) {
        let after = open(change.text()).unwrap();
        after.check().unwrap();
        assert!(
            after.resolve(false, dice).unwrap().is_empty(),
            "a second resolve would write again"
        );
    } else {
        let Err(Problems(problems)) = journal.resolve(true, dice) else {
            return;
        };
        assert!(
            problems
                .iter()
                .all(|problem| !problem.message.contains("read back")),
            "{problems:?}"
        );
    }
}

fn import_into(journal: &Journal, list: &str) {
    let Some(list) = told(ArmyList::read("list", list.as_bytes())) else {
        return;
    };
    let player = journal.players()[0];
    for mode in [ImportMode::Fill, ImportMode::Replace] {
        let army = journal.armies(player).first().map(|army| army.0.to_owned());
        let options = ImportOptions {
            player: player.to_owned(),
            army,
            mode,
        };
        if let Some(change) = told(journal.import(&list, &options)) {
            open(change.text()).unwrap().position(None).unwrap();
        }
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
    let packs: Vec<String> = built_in_packs().map(|pack| (pack.text)()).collect();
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
    let journal = open(EMPTY_POOLS).unwrap();
    for_seeds(200, |dice| {
        try_damaged(&lists, dice, |list, _| import_into(&journal, list))
    });
}
