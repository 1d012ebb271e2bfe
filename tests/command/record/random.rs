//! An organiser who presses keys at random, on the example campaigns.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::record;
use crate::support::{Desk, FILE, files_in};
use crate::terminal::{CTRL_C, ESC};

const DOWN: &str = "\x0e";
const SITTINGS: u64 = 4;
const ANSWERS: usize = 60;

fn keys(question: &str, chance: &mut StdRng) -> String {
    let is_list = question.contains("type to narrow");
    match chance.random_range(0..20) {
        _ if question.contains("Print") => "no\r".to_owned(),
        0 => ESC.to_owned(),
        1 if question.contains("something else") => "else\r".to_owned(),
        // Neither the question, the help nor the last two choices, one of which stops.
        _ if is_list => {
            DOWN.repeat(chance.random_range(0..question.lines().count().saturating_sub(4).max(1)))
                + "\r"
        }
        roll => ["\r", "1000\r", "2026-03-06\r"][roll % 3].to_owned(),
    }
}

#[test]
fn whatever_is_answered_the_file_passes_check() {
    for path in files_in("campaigns", "toml") {
        let desk = Desk::with(std::fs::read(&path).unwrap());
        for seed in 0..SITTINGS {
            if desk.status()["over"] == true {
                break;
            }
            let (mut night, mut chance) = (record(&desk), StdRng::seed_from_u64(seed));
            for answered in 0..=ANSWERS {
                let Some(question) = night.next_question() else {
                    break;
                };
                let keys = if answered == ANSWERS {
                    CTRL_C.to_owned()
                } else {
                    keys(&question, &mut chance)
                };
                night.press("", &keys);
            }
            let (screen, checked) = (night.ends_with(0), desk.run(&["check", FILE]));
            assert_eq!(
                checked.code,
                Some(0),
                "{}, seed {seed}:\n{screen}\n{}",
                path.display(),
                checked.err
            );
        }
    }
}
